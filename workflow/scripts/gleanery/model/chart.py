"""What was read from a chart, as `document.json` holds it."""

from __future__ import annotations

from decimal import Decimal
from typing import Literal

import msgspec

from gleanery.model.box import Box

ChartKind = Literal["bars", "lines", "areas", "pie", "mixed", "unknown"]


class ChartPoint(msgspec.Struct, omit_defaults=True):
    """One mark and its value in the chart's own unit. With a `doubt` it belongs in review."""

    series: str
    category: str
    value: Decimal
    origin: Literal["text", "ocr", "drawing", "model"]  # A data label, the mark's size, a guess.
    mark: Box
    tolerance: Decimal = Decimal(0)  # How far a measured value may be off, either way.
    unit: str = ""  # What its data label or the ticks print beside the number.
    label: Box | None = None
    legend: Box | None = None
    category_label: Box | None = None
    witnesses: list[str] = []  # What else in the chart agrees with the value.
    doubt: str = ""


class Chart(msgspec.Struct, omit_defaults=True):
    """The marks that share one scale: a plot with two value axes gives two charts."""

    id: str
    figure: str  # Figure id.
    page: int
    box: Box
    kind: ChartKind = "unknown"
    title: str = ""
    axis_title: str = ""
    ticks: list[Box] = []  # The labels by which the scale was calibrated.
    points: list[ChartPoint] = []
    table: str = ""  # Id of the table of the points that are in no doubt.
    refusal: str = ""  # Why it has no points.
