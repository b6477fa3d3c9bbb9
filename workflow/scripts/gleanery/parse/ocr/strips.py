"""Cut a line out, draft it, and find the words that need the recogniser."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

import cv2
import numpy as np

from gleanery.parse.ocr import draft, engine
from gleanery.parse.ocr.doubts import MORE_ROOM, Part, merit, recognised, stretch_for
from gleanery.parse.ocr.glyphs import Glyph, confidence
from gleanery.parse.ocr.lines import Line
from gleanery.parse.ocr.picture import Pixels, ink_of

SURE_DRAFT = 0.96
SURE_SIGN = 0.9
SURE_SPACE = 0.6
PLAIN = 0.8  # The draft's confidence in a line that stands the right way up.
MOST_DOUBTFUL = 0.6  # Of a line; beyond that it is read again as a whole.
# With more characters than this share in real doubt, the draft's other words are not trusted.
WEAK, MOST_WEAK = 0.8, 0.05
# Of a line's height.
NEIGHBOURHOOD = 0.25
TIP = 0.3
SPACE_REACH = 0.3


def best_reading(pixels: Pixels, line: Line) -> tuple[Line, list[Glyph]]:
    return _turned_reading(pixels, line) if line.is_vertical else _level_reading(pixels, line)


def _level_reading(pixels: Pixels, line: Line) -> tuple[Line, list[Glyph]]:
    """The draft, with its numbers and doubtful words read by the recogniser."""
    strip = _own_strip(pixels, line)
    width = strip.shape[1]
    glyphs = draft.read_strip(strip)
    doubts = list(_doubts(glyphs, width))
    is_poor = sum(glyph.confidence < WEAK for glyph in glyphs) > max(2, MOST_WEAK * len(glyphs))
    if is_poor or not glyphs or sum(end - start for start, end in doubts) > MOST_DOUBTFUL * width:
        doubts = [(-1, width)]
    for start, end in doubts:
        left, right = (_paper_near(strip, x) for x in (start, end))
        part = Part(strip, left, max(right, left + 1), [g for g in glyphs if start < g.x < end])
        glyphs = [
            *(glyph for glyph in glyphs if glyph.x <= start),
            *recognised(part),
            *(glyph for glyph in glyphs if glyph.x >= end),
        ]
    return line, glyphs


def _paper_near(strip: Pixels, x: float) -> int:
    """The middle of the widest gap there: a space may be named where a letter stands."""
    height, width = strip.shape
    if not 0 < x < width - 1:
        return 0 if x <= 0 else width
    first = max(0, round(x - SPACE_REACH * height))
    ink = ink_of(strip)[height // 4 : -height // 4, first : round(x + SPACE_REACH * height)]
    columns = ink.any(axis=0).tobytes()
    gap = max(columns.split(b"\1"), key=len)
    return first + columns.index(gap) + len(gap) // 2 if gap else round(x)


def _doubts(glyphs: Sequence[Glyph], width: int) -> Iterator[tuple[float, float]]:
    """Stretches of doubtful words, from one space that is sure to the next."""
    places = [glyph.x for glyph in glyphs]
    spaces = [g.x for g in glyphs if g.character == " " and g.confidence >= SURE_SPACE]
    words = (
        (start, end, glyphs[bisect_right(places, start) : bisect_left(places, end)])
        for start, end in pairwise([-1, *spaces, width])
    )
    for is_sure, run in groupby(words, key=lambda word: _is_sure(word[2])):
        if not is_sure:
            own = list(run)
            yield own[0][0], own[-1][1]


def _is_sure(word: Sequence[Glyph]) -> bool:
    """A wrong digit makes no odd word, so no digit rests on the draft alone."""
    least = SURE_DRAFT if any(glyph.character.isalpha() for glyph in word) else SURE_SIGN
    return all(glyph.confidence >= least and not glyph.character.isdigit() for glyph in word)


def plain_way(pixels: Pixels, line: Line) -> Line | None:
    """A vertical line turned so that the draft finds words in it, if it does."""
    for way in (line, line.turned(180)):
        glyphs = draft.read_strip(way.strip(pixels))
        if sum(glyph.character.isalpha() for glyph in glyphs) > 3 and confidence(glyphs) > PLAIN:
            return way
    return None


def _turned_reading(pixels: Pixels, line: Line) -> tuple[Line, list[Glyph]]:
    """A tall patch reads upwards, or downwards, or is one narrow character."""
    if way := plain_way(pixels, line):
        return _level_reading(pixels, way)
    strip = _own_strip(pixels, line)
    stretch = stretch_for(strip)
    readings = [
        (way, engine.read_strip(_own_strip(pixels, way), MORE_ROOM * stretch))
        for way in (line.turned(-90), line, line.turned(180))
    ]
    readings.append((line, engine.read_strip(strip, stretch)))
    return max(readings, key=lambda reading: merit(reading[1]))


def _own_strip(pixels: Pixels, line: Line) -> Pixels:
    """Without the tips of the lines above and below, which would be read as accents."""
    margin = round(NEIGHBOURHOOD * line.height)
    wider = replace(line, height=line.height + 2 * margin).strip(pixels)
    own = np.s_[margin : len(wider) - margin]
    strip, ink = wider[own], ink_of(wider).astype(np.uint8)
    outside = [margin // 2, -1 - margin // 2]
    if not ink[outside].any():
        return strip
    count, whole = cv2.connectedComponents(ink)
    is_foreign = np.bincount(whole[outside].ravel(), minlength=count) > 0
    _, pieces, stats, _ = cv2.connectedComponentsWithStats(is_foreign[whole[own]] & ink[own])
    # A taller piece is a letter of this line that touches its neighbour.
    is_tip = stats[:, cv2.CC_STAT_HEIGHT] < TIP * line.height
    is_tip[0] = False
    if is_tip.any():
        tips = cv2.dilate(is_tip[pieces].astype(np.uint8), np.ones((3, 3), np.uint8))
        strip[tips > 0] = np.median(strip[ink[own] == 0])
    return strip
