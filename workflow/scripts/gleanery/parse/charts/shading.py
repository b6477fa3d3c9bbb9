"""Marks that are filled with a gradient or a pattern: a PDF paints those through a clip."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np
import pymupdf
from pymupdf import mupdf

from gleanery.model.box import Box
from gleanery.parse.charts.scene import Paint, Patch, crossings
from gleanery.pdf.render import render

SHADED = Paint((0, 0, 0), opacity=0.99, dashes="shaded")  # Until its colour is looked up.
SAME_SHADE = 18
FEWEST_TILES = 4
SAMPLES = 15  # Across a mark.


@dataclass
class _Clip:
    edges: tuple[int, ...] | None  # None for a mask.
    shades: float = 0.0
    holds_more: bool = False


class _Clips(mupdf.FzDevice2):
    """Notes the clips through which nothing but gradients, patterns and images are painted."""

    def __init__(self) -> None:
        super().__init__()
        self.shaded: set[tuple[int, ...]] = set()
        self._open: list[_Clip] = []
        handlers = {
            self._open_mask: "clip_stroke_path clip_text clip_stroke_text clip_image_mask end_mask",
            self._note_shade: "fill_shade fill_image",
            self._note_more: "fill_path stroke_path fill_text",
        }
        for handler, calls in handlers.items():
            for call in calls.split():
                setattr(self, call, handler)
                getattr(self, f"use_virtual_{call}")()
        self.use_virtual_clip_path()
        self.use_virtual_pop_clip()

    def clip_path(self, _: Any, path: Any, __: int, matrix: Any, ___: Any) -> None:
        box = mupdf.ll_fz_bound_path(path, None, matrix)
        self._open.append(_Clip(key_of((box.x0, box.y0, box.x1, box.y1))))

    def pop_clip(self, _: Any) -> None:
        if self._open and (clip := self._open.pop()).shades >= 1 and not clip.holds_more:
            self.shaded.add(clip.edges or ())

    def _open_mask(self, *_: Any) -> None:
        self._open.append(_Clip(None))

    def _note_shade(self, *call: Any) -> None:
        # An image with a mask of its own is lettering or a shadow, unless it is one of many tiles.
        for clip in self._open:
            clip.shades += 1 / FEWEST_TILES if getattr(call[1], "mask", None) else 1

    def _note_more(self, *_: Any) -> None:
        for clip in self._open:
            clip.holds_more = True


def shaded_clips(page: pymupdf.Page) -> set[tuple[int, ...]]:
    """Their keys. Like MuPDF's paths, they lie on the page before it is turned."""
    if not any(kind in ("fill-shade", "fill-image") for kind, _ in page.get_bboxlog()):
        return set()
    device = _Clips()
    unturned = mupdf.FzMatrix(*page.derotation_matrix)
    mupdf.fz_run_page(page.this, device, unturned, mupdf.FzCookie())
    mupdf.fz_close_device(device)
    return device.shaded


def key_of(edges: tuple[float, ...]) -> tuple[int, ...]:
    return tuple(round(edge * 2) for edge in edges)


def give_colours(patches: list[Patch], page: pymupdf.Page) -> None:
    """Each gets the colour that it shows from afar, and those that look alike the same one."""
    if not (shaded := [patch for patch in patches if patch.paint == SHADED]):
        return
    pixmap = render(page, Box.around(patch.box for patch in shaded).padded(1), 144)
    pixels = np.frombuffer(pixmap.samples, np.uint8).reshape(pixmap.height, pixmap.width, 3)
    known: list[Paint] = []
    for patch in sorted(shaded, key=lambda patch: -patch.box.area):
        box, columns = patch.box, []
        for x in np.linspace(box.x0, box.x1, SAMPLES + 2)[1:-1]:
            ys = [min(max(y, box.y0), box.y1) for y in crossings(patch.points, x)] or [box.y_mid]
            top, bottom = (max(int(2 * y) - pixmap.y, 0) for y in sorted([*ys, ys[-1]])[:2])
            inset = min(2, (bottom - top) // 3)
            column = min(max(int(2 * x) - pixmap.x, 0), pixmap.width - 1)
            columns.append(pixels[top + inset : max(bottom - inset, top + 1), column])
        if len(seen := np.concatenate(columns)):
            red, green, blue = (round(share) for share in seen.mean(axis=0))
            paint = SHADED._replace(colour=(red, green, blue))
            patch.paint = next((own for own in known if own.contrast(paint) < SAME_SHADE), paint)
            known.append(patch.paint)
