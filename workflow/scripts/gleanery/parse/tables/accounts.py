"""Complete the tables of amounts on a sheet: join their pieces, and find where each ends."""

import math
from collections.abc import Sequence
from itertools import pairwise

from gleanery.model.box import Box
from gleanery.parse.layout.lines import Row, rows_of, tokens_of
from gleanery.parse.layout.sheet import Token, box_of, tokens_in, without
from gleanery.parse.tables import ends
from gleanery.parse.tables.amounts import is_amount, is_money, with_whole_amounts
from gleanery.parse.tables.grid import Layout, lay_out
from gleanery.parse.tables.panels import cut_between_panels
from gleanery.parse.tables.ruling import Ruling
from gleanery.parse.tables.runs import Run, amount_runs, is_running_line

# In font sizes: how far beside a table its header may reach.
OVERHANG = 3.0


class Accounts:
    """`tables` are changed in place; those of `fixed` have their extent from their rules."""

    def __init__(
        self, tables: list[Layout], fixed: Sequence[Layout], free: list[Token], ruling: Ruling
    ) -> None:
        self._tables, self._fixed, self._ruling = tables, fixed, ruling
        self._tokens = [t for t in free + [t for one in tables for t in one.tokens] if t.upright]
        self._tokens.sort(key=lambda token: token.index)

    def complete(self, prose: set[int], height: float) -> None:
        """`prose` has the indexes of the words of running text."""
        rows = with_whole_amounts(self._rows(self._tokens))
        footer = (
            tokens_of(rows[-1]) if rows and is_running_line(rows, len(rows) - 1, height) else []
        )
        self._part_panels()
        for run in amount_runs(rows, prose, height):
            self._gather(run)
        self._part_panels()
        self._tables[:] = [piece for table in self._tables for piece in self._between_prose(table)]
        self._join_headers()
        for place, table in enumerate(self._tables):
            if table not in self._fixed and _is_account(table):
                self._tables[place] = self._trimmed(table, footer)
            if _is_account(table):
                self._tables[place] = self._extended(self._tables[place])

    def _rows(self, tokens: Sequence[Token]) -> list[Row]:
        return rows_of([token for token in tokens if token.upright], self._ruling.walls)

    def _laid_out(self, tokens: list[Token], fallback: Layout) -> Layout:
        if len(tokens) in (0, len(fallback.tokens)):
            return fallback
        table = lay_out(sorted(tokens, key=lambda t: t.index), box_of(tokens), self._ruling)
        return table if table and table.columns > 1 else fallback

    def _part_panels(self) -> None:
        for table in list(self._tables):
            if cut := cut_between_panels(table):
                left = [token for token in table.tokens if token.box.x_mid < cut]
                panels = [
                    self._laid_out(side, table) for side in (left, without(table.tokens, left))
                ]
                place = self._tables.index(table)
                self._tables[place : place + 1] = [table] if table in panels else panels

    def _between_prose(self, table: Layout) -> list[Layout]:
        """A sentence that leads to a header is no row, and begins another table."""
        if table in self._fixed or not _is_account(table):
            return [table]
        rows = self._rows(table.tokens)
        if not (starts := ends.headers_after_prose(rows, table)):
            return [table]
        pieces = [rows[start:end] for start, end in pairwise([0, *starts, len(rows)])]
        for piece in pieces[:-1]:
            while piece and not any(is_amount(phrase.text) for phrase in piece[-1][1:]):
                piece.pop()
        laid = [
            self._laid_out([t for row in p for t in tokens_of(row)], table) for p in pieces if p
        ]
        return [table] if table in laid else laid

    def _gather(self, run: Run) -> None:
        """One table for the run, in place of those that hold pieces of it."""
        labels, amounts = [entry.label[-1] for entry in run.entries if entry.label], run.amounts
        members = [t for t in self._tables if any(t.box.holds_centre_of(a.box) for a in amounts)]
        others = [table for table in self._tables if table not in members]
        is_whole = any(all(t.box.holds_centre_of(p.box) for p in labels + amounts) for t in members)
        # Rules may frame the amounts alone.
        fixed = [table for table in members if table in self._fixed]
        is_framed = any(t.box.holds_centre_of(label.box) for t in fixed for label in labels)
        if len(labels) < 2 or is_whole or is_framed:
            return
        box = Box.around([run.extent(), *(table.box for table in members)])
        if any(table.box.shared_area(box.padded(-2)) > 0 for table in others):
            return
        table = lay_out(tokens_in(self._tokens, box), box, self._ruling)
        if not table or not table.amount_rows or _amounts_in([table]) < _amounts_in(members):
            return
        is_headed = not members and len(labels) > 2 and self._extended(table) is not table
        money = sum(is_money(amount.text) for amount in amounts)
        if is_headed or (fixed and money) or 3 * money >= len(amounts):
            self._tables[:] = [*others, table]

    def _join_headers(self) -> None:
        """A header of several lines, far above its rows, is often taken for a table itself."""
        for head in [table for table in self._tables if not table.amount_rows]:
            others = [table for table in self._tables if table is not head]
            below = [t for t in others if t.box.y0 > head.box.y0 and t.box.x_overlap(head.box) > 0]
            body = min(below, key=lambda table: table.box.y0, default=None)
            if body and body not in self._fixed and _is_account(body):
                before, self._tables[:] = list(self._tables), others
                if without(head.tokens, self._extended(body).tokens):
                    self._tables[:] = before

    def _trimmed(self, table: Layout, footer: list[Token]) -> Layout:
        """Without the page's footer, a stamp in its margin, and text apart above or below."""
        tokens = without(table.tokens, footer)
        rows = self._rows(tokens)
        left = min((row[0].x0 for row in rows), default=0)
        outside = ends.lines_before(rows, table) + ends.lines_after(rows, table)
        tokens = without(tokens, (token for row in outside for token in tokens_of(row)))
        return self._laid_out([t for t in tokens if t.upright or t.box.x1 > left], table)

    def _extended(self, table: Layout) -> Layout:
        """With a header that stands apart, and the wrapped end of its last row."""
        if not table.amount_rows:
            return table
        box, reach = table.box, OVERHANG * table.tokens[0].size
        free = without(self._tokens, (t for other in (table, *self._tables) for t in other.tokens))
        floors = [t.box.y1 for t in self._tables if t.box.x_overlap(box) > 0]
        floor = max((y for y in floors if y <= box.y0 + 2), default=-math.inf)
        above = self._rows(tokens_in(free, Box(box.x0 - reach, floor, box.x1 + reach, box.y0)))
        below = self._rows(tokens_in(free, Box(box.x0, box.y1, box.x1, box.y1 + 2 * reach)))
        added = ends.header_among(above[::-1], table) + ends.wrapped_among(below, table)
        return self._laid_out(table.tokens + [t for row in added for t in tokens_of(row)], table)


def _is_account(table: Layout) -> bool:
    rows = table.amount_rows
    return len(rows) > 2 or any(is_money(slot.text) for row in rows for slot in row)


def _amounts_in(tables: list[Layout]) -> int:
    return sum(is_amount(slot.text) for table in tables for slot in table.filled)
