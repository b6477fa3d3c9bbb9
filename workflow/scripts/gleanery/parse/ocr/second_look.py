"""Read again, each by itself and without specks, the words of which OCR is unsure.

A speck becomes an accent or a letter, and one such word sends a whole record to review.
"""

from collections.abc import Sequence

import cv2
import numpy as np
from msgspec.structs import replace
from rapidfuzz.distance import Levenshtein

from gleanery.model.document import Word
from gleanery.parse.ocr import engine
from gleanery.parse.ocr.picture import Picture, Pixels, cut, ink_of
from gleanery.parse.ocr.vocabulary import unknown_words

UNSURE, SURE = 0.9, 0.95
# On a page with more, the fault is not a few specks.
MOST_WORDS = 20
MOST_CHANGES = 2
LONGEST_LINE = 12  # Words.
STRETCHES = (1.0, 1.4)
# In ems. The dot of an i is larger than a speck.
SPECK, MARGIN = 0.075, 0.18


def looked_at_again(picture: Picture, words: Sequence[Word]) -> list[Word]:
    unsure = [word for word in words if _is_worth_a_look(word) and not _is_in_prose(word, words)]
    chosen = {id(word) for word in sorted(unsure, key=lambda w: -w.confidence)[:MOST_WORDS]}
    return [_read_alone(picture, word) if id(word) in chosen else word for word in words]


def _is_worth_a_look(word: Word) -> bool:
    is_unsure = word.origin == "ocr" and word.confidence < UNSURE
    return is_unsure and not word.angle and sum(map(str.isalnum, word.text)) > 1


def _is_in_prose(word: Word, words: Sequence[Word]) -> bool:
    """Values stand in short lines, and a second look at every paragraph would cost too much."""
    return sum(one.box.y0 < word.box.y_mid < one.box.y1 for one in words) > LONGEST_LINE


def _read_alone(picture: Picture, word: Word) -> Word:
    """Two sure readings must agree. They may mend letters, but only confirm figures."""
    pixels = cut(picture.pixels, picture.in_pixels(word.box.padded(MARGIN * word.size)))
    if not pixels.size:
        return word
    strip = _without_specks(pixels, SPECK * word.size / picture.points_per_pixel)
    texts = set()
    for stretch in STRETCHES:
        glyphs = engine.read_strip(strip, stretch)
        if min((glyph.confidence for glyph in glyphs), default=0) < SURE:
            return word
        texts.add("".join(glyph.character for glyph in glyphs).strip())
    text = texts.pop()
    # The dots of an umlaut may have gone with the specks.
    is_worse = unknown_words(text) > unknown_words(word.text)
    changes = 0 if is_worse or any(map(str.isdigit, text + word.text)) else MOST_CHANGES
    if texts or " " in text or Levenshtein.distance(text, word.text) > changes:
        return word
    return replace(word, text=text, confidence=UNSURE)


def _without_specks(strip: Pixels, size: float) -> Pixels:
    ink = ink_of(strip)
    _, pieces, stats, _ = cv2.connectedComponentsWithStats(ink.astype(np.uint8))
    is_speck = stats[:, cv2.CC_STAT_AREA] < size**2
    specks = cv2.dilate(is_speck[pieces].astype(np.uint8), np.ones((3, 3), np.uint8))
    return np.where(specks > 0, np.median(strip), strip).astype(np.uint8)
