"""Give bookings their signs, and hold them against the balances that the statement prints."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import groupby, product

from gleanery.extract.readers.transactions.account import Balance
from gleanery.extract.readers.transactions.bookings import Booking, Printed
from gleanery.model.record import Witness
from gleanery.values.numbers import Side

# Every mix of signs is tried for so many sections, or for so many bookings between two balances.
MOST_OPEN_SIGNS = 8

Run = list[Booking]


def reconcile(bookings: Sequence[Booking], balances: Sequence[Balance], positive: Side) -> None:
    """Sets `value`, and the witness of each booking that a pair of balances encloses."""
    openings = [balance.value for balance in balances if balance.meaning == "opening"]
    # Some banks list the latest first, and a loan's balance grows with its debits.
    readings = product((1, -1), (bookings, bookings[::-1]))
    turn, order = max(readings, key=lambda way: _fitting(way[1], openings, positive, way[0]))
    _fitting(order, openings, positive, turn)
    for run, starts, end in _runs(order, openings):
        evidence, value = tuple(end.entry.evidence()), end.number.value
        witness = Witness("balance", "the running balance", evidence)
        if len(ways := _ways(run, starts, value)) != 1:
            note = f"the balance after it would be {starts[0] + _sum(run):f}, not {value:f}"
            witness = Witness("balance", note, evidence, agrees=False)
        _settle(run, ways[0] if len(ways) == 1 else [], witness)
    moves = [booking for booking in bookings if booking.amount]
    if not all(move.witness for move in moves) and not _bear_out(moves, balances):
        # Each of several accounts has balances of its own.
        accounts = (list(own) for _, own in groupby(moves, lambda move: move.section))
        for own in (own for own in accounts if len(own) < len(moves)):
            _bear_out(own, balances)
        closings = [balance for balance in balances if balance.meaning == "closing"]
        if openings and closings and len({balance.evidence for balance in balances}) > 1:
            due, last = openings[0] + _sum(moves), closings[-1]
            note = f"its statement's transactions lead to a balance of {due:f}, not {last.value:f}"
            _settle(moves, [], Witness("balance", note, last.evidence, agrees=False))


def is_signed(booking: Booking) -> bool:
    number = booking.amount.number if booking.amount else None
    return bool(booking.side or (number and (number.value < 0 or number.side)))


def _fitting(order: Sequence[Booking], openings: list[Decimal], positive: Side, turn: int) -> int:
    """Sets the values in this reading, and counts the running balances that bear it out."""
    for booking in order:
        if booking.amount:
            number = booking.amount.number
            # An amount without a sign of its own takes that of its column or heading.
            is_turned = booking.side not in ("", positive) and number.value > 0 and not number.side
            booking.value = number.value * (-turn if is_turned else turn)
    runs = _runs(order, openings)
    fitting = sum(bool(_ways(run, starts, end.number.value)) for run, starts, end in runs)
    return fitting if turn == 1 or fitting > 1 else 0


def _runs(
    order: Sequence[Booking], openings: list[Decimal]
) -> Iterator[tuple[Run, list[Decimal], Printed]]:
    """The bookings up to each running balance, with the balances that they may start from."""
    starts, run = openings, Run()
    for booking in order:
        run += [booking] * bool(booking.amount)
        if booking.balance:
            if run and starts:
                yield run, starts, booking.balance
            starts, run = [booking.balance.number.value, *openings], []


def _ways(run: Run, starts: list[Decimal], end: Decimal) -> list[Run]:
    """To reach a balance as printed, or else by turning signs that nothing printed gives."""
    if end - _sum(run) in starts:
        return [[]]
    turnings = _turnings([[booking] for booking in run if not is_signed(booking)])
    return [turned for turned in turnings if end - _sum(run) + 2 * _sum(turned) in starts]


def _bear_out(moves: Run, balances: Sequence[Balance]) -> bool:
    """From an opening to a closing balance, with the fewest sections turned that will do."""
    groups: dict[tuple[int, str], Run] = {}
    for move in (move for move in moves if not move.witness):
        groups.setdefault((move.section, move.side), []).append(move)
    # A column of debits shows a balance below zero without a sign.
    signs = (1, -1) if all(map(is_signed, moves)) else (1,)
    changes = {
        b * end.value - a * start.value: end
        for start, end in product(balances, repeat=2)
        if (start.meaning, end.meaning) == ("opening", "closing") and start.evidence != end.evidence
        for a, b in product(signs, repeat=2)
    }
    for turned in _turnings(list(groups.values())):
        if end := changes.get(_sum(moves) - 2 * _sum(turned)):
            _settle(moves, turned, Witness("balance", "from opening to closing", end.evidence))
            return True
    return False


def _turnings(groups: Sequence[Run]) -> Iterator[Run]:
    """The bookings of each choice of groups, the fewest first."""
    groups = groups if len(groups) <= MOST_OPEN_SIGNS else []
    for chosen in sorted(product((0, 1), repeat=len(groups)), key=sum):
        yield [one for group, count in zip(groups, chosen, strict=True) for one in group * count]


def _settle(run: Run, turned: Run, witness: Witness) -> None:
    for booking in turned:
        booking.value = -booking.value
    for booking in run:
        booking.witness = booking.witness or witness


def _sum(run: Run) -> Decimal:
    return sum((booking.value for booking in run), Decimal(0))
