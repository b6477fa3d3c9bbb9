"""A mark on its way to a value, and a chart on its way into the document."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal

from gleanery.model.box import Box
from gleanery.model.chart import ChartKind
from gleanery.parse.charts.axes import Scale
from gleanery.parse.charts.lettering import Label
from gleanery.parse.charts.scene import Paint


@dataclass(eq=False)
class Mark:
    """A bar, a point of a line or of an area, or a slice.

    Its value is that at the height `head`, less that at `foot` if it stands on another mark.
    """

    kind: Literal["bars", "lines", "areas", "pie"]
    box: Box
    paint: Paint
    head: float = 0.0
    foot: float | None = None
    baseline: float = 0.0
    stack: int = -1
    unsteadiness: float = 0.0  # What a curve adds to the error of its height, in points.
    is_floating: bool = False
    is_overlapped: bool = False
    series: Label | None = None
    legend: Box | None = None
    category: Label | None = None
    derived_category: str = ""  # A year between two that are printed.
    measured: float = 0.0
    tolerance: float = 0.0
    unit: str = ""
    label: Label | None = None
    printed: Decimal | None = None
    witnesses: list[str] = field(default_factory=list)
    doubt: str = ""

    @property
    def series_name(self) -> str:
        return self.series.text if self.series else ""

    @property
    def category_name(self) -> str:
        return self.category.text if self.category else self.derived_category

    def measure(self, scale: Scale, blur: float) -> None:
        self.measured = scale.at(self.head) - (0 if self.foot is None else scale.at(self.foot))
        # Either end may be off: the foot, or the baseline on which the scale is anchored.
        error = scale.error * (1 if self.foot is None else 1.5) + self.unsteadiness + 2 * blur
        self.tolerance = abs(scale.at(self.head - error) - scale.at(self.head))
        self.unit = scale.unit

    def distrust(self, doubt: str) -> None:
        self.doubt = self.doubt or doubt

    def value(self) -> tuple[Decimal, Decimal]:
        """As printed, or measured and without digits that mean nothing; then its tolerance."""
        if self.printed is not None:
            return self.printed, Decimal(0)
        place = Decimal(1).scaleb(math.floor(math.log10(self.tolerance)))
        value = Decimal(self.measured).quantize(place)
        tolerance = math.ceil(self.tolerance / float(place) + 0.5) * place
        return Decimal(f"{value + 0:f}"), Decimal(f"{tolerance:f}")


@dataclass
class Reading:
    """A chart as it was read. Its boxes, and those of its marks, are on the page."""

    box: Box
    marks: list[Mark] = field(default_factory=list)
    ticks: list[Label] = field(default_factory=list)
    title: list[Label] = field(default_factory=list)
    axis_title: list[Label] = field(default_factory=list)
    refusal: str = ""

    @property
    def kind(self) -> ChartKind:
        kinds = {mark.kind for mark in self.marks}
        return "mixed" if len(kinds) > 1 else kinds.pop() if kinds else "unknown"


def last_place(value: Decimal) -> float:
    """How far from its printed value a rounded number may be."""
    return 10.0 ** int(value.as_tuple().exponent) / 2
