"""Read a corpus's spec, over those of the corpora that it extends."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any

from gleanery.extract.gate.values import (
    Conventions,
    UnreadableError,
    WrongUnitError,
    type_claim,
    type_text,
)
from gleanery.extract.proposal import Claim
from gleanery.extract.readers.quantities import checks as quantities
from gleanery.extract.spec.answers import ANSWERS_FILE, Answer, as_spec, read_answers
from gleanery.extract.spec.model import MEASURES, FieldSpec, RecordType, Spec
from gleanery.extract.spec.schema import spec_file_model
from gleanery.extract.values.vocabulary import Vocabulary, fold
from gleanery.model.errors import GleaneryError, nearest
from gleanery.model.lexicon import read_overlays
from gleanery.model.settings.root import Settings
from gleanery.model.yaml_file import KeyPath, YamlFile, where_among
from gleanery.values.units import parse_unit

SPEC_FILE = "spec.yaml"
LANGUAGE_FOLDER = "language"
RESERVED_COLUMNS = ("document_id", "record_id", "parent_id", "file", "page", "status")
# Record types share a database with these tables.
RESERVED_TABLES = (
    *("documents", "records", "parts", "pages", "sections", "section_pages", "segments"),
    *("tables", "figures", "embeddings", "passages", "passage_terms", "long_terms"),
    *("index_facts", "index_sources"),
)

Problem = tuple[KeyPath, str]


def load_spec(settings: Settings) -> Spec:
    """The spec of a corpus; an empty one if it has none."""
    spec = merge_specs([_read(path) for path in settings.corpus_files(SPEC_FILE)])
    spec = replace(spec, overlays=read_overlays(settings.corpus_files(LANGUAGE_FOLDER)))
    return _answered(spec, [*read_answers(settings.corpus_files(ANSWERS_FILE))])


def with_answer(spec: Spec, answer: Answer) -> Spec:
    return _answered(spec, [("The answer", answer)])


def _answered(spec: Spec, answers: Sequence[tuple[str, Answer]]) -> Spec:
    """Each comes with the place that a message names. Of two on one word, the later holds."""
    latest = {(a.record, fold(a.word) or n): (at, a) for n, (at, a) in enumerate(answers)}
    added = YamlFile(ANSWERS_FILE, {})
    for place, answer in latest.values():
        for problem in _answer_problems(answer, spec):
            raise GleaneryError(f"{place}: {problem}")
        added.data.update(_merge(added.data, as_spec(answer, spec, added.data)))
    merged = merge_specs([added, *spec.files]) if added.data else spec
    return replace(
        merged, overlays=spec.overlays, answers=(*spec.answers, *(a for _, a in answers))
    )


def _answer_problems(answer: Answer, spec: Spec) -> Iterator[str]:
    yield from (said for _, said in _unknown([], "record type", [answer.record], spec.records))
    kind = spec.records[answer.record]
    named = [*answer.means, *answer.values, *filter(None, [answer.field, answer.apart])]
    yield from (said for _, said in _unknown([], "field", named, kind.fields))
    vocabularies, is_quantities = spec.vocabularies_of(kind), quantities.READER in kind.readers()
    for name, class_id in answer.means.items():
        if name in vocabularies:
            yield from (
                said for _, said in _unknown([], "class", [class_id], vocabularies[name].root)
            )
        elif not is_quantities:
            yield f"`{name}` is no field of `type: class`."
    if answer.word and not (answer.means or is_quantities):
        yield "name the field and the class that the word `means`."
    if answer.apart and answer.apart not in kind.free_text_keys():
        yield f"`apart` names a text field of the `key`, which `{answer.apart}` is not."
    if answer.times != 1 and kind.fields[kind.anchor_order()[0]].type not in MEASURES:
        yield f"`{answer.record}` has no amount that `times` could scale."
    try:
        typed_values(answer, spec)
    except UnreadableError as error:
        yield f"{error}."


def typed_values(answer: Answer, spec: Spec) -> dict[str, Any]:
    """Text is read as a person's correction is. YAML writes its numbers with a point."""
    kind = spec.records[answer.record]
    vocabularies = spec.vocabularies_of(kind)
    return {
        name: None
        if value is None
        else type_text(
            str(value),
            kind.fields[name],
            Conventions(None if isinstance(value, str) else "."),
            vocabularies.get(name),
        )
        for name, value in answer.values.items()
    }


def parse_spec(text: str, name: str = "the spec") -> Spec:
    """A spec from its YAML text, as typed into a notebook."""
    return merge_specs([YamlFile.parse(text, name)])


def merge_specs(files: Sequence[YamlFile]) -> Spec:
    """Each file overrides the later ones key by key; `null` removes what they say."""
    data: dict[str, Any] = {}
    for file in reversed(files):
        data = _merge(data, file.data)
    merged = _MergedFiles("", data, files=tuple(files))
    parts = dict(merged.validate(spec_file_model()))
    spec = Spec(parts["records"], parts["documents"], parts["vocabularies"], parts["summaries"])
    if problems := [f"{merged.where(keys)}: {message}" for keys, message in _problems(spec)]:
        raise GleaneryError("\n".join(problems))
    try:
        records = {name: spec.records[name] for name in _parents_first(spec.records)}
    except CycleError as error:
        place = merged.where(["records", error.args[1][0], "parent"])
        raise GleaneryError(f"{place}: record types are each other's parents.") from None
    return replace(spec, records=records, files=tuple(files))


def _read(path: Path) -> YamlFile:
    """Example files are named relative to their own spec, which merging would forget."""
    file = YamlFile.read(path)
    documents = file.data.get("documents")
    for kind in documents.values() if isinstance(documents, dict) else ():
        if isinstance(kind, dict) and (names := kind.get("examples")):
            names = names if isinstance(names, list) else [names]
            kind["examples"] = [str(path.parent / str(name)) for name in names]
    return file


@dataclass(frozen=True)
class _MergedFiles(YamlFile):
    files: tuple[YamlFile, ...] = ()

    def where(self, keys: KeyPath) -> str:
        return where_among(self.files, keys)


def _merge(base: Any, over: Any) -> Any:
    if not isinstance(base, dict) or not isinstance(over, dict):
        return over
    merged = dict(base)
    for key, value in over.items():
        if value is None and key in base:
            del merged[key]
        else:
            merged[key] = _merge(base.get(key), value)
    return merged


def _parents_first(records: Mapping[str, RecordType]) -> Iterable[str]:
    graph = {name: [kind.parent] if kind.parent else [] for name, kind in records.items()}
    return list(TopologicalSorter(graph).static_order())


def _problems(spec: Spec) -> Iterator[Problem]:
    """What is wrong between the parts of a spec, each of which is valid alone."""
    yield from _taken(["records"], spec.records, RESERVED_TABLES)
    yield from _taken(["summaries"], spec.summaries, ())
    for name, kind in spec.records.items():
        at = ["records", name]
        yield from _taken([*at, "fields"], kind.fields, RESERVED_COLUMNS)
        yield from _unknown([*at, "document"], "document type", kind.document, spec.documents)
        yield from _unknown([*at, "key"], "field", kind.key, kind.fields)
        if kind.parent:
            yield from _unknown([*at, "parent"], "record type", [kind.parent], spec.records)
        for field, vocabulary in kind.vocabulary_names().items():
            place = [*at, "fields", field, "vocabulary"]
            yield from _unknown(place, "vocabulary", [vocabulary], spec.vocabularies)
        for field, field_spec in kind.fields.items():
            classes = spec.vocabularies.get(kind.vocabulary_names().get(field, ""))
            for key, message in _field_problems(field_spec, classes):
                yield [*at, "fields", field, key], message
        has_vocabularies = spec.vocabularies.keys() >= set(kind.vocabulary_names().values())
        if has_vocabularies and quantities.READER in kind.readers():
            for keys, message in quantities.problems_of(kind, spec.vocabularies_of(kind)):
                yield [*at, *keys], message


def _field_problems(field: FieldSpec, classes: Vocabulary | None) -> Iterator[tuple[str, str]]:
    """What would otherwise fail in every document."""
    for unit in field.unit:
        if field.type != "quantity":
            yield "unit", "only a field of `type: quantity` has a unit."
        elif parse_unit(unit) is None:
            yield "unit", f"`{unit}` is no unit that gleanery knows."
    if field.default is not None:
        try:
            type_claim(Claim(value=field.default, state="derived"), field, Conventions(), classes)
        except (UnreadableError, WrongUnitError) as error:
            yield "default", f"the default does not fit the field: {error}."


def _taken(at: KeyPath, names: Iterable[str], reserved: Iterable[str]) -> Iterator[Problem]:
    # SQLite and some file systems do not tell upper from lower case.
    taken = set(reserved)
    for name in names:
        if name.lower() in taken or name.lower().startswith("sqlite_"):
            yield [*at, name], f"the name `{name}` is taken; choose another."
        taken.add(name.lower())


def _unknown(
    at: KeyPath, what: str, names: Iterable[str], known: Mapping[str, object]
) -> Iterator[Problem]:
    for name in names:
        if name not in known:
            hint = f" Did you mean `{guess}`?" if (guess := nearest(name, known)) else ""
            yield at, f"there is no {what} `{name}`.{hint}"
