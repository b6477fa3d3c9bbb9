"""The lines of a table: drawn rules, and the edges between fills of different colours."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gleanery.model.box import Box
from gleanery.parse.layout.lines import Walls
from gleanery.parse.layout.sheet import Sheet
from gleanery.parse.patterns import TYPED_RULE
from gleanery.pdf.shapes import WHITE, Shape, edges_of, joined_rules

MAX_FILLS = 1500
MAX_RULES = 3000
PROBE = 0.35
# Double lines count as one.
SAME_LINE = 3.0


@dataclass
class Ruling:
    across: list[Box]
    down: list[Box]

    @classmethod
    def of(cls, sheet: Sheet) -> "Ruling":
        typed = [
            Box(t.box.x0, t.box.y_mid, t.box.x1, t.box.y_mid)
            for t in sheet.tokens
            if len(t.text) > 5 and t.text[0] != "_" and TYPED_RULE.fullmatch(t.text)
        ]
        lines, further = sheet.across + sheet.down, typed + _colour_edges(sheet.shapes)
        lines = joined_rules(lines + further) if further else lines
        lines = sorted(lines, key=lambda line: -line.width - line.height)[:MAX_RULES]
        return cls(
            [n for n in lines if n.width > n.height], [n for n in lines if n.height > n.width]
        )

    @cached_property
    def walls(self) -> Walls:
        return Walls(self.down)

    def within(self, box: Box) -> "Ruling":
        box = box.padded(SAME_LINE)
        return Ruling(
            [
                r
                for r in self.across
                if box.y0 <= r.y0 <= box.y1 and r.x_overlap(box) > 2 * SAME_LINE
            ],
            [r for r in self.down if box.x0 <= r.x0 <= box.x1 and r.y_overlap(box) > 2 * SAME_LINE],
        )

    def at_height(self, y: float) -> list[Box]:
        return [rule for rule in self.across if abs(rule.y0 - y) <= SAME_LINE]

    def at_side(self, x: float) -> list[Box]:
        return [rule for rule in self.down if abs(rule.x0 - x) <= SAME_LINE]


def covered(rules: Sequence[Box], x0: float, x1: float) -> float:
    """The share of a width that horizontal rules of one height cover."""
    total, reach = 0.0, x0
    for rule in sorted(rules, key=lambda rule: rule.x0):
        total += max(min(rule.x1, x1) - max(rule.x0, reach), 0)
        reach = max(reach, rule.x1)
    return total / (x1 - x0) if x1 > x0 else 0.0


def _colour_edges(shapes: Sequence[Shape]) -> list[Box]:
    """Word processors fill a cell in several pieces, so only a change of colour is an edge."""
    fills = [shape for shape in shapes if shape.rectangular and not shape.stroked]
    edges = [edge for f in fills if f.is_area and f.colour != WHITE for edge in edges_of(f.box)]
    if not edges or len(fills) > MAX_FILLS:
        return []
    x0, y0, x1, y1 = np.array([tuple(fill.box) for fill in fills], dtype=np.float32).T
    colours = np.array([WHITE, *(fill.colour for fill in fills)])
    layers = np.arange(1, len(fills) + 1, dtype=np.int16)
    middles = np.array([(edge.x_mid, edge.y_mid) for edge in edges], dtype=np.float32)
    steps = np.array([(0, PROBE) if e.width else (PROBE, 0) for e in edges], dtype=np.float32)
    sides = []
    for points in (middles - steps, middles + steps):
        x, y = points[:, :1], points[:, 1:]
        sides.append(
            colours[(((x >= x0) & (x <= x1) & (y >= y0) & (y <= y1)) * layers).max(axis=1)]
        )
    return [edge for edge, differs in zip(edges, sides[0] != sides[1], strict=True) if differs]
