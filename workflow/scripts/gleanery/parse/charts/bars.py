"""Bars: rectangles that stand on one line, or on each other."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from gleanery.model.box import Box
from gleanery.parse.charts.marks import Mark
from gleanery.parse.charts.scene import Patch, Scene, holds

NARROWEST = 0.8
WIDEST_SHARE = 0.75  # Of the plot; a wider rectangle is its ground.
WIDEST_JOINT = 2.5  # Some programs leave a gap between the segments of a stack.


def rectangles_in(box: Box, scene: Scene, swatches: Sequence[Box]) -> list[Patch]:
    zone, widest = box.padded(scene.slack + 1), WIDEST_SHARE * box.width
    near_swatches = scene.from_page(Box.around(swatches).padded(1)) if swatches else None

    def is_swatch(own: Box) -> bool:
        is_near = near_swatches is not None and holds(near_swatches, own)
        return is_near and any(holds(swatch, scene.on_page(own)) for swatch in swatches)

    return [
        patch
        for patch in scene.patches
        if patch.is_rectangle
        and holds(zone, patch.box)
        and NARROWEST < patch.box.width < widest
        and not is_swatch(patch.box)
    ]


def baseline_of(
    shapes: Sequence[Patch], zero: float | None, reach: Box, floor: float, slack: float
) -> float | None:
    """The height at which marks begin: zero if the plot shows it, and else their common floor."""
    tall = [shape.box for shape in shapes if shape.box.height > slack]
    # A stack may begin with a sliver, whose upper edge is then no baseline.
    sides = {round(box.x0) for box in tall}
    boxes = [shape.box for shape in shapes if round(shape.box.x0) in sides]
    edges = Counter(y for _, y in {(round(b.x0), round(y, 1)) for b in boxes for y in (b.y0, b.y1)})
    if zero is not None and reach.y0 < zero < reach.y1:
        near = [y for y in edges if abs(y - zero) < 3 * slack]
        if near or zero < floor + 3 * slack:
            return max(near, key=lambda y: (edges[y], -abs(y - zero)), default=None)
    low = Counter(round(box.y1, 1) for box in tall if box.y1 > floor - 3 * slack)
    return max(low, key=lambda y: (low[y], -y), default=None)


def find_bars(rectangles: Sequence[Patch], baseline: float, scene: Scene) -> list[Mark]:
    slack = scene.slack
    standing = [
        r
        for r in rectangles
        if min(abs(r.box.y1 - baseline), abs(r.box.y0 - baseline)) < 2 * slack
        and r.box.height > slack
    ]
    standing = [r for r in standing if not _is_band(r, standing, slack)]
    if not standing:
        return []
    widths = Counter(round(r.box.width) for r in standing)
    usual = max(widths, key=lambda w: (widths[w - 1] + widths[w] + widths[w + 1], widths[w]))
    columns: list[list[Patch]] = []
    for patch in rectangles:
        if abs(patch.box.width - usual) > slack + 0.5 + 0.05 * usual:
            continue
        column = next((c for c in columns if abs(c[0].box.x_mid - patch.box.x_mid) < slack), None)
        if column is None:
            columns.append([patch])
        else:
            column.append(patch)
    # A dash of a grid line is no bar.
    paints = {patch.paint for patch in rectangles if patch.box.height > slack}
    columns = [c for c in columns if len(c) < 3 or any(patch.paint in paints for patch in c)]
    columns.sort(key=lambda column: column[0].box.x0)
    return [bar for n, column in enumerate(columns) for bar in _stack(column, n, baseline, slack)]


def pitch_of(marks: Sequence[Mark]) -> float:
    """The distance from one category to the next: the least between marks of one paint."""
    places: dict[object, set[float]] = {}
    for mark in marks:
        places.setdefault((mark.kind, mark.paint), set()).add(mark.box.x_mid)
    distances = [b - a for xs in places.values() for a, b in pairwise(sorted(xs)) if b - a > 1]
    return min(distances, default=float("inf"))


def has_depth(rectangles: Sequence[Patch], scene: Scene, box: Box) -> bool:
    """Whether bars have slanted tops or sides, as in a 3-D chart."""
    faces = [
        patch.box
        for patch in scene.faces
        if holds(box.padded(20), patch.box) and min(patch.box.width, patch.box.height) > 1
    ]
    fronts = [r.box for r in rectangles if min(r.box.width, r.box.height) > 2]
    capped = sum(
        any(
            min(abs(face.y1 - front.y0), abs(face.y0 - front.y0)) < 1
            and face.x_overlap(front) > 0.9 * front.width
            and 1 < face.width - front.width < 2 * front.width
            for face in faces
        )
        for front in fronts
    )
    return capped >= 2


def _is_band(patch: Patch, standing: Sequence[Patch], slack: float) -> bool:
    """A tint behind several bars."""
    zone = patch.box.padded(slack)
    return any(holds(zone, o.box) and o.box.width < patch.box.width - 3 * slack for o in standing)


def _stack(column: list[Patch], number: int, baseline: float, slack: float) -> list[Mark]:
    column = _uncovered(_visible(column), slack)
    above = [patch for patch in column if patch.box.y_mid <= baseline]
    below = [patch for patch in column if patch.box.y_mid > baseline]
    bars: list[Mark] = []
    for side, patches in (-1, above), (1, below):
        reached, is_grounded = baseline, False
        for patch in sorted(patches, key=lambda p: side * p.box.y_mid):
            foot, head = (patch.box.y1, patch.box.y0) if side < 0 else (patch.box.y0, patch.box.y1)
            bar = Mark("bars", patch.box, patch.paint, head, foot, baseline, number)
            gap = side * (foot - reached)
            if not is_grounded and abs(foot - baseline) < slack:
                bar.foot, is_grounded = None, True
            elif not is_grounded:
                bar.is_floating = True
            elif gap < -slack:
                bar.foot = None if abs(foot - baseline) < slack else foot
                bar.is_overlapped = bars[-1].is_overlapped = True
            elif slack < gap < WIDEST_JOINT:
                bar.foot = reached
            if patch.is_cut:
                bar.distrust("the bar runs past the end of the axis")
            reached = head
            bars.append(bar)
    return bars


def _uncovered(column: list[Patch], slack: float) -> list[Patch]:
    """Without the ends that later segments hide, as they do in charts that were drawn by hand."""
    patches = []
    for position, patch in enumerate(column):
        x0, top, x1, bottom = patch.box
        for later in (own.box for own in column[position + 1 :] if own.paint.opacity == 1):
            if later.y0 + slack < top < later.y1 - slack and later.y1 < bottom - slack:
                top = later.y1
            elif top + slack < later.y0 and later.y0 + slack < bottom < later.y1 - slack:
                bottom = later.y0
        patches.append(replace(patch, box=Box(x0, top, x1, bottom)))
    return patches


def _visible(column: list[Patch]) -> list[Patch]:
    """Without those that a later one hides, such as shadows and bars that are painted twice."""
    return [
        patch
        for position, patch in enumerate(column)
        if not any(
            holds(later.box.padded(0.02 + 0.01 * patch.box.height), patch.box)
            and later.paint.opacity == 1
            and patch.box.height > 0.3
            for later in column[position + 1 :]
        )
        and not any(_is_copy(patch.box, later.box) for later in column[position + 1 :])
    ]


def _is_copy(box: Box, other: Box) -> bool:
    """Layers that let each other through, such as a gradient and a gloss, make one bar."""
    return box.height > 1 and all(abs(a - b) < 0.45 for a, b in zip(box, other, strict=True))
