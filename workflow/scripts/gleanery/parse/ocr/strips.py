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
SURE_GLYPH = 0.7
# Of a line's height.
NEIGHBOURHOOD = 0.25
TIP = 0.3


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
    strip, ink = wider[own], ink_of(wider).astype(np.uint8)
    whole = cv2.connectedComponents(ink)[1]
    from_outside = np.isin(whole, whole[[margin // 2, -1 - margin // 2]])[own] & (ink[own] > 0)
    _, pieces, stats, _ = cv2.connectedComponentsWithStats(from_outside.astype(np.uint8))
    # A taller piece is a letter of this line that touches its neighbour.
    is_tip = stats[:, cv2.CC_STAT_HEIGHT] < TIP * line.height
    is_tip[0] = False
    if is_tip.any():
        tips = cv2.dilate(is_tip[pieces].astype(np.uint8), np.ones((3, 3), np.uint8))
        strip[tips > 0] = np.median(strip[ink[own] == 0])
    return strip


def _stretch(strip: Pixels) -> float:
    height, width = strip.shape
    strokes = np.count_nonzero(np.diff(ink_of(strip)), axis=1).max() / 2
    needed = PIXELS_PER_STROKE * strokes / (width * engine.STRIP_HEIGHT / height)
    return round(float(np.clip(needed, *STRETCHES)), 2)


def _merit(glyphs: Sequence[Glyph]) -> float:
    """A reading that drops what is hard to read must not win by its confidence."""
    return sum(glyph.confidence - 0.5 for glyph in glyphs)
