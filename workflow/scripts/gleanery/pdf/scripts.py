"""Mend what MuPDF reports for emoji and for scripts that run from right to left."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any

RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
SURROGATE = re.compile("[\ud800-\udfff]")
# In units of the font size.
MAX_JUMP = 0.18

Glyph = dict[str, Any]


def with_whole_characters(glyphs: list[Glyph]) -> list[Glyph]:
    """The two halves of an emoji become one character, and a lone half the replacement sign."""
    whole: list[Glyph] = []
    for glyph in glyphs:
        if whole and "\ud800" <= whole[-1]["c"] < "\udc00" <= glyph["c"] <= "\udfff":
            first = whole[-1]
            first["c"] = (
                (first["c"] + glyph["c"]).encode("utf-16", "surrogatepass").decode("utf-16")
            )
            first["bbox"] = (
                *first["bbox"][:2],
                max(first["bbox"][2], glyph["bbox"][2]),
                first["bbox"][3],
            )
        else:
            whole.append(glyph)
    for glyph in whole:
        glyph["c"] = SURROGATE.sub("\ufffd", glyph["c"])
    return whole


def adjoining(glyphs: list[Glyph], size: float) -> Iterator[list[Glyph]]:
    """Where the direction changes, MuPDF leaves no space even between the cells of a table."""
    word = [glyphs[0]]
    left, _, right, _ = glyphs[0]["bbox"]
    for glyph in glyphs[1:]:
        x0, _, x1, _ = glyph["bbox"]
        if max(x0 - right, left - x1) > MAX_JUMP * size:
            yield word
            word, left, right = [], x0, x1
        word.append(glyph)
        left, right = min(left, x0), max(right, x1)
    yield word


def in_plain_letters(text: str) -> str:
    """Arabic is often stored in the shapes that its letters take in a word."""
    return unicodedata.normalize("NFKC", text).replace(" ", "") or text
