"""Build the cells of a table from the words and rules of its region."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise

from gleanery.model.box import Box
from gleanery.parse.layout.lines import Phrase, Row, rows_of
from gleanery.parse.layout.sheet import Token
from gleanery.parse.patterns import LEADER, TYPED_RULE
from gleanery.parse.tables.amounts import is_amount, with_whole_amounts
from gleanery.parse.tables.columns import column_borders, split_at_borders
from gleanery.parse.tables.groups import grouped_rows
from gleanery.parse.tables.rows import (
    FULL_RULE,
    Line,
    body_rows,
    header_length,
    lines_in,
    rule_heights,
)
from gleanery.parse.tables.ruling import Ruling, covered
from gleanery.parse.tables.slot import Slot
from gleanery.parse.tables.spans import Spanner


@dataclass(eq=False)
class Layout:
    """A table on a sheet. `slots` cover every place of the grid, in row order."""

    box: Box
    xs: list[float]
    ys: list[float]
    slots: list[Slot]
    header_rows: int
    tokens: list[Token]

    @property
    def rows(self) -> int:
        return len(self.ys) - 1

    @property
    def columns(self) -> int:
        return len(self.xs) - 1

    @property
    def filled(self) -> list[Slot]:
        return [slot for slot in self.slots if slot.phrases]

    @cached_property
    def amount_rows(self) -> list[list[Slot]]:
        """The filled slots of each row that has an amount after its first column."""
        rows = (list(row) for _, row in groupby(self.filled, lambda slot: slot.top))
        return [row for row in rows if any(slot.left and is_amount(slot.text) for slot in row)]

    @property
    def filled_share(self) -> float:
        return len(self.filled) / len(self.slots)

    @property
    def value_share(self) -> float:
        return sum(slot.is_value for slot in self.filled) / len(self.filled)


def lay_out(tokens: Sequence[Token], box: Box, ruling: Ruling) -> Layout | None:
    """The table that these words make, if there are any."""
    printed = _without_leaders(tokens)
    rows = _rows(printed, ruling)
    if not rows:
        return None
    box = Box.around([box, *(token.box for token in printed)])
    ruling = ruling.within(box)
    xs = column_borders(rows, ruling, box)
    rows = split_at_borders(rows, xs, ruling)
    heights = rule_heights(rows, ruling, xs)
    lines = lines_in(rows, heights, xs)
    left, right = min(row[0].x0 for row in rows), max(row[-1].x1 for row in rows)
    full = {
        n + 1
        for n, y in enumerate(heights)
        if covered(ruling.at_height(y), left, right) > FULL_RULE
    }
    length = header_length(lines, full)
    is_boxed = bool(heights and ruling.down)
    grouped = grouped_rows(lines, xs, length, is_boxed=is_boxed)
    own, labels = grouped or (body_rows(lines[length:], xs, is_boxed=is_boxed), [])
    groups = [[line] for line in lines[:length]] + own
    ys = [box.y0, *(_border(upper, lower, heights) for upper, lower in pairwise(groups)), box.y1]
    ruled = [False, *(a[-1].band != b[0].band for a, b in pairwise(groups)), False]
    slots = Spanner(xs, ys, ruled, ruling, length).slots(groups, labels)
    return _compact(Layout(box, xs, ys, slots, length, list(tokens)))


def _without_leaders(tokens: Sequence[Token]) -> list[Token]:
    dots = {token.index for token in tokens if token.text == "."}
    return [
        token
        for token in tokens
        if not (LEADER.fullmatch(token.text) or TYPED_RULE.fullmatch(token.text))
        and not (token.index in dots and _in_run(token.index, dots, tokens))
    ]


def _in_run(index: int, dots: set[int], tokens: Sequence[Token]) -> bool:
    """Spaced dots that lead the eye, unlike those that stand for missing values, are many."""
    return len(dots) > len(tokens) / 3 and (index - 1 in dots or index + 1 in dots)


def _rows(tokens: list[Token], ruling: Ruling) -> list[Row]:
    rows = with_whole_amounts(rows_of([token for token in tokens if token.upright], ruling.walls))
    turned: list[list[Token]] = []
    for token in (token for token in tokens if not token.upright):
        last = turned[-1][-1].box if turned else None
        if (
            last
            and last.padded(token.size / 2).shared_area(token.box)
            and last.x_overlap(token.box) > 0
        ):
            turned[-1].append(token)
        else:
            turned.append([token])
    for chain in turned:
        phrase, box = Phrase(chain), Box.around(token.box for token in chain)
        phrase.x0, phrase.x1, phrase.y = box.x0, box.x1, box.y_mid
        phrase.y0, phrase.y1 = box.y_mid - phrase.size / 2, box.y_mid + phrase.size / 2
        beside = [row for row in rows if box.y0 <= row[0].y <= box.y1]
        if beside:
            row = min(beside, key=lambda row: abs(row[0].y - phrase.y))
            phrase.y, phrase.y0, phrase.y1 = row[0].y, row[0].y0, row[0].y1
            row.append(phrase)
        else:
            rows.append([phrase])
    return sorted((sorted(row, key=lambda p: p.x0) for row in rows), key=lambda row: row[0].y)


def _border(upper: list[Line], lower: list[Line], heights: list[float]) -> float:
    if upper[-1].band != lower[0].band:
        return heights[lower[0].band - 1]
    return (upper[-1].bottom + lower[0].top) / 2


def _compact(layout: Layout) -> Layout:
    """Remove the rows in which no text begins, such as the further lines of a header."""
    kept = sorted({0, *(slot.top for slot in layout.filled)})
    number = [sum(start < row for start in kept) for row in range(layout.rows + 1)]
    for slot in layout.slots:
        slot.top, slot.bottom = number[slot.top], number[slot.bottom]
    layout.slots = [slot for slot in layout.slots if slot.bottom > slot.top]
    layout.slots.sort(key=lambda slot: (slot.top, slot.left))
    layout.ys = [layout.ys[row] for row in kept] + layout.ys[-1:]
    layout.header_rows = number[layout.header_rows]
    return layout
