"""Find the statements on a page: runs of rows whose amounts stand in columns."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from gleanery.extract.geometry.lines import Line, level_rules
from gleanery.extract.readers.statement.cells import Cell, SplitLine, is_amount, split_lines
from gleanery.extract.readers.statement.headers import column_headers, header_lines, is_over
from gleanery.extract.readers.statement.panels import panels_of
from gleanery.model.box import Box
from gleanery.model.document import Page
from gleanery.model.heartbeat import beat

# In ems.
ALIGNED = 0.5
SAME_COLUMN = 1.0
MOST_LINES_WITHOUT_AMOUNT = 6
WORDS_OF_PROSE = 9
EDGE_LINES = 3

_PAGE_NUMBER = re.compile(
    r"(?i)[-–\s]*(?:(?:page|seite)\s+)?\d{1,3}(?:\s*(?:of|von|/)\s*\d+)?[-–\s]*"
)
_CONTINUED = re.compile(r"(?i)\b(?:continued|cont[’']?d|fortsetzung|fortgesetzt|suite)\b")


@dataclass(eq=False)
class Statement:
    """`before` is the text above it on its page, and `body` runs down to its last row."""

    page: Page
    before: list[Line]
    header: list[Line]
    body: list[SplitLine]
    columns: list[Box]
    headers: list[list[Line]] = field(default_factory=list)

    def is_like(self, other: Statement) -> bool:
        """Whether its amounts stand in the other's columns, under the same header or none."""
        texts = [[[line.text for line in path] for path in each.headers] for each in (self, other)]
        return (not self.header or texts[0] == texts[1]) and all(
            any(column.x_overlap(theirs) > 0 for theirs in other.columns) for column in self.columns
        )


def find_statements(pages: Iterable[tuple[Page, list[Line]]]) -> list[Statement]:
    statements: list[Statement] = []
    earlier: set[tuple[int, str]] = set()
    for page, all_lines in pages:
        beat()
        lines = _without_page_number(all_lines)
        found = (each for panel in panels_of(page, lines) for each in _on_page(page, panel))
        for number, statement in enumerate(found):
            repeated = {line for line in statement.before if _place(line) in earlier}
            if statements and _continues(statement, statements[-1], repeated, is_first=not number):
                _append(statements[-1], statement, repeated)
            else:
                statements.append(statement)
        earlier = {_place(line) for line in lines[:MOST_LINES_WITHOUT_AMOUNT]}
    return statements


def _place(line: Line) -> tuple[int, str]:
    return round(line.y), line.text


def _without_page_number(lines: list[Line]) -> list[Line]:
    """A lone number at the foot is a total only if it closely follows the line above."""
    kept = []
    for number, line in enumerate(lines):
        at_edge = number == 0 or number >= len(lines) - EDGE_LINES
        apart = number == 0 or line.y - lines[number - 1].y > 2 * line.size
        if not (at_edge and apart and _PAGE_NUMBER.fullmatch(line.text)):
            kept.append(line)
    return kept


def _on_page(page: Page, lines: Sequence[Line]) -> Iterator[Statement]:
    split = split_lines(lines)
    start = 0
    for run in _runs(split, page):
        columns = _columns([split[number] for number in run])
        above = lines[start : run[0]]
        first, end = header_lines(above, columns, page)
        header = list(above[first:end])
        rest = split[start + end : run[0]] if header else []
        statement = Statement(
            page, list(above[:first]), header, rest + split[run[0] : run[-1] + 1], columns
        )
        statement.headers = column_headers(header, columns, level_rules(page))
        _place_cells(statement.body, columns)
        yield statement
        start = run[-1] + 1


def _runs(lines: Sequence[SplitLine], page: Page) -> list[list[int]]:
    """The positions of the rows with amounts, parted by headers and paragraphs."""
    runs: list[list[int]] = []
    left = page.width
    for number, line in enumerate(lines):
        if not line.cells:
            continue
        left = min(left, line.cells[0].box.x0) if line.label else left
        between = [other.line for other in lines[runs[-1][-1] + 1 : number]] if runs else []
        if not runs or _parts_rows(between, left, page):
            runs.append([])
            left = line.cells[0].box.x0
        runs[-1].append(number)
    return runs


def _parts_rows(between: Sequence[Line], left: float, page: Page) -> bool:
    has_header = any(is_over(phrase, left, page) for line in between for phrase in line.phrases)
    return has_header or len(between) > MOST_LINES_WITHOUT_AMOUNT or _has_prose(between, left)


def _has_prose(lines: Sequence[Line], left: float) -> bool:
    """A long label may reach the amounts too, but not line after line, nor with a full stop."""
    long = [line.box.x1 > left and len(line.words) >= WORDS_OF_PROSE for line in lines]
    ends = [line.text.endswith(".") for line in lines]
    pairs = zip(pairwise(long), ends[1:], strict=True)
    return any(a and (b or end) for (a, b), end in pairs) or any(map(min, long, ends))


def _columns(rows: Sequence[SplitLine]) -> list[Box]:
    """Amounts that overlap from left to right share a column, as does a dash close beside them."""
    size = rows[0].line.size
    groups: list[tuple[Box, set[int]]] = []
    cells = ((cell.box, number) for number, row in enumerate(rows) for cell in row.cells)
    for box, number in sorted(cells, key=lambda item: item[0].x0):
        if groups and box.x0 < groups[-1][0].x1:
            groups[-1] = Box.around([groups[-1][0], box]), groups[-1][1] | {number}
        else:
            groups.append((box, {number}))
    merged = groups[:1]
    for box, numbers in groups[1:]:
        last, taken = merged[-1]
        if box.x0 - last.x1 < SAME_COLUMN * size and taken.isdisjoint(numbers):
            merged[-1] = Box.around([last, box]), taken | numbers
        else:
            merged.append((box, numbers))
    return [box for box, _ in merged]


def _place_cells(body: Sequence[SplitLine], columns: Sequence[Box]) -> None:
    for row in body:
        last = row.label[-1] if row.label else None
        if last and len(row.label) > 1 and row.cells and is_amount(last.text):
            # A long label may leave no more than a space before its first amount.
            reach = ALIGNED * row.line.size
            if any(abs(column.x1 - last.box.x1) < reach for column in columns):
                row.cells.insert(0, Cell([row.label.pop()]))
        for cell in row.cells:
            cell.column = max(range(len(columns)), key=lambda n: columns[n].x_overlap(cell.box))


def _continues(new: Statement, old: Statement, repeated: set[Line], *, is_first: bool) -> bool:
    """On the same page, or at the top of the next with no new title."""
    left = new.columns[0].x0
    if not new.is_like(old) or _has_prose(new.before, left):
        return False
    fresh = [line for line in new.before if line not in repeated]
    if not is_first:
        return bool(new.header) and len(fresh) <= 1 and not any(_is_sentence(x) for x in fresh)
    if old.body[-1].line.page != new.page.number - 1:
        return False
    is_marked = any(_CONTINUED.search(line.text) for line in new.before)
    return is_marked or len(fresh) <= (0 if new.header else EDGE_LINES)


def _append(old: Statement, new: Statement, repeated: set[Line]) -> None:
    is_titled = any(_CONTINUED.search(line.text) for line in new.before)
    headings = [] if is_titled else [line for line in new.before if line not in repeated]
    _place_cells(new.body, old.columns)
    old.body += [*(SplitLine(line, list(line.words)) for line in headings), *new.body]


def _is_sentence(line: Line) -> bool:
    return len(line.words) >= WORDS_OF_PROSE and not line.bold
