"""The rows and headings of a statement, with wrapped labels joined and codes set apart."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import pairwise
from statistics import median

from gleanery.extract.geometry.lines import Line
from gleanery.extract.readers.statement.blocks import Statement
from gleanery.extract.readers.statement.cells import Cell
from gleanery.model.box import Box
from gleanery.model.document import Word
from gleanery.values.dates import parse_date

# Lines of one label are closer than this share of the distance between rows.
TIGHT = 0.85
LONGEST_CODE = 12
WORDS_OF_LONG_LINE = 4

_OPEN_END = re.compile(
    r"(?i)(?:[,;(–-]|\b(?:and|or|of|for|to|in|on|at|by|from|with|the|before|under"
    r"|und|oder|aus|für|von|auf|der|des|et|de))$"
)
# Balance sheets print this as a row, though it has no amount.
_EMPTY_ROW = re.compile(r"(?i)\bcommitments\b.*\bcontingen|\bcontingen.*\bcommitments\b")
_LISTED_NOTES = re.compile(r"(?:[\d.]+, ?)+")
_NOTE_COLUMN = re.compile(r"(?i)notes?|anhang|erläuterung(?:en)?|anm\.|tz\.|ref\.?")


@dataclass(eq=False)
class Row:
    """Without cells it is a heading."""

    label: list[Line]
    line: Line
    cells: list[Cell] = field(default_factory=list)
    code: Line | None = None
    values: dict[int, Decimal] = field(default_factory=dict)
    """By column, the amounts that take part in sums."""
    first: Row | None = None
    """Of a total, the topmost row that it covers."""
    sums: dict[int, Decimal] = field(default_factory=dict)
    """Of a total, by column, what its parts come to."""
    headings: list[Row] = field(default_factory=list)

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.label)

    @property
    def indent(self) -> float:
        return (self.label[0] if self.label else self.line).box.x0


def rows_of(statement: Statement, headings_above: Sequence[Line]) -> list[Row]:
    rows = [Row([line], line) for line in headings_above]
    for split in statement.body:
        label = [Line(split.line.page, split.label)] if split.label else []
        if split.cells or label:
            rows.append(Row(label, split.line, list(split.cells)))
    _take_codes(rows)
    _take_notes(rows, statement)
    joined = _joined(rows, statement.columns[0].x0)
    return [row for row in joined if row.cells or not _EMPTY_ROW.search(row.text)]


def _take_codes(rows: Sequence[Row]) -> None:
    """There is a column of codes if half of the labels start with one, set apart or all digits."""
    items = [row for row in rows if row.cells and row.label]
    starts = [row.label[0].words[0] for row in items if _starts_with_code(row.label[0])]
    if not starts or 2 * len(starts) < sum(not row.line.bold for row in items):
        return
    column = Box.around(word.box for word in starts)
    wrapped = [row for row, lower in pairwise(rows) if _opens_a_label(row, lower)]
    for row in items + wrapped:
        line = row.label[0]
        first, *rest = line.words
        is_apart = len(line.phrases[0].words) == 1 and len(first.text) <= LONGEST_CODE
        if rest and first.box.x_overlap(column) > 0 and (is_apart or _starts_with_code(line)):
            row.code, row.label = Line(line.page, [first]), [Line(line.page, rest)]


def _opens_a_label(row: Row, lower: Row) -> bool:
    """The code stands on the first line of a wrapped label, and the amounts on the last."""
    if row.cells or not lower.cells or not lower.label or _starts_with_code(lower.label[0]):
        return False
    return _starts_with_code(row.label[0]) and bool(_OPEN_END.search(row.text))


def _starts_with_code(line: Line) -> bool:
    text = line.words[0].text
    if len(line.words) < 2 or len(text) > LONGEST_CODE or parse_date(text):
        return False
    if len(line.phrases[0].words) == 1:
        return bool(re.search(r"\d", text) or re.fullmatch(r"[A-Z/]+|\w{1,4}[.)]", text))
    return bool(re.fullmatch(r"\d{3,}", text)) and not re.fullmatch(r"(?:19|20)\d\d", text)


def _take_notes(rows: Sequence[Row], statement: Statement) -> None:
    """The numbers under `Note` refer to notes; they are no amounts."""
    for column, path in enumerate(statement.headers):
        if path and _NOTE_COLUMN.fullmatch(path[-1].text):
            for row in rows:
                for cell in [cell for cell in row.cells if cell.column == column]:
                    row.cells.remove(cell)
                    listed = _take_listed_notes(row)
                    row.code = row.code or Line(row.line.page, listed + cell.words)


def _take_listed_notes(row: Row) -> list[Word]:
    """Of the notes `5, 6`, only the last looks like an amount; the others end the label."""
    phrases = row.label[-1].phrases if row.label else []
    if len(phrases) < 2 or not _LISTED_NOTES.fullmatch(phrases[-1].text):
        return []
    listed = list(phrases[-1].words)
    row.label[-1] = Line(row.line.page, list(row.label[-1].words[: -len(listed)]))
    return listed


def _joined(rows: Sequence[Row], right: float) -> list[Row]:
    steps = [b.line.y - a.line.y for a, b in pairwise(rows) if a.cells and b.cells]
    pitch = median(steps) if steps else 0
    joined: list[Row] = []
    for row in rows:
        upper = joined[-1] if joined else None
        if upper is None or (upper.cells and row.cells) or not _wraps(upper, row, pitch, right):
            joined.append(row)
        elif upper.cells:
            upper.label += row.label
        else:
            row.label, row.code = upper.label + row.label, upper.code or row.code
            joined[-1] = row
    return joined


def _wraps(upper: Row, lower: Row, pitch: float, right: float) -> bool:
    """Whether the lower line goes on with the label of the upper, one of which has no amounts."""
    if not upper.label or lower.code or upper.line.page != lower.line.page:
        return False
    end = upper.label[-1]
    step = lower.line.y - end.y
    if end.text.endswith(":") or step > max(1.1 * pitch, 1.4 * end.size):
        return False
    if not lower.label:
        return step < TIGHT * pitch
    start = lower.label[0]
    if start.bold != end.bold or start.box.x0 < upper.indent - 1:
        return False
    is_long = len(end.words) >= WORDS_OF_LONG_LINE
    if _OPEN_END.search(end.text) or (
        is_long and start.text[0].islower() and start.text[1:2].islower()
    ):
        return True
    if upper.cells:
        # Amounts set between the two lines of their label.
        return upper.line.y > end.y + 1 and lower.line.y - upper.line.y < TIGHT * pitch
    is_full = end.box.x1 + start.words[0].box.width + 2 * end.size > right
    return is_long and (is_full or step < TIGHT * pitch)
