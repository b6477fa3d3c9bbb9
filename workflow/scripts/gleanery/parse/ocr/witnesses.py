"""Weigh the recogniser's reading against an earlier one, character by character.

The recogniser knows letters and digits better. The draft, which was trained on spoiled numbers and
steps along a line four times as finely, knows spaces, points and commas better.
"""

import re
from collections.abc import Iterator, Sequence

from rapidfuzz.distance import Levenshtein

from gleanery.parse.ocr.glyphs import Glyph, text_of

SURE = 0.85
SURE_LETTER = 0.95
LEGIBLE = 0.6
DISPUTED = 0.7  # At most, if both are sure and differ. It is below what a record accepts.
MARKS = ".,-%"
LIKE_DIGITS = {"o": "0", "O": "0", "S": "5"}
SIGNS = "-–/"
DASHES = set("-–—−一")
POINTS = {".", ","}

_POINT_TWICE = re.compile(r"\d[.,][.,]\d")  # One mark, read both ways.


def weighed(read: Sequence[Glyph], drafted: Sequence[Glyph]) -> list[Glyph]:
    glyphs: list[Glyph] = []
    changes = Levenshtein.opcodes(text_of(read), text_of(drafted)).as_list()
    for kind, start, end, first, last in changes:
        ours, theirs = read[start:end], drafted[first:last]
        if kind == "insert":
            glyphs += _overlooked(drafted, first, last, read[:start], read[end:])
        elif kind == "delete":
            is_twice = _POINT_TWICE.search(text_of(read[max(start - 2, 0) : end + 2]))
            glyphs += [] if is_twice and text_of(ours) in POINTS else ours
        else:
            for place, other in enumerate(theirs, start):
                glyphs.append(_of_both(read[place], other, text_of(glyphs[-2:]).isdigit()))
    return glyphs


def _of_both(read: Glyph, drafted: Glyph, follows_digits: bool) -> Glyph:
    if read.character == drafted.character:
        return read._replace(confidence=max(read.confidence, drafted.confidence))
    if follows_digits and LIKE_DIGITS.get(read.character) == drafted.character:
        return Glyph(drafted.character, read.x, min(drafted.confidence, DISPUTED))
    if drafted.confidence < SURE:
        return read
    if {read.character, drafted.character} == POINTS:
        sure = drafted.confidence * (1 - (1 - DISPUTED) * read.confidence)
        return Glyph(drafted.character, read.x, sure)
    if read.character.isdigit() and drafted.character.isdigit():
        return read._replace(confidence=min(read.confidence, DISPUTED))
    return read


def _overlooked(
    drafted: Sequence[Glyph], first: int, last: int, before: Sequence[Glyph], after: Sequence[Glyph]
) -> Iterator[Glyph]:
    """Those of `drafted[first:last]` that belong between these glyphs."""
    is_legible = all(glyph.confidence >= LEGIBLE for glyph in drafted[max(first - 2, 0) : last + 2])
    for character, x, sure in drafted[first:last]:
        # They keep their order, though the two networks place a character a little differently.
        x = max(x, before[-1].x + 0.1) if before else x
        x = min(x, after[0].x - 0.1) if after else x
        previous, following = text_of(before[-1:]), text_of(after[:1])
        is_in_number = previous.isdigit() and following.isdigit()
        is_sign = character in SIGNS and not (previous.strip() or following in DASHES)
        if character == " ":  # In wide print the draft parts letters too readily.
            is_plain = is_legible and (sure >= SURE or not is_in_number)
            if is_plain and previous and following and not previous.isalpha():
                yield Glyph(character, x, sure)
        elif sure >= LEGIBLE and ((is_in_number and character in POINTS) or is_sign):
            yield Glyph(character, x, sure)  # A faint one is overlooked more often than made up.
        elif sure >= SURE and character in MARKS and character not in (previous, following):
            yield Glyph(character, x, sure)
        elif sure >= SURE_LETTER and character.isalpha() and is_legible:
            yield Glyph(character, x, SURE)
        elif sure >= SURE and character.isdigit() and not (previous + following).isalpha():
            yield Glyph(character, x, DISPUTED)
