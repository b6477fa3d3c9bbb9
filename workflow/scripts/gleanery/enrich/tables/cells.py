"""Put an aligned transcription into the document."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from gleanery.enrich.tables.alignment import Slot
from gleanery.enrich.tables.checks import FEWEST_TOKENS, MisfitError, tokens_of
from gleanery.model.box import Box
from gleanery.model.document import Cell, Document, Page, Reading, Region, Table, Word

# A model's word fills this much of its cell, so that it stays clear of its neighbours.
SHARE_OF_CELL = 0.6
TALLEST_WORD = 10.0
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


@dataclass(frozen=True)
class Piece:
    """The part of a table on one page."""

    region: Region
    header_rows: int
    slots: list[Slot]

    def row(self, number: int) -> list[str]:
        return [slot.said for slot in self.slots if slot.row == number]

    @property
    def rows(self) -> int:
        return max(slot.row + slot.row_span for slot in self.slots)

    @property
    def columns(self) -> int:
        return max(slot.column + slot.column_span for slot in self.slots)


def rebuild(document: Document, table: Table, pieces: Sequence[Piece]) -> None:
    """Give the table the cells of its pieces. A header that a later page repeats is left out."""
    first = pieces[0]
    if any(piece.columns != first.columns for piece in pieces):
        raise MisfitError("its pages have different numbers of columns")
    header = [*map(first.row, range(first.header_rows))]
    parsed = {(cell.page, frozenset(cell.words)): cell for cell in table.cells if cell.words}
    cells: list[Cell] = []
    rows = 0
    for piece in pieces:
        repeats = piece is not first and [*map(piece.row, range(len(header)))] == header
        skipped = len(header) if repeats else 0
        page = document.page(piece.region.page)
        page.readings.append(Reading("vision model", "a doubtful table", piece.region.box))
        for cell in _cells(piece, page, skipped):
            # The parser has joined its split words.
            twin = parsed.get((cell.page, frozenset(cell.words)), cell)
            cells.append(replace(cell, row=rows + cell.row, text=twin.text, words=twin.words))
        rows += piece.rows - skipped
    if not table.cells:
        _turn_into_table(document, table)
    table.cells, table.rows, table.columns = cells, rows, first.columns
    table.header_rows, table.header_columns, table.doubts = first.header_rows, 1, []


def _turn_into_table(document: Document, table: Table) -> None:
    document.figures = [figure for figure in document.figures if figure.id != table.id]
    order = {block.item: position for position, block in enumerate(document.blocks)}
    document.blocks[order[table.id]].kind = "table"
    document.tables = sorted([*document.tables, table], key=lambda other: order[other.id])


def _cells(piece: Piece, page: Page, skipped: int) -> Iterator[Cell]:
    printed = [page.words[position] for slot in piece.slots for position in slot.words]
    is_typed = len(tokens_of(w.text for w in printed if w.origin == "text")) >= FEWEST_TOKENS
    for slot in (slot for slot in piece.slots if slot.row >= skipped):
        positions = slot.words
        # A made-up label would give printed numbers a false meaning.
        is_wanted = not is_typed or (slot.column > 0 and slot.row >= piece.header_rows)
        if not positions and is_wanted:
            seen = [*_seen_only_by_model(slot)]
            positions = [*range(len(page.words), len(page.words) + len(seen))]
            page.words += seen
        words = [page.words[position] for position in positions]
        text = " ".join(w.text.translate(_RAISED) if w.raised else w.text for w in words)
        box = Box.around([slot.box, *(word.box for word in words)])
        place = (slot.row - skipped, slot.column, page.number)
        yield Cell(*place, box, text, positions, slot.row_span, slot.column_span)


def _seen_only_by_model(slot: Slot) -> Iterator[Word]:
    """Their boxes are estimates, and with no confidence whatever rests on them goes to review."""
    height = min(slot.box.height * SHARE_OF_CELL, TALLEST_WORD)
    width = min(slot.box.width * SHARE_OF_CELL / max(len(slot.said), 1), height / 2)
    left, top = slot.box.x_mid - width * len(slot.said) / 2, slot.box.y_mid - height / 2
    for token in slot.said.split():
        box = Box.rounded(left, top, left + width * len(token), top + height)
        yield Word(token, box, round(height, 2), origin="model", confidence=0.0)
        left += width * (len(token) + 1)
