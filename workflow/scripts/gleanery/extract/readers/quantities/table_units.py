"""The unit and the scale that hold for a cell."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from gleanery.extract.geometry.entries import Entry
from gleanery.extract.geometry.grid import Value
from gleanery.extract.readers.quantities.arithmetic import HUNDRED, figure_of
from gleanery.extract.readers.quantities.outline import Outline
from gleanery.extract.readers.quantities.phrases import QUANTITY, YEAR, Phrase
from gleanery.model.record import Evidence
from gleanery.values.currencies import find_currency
from gleanery.values.scales import find_scale
from gleanery.values.units import Unit

_NEAR = ("row_header", "column_header", "caption", "note")
_AMOUNT = r"\d[.,](?!000 )\d+ "


class FoundUnit(NamedTuple):
    unit: Unit
    phrase: Phrase
    doubts: tuple[str, ...] = ()


def units_in_row(
    row: list[Value], labels: Mapping[Entry, Phrase], around: list[Phrase], outline: Outline
) -> dict[Entry, FoundUnit]:
    """For the cells that measure a parameter."""
    scheme = outline.scheme
    found = {
        value.entry: unit for value in row if (unit := _unit_of(value, labels, around, outline))
    }
    for position, value in enumerate(row):
        if value.entry not in found and (
            beside := _unit_beside(row, position, found, labels, outline)
        ):
            found[value.entry] = beside._replace(phrase=replace(beside.phrase, place="neighbour"))
    # Under "Energy (MWh) and emissions (t)", a column has the unit of the total after it.
    total = None
    for value in (value for value in reversed(row) if value.entry in found):
        heads = (labels[head] for head in value.column)
        if found[value.entry].doubts:
            found[value.entry] = total or found[value.entry]
        elif any(head.names_a_total(scheme.totals) for head in heads):
            total = found[value.entry]
    return {entry: one for entry, one in found.items() if scheme.parameter_of(one.unit)}


def _unit_beside(
    row: list[Value],
    position: int,
    found: Mapping[Entry, FoundUnit],
    labels: Mapping[Entry, Phrase],
    outline: Outline,
) -> FoundUnit | None:
    """After "Emissions 2020 in t", the heads "of which gas" and "Trend 2030" need no unit."""
    heads = [labels[head] for head in row[position].column]
    if not heads or any(head.strangers or head.units for head in heads):
        return None
    if position and outline.grammar.follows("<common.of_which>", heads[0].text, 0):
        return found.get(row[position - 1].entry)
    if not all(h.mentions and h.mentions.keys() <= {YEAR, outline.scheme.timed} for h in heads):
        return None
    dated = (v for v in row if v.entry in found and any(labels[head].of(YEAR) for head in v.column))
    units = [found[value.entry] for value in dated if found[value.entry].unit.symbol != "percent"]
    if len(_kinds(units)) != 1:
        return None
    figure, largest = abs(figure_of(row[position])), max(map(figure_of, row))
    is_a_percentage = 0 < figure <= HUNDRED and figure * HUNDRED < largest
    return units[0]._replace(doubts=("it has no unit of its own",) * is_a_percentage)


def _unit_of(
    value: Value, labels: Mapping[Entry, Phrase], around: list[Phrase], outline: Outline
) -> FoundUnit | None:
    entry = value.entry
    if entry.unit:
        return FoundUnit(entry.unit, outline.glossary.label(entry.passage, "cell"))
    axes = [[labels[label] for label in axis] for axis in (value.column, value.row, value.corner)]
    axes = [[_without_amounts(phrase, outline) for phrase in axis] for axis in axes]
    own = [phrase for axis in axes for phrase in axis]
    nearest = [phrase for axis in axes[:2] if (phrase := next((p for p in axis if p.units), None))]
    holders = nearest or [phrase for phrase in own + around if phrase.units][:1]
    units = [FoundUnit(unit, phrase) for phrase in holders for unit in phrase.units]
    is_money = entry.number is not None and entry.number.sign
    if not units or is_money or any(find_currency(phrase.text) for phrase in own):
        return None
    if len(_kinds(units)) > 1:
        units = _fitting(units, own, outline, in_headers=bool(nearest))
    if len(_kinds(units)) > 1:
        return units[0]._replace(doubts=("more than one unit may hold for it",))
    return units[0]


def _without_amounts(label: Phrase, outline: Outline) -> Phrase:
    """The unit in "saves 12,400 MWh" belongs to that number, and to no cell."""
    units = [
        u for u in label.units if not outline.grammar.precedes(_AMOUNT, label.passage.text, u.start)
    ]
    return label if units == label.units else replace(label, units=units)


def _fitting(
    units: list[FoundUnit], own: list[Phrase], outline: Outline, *, in_headers: bool
) -> list[FoundUnit]:
    """A ratio in a header overrides, and a column of units gives way; else the quantity picks."""
    relative = [found for found in units if found.unit.symbol == "percent" or found.unit.per]
    if in_headers and relative:
        return relative[:1]
    if in_headers and units[-1].phrase.text == units[-1].phrase.quote(units[-1].unit):
        return units[:-1]
    scheme, classes = outline.scheme, {i for phrase in own for i in phrase.ids(QUANTITY)}
    fitting = [
        found
        for found in units
        if (parameter := scheme.parameter_of(found.unit))
        and classes.intersection(scheme.classes_of(parameter[0]))
    ]
    return fitting or units


def _kinds(units: list[FoundUnit]) -> set[object]:
    return {(found.unit.symbol, found.unit.scale, found.unit.per) for found in units}


def scale_of(phrases: list[Phrase], unit_phrase: Phrase) -> tuple[int, list[Evidence]] | None:
    """A scale that stands by itself, as in "in Tsd."; one before a unit belongs to that unit."""
    is_relative = any(unit.symbol == "percent" for unit in unit_phrase.units)
    for phrase in (p for p in phrases if p.place in _NEAR and not is_relative):
        scale = find_scale(phrase.text)
        if scale and not find_currency(phrase.text):
            start, end = phrase.start + scale.start, phrase.start + scale.end
            is_free = not any(unit.start < end and start < unit.end for unit in phrase.units)
            if is_free and (phrase.passage is unit_phrase.passage or not phrase.strangers):
                return scale.factor, phrase.evidence(start, end, "scale")
    return None
