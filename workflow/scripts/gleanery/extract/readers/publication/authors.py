"""Authors: the names under a paper's title, or after a label in a report's front matter."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator, Sequence

from gleanery.extract.evidence import words_in_span
from gleanery.extract.geometry.phrase import Line, column_below
from gleanery.extract.readers.publication.abstract import closed_up
from gleanery.extract.readers.publication.names import Phrase, across_lines, phrases_of
from gleanery.model.box import Box
from gleanery.model.lexicon import Lexicon

# Lines of a subtitle or a date may stand between the title and the authors.
LINES_BEFORE_AUTHORS = 5
WORDS_OF_PROSE = 7
LINES_OF_A_LONG_LIST = 6
# In heights of the text.
CLOSE_BELOW = 0.9
WIDEST_GAP_IN_LIST = 3.0
WIDEST_GAP_IN_BYLINE = 9.0

_LABEL = r"<publication.authors>\s*(?::|$)|<publication.written_by>:?"
_END_OF_BYLINE = (
    r"(?:\d\.?|I\.)? ?(?:<parse.abstract>|<parse.summary>|<parse.introduction>|<parse.keywords>"
    r"|<publication.after_byline>)"
)
_OTHER_LABEL = r"[^,:]{3,40}:|<publication.other_roles>"


def byline(
    title: list[Line], lines: Sequence[Line], common_words: Container[str], lexicon: Lexicon
) -> list[Phrase]:
    """The names under the title that are set like the first of them."""
    below = [line for line in lines if line.box.y_mid > title[-1].box.y1]
    width = Box.around(line.box for line in title)
    beneath = [line for line in below if line.box.x_overlap(width) > 0][:LINES_BEFORE_AUTHORS]
    first = None
    for line in beneath:
        if _ends_byline(line, lexicon):
            break
        if _starts_byline(line, common_words, lexicon):
            first = line
            break
    if first is None:
        return []
    rows = [line for line in below if line.box.y1 > first.box.y_mid]
    return [
        phrase for phrase in across_lines(_like(first, rows, lexicon), lexicon) if phrase.is_person
    ]


def _ends_byline(line: Line, lexicon: Lexicon) -> bool:
    return bool(lexicon.pattern(_END_OF_BYLINE).match(closed_up(line.text)))


def _starts_byline(line: Line, common_words: Container[str], lexicon: Lexicon) -> bool:
    phrases = phrases_of(line, lexicon)
    if not phrases or not phrases[0].is_person or line.words[0].raised:
        return False
    # A subtitle in title case is made of words that the text also has in lower case.
    return any(word.raised for word in line.words) or any(
        word.lower() not in common_words
        for phrase in phrases
        if phrase.is_person
        for word in phrase.text.split()
    )


def _like(first: Line, lines: Sequence[Line], lexicon: Lexicon) -> list[Line]:
    kept: list[Line] = []
    others: list[Line] = []
    for line in lines:
        is_below = line.box.y_mid > first.box.y1
        is_in_column = line.box.x_overlap(first.box) > 0
        if is_below and is_in_column and (_ends_byline(line, lexicon) or _is_prose(line)):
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
        is_kept = (
            is_alike
            and _holds_names(line, lexicon)
            and not (in_address or _is_under_name(line, kept, lexicon))
        )
        (kept if is_kept else others).append(line)
    return kept


def _is_under_name(line: Line, kept: Sequence[Line], lexicon: Lexicon) -> bool:
    """Where names stand side by side, each has its affiliation under it."""
    row = [other for other in kept if -0.5 < line.gap_below(other) < CLOSE_BELOW]
    is_grid = len(row) > 1 and all(len(phrases_of(other, lexicon)) == 1 for other in row)
    return is_grid and not any(word.raised for word in line.words)


def _is_prose(line: Line) -> bool:
    return sum(word.text.islower() and len(word.text) > 1 for word in line.body) >= WORDS_OF_PROSE


def _holds_names(line: Line, lexicon: Lexicon) -> bool:
    phrases = phrases_of(line, lexicon)
    starts_with_mark = line.words[0].raised or line.text[0].isdigit()
    is_label = line.text.endswith(":")
    return not phrases or (phrases[0].is_part_of_name and not starts_with_mark and not is_label)


def labelled_authors(lines: Sequence[Line], lexicon: Lexicon) -> list[Phrase]:
    """The names after `Authors:` or `Prepared by`, beside the label or under it."""
    names: list[Phrase] = []
    for label in lines:
        if match := lexicon.pattern(_LABEL).match(label.text):
            listed = list(_listed(label, match.end(), lines, lexicon))
            listed += _further_columns(listed, lines, lexicon)
            names += [phrase for phrase in across_lines(listed, lexicon) if phrase.is_person]
    return names


def _further_columns(listed: Sequence[Line], lines: Sequence[Line], lexicon: Lexicon) -> list[Line]:
    """A long list goes on to the right, unless what stands there has a label of its own."""
    if len(listed) < LINES_OF_A_LONG_LIST:
        return []
    column = Box.around(line.box for line in listed)
    top = column.y0 - WIDEST_GAP_IN_LIST * 2 * listed[0].size
    beside = [
        line for line in lines if line.box.x0 > column.x1 and top < line.box.y_mid < column.y1
    ]
    if any(lexicon.pattern(_OTHER_LABEL).match(line.text) or _is_prose(line) for line in beside):
        return []
    return [line for line in beside if line.box.y_mid > column.y0]


def _listed(label: Line, end: int, lines: Sequence[Line], lexicon: Lexicon) -> Iterator[Line]:
    start = label
    if rest := words_in_span(label.words, end, len(label.text)):
        yield Line.of(label.page, rest)
    elif beside := [
        line
        for line in lines
        if line.box.x0 > label.box.x1 and line.box.y0 < label.box.y_mid < line.box.y1
    ]:
        phrases = phrases_of(beside[0], lexicon)
        if (
            phrases
            and phrases[0].is_person
            and not lexicon.pattern(_OTHER_LABEL).match(beside[0].text)
        ):
            start = beside[0]
            yield start
    labels_below = [line.box.y0 for line, _ in column_below(label, lines)] if start != label else []
    for line, gap in column_below(start, lines):
        is_past = bool(labels_below) and line.box.y_mid > labels_below[0]
        if is_past or gap > WIDEST_GAP_IN_LIST or _is_prose(line):
            return
        if (
            lexicon.pattern(_OTHER_LABEL).match(line.text)
            or lexicon.pattern(_LABEL).match(line.text)
            or _ends_byline(line, lexicon)
        ):
            return
        if not re.search(r"\d{4}|\d\w?$", " ".join(word.text for word in line.body)):
            yield line
