"""Hold the facts of a document against each other. A misprinted unit shows only here."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from decimal import Decimal
from itertools import product
from statistics import median_low

from gleanery.extract.readers.quantities.outline import Outline
from gleanery.extract.readers.quantities.phrases import PARAMETER, WHOLE, YEAR
from gleanery.extract.readers.quantities.readings import Reading
from gleanery.extract.readers.quantities.scheme import Scheme
from gleanery.model.record import Witness

# How many times its whole a part may be: in one year, where two methods differ, and in any year.
SAME_YEAR, ANY_YEAR = Decimal("1.3"), Decimal(5)
# A sentence whose value is this many times smaller than in another year is about something else.
SERIES = 10
# In years. Nothing shrinks or grows that much so soon.
SOON = 5
# Beyond this factor it is the unit that is wrong.
MISPRINT = 100
# A town uses less than so many times what its own buildings do.
NO_PART = 250
# Fewer than one in so many values of a table are exceptions.
FEW = 4
# In percentage points: a sentence's share that is further from what the tables give is doubted.
SHARE_MISS = 3
# Of the whole: the least that a sector can be, and that one can be which only a heading names.
SMALLEST_SECTOR, SMALLEST_BORROWED = Decimal("0.0005"), Decimal("0.02")
SMALLEST_TOTAL = Decimal("0.1")
# No town is this many times above or below what is usual per head, though it has a steelworks.
PER_HEAD = 20
# Most are within this factor of it.
USUAL = 3

Home = tuple[str, str]


def size_of_place(measures: str, outline: Outline) -> Decimal | None:
    """What is usual for a place with the population that the document states."""
    usual, people = (
        outline.scheme.options.parameters[measures].per_head,
        outline.portrait.population,
    )
    return Decimal(str(usual)) * people if usual and people else None


def check_population(readings: list[Reading], outline: Outline) -> None:
    """A value far too large has a wrong unit, as has its table. A total far too small is none."""
    index, people = Index([], outline.scheme), outline.portrait.population
    amounts = [reading for reading in readings if not reading.said(WHOLE)]
    large, small, is_borne_out = set(), set(), False
    for reading in amounts:
        if usual := size_of_place(reading.measures, outline):
            is_all = index.place_of(reading) == index.top and index.is_today(reading)
            if reading.amount > usual * PER_HEAD:
                large.add(_home(reading))
            elif is_all and reading.is_sure and 0 < reading.amount < usual / PER_HEAD:
                small.add(_home(reading))
            elif is_all and reading.is_sure:
                is_borne_out |= usual / USUAL < reading.amount < usual * USUAL
    # Where much speaks against it and nothing for it, the figure counts some other people.
    blamed = small | large if is_borne_out or len(large) < 2 else set()
    for reading in (reading for reading in amounts if _home(reading) in blamed):
        reading.proposal.doubts.append(f"it does not fit a population of {people}")


def _sure_amounts(readings: list[Reading]) -> list[Reading]:
    return [
        r for r in readings if r.is_sure and r.said(YEAR) and not r.said(WHOLE) and r.amount > 0
    ]


def check_sizes(readings: list[Reading], outline: Outline) -> None:
    """A table whose total is too small is about something narrower, in all that it measures."""
    facts = _sure_amounts(readings)
    # A company has totals of very different reach, such as with and without its suppliers.
    least = SMALLEST_TOTAL if outline.portrait.is_of_one_place else SMALLEST_SECTOR
    index = Index(facts, outline.scheme)
    small = {fact for fact in facts if index.is_too_small(fact, least)}
    narrow = {reading.context.home for reading in small if not reading.context.in_prose}
    for reading in (r for r in readings if r in small or r.context.home in narrow):
        reading.proposal.doubts.append("it is too small for what it is said to be")


def check_magnitudes(readings: list[Reading], scheme: Scheme) -> None:
    """Of two tables or sentences that cannot both be right, blame the one at odds with more."""
    facts = _sure_amounts(readings)
    index = Index(facts, scheme)
    pairs: dict[tuple[Home, Home], list[tuple[Reading, Reading, str]]] = defaultdict(list)
    for clash in index.clashes():
        pairs[_home(clash[0]), _home(clash[1])].append(clash)
    sizes = Counter(map(_home, facts))
    opponents = Counter(home for pair in pairs for home in pair)
    blamed: dict[Home | Reading, str] = {}
    for (higher, lower), clashes in pairs.items():
        is_misprint = any(
            a.measures != b.measures or a.amount > MISPRINT * b.amount for a, b, _ in clashes
        )
        if higher[0] == lower[0] and FEW * len(clashes) < sizes[higher]:
            # The other rows of that table fit, so its units are right.
            is_misprint = False
        # Only a table, or a sentence on the whole place, can show that a unit is wrong.
        has_parts = any(
            index.place_of(a) != index.place_of(b) == index.top or not b.context.in_prose
            for a, b, _ in clashes
        )
        for high, low, why in clashes:
            first = is_misprint and has_parts
            is_high = (opponents[higher], first or not high.adds_up) > (
                opponents[lower],
                not (first or low.adds_up),
            )
            # A total below a sum that is vouched for is that of something narrower.
            is_high = is_high and (is_misprint or not high.adds_up)
            culprit, other = (high, low) if is_high else (low, high)
            # A wrong unit holds for all of its table.
            reason = f"{why} on page {other.value.evidence[0].page}"
            blamed.setdefault(_home(culprit) if is_misprint else culprit, reason)
    for reading in (reading for reading in readings if not reading.said(WHOLE)):
        reading.proposal.doubts += filter(None, [blamed.get(_home(reading)) or blamed.get(reading)])


def check_shares(readings: list[Reading], scheme: Scheme) -> None:
    """A share is its value over a total. Where the document has both, they vouch for a sentence."""
    index = Index([r for r in readings if r.is_sure and not r.said(WHOLE) and r.amount > 0], scheme)
    for share in (r for r in readings if r.said(WHOLE) and r.context.in_prose):
        parts = index.at(share, index.place_of(share), share.said(YEAR))
        # A table's total may have lent its parts a subject, which a sentence leaves out.
        is_exact = bool(parts)
        parts = parts or index.of_any_subject(share)
        wholes = list(index.wholes_of(share, share.said(YEAR)))
        fractions = [
            (100 * part.amount / whole.amount, part) for part, whole in product(parts, wholes)
        ]
        agreeing = [part for fraction, part in fractions if share.agrees_with(fraction)]
        if agreeing and (share.digits > 1 or share.is_sure or share.unknown_words):
            evidence = tuple(agreeing[0].value.evidence[:1])
            share.value.witnesses.append(Witness("product", "it is this value's share", evidence))
            share.proposal.doubts.clear()
            for claim in share.proposal.claims.values():
                claim.doubts = claim.doubts if claim is share.value else []
        elif (
            is_exact
            and fractions
            and all(abs(fraction - share.amount) > SHARE_MISS for fraction, _ in fractions)
        ):
            share.proposal.doubts.append(f"the document's values make it {fractions[0][0]:.0f} %")


def _home(reading: Reading) -> Home:
    return reading.context.home, reading.measures


class Index:
    """Facts by where they lie along the coordinates that break a value down."""

    def __init__(self, facts: list[Reading], scheme: Scheme) -> None:
        self._facts, self.scheme = facts, scheme
        self.top = (*scheme.totals.values(), None)
        self._by_key: dict[Hashable, list[Reading]] = defaultdict(list)
        for fact in facts:
            self._by_key[self._key(fact, self.place_of(fact), fact.said(YEAR))].append(fact)
        self._subjects = list(dict.fromkeys(f.known_subject for f in facts if f.adds_up))
        self._series: dict[Hashable, list[Reading]] = defaultdict(list)
        for fact in filter(self.is_today, facts):
            self._series[fact.measures, self.place_of(fact)].append(fact)
        self._largest = {f.measures: f.amount for f in sorted(facts, key=lambda f: f.amount)}
        tops = (f for f in facts if self.place_of(f) == self.top and self.is_today(f))
        # One total of each table is enough to tell a size.
        self._totals = list({_home(fact): fact for fact in tops}.values())

    def place_of(self, reading: Reading) -> tuple[object, ...]:
        totals = self.scheme.totals
        return *(reading.said(name) or totals[name] for name in totals), reading.known_subject

    def is_too_small(self, fact: Reading, least_total: Decimal) -> bool:
        """Under the heading "Transport", a sentence may be about the ferry."""
        broad = self.scheme.broad
        whole = self.size_of(fact.measures) or self._largest[fact.measures] / USUAL
        parts = [one for one, top in zip(self.place_of(fact), self.top, strict=True) if one != top]
        if not whole or not self.is_today(fact) or parts not in ([], [fact.said(broad)]):
            return False
        is_borrowed = fact.context.in_prose and not any(p.of(broad) for p in fact.context.own)
        least = SMALLEST_BORROWED if is_borrowed else SMALLEST_SECTOR if parts else least_total
        return fact.amount < least * whole and (fact.context.in_prose or not parts)

    def series_of(self, reading: Reading) -> list[Reading]:
        """The same quantity in any year up to today."""
        return self._series.get((reading.measures, self.place_of(reading)), [])

    def size_of(self, measures: str) -> Decimal | None:
        sizes = [total.amount for total in self._totals if total.measures == measures]
        # A smaller total is that of some part; one very much larger has a wrong unit.
        return max((s for s in sizes if s < NO_PART * median_low(sizes)), default=None)

    def _key(self, like: Reading, place: Hashable, year: object, measures: str = "") -> Hashable:
        area = like.said(f"{self.scheme.placed}_raw")
        return measures or like.measures, place, year, like.said(self.scheme.timed), area

    def is_today(self, fact: Reading) -> bool:
        is_whole_place = not fact.said(f"{self.scheme.placed}_raw")
        return is_whole_place and fact.said(self.scheme.timed) in (self.scheme.present, None)

    def at(self, like: Reading, place: Hashable, year: object, measures: str = "") -> list[Reading]:
        return self._by_key.get(self._key(like, place, year, measures), [])

    def of_any_subject(self, like: Reading) -> list[Reading]:
        *classes, subject = self.place_of(like)
        subjects = [] if subject or (*classes, None) == self.top else self._subjects
        return [f for one in subjects for f in self.at(like, (*classes, one), like.said(YEAR))]

    def wholes_of(self, part: Reading, year: object) -> Iterator[Reading]:
        own = self.place_of(part)
        for place in set(product(*zip(own, self.top, strict=True))) - {own}:
            yield from self.at(part, place, year)

    def _too_large_for(self, fact: Reading) -> list[Reading]:
        """In a table, a figure may be the small start of a series, so all others must be larger."""
        others = [other for other in self.series_of(fact) if _home(other) != _home(fact)]
        larger = [other for other in others if other.amount > SERIES * fact.amount]
        if fact.context.in_prose:
            return larger
        years = (abs(int(str(o.said(YEAR))) - int(str(fact.said(YEAR)))) for o in larger)
        return larger[:1] if larger == others and min(years, default=SOON) < SOON else []

    def clashes(self) -> Iterator[tuple[Reading, Reading, str]]:
        """The value that is too high, the one that is too low, and why."""
        for fact in self._facts:
            year = fact.said(YEAR)
            wholes = [(whole, SAME_YEAR) for whole in self.wholes_of(fact, year)]
            wholes += (
                (total, ANY_YEAR) for total in self._totals if total.measures == fact.measures
            )
            for whole, factor in wholes:
                if fact.amount > factor * whole.amount and _home(fact) != _home(whole):
                    yield fact, whole, "it does not fit the total or part"
            if self.is_today(fact):
                for other in self._too_large_for(fact):
                    yield other, fact, "it does not fit the same quantity in another year"
            ratios = self.scheme.options.parameters[str(fact.said(PARAMETER))].ratio_to
            for name, (least, most) in ratios.items():
                for other in self.at(fact, self.place_of(fact), year, name):
                    why = f"the {fact.measures} does not fit the {name}"
                    is_broad = self.is_today(fact) and self.place_of(fact)[0] == self.top[0]
                    if fact.amount > Decimal(most) * other.amount:
                        yield fact, other, why
                    elif is_broad and fact.amount < Decimal(least) * other.amount:
                        yield other, fact, why
