"""Check that a font's digits are the ones that it shows.

A character map that exchanges digits leaves text that looks sound and has wrong numbers. Each
font's digits are compared once with those of the standard fonts. OCR decides on any that looks
more like another, and only a page with such a font is gone through glyph by glyph.
"""

from functools import cache, lru_cache

import numpy as np
import pymupdf
from numpy.typing import NDArray

from gleanery.model.document import Reading
from gleanery.pdf.characters import PageCharacters
from gleanery.pdf.digit_shapes import Shape, digits_of_font, digits_on_page, shape_of
from gleanery.pdf.glyphs import spelled

DIGITS = "0123456789"
MODELS = ("helv", "hebo", "heit", "tiro", "tibo", "tiit", "tibi", "cour", "cobo", "coit")
ROWS, COLUMNS = 12, 8
# Correlations. A shape that is less like any digit is a symbol, which says nothing.
LIKE_A_DIGIT = 0.6
CLEAR_LEAD = 0.03
SURE = 0.9
CORRECTED = Reading("rapidocr", "a font's digits are not the ones that it shows")


def correct_digits(pdf_page: pymupdf.Page, characters: PageCharacters) -> list[Reading]:
    """A word with a digit that shows as another gets that one, and counts as read by OCR."""
    known = _soundness_by_font(pdf_page.parent)
    fonts = {font[0] for font in pdf_page.get_fonts()} if characters.runs else set()
    known.update({xref: _is_sound(pdf_page, xref) for xref in fonts - known.keys()})
    if all(known[xref] for xref in fonts):
        return []
    wrong = {
        (digit.character, round(x, 2), round(y, 2)): other
        for digit in digits_on_page(pdf_page)
        if (other := _other_digit(digit.character, digit.shape))
        for x, y in digit.origins
    }
    is_corrected = False
    for run in characters.runs:
        for glyph in run.glyphs:
            x, y = glyph["origin"]
            if other := wrong.get((glyph["c"], round(x, 2), round(y, 2))):
                glyph["c"], confidence = other
                word, is_corrected = run.word, True
                word.text, word.origin = spelled(run.glyphs), "ocr"
                word.confidence = min(word.confidence, confidence)
    return [CORRECTED] * is_corrected


@lru_cache(maxsize=1)
def _soundness_by_font(_pdf: pymupdf.Document) -> dict[int, bool]:
    return {}


def _is_sound(pdf_page: pymupdf.Page, xref: int) -> bool:
    try:
        return not any(_other_digit(*digit) for digit in digits_of_font(pdf_page, xref))
    except pymupdf.mupdf.FzErrorBase:  # The page will show what became of it.
        return False


def _other_digit(character: str, shape: Shape) -> tuple[str, float] | None:
    return _read_otherwise(character, shape.tobytes(), len(shape))


@lru_cache(maxsize=4096)
def _read_otherwise(character: str, content: bytes, rows: int) -> tuple[str, float] | None:
    shape = np.frombuffer(content, np.uint8).reshape(rows, -1)
    likeness = (_models() @ _features(shape)).max(axis=0)
    own, rival = likeness[int(character)], np.delete(likeness, int(character)).max()
    if rival < max(LIKE_A_DIGIT, own - CLEAR_LEAD):
        return None

    from gleanery.parse.ocr.engine import read_shape

    read, confidence = read_shape(shape)
    is_other = read in set(DIGITS) - {character} and confidence >= SURE
    is_confirmed = is_other and likeness[int(read)] > max(LIKE_A_DIGIT, own - CLEAR_LEAD)
    return (read, round(confidence, 2)) if is_confirmed else None


@cache
def _models() -> NDArray[np.float32]:
    """By font and digit."""
    fonts = [pymupdf.Font(name) for name in MODELS]
    return np.array(
        [
            [_features(shape_of(font.this.m_internal, font.has_glyph(ord(d)))) for d in DIGITS]
            for font in fonts
        ]
    )


def _features(shape: Shape) -> NDArray[np.float32]:
    """The ink in a coarse grid over the shape, scaled so that a product is a correlation."""
    grid = (_shares(ROWS, len(shape)) @ shape @ _shares(COLUMNS, shape.shape[1]).T).ravel()
    grid -= grid.mean()
    return grid / (np.linalg.norm(grid) + 1e-6)


@cache
def _shares(cells: int, pixels: int) -> NDArray[np.float32]:
    distance = (np.arange(pixels) + 0.5) * cells / pixels - (np.arange(cells) + 0.5)[:, None]
    weights = np.exp(-np.square(distance / 0.7))
    return (weights / (weights.sum(axis=1, keepdims=True) + 1e-9)).astype(np.float32)
