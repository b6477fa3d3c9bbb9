"""The exact course of stroked paths.

MuPDF's text device knows what is clipped away, but pads each stroke by up to ten line widths.
"""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import pymupdf

from gleanery.model.box import Box
from gleanery.pdf.shapes import Shape

MAX_SLANT = 0.5
# A frame with rounded corners is as good as its straight sides.
MAX_CORNERS = 4
MIN_STRAIGHT_SHARE = 0.7
# A map has more strokes than are worth comparing with each other.
MAX_CHECKED = 1500


def exact_strokes(page: pymupdf.Page, padded: Sequence[Box]) -> list[Shape]:
    """The strokes of the page, cut to the `padded` boxes."""
    strokes = [
        Shape(box, -1, True, is_straight, _colour(path), True)
        for path in page.get_cdrawings()
        if "s" in path["type"] and path.get("stroke_opacity", 1)
        for box, is_straight in _pieces(path["items"])
    ]
    if page.rotation:
        turn = page.rotation_matrix
        for stroke in strokes:
            stroke.box = Box(*(pymupdf.Rect(*stroke.box) * turn).normalize())
    if not strokes or len(strokes) > MAX_CHECKED or len(padded) > MAX_CHECKED:
        return strokes
    x0, y0, x1, y1 = np.array([tuple(box) for box in padded], dtype=np.float32).T
    middles = np.array([(s.box.x_mid, s.box.y_mid) for s in strokes], dtype=np.float32)
    x, y = middles[:, :1], middles[:, 1:]
    holds = (x >= x0) & (x <= x1) & (y >= y0) & (y <= y1)
    limits = np.stack(
        [np.where(holds, edge, np.inf).min(axis=1) for edge in (x0, y0)]
        + [np.where(holds, edge, -np.inf).max(axis=1) for edge in (x1, y1)],
        axis=1,
    ).tolist()
    for stroke, (left, top, right, bottom) in zip(strokes, limits, strict=True):
        box = stroke.box
        stroke.box = Box(
            max(box.x0, left), max(box.y0, top), min(box.x1, right), min(box.y1, bottom)
        )
    return [stroke for stroke in strokes if stroke.box.width >= 0]


def _colour(path: dict[str, Any]) -> int:
    red, green, blue = (round(255 * share) for share in path.get("color") or (0, 0, 0))
    return red << 16 | green << 8 | blue


def _pieces(items: list[tuple[Any, ...]]) -> Iterator[tuple[Box, bool]]:
    straight: list[Box] = []
    bent: list[Box] = []
    for kind, *points in items:
        if kind == "re":
            points = [points[0][:2], points[0][2:]]
        elif kind == "qu":
            points = points[0]
        xs, ys = [point[0] for point in points], [point[1] for point in points]
        box = Box(min(xs), min(ys), max(xs), max(ys))
        is_square = kind == "re" or (kind == "qu" and len({round(x) for x in xs}) <= 2)
        is_level = kind == "l" and min(box.width, box.height) <= MAX_SLANT
        (straight if is_square or is_level else bent).append(box)
    straight_length = sum(box.width + box.height for box in straight)
    bent_length = sum(box.width + box.height for box in bent)
    is_frame = straight_length >= MIN_STRAIGHT_SHARE * (straight_length + bent_length)
    if is_frame:
        yield from ((box, True) for box in straight)
    if bent and not (is_frame and len(bent) <= MAX_CORNERS):
        yield Box.around(bent + straight), False
