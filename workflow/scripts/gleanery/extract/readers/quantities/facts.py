"""Make one fact of the values that state the same."""

from __future__ import annotations

from bisect import bisect, insort
from collections import defaultdict
from collections.abc import Hashable, Iterable
from decimal import Decimal
from operator import attrgetter

from gleanery.extract.proposal import Claim
from gleanery.extract.readers.quantities.phrases import (
    BASIS,
    PARAMETER,
    SUBJECT,
    YEAR,
)
from gleanery.extract.readers.quantities.readings import ROUNDING, Reading
from gleanery.extract.readers.quantities.scheme import Scheme
from gleanery.model.record import Witness

# A number with so many digits does not equal another of its document by chance.
TELLING_DIGITS = 3
PAGES_NAMED = 5

_amount = attrgetter("amount")


def merged(readings: list[Reading], scheme: Scheme) -> list[Reading]:
    """Each repeat becomes a witness of the surest reading, even one that could not stand alone."""
    facts: list[Reading] = []
    sure: dict[Hashable, list[Reading]] = defaultdict(list)
    for reading in sorted(readings, key=_standing):
        known = sure[reading.said(PARAMETER), reading.measures]
        reach = abs(reading.amount) * ROUNDING + 1
        first, last = (bisect(known, reading.amount + d, key=_amount) for d in (-reach, reach))
        repeated = [fact for fact in known[first:last] if _repeats(reading, fact, scheme)]
        alike = [fact for fact in repeated if key_of(fact, scheme) == key_of(reading, scheme)]
        if repeated := alike[:1] or (repeated if len(repeated) == 1 else []):
            make_a_witness(reading, repeated[0])
            continue
        facts.append(reading)
        if reading.is_sure and reading.said(YEAR):
            insort(known, reading, key=_amount)
    return facts


def make_a_witness(reading: Reading, fact: Reading) -> None:
    evidence = tuple(piece for piece in reading.value.evidence if piece.role == "value")
    fact.value.witnesses.append(Witness("repeat", "it is printed again", evidence))
    reading.proposal.refusal = f"it repeats a value on {pages_of([fact])}, and is its witness"
    reading.value.flags.append("repeat")


def _standing(reading: Reading) -> tuple[bool, bool, bool, Decimal]:
    is_sure = reading.is_sure and reading.said(YEAR)
    return not is_sure, reading.context.in_prose, not reading.adds_up, reading.step


def _names(scheme: Scheme) -> list[str]:
    return [YEAR, SUBJECT, BASIS, *scheme.coordinates, f"{scheme.placed}_raw"]


def key_of(reading: Reading, scheme: Scheme) -> Hashable:
    said = (reading.said(name) or scheme.totals.get(name) for name in _names(scheme))
    return reading.said(PARAMETER), reading.measures, *said


def _repeats(reading: Reading, fact: Reading, scheme: Scheme) -> bool:
    """Whether it has that fact's number, and says nothing for sure that the fact does not."""
    if not reading.agrees_with(fact.amount, fact.step):
        return False
    if not reading.context.measure.number.is_point:
        return False
    digits = reading.digits
    is_loose = reading.context.in_prose and reading.context.home != fact.context.home
    is_elsewhere = reading.context.home != fact.context.home
    alike = open_ended = 0
    for name in _names(scheme):
        claim, total = reading.proposal.claims.get(name) or Claim(), scheme.totals.get(name)
        own, other = claim.value or total, fact.said(name) or total
        if own == other:
            alike += name in (*scheme.totals, SUBJECT) and own != total
        elif name == BASIS and not (own and other):
            open_ended += reading.amount != fact.amount and not is_loose
        elif (
            (claim.doubts or name == SUBJECT or own is None or "base_year" in claim.flags)
            and (is_elsewhere and (is_loose or not reading.is_sure or digits > TELLING_DIGITS))
        ) or (own == total and is_loose):
            open_ended += 1
        else:
            return False
    return not open_ended or digits + alike >= TELLING_DIGITS + (digits == 1)


def pages_of(readings: Iterable[Reading]) -> str:
    pages = sorted({reading.value.evidence[0].page for reading in readings})[:PAGES_NAMED]
    return f"page{'s' * (len(pages) > 1)} {', '.join(map(str, pages))}"
