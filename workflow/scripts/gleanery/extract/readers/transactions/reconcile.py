"""Give bookings their signs, and hold them against the balances that the statement prints."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import product

from gleanery.extract.readers.transactions.account import Balance
from gleanery.extract.readers.transactions.bookings import Booking
from gleanery.model.record import Evidence, Witness
from gleanery.values.numbers import Side

# Every mix of signs is tried for so many groups, or for so many bookings between two balances.
MOST_OPEN_SIGNS = 8


def reconcile(bookings: Sequence[Booking], balances: Sequence[Balance], positive: Side) -> None:
    """Sets `value`, and a witness of each booking that a pair of balances encloses."""
    moves = [booking for booking in bookings if booking.amount]
    # Some banks list the latest first, and a loan's balance grows with its debits.
    readings = product((1, -1), (bookings, bookings[::-1]))
    turn, order = max(readings, key=lambda way: _fitting(way[1], balances, positive, way[0]))
    _fitting(order, balances, positive, turn)
    for run, start, end, evidence in _runs(order, balances):
        _check(run, start, end, evidence)
    if any(not booking.witnesses for booking in moves):
        _check_whole(moves, balances)


def _as_printed(booking: Booking, positive: Side) -> Decimal:
    """An amount without a sign of its own takes that of its column or heading."""
    assert booking.amount
    number = booking.amount.number
    if number.side or not booking.side or (number.value < 0 and booking.side != positive):
        return number.value
    return number.value if booking.side == positive else -number.value


def _runs(
    order: Sequence[Booking], balances: Sequence[Balance]
) -> Iterator[tuple[list[Booking], list[Decimal], Decimal, tuple[Evidence, ...]]]:
    """The bookings up to each running balance, with the balances that they may start from."""
    starts = [balance.value for balance in balances if balance.meaning == "opening"]
    run: list[Booking] = []
    for booking in order:
        run += [booking] * bool(booking.amount)
        if booking.balance:
            value = booking.balance.number.value
            if run and starts:
                yield run, starts, value, tuple(booking.balance.entries[0].evidence())
            starts, run = [value], []


def _fitting(
    order: Sequence[Booking], balances: Sequence[Balance], positive: Side, turn: int
) -> int:
    """Sets the values in this reading, and counts the running balances that bear it out."""
    for booking in (booking for booking in order if booking.amount):
        booking.value = _as_printed(booking, positive) * turn
    runs = _runs(order, balances)
    fitting = sum(any(_signs(run, end - start) for start in starts) for run, starts, end, _ in runs)
    return fitting if turn == 1 or fitting > 1 else 0


def _signs(run: Sequence[Booking], change: Decimal) -> list[tuple[int, ...]]:
    """The ways to turn the signs that nothing printed gives, so that the run makes this change."""
    if sum(booking.value for booking in run) == change:
        return [(1,) * len(run)]
    options = [(1,) if _is_signed(booking) else (1, -1) for booking in run]
    if sum(len(signs) > 1 for signs in options) > MOST_OPEN_SIGNS:
        return []
    mixes = product(*options)
    return [m for m in mixes if sum(b.value * s for b, s in zip(run, m, strict=True)) == change]


def _is_signed(booking: Booking) -> bool:
    number = booking.amount.number if booking.amount else None
    return bool(booking.side or (number and (number.value < 0 or number.side)))


def _check(
    run: list[Booking], starts: list[Decimal], end: Decimal, evidence: tuple[Evidence, ...]
) -> None:
    mixes = next(filter(None, (_signs(run, end - start) for start in starts)), [])
    if len(mixes) == 1:
        witness = Witness("balance", "the running balance", evidence)
    else:
        expected = starts[0] + sum(booking.value for booking in run)
        witness = Witness(
            "balance", f"the balance after it would be {expected:f}, not {end:f}", evidence, False
        )
    for position, booking in enumerate(run):
        booking.value *= mixes[0][position] if len(mixes) == 1 else 1
        booking.witnesses.append(witness)


def _check_whole(moves: list[Booking], balances: Sequence[Balance]) -> None:
    """From an opening to a closing balance, with the fewest groups turned that will do."""
    unproven = [booking for booking in moves if not booking.witnesses]
    groups = list(dict.fromkeys(booking.group for booking in unproven))[:MOST_OPEN_SIGNS]
    sums = [sum(b.value for b in unproven if b.group == group) for group in groups]
    total = sum((booking.value for booking in moves), Decimal(0))
    openings = [balance for balance in balances if balance.meaning == "opening"]
    closings = [balance for balance in balances if balance.meaning == "closing"]
    changes = {
        end.value - start.value: end
        for start in openings
        for end in closings
        if start.evidence != end.evidence
    }
    for turned in sorted(product((0, 1), repeat=len(groups)), key=sum):
        if end := changes.get(total - 2 * sum(s * t for s, t in zip(sums, turned, strict=True))):
            for booking in unproven:
                booking.value *= (
                    -1 if booking.group in groups and turned[groups.index(booking.group)] else 1
                )
                booking.witnesses.append(
                    Witness("balance", "from opening to closing", end.evidence)
                )
            return
    if changes:
        expected, end = openings[0].value + total, closings[-1]
        note = f"its statement's transactions lead to a balance of {expected:f}, not {end.value:f}"
        for booking in unproven:
            booking.witnesses.append(Witness("balance", note, end.evidence, agrees=False))
