"""The rows of a grid as bookings: a day, a text, an amount as printed, and perhaps a balance."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property

from gleanery.extract.geometry.entries import Entry, Row
from gleanery.extract.geometry.grid import Grid
from gleanery.extract.readers.transactions.account import CENTS
from gleanery.extract.readers.transactions.days import day_length
from gleanery.model.lexicon import Lexicon
from gleanery.model.record import Witness
from gleanery.values.numbers import Number, Side, parse_number

# In heights of the type: a line further down is no part of the text above it.
WRAP_GAP = 1.2
LONGEST_SIDE = 3


@dataclass(frozen=True)
class Printed:
    """An amount, with the sign or side that stands in the next cell."""

    entries: tuple[Entry, ...]
    number: Number


@dataclass(eq=False)
class Booking:
    """Without an amount it only states a balance."""

    grid: Grid
    row: Row
    day: Entry | None
    texts: list[Entry]
    amount: Printed | None
    balance: Printed | None
    side: str = ""
    """`credit` or `debit`, where its column or its heading says so."""
    group: tuple[object, ...] = ()
    """Bookings of one group take their sign in one way."""
    value: Decimal = Decimal(0)
    witnesses: list[Witness] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)


class Bookings:
    """`before` is the table that this one may continue without a header."""

    def __init__(
        self, grid: Grid, dates: int, lexicon: Lexicon, positive: Side, before: Bookings | None
    ) -> None:
        self._grid, self._dates, self._lexicon, self._positive = grid, dates, lexicon, positive
        self._before = before
        self.last_day: Entry | None = None
        self._money = [c for c in range(dates + 1, grid.table.columns) if self._holds_money(c)]
        self.roles: list[tuple[float, str]] = []
        """For each column of money, where its figures end and what it holds."""

    def read(self) -> list[Booking]:
        found: list[Booking] = []
        day, last = (self._before.last_day if self._before else None), None
        section = self._side_of([block.text for block in self._grid.around.above[:2]])
        pending: list[Entry] = []
        for row in self._grid.rows:
            own = row.entries.get(self._dates)
            is_dated = own is not None and day_length(own) > 0
            amounts = {c: printed for c in self._money if (printed := self._printed(row, c))}
            texts = self._texts(row)
            starts = is_dated and own is not None and own.cell.row == row.number
            day = own if is_dated else day
            if amounts:
                booking = self._booking(row, day, pending + texts, amounts, section, is_dated)
                found += [booking] if booking else []
                last, pending = booking, []
            elif starts and not (
                last
                and self._wraps(last, row)
                and not texts
                and own is not None
                and own.box.x0 > last.row.box.x0 + row.size
            ):
                last, pending = None, texts
            elif pending and texts and not self._is_header(row):
                pending += texts
            elif last and self._wraps(last, row) and not self._is_header(row):
                last.texts += texts
            else:
                last, pending = None, []
                section = self._side_of([row.cells[0].text]) if len(row.cells) == 1 else section
        self.last_day = day
        return found

    def _holds_money(self, column: int) -> bool:
        cells = [
            e
            for row in self._grid.body
            if (e := row.entries.get(column)) and e.cell.column == column
        ]
        money = [e for e in cells if self._number(e.figures) and not e.unit]
        has_cents = 2 * sum(bool(CENTS.search(entry.text)) for entry in money) > len(money)
        is_named = any(self._role_by_header(row, column) for row in self._grid.body[-1:])
        return (
            2 * len(money) >= len([e for e in cells if not e.is_filler])
            and bool(money)
            and (has_cents or is_named)
        )

    def _number(self, text: str) -> Number | None:
        number = parse_number(
            text.removesuffix("+").strip(), self._grid.decimal_mark, positive=self._positive
        )
        return number if number and number.is_point else None

    def _printed(self, row: Row, column: int) -> Printed | None:
        entry, after = row.entries.get(column), row.entries.get(column + 1)
        if not entry or entry.cell.row != row.number or entry.cell.column != column:
            return None
        if (
            after
            and column + 1 not in self._money
            and len(after.text) <= LONGEST_SIDE
            and (number := self._number(f"{entry.figures} {after.text}"))
            and not after.number
        ):
            return Printed((entry, after), number)
        number = self._number(entry.figures)
        return Printed((entry,), number) if number else None

    def _texts(self, row: Row) -> list[Entry]:
        """Without its days, and without a sign or side that stands after an amount."""

        def is_text(entry: Entry) -> bool:
            column = entry.cell.column
            is_day = day_length(entry) == len(entry.text) and (column == self._dates or row.values)
            is_side = column - 1 in self._money and len(entry.text) <= LONGEST_SIDE
            return not (is_day or is_side or column in self._money)

        return [entry for entry in row.cells if entry.cell.row == row.number and is_text(entry)]

    def _wraps(self, last: Booking, row: Row) -> bool:
        bottom = max(entry.box.y1 for entry in (*last.texts, *last.row.cells[-1:]))
        is_heading = row.bold and not last.row.bold
        return (
            row.page == last.row.page
            and row.cells[-1].box.y0 - bottom < WRAP_GAP * row.size
            and not is_heading
        )

    def _is_header(self, row: Row) -> bool:
        return any(
            column in row.entries and row.entries[column].cell.column == column
            for column in self._money
        )

    def _side_of(self, texts: list[str]) -> str:
        for text in texts:
            sides = {side for side, _ in self._lexicon.find_meanings("statement.columns", text)}
            if (
                len(sides := sides & {"credit", "debit"}) == 1
                and len(text.split()) < 9
                and not any(map(str.isdigit, text))
            ):
                return sides.pop()
        return ""

    def _role_by_header(self, row: Row, column: int) -> str:
        """Of the header rows above, the nearest that names the column."""
        for above in reversed([header for header in self._headers if header.number < row.number]):
            entry = above.entries.get(column)
            named = (
                list(self._lexicon.find_meanings("statement.columns", entry.text)) if entry else []
            )
            roles = {role for role, _ in named}
            if "balance" in roles:
                return "balance"
            if entry and column in row.entries and roles >= {"credit", "debit"}:
                return _nearest_role(entry, named, row.entries[column])
            if roles:
                return next(iter(roles - {"amount"}), "amount")
        return ""

    @cached_property
    def _headers(self) -> list[Row]:
        return [row for row in self._grid.rows if row.role == "header" and len(row.cells) > 1]

    def _role(self, row: Row, column: int, printed: Printed) -> str:
        end = printed.entries[0].box.x1
        role = self._role_by_header(row, column)
        if not role and self._before:
            near = (role for x, role in self._before.roles if abs(x - end) < 2 * row.size)
            role = next(near, "")
        is_last = column == self._money[-1] and len(self._money) > 1
        role = role or ("balance" if is_last and self._is_beside_others(column) else "amount")
        if all(abs(x - end) > row.size for x, _ in self.roles):
            self.roles.append((end, role))
        return role

    def _is_beside_others(self, column: int) -> bool:
        return any(
            column in row.values and len(row.values.keys() & set(self._money)) > 1
            for row in self._grid.body
        )

    def _booking(
        self,
        row: Row,
        day: Entry | None,
        texts: list[Entry],
        amounts: dict[int, Printed],
        section: str,
        is_dated: bool,
    ) -> Booking | None:
        """None for a total. Of several amounts, the last is in the account's own currency."""
        roles = {column: self._role(row, column, printed) for column, printed in amounts.items()}
        balance = next((amounts[c] for c in reversed(roles) if roles[c] == "balance"), None)
        moved = [c for c in roles if roles[c] != "balance" and amounts[c].number.value]
        text = " ".join(entry.text for entry in texts)
        if self._lexicon.find("statement.balances", text) or self._lexicon.find(
            "statement.carried", text
        ):
            return Booking(self._grid, row, day, texts, None, balance) if balance else None
        is_total = self._lexicon.pattern(r"\W*(?:<common.total>|<common.subtotal>)").match(text)
        is_undated = not is_dated and (
            is_total or not texts or len(moved) > 1 or (row.bold and not self._is_all_bold)
        )
        if not moved or is_undated:
            return (
                Booking(self._grid, row, day, texts, None, balance)
                if balance and not moved
                else None
            )
        column, role = moved[-1], roles[moved[-1]]
        booking = Booking(self._grid, row, day, texts, amounts[column], balance)
        booking.side = role if role != "amount" else section
        booking.group = (
            role,
            booking.side,
            0 if role != "amount" or section else round(amounts[column].entries[0].box.x1 / 30),
        )
        if {"credit", "debit"} <= {roles[c] for c in moved}:
            booking.doubts.append("its row has both a credit and a debit")
        return booking

    @cached_property
    def _is_all_bold(self) -> bool:
        return 2 * sum(row.bold for row in self._grid.body) > len(self._grid.body)


def _nearest_role(head: Entry, named: list[tuple[str, re.Match[str]]], amount: Entry) -> str:
    """The header of an empty column runs into the next; `Debit/Credit` heads signed amounts."""
    boxes = {role: head.passage.evidence(*match.span(), "")[0].box for role, match in named}
    if -boxes["credit"].x_overlap(boxes["debit"]) < 2 * amount.box.height:
        return "amount"
    return max(boxes, key=lambda role: boxes[role].x_overlap(amount.box))
