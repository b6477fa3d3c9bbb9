"""Prepare a line for the recogniser, and choose among its readings."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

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
SURE_SPACE = 0.6
SURE_DRAFT = 0.97
MOST_DOUBTFUL = 0.7  # Of a line; beyond that it is read again as a whole.
# Of a line's height.
NEIGHBOURHOOD = 0.25
TIP = 0.3
SPACE_REACH = 0.3

_POINT = re.compile(r"(?<=\d)[.,](?=\d)")


def best_reading(pixels: Pixels, line: Line) -> tuple[Line, list[Glyph]]:
    return _turned_reading(pixels, line) if line.is_vertical else _level_reading(pixels, line)


def _level_reading(pixels: Pixels, line: Line) -> tuple[Line, list[Glyph]]:
    """The draft, with its doubtful words read again by the whole network."""
    strip = _own_strip(pixels, line)
    glyphs = engine.read_strip(strip, _stretch(strip), is_draft=True)
    doubts = list(_doubts(glyphs, line.length))
    if not glyphs or sum(end - start for start, end in doubts) > MOST_DOUBTFUL * line.length:
        return line, _careful_glyphs(strip, glyphs)
    for start, end in doubts:
        left, right = (_paper_near(strip, x) for x in (start, end))
        drafted = [glyph._replace(x=glyph.x - left) for glyph in glyphs if start < glyph.x < end]
        read = _careful_glyphs(strip[:, left : max(right, left + 1)], drafted)
        glyphs = [
            *(glyph for glyph in glyphs if glyph.x <= start),
            *(glyph._replace(x=glyph.x + left) for glyph in read),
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


def _doubts(glyphs: Sequence[Glyph], length: float) -> Iterator[tuple[float, float]]:
    """Stretches of doubtful words, from one space that is sure to the next."""
    spaces = [g.x for g in glyphs if g.character == " " and g.confidence >= SURE_SPACE]
    words = (
        (start, end, [glyph for glyph in glyphs if start < glyph.x < end])
        for start, end in pairwise([-1, *spaces, length])
    )
    is_prose = any(glyph.character.isalpha() for glyph in glyphs)
    for is_sure, run in groupby(words, key=lambda word: _is_sure(word[2], is_prose)):
        if not is_sure:
            own = list(run)
            yield own[0][0], own[-1][1]


def _is_sure(word: Sequence[Glyph], is_prose: bool) -> bool:
    if is_prose and "," in _POINT.findall(_text(word)):  # The draft runs `May 7, 2016` together.
        return False
    return all(glyph.confidence >= SURE_DRAFT for glyph in word)


def _careful_glyphs(strip: Pixels, drafted: list[Glyph]) -> list[Glyph]:
    """Where it agrees with the draft, a third reading is not needed."""
    stretch = _stretch(strip)
    glyphs = engine.read_strip(strip, stretch)
    if not _is_settled(glyphs) and _printed(glyphs) != _printed(drafted):
        glyphs = max(engine.read_strip(strip, MORE_ROOM * stretch), glyphs, drafted, key=_merit)
    # A faint point is overlooked, and surely so, more often than one is made up.
    has_lost_point = _printed(glyphs) == _POINT.sub("", _printed(drafted)) != _printed(drafted)
    return drafted if has_lost_point and " " not in _text(glyphs).strip() else glyphs


def _text(glyphs: Sequence[Glyph]) -> str:
    return "".join(glyph.character for glyph in glyphs)


def _printed(glyphs: Sequence[Glyph]) -> str:
    return _text(glyphs).replace(" ", "")


def _is_settled(glyphs: Sequence[Glyph]) -> bool:
    return confidence(glyphs) > SURE and all(glyph.confidence >= SURE_GLYPH for glyph in glyphs)


def _turned_reading(pixels: Pixels, line: Line) -> tuple[Line, list[Glyph]]:
    """A tall patch reads upwards, or downwards, or is one narrow character."""
    for way in (line, line.turned(180)):
        strip = _own_strip(pixels, way)
        glyphs = engine.read_strip(strip, _stretch(strip), is_draft=True)
        if sum(glyph.character.isalpha() for glyph in glyphs) > 3 and confidence(glyphs) > SURE:
            return _level_reading(pixels, way)
    strip = _own_strip(pixels, line)
    stretch = _stretch(strip)
    readings = [
        (way, engine.read_strip(_own_strip(pixels, way), MORE_ROOM * stretch))
        for way in (line.turned(-90), line, line.turned(180))
    ]
    readings.append((line, engine.read_strip(strip, stretch)))
    return max(readings, key=lambda reading: _merit(reading[1]))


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
