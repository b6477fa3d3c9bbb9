"""The past is a fact wherever it is printed; the future holds only within a scenario."""

from __future__ import annotations

import re
from collections import Counter

from msgspec.structs import replace

from gleanery.extract.proposal import Claim
from gleanery.extract.readers.quantities import grammar as patterns
from gleanery.extract.readers.quantities.outline import Outline
from gleanery.extract.readers.quantities.phrases import QUANTITY, YEAR
from gleanery.extract.readers.quantities.readings import Reading

# A report's figures end so many years before it is written, at the least and at the most.
MIN_LAG, MAX_LAG = 2, 6
# A year with a smaller part of the commonest year's values is no year of a balance.
STRAY = 0.2


def judge_in_time(readings: list[Reading], outline: Outline) -> None:
    timeline = _Timeline(readings, outline)
    for reading in readings:
        timeline.date(reading)
        if isinstance(year := reading.said(YEAR), int) and (doubt := timeline.file(reading, year)):
            reading.proposal.doubts.append(doubt)


class _Timeline:
    def __init__(self, readings: list[Reading], outline: Outline) -> None:
        self._outline, self._name = outline, outline.scheme.timed
        self._present, self._written = outline.scheme.present, outline.portrait.year_written
        dated = [r for r in readings if self._tells_the_base_year(r)]
        counts = Counter(int(str(reading.said(YEAR))) for reading in dated)
        years = [year for year, count in counts.items() if count >= STRAY * max(counts.values())]
        self._base_year = max(years, default=None)
        self._base = next(
            (r.proposal.claims[YEAR] for r in dated if r.said(YEAR) == max(years)), None
        )
        self._history = self._base_year or 0
        if self._written and self._history < self._written - MAX_LAG:
            self._history = self._written - MIN_LAG

    def _tells_the_base_year(self, reading: Reading) -> bool:
        """One stray "today" in a sentence must not move the base year into the future."""
        year, claim = reading.said(YEAR), reading.proposal.claims.get(self._name)
        if not isinstance(year, int) or not reading.is_sure:
            return False
        places = {piece.place for piece in claim.evidence} if claim else set()
        is_today = claim is not None and claim.value == self._present
        if self._written is None:
            return is_today
        if year > self._written:
            return is_today and "column_header" in places and not self._is_far_ahead(year)
        return is_today or (reading.projection is None and not reading.context.is_hypothetical)

    def _is_far_ahead(self, year: int) -> bool:
        return self._written is not None and year > self._written + 1

    def date(self, reading: Reading) -> None:
        """What is said of today, or of a balance, without a year holds for the base year."""
        claims, context = reading.proposal.claims, reading.context
        year, scenario = claims.get(YEAR), claims.get(self._name)
        if self._base is None or context.is_hypothetical:
            return
        said_here = any(self._present in phrase.ids(self._name) for phrase in context.own)
        is_today = said_here and scenario is not None and scenario.value == self._present
        if year:
            is_borrowed = not any(phrase.of(YEAR) for phrase in context.own)
            if not (is_today and is_borrowed and self._is_far_ahead(int(str(year.value)))):
                return
        elif not is_today and (reading.projection or not self._is_about_the_balance(reading)):
            return
        evidence = [replace(piece, place="definition") for piece in self._base.evidence]
        claims[YEAR] = Claim(evidence, value=self._base_year, flags=["base_year"])

    def _is_about_the_balance(self, reading: Reading) -> bool:
        """Whether the last year named before it is the base year, or its section names none."""
        context = reading.context
        for block in [context.block, *self._outline.before(context.block)]:
            years = {int(year) for year in re.findall(rf"\b{patterns.YEAR}\b", block.text)}
            if years and self._outline.scheme.vocabularies[QUANTITY].find(block.text):
                return max(years) == self._base_year
        return any(
            self._present in heading.ids(self._name)
            or (heading.of(QUANTITY) and not heading.outs())
            for heading in context.headings
        ) and not any(heading.outs() for heading in context.headings)

    def file(self, reading: Reading, year: int) -> str:
        """Give it its scenario, and say what speaks against it."""
        claims, name = reading.proposal.claims, self._name
        is_known = self._written or self._base_year
        is_ahead = is_known and year > max(self._written or 0, self._base_year or 0)
        if reading.projection and year > self._history:
            claims[name] = reading.projection
            return ""
        if is_ahead and name:
            claims.pop(name, None)
            return f"{year} lies ahead, but no {name} is named for it"
        if name and is_known:
            said = claims.get(name)
            is_read = said is not None and said.value == self._present and not said.doubts
            claims[name] = said if said and is_read else Claim(value=self._present, state="derived")
        is_open = reading.context.is_hypothetical and not reading.context.is_level
        return "the sentence says what could be, not what is" if is_open else ""
