"""The lines of a statement as bookings: a day, a text, an amount as printed, perhaps a balance.

A day and an amount show what they are, so heads are needed only to tell amounts apart.
"""

from __future__ import annotations

from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from itertools import groupby

from gleanery.extract.geometry.entries import Entry, Row
from gleanery.extract.geometry.heads import CENTS, HeadFinder, Listing, TableLine
from gleanery.extract.geometry.listings import grid_of
from gleanery.extract.geometry.phrase import Line
from gleanery.extract.geometry.sheet import sheet_of
from gleanery.extract.geometry.wraps import joined
from gleanery.extract.proposal import Source
from gleanery.extract.readers.transactions.account import balances_named
from gleanery.extract.readers.transactions.amounts import Amounts
from gleanery.extract.readers.transactions.days import words_of_day
from gleanery.model.lexicon import Lexicon
from gleanery.model.record import Witness
from gleanery.values.numbers import Number

# The columns of the grid. Of a head that says several of these, the last counts.
COLUMNS = ("text", "date", "amount", "debit", "credit", "balance")
TEXT, DAY, AMOUNT, DEBIT, CREDIT, BALANCE = range(len(COLUMNS))
MONEY = COLUMNS[AMOUNT:]
WORDS_OF_HEADING = 8


@dataclass(frozen=True)
class Printed:
    entry: Entry
    number: Number


@dataclass(eq=False)
class Booking:
    """Without an amount it only states a balance."""

    day: Entry | None
    text: Entry | None
    amount: Printed | None
    balance: Printed | None
    side: str = ""
    """`credit` or `debit`, where its column or its heading says so."""
    section: int = 0
    """Bookings of one section and side take their sign in one way."""
    is_dated: bool = True
    value: Decimal = Decimal(0)
    witness: Witness | None = None
    doubts: list[str] = field(default_factory=list)


def listings_of(source: Source, lexicon: Lexicon, pages: int | None = None) -> list[Listing]:
    def role_of(head: str) -> str:
        roles = {role for role, _ in lexicon.find_meanings("statement.columns", head)}
        # `Debit/Credit` heads signed amounts.
        roles = set() if lexicon.find("statement.card", head) else roles
        roles = {"amount"} if roles >= {"credit", "debit"} else roles
        return "date" if "date" in roles else max(roles, key=COLUMNS.index, default="")

    def is_header(roles: Sequence[str]) -> bool:
        known = list(filter(None, roles))
        return bool({*known} & {*MONEY}) and known[0] not in MONEY

    return HeadFinder(role_of, is_header).listings(map(sheet_of, source.pages[:pages]))


class Bookings:
    def __init__(self, source: Source, lexicon: Lexicon, amounts: Amounts) -> None:
        self._source, self._lexicon, self._amounts = source, lexicon, amounts
        self._is_total = lexicon.pattern(r"\W*(?:<common.total>|<common.subtotal>)").match

    def read(self, listings: Sequence[Listing]) -> Iterator[Booking]:
        """A row without a day has that of the row above, if nothing stands between them."""
        cut = [
            [self._cut(x, one) for line in one.lines for x in _panels(line, one)]
            for one in listings
        ]
        # What stands before the first heads is a summary, unless nothing is booked under any.
        is_headed = any(DAY in line.keys and line.closes for own in cut[1:] for line in own)
        lines = [line for own in cut[is_headed:] for line in own if line.cells or line.is_rule]
        if not any(DAY in line.keys for line in lines):
            return
        day, last, side, section = None, None, "", 0
        for row in grid_of(self._source.document, [], joined(lines), self._amounts.mark).body:
            text, own_day = row.own(TEXT), row.own(DAY)
            if row.role == "heading":
                if named := self._side_of(row.text_in(TEXT)):
                    side, section = named, section + 1
                is_day_alone = own_day is not None and text is None
                day = own_day if is_day_alone else day
                last = row if is_day_alone else last if last and last.page != row.page else None
                continue
            printed = {
                c: one for c in range(AMOUNT, len(COLUMNS)) if (one := self._printed(row, c))
            }
            balance = printed.pop(BALANCE, None)
            moved = [column for column, one in printed.items() if one.number.value]
            if balances_named(row.text_in(TEXT), self._lexicon) or not moved:
                if balance and (last or own_day or text):
                    yield Booking(own_day, text, None, balance)
                day, last = own_day or day, row if balance or last else None
            elif (
                text
                and not _is_figure(text)
                and (own_day or (last and day and self._follows(last, row)))
            ):
                day, last, column = own_day or day, row, moved[-1]
                own_side = side if column == AMOUNT else COLUMNS[column]
                booking = Booking(day, text, printed[column], balance, own_side, section)
                booking.is_dated = own_day is not None
                booking.doubts += ["its row has both a credit and a debit"] * (
                    moved[-2:] == [DEBIT, CREDIT]
                )
                yield booking
            else:
                last, side, section = None, "", section + 1

    def _cut(self, line: TableLine, listing: Listing) -> TableLine:
        """Gives the line its cells."""
        first = next((n for n, role in enumerate(listing.roles) if role), None)
        left = (
            listing.heads[first].box.x0
            if first is not None and listing.roles[first] == "date"
            else 0
        )
        cells, runs = dict[int, Line](), list(line.runs)
        for run in line.runs:
            may_be_day = (
                _role_over(run, listing) == "date"
                if "date" in listing.roles
                else run is line.runs[0]
            )
            rest = run.tokens
            while may_be_day and (count := words_of_day([token.text for token in rest])):
                cells.setdefault(DAY, Line(line.page, rest[:count]))
                rest = rest[count:]
            place = runs.index(run)
            runs[place : place + 1] = [Line(line.page, rest)] * bool(rest)
        pieces = list(self._amounts.pieces(runs))
        for piece, number in reversed(pieces):
            role = _role_over(piece, listing) if number else ""
            column = COLUMNS.index(role) if role in MONEY else TEXT
            if column != TEXT and column not in cells:
                cells[column] = piece
        if cells.keys() <= {DAY} and (DAY in cells or not listing.heads):
            # Under no head, the last of two amounts at the end of a line is its balance.
            ends = [piece for piece, number in pieces[-2:] if number and CENTS.search(piece.text)]
            cells |= zip((AMOUNT, BALANCE), ends, strict=False) if pieces and pieces[-1][1] else ()
        if len(cells) == 1 and not any(CENTS.search(cells[c].text) for c in cells.keys() - {DAY}):
            # A whole number alone may be that of the page.
            cells = {column: cell for column, cell in cells.items() if column == DAY}
        line.keys, line.closes = set(cells), bool(cells.keys() - {DAY})
        # Serial numbers and reward points have columns of their own.
        apart = [p for p, _ in pieces if p.text.isdigit() and not _role_over(p, listing)]
        taken = [*cells.values(), *(apart if "text" in listing.roles else ())]
        texts = [p for p, _ in pieces if p not in taken and any(map(str.isalnum, p.text))]
        # A column of notices may stand beside the list.
        texts = [piece for piece in texts if piece.box.x1 > left]
        tokens = [token for piece in texts for token in piece.tokens]
        line.cells = cells | ({TEXT: Line(line.page, tokens)} if tokens else {})
        return line

    def _printed(self, row: Row, column: int) -> Printed | None:
        number = self._amounts.number(row.text_in(column))
        return Printed(row.entries[column], number) if number else None

    def _follows(self, last: Row, row: Row) -> bool:
        """A total is called so, or is bolder or starts elsewhere than the bookings."""
        text, above = row.entries[TEXT], last.own(TEXT)
        if self._is_total(text.text) or (row.own(DEBIT) and row.own(CREDIT) and row.bold):
            return False
        if row.own(BALANCE) or not above or not last.entries.keys() & {AMOUNT, DEBIT, CREDIT}:
            return True
        return abs(text.box.x0 - above.box.x0) < 3 * row.size and text.bold <= above.bold

    def _side_of(self, heading: str) -> str:
        roles = {role for role, _ in self._lexicon.find_meanings("statement.columns", heading)}
        sides = roles & {"credit", "debit"}
        is_heading = len(heading.split()) <= WORDS_OF_HEADING and not any(map(str.isdigit, heading))
        return sides.pop() if is_heading and len(sides) == 1 else ""


def _panels(line: TableLine, listing: Listing) -> Iterator[TableLine]:
    """Cheques are listed side by side, under heads that repeat."""
    roles = listing.roles
    width = next((n for n in range(2, len(roles)) if roles == roles[:n] * (len(roles) // n)), 0)
    starts = [head.box.x0 - line.size for head in listing.heads[width::width]] if width else []
    for _, group in groupby(line.runs, lambda run: bisect(starts, run.box.x_mid)):
        runs = list(group)
        tokens = [token for run in runs for token in run.tokens]
        yield replace(line, tokens=tokens, runs=runs) if starts else line


def _is_figure(entry: Entry) -> bool:
    return bool(CENTS.search(entry.text)) and not any(map(str.isalpha, entry.text))


def _role_over(piece: Line, listing: Listing) -> str:
    """That of the head above it, or else of the nearest."""
    heads = zip(listing.heads, listing.roles, strict=True)
    return max(heads, key=lambda head: head[0].box.x_overlap(piece.box), default=(None, ""))[1]
