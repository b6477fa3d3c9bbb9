"""Tell the words that leave ink from those that nobody can see.

Geometry names the few suspects: text in the colour of its ground, and text under a later fill.
Only then is the page drawn, and the pixels decide.
"""

import numpy as np
import pymupdf
from msgspec.structs import astuple
from numpy.typing import NDArray

from gleanery.model.box import Box
from gleanery.pdf.glyphs import Run
from gleanery.pdf.render import render
from gleanery.pdf.shapes import Shape, luminance

MIN_CONTRAST = 0.04
# The share of a word that may stick out from under a patch.
COVER_SLACK = 0.25
PROOF_DPI = 100
# A fill that blanks this share of the words under it is not see-through.
OPAQUE_SHARE = 0.5


def inked(runs: list[Run], shapes: list[Shape], page: pymupdf.Page) -> list[Run]:
    width, height = 2 * page.rect.width, 2 * page.rect.height
    runs = [
        run
        for run in runs
        if run.painted
        and 0 <= (box := run.word.box).x0 + box.x1 <= width
        and 0 <= box.y0 + box.y1 <= height
    ]
    faint, covered = _suspects(runs, [shape for shape in shapes if shape.is_area and shape.opaque])
    suspects = faint + [run for under in covered for run in under]
    if not suspects:
        return runs
    proof = _Proof(page, Box.around(run.word.box for run in suspects).padded(2))
    hidden = {id(run) for run in faint if proof.is_blank(run.word.box)}
    boxes = _places(runs)
    for under in covered:
        gone = [run for run in under if proof.is_blank(run.word.box) or _replaced(run, boxes)]
        hidden.update(map(id, under if len(gone) >= OPAQUE_SHARE * len(under) else gone))
    return [run for run in runs if id(run) not in hidden]


def _suspects(runs: list[Run], fills: list[Shape]) -> tuple[list[Run], list[list[Run]]]:
    """Words that may match their ground, and the words under each fill that covers some."""
    if not runs:
        return [], []
    colours = {run.colour for run in runs}
    tone_of = {colour: luminance(colour) for colour in colours}
    if not fills:
        faint_colours = {colour for colour in colours if tone_of[colour] > 1 - MIN_CONTRAST}
        return [run for run in runs if run.colour in faint_colours] if faint_colours else [], []
    x0, y0, x1, y1, order = _places(runs).T
    x, y = (x0 + x1) / 2, (y0 + y1) / 2
    slack = COVER_SLACK * np.minimum(y1 - y0, x1 - x0)
    ground, cover = np.ones(len(runs)), np.full(len(runs), -1)
    for number, fill in enumerate(fills):
        box = fill.box
        under = ((y > box.y0) & (y < box.y1)).nonzero()[0]
        under = under[(x[under] > box.x0) & (x[under] < box.x1)] if under.size else under
        if not under.size:
            continue
        ground[under[order[under] > fill.order]] = luminance(fill.colour)
        under = under[order[under] < fill.order]
        if under.size and fill.rectangular:
            is_whole = ((x0 + slack)[under] > box.x0) & ((x1 - slack)[under] < box.x1)
            is_whole &= ((y0 + slack)[under] > box.y0) & ((y1 - slack)[under] < box.y1)
            cover[under[is_whole]] = number
    tones = np.array([tone_of[run.colour] for run in runs])
    faint = [runs[position] for position in np.flatnonzero(abs(tones - ground) < MIN_CONTRAST)]
    covered = [
        [runs[position] for position in np.flatnonzero(cover == number)]
        for number in sorted(set(cover[cover >= 0].tolist()))
    ]
    return faint, covered


def _places(runs: list[Run]) -> NDArray[np.float64]:
    return np.array([(*astuple(run.word.box), run.order) for run in runs])


def _replaced(run: Run, boxes: NDArray[np.float64]) -> bool:
    """A correction: a patch over the old word, and a new one on top."""
    box = run.word.box.padded(-0.25 * min(run.word.box.width, run.word.box.height))
    x0, y0, x1, y1, order = boxes.T
    overlap = (x0 < box.x1) & (x1 > box.x0) & (y0 < box.y1) & (y1 > box.y0)
    return bool((overlap & (order > run.order)).any())


class _Proof:
    """A grey picture of part of the page."""

    def __init__(self, page: pymupdf.Page, area: Box) -> None:
        picture = render(page, area, PROOF_DPI, grey=True)
        self.pixels = np.frombuffer(picture.samples, np.uint8).reshape(picture.h, picture.w)
        self.area = pymupdf.Rect(*area) & page.rect
        self.zoom = picture.w / self.area.width

    def is_blank(self, box: Box) -> bool:
        # The rim is left out: it may show the edge of a patch, or a neighbour.
        box = box.padded(-0.15 * min(box.width, box.height))
        left, right = (max(round((x - self.area.x0) * self.zoom), 0) for x in (box.x0, box.x1))
        top, bottom = (max(round((y - self.area.y0) * self.zoom), 0) for y in (box.y0, box.y1))
        patch = self.pixels[top:bottom, left:right]
        return patch.size > 1 and int(patch.max()) - int(patch.min()) < 255 * MIN_CONTRAST / 2
