"""Choose between the values that differ for one fact, or tell them apart."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal

from gleanery.extract.evidence import printed
from gleanery.extract.proposal import Claim
from gleanery.extract.readers.quantities.facts import key_of, make_a_witness, pages_of
from gleanery.extract.readers.quantities.phrases import (
    BASIS,
    QUANTITY,
    SUBJECT,
    WHOLE,
    YEAR,
    Phrase,
    name_in,
)
from gleanery.extract.readers.quantities.readings import Reading
from gleanery.extract.readers.quantities.scheme import Scheme
from gleanery.extract.values.vocabulary import fold

PART = Decimal("1.3")
# Figures this close are one balance, rounded or added up in another way.
ESTIMATES = Decimal("0.02")


def settle_rivals(readings: list[Reading], scheme: Scheme) -> None:
    """Of different values for one fact, the best witnessed stands. If none is, none stands."""
    groups = defaultdict(list)
    for reading in (reading for reading in readings if reading.is_sure):
        said = reading.said(QUANTITY), reading.said(WHOLE)
        groups[key_of(reading, scheme), said].append(reading)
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
        loser.value.doubts[:] = [
            f"the same fact has different values on {pages_of(others + alike)}"
        ]
        loser.value.flags.append("conflict")


def _is_told_apart(other: Reading, best: Reading, scheme: Scheme) -> bool:
    """Make it another fact, if its wording, its labels or its table show it to be one."""
    claims = other.proposal.claims
    is_today = other.said(scheme.timed) == scheme.present
    if _names_a_topic(other, scheme) and _is_named(best, scheme):
        _add_to(other, BASIS, Claim(claims[QUANTITY].evidence, _wording(other)))
    elif _is_another_variant(other, best, scheme):
        _add_to(other, SUBJECT, _as_printed(next(_scenario_phrases(other, scheme)), scheme))
    elif is_today and (label := _own_label(other, best)):
        _add_to(other, SUBJECT, _as_printed(label, scheme))
    elif is_today and _is_another_estimate(other, best):
        if other.context.in_prose:
            make_a_witness(other, best)
        else:
            # The other rows of its table add up to this figure, so it is kept.
            _add_to(other, BASIS, Claim(value=f"as on {pages_of([other])}"))
    else:
        return False
    return True


def _scenario_phrases(reading: Reading, scheme: Scheme) -> Iterator[Phrase]:
    return (phrase for phrase in reading.context.phrases if phrase.of(scheme.timed))


def _is_another_variant(other: Reading, best: Reading, scheme: Scheme) -> bool:
    if other.said(scheme.timed) != scheme.variant:
        return False
    names = (next(_scenario_phrases(reading, scheme), None) for reading in (other, best))
    return len({phrase.text for phrase in names if phrase and phrase.place != "sentence"}) == 2


def _as_printed(phrase: Phrase, scheme: Scheme) -> Claim:
    """A label, or the name of the scenario in a longer text."""
    named = [] if phrase.place.endswith("header") else phrase.of(scheme.timed)
    span = (named[0].start, named[0].end) if named else name_in(phrase)
    return Claim(phrase.evidence(*span), phrase.passage.text[slice(*span)])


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
    is_dated &= any(p.of(YEAR) for p in other.context.own) or not other.context.in_prose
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
