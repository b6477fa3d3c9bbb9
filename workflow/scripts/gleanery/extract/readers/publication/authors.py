"""Authors: the names under a paper's title, or after a label in a report's front matter."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator, Sequence

from gleanery.extract.evidence import words_in_span
from gleanery.extract.geometry.phrase import Line, column_below
from gleanery.extract.readers.publication.names import Phrase, across_lines, phrases_of
from gleanery.model.box import Box

# Lines of a subtitle or a date may stand between the title and the authors.
LINES_BEFORE_AUTHORS = 5
WORDS_OF_PROSE = 7
LINES_OF_A_LONG_LIST = 6
# In heights of the text.
CLOSE_BELOW = 0.9
WIDEST_GAP_IN_LIST = 3.0
WIDEST_GAP_IN_BYLINE = 9.0

_LABEL = re.compile(
    r"(?:(?:lead|main|principal|contributing|coordinating|report|co-?) ?)*"
    r"(?:authors?(?:\(s\))?|autor\w*(?:[-/*:_]+innen| und autor\w+)?"
    r"|verfasser\w*|bearbeit(?:ung|er\w*))"
    r"\s*(?::|$)|(?:prepared|written|authored) by\b:?|(?:erstellt|bearbeitet|verfasst) von\b:?",
    re.I,
)
_END_OF_BYLINE = re.compile(
    r"(?:\d\.?|I\.)?(?:abstract|summary|introduction|keywords|zusammenfassung|articleinfo)", re.I
)
_OTHER_LABEL = re.compile(
    r"[^,:]{3,40}:|(?:acknowledg|contact|kontakt|review|edit|layout|design|cover|publish|herausgeb"
    r"|auftrag|disclaimer|citation|suggested|please cite|supervis)",
    re.I,
)


def byline(title: list[Line], lines: Sequence[Line], common_words: Container[str]) -> list[Phrase]:
    """The names under the title that are set like the first of them."""
    below = [line for line in lines if line.box.y_mid > title[-1].box.y1]
    width = Box.around(line.box for line in title)
    beneath = [line for line in below if line.box.x_overlap(width) > 0][:LINES_BEFORE_AUTHORS]
    first = None
    for line in beneath:
        if _ends_byline(line):
            break
        if _starts_byline(line, common_words):
            first = line
            break
    if first is None:
        return []
    rows = [line for line in below if line.box.y1 > first.box.y_mid]
    return [phrase for phrase in across_lines(_like(first, rows)) if phrase.is_person]


def _ends_byline(line: Line) -> bool:
    return bool(_END_OF_BYLINE.match(line.text.replace(" ", "")))


def _starts_byline(line: Line, common_words: Container[str]) -> bool:
    phrases = phrases_of(line)
    if not phrases or not phrases[0].is_person or line.words[0].raised:
        return False
    # A subtitle in title case is made of words that the text also has in lower case.
    return any(word.raised for word in line.words) or any(
        word.lower() not in common_words
        for phrase in phrases
        if phrase.is_person
        for word in phrase.text.split()
    )


def _like(first: Line, lines: Sequence[Line]) -> list[Line]:
    kept: list[Line] = []
    others: list[Line] = []
    for line in lines:
        is_below = line.box.y_mid > first.box.y1
        is_in_column = line.box.x_overlap(first.box) > 0
        if is_below and is_in_column and (_ends_byline(line) or _is_prose(line)):
            break
        if kept and line.gap_below(kept[-1]) > WIDEST_GAP_IN_BYLINE:
            break
        is_alike = line.has_size_of(first) and (line.bold, line.italic) == (
            first.bold,
            first.italic,
        )
        # What follows an affiliation closely is the rest of its address.
        in_address = is_below and any(
            line.box.x_overlap(other.box) > 0 and -0.5 < line.gap_below(other) < CLOSE_BELOW
            for other in others
            if other.has_size_of(line)
        )
        is_kept = is_alike and _holds_names(line) and not (in_address or _is_under_name(line, kept))
        (kept if is_kept else others).append(line)
    return kept


def _is_under_name(line: Line, kept: Sequence[Line]) -> bool:
    """Where names stand side by side, each has its affiliation under it."""
    row = [other for other in kept if -0.5 < line.gap_below(other) < CLOSE_BELOW]
    is_grid = len(row) > 1 and all(len(phrases_of(other)) == 1 for other in row)
    return is_grid and not any(word.raised for word in line.words)


def _is_prose(line: Line) -> bool:
    return sum(word.text.islower() and len(word.text) > 1 for word in line.body) >= WORDS_OF_PROSE


def _holds_names(line: Line) -> bool:
    phrases = phrases_of(line)
    starts_with_mark = line.words[0].raised or line.text[0].isdigit()
    is_label = line.text.endswith(":")
    return not phrases or (phrases[0].is_part_of_name and not starts_with_mark and not is_label)


def labelled_authors(lines: Sequence[Line]) -> list[Phrase]:
    """The names after `Authors:` or `Prepared by`, beside the label or under it."""
    names: list[Phrase] = []
    for label in lines:
        if match := _LABEL.match(label.text):
            listed = list(_listed(label, match.end(), lines))
            listed += _further_columns(listed, lines)
            names += [phrase for phrase in across_lines(listed) if phrase.is_person]
    return names


def _further_columns(listed: Sequence[Line], lines: Sequence[Line]) -> list[Line]:
    """A long list goes on to the right, unless what stands there has a label of its own."""
    if len(listed) < LINES_OF_A_LONG_LIST:
        return []
    column = Box.around(line.box for line in listed)
    top = column.y0 - WIDEST_GAP_IN_LIST * 2 * listed[0].size
    beside = [
        line for line in lines if line.box.x0 > column.x1 and top < line.box.y_mid < column.y1
    ]
    if any(_OTHER_LABEL.match(line.text) or _is_prose(line) for line in beside):
        return []
    return [line for line in beside if line.box.y_mid > column.y0]


def _listed(label: Line, end: int, lines: Sequence[Line]) -> Iterator[Line]:
    start = label
    if rest := words_in_span(label.words, end, len(label.text)):
        yield Line.of(label.page, rest)
    elif beside := [
        line
        for line in lines
        if line.box.x0 > label.box.x1 and line.box.y0 < label.box.y_mid < line.box.y1
    ]:
        phrases = phrases_of(beside[0])
        if phrases and phrases[0].is_person and not _OTHER_LABEL.match(beside[0].text):
            start = beside[0]
            yield start
    labels_below = [line.box.y0 for line, _ in column_below(label, lines)] if start != label else []
    for line, gap in column_below(start, lines):
        is_past = bool(labels_below) and line.box.y_mid > labels_below[0]
        if is_past or gap > WIDEST_GAP_IN_LIST or _is_prose(line):
            return
        if _OTHER_LABEL.match(line.text) or _LABEL.match(line.text) or _ends_byline(line):
            return
        if not re.search(r"\d{4}|\d\w?$", " ".join(word.text for word in line.body)):
            yield line
