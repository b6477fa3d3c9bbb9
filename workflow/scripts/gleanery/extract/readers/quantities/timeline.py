"""The past is a fact wherever it is printed; the future holds only within a scenario."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from datetime import date
from decimal import Decimal
from itertools import pairwise

from msgspec.structs import replace

from gleanery.extract.proposal import Claim
from gleanery.extract.readers.quantities import grammar as patterns
from gleanery.extract.readers.quantities.context import Context
from gleanery.extract.readers.quantities.outline import Outline
from gleanery.extract.readers.quantities.phrases import YEAR
from gleanery.extract.readers.quantities.portrait import MAX_LAG, MIN_LAG
from gleanery.extract.readers.quantities.readings import Reading
from gleanery.extract.readers.quantities.variants import identify_variants
from gleanery.model.document import Block

# A year with a smaller part of the commonest year's values is no year of a balance.
STRAY = 0.2
# In years. Figures as old as this are only what a report compares with.
LONG_AGO = 15

# The year in "since 1990" is only compared with.
_NAMED = rf"<comparison>(?: \w+){{0,2}}? {patterns.YEAR}|\b({patterns.YEAR})\b"


def judge_in_time(readings: list[Reading], outline: Outline) -> None:
    identify_variants(readings, outline)
    timeline = _Timeline(readings, outline)
    for reading in readings:
        timeline.date(reading)
        if isinstance(year := reading.said(YEAR), int) and (doubt := timeline.file(reading, year)):
            reading.proposal.doubts.append(doubt)
    for start, end in pairwise(readings):
        is_one_change = start.context.is_start and start.context.home == end.context.home
        if is_one_change and start.said(YEAR) and start.said(YEAR) == end.said(YEAR):
            for reading in (start, end):
                reading.proposal.claims[YEAR].doubts.append("a change starts and ends in it")


def _borrows_its_year(context: Context) -> bool:
    place = next((phrase.place for phrase in context.phrases if phrase.of(YEAR)), "")
    return place == "introduction" and not any(phrase.of(YEAR) for phrase in context.own)


def _forks(readings: list[Reading], parts: Collection[str]) -> Iterator[int]:
    """The years in which a table's scenarios differ on a printed figure of one and the same part.

    They lay ahead, whatever the file's date.
    """
    amounts: dict[tuple[int, object], dict[object, set[Decimal]]] = defaultdict(dict)
    for reading in (r for r in readings if not (r.context.in_prose or r.is_measured)):
        if reading.projection and isinstance(year := reading.said(YEAR), int):
            fact = reading.context.home, reading.measures, *map(reading.said, parts)
            fact += (reading.known_subject,)
            amounts[year, fact].setdefault(reading.projection.value, set()).add(reading.amount)
    return (year for (year, _), found in amounts.items() if not set.intersection(*found.values()))


class _Timeline:
    def __init__(self, readings: list[Reading], outline: Outline) -> None:
        self._outline, self._name = outline, outline.scheme.timed
        self._present, self._written = outline.scheme.present, outline.portrait.year_written
        dated = [reading for reading in readings if self._tells_of_the_past(reading)]
        sure = [reading for reading in dated if reading.is_sure] or dated
        self._own_years = {r.said(YEAR) for r in dated if not _borrows_its_year(r.context)}
        sure = [reading for reading in sure if reading.said(YEAR) in self._own_years] or sure
        claims = {int(str(reading.said(YEAR))): reading.proposal.claims[YEAR] for reading in sure}
        self.years = Counter(int(str(reading.said(YEAR))) for reading in sure)
        """The past years for which it has figures."""
        least = STRAY * max(self.years.values(), default=0)
        self._base_year = max((y for y, count in self.years.items() if count >= least), default=0)
        self._base = claims.get(self._base_year)
        self._history = self._base_year
        named = outline.portrait.year_balanced
        if self._written and self._history < self._written - MAX_LAG:
            self._history = self._written - MIN_LAG
            # Its figures for today may all stand in pictures. An old year is no year for them.
            if self._base_year < self._written - LONG_AGO:
                self._base = None
            self._take(named or outline.portrait.year_in_title)
        elif named and named[1] in self.years and self._base_year - named[1] <= MIN_LAG:
            self._take(named)
        forks = _forks(readings, outline.scheme.totals)
        self._history = min([self._history, *(year - 1 for year in forks)])
        ahead = (r.projection for r in readings if r.projection and not r.projection.doubts)
        self._scenarios = {claim.value for claim in ahead}

    def _take(self, named: tuple[Block, int] | None) -> None:
        if not named:
            return
        phrase = self._outline.glossary.skim(self._outline.passage(named[0]), "definition")
        if year := next((m for m in phrase.of(YEAR) if m.id == str(named[1])), None):
            self._base, self._base_year = Claim(phrase.evidence(year.start, year.end)), named[1]
            self.years[self._base_year] += 1

    def _tells_of_the_past(self, reading: Reading) -> bool:
        """One stray "today" in a sentence must not move the base year into the future."""
        year, claim = reading.said(YEAR), reading.proposal.claims.get(self._name)
        if not isinstance(year, int) or reading.proposal.claims[YEAR].doubts:
            return False
        is_today = claim is not None and claim.value == self._present
        if self._written is None or year > self._written:
            is_labelled = claim is not None and claim.evidence[0].place.endswith("header")
            return is_today and (
                self._written is None or (is_labelled and year == self._written + 1)
            )
        return is_today or (reading.projection is None and not reading.context.is_hypothetical)

    def _is_ahead(self, year: int) -> bool:
        return 0 < max(self._written or 0, self._base_year) < year

    def date(self, reading: Reading) -> None:
        """What is said of today, or of a balance, without a year holds for the base year."""
        claims, context = reading.proposal.claims, reading.context
        year = claims.get(YEAR)
        if self._base is None or context.is_hypothetical:
            return
        if year and self._is_stray(year, context):
            del claims[YEAR]
            year = None
        said_here = any(self._present in phrase.ids(self._name) for phrase in context.own)
        is_today = said_here and reading.said(self._name) == self._present
        if year:
            is_borrowed = not any(phrase.of(YEAR) for phrase in context.own)
            if is_borrowed and year.value == self._base_year and not reading.projection:
                year.doubts = []
            elif is_borrowed and self._may_be_left_behind(year, context):
                # The document's figures may yet confirm it.
                claims[YEAR] = self._base_claim(["earlier sentences name several"])
            if not (is_today and is_borrowed and self._is_ahead(int(str(year.value)))):
                return
        elif not is_today:
            is_past = self._is_in_the_past_tense(context)
            if reading.projection and not is_past:
                return
            if not self._is_about_the_balance(context, is_past):
                return
        claims[YEAR] = self._base_claim([])

    def _base_claim(self, doubts: list[str]) -> Claim:
        named = self._base.evidence if self._base else []
        evidence = [replace(piece, place="definition") for piece in named]
        return Claim(evidence, value=self._base_year, flags=["base_year"], doubts=doubts)

    def _is_stray(self, year: Claim, context: Context) -> bool:
        """Whether it is that of a source or an event, in a sentence nearby."""
        if year.evidence[0].place == "definition":
            return False
        is_unused = year.value not in {*self._own_years, self._base_year}
        is_old = int(str(year.value)) < self._base_year - LONG_AGO
        is_loose = _borrows_its_year(context) and (context.in_prose or is_old or bool(year.doubts))
        return is_unused and is_loose and not self._is_ahead(int(str(year.value)))

    def _may_be_left_behind(self, year: Claim, context: Context) -> bool:
        """After a look back at an old year, the present tense returns to the base year."""
        if not context.in_prose or int(str(year.value)) >= self._base_year:
            return False
        is_past = self._is_in_the_past_tense(context)
        return str(self._base_year) in context.block.text and not is_past

    def _is_in_the_past_tense(self, context: Context) -> bool:
        return context.in_prose and bool(self._outline.grammar.find("<past>", context.own[0].text))

    def _is_about_the_balance(self, context: Context, is_past: bool) -> bool:
        """Whether the last year named before it is the base year, or its section names none."""
        for block in [context.block, *self._outline.before(context.block)]:
            is_own = block is context.block and context.in_prose
            text = context.measure.passage.text if is_own else block.text
            end = context.unit_phrase.end if is_own else len(text)
            # The rest of its paragraph may date it, but a look ahead there does not.
            found = self._outline.grammar.pattern(_NAMED).finditer(text)
            dated = [(int(match[1]), match.start() >= end) for match in found if match[1]]
            dated = [pair for pair in dated if not pair[1]] or dated
            named = {
                y for y, is_later in dated if not ((is_past or is_later) and self._is_ahead(y))
            }
            if block is not context.block and not block.text.endswith((".", ":")):
                # A caption dates its own table or figure, and no more.
                named = set(filter(self._is_ahead, named))
            if years := [year for year in named if year in self.years or self._is_ahead(year)]:
                return self._base_year in years and not self._is_ahead(max(years))
        return context.in_prose or not any(heading.outs() for heading in context.headings)

    def _is_only_headed(self, reading: Reading) -> bool:
        """Under "Goals", a report looks back too."""
        projection = reading.projection
        return bool(
            projection and projection.evidence and projection.evidence[0].place == "heading"
        )

    def _hinted(self, context: Context) -> Claim | None:
        """For a year ahead, "projected" is enough where nothing names a scenario."""
        hints = self._outline.scheme.coordinates[self._name].headers if self._name else None
        if any(phrase.strangers for phrase in context.own):
            return None
        for phrase in context.own + context.captions:
            found = [m for m in hints.find(phrase.text) if not m.tail_only] if hints else []
            if len({mention.id for mention in found}) == 1:
                span = phrase.start + found[0].start, phrase.start + found[0].end
                return Claim(phrase.evidence(*span), value=found[0].id)
        return None

    def _is_in_the_only_scenario(self, reading: Reading) -> bool:
        context = reading.context
        is_level = any(map(self._outline.names_a_quantity, context.own + context.near))
        is_headed = not context.in_prose and any(phrase.of(YEAR) for phrase in context.own)
        has_others = any(label.ids(self._name) - {self._present} for label in context.labels)
        return len(self._scenarios) == 1 and is_level and is_headed and not has_others

    def file(self, reading: Reading, year: int) -> str:
        """Give it its scenario, and say what speaks against it."""
        claims, name = reading.proposal.claims, self._name
        has_passed = reading.context.is_start and year < (self._written or 0)
        has_passed |= year < (self._written or 0) and self._is_only_headed(reading)
        if reading.projection and year > self._history and not has_passed:
            claims[name] = reading.projection
            return ""
        if self._is_ahead(year) and (hinted := self._hinted(reading.context)):
            claims[name] = hinted
            return ""
        if self._is_ahead(year) and self._is_in_the_only_scenario(reading):
            claims[name] = Claim(value=next(iter(self._scenarios)), state="derived")
            return ""
        if name and self._is_ahead(year):
            claims.pop(name, None)
            return f"'{year}' lies ahead, but no {name} is named for it"
        # A document without any date was written by now.
        if name and not (self._written or self._base_year) and year >= date.today().year:
            return f"'{year}' has not ended, but no {name} is named for it"
        if name:
            said = claims.get(name)
            is_read = said is not None and said.value == self._present and not said.doubts
            claims[name] = said if said and is_read else Claim(value=self._present, state="derived")
        is_open = reading.context.is_hypothetical and not reading.context.is_level
        return "the sentence says what could be, not what is" if is_open else ""
