"""Find the tables whose lines cross."""

from bisect import bisect_left
from collections.abc import Sequence

from gleanery.model.box import Box
from gleanery.parse.layout.clusters import distinct, share_within, touching
from gleanery.parse.layout.lines import rows_of, tokens_of
from gleanery.parse.layout.sheet import Sheet, Token, tokens_in, without
from gleanery.parse.patterns import NOTE, caption_label
from gleanery.parse.tables.grid import Layout, lay_out
from gleanery.parse.tables.ruling import SAME_LINE, Ruling, covered

MIN_FILLED_SHARE = 0.25
MAX_EMPTY_BANDS = 0.5
MAX_CELL_WORDS, MAX_CELL_SHARE = 150, 0.75
MIN_NOTE_WORDS = 14
MAX_CURVE_SHARE = 0.08


def ruled_tables(sheet: Sheet, tokens: Sequence[Token], ruling: Ruling) -> list[Layout]:
    if not ruling.down or len(ruling.across) < 2:
        return []
    groups = [group for group in touching(ruling.across + ruling.down, SAME_LINE) if len(group) > 3]
    tables: list[Layout] = []
    # Small ones first: a frame around a table, or around the page, gets only what is left.
    for group in sorted(groups, key=lambda group: Box.around(group).area):
        own = Ruling(
            [r for r in group if r.width > r.height], [r for r in group if r.height > r.width]
        )
        if len(own.across) < 3 and len(own.down) < 3:
            continue
        box = _trimmed(Box.around(group), tokens, own)
        inside = tokens_in(tokens, box)
        if sum(token.upright for token in inside) < max(3, len(inside) / 3):
            continue
        if not _has_cells(box, inside, own) or is_drawing(sheet, box):
            continue
        if any(share_within(table.box, box) > 0.5 for table in tables):
            continue
        table = lay_out(inside, box, ruling)
        if table and min(table.rows, table.columns) > 1 and _is_filled(table):
            tables.append(table)
            tokens = without(tokens, inside)
    return tables


def _is_filled(table: Layout) -> bool:
    """A box with an icon beside a title and a text has the lines of a table, and so has a page
    with a frame and a side bar.
    """
    is_box = len(table.filled) < 4 and any(len(slot.phrases) > 3 for slot in table.filled)
    longest = max(len(tokens_of(slot.phrases)) for slot in table.filled)
    is_page = longest > max(MAX_CELL_WORDS, MAX_CELL_SHARE * len(table.tokens))
    return table.filled_share >= MIN_FILLED_SHARE and not (is_box or is_page)


def is_drawing(sheet: Sheet, box: Box) -> bool:
    """Whether curves lie in the area, as in a chart."""
    curves = [
        shape.box
        for shape in sheet.shapes
        if not shape.rectangular
        and not shape.is_line
        and box.holds_centre_of(shape.box)
        and shape.box.area < 0.9 * box.area
    ]
    return sum(curve.area for curve in curves) > MAX_CURVE_SHARE * box.area


def _has_cells(box: Box, tokens: Sequence[Token], ruling: Ruling) -> bool:
    """The grid lines and bars of a chart make many compartments, and nearly all are empty."""
    ruling = ruling.within(box)
    xs = distinct([box.x0, box.x1, *(rule.x0 for rule in ruling.down)], 2 * SAME_LINE)
    ys = distinct([box.y0, box.y1, *(rule.y0 for rule in ruling.across)], 2 * SAME_LINE)
    if len(xs) < 3 or len(ys) < 3:
        return False
    used = {
        (bisect_left(xs, token.box.x_mid), bisect_left(ys, token.box.y_mid)) for token in tokens
    }
    columns, rows = ({place[axis] for place in used} for axis in (0, 1))
    return (
        len(columns) > max(1, MAX_EMPTY_BANDS * (len(xs) - 1))
        and len(rows) > max(1, MAX_EMPTY_BANDS * (len(ys) - 1))
        and len(used) >= MIN_FILLED_SHARE * len(columns) * len(rows)
    )


def _trimmed(box: Box, tokens: Sequence[Token], ruling: Ruling) -> Box:
    """Leave out a caption and notes that share the table's frame."""
    ys = distinct([box.y0, box.y1, *(rule.y0 for rule in ruling.across)], SAME_LINE)
    ys = [y for y in ys[1:-1] if covered(ruling.at_height(y), box.x0, box.x1) > 0.8]

    def is_outside(top: float, bottom: float, *, is_last: bool) -> bool:
        middle = (top + bottom) / 2
        if any(box.x0 + 9 < r.x0 < box.x1 - 9 and r.y0 < middle < r.y1 for r in ruling.down):
            return False
        rows = rows_of(tokens_in(tokens, Box(box.x0, top, box.x1, bottom)), ruling.walls)
        if not rows:
            return True
        text = " ".join(token.text for token in tokens_of(rows[0]))
        is_long = sum(len(row[0].tokens) for row in rows) >= MIN_NOTE_WORDS
        return bool(caption_label(text) or NOTE.match(text) or (is_last and is_long))

    top, bottom = box.y0, box.y1
    while ys and is_outside(top, ys[0], is_last=False):
        top = ys.pop(0)
    while ys and is_outside(ys[-1], bottom, is_last=True):
        bottom = ys.pop()
    return Box(box.x0, top, box.x1, bottom)
