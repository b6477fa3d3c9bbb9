"""What a page draws beside text: lines, filled areas and curves."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

import msgspec

from gleanery.model.box import Box

MAX_RULE_THICKNESS = 3.0
MIN_RULE_LENGTH = 4.0
# Pieces of one line: cell borders are often drawn cell by cell, and dashed ones dash by dash.
SAME_LINE = 1.0
MAX_RULE_GAP = 2.5
MAX_TINTS = 300
WHITE = 0xFFFFFF


class Shape(msgspec.Struct, gc=False):
    """One painted path. A fill's `order` is its place among all that the page paints."""

    box: Box
    order: int
    stroked: bool
    rectangular: bool
    colour: int
    opaque: bool

    @property
    def is_line(self) -> bool:
        box = self.box
        return box.x1 - box.x0 <= MAX_RULE_THICKNESS or box.y1 - box.y0 <= MAX_RULE_THICKNESS

    @property
    def is_area(self) -> bool:
        return not self.stroked and not self.is_line


def luminance(colour: int) -> float:
    """From 0 for black to 1 for white."""
    return (0.3 * (colour >> 16 & 255) + 0.59 * (colour >> 8 & 255) + 0.11 * (colour & 255)) / 255


def rules_of(shapes: Sequence[Shape]) -> list[Box]:
    """Horizontal and vertical lines, each in one piece and without thickness."""
    lines = [line for shape in shapes if shape.colour != WHITE for line in _lines(shape)]
    white = joined_rules(
        line for shape in shapes if shape.colour == WHITE for line in _lines(shape)
    )
    tints = [shape.box.padded(1) for shape in shapes if shape.colour != WHITE and shape.is_area]
    tints = sorted(tints, key=lambda box: -box.area)[:MAX_TINTS]
    # A white line shows only where it parts coloured areas.
    return joined_rules(lines + [w for w in white if any(t.holds_centre_of(w) for t in tints)])


def joined_rules(lines: Iterable[Box]) -> list[Box]:
    """Join lines that continue each other."""
    across, down = [], []
    for line in lines:
        x0, y0, x1, y1 = line.x0, line.y0, line.x1, line.y1
        if x1 - x0 >= y1 - y0:
            across.append(((y0 + y1) / 2, x0, x1))
        if y1 - y0 >= x1 - x0:
            down.append(((x0 + x1) / 2, y0, y1))
    return [Box.rounded(start, y, end, y) for y, start, end in _joined(across)] + [
        Box.rounded(x, start, x, end) for x, start, end in _joined(down)
    ]


def edges_of(box: Box) -> list[Box]:
    x0, y0, x1, y1 = box
    return [Box(x0, y0, x1, y0), Box(x0, y1, x1, y1), Box(x0, y0, x0, y1), Box(x1, y0, x1, y1)]


def _lines(shape: Shape) -> list[Box]:
    if shape.is_line:
        return [shape.box]
    if shape.stroked and shape.rectangular:
        return edges_of(shape.box)
    return []


def _joined(pieces: list[tuple[float, float, float]]) -> Iterator[tuple[float, float, float]]:
    snapped = []
    line = float("-inf")
    for position, start, end in sorted(pieces):
        if position - line > SAME_LINE:
            line = position
        snapped.append((line, start, end))
    for line, on_line in groupby(sorted(snapped), key=lambda piece: piece[0]):
        runs: list[list[float]] = []
        for _, start, end in on_line:
            if runs and start - runs[-1][1] <= MAX_RULE_GAP:
                runs[-1][1] = max(runs[-1][1], end)
            else:
                runs.append([start, end])
        yield from ((line, start, end) for start, end in runs if end - start >= MIN_RULE_LENGTH)
