"""The text under the heading `Abstract`."""

from __future__ import annotations

import re
from collections.abc import Sequence

from gleanery.extract.evidence import words_in_span
from gleanery.extract.geometry.phrase import Line, column_below

FEWEST_WORDS = 15
MOST_WORDS = 700
# In heights of the text: how much wider than the leading a gap between paragraphs may be.
PARAGRAPH_GAP = 0.9

_HEADING = re.compile(
    r"(?:a ?b ?s ?t ?r ?a ?c ?t|s ?u ?m ?m ?a ?r ?y|kurzfassung|zusammenfassung)"
    r"(?:\s*[.:—–-]+\s*|$)",
    re.I,
)
_DOT_LEADER = re.compile(r"(?:\. ?){5}")
_RUN_IN = re.compile(r"(?:Abstract|ABSTRACT) (?=[A-Z])")
_AFTER = re.compile(
    r"key ?words?\b|index terms|jel\b|ccs concepts|schlagw|©|ⓒ"
    r"|(?:(?:1|I)\W*)?(?:introduction|einleitung)$",
    re.I,
)


def find_abstract(lines: Sequence[Line]) -> list[Line]:
    for heading in lines:
        if match := _HEADING.match(heading.text) or _RUN_IN.match(heading.text):
            rest = words_in_span(heading.words, match.end(), len(heading.text))
            found = _paragraphs(heading, lines, [Line.of(heading.page, rest)] if rest else [])
            is_contents = any(_DOT_LEADER.search(line.text) for line in found)
            words = sum(len(line.words) for line in found)
            if FEWEST_WORDS <= words <= MOST_WORDS and not is_contents:
                return found
    return []


def _paragraphs(heading: Line, lines: Sequence[Line], found: list[Line]) -> list[Line]:
    leading = None
    for line, gap in column_below(heading, lines):
        if _AFTER.match(line.text):
            break
        if found:
            is_apart = leading is not None and gap > max(leading, 0) + PARAGRAPH_GAP
            is_heading = line.bold and not found[-1].bold
            if is_apart or is_heading or not line.has_size_of(found[-1]):
                break
            leading = gap if leading is None else leading
        found.append(line)
    return found
