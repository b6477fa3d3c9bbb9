"""Numbers that stand in charts: what a reader took from a chart's table gets its point."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from decimal import ROUND_CEILING, Decimal

from msgspec.structs import replace as replace_in

from gleanery.extract.proposal import Claim
from gleanery.model.box import Box
from gleanery.model.chart import Chart, ChartPoint
from gleanery.model.document import Document
from gleanery.model.record import Evidence, Field

_NUMBER = re.compile(r"-?\d+(?:[.,]\d+)?")
_ONLY_DIGITS = re.compile(r"[\d.,]+")


class ChartValues:
    def __init__(self, document: Document) -> None:
        self._points: dict[int, list[tuple[Chart, ChartPoint]]] = defaultdict(list)
        for chart in document.charts:
            self._points[chart.page] += [(chart, p) for p in chart.points if not p.doubt]

    def complete(self, field: Field, claim: Claim, typed: Callable[[Claim], Field]) -> list[str]:
        """Add its place in a chart to a field, and if measured its tolerance. Gives any doubts.

        `typed` converts a claim, written with a decimal point, to the field's unit.
        """
        piece = next((e for e in claim.evidence if e.role == "value"), None)
        if not piece or not isinstance(field.value, Decimal | int):
            return []
        found = next((pair for pair in self._points[piece.page] if _shows(piece, pair[1])), None)
        if not found:
            return []
        chart, point = found
        field.chart = marks_of_point(chart, point)
        is_plain = _ONLY_DIGITS.fullmatch(piece.text) and piece.box == point.label
        if point.origin != "drawing" and not is_plain:
            return []
        value = typed(_saying(claim, piece, point.value)).value
        if point.origin != "drawing":
            is_other = abs(value) != abs(field.value)
            return [f"the chart's scale shows '{piece.text}' to be {point.value}"] * is_other
        tolerance = Decimal(typed(_saying(claim, piece, point.tolerance)).value)
        field.value, field.tolerance, field.qualifier = *_rounded(value, tolerance), "about"
        whole = replace_in(piece, box=point.mark)
        field.evidence = [whole if other == piece else other for other in field.evidence]
        return []


def marks_of_point(chart: Chart, point: ChartPoint) -> list[Evidence]:
    """What its reading rests on: the mark, its entry in the legend, and the ticks."""
    boxes: list[tuple[str, str, Box | None]] = [("mark", "", point.mark)]
    boxes += [("legend", point.series or point.category, point.legend)]
    boxes += [("tick", "", tick) for tick in chart.ticks]
    return [Evidence(chart.page, box, text, "drawing", role) for role, text, box in boxes if box]


def _rounded(value: Decimal | int, tolerance: Decimal) -> tuple[Decimal | int, Decimal]:
    """Converting a unit, as from PJ to MWh, must not add digits."""
    if isinstance(value, int) or len(tolerance.normalize().as_tuple().digits) <= 2:
        return value, tolerance
    place = Decimal(1).scaleb(tolerance.adjusted() - 1)
    widened = (tolerance + place / 2).quantize(place, ROUND_CEILING)
    return Decimal(f"{value.quantize(place):f}"), Decimal(f"{widened:f}")


def _shows(piece: Evidence, point: ChartPoint) -> bool:
    if piece.origin != "drawing":
        return bool(point.label and point.label.holds_centre_of(piece.box))
    # A part of a cell's text has a part of its box, but all of its height.
    is_level = (piece.box.y0, piece.box.y1) == (point.mark.y0, point.mark.y1)
    has_digits = f"{abs(point.value):f}" in piece.text.replace(",", ".")
    is_measured = point.origin == "drawing"
    return is_measured and is_level and has_digits and point.mark.holds_centre_of(piece.box)


def _saying(claim: Claim, piece: Evidence, number: Decimal) -> Claim:
    """The claim, were this number printed in its place."""
    text = _NUMBER.sub("", piece.text, count=1) if piece.origin == "drawing" else ""
    other = replace_in(piece, text=f"{number:f} {text.strip('≈ ')}".strip())
    evidence = [other if each == piece else each for each in claim.evidence]
    return replace(claim, evidence=evidence, value=None if claim.value is None else number)
