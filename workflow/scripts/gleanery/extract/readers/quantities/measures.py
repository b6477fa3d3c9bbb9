"""Type a number that a reader or a language model points at, with its unit."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from gleanery.extract.geometry.passage import Passage
from gleanery.extract.proposal import Claim
from gleanery.extract.readers.quantities import grammar
from gleanery.model.record import Evidence
from gleanery.values.digits import DecimalMark
from gleanery.values.numbers import Number, find_numbers, parse_number
from gleanery.values.units import Unit, find_units, unit_at

_FOOTNOTE_MARK = re.compile(r"(?: ?[*†‡]+\)?| [1-9a-z]\)| ?\[[1-9a-z]\]| ?[¹²³⁴⁵⁶⁷⁸⁹]+⁾?)$")
_YEAR = re.compile(grammar.YEAR)
_YEAR_BEFORE_UNIT = re.compile(r"\b(?i:\w*jahre?s?|bis|seit) $")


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


def measure_in_cell(passage: Passage, mark: DecimalMark | None) -> Measure | None:
    """The number that fills a cell, perhaps with a unit and a footnote mark after it."""
    text, unit = _FOOTNOTE_MARK.sub("", passage.text), None
    number = parse_number(text, mark)
    if number is None and any(character.isdigit() for character in text):
        unit = next((unit for unit in find_units(text) if unit.end == len(text)), None)
        number = parse_number(text[: unit.start], mark) if unit else None
    if number is None:
        return None
    digits = text[number.start : number.end]
    if " " in digits and len(passage.evidence(number.start, number.end, "cell")) > 1:
        number = replace(number, doubt=f"'{digits}' may be several numbers")
    return Measure(passage, number, unit, "cell")


def measures_in(passage: Passage, start: int, end: int, mark: DecimalMark | None) -> list[Measure]:
    """The numbers of a sentence that have a unit; in "from 12 to 9 GWh" both do."""
    text = passage.text
    measures: list[Measure] = []
    numbers = find_numbers(text[start:end], mark, spaced_groups=True)
    for found in reversed(list(numbers)):
        number = replace(
            found, start=found.start + start, end=found.end + start, stop=found.stop + start
        )
        unit = unit_at(text, number.stop)
        is_year = _YEAR.fullmatch(text, number.start, number.end)
        if number.sign or (is_year and grammar.precedes(_YEAR_BEFORE_UNIT, text, number.start)):
            continue
        if unit:
            measures.append(Measure(passage, number, unit, "sentence"))
        elif measures and not is_year:
            measures[-1:] = _sharing_a_unit(number, measures[-1])
    return measures[::-1]


def _sharing_a_unit(number: Number, following: Measure) -> list[Measure]:
    """What becomes of a measure and the bare number before it, from right to left."""
    text, later = following.passage.text, following.number
    gap = text[number.stop : later.start]
    between = gap in (" und ", " and ") and grammar.precedes(grammar.BETWEEN, text, number.start)
    up_to = gap == " to " and not grammar.precedes(grammar.FROM, text, number.start)
    if between or up_to or gap == " bis ":
        span = replace(later, value=number.value, high=later.value, start=number.start)
        return [replace(following, number=replace(span, qualifier="range"))]
    is_reference = grammar.precedes(grammar.NUMBERED, text, number.start)
    if is_reference or not grammar.SHARES_A_UNIT.fullmatch(gap):
        return [following]
    unit = following.unit
    if unit and number.scale == 1 and later.scale != 1:
        unit = replace(unit, scale=unit.scale * later.scale, start=later.end + 1)
    return [following, replace(following, number=number, unit=unit)]
