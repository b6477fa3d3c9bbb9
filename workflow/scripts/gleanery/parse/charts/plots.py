"""Where a scene has plots: beside value axes, and around bars or lines that have none."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median

from gleanery.model.box import Box
from gleanery.parse.charts.axes import Scale, find_axes
from gleanery.parse.charts.curves import lines_in
from gleanery.parse.charts.scene import Patch, Scene
from gleanery.parse.layout.clusters import share_within, touching

# In ems.
AXIS_GAP = 3.5
SHORTEST_GRID_LINE = 5.0
LABEL_MARGIN = 30.0  # In points.
WIDEST_BREAK = 1.7  # Times the usual distance of bars; a wider gap parts two charts.


@dataclass
class Plot:
    """`baseline` is known beforehand only where there is no axis."""

    box: Box
    axes: list[Scale] = field(default_factory=list)
    baseline: float | None = None
    tick_columns: list[Box] = field(default_factory=list)  # Of all the scene's plots.

    @property
    def reach(self) -> Box:
        """Marks may run on past the last tick, for about a step."""
        step = 1.25 * max((axis.step for axis in self.axes), default=0.0)
        return Box(self.box.x0, self.box.y0 - step, self.box.x1, self.box.y1 + step)


def find_plots(scene: Scene) -> list[Plot]:
    plots: list[Plot] = []
    axes = find_axes(scene)
    for axis in sorted(axes, key=lambda axis: -len(axis.ticks)):
        if any(plot.box.padded(-axis.size).holds_centre_of(axis.box) for plot in plots):
            continue
        beside = (plot.box for plot in plots if _is_right_of(axis, plot.box))
        box = _ruled_area(axis, scene) or next(beside, None) or _area_of_marks(axis, axes, scene)
        if not box:
            continue
        shared = (p for p in plots if max(share_within(box, p.box), share_within(p.box, box)) > 0.6)
        if plot := next(shared, None):
            plot.axes = sorted([*plot.axes, axis], key=lambda axis: axis.box.x0)
            plot.box = Box.around([plot.box, box])
        else:
            plots.append(Plot(box, [axis]))
    for plot in plots:
        plot.tick_columns = [
            Box(axis.box.x0, axis.box.y0 - 2 * axis.step, axis.box.x1, axis.box.y1 + 2 * axis.step)
            for other in plots
            for axis in other.axes
        ]
    return plots


def find_bare_plots(scene: Scene) -> list[Plot]:
    """Without an axis, only numbers at the marks can give a scale."""
    numbers = [label.box for label in scene.labels if label.amount and not label.is_year]
    return [
        plot
        for plot in (*_bar_groups(scene), *_line_groups(scene))
        for zone in [plot.box.padded(LABEL_MARGIN)]
        if sum(zone.holds_centre_of(number) for number in numbers) > 1
    ]


def _is_right_of(axis: Scale, plot: Box) -> bool:
    is_level = axis.box.y_overlap(plot) > 0.8 * plot.height
    return is_level and -axis.size < axis.box.x0 - plot.x1 < 2 * axis.size


def _ruled_area(axis: Scale, scene: Scene) -> Box | None:
    """What the grid lines, or the floor, that begin beside the ticks span."""
    column, size = axis.box, axis.size
    top, bottom = column.y0 + size / 2, column.y1 - size / 2
    reach = 1.05 * axis.step
    level = _joined(
        [r for r in scene.rules if not r.height and top - reach < r.y0 < bottom + reach]
    )
    level = [rule for rule in level if rule.width > SHORTEST_GRID_LINE * size]
    sides = [
        [r for r in level if -size < r.x0 - column.x1 < AXIS_GAP * size and r.x1 > column.x1],
        [r for r in level if -size < column.x0 - r.x1 < AXIS_GAP * size and r.x0 < column.x0],
    ]
    rules = max(sides, key=lambda side: (len(side) > 0, -_gap(column, side)))
    if not rules:
        return None
    on_ticks = [r for r in rules if any(abs(r.y0 - t.box.y_mid) < size for t in axis.ticks)]
    # In a picture, marks hide a part of most.
    widest = (max if scene.is_picture else median)(rule.width for rule in on_ticks or rules)
    rules = [rule for rule in rules if abs(rule.width - widest) < 2 * size] or rules
    span = Box.around(rules)
    walls = [
        r
        for r in scene.rules
        if not r.width
        and min(abs(r.x0 - span.x0), abs(r.x0 - span.x1)) < size
        and top - reach < r.y0 < top + size
        and bottom - size < r.y1 < bottom + reach
    ]
    heights = Box.around([span, *walls])
    y0 = heights.y0 if heights.y0 < top + size / 2 else top
    y1 = heights.y1 if heights.y1 > bottom - size / 2 else bottom
    return Box(span.x0, y0, span.x1, y1)


def _gap(column: Box, rules: list[Box]) -> float:
    return min((-column.x_overlap(rule) for rule in rules), default=0.0)


def _joined(rules: list[Box]) -> list[Box]:
    """Level lines in one piece: some are drawn dash by dash, or only between the bars."""
    by_height = defaultdict(list)
    for rule in rules:
        by_height[round(rule.y0 * 4)].append(rule)
    joined: list[Box] = []
    for pieces in by_height.values():
        start = len(joined)
        for piece in sorted(pieces, key=lambda piece: piece.x0):
            if len(joined) > start and piece.x0 - joined[-1].x1 < 4:
                last = joined[-1]
                joined[-1] = Box(last.x0, last.y0, max(last.x1, piece.x1), last.y0)
            else:
                joined.append(piece)
    return joined


def _area_of_marks(axis: Scale, axes: list[Scale], scene: Scene) -> Box | None:
    """Without rules, a plot reaches from its axis over the marks at the axis's height."""
    column, size = axis.box, axis.size
    band = Box(column.x1, column.y0 - axis.step, float("inf"), column.y1 + size)
    ends = [a.box.x0 for a in axes if a.box.x0 > column.x1 and a.box.y_overlap(column) > 0]
    shapes = [p.box for p in scene.patches] + [s.box for s in scene.strokes]
    sides = [
        [b for b in shapes if band.x0 < b.x0 and b.x1 < min(ends, default=band.x1)],
        [b for b in shapes if b.x1 < column.x0] * scene.is_turned,
    ]
    marks = max(([b for b in side if band.y0 < b.y0 and b.y1 < band.y1] for side in sides), key=len)
    if not marks or _gap(column, marks) > 4 * AXIS_GAP * size:
        return None
    span = Box.around(marks)
    return Box(span.x0 - size, min(span.y0, column.y0), span.x1 + size, column.y1 - size / 2)


def _bar_groups(scene: Scene) -> Iterator[Plot]:
    rectangles = [p for p in scene.patches if p.is_rectangle and p.box.width > 2]
    rectangles = [p for p in rectangles if p.box.height > 1 or p.box.width > 6]
    by_width: list[list[Patch]] = []
    for patch in sorted(rectangles, key=lambda patch: patch.box.width):
        if not by_width or patch.box.width - by_width[-1][0].box.width > scene.slack + 0.5:
            by_width.append([])
        by_width[-1].append(patch)
    for patches in (patches for patches in by_width if 1 < len(patches) < 1000):
        boxes = [Box(p.box.x_mid, p.box.y0, p.box.x_mid, p.box.y1) for p in patches]
        stacks = [Box.around(group) for group in touching(boxes, scene.slack)]
        half = patches[0].box.width / 2
        for floor in _floors(boxes, stacks, scene.slack):
            standing = [s for s in stacks if s.y0 - scene.slack < floor < s.y1 + scene.slack]
            for run in _runs(sorted(standing, key=lambda stack: stack.x0)):
                span = Box.around(run)
                margin = max(2 * half, 8) if len(run) == 1 else half / 2
                box = Box(span.x0 - half - margin, span.y0, span.x1 + half + margin, span.y1)
                yield Plot(box, baseline=floor)


def _floors(boxes: list[Box], stacks: list[Box], slack: float) -> list[float]:
    floors: list[float] = []
    for stack in stacks:
        level = sum(abs(other.y1 - stack.y1) < slack for other in stacks)
        parts = sum(stack.padded(slack).holds_centre_of(box) for box in boxes)
        is_new = not any(abs(floor - stack.y1) < slack for floor in floors)
        if is_new and (level > 1 or parts > 2):
            floors.append(stack.y1)
    return floors


def _runs(stacks: list[Box]) -> list[list[Box]]:
    """All the stacks together, and where gaps are wide, also the runs between those."""
    distances = [b.x0 - a.x0 for a, b in pairwise(stacks)]
    runs = [stacks[:1]]
    for stack, distance in zip(stacks[1:], distances, strict=True):
        if distance > WIDEST_BREAK * median(distances):
            runs.append([])
        runs[-1].append(stack)
    return [stacks, *runs] if len(runs) > 1 else runs


def _line_groups(scene: Scene) -> Iterator[Plot]:
    everything = Box(-1e6, -1e6, 1e6, 1e6)
    lines = [s.box for s in lines_in(everything, scene) if len(s.points) > 3 and s.box.height > 2]
    floors = _joined([rule for rule in scene.rules if not rule.height]) if lines else []
    for group in touching(lines[:200], 20):
        span = Box.around(group)
        under = [r for r in floors if r.y0 > span.y1 - 1 and r.x_overlap(span) > 0.95 * span.width]
        if under:
            floor = min(under, key=lambda rule: rule.y0)
            yield Plot(Box.around([span, floor]), baseline=floor.y0)
