"""Prepare a line for the recogniser, and choose among its readings."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from gleanery.parse.ocr import engine
from gleanery.parse.ocr.engine import Glyph
from gleanery.parse.ocr.lines import SURE, Line, confidence
from gleanery.parse.ocr.picture import Pixels, ink_of

# The recogniser costs by the pixel and needs this many for each stroke that a line crosses.
# Wide print is squeezed to that; whatever is then in doubt is read again with more room.
PIXELS_PER_STROKE = 10
STRETCHES = (0.75, 1.3)
MORE_ROOM = 1.25
NEIGHBOURHOOD = 0.4  # Of a line's height.
SURE_GLYPH = 0.6


def best_reading(pixels: Pixels, line: Line) -> tuple[Line, list[Glyph]]:
    strip = _own_strip(pixels, line)
    stretch = _stretch(strip)
    glyphs = engine.read_strip(strip, stretch)
    doubtful = [glyph for glyph in glyphs if glyph.confidence < SURE_GLYPH]
    if confidence(glyphs) > SURE and not doubtful and not line.is_vertical:
        return line, glyphs
    # A tall patch reads upwards, or downwards, or is one narrow character.
    ways = [line.turned(-90), line, line.turned(180)] if line.is_vertical else [line]
    readings = [
        (way, engine.read_strip(_own_strip(pixels, way), MORE_ROOM * stretch)) for way in ways
    ]
    return max([*readings, (line, glyphs)], key=lambda reading: _merit(reading[1]))


def _own_strip(pixels: Pixels, line: Line) -> Pixels:
    """Without the tips of the lines above and below, which would be read as accents."""
    margin = round(NEIGHBOURHOOD * line.height)
    wider = replace(line, height=line.height + 2 * margin).strip(pixels)
    own = np.s_[margin : len(wider) - margin]
    ink = ink_of(wider)
    _, labels, _, centres = cv2.connectedComponentsWithStats(ink.astype(np.uint8))
    is_foreign = abs(centres[:, 1] - len(wider) / 2) > line.height / 2
    is_foreign[0] = is_foreign[labels[len(wider) // 2]] = False
    if is_foreign.any():
        tips = cv2.dilate(is_foreign[labels].astype(np.uint8), np.ones((3, 3), np.uint8))
        wider[tips > 0] = np.median(wider[own][~ink[own]])
    return wider[own]


def _stretch(strip: Pixels) -> float:
    height, width = strip.shape
    strokes = np.count_nonzero(np.diff(ink_of(strip)), axis=1).max() / 2
    needed = PIXELS_PER_STROKE * strokes / (width * engine.STRIP_HEIGHT / height)
    return round(float(np.clip(needed, *STRETCHES)), 2)


def _merit(glyphs: Sequence[Glyph]) -> float:
    """A reading that drops what is hard to read must not win by its confidence."""
    return sum(glyph.confidence - 0.5 for glyph in glyphs)
