"""Whether the place where a coordinate was read governs the value that it describes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from itertools import takewhile

from gleanery.model.document import FURNITURE, Block, Cell, Document, Section, Table
from gleanery.model.record import Evidence

TABLE_PLACES = ("cell", "row_header", "column_header")
PLACES = (*TABLE_PLACES, "caption", "note", "introduction", "heading", "sentence")
# Blocks of text that may stand between a table and its caption, note or introduction.
REACH = 4


class Places:
    """Finds the cell or block that holds a piece of evidence."""

    def __init__(self, document: Document) -> None:
        self._blocks = [block for block in document.blocks if block.kind not in FURNITURE]
        self._position = {block.id: position for position, block in enumerate(self._blocks)}
        self._on_page: dict[int, list[Block]] = defaultdict(list)
        for block in self._blocks:
            self._on_page[block.page].append(block)
        self._cells: dict[int, list[tuple[Table, Cell]]] = defaultdict(list)
        for table in document.tables:
            for cell in table.cells:
                self._cells[cell.page].append((table, cell))
        self._sections = {section.id: section for section in document.sections}
        self._section_of = {
            block: section for section in document.sections for block in section.blocks
        }
        # The charts of one figure share its caption.
        self._items_of: dict[str, set[str]] = defaultdict(set)
        for figure in document.figures:
            self._items_of[figure.caption].add(figure.id)
        for table in document.tables:
            for note in (table.caption, *table.notes):
                self._items_of[note].add(table.id)
        self._found: dict[Evidence, tuple[Table, Cell] | None] = {}
        self._homes: dict[Evidence, Block | None] = {}

    def governs(self, evidence: Evidence, value: Evidence) -> bool:
        """False only where the document's structure speaks against it."""
        if evidence.place not in PLACES or evidence == value:
            return True
        if held := self._cell(value):
            if other := self._cell(evidence):
                # The marks of several series may lie in one place, so a box names no column.
                is_chart = bool(held[0].figure)
                return held[0] is other[0] and (
                    is_chart or _cell_governs(other[1], *held, evidence.place)
                )
            if evidence.place in TABLE_PLACES:
                # The table's first lines may have been taken for text.
                return evidence.page <= value.page
        block, home = self._block(evidence), self._block(value)
        if block is None or home is None or block is home or self._is_of_chart(block, value):
            return True
        return self._block_governs(block, home, evidence.place)

    def _is_of_chart(self, block: Block, value: Evidence) -> bool:
        """A chart's table shares its place, and its caption, with its figure."""
        table, _ = self._cell(value) or (None, None)
        return bool(table and table.figure and block.id == table.caption)

    def _block_governs(self, block: Block, home: Block, place: str) -> bool:
        distance = self._position[home.id] - self._position[block.id]
        if place == "heading" and block.kind == "heading":
            return any(section.heading == block.id for section in self._sections_above(home))
        if place == "heading":
            return distance > 0
        if block.id in self._items_of and home.item:
            return home.item in self._items_of[block.id]
        if place == "sentence":
            # A sentence may run over a column or page break, or introduce a list.
            return abs(distance) <= 1 or (home.kind == "list_item" and distance > 0)
        first = self._first_of(home)
        distance = min(distance, first - self._position[block.id], key=abs)
        return 0 < distance <= REACH if place == "introduction" else abs(distance) <= REACH

    def _first_of(self, home: Block) -> int:
        """The position where a table that runs over several pages starts."""
        position = self._position[home.id]
        while home.item and position and self._blocks[position - 1].item == home.item:
            position -= 1
        return position

    def _sections_above(self, block: Block) -> Iterator[Section]:
        section = self._section_of.get(block.id)
        while section:
            yield section
            section = self._sections.get(section.parent)

    def _cell(self, evidence: Evidence) -> tuple[Table, Cell] | None:
        if evidence not in self._found:
            cells = self._cells[evidence.page]
            holders = [held for held in cells if held[1].box.holds_centre_of(evidence.box)]
            # The cells of a chart lie over each other.
            self._found[evidence] = min(
                holders, key=lambda held: not _is_own(held[1], evidence), default=None
            )
        return self._found[evidence]

    def _block(self, evidence: Evidence) -> Block | None:
        if evidence not in self._homes:
            blocks = self._on_page[evidence.page]
            holders = (block for block in blocks if block.box.holds_centre_of(evidence.box))
            self._homes[evidence] = min(holders, key=lambda block: block.box.area, default=None)
        return self._homes[evidence]


def _is_own(cell: Cell, evidence: Evidence) -> bool:
    is_measured = cell.tolerance is not None
    return evidence.text in cell.text and is_measured == (evidence.origin == "drawing")


def _cell_governs(cell: Cell, table: Table, value: Cell, place: str) -> bool:
    """A header that spans, or heads a group, may be stored in its first cell alone."""
    if place == "cell":
        return cell.covers_row(value.row) or cell.covers_column(value.column)
    if place == "row_header":
        return cell.row <= value.row
    if place != "column_header" or cell.covers_row(value.row):
        return True
    is_stub = cell.column < max(table.header_columns, 1)
    has_own_header = any(
        other.text and other is not cell and other.covers_column(value.column)
        for other in takewhile(lambda other: other.row <= cell.row, table.cells)
        if other.covers_row(cell.row)
    )
    return cell.row < value.row and (is_stub or not has_own_header)
