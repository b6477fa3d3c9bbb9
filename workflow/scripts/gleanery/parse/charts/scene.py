"""What a chart is made of, whether it was drawn or photographed: marks and lettering."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from gleanery.model.box import Box
from gleanery.parse.charts.lettering import Label
from gleanery.values.digits import DecimalMark

Point = tuple[float, float]


class Paint(NamedTuple):
    colour: tuple[int, int, int]
    opacity: float = 1.0
    dashes: str = ""

    def contrast(self, other: Paint) -> int:
        """The largest difference in one channel, from 0 to 255."""
        return max(abs(a - b) for a, b in zip(self.colour, other.colour, strict=True))

    def deepened(self, other: Paint) -> Paint:
        """Its hue at the other's depth: a thin line looks paler than the paint of its swatch."""
        own, wanted = 255 - min(self.colour), 255 - min(other.colour)
        return self.darkened(wanted / own if 0.4 * wanted < own < wanted else 1)

    def darkened(self, gain: float) -> Paint:
        red, green, blue = (round(255 - (255 - share) * gain) for share in self.colour)
        return Paint((red, green, blue))


@dataclass(eq=False)
class Patch:
    """A filled area. `is_cut` says that the edge of the plot hides a part of it."""

    points: list[Point]
    box: Box
    paint: Paint
    is_rectangle: bool = False
    is_curved: bool = False
    is_cut: bool = False


@dataclass(eq=False)
class Stroke:
    """The points of a traced one follow its course, and are not the corners of its data."""

    points: list[Point]
    box: Box
    paint: Paint
    is_traced: bool = False


@dataclass(eq=False)
class Sector:
    """A slice of a pie or ring. Angles are in turns, clockwise from three o'clock."""

    centre: Point
    radius: float
    start: float
    sweep: float
    paint: Paint

    @cached_property
    def box(self) -> Box:
        rim = [self.at(self.start + self.sweep * step / 24, 1) for step in range(25)]
        return box_around([self.centre, *rim])

    def at(self, angle: float, reach: float) -> Point:
        x, y = self.centre
        length = reach * self.radius
        return x + length * math.cos(math.tau * angle), y + length * math.sin(math.tau * angle)


@dataclass
class Scene:
    """`blur` is how far an edge may lie from where it is seen, in points."""

    labels: list[Label]
    patches: list[Patch] = field(default_factory=list)
    strokes: list[Stroke] = field(default_factory=list)
    sectors: list[Sector] = field(default_factory=list)
    rules: list[Box] = field(default_factory=list)  # Level and upright lines, without thickness.
    unread: list[Box] = field(default_factory=list)  # Lettering that OCR could not make out.
    blur: float = 0.1
    is_picture: bool = False
    is_turned: bool = False
    decimal_mark: DecimalMark | None = None
    paint_at: Callable[[Box], Paint | None] | None = None  # Of a swatch in a picture.

    @property
    def slack(self) -> float:
        """How far apart two edges may be that are meant to meet."""
        return 0.8 + 2 * self.blur

    @cached_property
    def faces(self) -> list[Patch]:
        """Slanted quadrilaterals."""
        return [p for p in self.patches if not p.is_rectangle and 4 <= len(p.points) <= 6]

    def turned(self) -> Scene:
        """With right as up, so that bars which run across are read as columns.

        Only boxes turn, and lines and areas are not read in a turned scene.
        """
        return replace(
            self,
            labels=[
                replace(a, box=_turned(a.box), angle=(a.angle + 90) % 360) for a in self.labels
            ],
            patches=[replace(p, box=_turned(p.box)) for p in self.patches],
            strokes=[],
            rules=[_turned(rule) for rule in self.rules],
            unread=[_turned(box) for box in self.unread],
            is_turned=True,
        )

    def from_page(self, box: Box) -> Box:
        return _turned(box) if self.is_turned else box

    def on_page(self, box: Box) -> Box:
        if self.is_turned:
            return Box.rounded(-box.y1, box.x0, -box.y0, box.x1)
        return Box.rounded(*box)


def box_around(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


def crossings(outline: list[Point], x: float) -> list[float]:
    """The heights at which an upright line meets a closed outline."""
    return [
        y0 + (y1 - y0) * (x - x0) / (x1 - x0)
        for (x0, y0), (x1, y1) in pairwise([*outline, outline[0]])
        if (x0 <= x) != (x1 <= x)
    ]


def gap_between(a: Box, b: Box) -> float:
    across = a.x0 - b.x1 if a.x0 > b.x1 else b.x0 - a.x1 if b.x0 > a.x1 else 0.0
    down = a.y0 - b.y1 if a.y0 > b.y1 else b.y0 - a.y1 if b.y0 > a.y1 else 0.0
    return math.hypot(across, down)


def holds(outer: Box, inner: Box) -> bool:
    return (
        outer.x0 <= inner.x0
        and inner.x1 <= outer.x1
        and outer.y0 <= inner.y0
        and inner.y1 <= outer.y1
    )


def _turned(box: Box) -> Box:
    return Box(box.y0, -box.x1, box.y1, -box.x0)
