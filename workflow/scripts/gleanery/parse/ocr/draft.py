"""The draft reader: a small network for Latin print, which reads every line first.

`training/` makes it. What it is not sure of goes to the recogniser.
"""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from gleanery.parse.ocr.darkness import HEIGHT, MARGIN, darkness_of
from gleanery.parse.ocr.glyphs import Glyph, Places, glyphs_in, text_of
from gleanery.parse.ocr.network import Network
from gleanery.parse.ocr.picture import Pixels
from gleanery.parse.ocr.vocabulary import WORD, is_known

MODEL = Path(__file__).with_name("draft_reader.onnx")
UNKNOWN = "\ufffd"  # Its name for a character of another script.
# In its own pixels. Ink that is farther than this from any character was passed over.
WIDEST_HALF = 13
INKED_ROWS = 3
WIDE_SPACE = 14
# What the vocabulary does to the odds of a reading. Many slips of a short word are words too.
KNOWN_ODDS, SHORT_KNOWN_ODDS, UNKNOWN_ODDS = 10, 4, 0.4
SHORT_WORD = 3


def read_strip(strip: Pixels) -> list[Glyph]:
    darkness, scale = darkness_of(strip)
    steps = _network().run(np.divide([[darkness]], 255, dtype=np.float32))[0]
    glyphs = glyphs_in(steps, _network().characters, darkness.shape[1], is_wary=True)
    inked = (darkness[HEIGHT // 4 : -HEIGHT // 4] > 127).sum(axis=0)
    doubted = _beside_unread_ink(glyphs, np.flatnonzero(inked >= INKED_ROWS))
    glyphs = _judged_by_vocabulary([*_with_wide_spaces(glyphs, (inked > 0).tobytes())])
    return [
        Glyph(
            character,
            min(max(0, (x - MARGIN) / scale), strip.shape[1] - 1),
            0.0 if character == UNKNOWN or x in doubted else sure,
        )
        for character, x, sure in glyphs
    ]


def _with_wide_spaces(glyphs: list[Glyph], columns: bytes) -> Iterator[Glyph]:
    """The network passes over those of justified lines. `columns` has 0 for paper."""
    yield from glyphs[:1]
    for before, after in pairwise(glyphs):
        is_apart = bytes(WIDE_SPACE) in columns[round(before.x) : round(after.x)]
        if is_apart and " " not in (before.character, after.character):
            # Digits that stand so far apart are left to the recogniser.
            yield Glyph(" ", (before.x + after.x) / 2, float(not after.character.isdigit()))
        yield after


def _judged_by_vocabulary(glyphs: list[Glyph]) -> list[Glyph]:
    judged = list(glyphs)
    for word in WORD.finditer(text_of(glyphs)):
        is_short = len(word[0]) <= SHORT_WORD
        gain = (SHORT_KNOWN_ODDS if is_short else KNOWN_ODDS) if is_known(word[0]) else UNKNOWN_ODDS
        judged[word.start() : word.end()] = [
            Glyph(character, x, gain * sure / (gain * sure + 1 - sure))
            for character, x, sure in glyphs[word.start() : word.end()]
        ]
    return judged


def _beside_unread_ink(glyphs: list[Glyph], inked: Places) -> set[float]:
    """The places of those characters."""
    places = np.array([glyph.x for glyph in glyphs if glyph.character != " "])
    if not len(places):
        return set()
    nearest = places[np.searchsorted((places[1:] + places[:-1]) / 2, inked)]
    return set(nearest[abs(nearest - inked) > WIDEST_HALF].tolist())


@cache
def _network() -> Network:
    return Network(MODEL.read_bytes())
