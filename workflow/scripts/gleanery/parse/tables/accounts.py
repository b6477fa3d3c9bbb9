"""Complete the tables of amounts on a sheet, and part those that stand side by side.

Distances are in font sizes.
"""

import math
import re
from collections.abc import Sequence

from gleanery.model.box import Box
from gleanery.model.lexicon import lexicon_of
from gleanery.parse.layout.lines import Row, rows_of, tokens_of
from gleanery.parse.layout.sheet import Token, box_of, tokens_in, without
from gleanery.parse.patterns import YEAR, caption_label
from gleanery.parse.tables.amounts import is_amount, is_money, with_whole_amounts
from gleanery.parse.tables.grid import Layout, lay_out
from gleanery.parse.tables.ruling import Ruling
from gleanery.parse.tables.runs import (
    MIN_PROSE_WORDS,
    OVERHANG,
    Run,
    amount_runs,
    is_over,
    is_running_line,
)
from gleanery.parse.tables.spans import Slot

MAX_HEADER_GAP = 4.0
MAX_HEADER_LEADING = 1.3
MAX_HEADINGS_BELOW_HEADER = 4
MAX_HEADER_LINES = 7
MIN_PANEL_ROWS = 3
# Text this far under the last amount is no wrapped label.
MIN_CLOSING_GAP = 0.8

_LONG_NUMBER = re.compile(r"\d{5}|\d{3}[ -]\d{3,4}[ -]\d")


class Accounts:
    """`tables` are changed in place; those of `fixed` have their extent from their rules."""

    def __init__(
        self, tables: list[Layout], fixed: Sequence[Layout], free: list[Token], ruling: Ruling
    ) -> None:
        self._tables, self._fixed, self._ruling = tables, fixed, ruling
        self._tokens = [t for t in free + [t for one in tables for t in one.tokens] if t.upright]
        self._tokens.sort(key=lambda token: token.index)

    def complete(self, prose: set[int], height: float) -> None:
        rows = with_whole_amounts(rows_of(self._tokens, self._ruling.walls))
        running = [row for number, row in enumerate(rows) if is_running_line(rows, number, height)]
        self._part_panels()
        for run in amount_runs(rows, prose, height):
            self._gather(run)
        self._part_panels()
        for place, table in enumerate(self._tables):
            if table not in self._fixed and _is_account(table):
                self._tables[place] = self._headed(self._closed(table, running))

    def _part_panels(self) -> None:
        for table in list(self._tables):
            place = self._tables.index(table)
            self._tables[place : place + 1] = self._panels(table)

    def _gather(self, run: Run) -> None:
        """One table for the run, in place of those that hold pieces of it."""
        labels = [entry.label[-1] for entry in run.entries if entry.label]
        amounts = run.amounts
        members = [t for t in self._tables if any(t.box.holds_centre_of(a.box) for a in amounts)]
        money = sum(is_money(amount.text) for amount in amounts)
        if len(labels) < 2 or any(table in self._fixed for table in members):
            return
        if len(members) == 1 and all(
            members[0].box.holds_centre_of(p.box) for p in labels + amounts
        ):
            return
        box = Box.around([run.extent(), *(table.box for table in members)])
        if any(t.box.shared_area(box.padded(-2)) > 0 for t in self._tables if t not in members):
            return
        table = lay_out(tokens_in(self._tokens, box), box, self._ruling)
        if not table or table.columns < 2 or not _amount_rows(table):
            return
        if _count_amounts(table) < sum(map(_count_amounts, members)):
            return
        is_headed = not members and self._headed(table) is not table
        if 3 * money >= len(amounts) or (is_headed and len(labels) > 2):
            self._tables[:] = [*(t for t in self._tables if t not in members), table]

    def _laid_out(self, tokens: list[Token], fallback: Layout) -> Layout:
        ordered = sorted(tokens, key=lambda token: token.index)
        table = lay_out(ordered, box_of(ordered), self._ruling) if ordered else None
        return table if table and table.columns > 1 else fallback

    def _closed(self, table: Layout, running: list[Row]) -> Layout:
        """Without the page's footer, a stamp in its margin, and text apart under its end."""
        tokens = without(
            table.tokens,
            (
                token
                for row in running[-2:]
                for token in tokens_of(row)
                if row[0].y > table.box.y_mid
            ),
        )
        rows = rows_of([token for token in tokens if token.upright], self._ruling.walls)
        left = min((row[0].x0 for row in rows), default=0)
        tokens = [token for token in tokens if token.upright or token.box.x1 > left]
        end = len(rows)
        while end and len(rows[end - 1]) == 1 and rows[end - 1][0].x0 < table.xs[1]:
            end -= 1
        for upper, lower in zip(rows[max(end, 1) - 1 :], rows[max(end, 1) :], strict=False):
            if lower[0].y0 - upper[0].y1 > MIN_CLOSING_GAP * lower[0].size:
                tokens = [token for token in tokens if token.box.y_mid < lower[0].y0]
                break
        return self._laid_out(tokens, table) if len(tokens) < len(table.tokens) else table

    def _headed(self, table: Layout) -> Layout:
        """With the header that headings or white space keep from its first amounts."""
        rows = _amount_rows(table)
        if not rows or any(slot.left and slot.top < rows[0][0].top for slot in table.filled):
            return table
        left = min(
            p.x0 for row in rows for s in row if s.left and is_amount(s.text) for p in s.phrases
        )
        box = table.box
        free = without(self._tokens, (t for other in self._tables for t in other.tokens))
        floors = [
            t.box.y1 for t in self._tables if t.box.y1 <= box.y0 + 2 and t.box.x_overlap(box) > 0
        ]
        reach = 2 * table.tokens[0].size
        above = Box(box.x0 - 2 * reach, max(floors, default=-math.inf), box.x1 + reach, box.y0)
        lines = rows_of(tokens_in(free, above), self._ruling.walls)[::-1]
        header = _header_among(lines, table, left)
        added = [token for row in header for token in tokens_of(row)]
        return self._laid_out(table.tokens + added, table) if added else table

    def _panels(self, table: Layout) -> list[Layout]:
        """Assets beside liabilities are two tables; a column of remarks between amounts is not."""
        rows = _amount_rows(table)
        for column in range(2, table.columns - 1):
            labels = [s for row in rows for s in row if s.left == column and _is_label(s)]
            if len(labels) < MIN_PANEL_ROWS:
                continue
            cut = min(slot.phrases[0].x0 for slot in labels) - 1
            halves = [
                [s for row in rows for s in row if (s.left < column) == side] for side in (1, 0)
            ]
            if _are_apart(*halves, has_twin_headers=_has_twin_headers(table, column)):
                first = _code_before(table, column) or cut
                sides = [
                    [t for t in table.tokens if (t.box.x_mid < first) == side] for side in (1, 0)
                ]
                panels = [self._laid_out(tokens, table) for tokens in sides]
                return [table] if table in panels else panels
        return [table]


def _is_account(table: Layout) -> bool:
    rows = _amount_rows(table)
    return len(rows) > 2 or any(is_money(slot.text) for row in rows for slot in row)


def _amount_rows(table: Layout) -> list[list[Slot]]:
    rows: list[list[Slot]] = [[] for _ in range(table.rows)]
    for slot in table.filled:
        rows[slot.top].append(slot)
    return [row for row in rows if any(slot.left and is_amount(slot.text) for slot in row)]


def _count_amounts(table: Layout) -> int:
    return sum(is_amount(slot.text) for slot in table.filled)


def _is_label(slot: Slot) -> bool:
    return sum(map(str.isalpha, slot.text)) > 3


def _code_before(table: Layout, column: int) -> float | None:
    """Where a column of numerals such as `A.` starts, which belongs to the labels after it."""
    texts = [slot.text for slot in table.filled if slot.left == column - 1]
    return (
        table.xs[column - 1] if 2 * sum(text.endswith(".") for text in texts) > len(texts) else None
    )


def _has_twin_headers(table: Layout, column: int) -> bool:
    heads = [
        slot for slot in table.filled if slot.top < table.header_rows and YEAR.search(slot.text)
    ]
    halves = [[slot.text for slot in heads if (slot.left < column) == side] for side in (1, 0)]
    return len(halves[0]) > 1 and halves[0] == halves[1]


def _are_apart(left: list[Slot], right: list[Slot], *, has_twin_headers: bool) -> bool:
    money = [[slot.text for slot in half if is_money(slot.text)] for half in (left, right)]
    labelled = [{slot.top for slot in half if _is_label(slot)} for half in (left, right)]
    if min(map(len, money + labelled)) < MIN_PANEL_ROWS:
        return False
    valued = [{slot.top for slot in half if is_amount(slot.text)} for half in (left, right)]
    if any(
        2 * len(a & b) <= len(b) or len(b) < MIN_PANEL_ROWS
        for a, b in zip(labelled, valued, strict=True)
    ):
        return False
    total = lexicon_of().pattern("<common.total>|<statement.total>")
    have_totals = all(any(total.search(slot.text) for slot in half) for half in (left, right))
    are_out_of_step = all(len(a - b) > 1 for a, b in (labelled, labelled[::-1]))
    return have_totals or has_twin_headers or are_out_of_step or money[0][-1] == money[1][-1]


def _is_data(row: Row) -> bool:
    """Amounts, the number of an account, or a label with its value."""
    is_pair = len(row) > 1 and row[-2].text.endswith(":") and any(map(str.isalpha, row[-1].text))
    return is_pair or any(is_money(p.text) or _LONG_NUMBER.search(p.text) for p in row)


def _header_among(lines: list[Row], table: Layout, left: float) -> list[Row]:
    """Of the lines above a table, the nearest first: those up to the top of its header."""
    count, reach = 0, table.box.y0
    for number, row in enumerate(lines[: MAX_HEADER_LINES + MAX_HEADINGS_BELOW_HEADER], start=1):
        last, size = row[-1], row[-1].size
        is_title = len(row) == 1 and last.x0 < left - OVERHANG * size
        is_header = is_over(last, left) and not is_title and not _is_data(row)
        is_long = len(row[0].tokens) >= MIN_PROSE_WORDS and row[0].x1 > left
        is_near = reach - last.y1 < (MAX_HEADER_LEADING if count else MAX_HEADER_GAP) * size
        is_passed = count or number > MAX_HEADINGS_BELOW_HEADER
        if not is_near or is_long or caption_label(row[0].text) or (is_passed and not is_header):
            break
        count, reach = number if is_header else count, last.y0
    return lines[:count]
