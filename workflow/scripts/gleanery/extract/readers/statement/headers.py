"""The header of a statement, and which of its phrases belong to which column."""

from __future__ import annotations

import re
from collections.abc import Sequence

from gleanery.extract.geometry.lines import Line
from gleanery.model.box import Box
from gleanery.model.document import Page

# In ems: how far left of the amounts a header may be centred, and how far apart its lines may be.
OVERHANG = 3.0
WIDEST_LEADING = 4.5
# A phrase this close to the middle of the page, as a share of its width, is a centred title.
CENTRED = 0.015
# A phrase that starts in this share of the page, or runs over more than the next, is no header.
LABEL_SHARE = 0.2
WIDEST_SHARE = 0.5
MOST_HEADINGS_BELOW = 6

_PERIOD = re.compile(r"(?i)\b(?:ended|ending|as of|months|quarters?|years?|fiscal)\b|\d|jahr")


def is_centred(line: Line, page: Page) -> bool:
    return abs(line.box.x_mid - page.width / 2) < CENTRED * page.width


def is_over(phrase: Line, left: float, page: Page) -> bool:
    """Whether a phrase stands over the amounts, which start at `left`."""
    box = phrase.box
    return (
        box.x_mid > left - OVERHANG * phrase.size
        and box.x0 > LABEL_SHARE * page.width
        and box.width < WIDEST_SHARE * page.width
    )


def header_lines(above: Sequence[Line], columns: Sequence[Box], page: Page) -> tuple[int, int]:
    """Where the header starts and ends among the lines above the first row."""

    def is_header(line: Line) -> bool:
        is_title = len(line.phrases) == 1 and is_centred(line, page)
        return not is_title and is_over(line.phrases[-1], columns[0].x0, page)

    nearest = range(len(above) - 1, max(len(above) - MOST_HEADINGS_BELOW - 2, -1), -1)
    last = next((number for number in nearest if is_header(above[number])), None)
    if last is None:
        return len(above), len(above)
    first = last
    for number in range(last - 1, -1, -1):
        line = above[number]
        if above[first].y - line.y > WIDEST_LEADING * line.size:
            break
        if is_header(line):
            first = number
        elif above[first].y - line.y > line.size:
            # Only a note set beside the header, between its lines, is passed over.
            break
    return first, last + 1


def column_headers(
    lines: Sequence[Line], columns: Sequence[Box], rules: Sequence[Box]
) -> list[list[Line]]:
    """The phrases over each column, from the top."""
    paths: list[list[Line]] = [[] for _ in columns]
    over = [[p for p in line.phrases if _reaches(p, columns[0])] for line in lines]
    everything = [phrase for phrases in over for phrase in phrases]
    for number, phrases in enumerate(over):
        shares = _equal_shares(phrases, columns) if number < len(over) - 1 else None
        for position, phrase in enumerate(phrases):
            covered = _underlined(phrase, everything, columns, rules)
            for column in covered or (shares[position] if shares else _below(phrase, columns)):
                paths[column].append(phrase)
    return paths


def _reaches(phrase: Line, first: Box) -> bool:
    return phrase.box.x_mid > first.x0 - OVERHANG * phrase.size


def _underlined(
    phrase: Line, phrases: Sequence[Line], columns: Sequence[Box], rules: Sequence[Box]
) -> list[int]:
    """The columns along the rule under a phrase, unless that rule serves other phrases too."""
    reach = phrase.y + WIDEST_LEADING * phrase.size
    under = [r for r in rules if phrase.y < r.y_mid < reach and r.x0 <= phrase.box.x_mid <= r.x1]
    if not under:
        return []
    rule = min(under, key=lambda rule: rule.y_mid)
    served = (p for p in phrases if phrase.y - 1 < p.y < rule.y_mid and p.box.x_overlap(rule) > 0)
    if any(other.box.x_overlap(phrase.box) <= 0 for other in served):
        return []
    return [number for number, column in enumerate(columns) if rule.x0 <= column.x_mid <= rule.x1]


def _equal_shares(phrases: Sequence[Line], columns: Sequence[Box]) -> list[range] | None:
    """Two phrases over four columns head two each, if each is in the middle of its own."""
    if not phrases or len(columns) % len(phrases):
        return None
    width = len(columns) // len(phrases)
    shares = [range(start, start + width) for start in range(0, len(columns), width)]
    for phrase, share in zip(phrases, shares, strict=True):
        span = Box.around(columns[number] for number in share)
        if abs(phrase.box.x_mid - span.x_mid) > span.width / 4:
            return None
        # What is not a period and stands over one column is the first line of that one's header.
        over = [column for column in columns if column.x_overlap(phrase.box) > 0]
        if len(over) == 1 and not _PERIOD.search(phrase.text):
            return None
    return shares


def _below(phrase: Line, columns: Sequence[Box]) -> list[int]:
    """The columns that a phrase overlaps, or else the one close by, which may be empty."""
    overlaps = [column.x_overlap(phrase.box) for column in columns]
    nearest = [overlaps.index(max(overlaps))] * (max(overlaps) > -OVERHANG * phrase.size / 2)
    return [number for number, overlap in enumerate(overlaps) if overlap > 0] or nearest
