"""Make one fact of the values that state the same, and choose between those that differ."""

from __future__ import annotations

import re
from bisect import bisect, insort
from collections import defaultdict
from collections.abc import Hashable, Iterable
from decimal import Decimal
from operator import attrgetter

from gleanery.extract.evidence import printed
from gleanery.extract.proposal import Claim
from gleanery.extract.readers.quantities.phrases import (
    BASIS,
    PARAMETER,
    QUANTITY,
    SUBJECT,
    WHOLE,
    YEAR,
    Phrase,
    name_in,
)
from gleanery.extract.readers.quantities.readings import ROUNDING, Reading
from gleanery.extract.readers.quantities.scheme import Scheme
from gleanery.extract.values.vocabulary import fold
from gleanery.model.record import Witness

# A number with so many digits does not equal another of its document by chance.
TELLING_DIGITS = 3
PAGES_NAMED = 5
PART = Decimal("1.3")
# Figures this close are one balance, rounded or added up in another way.
ESTIMATES = Decimal("0.02")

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
        alike = [fact for fact in repeated if _key(fact, scheme) == _key(reading, scheme)]
        if repeated := alike[:1] or (repeated if len(repeated) == 1 else []):
            _make_a_witness(reading, repeated[0])
            continue
        facts.append(reading)
        if reading.is_sure and reading.said(YEAR):
            insort(known, reading, key=_amount)
    return facts


def _make_a_witness(reading: Reading, fact: Reading) -> None:
    evidence = tuple(piece for piece in reading.value.evidence if piece.role == "value")
    fact.value.witnesses.append(Witness("repeat", "it is printed again", evidence))
    reading.proposal.refusal = f"it repeats a value on {_pages([fact])}, and is its witness"
    reading.value.flags.append("repeat")


def _standing(reading: Reading) -> tuple[bool, bool, bool, Decimal]:
    is_sure = reading.is_sure and reading.said(YEAR)
    return not is_sure, reading.context.in_prose, not reading.adds_up, reading.step


def _names(scheme: Scheme) -> list[str]:
    return [YEAR, SUBJECT, BASIS, *scheme.coordinates, f"{scheme.placed}_raw"]


def _key(reading: Reading, scheme: Scheme) -> Hashable:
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


def settle_rivals(readings: list[Reading], scheme: Scheme) -> None:
    """Of different values for one fact, the best witnessed stands. If none is, none stands."""
    groups = defaultdict(list)
    for reading in (reading for reading in readings if reading.is_sure):
        said = reading.said(QUANTITY), reading.said(WHOLE)
        groups[_key(reading, scheme), said].append(reading)
    for rivals in groups.values():
        _settle(rivals, scheme)


def _settle(rivals: list[Reading], scheme: Scheme) -> None:
    plain = [rival for rival in rivals if not _names_a_topic(rival, scheme)] or rivals
    best = max(
        plain,
        key=lambda reading: (
            _weight(reading, scheme),
            not reading.context.in_prose,
            reading.amount,
        ),
    )
    others = [rival for rival in rivals if not rival.agrees_with(best.amount, best.step)]
    others = [other for other in others if not _is_told_apart(other, best, scheme)]
    is_tied = any(_weight(other, scheme) == _weight(best, scheme) for other in others)
    # A sum far below another that is vouched for is that of a part.
    is_a_part = any(other.adds_up and other.amount > PART * best.amount for other in others)
    alike = [rival for rival in rivals if rival.agrees_with(best.amount, best.step)]
    for loser in others + (alike if is_tied or is_a_part else []):
        loser.value.doubts[:] = [f"the same fact has different values on {_pages(others + alike)}"]
        loser.value.flags.append("conflict")


def _is_told_apart(other: Reading, best: Reading, scheme: Scheme) -> bool:
    """Make it another fact, if its wording, its labels or its table show it to be one."""
    claims = other.proposal.claims
    is_today = other.said(scheme.timed) == scheme.present
    if _names_a_topic(other, scheme) and _is_named(best, scheme):
        _add_to(other, BASIS, Claim(claims[QUANTITY].evidence, _wording(other)))
    elif is_today and (label := _own_label(other, best)):
        span = name_in(label)
        _add_to(other, SUBJECT, Claim(label.evidence(*span), label.passage.text[slice(*span)]))
    elif is_today and _is_another_estimate(other, best):
        if other.context.in_prose:
            _make_a_witness(other, best)
        else:
            # The other rows of its table add up to this figure, so it is kept.
            _add_to(other, BASIS, Claim(value=f"as on {_pages([other])}"))
    else:
        return False
    return True


def _own_label(other: Reading, best: Reading) -> Phrase | None:
    """Two rows of one table are two things, though one class holds both. Digits may be a year."""
    if other.context.in_prose or other.context.home != best.context.home:
        return None
    theirs = {phrase.text for phrase in best.context.own}
    labels = [p for p in other.context.own if p.place.endswith("header") and p.text not in theirs]
    is_worded = len(labels) == 1 and not re.search(r"\b\d\d", labels[0].text)
    is_a_part = is_worded and labels[0].mentions.keys() != {QUANTITY} and other.amount < best.amount
    return labels[0] if is_a_part else None


def _is_another_estimate(other: Reading, best: Reading) -> bool:
    """Reports work one balance out in several ways, and print each."""
    years = [reading.proposal.claims.get(YEAR) for reading in (other, best)]
    is_dated = all(year and "base_year" not in year.flags for year in years)
    is_near = abs(other.amount - best.amount) <= ESTIMATES * abs(best.amount)
    return is_dated and is_near and other.context.home != best.context.home


def _add_to(reading: Reading, name: str, claim: Claim) -> None:
    read = reading.proposal.claims.get(name) or Claim()
    said = ", ".join(str(one.value) for one in (read, claim) if one.value)
    evidence = [*read.evidence, *claim.evidence]
    reading.proposal.claims[name] = Claim(evidence, said, state="read" if evidence else "derived")


def _is_named(reading: Reading, scheme: Scheme) -> bool:
    """Whether it is worded as its class is first spelt."""
    spellings = scheme.vocabularies[QUANTITY].root.get(str(reading.said(QUANTITY))) or [""]
    return fold(_wording(reading)).startswith(fold(spellings[0].strip("*")))


def _names_a_topic(reading: Reading, scheme: Scheme) -> bool:
    """Heat plans state "heat demand" beside "final energy", and mean what the boilers deliver."""
    has_topic = scheme.vocabularies[SUBJECT].find(_wording(reading))
    return bool(has_topic) and not _is_named(reading, scheme)


def _wording(reading: Reading) -> str:
    return printed(reading.proposal.claims[QUANTITY].evidence).replace("- ", "")


def _weight(reading: Reading, scheme: Scheme) -> tuple[bool, int, bool]:
    repeats = sum(witness.kind == "repeat" for witness in reading.value.witnesses)
    return reading.adds_up, repeats, _is_named(reading, scheme)


def _pages(readings: Iterable[Reading]) -> str:
    pages = sorted({reading.value.evidence[0].page for reading in readings})[:PAGES_NAMED]
    return f"page{'s' * (len(pages) > 1)} {', '.join(map(str, pages))}"
