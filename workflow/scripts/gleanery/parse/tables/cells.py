"""From a table's layout on a sheet to the table of the document model."""

import re

from gleanery.model.box import Box
from gleanery.model.document import Cell, Region, Table
from gleanery.parse.layout.lines import tokens_of
from gleanery.parse.layout.sheet import Sheet, spelled
from gleanery.parse.patterns import YEAR
from gleanery.parse.tables.grid import Layout
from gleanery.parse.tables.slot import Slot

MAX_HEADER_COLUMNS = 3
MIN_REGULAR_SHARE = 0.5
_TRAILING_LEADER = re.compile(r" ?[.…]{4,}$")


def table_of(layout: Layout, sheet: Sheet) -> Table:
    header_rows = _header_rows(layout)
    return Table(
        id="",
        regions=[Region(sheet.page.number, sheet.on_page(layout.box))],
        rows=layout.rows,
        columns=layout.columns,
        cells=[_cell(slot, layout, sheet) for slot in layout.slots],
        header_rows=header_rows,
        header_columns=_header_columns(layout, header_rows),
        doubts=["most cells are empty"] if layout.filled_share < MIN_REGULAR_SHARE else [],
    )


def _cell(slot: Slot, layout: Layout, sheet: Sheet) -> Cell:
    tokens = tokens_of(slot.phrases)
    xs, ys = layout.xs, layout.ys
    box = Box(xs[slot.left], ys[slot.top], xs[slot.right], ys[slot.bottom])
    return Cell(
        row=slot.top,
        column=slot.left,
        page=sheet.page.number,
        box=sheet.on_page(Box.around([box, *(token.box for token in tokens)])),
        text=_TRAILING_LEADER.sub("", spelled(tokens)),
        words=[token.index for token in tokens],
        row_span=slot.bottom - slot.top,
        column_span=slot.right - slot.left,
    )


def _header_rows(layout: Layout) -> int:
    """A first row like the others is no header; a row of units under a header is part of it."""
    rows: list[list[Slot]] = [[] for _ in range(layout.rows)]
    for slot in layout.filled:
        rows[slot.top].append(slot)
    count = layout.header_rows
    if count == 1 and _is_ordinary(rows[0]):
        return 0
    amounts = {slot.left for row in rows[count:] for slot in row if slot.left and slot.is_figure}
    while count < min(layout.rows - 1, 4) and _heads(rows[count], amounts, layout, count):
        count += 1
    return count


def _is_ordinary(row: list[Slot]) -> bool:
    if not row or row[0].left or all(phrase.bold for slot in row for phrase in slot.phrases):
        return False
    has_amounts = sum(slot.is_figure for slot in row[1:]) > len(row[1:]) / 2
    return has_amounts or row[0].text.endswith(":") or row[0].text in ("1", "1.")


def _heads(row: list[Slot], amounts: set[int], layout: Layout, number: int) -> bool:
    if any(slot.top < number < slot.bottom for slot in layout.filled):
        return True
    over_amounts = [slot for slot in row if slot.left in amounts]
    is_across = amounts <= {column for slot in over_amounts for column in slot.columns}
    if (len(over_amounts) < len(amounts) / 2 and not is_across) or not any(
        s.text[0].isalpha() or s.text[0] in "[(€$%" or YEAR.fullmatch(s.text) for s in over_amounts
    ):
        return False
    if sum(slot.is_figure for slot in over_amounts) > len(over_amounts) / 3:
        return False
    under_span = any(s.bottom == number and s.right - s.left > 1 for s in layout.filled)
    is_bold = all(phrase.bold for slot in row for phrase in slot.phrases)
    has_label = row[0].left == 0
    return under_span or is_bold or not has_label or all(s.text[0] in "[(" for s in over_amounts)


def _header_columns(layout: Layout, header_rows: int) -> int:
    """The columns of labels before the first one of amounts."""
    body = [slot for slot in layout.filled if slot.top >= header_rows]
    for column in range(min(layout.columns, MAX_HEADER_COLUMNS + 1)):
        own = [slot for slot in body if slot.left == column]
        is_series = column > 0 and own and all(slot.is_value for slot in own)
        if is_series or sum(slot.is_figure for slot in own) > len(own) / 2:
            return column or 1
    return 1
