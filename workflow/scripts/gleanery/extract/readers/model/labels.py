"""The printed words that may label a place: in its sentence, beside it, or as its headers."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from gleanery.extract.evidence import evidence_of
from gleanery.extract.geometry.phrase import Line
from gleanery.extract.geometry.sheet import sheet_of
from gleanery.extract.readers.model.excerpts import Excerpt, Span
from gleanery.extract.readers.model.pointers import Place
from gleanery.model.document import Document
from gleanery.model.record import Evidence

# In heights of a line: how far above its value a label may stand.
REACH_ABOVE = 2.0


@dataclass(frozen=True)
class Label:
    text: str
    evidence: tuple[Evidence, ...]

    @classmethod
    def of(cls, span: Span, start: int | None = None, end: int | None = None) -> Label:
        place = Place(span, span.start if start is None else start, end or span.end)
        return cls(place.text, tuple(place.evidence(role="label")))

    @classmethod
    def of_line(cls, line: Line) -> Label:
        return cls(line.text, tuple(evidence_of(line.page, line.words, role="label")))


def column_heads(span: Span, excerpt: Excerpt) -> list[Span]:
    cell = span.cell
    heads = excerpt.headers_of(cell) if cell else []
    return [head for head in heads if cell and head.cell and not head.cell.covers_row(cell.row)]


def row_head(span: Span, excerpt: Excerpt) -> list[Span]:
    """The nearest cell to the left that has words, if there is one."""
    cell = span.cell
    heads = excerpt.headers_of(cell) if cell else []
    left = [head for head in heads if cell and head.cell and head.cell.covers_row(cell.row)]
    return [head for head in left if any(map(str.isalpha, head.text))][:1]


def as_on_a_form(place: Place, document: Document) -> Iterator[Label]:
    """A label that stands apart, which the reading order may have joined to other text."""
    if not (pieces := place.evidence()):
        return
    sheet = sheet_of(document.page(pieces[0].page))
    box = sheet.upright(pieces[0].box)
    row = [phrase for phrase in sheet.row_of(box) if phrase.box.x0 < box.x0 + box.height / 4]
    if not row:
        return
    if before := [token for token in row[-1].tokens if token.box.x_mid < box.x0]:
        if before[-1].text.endswith(":"):
            yield Label.of_line(Line(row[-1].page, before))
        return
    if len(row) > 1 and row[-2].text.endswith(":"):
        yield Label.of_line(row[-2])
        return
    above = sheet.between(box.y0 - REACH_ABOVE * box.height, box.y0)
    over = [phrase for phrase in above if phrase.box.x_overlap(box) > 0]
    # A line that starts in lower case is the rest of a sentence.
    yield from (Label.of_line(one) for one in row[-2:-1] + over[-1:] if not one.text[0].islower())
