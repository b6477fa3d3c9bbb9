"""Have the recogniser read a part of a line, as often as its doubts call for."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from gleanery.parse.ocr import engine
from gleanery.parse.ocr.glyphs import Glyph, confidence, text_of
from gleanery.parse.ocr.lines import SURE
from gleanery.parse.ocr.picture import Pixels, ink_of
from gleanery.parse.ocr.vocabulary import unknown_words
from gleanery.parse.ocr.witnesses import DISPUTED, weighed

# The recogniser costs by the pixel and needs this many for each stroke that a line crosses.
# Wide print is squeezed to that; whatever is then in doubt is read again with more room.
PIXELS_PER_STROKE = 10
STRETCHES = (0.75, 1.3)
MORE_ROOM = 1.25
LIKELY_DRAFT = 0.5
SURE_TOGETHER = 0.85
SURE_ALONE = 0.97
SURE_GLYPH = 0.7
HOPELESS = 0.6
# Of the strip's height. A short word alone is read as anything: `as` as 88.
CONTEXT = 0.2
SHORTEST_PART = 3.0
LOWEST_PRINT = 0.35
MARGINS = (0.08, 0.35)  # Above and beside the ink, of its height.

_POINT = re.compile(r"(?<=\d)[.,](?=\d)")


class Part(NamedTuple):
    """The columns of a strip from `left` to `right`, and what the draft has there."""

    strip: Pixels
    left: int
    right: int
    drafted: list[Glyph]


def recognised(part: Part) -> list[Glyph]:
    """A quick reading is enough where it bears out a likely draft."""
    drafted, quick = part.drafted, []
    if _least(drafted) >= LIKELY_DRAFT:
        quick = _read_quickly(part)
        is_shaky = _digits(drafted) and _least(_digits(drafted)) < SURE_TOGETHER
        least = SURE_ALONE if is_shaky else SURE_TOGETHER
        if text_of(quick) == text_of(drafted) and _least(quick) >= least:
            return quick
    careful = _read_in_context(part, 1.0)
    if _printed(careful) == _printed(drafted):
        return careful
    if any(glyph.character.isdigit() for glyph in (*careful, *drafted)):
        return _settled_number(drafted, quick or _read_quickly(part), careful)
    return _settled_words(part, quick, careful)


def stretch_for(strip: Pixels, share: float = 1.0) -> float:
    """`share` is how much of the line's height the strip has."""
    height, width = strip.shape
    ink = ink_of(strip)
    strokes = np.count_nonzero(ink[:, 1:] != ink[:, :-1], axis=1).max() / 2
    needed = float(PIXELS_PER_STROKE * strokes / (width * engine.STRIP_HEIGHT / height))
    return round(min(max(needed, STRETCHES[0] * share), STRETCHES[1] * share), 2)


def merit(glyphs: Sequence[Glyph]) -> float:
    """A reading that drops what is hard to read must not win by its confidence."""
    return sum(glyph.confidence - 0.5 for glyph in glyphs)


def _read_quickly(part: Part) -> list[Glyph]:
    inked, left = _without_margins(part.strip[:, part.left : part.right])
    read = engine.read_strip(inked, stretch_for(inked, len(inked) / len(part.strip)), is_quick=True)
    return weighed(_moved(read, part.left + left), part.drafted)


def _without_margins(strip: Pixels) -> tuple[Pixels, int]:
    """So it costs less, and has more of the quick reading's few rows. With its first column."""
    x, y, across, down = cv2.boundingRect(ink_of(strip).view(np.uint8))
    if down < LOWEST_PRINT * len(strip):
        return strip, 0
    above, beside = round(MARGINS[0] * down) + 1, round(MARGINS[1] * down)
    left = max(x - beside, 0)
    return strip[max(y - above, 0) : y + down + above, left : x + across + beside], left


def _settled_number(drafted: list[Glyph], quick: list[Glyph], careful: list[Glyph]) -> list[Glyph]:
    """The careful reading, unless the other two agree and it is unsure or only lacks a point."""
    if text_of(quick) == text_of(drafted):
        if _POINT.sub("", _printed(quick)) == _printed(careful):
            return weighed(quick, careful)
        is_figure = not any(glyph.character.isalpha() for glyph in quick)
        is_same_figure = text_of(_digits(quick)) == text_of(_digits(careful))
        if is_figure and not is_same_figure and _least(_digits(careful)) < SURE:
            return [glyph._replace(confidence=min(glyph.confidence, DISPUTED)) for glyph in quick]
    return weighed(careful, quick)


def _settled_words(part: Part, quick: list[Glyph], careful: list[Glyph]) -> list[Glyph]:
    if _is_better(part.drafted, careful):
        return part.drafted
    is_settled = len(careful) < 2 or (confidence(careful) > SURE and _least(careful) >= SURE_GLYPH)
    if is_settled or max(confidence(careful), confidence(part.drafted)) < HOPELESS:
        readings = [careful]
    else:
        readings = [_read_in_context(part, MORE_ROOM), careful]
    readings += [quick] if quick else []
    return max(readings, key=lambda glyphs: merit(glyphs) - unknown_words(text_of(glyphs)))


def _is_better(drafted: list[Glyph], read: list[Glyph]) -> bool:
    if more_known := unknown_words(text_of(read)) - unknown_words(text_of(drafted)):
        return more_known > 0 and _least(drafted) >= LIKELY_DRAFT
    return _least(drafted) > max(_least(read), SURE_TOGETHER)


def _read_in_context(part: Part, room: float) -> list[Glyph]:
    strip, left, right, drafted = part
    context = round(max(CONTEXT * len(strip), (SHORTEST_PART * len(strip) - (right - left)) / 2))
    first = max(left - context, 0)
    wider = strip[:, first : right + context]
    read = _moved(engine.read_strip(wider, room * stretch_for(wider)), first)
    own = [n for n, glyph in enumerate(read) if left <= glyph.x < right and glyph.character != " "]
    return weighed(read[own[0] : own[-1] + 1] if own else [], drafted)


def _moved(glyphs: Sequence[Glyph], shift: float) -> list[Glyph]:
    return [Glyph(character, x + shift, sure) for character, x, sure in glyphs]


def _least(glyphs: Sequence[Glyph]) -> float:
    return min((glyph.confidence for glyph in glyphs), default=0.0)


def _printed(glyphs: Sequence[Glyph]) -> str:
    return text_of(glyphs).replace(" ", "")


def _digits(glyphs: Sequence[Glyph]) -> list[Glyph]:
    return [glyph for glyph in glyphs if glyph.character.isdigit()]
