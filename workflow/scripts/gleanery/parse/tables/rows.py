"""Which printed lines of a table make one row. Distances are in font sizes."""

import re
from bisect import bisect_right
from dataclasses import dataclass, field
from itertools import pairwise, zip_longest
from statistics import median

from gleanery.model.box import Box
from gleanery.parse.layout.clusters import distinct
from gleanery.parse.layout.lines import Phrase, Row
from gleanery.parse.patterns import BULLET, YEAR, is_number
from gleanery.parse.tables.amounts import is_amount, is_money
from gleanery.parse.tables.columns import columns_of
from gleanery.parse.tables.ruling import SAME_LINE, Ruling, covered
from gleanery.values.numbers import is_lone_dash

MAX_LEADING = 0.75
MIN_PADDING = 0.18
MAX_HEADER_LINES = 9
FULL_RULE = 0.85
_OPEN_ENDS = (",", "-", "/", "&", " and", " or", " of", " und", " oder", " for", " in", " the")


@dataclass
class Line:
    """A printed line, with its phrases by first column. `band` counts the rules above it."""

    phrases: Row
    band: int
    cells: dict[int, Phrase] = field(default_factory=dict)

    @property
    def top(self) -> float:
        return min(phrase.y0 for phrase in self.phrases)

    @property
    def bottom(self) -> float:
        return max(phrase.y1 for phrase in self.phrases)

    @property
    def values(self) -> set[int]:
        return {column for column, phrase in self.cells.items() if column and phrase.is_value}

    @property
    def has_money(self) -> bool:
        return any(column and is_money(phrase.text) for column, phrase in self.cells.items())

    @property
    def is_data(self) -> bool:
        """It has numbers that are not the years of a header."""
        texts = [self.cells[column].text for column in self.values]
        numbers = [text for text in texts if is_number(text)]
        return bool(numbers) and not all(YEAR.fullmatch(text) for text in numbers)


def rule_heights(rows: list[Row], ruling: Ruling, borders: list[float]) -> list[float]:
    """Where rules part rows. A line under a few words only stresses them."""
    phrases = [phrase for row in rows for phrase in row]
    top, bottom = min(p.y for p in phrases), max(p.y for p in phrases)

    widest = max(phrase.x1 - phrase.x0 for phrase in phrases)

    def is_underline(rule: Box) -> bool:
        return rule.width < widest + 6 and any(
            p.y < rule.y0 < p.y1 + 0.5 and p.x0 - 2 < rule.x0 and rule.x1 < p.x1 + 4
            for p in phrases
        )

    parting = [
        rule.y0
        for rule in ruling.across
        if top < rule.y0 < bottom
        and any(covered([rule], left, right) > 0.6 for left, right in pairwise(borders))
        and not is_underline(rule)
    ]
    return distinct(parting, SAME_LINE)


def lines_in(rows: list[Row], heights: list[float], borders: list[float]) -> list[Line]:
    lines: list[Line] = []
    for row in rows:
        by_band: dict[int, Line] = {}
        for phrase in row:
            band = bisect_right(heights, phrase.y)
            line = by_band.setdefault(band, Line([], band))
            line.phrases.append(phrase)
            column = columns_of(phrase, borders)[0]
            before = line.cells.get(column)
            line.cells[column] = Phrase(before.tokens + phrase.tokens) if before else phrase
        lines += by_band.values()
    return sorted(lines, key=lambda line: line.band)


def header_length(lines: list[Line], full_bands: set[int]) -> int:
    """How many lines stand above the body. `full_bands` begin under a rule of full width."""
    length = _header_length(lines, full_bands)
    # The first rule may lie under the first row of amounts, not under their header.
    return next((n for n, line in enumerate(lines[:length]) if n and _is_entry(line)), length)


def _is_entry(line: Line) -> bool:
    """A label with an amount in cents, or with nothing but dashes."""
    texts = [phrase.text for column, phrase in line.cells.items() if column]
    has_cents = any(is_money(text) and re.search(r"\d{3}[.,]\d\d\b", text) for text in texts)
    return 0 in line.cells and (has_cents or (bool(texts) and all(map(is_lone_dash, texts))))


def _header_length(lines: list[Line], full_bands: set[int]) -> int:
    limit = min(MAX_HEADER_LINES, len(lines) - 1)
    first_data = next((n for n, line in enumerate(lines) if n and line.is_data), len(lines))
    ruled = [
        n
        for n in range(1, limit + 1)
        if lines[n].band != lines[n - 1].band and lines[n].band in full_bands
    ]
    ruled = [n for n in ruled if any(len(line.cells) > 1 for line in lines[:n])] or ruled
    if ruled and not _holds_data(lines[: ruled[0]]):
        return ruled[0]
    if first_data > limit:
        bold = next((n for n, ln in enumerate(lines) if not all(p.bold for p in ln.phrases)), 0)
        return bold if 0 < bold <= limit else 1
    if lines[0].is_data and 0 in lines[0].cells:
        return 1
    labelled = [n for n in range(1, first_data) if 0 in lines[n].cells and 0 in lines[0].cells]
    length = next(
        (n for n in labelled if lines[n].cells.keys() >= lines[first_data].cells.keys()), first_data
    )
    while length > 1 and lines[length - 1].cells.keys() == {0}:
        length -= 1
    return length


def _holds_data(header: list[Line]) -> bool:
    """One line of numbers can be a header, unless a line of years or a bold one stands over it."""
    data = [
        n for n, line in enumerate(header) if line.is_data and len(line.values) < len(line.cells)
    ]
    if len(data) != 1 or not data[0]:
        return len(data) > 1
    above, line = header[0], header[data[0]]
    is_paler = all(p.bold for p in above.phrases) and not line.phrases[-1].bold
    return len(line.values) >= len(line.cells) / 2 and (is_paler or above.values >= line.values)


def body_rows(lines: list[Line], borders: list[float], *, is_boxed: bool) -> list[list[Line]]:
    bands: dict[int, list[Line]] = {}
    for line in lines:
        bands.setdefault(line.band, []).append(line)
    spacing = _Spacing(lines, borders)
    crowded = sum(_holds_rows(band) for band in bands.values())
    is_ruled = (len(bands) > 2 or is_boxed) and crowded <= len(bands) / 2
    # Accounts are ruled above and below their totals, not between their rows.
    is_ruled = is_ruled and (
        is_boxed or not spacing.is_account or len(bands) > 0.8 * spacing.valued
    )
    rows: list[list[Line]] = []
    for band in bands.values():
        if is_ruled and not _holds_rows(band):
            rows.append(band)
            continue
        rows.append([band[0]])
        for line, following in zip_longest(band[1:], band[2:]):
            if spacing.opens(rows[-1], line, following) or not spacing.continues(rows[-1], line):
                rows.append([])
            rows[-1].append(line)
    return rows


def _holds_rows(band: list[Line]) -> bool:
    """Whether several rows stand between two rules."""
    valued = [line for line in band if line.values]
    if (
        len(valued) == 1
        and band[0] is not valued[0]
        and _heads(band[: band.index(valued[0])], valued[0])
    ):
        return True
    if any(_are_two_entries(upper, lower) for upper, lower in pairwise(valued)):
        return True
    if any(_is_under_heading(*pair) or _is_header_under(*pair) for pair in pairwise(band)):
        return True
    labelled = [line for line in valued if len(line.cells) > len(line.values)]
    if any(upper.values & lower.values for upper, lower in pairwise(labelled)):
        second = labelled[1].phrases
        is_aside = _starts_low(second[0].text) and second[-1].text[0] in "(["
        return len(labelled) > 2 or (
            not is_aside and (len(labelled[1].values) > 1 or not _starts_low(second[0].text))
        )
    stacked = sum(len(upper.values & lower.values) > 1 for upper, lower in pairwise(valued))
    starts = [ln for ln in band if len(ln.cells) > 1 and 0 in ln.cells]
    fresh = [ln for ln in starts if not any(_starts_low(p.text) for p in ln.cells.values())]
    return stacked > 1 or (len(fresh) > 3 and len(fresh) > 0.7 * len(band))


def _are_two_entries(upper: Line, lower: Line) -> bool:
    """Each has a date or a code, a text and an amount, though in different columns."""
    both = upper, lower
    return all(line.has_money and {0, 1} <= line.cells.keys() - line.values for line in both)


def _is_under_heading(upper: Line, lower: Line) -> bool:
    """A label goes on in the font and colour that it starts in."""
    if upper.cells.keys() != {0} or 0 not in lower.cells or not lower.has_money:
        return False
    end, start = upper.cells[0].tokens[-1], lower.cells[0].tokens[0]
    return start.face != end.face and start.text[0].isupper() and not end.word.raised


def _heads(above: list[Line], line: Line) -> bool:
    """Whether text stands over the amounts of this line, as a header in mid-table does."""
    return line.has_money and any(len(line.values & upper.cells.keys()) > 1 for upper in above)


def _is_header_under(upper: Line, lower: Line) -> bool:
    """Words under several amounts, unlike a currency's code, begin a header in mid-table."""
    under = [lower.cells[column].text for column in upper.values & lower.cells.keys()]
    words = [text for text in under if text[0].isupper() and not text[:3].isupper()]
    return upper.has_money and len(words) > 1 and not any(map(is_amount, under))


def _starts_low(text: str) -> bool:
    return text[0].islower() or text[0] in "(&"


class _Spacing:
    """What a table's own spacing and spelling say about a line that may be a wrapped one."""

    def __init__(self, lines: list[Line], borders: list[float]) -> None:
        self.size = median(phrase.size for line in lines for phrase in line.phrases) if lines else 1
        gaps = [
            (lower.top - upper.bottom) / self.size
            for upper, lower in pairwise(lines)
            if 0 in lower.cells and len(lower.cells) > 1 and not _starts_low(lower.cells[0].text)
        ]
        self.row_gap = median(gaps) if gaps else 0.0
        pairs = [(a, b) for a, b in pairwise(lines) if a.has_money and b.has_money and 0 in b.cells]
        if pairs:
            # Where most rows wrap, the gaps above them are those between the lines of one.
            self.row_gap = max(self.row_gap, min((b.top - a.bottom) / self.size for a, b in pairs))
        labels = [line.cells[0] for line in lines if 0 in line.cells]
        self.is_capitalised = sum(_starts_low(p.text) for p in labels) <= 0.6 * len(labels)
        self.valued = sum(line.has_money for line in lines)
        self.is_account = 3 * self.valued > len(lines)
        self.label_edge = max((p.x1 for p in labels if p.x1 < borders[1]), default=borders[1])

    def opens(self, row: list[Line], line: Line, following: Line | None) -> bool:
        """Whether a line of text is nearer to what follows than to the amounts above it."""
        if line.values or not following or not any(other.has_money for other in row):
            return False
        above, below = line.top - row[-1].bottom, following.top - line.bottom
        return below > -0.2 * self.size and above - below > MIN_PADDING * self.size

    def continues(self, row: list[Line], line: Line) -> bool:
        last = row[-1]
        gap = (line.top - max(other.bottom for other in row)) / self.size
        if any(other.values & line.values for other in row):
            return False
        if (
            _is_under_heading(last, line)
            or _heads(row, line)
            or _is_header_under(last, line)
            or any(_are_two_entries(other, line) for other in row)
        ):
            return False
        if gap < -0.2:
            return True
        label = line.cells.get(0)
        if gap > MAX_LEADING:
            is_near = (
                gap < self.row_gap + MIN_PADDING
                and len(line.cells) <= (len(row[0].cells) - (not row[0].has_money)) / 2
            )
            return label is None and not line.values and is_near and not line.phrases[0].bold
        if label is None:
            return not any(o.values for o in row) or not line.values or len(line.cells) == 1
        labels = [other.cells[0] for other in row if 0 in other.cells]
        if not labels:
            is_tight = gap < self.row_gap - MIN_PADDING and not any(other.values for other in row)
            is_apart = not any(other.cells.keys() & line.cells.keys() for other in row)
            return is_apart or (is_tight and line.has_money)
        if labels[-1].text.endswith(":") or labels[-1].bold != label.bold:
            return False
        if labels[-1].is_value and label.is_value:
            return False
        if gap < self.row_gap - MIN_PADDING:
            return not (self.is_account and self._is_heading(labels[-1], label))
        return self._is_wrapped(labels[-1], label, last, line)

    def _is_heading(self, upper: Phrase, lower: Phrase) -> bool:
        """A short line, after which a new label begins."""
        has_room = upper.x1 + lower.tokens[0].box.width + 6 * self.size < self.label_edge
        return has_room and lower.text[0].isupper() and not upper.text.endswith(_OPEN_ENDS)

    def _is_wrapped(self, upper: Phrase, lower: Phrase, last: Line, line: Line) -> bool:
        if BULLET.fullmatch(lower.tokens[0].text):
            return False
        if upper.text.endswith(_OPEN_ENDS):
            return True
        is_full = upper.x1 + lower.tokens[0].box.width + self.size / 2 > self.label_edge
        if self.is_capitalised and _starts_low(lower.text):
            return is_full or len(line.cells) == 1 or len(last.cells) == 1
        is_hanging = lower.x0 > upper.x0 + 0.3 * self.size
        return is_full and is_hanging and len(line.cells) == 1 and len(upper.tokens) > 2
