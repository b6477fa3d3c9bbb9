"""Rectangles on a page."""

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
        x0, y0, x1, y1 = zip(*((b.x0, b.y0, b.x1, b.y1) for b in boxes), strict=True)
        return cls(min(x0), min(y0), max(x1), max(y1))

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
        return self.width * self.height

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
        return min(self.x1, other.x1) - max(self.x0, other.x0)

    def y_overlap(self, other: Box) -> float:
        """The height that both cover; a gap between them is negative."""
        return min(self.y1, other.y1) - max(self.y0, other.y0)

    def shared_area(self, other: Box) -> float:
        return max(self.x_overlap(other), 0) * max(self.y_overlap(other), 0)

    def holds_centre_of(self, other: Box) -> bool:
        return self.x0 <= other.x_mid <= self.x1 and self.y0 <= other.y_mid <= self.y1
