"""Rectangles on a page. Comparing by hand is several times as fast as `min` and `max`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

import msgspec


class Box(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """[x0, y0, x1, y1] in points from the top left of the page as a viewer shows it."""

    x0: float
    y0: float
    x1: float
    y1: float

    @classmethod
    def rounded(cls, x0: float, y0: float, x1: float, y1: float) -> Box:
        """A box at the stored precision, a hundredth of a point."""
        return cls(round(x0, 2), round(y0, 2), round(x1, 2), round(y1, 2))

    @classmethod
    def around(cls, boxes: Iterable[Box]) -> Box:
        """The smallest box that holds one or more boxes."""
        first, *others = boxes
        x0, y0, x1, y1 = first.x0, first.y0, first.x1, first.y1
        for box in others:
            x0, y0 = box.x0 if box.x0 < x0 else x0, box.y0 if box.y0 < y0 else y0
            x1, y1 = box.x1 if box.x1 > x1 else x1, box.y1 if box.y1 > y1 else y1
        return cls(x0, y0, x1, y1)

    def __iter__(self) -> Iterator[float]:
        return iter((self.x0, self.y0, self.x1, self.y1))

    @property
    def width(self) -> float:
        return self.x1 - self.x0

    @property
    def height(self) -> float:
        return self.y1 - self.y0

    @property
    def area(self) -> float:
        return (self.x1 - self.x0) * (self.y1 - self.y0)

    @property
    def x_mid(self) -> float:
        return (self.x0 + self.x1) / 2

    @property
    def y_mid(self) -> float:
        return (self.y0 + self.y1) / 2

    def padded(self, margin: float) -> Box:
        return Box(self.x0 - margin, self.y0 - margin, self.x1 + margin, self.y1 + margin)

    def x_overlap(self, other: Box) -> float:
        """The width that both cover; a gap between them is negative."""
        end = self.x1 if self.x1 < other.x1 else other.x1
        return end - (self.x0 if self.x0 > other.x0 else other.x0)

    def y_overlap(self, other: Box) -> float:
        """The height that both cover; a gap between them is negative."""
        end = self.y1 if self.y1 < other.y1 else other.y1
        return end - (self.y0 if self.y0 > other.y0 else other.y0)

    def shared_area(self, other: Box) -> float:
        if (height := self.y_overlap(other)) <= 0 or (width := self.x_overlap(other)) <= 0:
            return 0.0
        return width * height

    def holds_centre_of(self, other: Box) -> bool:
        return (
            self.y0 <= (other.y0 + other.y1) / 2 <= self.y1
            and self.x0 <= (other.x0 + other.x1) / 2 <= self.x1
        )
