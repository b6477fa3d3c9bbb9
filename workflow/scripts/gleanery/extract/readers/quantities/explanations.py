"""Clear the unknown words that, by the document's other figures, can narrow nothing."""

from __future__ import annotations

from collections import defaultdict
from decimal import Decimal

from gleanery.extract.proposal import Claim
from gleanery.extract.readers.quantities.cross_checks import (
    SMALLEST_BORROWED,
    USUAL,
    Index,
    size_of_place,
)
from gleanery.extract.readers.quantities.facts import TELLING_DIGITS
from gleanery.extract.readers.quantities.outline import Outline
from gleanery.extract.readers.quantities.phrases import (
    HEADED,
    QUANTITY,
    SUBJECT,
    UNKNOWN,
    WHOLE,
    YEAR,
    name_in,
)
from gleanery.extract.readers.quantities.readings import Reading

# How far one quantity moves between the years of a report.
DRIFT = Decimal("1.35")
# A single plant or building is seldom so large a part of its town.
LARGE_PART = Decimal("0.15")


def explain_unknown_words(readings: list[Reading], outline: Outline) -> None:
    """A word that narrows a value makes it smaller. One over a value of full size does not."""
    amounts = [r for r in readings if not r.said(WHOLE) and r.amount > 0]
    index = Index([r for r in amounts if r.is_sure and r.said(YEAR)], outline.scheme)
    homes: dict[str, list[Reading]] = defaultdict(list)
    for reading in readings:
        homes[reading.context.home].append(reading)
    for home in homes.values():
        idle: set[str] = set()
        doubted = [r for r in home if r.unknown_words and not r.said(WHOLE) and r.amount > 0]
        for reading in (r for r in doubted if not r.context.in_prose and _is_known(r, index)):
            idle.update(reading.unknown_words)
        largest = max(doubted, key=lambda reading: reading.amount, default=None)
        if largest and _is_of_full_size(largest, index, outline):
            words = set(largest.unknown_words)
            if not largest.context.in_prose:
                words.intersection_update(*(reading.unknown_words for reading in doubted))
            idle |= {word for word in words if not _may_mean_another(word, outline)}
        for reading in (r for r in home if idle.intersection(r.unknown_words)):
            _clear(reading, idle)
    for reading in amounts:
        doubts = reading.proposal.claims[QUANTITY].doubts
        if HEADED in doubts and _is_a_large_part(reading, index):
            doubts.remove(HEADED)
    for reading in (r for r in readings if r.unknown_words and not r.context.in_prose):
        _keep_as_subject(reading, outline)


def _is_a_large_part(reading: Reading, index: Index) -> bool:
    """Under "Emissions", a sector's or carrier's tonnes are emissions, if their size is right."""
    whole, scheme = index.size_of(reading.measures), index.scheme
    has_part = any(phrase.parts(scheme.totals) for phrase in reading.context.own)
    return bool(whole and has_part and SMALLEST_BORROWED < reading.amount / whole < 1)


def _keep_as_subject(reading: Reading, outline: Outline) -> None:
    """Where a table says what it measures and of what, its other words only say which part."""
    context, scheme = reading.context, outline.scheme
    phrases, words = context.own + context.near, reading.unknown_words
    if not (context.unit.substance or any(map(outline.names_a_quantity, phrases))):
        return
    if any(_may_mean_another(w, outline) and not _is_a_region(w, outline) for w in words):
        return
    has_sector = reading.said(scheme.broad) not in (None, scheme.totals.get(scheme.broad))
    names = []
    for phrase in phrases:
        spans = [span for span in phrase.strangers if phrase.passage.text[slice(*span)] in words]
        if not spans:
            continue
        is_classed = phrase.measured or any(map(phrase.of, scheme.totals)) or phrase.of(SUBJECT)
        if phrase.place == "row_header":
            is_told = is_classed or has_sector or _is_a_region(phrase.text, outline)
        elif phrase.place == "column_header":
            is_told = is_classed and not phrase.of(YEAR)
        else:
            # A company's table is about what its caption says. A town's may be about one building.
            is_told = has_sector or not outline.portrait.is_of_one_place
        if not is_told:
            return
        span = name_in(phrase) if phrase.place.endswith("header") else (spans[0][0], spans[-1][1])
        names.append(phrase.passage.text[slice(*span)])
    claim = reading.proposal.claims[SUBJECT]
    claim.value = ", ".join(dict.fromkeys(filter(None, [reading.known_subject, *names])))
    claim.doubts = [doubt for doubt in claim.doubts if not doubt.startswith(UNKNOWN)]


def _is_a_region(name: str, outline: Outline) -> bool:
    """A country is a part of a company, but not of a town or of another country."""
    portrait = outline.portrait
    is_a_state = any(map(portrait.is_a_territory, portrait.title.split()))
    return portrait.is_a_territory(name) and not (portrait.is_of_one_place or is_a_state)


def _is_known(reading: Reading, index: Index) -> bool:
    """Whether the same figure is sure elsewhere."""
    facts = index.at(reading, index.place_of(reading), reading.said(YEAR))
    return reading.digits > TELLING_DIGITS and any(
        reading.agrees_with(fact.amount, fact.step) for fact in facts
    )


def _is_of_full_size(reading: Reading, index: Index, outline: Outline) -> bool:
    if series := index.series_of(reading):
        return any(1 / DRIFT < reading.amount / fact.amount < DRIFT for fact in series)
    whole = index.size_of(reading.measures) or size_of_place(reading.measures, outline)
    if not whole:
        return False
    if index.place_of(reading) == index.top:
        return whole / USUAL < reading.amount < whole * USUAL
    broad = outline.scheme.broad
    is_a_sector = reading.said(broad) not in (None, outline.scheme.totals.get(broad))
    return (is_a_sector or not reading.context.in_prose) and LARGE_PART < reading.amount / whole < 1


def _may_mean_another(word: str, outline: Outline) -> bool:
    """Another town, or another year, may well be of the same size."""
    is_a_time = word.isdigit() or outline.grammar.fills("<other_time>", word)
    return is_a_time or outline.portrait.is_a_proper_name(word)


def _clear(reading: Reading, idle: set[str]) -> None:
    claim = reading.proposal.claims[SUBJECT]
    words = [word for word in str(claim.value).split(", ") if word not in idle]
    doubts = [doubt for doubt in claim.doubts if doubt.removeprefix(UNKNOWN) not in idle]
    evidence = [piece for piece in claim.evidence if piece.text not in idle] or claim.evidence
    cleared = Claim(evidence, ", ".join(words), doubts=doubts) if words else Claim()
    reading.proposal.claims[SUBJECT] = cleared
