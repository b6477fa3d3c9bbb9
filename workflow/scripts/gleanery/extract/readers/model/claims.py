"""Read a field's value at the place that a model points at."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from gleanery.extract.gate.values import truth_of
from gleanery.extract.geometry.entries import Entry
from gleanery.extract.proposal import Claim, Source
from gleanery.extract.readers.model.excerpts import Sheet, Span
from gleanery.extract.readers.model.pointers import Place, Pointer, UnbackedError
from gleanery.extract.readers.quantities.measures import Measure, measure_in, measures_in
from gleanery.extract.spec.model import MEASURES
from gleanery.extract.values.vocabulary import Vocabulary
from gleanery.values.dates import find_dates
from gleanery.values.digits import DecimalMark
from gleanery.values.numbers import find_numbers
from gleanery.values.scales import find_scale
from gleanery.values.units import find_units

Found = TypeVar("Found")

FLAG = "model"


def claim_at(
    place: Place,
    pointer: Pointer,
    name: str,
    source: Source,
    sheet: Sheet,
    mark: DecimalMark | None,
) -> Claim:
    """Raise `UnbackedError` unless one value of the field's type is printed there."""
    kind = source.record_type.fields[name].type
    if kind == "class":
        claim = class_at(place, pointer["class"], source.vocabularies[name])
    elif kind == "boolean":
        claim = _truth(place, pointer["class"])
    elif kind == "date":
        dates = find_dates(place.span.passage.text)
        date = _only((d for d in dates if place.overlaps(d.start, d.end)), "date", place)
        claim = Claim(Place(place.span, date.start, date.end).evidence())
    elif kind in (*MEASURES, "integer"):
        claim = _measure(place, kind, sheet, mark)
    else:
        claim = Claim(place.evidence(), value=place.text)
    if not claim.evidence:
        raise UnbackedError("the model pointed at nothing that is printed")
    claim.flags.append(FLAG)
    return claim


def class_at(place: Place, class_id: str, vocabulary: Vocabulary) -> Claim:
    """Code can check a class only where the page has one of its spellings."""
    mentions = vocabulary.find(place.span.passage.text)
    there = [mention for mention in mentions if place.overlaps(mention.start, mention.end)]
    if spelt := [mention for mention in there if mention.id == class_id]:
        return Claim(Place(place.span, spelt[0].start, spelt[0].end).evidence(), value=class_id)
    if not class_id:
        raise UnbackedError("the model named no class")
    doubt = f"only the model takes '{place.text}' for {class_id}"
    return Claim(place.evidence(), value=class_id, doubts=[doubt])


def _truth(place: Place, answer: str) -> Claim:
    if not answer:
        raise UnbackedError("the model said neither yes nor no")
    is_printed = truth_of(place.text) == truth_of(answer)
    doubts = [] if is_printed else [f"only the model takes '{place.text}' for {answer}"]
    return Claim(place.evidence(), value=truth_of(answer), doubts=doubts)


def _measure(place: Place, kind: str, sheet: Sheet, mark: DecimalMark | None) -> Claim:
    """The whole number, with the sign, scale and unit that the model may have left out."""
    span, excerpt = place.span, sheet.home(place.span)
    measure = _measure_at(place, mark)
    headers = [*excerpt.headers_of(span.cell), *reversed(excerpt.around)] if span.cell else []
    if kind == "quantity":
        claim = _with_unit(measure, headers)
    else:
        number = measure.number
        claim = Claim(
            Place(span, number.start, number.end).evidence()
            + Place(span, number.end, number.stop).evidence(role="scale") * (number.scale != 1),
            value=number.value,
            unit=(number.currency or number.sign) if kind == "money" else "",
            scale=number.scale,
            qualifier=number.qualifier,
            high=number.high,
            doubts=[number.doubt] if number.doubt else [],
        )
    if kind != "integer" and claim.scale == 1 and any(find_scale(h.text) for h in headers):
        claim.doubts.append("its table names a scale, which may hold for it")
    return claim


def _measure_at(place: Place, mark: DecimalMark | None) -> Measure:
    span, passage = place.span, place.span.passage
    if span.cell and (whole := measure_in(Entry(span.cell, [], passage, mark))):
        return replace(whole, place="")
    with_unit = measures_in(passage, 0, len(passage.text), mark)
    if found := [m for m in with_unit if place.overlaps(m.start, m.number.stop)]:
        return replace(_only(found, "number", place), place="")
    numbers = find_numbers(passage.text, mark, spaced_groups=True)
    number = _only((n for n in numbers if place.overlaps(n.start, n.stop)), "number", place)
    return Measure(passage, number, None, "")


def _with_unit(measure: Measure, headers: list[Span]) -> Claim:
    if unit := measure.unit:
        evidence = measure.passage.evidence(unit.start, unit.end, "", "unit")
    elif header := next((span for span in headers if any(find_units(span.text))), None):
        unit = _only(find_units(header.text), "unit", Place(header, header.start, header.end))
        start, end = header.start + unit.start, header.start + unit.end
        evidence = Place(header, start, end).evidence(role="unit")
    else:
        raise UnbackedError("no unit is printed with the number")
    claim = measure.claim(unit, evidence)
    claim.unit = f"{claim.unit} {unit.per}".strip()
    return claim


def _only(found: Iterable[Found], what: str, place: Place) -> Found:
    candidates = list(found)
    if len(candidates) != 1:
        raise UnbackedError(f"'{place.text}' is not one {what}")
    return candidates[0]
