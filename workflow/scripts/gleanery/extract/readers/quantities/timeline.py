"""The past is a fact wherever it is printed; the future holds only within a scenario."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from gleanery.extract.proposal import Claim
from gleanery.extract.readers.quantities.outline import Outline
from gleanery.extract.readers.quantities.phrases import YEAR
from gleanery.extract.readers.quantities.proposals import Reading

# No scenario reaches back this many years before its report is written.
SCENARIO_LEAD = 3


@dataclass(frozen=True)
class _Timeline:
    field: str
    """The coordinate that has a `present` class, if there is one."""
    present: str
    base_year: int | None
    written: int | None

    def is_past(self, year: int) -> bool:
        return any(last and year <= last for last in (self.base_year, self.written))

    def is_ahead(self, year: int) -> bool:
        return bool(self.base_year or self.written) and not self.is_past(year)


def judge_in_time(readings: list[Reading], outline: Outline) -> None:
    coordinates = outline.scheme.coordinates
    name = next((name for name, options in coordinates.items() if options.present), "")
    present = coordinates[name].present if name else ""
    dated = [(r, year) for r in readings if isinstance(year := _value(r, YEAR), int)]
    written = outline.year_written
    # One stray "today" in a sentence must not move the base year into the future.
    today = Counter(
        year
        for reading, year in dated
        if _value(reading, name) == present
        and (year <= (written or year) or "sentence" not in _places(reading, name))
    )
    base_year = min(today, key=lambda year: (-today[year], year), default=None)
    timeline = _Timeline(name, present, base_year, written)
    for reading, year in dated:
        _start_from_the_base_year(reading, year, timeline)
        if doubt := _doubt(reading, year, timeline):
            reading.proposal.doubts.append(doubt)


def _start_from_the_base_year(reading: Reading, year: int, timeline: _Timeline) -> None:
    """A scenario's table or sentence often starts with the base year, which is no projection."""
    is_history = timeline.base_year and year <= timeline.base_year
    is_labelled = _is_labelled(reading, timeline.field)
    if is_history and not is_labelled and _value(reading, timeline.field) != timeline.present:
        reading.proposal.claims[timeline.field] = Claim(value=timeline.present, state="derived")


def _doubt(reading: Reading, year: int, timeline: _Timeline) -> str:
    name = timeline.field
    is_projected = _value(reading, name) not in (timeline.present, None)
    is_own = is_projected and "heading" not in _places(reading, name)
    if reading.heading_against and not is_own and not timeline.is_past(year):
        return f"it stands under the heading '{reading.heading_against}'"
    if is_projected:
        is_long_ago = timeline.written and year <= timeline.written - SCENARIO_LEAD
        is_doubtful = is_long_ago and not timeline.base_year and not _is_labelled(reading, name)
        return f"{year} is past, so it may not belong to the {name}" if is_doubtful else ""
    if name and timeline.is_ahead(year):
        return f"{year} lies ahead, but no {name} is named for it"
    return "the sentence says what could be, not what is" if reading.is_hypothetical else ""


def _is_labelled(reading: Reading, name: str) -> bool:
    """Whether the year's own header names it. A row's label also runs over the years before it."""
    shared = _places(reading, name) & _places(reading, YEAR)
    return any(place.endswith("header") for place in shared)


def _value(reading: Reading, name: str) -> object:
    claim = reading.proposal.claims.get(name)
    return claim.value if claim else None


def _places(reading: Reading, name: str) -> set[str]:
    claim = reading.proposal.claims.get(name)
    return {piece.place for piece in claim.evidence} if claim else set()
