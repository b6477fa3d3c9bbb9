"""Cut a parsed document into passages."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from gleanery.index.passage import CELL_SEPARATOR, Kind, Passage
from gleanery.model.box import Box
from gleanery.model.document import FURNITURE, Block, Cell, Document, Figure, Table

PASSAGE_CHARACTERS = 700
TABLE_PASSAGE_CHARACTERS = 900
CONTEXT_CHARACTERS = 400
HEADINGS_KEPT = 2
TITLE_CHARACTERS = 150
COVER_CHARACTERS = 600
# Up to this length, the paragraph before a table without a caption says what the table shows.
INTRODUCTION_CHARACTERS = 300


@dataclass(frozen=True)
class _Piece:
    text: str
    page: int
    box: Box


def passages_of(document: Document) -> list[Passage]:
    """In page order. Tables of contents are left out, and running headers are kept once."""
    cutter = _Cutter(document)
    passages = [*cutter.prose(), *cutter.tables(), *cutter.figures(), *cutter.margins()]
    return sorted((p for p in passages if re.search(r"\w", p.text)), key=lambda p: p.page)


def title_of(document: Document) -> str:
    """What a cover says: the short blocks of the first page that has any."""
    short = [block for block in document.blocks if 0 < len(block.text) <= TITLE_CHARACTERS]
    lines = [block.text for block in short if block.page == short[0].page]
    return " ".join(lines)[:COVER_CHARACTERS]


def text_of(document: Document, block: Block) -> str:
    return block.text or " ".join(word.text for word in document.words_of(block))


class _Cutter:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._blocks = {block.id: block for block in document.blocks}
        self._sections = {section.id: section for section in document.sections}
        self._section_of = {
            block: section.id
            for section in document.sections
            for block in (section.heading, *section.blocks)
        }
        self._place_of: dict[str, int] = {}
        for place, block in enumerate(document.blocks):
            self._place_of.setdefault(block.item, place)

    def prose(self) -> Iterator[Passage]:
        items: list[Table | Figure] = [*self._document.tables, *self._document.figures]
        # These go with their table or figure. Only the start of a longer one does.
        captions = {i.caption for i in items if len(self._text(i.caption)) <= CONTEXT_CHARACTERS}
        by_section: dict[str, list[Block]] = defaultdict(list)
        for block in self._document.blocks:
            is_elsewhere = block.kind in {"table", "figure"} or block.id in captions
            if not is_elsewhere and block.kind not in FURNITURE:
                by_section[self._section_of.get(block.id, "")].append(block)
        for section, blocks in by_section.items():
            yield from self._section(section, blocks)

    def _section(self, section: str, blocks: list[Block]) -> Iterator[Passage]:
        title = self._sections[section].heading if section else ""
        heading = self._heading(section)
        body = [block for block in blocks if block.id != title]
        # Elsewhere the heading is found through the text under it.
        if title in self._blocks and (not body or body[0].page != self._blocks[title].page):
            block, above = self._blocks[title], self._heading(self._sections[section].parent)
            yield Passage("section_title", block.page, block.box, block.text, above, section)
        pieces = (piece for block in body for piece in self._pieces(block))
        for run in _runs(pieces, PASSAGE_CHARACTERS):
            yield _joined("section_text", run, heading=heading, section=section)

    def tables(self) -> Iterator[Passage]:
        for table in self._document.tables:
            section = self._section_around(table.id)
            rows = _rows(table)
            header = [row.text for number, row in rows.items() if number < table.header_rows]
            body = [row for number, row in rows.items() if number >= table.header_rows]
            if not body or len("\n".join(header)) > CONTEXT_CHARACTERS:
                header, body = header if body else [], [*rows.values()]
            title = self._text(table.caption) or self._introduction(table.id)
            context = [title[:CONTEXT_CHARACTERS], "\n".join(header)[:CONTEXT_CHARACTERS]]
            pieces = (piece for row in body for piece in _split(row, TABLE_PASSAGE_CHARACTERS))
            for run in _runs(pieces, TABLE_PASSAGE_CHARACTERS):
                yield _joined("table_text", run, context, self._heading(section), section, table.id)

    def figures(self) -> Iterator[Passage]:
        for figure in self._document.figures:
            place = self._place_of.get(figure.id)
            labels = "" if place is None else text_of(self._document, self._document.blocks[place])
            section = self._section_around(figure.id)
            caption, heading = [self._text(figure.caption)], self._heading(section)
            for piece in _split(_Piece(labels, figure.page, figure.box), PASSAGE_CHARACTERS):
                yield _joined("figure_text", [piece], caption, heading, section, figure.id)

    def margins(self) -> Iterator[Passage]:
        """A header may be the only place that names an invoice's issuer or a report's year."""
        first: dict[str, Block] = {}
        for block in self._document.blocks:
            if block.kind in {"page_header", "page_footer"}:
                first.setdefault(re.sub(r"^\d{1,4}\b|\b\d{1,3}$", "", block.text).strip(), block)
        pieces = (piece for block in first.values() for piece in self._pieces(block))
        for run in _runs(pieces, PASSAGE_CHARACTERS):
            yield _joined("section_text", run)

    def _pieces(self, block: Block) -> Iterator[_Piece]:
        whole = _Piece(text_of(self._document, block), block.page, block.box)
        return _split(whole, PASSAGE_CHARACTERS, [w.box for w in self._document.words_of(block)])

    def _text(self, block_id: str) -> str:
        return self._blocks[block_id].text if block_id in self._blocks else ""

    def _section_around(self, item: str) -> str:
        place = self._place_of.get(item)
        return "" if place is None else self._section_of.get(self._document.blocks[place].id, "")

    def _introduction(self, item: str) -> str:
        place = self._place_of.get(item)
        before = self._document.blocks[place - 1] if place else None
        fits = before and before.kind == "paragraph" and len(before.text) <= INTRODUCTION_CHARACTERS
        return before.text if before and fits else ""

    def _heading(self, section: str) -> str:
        titles: list[str] = []
        while section in self._sections and len(titles) < HEADINGS_KEPT:
            titles.insert(0, self._sections[section].title[: CONTEXT_CHARACTERS // HEADINGS_KEPT])
            section = self._sections[section].parent
        return " > ".join(filter(None, titles))


def _rows(table: Table) -> dict[int, _Piece]:
    filled: dict[int, list[Cell]] = defaultdict(list)
    for cell in table.cells:
        if cell.text or table.figure:  # In a chart's table, only its column names a value's series.
            filled[cell.row].append(cell)
    return {
        number: _Piece(
            CELL_SEPARATOR.join(" ".join(cell.text.split()) for cell in cells),
            cells[0].page,
            Box.around(cell.box for cell in cells if cell.text and cell.page == cells[0].page),
        )
        for number, cells in filled.items()
        if any(cell.text for cell in cells)
    }


def _split(whole: _Piece, limit: int, word_boxes: list[Box] | None = None) -> Iterator[_Piece]:
    """Cut a long text into parts of like length, at the end of a sentence where one is near."""
    text, start = whole.text, 0
    while True:
        left = len(text) - start
        end = len(text)
        if left > limit:
            end = _break_near(text, start, start + left // math.ceil(left / limit))
        box = whole.box
        if word_boxes and len(text) > limit:
            # Joined words shift the count a little, hence a word more on each side.
            first, last = (len(word_boxes) * at // len(text) for at in (start, end))
            box = Box.around(word_boxes[max(first - 2, 0) : last + 2])
        yield _Piece(text[start:end].strip(), whole.page, box)
        if (start := end) == len(text):
            return


def _break_near(text: str, start: int, ideal: int) -> int:
    reach = (ideal - start) // 2
    for pattern in (r"(?<=[^\W\d]{3}[.!?])\s", r"\s"):
        found = re.compile(pattern).finditer(text, ideal - reach, ideal + reach)
        if places := [match.start() for match in found]:
            return min(places, key=lambda place: abs(place - ideal))
    return ideal


def _runs(pieces: Iterable[_Piece], limit: int) -> Iterator[list[_Piece]]:
    """Join neighbours on one page while they fit."""
    run: list[_Piece] = []
    length = 0
    for piece in pieces:
        if run and (piece.page != run[0].page or length + len(piece.text) > limit):
            yield run
            run, length = [], 0
        run.append(piece)
        length += len(piece.text)
    if run:
        yield run


def _joined(
    kind: Kind,
    run: list[_Piece],
    context: Iterable[str] = (),
    heading: str = "",
    section: str = "",
    item: str = "",
) -> Passage:
    text = "\n".join(filter(None, [*context, *(piece.text for piece in run)]))
    box = Box.around(piece.box for piece in run)
    return Passage(kind, run[0].page, box, text, heading, section, item)
