"""Which headings each row of a statement stands under, and the statement's title."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise

from gleanery.extract.geometry.lines import Line
from gleanery.extract.readers.statement.blocks import Statement
from gleanery.extract.readers.statement.headers import is_centred
from gleanery.extract.readers.statement.rows import Row

# In points: a smaller difference is no indentation.
INDENT = 1.5
LINES_TO_TITLE = 8
WORDS_OF_HEADING = 16

_PERIOD = re.compile(r"(?i)(?:for the|as of|as at|zum|vom)\b")
_ORDINAL = re.compile(r"(?:[0-9]{1,2}|[A-Ga-g]|[IV]{1,3})[.)]")
_ORDERS = ("ABCDEFGH", "abcdefgh", ("I", "II", "III", "IV", "V", "VI", "VII", "VIII"))
_NEXT = {a: b for order in _ORDERS for a, b in pairwise(order)}


def split_preamble(statement: Statement) -> tuple[Line | None, list[Line]]:
    """The title, and the headings that stand above the header or where there is none."""
    page, before = statement.page, statement.before[-LINES_TO_TITLE:]
    inside = {_look(split.line) for split in statement.body if not split.cells}
    if not statement.body[0].cells:
        # Above a heading that looks the same stands a title.
        inside.remove(_look(statement.body[0].line))
    has_centred_title = any(line.bold and is_centred(line, page) for line in before)
    size = statement.body[-1].line.size
    headings: list[Line] = []
    while before and _is_short(line := before[-1]) and not is_centred(line, page):
        is_heading = (line.bold and has_centred_title) or (
            not statement.header and line.size <= size
        )
        is_alike = _look(line) in inside and (line.bold or not statement.header)
        if not (is_alike or is_heading) or any(other.bold for other in headings):
            break
        headings.insert(0, before.pop())
    stubs = (line.phrases[0] for line in statement.header[-1:] if len(line.phrases) > 1)
    headings += (stub for stub in stubs if stub.text.endswith(":"))
    titles = [
        line
        for line in reversed(before)
        if _is_short(line) and (line.bold or line.size > size + 1 or _is_italic(line))
    ]
    # A bold title may be followed by its translation in italics, or by its period.
    main = (t for t in titles if not (t.bold and _is_italic(t)) and not _PERIOD.match(t.text))
    return next(main, None), headings


def _is_short(line: Line) -> bool:
    is_aside = line.text.startswith("(") or (line.text.endswith(".") and not line.bold)
    return len(line.words) <= WORDS_OF_HEADING and not is_aside


def _is_italic(line: Line) -> bool:
    return all(word.italic for word in line.words)


def _look(line: Line) -> tuple[int, bool, int]:
    return round(line.size), line.bold, round(line.box.x0)


def assign_headings(rows: Sequence[Row]) -> None:
    """A heading reaches to the next of its rank, to its own total, or to the end of the indent."""
    position = {row: number for number, row in enumerate(rows)}
    closed: set[Row | None] = set()
    for number, heading in enumerate(rows):
        if heading.cells:
            continue
        scope = _scope(rows, number, position)
        opener = next((row for row in scope if row.cells), None)
        total = _own_total(heading, [row for row in scope if opener and row.first is opener])
        if total:
            # A total that closes an outer heading too belongs to that one alone.
            scope = scope[: scope.index(total) + (total not in closed)]
        is_indented = opener and opener.indent > heading.indent + INDENT and not heading.line.bold
        if opener and is_indented and (total is None or total in closed):
            outside = (row for row in scope if row.label and row.indent < opener.indent - INDENT)
            scope = scope[: scope.index(end)] if (end := next(outside, None)) else scope
        closed.add(total)
        for row in scope:
            row.headings.append(heading)


def _own_total(heading: Row, totals: Sequence[Row]) -> Row | None:
    """Of the totals that start at a heading's first row: the last to name it, or the likeliest."""
    totals = [total for total in totals if total.first is not total]
    words = set(re.findall(r"\w+", heading.text.lower()))
    named = [total for total in totals if words <= set(re.findall(r"\w+", total.text.lower()))]
    is_main = heading.line.bold or heading.text.isupper()
    return next(iter(named[::-1] or (totals[::-1] if is_main else totals)), None)


def _scope(rows: Sequence[Row], number: int, position: dict[Row, int]) -> list[Row]:
    heading, scope = rows[number], list[Row]()
    has_rows = False
    for after in range(number + 1, len(rows)):
        row = rows[after]
        if row.first and position[row.first] < number:
            break
        if _is_next_in_order(heading, row):
            break
        if not row.cells and has_rows and not _outranks(heading, row):
            break
        has_rows = has_rows or bool(row.cells)
        scope.append(row)
    return scope


def _is_next_in_order(heading: Row, row: Row) -> bool:
    """`3. Depreciation` ends the heading `2. Staff costs`, with or without amounts of its own."""
    first, second = heading.line.words[0], row.line.words[0]
    if abs(first.box.x0 - second.box.x0) > INDENT or not _ORDINAL.fullmatch(first.text):
        return False
    count, mark = first.text[:-1], first.text[-1]
    following = str(int(count) + 1) if count.isdigit() else _NEXT.get(count)
    return second.text == f"{following}{mark}"


def _outranks(a: Row, b: Row) -> bool:
    def weight(row: Row) -> tuple[int, bool, bool]:
        return round(row.line.size), row.label[0].bold, row.text.isupper()

    return weight(a) > weight(b) or (weight(a) == weight(b) and a.indent < b.indent - INDENT)
