"""What a word may mean, and which of that a model takes for likeliest. It only suggests."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from rapidfuzz import fuzz

from gleanery.extract.readers.quantities.options import RecordOptions
from gleanery.extract.readers.quantities.phrases import BASIS, SUBJECT
from gleanery.extract.spec.answers import QUANTITIES
from gleanery.extract.spec.model import Spec
from gleanery.extract.values.vocabulary import fold
from gleanery.index.models.embedder import load_embedder
from gleanery.index.models.provided import QUERY_PATIENCE, ProvidedEmbedder, chosen_model
from gleanery.llm.messages import Request
from gleanery.llm.model import Model
from gleanery.llm.prompts import read_prompt
from gleanery.model.document import read_document
from gleanery.model.errors import GleaneryError
from gleanery.model.settings.root import Settings
from gleanery.ui.causes.groups import Group
from gleanery.ui.results import Results

SUGGESTED = 3
SPELLINGS_NAMED = 3
SPELLINGS_EMBEDDED = 30
# An embedding model knows few compounds, so shared letters count beside it.
WEIGHT_OF_LETTERS = 0.6
PASSAGES_SENT = 3
CHARACTERS_AROUND = 200
REPLY_TOKENS = 200


@dataclass(frozen=True)
class Meaning:
    label: str
    means: dict[str, str]
    spellings: Sequence[str] = ()


def meanings_of(group: Group, spec: Spec) -> list[Meaning]:
    kind, found = spec.records[group.record_type], []
    vocabularies = spec.vocabularies_of(kind)
    if QUANTITIES in kind.readers():
        options = kind.options(RecordOptions)
        found.append(Meaning("It narrows nothing", {}, options.neutral))
        found.append(Meaning("It names a part that no class covers", {SUBJECT: group.subject}))
        vocabularies |= {SUBJECT: options.subjects, BASIS: options.bases}
    for name, vocabulary in vocabularies.items():
        for class_id, spellings in vocabulary.root.items():
            words = [spelling.strip("*") for spelling in spellings]
            if name in kind.fields and (name == group.column or (words and not group.column)):
                others = [word for word in words if word != class_id][:SPELLINGS_NAMED]
                title = f"{name}: {class_id}" + f" ({', '.join(others)})" * bool(others)
                found.append(Meaning(title, {name: class_id}, words or [class_id]))
    return found


def suggest(
    group: Group, meanings: Sequence[Meaning], results: Results, settings: Settings
) -> list[Meaning]:
    """Likeliest first."""
    if settings.models.text.model:
        return _asked(group, meanings, results, settings)
    if not settings.vectors:
        raise GleaneryError("Suggestions need a model, and `vectors` is off.")
    embed = _embedding(settings.model_dump_json(by_alias=True, exclude={"corpus_folders"}))
    word = embed(group.subject)

    def likeness(meaning: Meaning) -> float:
        sense = float(embed(", ".join(meaning.spellings[:SPELLINGS_EMBEDDED])) @ word)
        letters = max(fuzz.ratio(fold(group.subject), fold(one)) for one in meaning.spellings) / 100
        return sense + WEIGHT_OF_LETTERS * letters

    return sorted((m for m in meanings if m.spellings), key=likeness, reverse=True)[:SUGGESTED]


@lru_cache(maxsize=1)
def _embedding(settings_json: str) -> Callable[[str], np.ndarray]:
    settings = Settings.model_validate(json.loads(settings_json) | {"corpus_folders": []})
    model, role = (
        chosen_model(settings),
        settings.models.embedding.model_copy(update=QUERY_PATIENCE),
    )
    embedder = (
        ProvidedEmbedder(model, role.model_dump_json()) if role.model else load_embedder(model)
    )
    return lru_cache(maxsize=None)(embedder.embed_query)


def _asked(
    group: Group, meanings: Sequence[Meaning], results: Results, settings: Settings
) -> list[Meaning]:
    by_number = {str(number): meaning for number, meaning in enumerate(meanings, 1)}
    listed = "\n".join(f"{number}. {meaning.label}" for number, meaning in by_number.items())
    choice = {"type": "string", "enum": [*by_number]}
    schema = {
        "type": "object",
        "properties": {"meanings": {"type": "array", "items": choice, "maxItems": SUGGESTED}},
        "required": ["meanings"],
        "additionalProperties": False,
    }
    system = f"{read_prompt(settings, 'meaning')}\n\n{listed}"
    user = json.dumps(
        {"word": group.subject, "passages": _passages(group, results)}, ensure_ascii=False
    )
    with Model(settings.models.text, settings) as model:
        reply = model.ask(Request(system, user, schema, max_tokens=REPLY_TOKENS))
    if reply.data is None:
        raise GleaneryError(f"The model suggests nothing: {reply.problem}.")
    return [by_number[number] for number in dict.fromkeys(reply.data["meanings"])]


def _passages(group: Group, results: Results) -> list[str]:
    pages = dict.fromkeys((entry.id, record.page or 1) for entry, record in group.members)
    found = []
    for document_id, number in [*pages][:PASSAGES_SENT]:
        page = read_document(results.paths.final_document(document_id)).page(number)
        text = " ".join(word.text for word in page.words)
        if (at := text.find(group.subject)) >= 0:
            found.append(text[max(at - CHARACTERS_AROUND, 0) : at + CHARACTERS_AROUND])
    return found
