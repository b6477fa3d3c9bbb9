"""Find the one row that a page break cuts off a table. By itself it does not look like a table."""

from bisect import bisect
from itertools import pairwise

from gleanery.model.box import Box
from gleanery.model.document import FURNITURE, Block, Cell, Page, Region, Table
from gleanery.parse.parts import Part
from gleanery.parse.patterns import YEAR, is_value

# In points: how far a row's text may reach beyond the sides of its table.
MAX_OVERHANG = 20.0
# In heights of the text: the cells of a row stand further apart than the words of a sentence.
MIN_CELL_GAP = 0.6


def gather_stray_rows(by_page: list[list[Part]], pages: list[Page]) -> None:
    """Make each such row a table of its own, for `join_continued` to join."""
    for (before, page_before), (after, page_after) in pairwise(zip(by_page, pages, strict=True)):
        ending, opening = _body(before)[-1:], _body(after)[:1]
        if not ending or not opening:
            continue
        above, below = ending[0].table, opening[0].table
        if above and not below:
            row = _row_beside(opening[0], after, page_after, above)
            if row and _has_the_same_amounts(row, above):
                _replace_text(after, row)
        elif below and not above and not below.header_rows:
            row = _row_beside(ending[0], before, page_before, below)
            if row and not _amount_columns(row, 0) and _amount_columns(below, 0):
                row.header_rows = 1
                _replace_text(before, row)


def _body(parts: list[Part]) -> list[Part]:
    return [part for part in parts if part.block.kind not in (*FURNITURE, "footnote")]


def _row_beside(part: Part, parts: list[Part], page: Page, table: Table) -> Table | None:
    """The line of this part, if it has something in each column of the table."""
    line = [other for other in parts if other.block.box.y_overlap(part.block.box) > 0]
    spans = {cell.column: cell.box for cell in table.cells if cell.column_span == 1}
    if any(other.lines != 1 or other.is_turned for other in line) or len(spans) < table.columns:
        return None
    box, frame = Box.around(other.block.box for other in line), table.regions[0].box
    if box.x0 < frame.x0 - MAX_OVERHANG or box.x1 > frame.x1 + MAX_OVERHANG:
        return None
    borders = [spans[column].x0 for column in range(1, table.columns)]
    columns: list[list[int]] = [[] for _ in range(table.columns)]
    for index in (index for other in line for index in other.block.words):
        columns[bisect(borders, page.words[index].box.x_mid)].append(index)
    if not all(columns):
        return None
    boxes = [Box.around(page.words[index].box for index in words) for words in columns]
    if any(b.x0 - a.x1 < MIN_CELL_GAP * a.height for a, b in pairwise(boxes)):
        return None
    cells = [
        Cell(0, n, page.number, boxes[n], " ".join(page.words[i].text for i in words), words)
        for n, words in enumerate(columns)
    ]
    region = Region(page.number, Box.around([box, Box(frame.x0, box.y0, frame.x1, box.y1)]))
    return Table("", [region], 1, table.columns, cells, header_columns=table.header_columns)


def _amount_columns(table: Table, row: int) -> set[int]:
    cells = (cell for cell in table.cells if cell.row == row)
    return {cell.column for cell in cells if is_value(cell.text) and not YEAR.fullmatch(cell.text)}


def _has_the_same_amounts(row: Table, table: Table) -> bool:
    amounts = _amount_columns(row, 0)
    return bool(amounts) and amounts == _amount_columns(table, table.rows - 1)


def _replace_text(parts: list[Part], row: Table) -> None:
    words = {index for cell in row.cells for index in cell.words}
    line = [part for part in parts if words.intersection(part.block.words)]
    region = row.regions[0]
    block = Block("", "table", region.page, region.box, "", [])
    parts[parts.index(line[0])] = Part(block, region.box, table=row)
    parts[:] = [part for part in parts if part not in line]
