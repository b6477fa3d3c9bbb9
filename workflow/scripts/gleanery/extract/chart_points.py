"""The rows of `chart_points.csv`."""

from __future__ import annotations

import re
from decimal import Decimal
from typing import NamedTuple

from gleanery.model.chart import Chart
from gleanery.model.document import Document
from gleanery.values.currencies import CURRENCY
from gleanery.values.scales import SCALE
from gleanery.values.units import find_units

_MONEY = re.compile(rf"(?:{SCALE}\s?)?(?:{CURRENCY})(?:\s?{SCALE})?(?:/\S*\w)?")
_BRACKETED = re.compile(r"\[([^\]]+)\]")


class PointRow(NamedTuple):
    """A chart that was not read has one row, of status `refused`, without a value."""

    page: int
    figure: str
    series: str
    category: str
    value: Decimal | None
    unit: str
    tolerance: Decimal | None
    status: str
    origin: str
    reason: str
    chart: str
    point: int | None  # Its number in the chart, from 1.
    caption: str


COLUMNS = ("file", *PointRow._fields)


def chart_rows(document: Document) -> list[PointRow]:
    """Every point of every chart. The caller puts the name of the file before each row."""
    texts = {block.id: block.text for block in document.blocks if block.kind == "caption"}
    captions = {figure.id: texts.get(figure.caption, "") for figure in document.figures}
    rows = []
    for chart in document.charts:
        caption = captions.get(chart.figure, "")
        if chart.refusal:
            blank = "", "", None, "", None, "refused", ""
            rows.append(
                PointRow(chart.page, chart.figure, *blank, chart.refusal, chart.id, None, caption)
            )
        rows += [_row(chart, number, caption) for number in range(len(chart.points))]
    return rows


def _row(chart: Chart, number: int, caption: str) -> PointRow:
    point = chart.points[number]
    around = [chart.axis_title, point.series, chart.title, caption]
    return PointRow(
        page=chart.page,
        figure=chart.figure,
        series=point.series,
        category=point.category,
        value=point.value,
        unit=point.unit or _unit_in(around, has_ticks=bool(chart.ticks)),
        tolerance=None if point.origin == "model" else point.tolerance,
        status="review" if point.doubt else "accepted",
        origin=point.origin,
        reason=point.doubt,
        chart=chart.id,
        point=number + 1,
        caption=caption,
    )


def _unit_in(texts: list[str], *, has_ticks: bool) -> str:
    """As printed in the first text that names any; none if that names several."""
    for text in texts:
        units = {text[unit.start : unit.end] for unit in find_units(text)}
        units = {money[0] for money in _MONEY.finditer(text)} or units
        if text is texts[0] and has_ticks:
            units = {*_BRACKETED.findall(text)} or units
        if units:
            return units.pop() if len(units) == 1 else ""
    return ""
