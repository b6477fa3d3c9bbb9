"""What a model answers: a span's number, words that narrow it, and for a class its id.

Nothing that the model writes becomes a value. The words are looked up in the span.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from gleanery.extract.proposal import Source
from gleanery.extract.readers.model.excerpts import Sheet, Span
from gleanery.extract.readers.model.retrieval import Query
from gleanery.extract.values.vocabulary import is_out
from gleanery.model.record import Evidence

Pointer = Mapping[str, Any]
Schema = dict[str, Any]

NOT_STATED = 0
TOKENS_PER_POINTER = 40
SPELLINGS_SHOWN = 3
# Characters that a model may quote. Of a longer value it gives the two ends.
LONGEST_QUOTE = 2000
# Words that are printed more often point nowhere.
MOST_PLACES = 5

_ELLIPSIS = re.compile(r"…|\.\.\.")
_LOOK_ALIKES = str.maketrans("’‘´“”„–—−‐‑", "'''\"\"\"-----")


class UnbackedError(ValueError):
    """The page does not bear out what the model said."""


@dataclass(frozen=True)
class Place:
    """Printed characters, as positions in the passage of a span."""

    span: Span
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.span.passage.text[self.start : self.end]

    def evidence(self, place: str = "", role: str = "value") -> list[Evidence]:
        return self.span.passage.evidence(self.start, self.end, place, role)

    def overlaps(self, start: int, end: int) -> bool:
        return start < self.end and self.start < end


def object_of(properties: Schema) -> Schema:
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


def pointer_schema(name: str, source: Source) -> Schema:
    properties: Schema = {"span": {"type": "integer"}, "words": {"type": "string"}}
    if classes := classes_of(name, source):
        properties["class"] = {"type": "string", "enum": ["", *classes]}
    return object_of(properties)


def classes_of(name: str, source: Source) -> list[str]:
    if source.record_type.fields[name].type == "boolean":
        return ["yes", "no"]
    return source.vocabularies[name].ids if name in source.vocabularies else []


def describe(name: str, source: Source) -> str:
    """A field's line in the instructions."""
    field = source.record_type.fields[name]
    line = f"- {name} ({field.type}): {field.question}".rstrip(": ")
    if field.labels:
        line += f" It may be labelled {', '.join(field.labels[:SPELLINGS_SHOWN])}."
    if vocabulary := source.vocabularies.get(name):
        spelt = (
            f"{class_id} ({', '.join(spellings[:SPELLINGS_SHOWN])})".removesuffix(" ()")
            for class_id, spellings in vocabulary.root.items()
        )
        line += f"\n  Classes: {'; '.join(spelt)}"
    return line


def query_for(name: str, source: Source) -> Query:
    field = source.record_type.fields[name]
    return Query((name, field.question, *field.labels))


def wide_query_for(name: str, source: Source) -> Query:
    """A class is also found by its spellings."""
    classes = source.vocabularies[name].root if name in source.vocabularies else {}
    spellings = [word for key, words in classes.items() if not is_out(key) for word in words]
    return Query((*query_for(name, source).texts, *spellings))


def locate(pointer: Pointer, sheet: Sheet) -> Place:
    """Where the words are printed. They start in the span, and may run on in its paragraph."""
    span = sheet.span(int(pointer["span"]))
    if span is None:
        raise UnbackedError("the model named a span that it was not shown")
    first, *last = _ELLIPSIS.split(pointer["words"][:LONGEST_QUOTE], maxsplit=1)
    if not first.strip():
        return Place(span, span.start, span.end)
    text = span.passage.text.translate(_LOOK_ALIKES)
    found = _pattern(first).search(text, span.start)
    if found is None or found.start() >= span.end:
        raise UnbackedError("the model's words are not in the span that it named")
    ending = _pattern(last[0]).search(text, found.end()) if last and last[0].strip() else found
    if ending is None:
        raise UnbackedError("the model's last words are not in that paragraph")
    return Place(span, found.start(), ending.end())


def places_meant(pointer: Pointer, sheet: Sheet) -> list[Place]:
    """Small models copy the right words and miscount the spans. Any that prints them may be it."""
    try:
        return [locate(pointer, sheet)]
    except UnbackedError:
        places = []
        for number in range(1, len(sheet) + 1) if pointer["words"].strip(" .…") else ():
            with suppress(UnbackedError):
                places.append(locate({**pointer, "span": number}, sheet))
        if not 0 < len(places) <= MOST_PLACES:
            raise
        return places


def _pattern(words: str) -> re.Pattern[str]:
    """Whole words, in any letter case and spacing. `234` is not printed in `1,234`."""
    letters = "".join(words.translate(_LOOK_ALIKES).split())
    before = r"(?<!\d)(?<!\d[.,'])" if letters[0].isdigit() else r"(?<![^\W\d])"
    after = r"(?![.,']?\d)" if letters[-1].isdigit() else r"(?![^\W\d])"
    body = r"\s*".join(map(re.escape, letters))
    return re.compile(
        before * letters[0].isalnum() + body + after * letters[-1].isalnum(), re.IGNORECASE
    )
