"""Which headings each row of a statement stands under, and the statement's title."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise

from gleanery.extract.geometry.entries import Entry, Row
from gleanery.extract.geometry.grid import Grid
from gleanery.model.document import Block, Cell, Word
from gleanery.model.lexicon import Lexicon

# In points: a smaller difference is no indentation.
INDENT = 1.5
WORDS_OF_HEADING = 16
# As a share of the page's width: a line this close to the middle is a centred title.
CENTRED = 0.015

_ORDINAL = re.compile(r"(?:[0-9]{1,2}|[A-Ga-g]|[IV]{1,3})[.)]")
_ORDERS = ("ABCDEFGH", "abcdefgh", ("I", "II", "III", "IV", "V", "VI", "VII", "VIII"))
_NEXT = {a: b for order in _ORDERS for a, b in pairwise(order)}


def split_preamble(grid: Grid, lexicon: Lexicon) -> tuple[Entry | None, list[Row]]:
    """The title, and the headings that stand above the table."""
    lines = [line for block in grid.around.above for line in _lines(grid, block)[::-1]]
    body, has_header = grid.body, len(grid.body) < len(grid.rows)
    looks = [_look(row.cells[0].words[0]) for row in body if row.role == "heading"]
    # Above a heading that looks the same stands a title.
    inside = set(looks) - set(looks[: body[0].role == "heading"])
    width = grid.document.page(body[0].page).width
    centred = [line for line in lines if abs(line.box.x_mid - width / 2) < CENTRED * width]
    headings: list[Row] = []
    while lines and _is_short(line := lines[0]) and line not in centred:
        is_plain = not has_header and line.words[0].size <= body[-1].size
        is_heading = is_plain or (line.bold and any(title.bold for title in centred))
        is_alike = _look(line.words[0]) in inside and (line.bold or not has_header)
        if not (is_alike or is_heading) or any(other.bold for other in headings):
            break
        headings.insert(0, Row(-1, {0: line}, "heading", [lines.pop(0)]))
    stubs = [header[0] for header in body[0].headers[:1] if 0 in header]
    headings += (Row(-1, {0: stub}, "heading", [stub]) for stub in stubs if stub.text.endswith(":"))
    named = (line for line in lines if _is_short(line) and sum(map(str.isalpha, line.text)) > 3)
    titles = (line for line in named if _stands_out(line, body[-1].size))
    is_period = lexicon.pattern("statement.period").match
    return next((title for title in titles if not is_period(title.text)), None), headings


def _lines(grid: Grid, block: Block) -> list[Entry]:
    """A paragraph whole, but a title line by line: company, statement and period share a block."""
    words = grid.document.page(block.page).words
    lines: list[list[int]] = []
    for index in block.words:
        is_new = not lines or words[index].box.y_overlap(words[lines[-1][-1]].box) < 2
        lines += [[]] * (is_new and (not lines or len(block.words) <= 2 * WORDS_OF_HEADING))
        lines[-1] = [*lines[-1], index]
    entries = (
        Entry.of(grid.document, Cell(0, 0, block.page, block.box, words=line)) for line in lines
    )
    return [entry for entry in entries if entry.text]


def _is_short(line: Entry) -> bool:
    is_aside = line.text.startswith("(") or (line.text.endswith(".") and not line.bold)
    return len(line.words) <= WORDS_OF_HEADING and not is_aside


def _stands_out(line: Entry, size: float) -> bool:
    """A bold title may be followed by its translation in italics."""
    is_italic = all(word.italic for word in line.words)
    return line.bold != is_italic or (line.words[0].size > size + 1 and not is_italic)


def _look(word: Word) -> tuple[int, bool, int]:
    return round(word.size), word.bold, round(word.box.x0)


def assign_headings(rows: Sequence[Row]) -> None:
    """A heading reaches to the next of its rank, to its own total, or to the end of the indent."""
    position = {row: number for number, row in enumerate(rows)}
    closed: set[Row | None] = set()
    for number, heading in enumerate(rows):
        if heading.role != "heading":
            continue
        scope = _scope(rows, number, position)
        opener = next((row for row in scope if row.role != "heading"), None)
        total = _own_total(heading, [row for row in scope if opener and row.first is opener])
        if total:
            # A total that closes an outer heading too belongs to that one alone.
            scope = scope[: scope.index(total) + (total not in closed)]
        is_indented = opener and opener.indent > heading.indent + INDENT and not heading.bold
        if opener and is_indented and (total is None or total in closed):
            outside = (row for row in scope if row.labels and row.indent < opener.indent - INDENT)
            scope = scope[: scope.index(end)] if (end := next(outside, None)) else scope
        closed.add(total)
        for row in scope:
            row.headings.append(heading)


def _own_total(heading: Row, totals: Sequence[Row]) -> Row | None:
    """Of the totals that start at a heading's first row: the last to name it, or the likeliest."""
    totals = [total for total in totals if total.first is not total]
    words = set(re.findall(r"\w+", heading.text.lower()))
    named = [total for total in totals if words <= set(re.findall(r"\w+", total.text.lower()))]
    is_main = heading.bold or heading.text.isupper()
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
        if row.role == "heading" and has_rows and not _outranks(heading, row):
            break
        has_rows = has_rows or row.role != "heading"
        scope.append(row)
    return scope


def _is_next_in_order(heading: Row, row: Row) -> bool:
    """`3. Depreciation` ends the heading `2. Staff costs`, with or without amounts of its own."""
    first, second = heading.cells[0].words[0], row.cells[0].words[0]
    if abs(first.box.x0 - second.box.x0) > INDENT or not _ORDINAL.fullmatch(first.text):
        return False
    count, mark = first.text[:-1], first.text[-1]
    following = str(int(count) + 1) if count.isdigit() else _NEXT.get(count)
    return second.text == f"{following}{mark}"


def _outranks(a: Row, b: Row) -> bool:
    def weight(row: Row) -> tuple[int, bool, bool]:
        return round(row.size), row.bold, row.text.isupper()

    return weight(a) > weight(b) or (weight(a) == weight(b) and a.indent < b.indent - INDENT)
