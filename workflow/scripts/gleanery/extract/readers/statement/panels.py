"""Part two statements that are printed side by side, as assets and liabilities often are."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

from gleanery.extract.geometry.lines import Line, lines_of
from gleanery.extract.readers.statement.cells import SplitLine, is_amount, split_lines
from gleanery.model.document import Page

# As shares of the page's width: where the labels of the right half may start.
MIDDLE = (0.35, 0.7)
FEWEST_ROWS = 3

_WORD = re.compile(r"[^\W\d]{3}")
# Unlike the number of a row or of a note.
_FIGURES = re.compile(r"\d{3}|\d[.,]\d")
_TOTAL = re.compile(r"(?i)\btota+l|summe\b|\bgesamt")


def panels_of(page: Page, lines: list[Line]) -> list[list[Line]]:
    """The lines of a page as they are, or those of its left and of its right statement."""
    labels = {n: label for n, line in enumerate(lines) if (label := _middle_label(line, page))}
    if len(labels) < FEWEST_ROWS:
        return [lines]
    edge = min(label.box.x0 for label in labels.values())
    ends = [p.box.x1 for line in lines for p in line.phrases if p.box.x1 < edge and _is_money(p)]
    if len(ends) < FEWEST_ROWS:
        return [lines]
    cut = max(ends) + lines[min(labels)].size / 2
    start, end = _band(lines, cut, min(labels), max(labels) + 1)
    words = [word for line in lines[start:end] for word in line.words]
    left = lines_of(page, (word for word in words if word.box.x_mid < cut))
    right = lines_of(page, (word for word in words if word.box.x_mid >= cut))
    if any(_crosses(line, cut) for line in lines[start:end]) or not _are_apart(left, right):
        return [lines]
    # The title and the scale above them hold for both.
    above = split_lines(lines[:start])
    shared = max((n + 1 for n, line in enumerate(above) if line.cells), default=0)
    return [lines[:start] + left, lines[shared:start] + right + lines[end:]]


def _middle_label(line: Line, page: Page) -> Line | None:
    if len(line.phrases) < 2 or line.words[-1].box.x1 < MIDDLE[1] * page.width:
        return None
    for phrase in line.phrases[:-1]:
        if MIDDLE[0] < phrase.words[0].box.x0 / page.width < MIDDLE[1] and _WORD.search(
            phrase.text
        ):
            is_label = not is_amount(phrase.text) and is_amount(line.phrases[-1].text)
            return phrase if is_label else None
    return None


def _is_money(phrase: Line) -> bool:
    return bool(_FIGURES.search(phrase.text)) and is_amount(phrase.text)


def _crosses(line: Line, cut: float) -> bool:
    return any(p.box.x0 + line.size < cut < p.box.x1 - line.size for p in line.phrases)


def _band(lines: Sequence[Line], cut: float, start: int, end: int) -> tuple[int, int]:
    """Widen the range of rows up to the two headers and down to the totals."""

    def last(numbers: range, belongs: Callable[[Line], bool], found: int) -> int:
        for number in numbers:
            if _crosses(lines[number], cut):
                break
            found = number if belongs(lines[number]) else found
        return found

    def has_money(line: Line) -> bool:
        return any(map(_is_money, line.phrases))

    def is_inside(line: Line) -> bool:
        return line.box.x0 < cut < line.box.x1 or has_money(line)

    return (
        last(range(start - 1, -1, -1), is_inside, start),
        last(range(end, len(lines)), has_money, end - 1) + 1,
    )


def _are_apart(left: Sequence[Line], right: Sequence[Line]) -> bool:
    """A column of remarks between amounts looks alike, but has no totals of its own."""
    halves = [[row for row in split_lines(half) if row.cells] for half in (left, right)]
    if any(sum(bool(row.label) for row in half) < FEWEST_ROWS for half in halves):
        return False
    have_totals = all(any(_TOTAL.search(row.line.text) for row in half) for half in halves)
    return have_totals or _bare_total(halves[0]) == _bare_total(halves[1]) != []


def _bare_total(rows: Sequence[SplitLine]) -> list[str]:
    return [] if rows[-1].label else [cell.text for cell in rows[-1].cells]
