"""The recogniser: the PP-OCR network that reads a line, as it ships with rapidocr.

It is called directly because rapidocr's own pipeline pads every line to the longest of its batch,
which triples the cost of a table, and does not say where each character stands.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from gleanery.parse.gpu import has_gpu
from gleanery.parse.ocr.glyphs import Glyph, Scores, glyphs_in
from gleanery.parse.ocr.lighter import lighter
from gleanery.parse.ocr.network import PP_OCR, Network, centred, resized
from gleanery.parse.ocr.picture import Pixels

RECOGNISER = PP_OCR / "PP-OCRv6_rec_small.onnx"
STRIP_HEIGHT = 48
QUICK_HEIGHT = 32
NARROWEST_STRIP = 32
# Before they become chances. An East Asian character leaves all others below the first.
CLEAR_SCORE = 17.0
RIVAL_SCORE = 8.0  # Below the best.
NEGLIGIBLE_SCORE = -40.0  # Smaller powers are slow to compute with.


def read_strip(strip: Pixels, stretch: float, *, is_quick: bool = False) -> list[Glyph]:
    """Read one upright line. The cost is proportional to `stretch`, its change in width."""
    height, width = strip.shape
    scaled_width = max(NARROWEST_STRIP, round(width * stretch * STRIP_HEIGHT / height))
    pixels = resized(strip, scaled_width, QUICK_HEIGHT if is_quick else STRIP_HEIGHT)
    scores, characters = _scores(pixels)
    best = scores.max(axis=1, keepdims=True)
    steps = np.exp((scores - best).clip(NEGLIGIBLE_SCORE))
    steps /= steps.sum(axis=1, keepdims=True)
    return glyphs_in(steps, characters, width, is_wary=is_quick)


def _scores(pixels: Pixels) -> tuple[Scores, NDArray[np.str_]]:
    """A row for each step, and a column for each character that comes into question."""
    western, eastern = _recogniser()
    scores, features = (output[0] for output in western.run(centred(pixels)))
    best = scores.max(axis=1, keepdims=True)
    if not (is_unclear := best[:, 0] < CLEAR_SCORE).any():
        return scores, western.characters
    others = eastern.run(features[is_unclear])[0]
    highest = np.maximum(best[is_unclear], others.max(axis=1, keepdims=True))
    rivals = np.flatnonzero((others > highest - RIVAL_SCORE).any(axis=0))
    more = np.full((len(scores), len(rivals)), -np.inf, np.float32)
    more[is_unclear] = others[:, rivals]
    return np.hstack([scores, more]), np.append(western.characters, eastern.characters[rivals])


def read_shape(ink: Pixels) -> tuple[str, float]:
    """Read one glyph, cut to its ink. Set three times over, it has company as in a line."""
    margin = len(ink) // 3
    row = np.tile(np.pad(ink, ((margin, margin), (0, margin // 2))), 3)
    glyphs = read_strip(255 - np.pad(row, ((0, 0), (margin, margin))), 1.0)
    read = [glyph for glyph in glyphs if glyph.character != " "]
    if len(read) != 3 or len({glyph.character for glyph in read}) > 1:
        return "", 0.0
    return read[0].character, max(glyph.confidence for glyph in read)


@cache
def _recogniser() -> tuple[Network, Network]:
    return lighter(RECOGNISER, in_integers=not has_gpu())
