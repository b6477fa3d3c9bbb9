"""The text under the heading `Abstract`."""

from __future__ import annotations

import re
from collections.abc import Sequence

from gleanery.extract.evidence import words_in_span
from gleanery.extract.geometry.phrase import Line, column_below
from gleanery.model.lexicon import Lexicon

FEWEST_WORDS = 15
MOST_WORDS = 700
# In heights of the text: how much wider than the leading a gap between paragraphs may be.
PARAGRAPH_GAP = 0.9

_HEADING = (
    r"(?:<parse.abstract>|<parse.summary>)(?:\s*[.:—–-]+\s*|$)|(?=[A-Z])<parse.run_in> (?=[A-Z])"
)
_AFTER = r"<parse.keywords>|<publication.after_abstract>|©|ⓒ|(?:(?:1|I)\W*)?<parse.introduction>$"
_DOT_LEADER = re.compile(r"(?:\. ?){5}")


def closed_up(text: str) -> str:
    """`A B S T R A C T` as one word."""
    return text.replace(" ", "") if re.fullmatch(r"(?:\w ){3,}\w", text) else text


def find_abstract(lines: Sequence[Line], lexicon: Lexicon) -> list[Line]:
    for heading in lines:
        text = closed_up(heading.text)
        if match := lexicon.pattern(_HEADING).match(text):
            rest = (
                words_in_span(heading.words, match.end(), len(text)) if text == heading.text else []
            )
            found = _paragraphs(
                heading, lines, [Line.of(heading.page, rest)] if rest else [], lexicon
            )
            is_contents = any(_DOT_LEADER.search(line.text) for line in found)
            words = sum(len(line.words) for line in found)
            if FEWEST_WORDS <= words <= MOST_WORDS and not is_contents:
                return found
    return []


def _paragraphs(
    heading: Line, lines: Sequence[Line], found: list[Line], lexicon: Lexicon
) -> list[Line]:
    leading = None
    for line, gap in column_below(heading, lines):
        if lexicon.pattern(_AFTER).match(line.text):
            break
        if found:
            is_apart = leading is not None and gap > max(leading, 0) + PARAGRAPH_GAP
            is_heading = line.bold and not found[-1].bold
            if is_apart or is_heading or not line.has_size_of(found[-1]):
                break
            leading = gap if leading is None else leading
        found.append(line)
    return found
