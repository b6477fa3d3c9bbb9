"""The marks of a vector drawing, from the paths that a page paints."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress, pairwise
from typing import Any

import numpy as np
import pymupdf

from gleanery.model.box import Box
from gleanery.model.document import Word
from gleanery.parse.charts.arcs import sectors_of
from gleanery.parse.charts.lettering import BULLET, Label
from gleanery.parse.charts.scene import (
    Paint,
    Patch,
    Point,
    Scene,
    Stroke,
    box_around,
    crossings,
    holds,
)
from gleanery.parse.charts.shading import SHADED, give_colours, key_of, shaded_clips
from gleanery.pdf.shapes import edges_of

MOST_PATHS = 20_000
MOST_SIDES = 3000
MOST_OUTLINES = 500
MOST_SEGMENTS = 15
CURVE_STEPS = 6
# In points.
SAME_POINT = 0.05
LEVEL = 0.25
THICKEST_RULE = 1.6
THICKEST_LINE = 3.5
SHORTEST_LINE = 40.0
LARGEST_CORNER = 5.0
SMALLEST_FRAME = 12.0
THICKEST_BAR = 120.0
LABEL_PADDING = 0.5  # In ems.
WHITE = Paint((255, 255, 255))
UNFILLED = Paint(WHITE.colour, opacity=0)

Path = dict[str, Any]  # MuPDF's.


class TooManyPathsError(Exception):
    """The drawing is too large to be a chart."""


@dataclass(eq=False)
class Outline:
    """One run of a path. `knots` are the ends of its pieces, `points` trace its curves too."""

    knots: list[Point]
    points: list[Point]

    @cached_property
    def box(self) -> Box:
        return box_around(self.points)

    @property
    def is_curved(self) -> bool:
        return len(self.points) > len(self.knots)


def add_vectors(scene: Scene, page: pymupdf.Page, zones: Sequence[Box]) -> None:
    """Add the marks that lie in one of the zones."""
    turn = page.rotation_matrix if page.rotation else None
    clips: list[Box] = []
    whole = Box(*page.rect)
    shaded, shaded_level = shaded_clips(page), math.inf
    for count, path in enumerate(page.get_cdrawings(extended=True)):
        if count > MOST_PATHS:
            raise TooManyPathsError
        del clips[path["level"] :]
        clip = clips[-1] if clips else whole
        shaded_level = shaded_level if path["level"] > shaded_level else math.inf
        if path["type"] in ("clip", "group"):
            clips.append(_shared(clip, _box(path["scissor"], turn)) if "scissor" in path else clip)
            is_near = shaded and any(holds(zone, clips[-1]) for zone in zones)
            if is_near and _add_shaded(scene, path, shaded, shaded_level, clip, turn):
                shaded_level = min(shaded_level, path["level"])
        elif any(holds(zone, _shared(clip, _box(path["rect"], turn))) for zone in zones):
            _add_path(scene, path, _outlines(path["items"], turn), clip)
    scene.strokes = _chained(scene.strokes)
    give_colours(scene.patches, page)
    scene.patches = _without_label_grounds(_with_outlined(scene.patches), scene.labels)
    scene.sectors = list(sectors_of(scene.patches))


def _add_shaded(
    scene: Scene,
    path: Path,
    shaded: set[tuple[int, ...]],
    outer_level: float,
    clip: Box,
    turn: pymupdf.Matrix | None,
) -> bool:
    """Within the clip of a mark, plain rectangles only cut the tiles of its pattern."""
    items = path.get("items", [])
    if not items or (outer_level < path["level"] and len(items) == 1):
        return False
    if key_of(tuple(Box.around(own.box for own in _outlines(items, None)))) not in shaded:
        return False
    for outline in _outlines(items, turn):
        box, is_rectangle = _shared(outline.box, clip), _is_rectangle(outline.points, outline.box)
        if 0 < min(box.width, box.height) < (THICKEST_BAR if is_rectangle else math.inf):
            patch = Patch(outline.points, box, SHADED, is_rectangle, outline.is_curved)
            scene.patches.append(patch)
    return True


def _without_label_grounds(patches: list[Patch], labels: list[Label]) -> list[Patch]:
    """A box that just holds a label is no bar, unless bars that hold none are as thick."""
    boxes = np.array([[*patch.box] for patch in patches]).reshape(-1, 4)
    texts = np.array([[*label.box, label.size] for label in labels]).reshape(-1, 5)
    # Only a patch that is level with a label can be its ground.
    slack = np.abs((boxes[:, 1] + boxes[:, 3])[:, None] - (texts[:, 1] + texts[:, 3])) / 2
    own, text = np.nonzero(slack < texts[:, 4])
    margins = (texts[text, :4] - boxes[own]) * (1, 1, -1, -1) / texts[text, 4:]
    is_centred = (np.abs(margins[:, :2] - margins[:, 2:]) < 0.3).all(axis=1)
    is_tight = np.zeros(len(patches), bool)
    is_tight[own[is_centred & ((margins > -0.25) & (margins < LABEL_PADDING)).all(axis=1)]] = True
    sizes, kept = boxes[:, 2:] - boxes[:, :2], ~is_tight
    for number in np.flatnonzero(is_tight):
        alike = (np.abs(sizes[~is_tight] - sizes[number]) < 0.06).sum(axis=0)
        is_in_line = np.abs(boxes[~is_tight] - boxes[number]) < 0.1
        is_stacked = (is_in_line[:, :2] & is_in_line[:, 2:]).any()
        kept[number] = not patches[number].is_rectangle or alike.max() > 2 or is_stacked
    return list(compress(patches, kept))


def add_bullets(scene: Scene, page: pymupdf.Page, bullets: Sequence[Word]) -> None:
    """Characters that serve a legend as its swatches."""
    for span in page.get_texttrace() if bullets else []:
        for code, _, _, edges in span["chars"]:
            if BULLET.fullmatch(chr(code)) and len(span["color"]) == 3:
                drawn = _box(edges, page.rotation_matrix if page.rotation else None)
                for box in (word.box for word in bullets if word.box.holds_centre_of(drawn)):
                    red, green, blue = (round(255 * share) for share in span["color"])
                    scene.patches.append(Patch([], box, Paint((red, green, blue)), True))


def _add_path(scene: Scene, path: Path, outlines: list[Outline], clip: Box) -> None:
    """Some programs fill the outline of a line instead of stroking it."""
    fill = _paint(path, "fill", "fill_opacity") if path["type"] == "f" else None
    frames = _frames(outlines) if fill else []
    for outline in outlines:
        if outline in frames:
            is_large = min(outline.box.width, outline.box.height) > SMALLEST_FRAME
            if is_large and frames.index(outline) % 2 == 0:
                inset = outline.box.width - frames[frames.index(outline) + 1].box.width
                scene.rules += edges_of(outline.box.padded(-inset / 4))
        elif fill and outline.is_curved and (line := _course(outline, fill)):
            scene.strokes.append(line)
        else:
            _add(scene, path, outline, clip)


def _frames(outlines: list[Outline]) -> list[Outline]:
    """The outer and the inner edge of each border, in turn."""
    frames = []
    for pair in pairwise(outlines):
        inner, outer = sorted(pair, key=lambda outline: outline.box.area)
        if holds(outer.box, inner.box) and holds(inner.box.padded(THICKEST_LINE), outer.box):
            frames += [outer, inner]
    return frames


def _course(outline: Outline, paint: Paint) -> Stroke | None:
    """The middle of a long and thin outline that is not level."""
    box, sides = outline.box, list(pairwise([*outline.points, outline.points[0]]))
    if box.width < SHORTEST_LINE or box.height < 1 or len(sides) > MOST_SIDES:
        return None
    area = abs(sum(a[0] * b[1] - b[0] * a[1] for a, b in sides)) / 2
    width = 2 * area / sum(math.dist(a, b) for a, b in sides)
    if width > THICKEST_LINE or box.height < 1.2 * width:
        return None
    left, right = box.x0 + width / 2, box.x1 - width / 2
    xs = sorted({left, right, *(x for x, _ in outline.knots if left < x < right)})
    spans = [(x, ys) for x in xs if (ys := crossings(outline.points, x))]
    if len(spans) < 2 or any(max(ys) - min(ys) > 8 * THICKEST_LINE for _, ys in spans):
        return None
    points = [(x, (min(ys) + max(ys)) / 2) for x, ys in spans]
    return Stroke(points, box_around(points), paint, is_traced=True)


def _add(scene: Scene, path: Path, outline: Outline, clip: Box) -> None:
    whole = outline.box
    box = _shared(whole, clip)
    if box.width < 0 or box.height < 0:
        return
    fill, line = _paint(path, "fill", "fill_opacity"), _paint(path, "color", "stroke_opacity")
    is_closed = len(outline.points) > 3 and _same(outline.points[0], outline.points[-1])
    if fill and len(outline.points) > 2:
        is_cut = whole.y0 < box.y0 - 1 or whole.x1 > box.x1 + 1
        patch = Patch(outline.points, box, fill, False, outline.is_curved, is_cut)
        is_rectangle = _is_rectangle(outline.points, whole) or _is_rounded_bar(outline)
        _add_patch(scene, patch, is_rectangle, has_edge=bool(line))
    elif line and is_closed and _is_rectangle(outline.points, whole):
        scene.patches.append(Patch([], box, UNFILLED, is_rectangle=True))
    elif line and not is_closed:
        scene.strokes.append(Stroke(outline.knots, box, line))
    if line and not outline.is_curved and (len(outline.points) <= 6 or not fill):
        pieces = [_shared(box_around(pair), clip) for pair in pairwise(outline.points)]
        if all(min(piece.width, piece.height) < LEVEL for piece in pieces):
            scene.rules += [_centre_line(p) for p in pieces if min(p.width, p.height) >= 0]


def _add_patch(scene: Scene, patch: Patch, is_rectangle: bool, *, has_edge: bool) -> None:
    box = patch.box
    patch.is_rectangle = is_rectangle
    if is_rectangle and min(box.width, box.height) < THICKEST_RULE:
        scene.rules.append(_centre_line(box))
    if patch.paint.colour != WHITE.colour or has_edge:
        scene.patches.append(patch)


def _with_outlined(patches: list[Patch]) -> list[Patch]:
    """A hatched or shaded bar is known by its outline alone. That of a plain one adds nothing."""
    boxes = np.array([[*patch.box] for patch in patches]).reshape(-1, 4)
    kept = np.array([patch.paint != UNFILLED for patch in patches], bool)
    for number in np.flatnonzero(~kept)[:MOST_OUTLINES]:
        is_flush = np.abs(boxes - boxes[number]) < 1
        if not (kept & is_flush.all(axis=1)).any():
            is_inside = ((boxes - boxes[number]) * (1, 1, -1, -1) > -1).all(axis=1)
            strips = is_inside & (is_flush[:, ::2].all(axis=1) | is_flush[:, 1::2].all(axis=1))
            kept &= ~(strips & (strips.sum() > MOST_SEGMENTS))
            kept[number] = True
    return list(compress(patches, kept))


def _paint(path: Path, colour: str, opacity: str) -> Paint | None:
    if not path.get(colour) or not path.get(opacity, 1):
        return None
    red, green, blue = (round(255 * share) for share in path[colour])
    dashes = (path.get("dashes") or "").partition("]")[0].strip("[ ") if colour == "color" else ""
    return Paint((red, green, blue), round(path.get(opacity, 1), 2), dashes)


def _outlines(items: list[tuple[Any, ...]], turn: pymupdf.Matrix | None) -> list[Outline]:
    runs: list[Outline] = []
    for kind, *points in items:
        if kind == "re":
            x0, y0, x1, y1 = points[0]
            points = [(x0, y0), (x1, y0), (x1, y1), (x0, y1), (x0, y0)]
        elif kind == "qu":
            points = [points[0][corner] for corner in (0, 1, 3, 2, 0)]
        if turn:
            points = [tuple(pymupdf.Point(point) * turn) for point in points]
        if kind in ("re", "qu") or not runs or not _goes_on(runs[-1], points[0]):
            runs.append(Outline(points[:1], points[:1]))
        runs[-1].knots += points[-1:] if kind == "c" else points[1:]
        runs[-1].points += _traced(*points) if kind == "c" else points[1:]
    return runs


def _goes_on(run: Outline, start: Point) -> bool:
    is_closed = len(run.knots) > 4 and run.knots[0] == run.knots[-1]
    return not is_closed and _same(run.knots[-1], start)


def _traced(a: Point, b: Point, c: Point, d: Point) -> list[Point]:
    points = []
    for step in range(1, CURVE_STEPS + 1):
        t = step / CURVE_STEPS
        p, q, r, s = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
        x, y = (p * a[n] + q * b[n] + r * c[n] + s * d[n] for n in (0, 1))
        points.append((x, y))
    return points


def _is_rectangle(points: list[Point], box: Box) -> bool:
    """Its corners may be rounded."""
    corner = min(LARGEST_CORNER, box.width / 2, box.height / 2) + LEVEL
    covered = 0.0
    for (x, y), (next_x, next_y) in pairwise([*points, points[0]]):
        across, down = min(x - box.x0, box.x1 - x), min(y - box.y0, box.y1 - y)
        if min(across, down) > LEVEL and max(across, down) > corner:
            return False
        is_slanted = min(abs(x - next_x), abs(y - next_y)) > LEVEL
        if is_slanted and math.dist((x, y), (next_x, next_y)) > LARGEST_CORNER / 2:
            return False
        covered += (x * next_y - next_x * y) / 2
    return abs(covered) >= 0.9 * box.area - LEVEL


def _is_rounded_bar(outline: Outline) -> bool:
    """Two straight sides, and a half circle at one end or both."""
    box = outline.box
    if (
        not outline.is_curved
        or len(outline.knots) > 12
        or max(box.width, box.height) < SMALLEST_FRAME
    ):
        return False
    sides = list(pairwise([*outline.points, outline.points[0]]))
    area = abs(sum(a[0] * b[1] - b[0] * a[1] for a, b in sides)) / 2
    long = [(a, b) for a, b in sides if math.dist(a, b) > 0.2 * min(box.width, box.height)]
    return area > 0.84 * box.area and any(
        all(any(abs(a[n] - edge) + abs(b[n] - edge) < LEVEL for a, b in long) for edge in edges)
        for n, edges in enumerate([(box.x0, box.x1), (box.y0, box.y1)])
    )


def _chained(strokes: list[Stroke]) -> list[Stroke]:
    """Some programs draw a line one piece at a time."""
    open_ends: dict[tuple[Paint, int, int], Stroke] = {}
    chains = []
    for stroke in strokes:
        if stroke.points[0][0] > stroke.points[-1][0]:
            stroke.points = stroke.points[::-1]
        (x, y), (end_x, end_y) = stroke.points[0], stroke.points[-1]
        chain = open_ends.pop((stroke.paint, round(x * 2), round(y * 2)), None)
        if chain and end_x > x + 1:
            chain.points = chain.points + stroke.points[1:]
            chain.box = Box.around([chain.box, stroke.box])
        else:
            chains.append(chain := stroke)
        if end_x > x + 1:
            open_ends[stroke.paint, round(end_x * 2), round(end_y * 2)] = chain
    return chains


def _same(a: Point, b: Point) -> bool:
    return abs(a[0] - b[0]) < SAME_POINT and abs(a[1] - b[1]) < SAME_POINT


def _centre_line(box: Box) -> Box:
    if box.width > box.height:
        return Box(box.x0, box.y_mid, box.x1, box.y_mid)
    return Box(box.x_mid, box.y0, box.x_mid, box.y1)


def _box(edges: tuple[float, ...], turn: pymupdf.Matrix | None) -> Box:
    return Box(*(pymupdf.Rect(edges) * turn).normalize()) if turn else Box(*edges)


def _shared(a: Box, b: Box) -> Box:
    return Box(
        a.x0 if a.x0 > b.x0 else b.x0,
        a.y0 if a.y0 > b.y0 else b.y0,
        a.x1 if a.x1 < b.x1 else b.x1,
        a.y1 if a.y1 < b.y1 else b.y1,
    )
