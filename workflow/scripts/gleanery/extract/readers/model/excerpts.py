"""A document as a model is shown it: whole paragraphs and tables, in numbered spans."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from gleanery.extract.geometry.passage import Passage
from gleanery.extract.geometry.sentences import sentences
from gleanery.model.document import FURNITURE, Block, Cell, Document, Table

# In characters: what one request shows, about 2,000 tokens. A longer table is cut between rows.
SHEET_SIZE = 6000
# What a span's number and quotes add to its text.
SPAN_OVERHEAD = 8
MOST_HEADER_ROWS = 4


@dataclass(frozen=True, eq=False)
class Span:
    """A cell, a sentence or a heading: what a model can point at."""

    passage: Passage
    start: int
    end: int
    place: str
    page: int
    cell: Cell | None = None

    @property
    def text(self) -> str:
        return self.passage.text[self.start : self.end]


@dataclass(frozen=True, eq=False)
class Excerpt:
    """A paragraph or table, with the headings, caption and notes that speak for all of it."""

    position: int
    body: Sequence[Span]
    around: Sequence[Span]
    header_rows: int = 0

    @cached_property
    def text(self) -> str:
        return " ".join(span.text for span in (*self.around, *self.body))

    @cached_property
    def size(self) -> int:
        return _size([*self.around, *self.body])

    def headers_of(self, cell: Cell) -> list[Span]:
        """The cells above and to the left that may say what a cell is, the nearest first."""
        above, left = [], []
        for span in reversed(self.body):
            if other := span.cell:
                if other.row < min(cell.row, self.header_rows) and other.covers_column(cell.column):
                    above.append(span)
                elif other.column < cell.column and other.covers_row(cell.row):
                    left.append(span)
        return above + left


class Sheet:
    """The excerpts of one request. Their spans are numbered from 1."""

    def __init__(self, excerpts: Iterable[Excerpt]) -> None:
        self.excerpts = sorted(set(excerpts), key=lambda excerpt: excerpt.position)
        self._homes: dict[Span, Excerpt] = {}
        for excerpt in self.excerpts:
            for span in (*excerpt.around, *excerpt.body):
                self._homes.setdefault(span, excerpt)
        self._spans = list(self._homes)
        self._numbers = {span: number for number, span in enumerate(self._spans, 1)}

    def __len__(self) -> int:
        return len(self._spans)

    def span(self, number: int) -> Span | None:
        return self._spans[number - 1] if 1 <= number <= len(self._spans) else None

    def number(self, span: Span) -> int:
        return self._numbers[span]

    def home(self, span: Span) -> Excerpt:
        return self._homes[span]

    def render(self) -> str:
        """A line for each sentence or table row; a blank line between excerpts."""
        blocks = []
        for _, spans in groupby(self._spans, self.home):
            rows = groupby(spans, lambda span: span.cell.row if span.cell else span)
            blocks.append("\n".join(self._line(list(row)) for _, row in rows))
        return "\n\n".join(blocks)

    def _line(self, spans: list[Span]) -> str:
        pieces, column = [], 0
        for span in spans:
            skipped = "| " * (span.cell.column - column + 1) if span.cell else ""
            label = "" if span.place in ("cell", "sentence") else f"{span.place} "
            pieces.append(f"{skipped}[{self._numbers[span]}] {label}{quoted(span.text)}")
            column = span.cell.column + 1 if span.cell else 0
        return " ".join(pieces)


def quoted(text: str) -> str:
    """Printed text can neither forge a span nor spell one of a chat template's tokens."""
    return json.dumps(text, ensure_ascii=False).replace("<|", "< |")


def pack(excerpts: Iterable[Excerpt]) -> list[list[Excerpt]]:
    """Fill one sheet after another, in the order given."""
    sheets: list[list[Excerpt]] = []
    room = 0
    for excerpt in excerpts:
        if not sheets or excerpt.size > room:
            sheets.append([])
            room = SHEET_SIZE
        sheets[-1].append(excerpt)
        room -= excerpt.size
    return sheets


class Excerpts:
    """Cuts the pages of one document into excerpts."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._blocks = {block.id: block for block in document.blocks}
        self._sections = {section.id: section for section in document.sections}
        self._section_of = {
            b: section for section in document.sections for b in (section.heading, *section.blocks)
        }
        self._tables = {table.id: table for table in document.tables}
        self._beside_tables = {b for t in document.tables for b in (t.caption, *t.notes)}
        self._spans: dict[str, list[Span]] = {}
        self._excerpts: dict[range, list[Excerpt]] = {}
        self._on_page: dict[int, list[Block]] = {}
        for block in document.blocks:
            self._on_page.setdefault(block.page, []).append(block)

    def of_pages(self, pages: range) -> list[Excerpt]:
        if pages not in self._excerpts:
            self._excerpts[pages] = self._cut_pages(pages)
        return self._excerpts[pages]

    def _cut_pages(self, pages: range) -> list[Excerpt]:
        found: list[Excerpt] = []
        seen_tables = set()
        for block in (block for page in pages for block in self._on_page.get(page, [])):
            headings = self._headings_above(block, pages)
            if block.kind == "table" and block.item not in seen_tables:
                seen_tables.add(block.item)
                found += self._of_table(self._tables[block.item], headings, pages, len(found))
            elif self._is_text(block, pages):
                for spans in _cut([[span] for span in self._spans_of(block)]):
                    found.append(Excerpt(len(found), spans, headings))
        return found

    def _is_text(self, block: Block, pages: range) -> bool:
        # A letterhead counts as a page header, so the first page keeps its own.
        is_furniture = block.kind in FURNITURE and (
            block.page > pages[0] or block.kind == "contents"
        )
        return not (is_furniture or block.item or block.id in self._beside_tables)

    def _of_table(
        self, table: Table, headings: list[Span], pages: range, position: int
    ) -> Iterator[Excerpt]:
        beside = (self._blocks[name] for name in (table.caption, *table.notes) if name)
        around = headings + [span for block in beside for span in self._spans_of(block)]
        header_rows = min(table.header_rows or 1, MOST_HEADER_ROWS)
        header: list[Span] = []
        rows: list[list[Span]] = []
        shown = (cell for cell in table.cells if cell.is_filled and cell.page in pages)
        for row, cells in groupby(shown, lambda cell: cell.row):
            spans = [self._cell(cell) for cell in cells]
            if row < header_rows:
                header += spans
            else:
                rows.append(spans)
        for offset, spans in enumerate(list(_cut(rows, _size(around + header))) or [[]]):
            yield Excerpt(position + offset, header + spans, around, header_rows)

    def _cell(self, cell: Cell) -> Span:
        passage = Passage.of(self._document, cell)
        return Span(passage, 0, len(passage.text), "cell", cell.page, cell)

    def _spans_of(self, block: Block) -> list[Span]:
        if block.id not in self._spans:
            passage = Passage.of(self._document, block)
            places = {"title": "heading", "heading": "heading", "caption": "caption"}
            place = places.get(block.kind, "note" if block.kind == "footnote" else "sentence")
            starts = [start for start, _ in sentences(passage.text)]
            starts = starts if place in ("sentence", "note") else starts[:1]
            ends = [start - 1 for start in starts[1:]] + [len(passage.text)]
            self._spans[block.id] = [
                Span(passage, start, end, place, block.page)
                for start, end in zip(starts, ends, strict=False)
            ]
        return self._spans[block.id]

    def _headings_above(self, block: Block, pages: range) -> list[Span]:
        spans: list[Span] = []
        section = self._section_of.get(block.id)
        while section:
            heading = self._blocks.get(section.heading)
            if heading and heading is not block and heading.page in pages:
                spans = self._spans_of(heading) + spans
            section = self._sections.get(section.parent)
        return spans


def _cut(rows: Sequence[list[Span]], reserved: int = 0) -> Iterator[list[Span]]:
    """Runs of whole rows or sentences that fit a sheet."""
    limit = max(SHEET_SIZE - reserved, SHEET_SIZE // 2)
    run: list[Span] = []
    size = 0
    for row in rows:
        if run and size + _size(row) > limit:
            yield run
            run, size = [], 0
        run += row
        size += _size(row)
    if run:
        yield run


def _size(spans: Iterable[Span]) -> int:
    return sum(span.end - span.start + SPAN_OVERHEAD for span in spans)
