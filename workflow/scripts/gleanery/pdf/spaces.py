"""Tell the spaces between words from those that MuPDF only guessed."""

import re
from itertools import islice
from operator import itemgetter
from statistics import median
from typing import Any

# In units of the font size.
MIN_WORD_GAP = 0.2
MAX_TRACKING = 0.5
TRACKING_SLACK = 1.4
SPACE_SAMPLE = 60

_TRACKED = re.compile(r"(?<!\S)(?:[^\W\d] ){3}[^\W\d](?!\S)")
_character = itemgetter("c")
_is_guessed = itemgetter("synthetic")


def has_typed_spaces(blocks: list[dict[str, Any]]) -> bool:
    """Whether the page has space characters; TeX, for one, only leaves gaps."""
    spaces = (
        glyph["synthetic"]
        for block in blocks
        for line in block.get("lines", ())
        for span in line["spans"]
        for glyph in span["chars"]
        if glyph["c"] == " "
    )
    guessed = list(islice(spaces, SPACE_SAMPLE))
    return sum(guessed) < len(guessed) / 2


def drop_false_spaces(span: dict[str, Any], types_spaces: bool) -> None:
    """MuPDF guesses spaces between letters that are spread out, or unevenly placed."""
    glyphs = span["chars"]
    if not any(map(_is_guessed, glyphs)):
        return
    text = "".join(map(_character, glyphs))
    is_tracked = text.count(" ") > len(text) / 3 and _TRACKED.search(text)
    if not is_tracked and not types_spaces:
        return
    widths = [(g["bbox"][2] - g["bbox"][0]) / (span["size"] or 1) for g in glyphs]
    limit = MIN_WORD_GAP
    if is_tracked:
        usual = median(width for width, g in zip(widths, glyphs, strict=True) if g["synthetic"])
        limit = min(TRACKING_SLACK * usual, MAX_TRACKING)
    span["chars"] = [
        glyph
        for glyph, width in zip(glyphs, widths, strict=True)
        if not glyph["synthetic"] or width >= limit or glyph is glyphs[0] or glyph is glyphs[-1]
    ]
