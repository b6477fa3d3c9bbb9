"""From words to phrases, rows and lines of running text. Distances are in font sizes."""

import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise
from operator import attrgetter

from gleanery.model.box import Box
from gleanery.parse.layout.sheet import Token
from gleanery.parse.patterns import CAPTION, SECTION_NUMBER, is_marker, is_number, is_value

MAX_SPACE = 0.55
MAX_SCANNED_SPACE = 0.9
MAX_SPACE_IN_NUMBER = 0.36
MAX_STRETCHED_SPACE = 2.2
MIN_GUTTER = 0.7
MAX_MARKER_GAP = 4.0
MAX_HOLE = 6.0
MAX_INLAY_SPACE = 1.2
MIN_PROSE_WORDS = 5
SAME_ROW = 0.42
GUTTER_ROWS = 4


class Phrase:
    """Words that follow each other on one line."""

    def __init__(self, tokens: list[Token]) -> None:
        self.tokens = tokens
        self.pieces: list[Phrase] = []  # What a line of running text was joined from.
        level = [token for token in tokens if not token.word.raised] or tokens
        texts = [token.text for token in level]
        self.text = " ".join(texts)  # Without raised marks, unless that leaves nothing.
        main = level[texts.index(max(texts, key=len))]
        self.size = main.size
        self.x0, self.x1 = tokens[0].box.x0, tokens[-1].box.x1
        self.y0, self.y1 = main.box.y0, main.box.y1
        self.y = (self.y0 + self.y1) / 2 + (main.size / 3 if main.word.raised else 0)

    @property
    def box(self) -> Box:
        return Box(self.x0, self.y0, self.x1, self.y1)

    @cached_property
    def is_value(self) -> bool:
        return is_value(self.text)

    @cached_property
    def bold(self) -> bool:
        spelled = [t for t in self.tokens if t.text[0].isalpha() and not t.word.raised]
        return all(token.word.bold for token in spelled or self.tokens)


Row = list[Phrase]


def tokens_of(phrases: Iterable[Phrase]) -> list[Token]:
    return [token for phrase in phrases for token in phrase.tokens]


class Walls:
    """Vertical rules, which no phrase crosses."""

    def __init__(self, rules: Iterable[Box] = ()) -> None:
        self._rules = sorted(rules, key=attrgetter("x0"))
        self._xs = [rule.x0 for rule in self._rules]

    def part(self, left: Box, right: Box) -> bool:
        if not self._rules:
            return False
        first, last = bisect_left(self._xs, left.x1 - 1), bisect_right(self._xs, right.x0 + 1)
        return first < last and any(r.y0 < right.y_mid < r.y1 for r in self._rules[first:last])


def rows_of(tokens: Sequence[Token], walls: Walls) -> list[Row]:
    """Rows from top to bottom, each with its phrases from left to right."""
    # Following the order of painting first keeps a slanted line together.
    chains: list[list[Token]] = []
    for token in tokens:
        if chains and _follows(chains[-1][-1], token, walls):
            chains[-1].append(token)
        else:
            chains.append([token])
    rows: list[Row] = []
    for phrase in sorted(map(Phrase, chains), key=attrgetter("y")):
        first = rows[-1][0] if rows else None
        if first and phrase.y - first.y < SAME_ROW * min(phrase.size, first.size):
            rows[-1].append(phrase)
        else:
            rows.append([phrase])
    return [_joined(row, walls) for row in rows]


def reading(tokens: Sequence[Token]) -> list[Token]:
    """Words in the order in which one column of them is read; turned ones come last."""
    upright = [token for token in tokens if token.upright]
    ordered = [token for row in rows_of(upright, Walls()) for token in tokens_of(row)]
    return ordered + [token for token in tokens if not token.upright]


def lines_of(rows: list[Row], walls: Walls, inlays: Sequence[Box] = ()) -> list[Row]:
    """Join phrases that only a stretched space, a list's indent or a small picture parts."""
    starts = [
        [right.x0 for left, right in pairwise(row) if right.x0 - left.x1 > MIN_GUTTER * right.size]
        + [row[0].x0]
        for row in rows
    ]
    joined = []
    for number, row in enumerate(rows):
        if len(row) == 1:
            joined.append(row)
            continue
        near = starts[max(number - GUTTER_ROWS, 0) : number]
        near += starts[number + 1 : number + 1 + GUTTER_ROWS]
        around = rows[max(number - GUTTER_ROWS, 0) : number + 1 + GUTTER_ROWS]
        beside = [phrase for other in rows[max(number - 1, 0) : number + 2] for phrase in other]
        groups = [[row[0]]]
        for position, (left, right) in enumerate(pairwise(row), start=1):
            is_indent = _is_indent(groups[-1], right) and not _ends_column(left, right, around)
            goes_on = is_indent or _is_space(row, position, near) or _is_hole(left, right, beside)
            goes_on = goes_on or (bool(inlays) and _is_inlaid(left, right, inlays))
            if not goes_on or walls.part(left.box, right.box):
                groups.append([])
            groups[-1].append(right)
        joined.append([_line(group) for group in groups])
    return joined


def _line(pieces: list[Phrase]) -> Phrase:
    if len(pieces) == 1:
        return pieces[0]
    line = Phrase(tokens_of(pieces))
    if _is_indent(pieces[:1], pieces[1]):
        pieces = [Phrase(tokens_of(pieces[:2])), *pieces[2:]]
    line.pieces = pieces
    return line


def _follows(left: Token, right: Token, walls: Walls) -> bool:
    a, b = left.box, right.box
    size = left.size if left.size > right.size else right.size
    gap = (b.x0 - a.x1) / size
    if not -0.5 < gap < MAX_SCANNED_SPACE or b.x0 < a.x0:
        return False
    if a.y0 != b.y0 and a.y_overlap(b) < 0.4 * min(a.height, b.height):
        return False
    if left.text[-1].isdigit() and is_number(right.text) and is_number(left.text):
        in_thousands = (
            right.text[:3].isdigit()
            and len(right.text) > 2
            and left.text.lstrip("(+-−–")[-3:].isalnum()
        )
        if not (right.word.raised or (gap < MAX_SPACE_IN_NUMBER and in_thousands) or gap < 0.2):
            return False
    if gap > MAX_SPACE and right.word.origin == "text":
        # In a typewriter font a space is as wide as a letter.
        pitch = b.width / len(right.text)
        if abs(b.x0 - a.x1 - pitch) > 0.2 or abs(a.width / len(left.text) - pitch) > 0.2:
            return False
    return not walls.part(a, b)


def _joined(row: Row, walls: Walls) -> Row:
    row.sort(key=attrgetter("x0"))
    phrases = [row[0]]
    for phrase in row[1:]:
        last = phrases[-1]
        if _follows(last.tokens[-1], phrase.tokens[0], walls):
            phrases[-1] = Phrase(last.tokens + phrase.tokens)
        elif phrase.x1 < last.x1 and _is_mark(phrase):
            phrases[-1] = Phrase(sorted(last.tokens + phrase.tokens, key=lambda t: t.box.x0))
        else:
            phrases.append(phrase)
    return phrases


def _is_mark(phrase: Phrase) -> bool:
    """A note's number or a formula's accent, which may be painted after the rest of its line."""
    is_accent = len(phrase.text) == 1 and unicodedata.category(phrase.text) in ("Sk", "Lm")
    return is_accent or phrase.tokens[0].word.raised


def _is_indent(before: list[Phrase], phrase: Phrase) -> bool:
    marker = before[-1]
    if len(before) == 1 and len(marker.tokens) <= 2 and CAPTION.fullmatch(marker.text.rstrip(":")):
        return phrase.x0 - marker.x1 < 2 * MAX_MARKER_GAP * phrase.size
    return (
        len(before) == 1
        and phrase.x0 - marker.x1 < MAX_MARKER_GAP * phrase.size
        and not phrase.is_value
        and bool(is_marker(marker.text) or SECTION_NUMBER.fullmatch(marker.text))
    )


def _ends_column(marker: Phrase, following: Phrase, rows: list[Row]) -> bool:
    """The number of an equation is no marker for the line in the next column."""
    reach = MAX_MARKER_GAP * marker.size
    return any(
        phrase.x0 < marker.x0 - reach and marker.x0 < phrase.x1 < following.x0
        for row in rows
        for phrase in row
    )


def _is_hole(left: Phrase, right: Phrase, beside: list[Phrase]) -> bool:
    """A formula or an icon leaves a gap in a line of prose that the next line has not."""
    if len(left.tokens) < MIN_PROSE_WORDS or not 0 < right.x0 - left.x1 < MAX_HOLE * left.size:
        return False
    return (
        not right.is_value
        and right.tokens[0].index == left.tokens[-1].index + 1
        and any(
            line.x0 < left.x1 - MAX_HOLE * left.size and line.x1 > right.x0 + left.size
            for line in beside
            if abs(line.y - left.y) < 1.6 * left.size
        )
    )


def _is_inlaid(left: Phrase, right: Phrase, inlays: Sequence[Box]) -> bool:
    """Whether a formula or an icon stands between them like a word of the sentence."""
    is_next = right.tokens[0].index == left.tokens[-1].index + 1
    goes_on = right.text[0].islower() or right.text[0] in ".,;:()>"
    if not is_next or not goes_on or left.is_value or right.is_value:
        return False
    reach = MAX_INLAY_SPACE * left.size
    inside = [
        box
        for box in inlays
        if box.y0 < left.y1 and left.y0 < box.y1 and left.x1 - 2 < box.x0 and box.x1 < right.x0 + 2
    ]
    if not inside:
        return False
    inlay = Box.around(inside)
    return max(inlay.x0 - left.x1, right.x0 - inlay.x1) < reach and inlay.height < 4 * left.size


def _is_space(row: Row, position: int, near: list[list[float]]) -> bool:
    left, right = row[position - 1], row[position]
    size = min(left.size, right.size)
    gap = right.x0 - left.x1
    if (left.is_value and right.is_value) or gap < -size:
        return False
    if gap < MIN_GUTTER * size:
        return True
    if not 0 < right.tokens[0].index - left.tokens[-1].index <= 2:
        return False
    if sum(any(abs(x - right.x0) < 0.1 * size for x in xs) for xs in near) >= 2:
        return False
    beside = [b.x0 - a.x1 for a, b in pairwise(row[max(position - 2, 0) : position + 2])]
    is_even = sum(abs(other - gap) < 0.03 * size for other in beside) > 1
    return gap < MAX_STRETCHED_SPACE * size * (2 if is_even and not right.is_value else 1)
