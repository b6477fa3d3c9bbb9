"""One record from each transaction of a bank or card statement."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gleanery.extract.evidence import evidence_of, part_of_word
from gleanery.extract.geometry.grid import grids_of
from gleanery.extract.proposal import Claim, Proposal, Source
from gleanery.extract.readers.transactions.account import positive_side, stated_balances
from gleanery.extract.readers.transactions.bookings import Booking, Bookings, Printed
from gleanery.extract.readers.transactions.days import Calendar, date_column, day_length
from gleanery.extract.readers.transactions.reconcile import reconcile
from gleanery.model.document import Word
from gleanery.model.record import Evidence
from gleanery.values.currencies import Currency, candidates_of, find_currency

# An annual report has dated rows too, and somewhere speaks of an opening balance.
OPENING_PAGES = 2


def read(source: Source) -> Iterator[Proposal]:
    lexicon, positive = source.lexicon.plus("en"), positive_side(source)
    opening = " ".join(word.text for page in source.pages[:OPENING_PAGES] for word in page.words)
    if not lexicon.pattern("<statement.bank>|<statement.card>|<statement.balances>").search(
        opening
    ):
        return
    bookings: list[Booking] = []
    before = None
    for grid in grids_of(source.document, source.pages, source.decimal_mark):
        if (dates := date_column(grid)) is not None:
            table = Bookings(grid, dates, lexicon, positive, before)
            found = table.read()
            if any(booking.amount and booking.texts for booking in found):
                bookings, before = bookings + found, table
    if not bookings:
        return
    reconcile(bookings, list(stated_balances(source, positive)), positive)
    days = [b.day.text[: day_length(b.day)] for b in bookings if b.day]
    calendar, currency = Calendar(source, days), _currency(source, bookings)
    has_signs = any(booking.value < 0 for booking in bookings)
    for booking in bookings:
        if booking.amount:
            yield _proposal(booking, booking.amount, calendar, currency, has_signs=has_signs)


def _proposal(
    booking: Booking, printed: Printed, calendar: Calendar, currency: Claim, *, has_signs: bool
) -> Proposal:
    unit = str(currency.value or "")
    agreeing = [witness for witness in booking.witnesses if witness.agrees]
    amount = Claim(_evidence(printed), booking.value, unit, witnesses=agreeing)
    amount.doubts = [printed.number.doubt] if printed.number.doubt else []
    texts = [(entry, day_length(entry) if entry is booking.day else 0) for entry in booking.texts]
    claims = {
        "date": calendar.claim(booking.day) if booking.day else Claim(),
        "text": Claim(
            [
                piece
                for e, start in texts
                for piece in e.passage.evidence(start + bool(start), len(e.text), "")
            ]
        ),
        "amount": amount,
        "currency": currency,
    }
    if booking.balance:
        claims["balance"] = Claim(_evidence(booking.balance), booking.balance.number.value, unit)
    proposal = Proposal(claims, doubts=booking.doubts)
    if booking.witnesses:
        claims["reconciled"] = Claim(value=bool(agreeing), state="derived")
        proposal.shared_doubts += (
            witness.note for witness in booking.witnesses if not witness.agrees
        )
    elif not booking.side and not has_signs:
        proposal.shared_doubts.append(
            f"nothing shows which amounts of {booking.grid.name} are paid out"
        )
    return proposal


def _evidence(printed: Printed) -> list[Evidence]:
    return [piece for entry in printed.entries for piece in entry.evidence()]


def _currency(source: Source, bookings: Sequence[Booking]) -> Claim:
    """That of the amounts or their headers, or else the only one on the statement's first page."""
    cells = [
        e for b in bookings for printed in (b.amount, b.balance) if printed for e in printed.entries
    ]
    first = bookings[0]
    heads = [entry for header in first.row.headers for entry in header.values()]
    for entry in heads + cells:
        if found := find_currency(entry.text):
            return source.currency_claim(
                found.sign, entry.passage.evidence(found.start, found.end, "")
            )
    page = source.pages[0]
    signs: dict[str, tuple[Currency, Word]] = {}
    for word in page.words:
        if (found := find_currency(word.text)) and not found.sign.islower():
            signs.setdefault(found.code or found.sign, (found, word))
    codes = [key for key in signs if len(candidates_of(key)) == 1]
    if len(codes) == 1 or len(signs) == 1:
        found, word = signs[codes[0]] if codes else next(iter(signs.values()))
        return source.currency_claim(
            found.sign, evidence_of(page.number, [part_of_word(word, found.start, found.end)])
        )
    return Claim()
