"""One record from each transaction of a bank or card statement."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gleanery.extract.geometry.heads import CENTS, Listing, lines_of
from gleanery.extract.geometry.sheet import sheet_of
from gleanery.extract.proposal import Claim, Proposal, Source
from gleanery.extract.readers.transactions.account import (
    OPENING_PAGES,
    only_currency,
    opens_with,
    positive_side,
    stated_balances,
)
from gleanery.extract.readers.transactions.amounts import Amounts
from gleanery.extract.readers.transactions.bookings import MONEY, Booking, Bookings, listings_of
from gleanery.extract.readers.transactions.days import Calendar
from gleanery.extract.readers.transactions.reconcile import is_signed, reconcile


def read(source: Source) -> Iterator[Proposal]:
    lexicon, positive = source.lexicon.plus("en"), positive_side(source)
    if not any(opens_with(source, key) for key in ("bank", "card", "balances")):
        opening = listings_of(source, lexicon, OPENING_PAGES)
        if not any({"date", "text", "balance"} < {*listing.roles} - {""} for listing in opening):
            return
        positive = "credit"
    listings, amounts = listings_of(source, lexicon), Amounts(source.decimal_mark, positive)
    bookings = list(Bookings(source, lexicon, amounts).read(listings))
    moves = [booking for booking in bookings if booking.amount]
    if not moves:
        return
    lines = [line for page in source.pages for line in lines_of(sheet_of(page))]
    reconcile(bookings, list(stated_balances(lines, lexicon, amounts)), positive)
    calendar = Calendar(source, [move.day.text for move in moves if move.day])
    currency, has_signs = _currency(source, listings), any(map(is_signed, moves))
    for move in moves:
        proposal = _proposal(move, calendar, currency)
        if not (move.witness or has_signs):
            proposal.shared_doubts.append(
                "nothing shows which of the statement's amounts are paid out"
            )
        yield proposal


def _proposal(booking: Booking, calendar: Calendar, currency: Claim) -> Proposal:
    assert booking.amount
    unit, printed, witness = str(currency.value or ""), booking.amount, booking.witness
    amount = Claim(printed.entry.evidence(), booking.value, unit)
    amount.doubts = [printed.number.doubt] if printed.number.doubt else []
    claims = {
        "date": calendar.claim(booking.day) if booking.day else Claim(),
        "text": Claim(booking.text.evidence() if booking.text else []),
        "amount": amount,
        "currency": currency,
    }
    if balance := booking.balance:
        claims["balance"] = Claim(balance.entry.evidence(), balance.number.value, unit)
    proposal = Proposal(claims, doubts=booking.doubts)
    if not witness and not booking.is_dated:
        proposal.doubts.append("it has no day of its own, and no balance bears it out")
    if not witness and booking.text and len(CENTS.findall(booking.text.text)) > 1:
        proposal.doubts.append("its row has several amounts, and no balance bears this one out")
    if witness:
        claims["reconciled"] = Claim(value=witness.agrees, state="derived")
        amount.witnesses += [witness] * witness.agrees
        proposal.shared_doubts += [witness.note] * (not witness.agrees)
    return proposal


def _currency(source: Source, listings: Sequence[Listing]) -> Claim:
    """The only one in the heads of the amounts, or else beside them, or else on the first page."""
    heads = [
        h for one in listings for h, role in zip(one.heads, one.roles, strict=True) if role in MONEY
    ]
    lines = [line for listing in listings for line in listing.lines]
    cells = [line.cells[column] for line in lines if line.closes for column in line.keys]
    page = sheet_of(source.pages[0]).lines
    found = (only_currency(source, places) for places in (heads, cells, page))
    return next(filter(None, found), Claim())
