"""Lines, rows of markers and stacked areas, taken at the places of their categories."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean, linear_regression, median

from gleanery.model.box import Box
from gleanery.parse.charts.categories import OFF_YEAR, Categories
from gleanery.parse.charts.legend import Legend
from gleanery.parse.charts.marks import Mark
from gleanery.parse.charts.scene import Paint, Patch, Point, Scene, Stroke, crossings, holds
from gleanery.parse.layout.clusters import distinct

# In points.
MARKER = 2.0
LARGEST_MARKER = 12.0
SHORTEST = 14.0
WIDEST_BLIND_SPOT = 3.0
LOST_HEIGHT = 2.0
CORNER_RUN = (6.0, 24.0)  # From a corner.
AXIS_SHIFT = 0.5  # Some programs move an axis to whole pixels, and only bars show by how much.
NOT_STACKED = "the areas are not stacked on each other"


def lines_in(box: Box, scene: Scene) -> list[Stroke]:
    """Strokes that run from left to right within the plot."""
    zone = box.padded(scene.slack + 2)
    return [
        stroke
        for stroke in scene.strokes
        if stroke.box.width > SHORTEST
        and holds(zone, stroke.box)
        and all(b[0] > a[0] - 0.05 for a, b in pairwise(stroke.points))
        and not any(b[0] - a[0] < 0.05 and abs(b[1] - a[1]) > 2 for a, b in pairwise(stroke.points))
    ]


def areas_in(box: Box, scene: Scene) -> list[Patch]:
    zone = box.padded(scene.slack + 2)
    return [
        patch
        for patch in scene.patches
        if not patch.is_rectangle
        and patch.box.width > 0.2 * box.width
        and holds(zone, patch.box)
        and len(crossings(patch.points, patch.box.x_mid + 0.123)) == 2
    ]


def line_marks(stroke: Stroke, categories: Categories, scene: Scene) -> list[Mark]:
    marks = []
    for x in _places([x for x, _ in stroke.points], categories, stroke.is_traced):
        (x0, y0), (x1, y1) = next(pair for pair in pairwise(stroke.points) if pair[1][0] >= x)
        y = y0 + (y1 - y0) * (x - x0) / (x1 - x0) if x1 > x0 else y1
        if scene.is_picture and (corner := _corner(stroke.points, x, categories)):
            marks.append(_point(x, corner[0], stroke.paint))
            marks[-1].unsteadiness = corner[1]
            continue
        marks.append(_point(x, y, stroke.paint))
        marks[-1].unsteadiness = _rise(stroke.points, x, y) if stroke.is_traced else AXIS_SHIFT
        if scene.is_picture and min(x - x0, x1 - x) > WIDEST_BLIND_SPOT:
            marks[-1].distrust("the line is hidden there")
        if stroke.is_traced and _stops_short(stroke, x, categories):
            marks[-1].distrust("the line is hidden there")
    return marks


def _corner(points: list[Point], x: float, categories: Categories) -> tuple[float, float] | None:
    """Where the straight runs on both sides meet, and how well: a marker or label hides that."""
    x = min((place for place, _ in categories.places), key=lambda place: abs(place - x))
    near, far = CORNER_RUN[0], min(CORNER_RUN[1], categories.spacing / 2)
    heights, errors = [], []
    for side in -1, 1:
        if not any(side * (own - x) > far for own, _ in points):
            continue
        run = [point for point in points if near < side * (point[0] - x) < far]
        if len(run) < 8 or abs(run[-1][0] - run[0][0]) < near:
            return None
        slope, offset = linear_regression(*zip(*run, strict=True))
        heights.append(slope * x + offset)
        errors.append(median(abs(slope * a + offset - b) for a, b in run) * 3 + abs(slope) / 2)
        if errors[-1] > MARKER / 2 + abs(slope) / 2:
            return None
    if not heights or max(heights) - min(heights) > MARKER:
        return None
    return fmean(heights), max(errors) + (max(heights) - min(heights)) / 2


def _rise(points: list[Point], x: float, y: float) -> float:
    """How much a traced curve changes within a point or two of a place on it."""
    near = (abs(own - y) for place, own in points if abs(place - x) < 2.6)
    return max((rise for rise in near if rise < MARKER * 2), default=0.0)


def _stops_short(stroke: Stroke, x: float, categories: Categories) -> bool:
    """Whether a steep line was lost before it reached the category."""
    if stroke.points[0][0] < x < stroke.points[-1][0]:
        return False
    (x0, y0), *_, (x1, y1) = stroke.points[:12] if x <= stroke.points[0][0] else stroke.points[-12:]
    missing = min(abs(place - x) for place, _ in categories.places)
    return missing * abs(y1 - y0) > LOST_HEIGHT * (x1 - x0)


def marker_marks(box: Box, legend: Legend, taken: Sequence[Mark], scene: Scene) -> list[Mark]:
    """Markers of the legend's series that have no line, bar or area."""
    drawn = {e for m in taken for e in legend.matching(m.paint, is_line=m.kind == "lines")}
    swatches = [entry.swatch.padded(1) for entry in legend.entries]
    return [
        _point(patch.box.x_mid, patch.box.y_mid, patch.paint)
        for patch in scene.patches
        if MARKER < patch.box.height < LARGEST_MARKER
        and abs(patch.box.width - patch.box.height) < 0.1 * patch.box.height
        and box.padded(1).holds_centre_of(patch.box)
        and len(entries := legend.matching(patch.paint, is_line=True)) == 1
        and entries[0] not in drawn
        and not any(swatch.holds_centre_of(patch.box) for swatch in swatches)
    ]


def area_marks(
    areas: Sequence[Patch], baseline: float, categories: Categories, scene: Scene
) -> list[Mark]:
    """What shows of each area is its value, where each rests on the one before."""
    if not areas:
        return []
    xs = distinct((x for area in areas for x, _ in area.points), 0.1)
    marks = []
    for number, x in enumerate(_places(xs, categories, scene.is_picture)):
        spans = []
        for area in areas:
            inside = min(max(x, area.box.x0 + 0.01), area.box.x1 - 0.01)
            if abs(inside - x) < 2 * scene.slack and (ys := crossings(area.points, inside)):
                top, bottom = max(min(ys), area.box.y0), min(max(ys), area.box.y1)
                if scene.is_picture:
                    half = len(area.points) // 2
                    top = (_corner(area.points[:half], x, categories) or [top])[0]
                    bottom = (_corner(area.points[half:], x, categories) or [bottom])[0]
                spans.append((top, bottom, area))
        stack = _stacked(spans, x, number, baseline, scene.slack)
        for mark in stack if scene.is_picture else []:
            outline = next(area.points for area in areas if area.paint == mark.paint)
            edges = [mark.head] if mark.foot is None else [mark.head, mark.foot]
            mark.unsteadiness = max(_rise(outline, x, y) for y in edges)
        marks += stack
    for mark in marks if any(mark.doubt for mark in marks) else []:
        mark.distrust(NOT_STACKED)
    return marks


def is_edge_of(stroke: Stroke, area: Patch, slack: float) -> bool:
    """Whether the line only borders the area."""
    inner = [(x, y) for x, y in stroke.points if area.box.x0 - 1 < x < area.box.x1 + 1]
    close = [
        any(
            abs(y - edge) < slack
            for edge in crossings(area.points, min(max(x, area.box.x0 + 0.01), area.box.x1 - 0.01))
        )
        for x, y in inner[:: 1 + len(inner) // 12]
    ]
    return len(close) > 1 and all(close)


def _stacked(
    spans: list[tuple[float, float, Patch]], x: float, number: int, baseline: float, slack: float
) -> list[Mark]:
    marks: list[Mark] = []
    for side in -1, 1:
        own = [s for s in spans if ((s[0] + s[1]) / 2 > baseline + slack / 2) == (side > 0)]
        ends = [(bottom, top, a) if side < 0 else (top, bottom, a) for top, bottom, a in own]
        reached, under = baseline, None
        for foot, head, area in sorted(ends, key=lambda end: side * (end[0] + end[1])):
            start = reached if abs(foot - baseline) < slack else foot
            box = Box(x - MARKER, min(head, start), x + MARKER, max(head, start))
            mark = Mark("areas", box, area.paint, head, start if under else None, stack=-2 - number)
            if abs(foot - reached) > 2 * slack:
                # Each may be painted from the floor up, the tallest first.
                is_behind = (
                    bool(marks and marks[-1].paint.opacity == 1) and abs(foot - baseline) < slack
                )
                if not is_behind or not _is_painted_before(area, under, spans):
                    mark.distrust(NOT_STACKED)
            reached, under = head, area
            marks.append(mark)
    return marks


def _is_painted_before(
    area: Patch, other: Patch | None, spans: list[tuple[float, float, Patch]]
) -> bool:
    order: list[Patch | None] = [patch for _, _, patch in spans]
    return order.index(area) < order.index(other)


def _places(xs: list[float], categories: Categories, is_traced: bool) -> list[float]:
    """The corners of a drawn curve that have a category; of a traced one, the categories."""
    places = [x for x, _ in categories.places]
    if is_traced:
        reach = min(categories.spacing / 8, 6)
        near = [x for x in places if xs[0] - reach < x < xs[-1] + reach]
        return [min(max(x, xs[0]), xs[-1]) for x in near]
    years = [categories.year_at(x) for x in xs]
    if all(year and abs(year - round(year)) < OFF_YEAR for year in years):
        return xs
    reach = min(categories.spacing / 4, 8)
    nearest = [min(xs, key=lambda x: abs(x - place)) for place in places]
    return sorted({x for x, place in zip(nearest, places, strict=True) if abs(x - place) < reach})


def _point(x: float, y: float, paint: Paint) -> Mark:
    return Mark("lines", Box(x, y, x, y).padded(MARKER), paint, y)
