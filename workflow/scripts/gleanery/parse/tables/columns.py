"""Where a table's columns part: at its rules, and where its rows leave white space."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable
from itertools import pairwise
from operator import attrgetter

from gleanery.model.box import Box
from gleanery.parse.layout.clusters import distinct
from gleanery.parse.layout.lines import MAX_SPACE, MIN_GUTTER, Phrase, Row
from gleanery.parse.layout.sheet import Token
from gleanery.parse.patterns import BULLET, YEAR, is_number
from gleanery.parse.tables.amounts import is_amount, is_money
from gleanery.parse.tables.ruling import SAME_LINE, Ruling

# Headers may span a gap, if they are few beside the entries of the columns on both sides.
MAX_CROSSING_SHARE = 0.4
MIN_ROWS_TO_SPLIT = 3
MIN_VALUE_SHARE = 0.25
FLUSH = 0.6
# In font sizes. Over amounts, words this close are one header, wherever they happen to end.
MAX_WORD_SPACE = 0.33
FAR = 4.0
_NOTE_MARK = re.compile(r"\(\w\)")
_PREFIXES = {"$", "€", "£", "¥"}
_SUFFIXES = {"%", ")", "*", "**", "***", "€"}

_Column = dict[int, Phrase]  # By row.


def column_borders(rows: list[Row], ruling: Ruling, box: Box) -> list[float]:
    """From the left edge of the table to its right edge."""
    phrases = [phrase for row in rows for phrase in row]
    ruled = _used(_ruled_borders(phrases, ruling), phrases, ruling)
    gaps = _gaps([row for row in rows if len(row) > 1] or rows)
    gaps = sorted(gaps + _gaps_under_heads(rows, gaps))
    inner = list(ruled)
    has_values = sum(phrase.is_value for phrase in phrases) > MIN_VALUE_SHARE * len(phrases)

    def are_apart(left: _Column, right: _Column) -> bool:
        # Where columns have rules, a gap without one needs more proof.
        is_strict = bool(ruled) and not (has_values and _are_headed_apart(left, right))
        return _are_two_columns(left, right, is_strict=is_strict)

    for left, right in pairwise([box.x0, *ruled, box.x1]):
        within = [[p for p in row if left <= p.box.x_mid <= right] for row in rows]
        own = [x for x in gaps if left < x < right]
        inner += _confirmed(own, [row for row in within if row], are_apart)
    xs = [box.x0, *sorted(x if x in ruled else _before_signs(x, phrases) for x in inner), box.x1]
    for n in range(2, len(xs) - 1):
        if xs[n] not in ruled:
            xs[n] = _between_heads(rows, *xs[n - 1 : n + 2])
    return xs


def _between_heads(rows: list[Row], left: float, border: float, right: float) -> float:
    """Centred over flush figures, a head may stand in the gap on its neighbour's side."""
    within = [[p for p in row if left < p.box.x_mid < right] for row in rows]
    body = [row for row in within if any(is_amount(phrase.text) for phrase in row)]
    if not body:
        return border
    entries = [phrase for row in body for phrase in row]
    start = max((p.x1 for p in entries if p.box.x_mid < border), default=right)
    end = min((p.x0 for p in entries if p.box.x_mid > border), default=left)
    for row in within[: within.index(body[0])]:
        if len(row) == 2 and (row[0].box.x_mid < border) == (row[1].box.x_mid < border):
            first, last = max(start, row[0].x1), min(end, row[1].x0)
            if last - first > row[0].size:
                return (first + last) / 2
    return border


def _before_signs(border: float, phrases: list[Phrase]) -> float:
    """A currency sign at the far left of its column shows where the column begins."""
    signs = [p.tokens[0].box.x0 for p in phrases if p.tokens[0].box.x1 < p.x0 and border < p.x0]
    ends = [p.x1 for p in phrases if p.is_value and p.x1 < border and not YEAR.fullmatch(p.text)]
    start = min(signs, default=border) - 1
    return start if max(ends, default=0) < start < border - 1 else border


def columns_of(phrase: Phrase, borders: list[float]) -> range:
    """The columns that a phrase reaches well into."""
    slack = min(0.5 * phrase.size, (phrase.x1 - phrase.x0) / 2)
    last = len(borders) - 2
    first = min(max(bisect_right(borders, phrase.x0 + slack) - 1, 0), last)
    return range(first, min(max(bisect_right(borders, phrase.x1 - slack) - 1, first), last) + 1)


def split_at_borders(rows: list[Row], borders: list[float], ruling: Ruling) -> list[Row]:
    """Part the phrases that only seem to span columns, because their entries stand close."""
    entries: list[list[Phrase]] = [[] for _ in borders[1:]]
    for phrase in (phrase for row in rows for phrase in row):
        if len(columns := columns_of(phrase, borders)) == 1:
            entries[columns[0]].append(phrase)
    ruled = {column for column, x in enumerate(borders) if ruling.at_side(x)}
    return [[piece for p in row for piece in _pieces(p, borders, entries, ruled)] for row in rows]


def _pieces(
    phrase: Phrase, borders: list[float], entries: list[list[Phrase]], ruled: set[int]
) -> list[Phrase]:
    columns, tokens = columns_of(phrase, borders), phrase.tokens
    cuts = [0]
    for column in columns[1:]:
        before, after = entries[column - 1], entries[column]
        fitting = [
            position
            for position in range(cuts[-1] + 1, len(tokens))
            if _is_cut(tokens[position - 1], tokens[position], before, after)
        ]
        # A phrase lies over a rule's place only where the rule pauses for it.
        if not fitting or column in ruled:
            return [phrase]
        cuts.append(fitting[0])
    return (
        [Phrase(tokens[a:b]) for a, b in pairwise([*cuts, len(tokens)])] if cuts[1:] else [phrase]
    )


def _is_cut(left: Token, right: Token, before: list[Phrase], after: list[Phrase]) -> bool:
    if not before or not after:
        return False
    gap, pitch = right.box.x0 - left.box.x1, left.box.width / len(left.text)
    is_spaced = gap < MAX_WORD_SPACE * left.size or abs(gap - pitch) < 0.2
    are_amounts = is_amount(left.text) and is_amount(right.text)
    if is_spaced and not are_amounts and _are_accounts(before, after):
        return False
    if sum(abs(entry.x0 - right.box.x0) < FLUSH for entry in after) > len(after) / 2:
        return True
    if sum(abs(entry.x1 - left.box.x1) < FLUSH for entry in before) > len(before) / 2:
        return True
    in_gutter = right.box.x0 > before[-1].x1 and left.box.x1 < after[-1].x0
    are_numbers = is_number(left.text) and is_number(right.text)
    return in_gutter and (
        are_numbers or 0.42 < (right.box.x0 - left.box.x1) / left.size < MAX_SPACE
    )


def _are_accounts(*columns: list[Phrase]) -> bool:
    are_amounts = all(4 * sum(is_amount(e.text) for e in own) >= len(own) for own in columns)
    return are_amounts and any(is_money(entry.text) for own in columns for entry in own)


def _ruled_borders(phrases: list[Phrase], ruling: Ruling) -> list[float]:
    size = phrases[len(phrases) // 2].size
    return distinct((rule.x0 for rule in ruling.down if rule.height > size), SAME_LINE)


def _used(borders: list[float], phrases: list[Phrase], ruling: Ruling) -> list[float]:
    """Of two borders with no text between them, the longer stays."""
    centres = sorted(phrase.box.x_mid for phrase in phrases)
    by_place: dict[int, list[float]] = {}
    for x in borders:
        by_place.setdefault(bisect_right(centres, x), []).append(x)
    return [
        max(xs, key=lambda x: sum(rule.height for rule in ruling.at_side(x)))
        for place, xs in by_place.items()
        if 0 < place < len(centres)
    ]


def _gaps(rows: list[Row]) -> list[float]:
    """The valleys in the count of phrases over each point of the width."""
    steps: Counter[float] = Counter()
    for row in rows:
        for phrase in row:
            steps[phrase.x0] += 1
            steps[phrase.x1] -= 1
    gaps = []
    depth = peak = 0
    valley: tuple[int, float, float] | None = None  # Its depth, minus its width, its middle.
    for x, following in pairwise(sorted(steps)):
        depth += steps[x]
        here = depth, x - following, (x + following) / 2
        if valley and depth > valley[0] and valley[0] <= MAX_CROSSING_SHARE * min(peak, depth):
            gaps.append(valley[2])
            peak, valley = depth, None
        elif depth >= peak:
            peak, valley = depth, None
        elif valley is None or here < valley:
            valley = here
    return gaps


def _gaps_under_heads(rows: list[Row], known: list[float]) -> list[float]:
    """Those between amounts that a header of many lines hides, where the rows are few."""
    valued = [row for row in rows if sum(is_money(phrase.text) for phrase in row) > 1]
    middles = sorted(phrase.box.x_mid for row in valued for phrase in row)
    taken = {bisect_right(middles, x) for x in known}
    return [x for x in _gaps(valued) if bisect_right(middles, x) not in taken and len(valued) > 1]


def _confirmed(
    gaps: list[float], rows: list[Row], are_apart: Callable[[_Column, _Column], bool]
) -> list[float]:
    """Drop the gaps that lie within a column, beginning with the weakest."""
    gaps = list(gaps)
    while gaps:
        cells: list[_Column] = [{} for _ in range(len(gaps) + 1)]
        for number, row in enumerate(rows):
            for phrase in row:
                cells[bisect_right(gaps, phrase.box.x_mid)][number] = phrase
        false = [
            (_distance(left, right), position)
            for position, (left, right) in enumerate(pairwise(cells))
            if not are_apart(left, right)
        ]
        if not false:
            break
        del gaps[min(false)[1]]
    return gaps


def _distance(left: _Column, right: _Column) -> float:
    if not left or not right:
        return 0.0
    return min(p.x0 for p in right.values()) - max(p.x1 for p in left.values())


def _are_headed_apart(left: _Column, right: _Column) -> bool:
    """Entries in line under a head of words, with a clear gutter before them."""
    if not (shared := left.keys() & right.keys()):
        return False
    head = right[min(right)]
    if min(right) > min(left) or head.is_value or _distance(left, right) < MIN_GUTTER * head.size:
        return False
    is_in_line = any(
        all(abs(place(entry) - place(head)) < 2 * FLUSH for entry in right.values())
        for place in map(attrgetter, ("x0", "box.x_mid"))
    )
    far = sum(right[row].x0 - left[row].x1 > FAR * head.size for row in shared)
    is_form = left[min(left)].text.endswith(":")
    return is_in_line and len(shared) >= MIN_ROWS_TO_SPLIT and far > 1 and not is_form


def _are_two_columns(left: _Column, right: _Column, *, is_strict: bool) -> bool:
    pairs = [(left[row], right[row]) for row in left.keys() & right.keys()]
    if not pairs:
        # Entries that never share a row are one column, such as a header set off from its numbers.
        wide = bool(left and right) and _distance(left, right) > 0
        return not is_strict and wide and min(len(left), len(right)) >= MIN_ROWS_TO_SPLIT
    if all(p.text in _PREFIXES or (BULLET.fullmatch(p.text) and not q.is_value) for p, q in pairs):
        return False
    marks = sum(
        bool(
            q.text in _SUFFIXES
            or q.tokens[0].word.raised
            or (_NOTE_MARK.fullmatch(q.text) and p.is_value and is_strict)
        )
        for p, q in pairs
    )
    if marks == len(pairs):
        return False
    if sum(all(is_money(x.text) and "%" not in x.text for x in pair) for pair in pairs) > 1:
        return True
    if is_strict:
        proofs = sum(
            (q.is_value and q.x0 - p.x1 > 0.5 * q.size)
            or (p.is_value and q.x0 - p.x1 > (0.3 if is_money(p.text) else 1.5) * q.size)
            for p, q in pairs
        )
        both = sum(
            p.is_value and q.x0 - p.x1 > q.size
            for p, q in pairs
            if q.is_value or q.text in _PREFIXES
        )
        # Labels may wrap over many more lines than there are amounts.
        rows = len(right) if proofs > 2 * MIN_ROWS_TO_SPLIT else max(len(left), len(right))
        valued = sum(p.is_value or q.is_value for p, q in pairs)
        is_far = any(is_money(q.text) and q.x0 - p.x1 > FAR * q.size for p, q in pairs)
        enough = 2 if is_far and valued < MIN_ROWS_TO_SPLIT else max(MIN_ROWS_TO_SPLIT, rows / 2)
        return proofs >= enough or both >= max(2, valued / 2)
    widest = max(q.x0 - p.x1 for p, q in pairs) / pairs[0][0].size
    return len(pairs) > 1 or widest > 1.2
