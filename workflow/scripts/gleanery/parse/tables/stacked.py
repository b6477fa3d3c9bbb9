"""Tables that stand under each other: one table in pieces, or several that look like one."""

from collections.abc import Iterator
from itertools import pairwise, permutations

from gleanery.model.box import Box
from gleanery.parse.layout.paragraphs import Paragraph
from gleanery.parse.layout.sheet import tokens_in
from gleanery.parse.tables.grid import Layout, lay_out
from gleanery.parse.tables.ruling import SAME_LINE, Ruling
from gleanery.parse.tables.slot import Slot

# In font sizes.
MAX_PIECE_GAP = 2.5
MIN_TABLE_GAP = 1.3
MIN_NUMERIC_SHARE = 0.4


def joined(tables: list[Layout], paragraphs: list[Paragraph], ruling: Ruling) -> list[Layout]:
    """Join each piece without a header to the table just above it."""
    whole: list[Layout] = []
    for table in sorted(tables, key=lambda table: table.box.y0):
        upper = next((other for other in whole if _goes_on(other, table, paragraphs)), None)
        both = upper and lay_out(upper.tokens + table.tokens, upper.box, ruling)
        if upper and both:
            whole[whole.index(upper)] = both
        else:
            whole.append(table)
    return whole


def abutting(tables: list[Layout]) -> Iterator[Box]:
    """The area of each two that are one: shaded rows look like a ruled table by themselves."""
    for upper, lower in permutations(tables, 2):
        a, b = upper.box, lower.box
        is_flush = abs(b.y0 - a.y1) < SAME_LINE and abs(a.x1 - b.x1) < SAME_LINE
        if is_flush and a.x_overlap(b) > 0.7 * max(a.width, b.width) and _lacks_header(lower):
            yield Box.around([a, b])


def parted(table: Layout, ruling: Ruling) -> list[Layout]:
    """Part a table of amounts where white space and a header begin another."""
    if table.value_share < MIN_NUMERIC_SHARE:
        return [table]
    rows = _rows(table)
    cuts = [
        _top(rows[number]) - 1
        for number in range(table.header_rows + 2, len(rows) - 2)
        if _begins_table(rows, number)
    ]
    if not cuts:
        return [table]
    box = table.box
    pieces = [
        tokens_in(table.tokens, Box(box.x0, top, box.x1, bottom))
        for top, bottom in pairwise([box.y0, *cuts, box.y1])
    ]
    laid = (lay_out(piece, Box.around(t.box for t in piece), ruling) for piece in pieces if piece)
    return [piece for piece in laid if piece]


def _rows(table: Layout) -> list[list[Slot]]:
    rows: list[list[Slot]] = [[] for _ in range(table.rows)]
    for slot in table.filled:
        rows[slot.top].append(slot)
    return [row for row in rows if row]


def _top(row: list[Slot]) -> float:
    return min(phrase.y0 for slot in row for phrase in slot.phrases)


def _is_header(row: list[Slot]) -> bool:
    later = [slot for slot in row if slot.left]
    if not later or any(slot.is_figure for slot in later):
        return False
    return all(slot.is_value or slot.phrases[0].bold for slot in later)


def _begins_table(rows: list[list[Slot]], number: int) -> bool:
    before, row = rows[number - 1], rows[number]
    bottom = max(phrase.y1 for slot in before for phrase in slot.phrases)
    if _top(row) - bottom < MIN_TABLE_GAP * row[0].phrases[0].size or _is_header(before):
        return False
    is_title = len(row) == 1 and row[0].left == 0
    return len(before) > 1 and _is_header(rows[number + 1] if is_title else row)


def _goes_on(upper: Layout, lower: Layout, paragraphs: list[Paragraph]) -> bool:
    a, b = upper.box, lower.box
    size = lower.tokens[0].size
    if upper.columns != lower.columns or not -size < b.y0 - a.y1 < MAX_PIECE_GAP * size:
        return False
    if a.x_overlap(b) < 0.9 * max(a.width, b.width) or not _lacks_header(lower):
        return False
    gap = Box(a.x0, a.y1, a.x1, b.y0)
    return not any(gap.holds_centre_of(paragraph.box) for paragraph in paragraphs)


def _lacks_header(table: Layout) -> bool:
    first = next((row for row in _rows(table) if row[-1].left), [])
    later = first[1:] if len(first) > 3 else [slot for slot in first if slot.left]
    has_amounts = all(slot.is_figure for slot in later)
    return has_amounts and table.value_share >= MIN_NUMERIC_SHARE
