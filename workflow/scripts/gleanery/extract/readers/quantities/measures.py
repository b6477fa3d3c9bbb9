"""Type a number that a reader or a language model points at, with its unit."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from gleanery.extract.geometry.entries import Entry
from gleanery.extract.geometry.passage import Passage
from gleanery.extract.proposal import Claim
from gleanery.extract.readers.quantities.grammar import WORD, YEAR, Grammar, grammar_of
from gleanery.model.lexicon import lexicon_of
from gleanery.model.record import Evidence
from gleanery.values.digits import DecimalMark
from gleanery.values.numbers import Number, find_numbers
from gleanery.values.units import Unit, unit_at

# In "[1000 t]" it is a part of the unit.
THOUSAND = 1000

_YEAR = re.compile(YEAR)
_PER_SOMETHING = (
    rf"(?: (?!<small> ){WORD}| <of>| \(\w+\)){{1,4}} ((?:<values.per> |/ ?)(?!<values.year>)\w\w+)"
)
_SHARES_A_UNIT = (
    rf"(?: \({YEAR}\)| <in_the_year> {YEAR})?"
    r",?(?: (?:<common.and>|<joins_numbers>))?(?: <hedges>)* "
)


@dataclass(frozen=True)
class Measure:
    """A number in a passage. Its unit, if it has one, stands in the same passage."""

    passage: Passage
    number: Number
    unit: Unit | None
    place: str

    @property
    def start(self) -> int:
        return self.number.start

    @property
    def end(self) -> int:
        """Where the number ends, with its unit if that follows at once."""
        is_attached = self.unit is not None and self.unit.start <= self.number.stop + 1
        return self.unit.end if self.unit and is_attached else self.number.stop

    def claim(self, unit: Unit, unit_evidence: list[Evidence]) -> Claim:
        """The value as printed, in a unit of its own or one from a header."""
        number = self.number
        evidence = self.passage.evidence(number.start, number.end, self.place)
        if number.scale != 1:
            evidence += self.passage.evidence(number.end, number.stop, self.place, "scale")
        return Claim(
            evidence + unit_evidence,
            value=number.value,
            unit=f"{unit.symbol} {unit.per}".strip().replace(" /", "/"),
            scale=number.scale * unit.scale,
            qualifier=number.qualifier,
            high=number.high,
            doubts=[number.doubt] if number.doubt else [],
        )


def measure_in(entry: Entry) -> Measure | None:
    """The number that fills a cell."""
    if (number := entry.number) is None:
        return None
    digits = entry.text[number.start : number.end]
    if " " in digits and len(entry.passage.evidence(number.start, number.end, "cell")) > 1:
        number = replace(number, doubt=f"'{digits}' may be several numbers")
    return Measure(entry.passage, number, entry.unit, "cell")


def measures_in(
    passage: Passage, start: int, end: int, mark: DecimalMark | None, grammar: Grammar | None = None
) -> list[Measure]:
    """The numbers of a sentence that have a unit; in "from 12 to 9 GWh" both do."""
    text, grammar = passage.text, grammar or grammar_of(lexicon_of())
    measures: list[Measure] = []
    numbers = find_numbers(text[start:end], mark, spaced_groups=True)
    for found in reversed(list(numbers)):
        number = replace(
            found, start=found.start + start, end=found.end + start, stop=found.stop + start
        )
        unit = unit_at(text, number.stop)
        is_year = _YEAR.fullmatch(text, number.start, number.end)
        if number.sign or (is_year and grammar.precedes("<before_years> ", text, number.start)):
            continue
        if number.value == THOUSAND and grammar.precedes(
            r"[(\[]|<values.stated_in> |^", text, number.start
        ):
            continue
        if unit and (per := grammar.follows(_PER_SOMETHING, text, unit.end)) and not unit.per:
            unit = replace(unit, per=per[1])
        if unit:
            measures.append(Measure(passage, number, unit, "sentence"))
        elif measures and not is_year:
            measures[-1:] = _sharing_a_unit(number, measures[-1], grammar)
    return measures[::-1]


def _sharing_a_unit(number: Number, following: Measure, grammar: Grammar) -> list[Measure]:
    """What becomes of a measure and the bare number before it, from right to left."""
    text, later = following.passage.text, following.number
    gap = text[number.stop : later.start]
    between = grammar.fills(" <common.and> ", gap) and grammar.precedes(
        "<between> ", text, number.start
    )
    is_change = grammar.fills(" <to> ", gap) and grammar.precedes("<from> ", text, number.start)
    if between or (grammar.fills(" <until> ", gap) and not is_change):
        span = replace(later, value=number.value, high=later.value, start=number.start)
        return [replace(following, number=replace(span, qualifier="range"))]
    is_reference = grammar.precedes(r"\b[A-ZÄÖÜ][\w-]+\.? |#", text, number.start)
    if is_reference or gap == " " or not grammar.fills(_SHARES_A_UNIT, gap):
        return [following]
    unit = following.unit
    if unit and number.scale == 1 and later.scale != 1:
        unit = replace(unit, scale=unit.scale * later.scale, start=later.end + 1)
    return [following, replace(following, number=number, unit=unit)]
