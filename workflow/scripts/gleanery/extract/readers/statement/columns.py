"""Which columns of a grid hold a statement's labels, codes and amounts."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from gleanery.extract.geometry.entries import Entry, Row
from gleanery.extract.geometry.grid import Grid
from gleanery.extract.proposal import Claim
from gleanery.model.lexicon import Lexicon
from gleanery.values.currencies import find_currency
from gleanery.values.dates import parse_date
from gleanery.values.numbers import is_lone_dash, parse_number

# In heights of the type: a wider gap sets a code or a note's number apart from its label.
APART = 0.6

_WORD = re.compile(r"[^\W\d_]{3}")
_NOTE = r"[(\[]?[A-Z]{0,3}\.?\d{1,2}(?:\.\d\d?)?\.?[)\]]?(?: ?\(?[a-z]{1,3}\)?)?"
_REFERENCE = re.compile(rf"{_NOTE}(?:(?:[;/&]|, ?(?!\d\d\b)|, | ) ?{_NOTE}){{0,4}}")
_SERIAL = re.compile(r"\d{7,}|0\d{3,}")
_MONEY = re.compile(r"\D{0,3}\d{1,3}(?:[.,' ]\d{3})+(?:[.,]\d\d)?\D?")
_LEADER = re.compile(r"(?:[ .…·_]{3,}| \.|[: ]+)$")


@dataclass(frozen=True)
class Span:
    """Some of the text of a cell."""

    entry: Entry
    start: int
    end: int

    @classmethod
    def of(cls, entry: Entry) -> Span:
        return cls(entry, 0, len(entry.text))

    @property
    def text(self) -> str:
        return self.entry.text[self.start : self.end]


def claim_of(spans: list[Span]) -> Claim:
    """Without the dots that lead to the amounts, or a closing colon."""
    spans = [Span(s.entry, s.start, s.start + len(_LEADER.sub("", s.text))) for s in spans]
    evidence = [e for s in spans if s.text for e in s.entry.passage.evidence(s.start, s.end, "")]
    return Claim(evidence, " ".join(span.text for span in spans if span.text) or None)


class Columns:
    def __init__(self, grid: Grid, lexicon: Lexicon) -> None:
        self._grid, self._lexicon = grid, lexicon
        self._items = [row for row in grid.body if row.role != "heading"]
        everything = range(grid.table.columns)
        wordy = [
            c for c in everything if c in grid.label_columns and self._share(c, _is_text) > 0.5
        ]
        last = max((c for c in grid.value_columns if self._cells(c)), default=0)
        before = [c for c in wordy if c < last]
        # Text beside a few of the labels names their group, or belongs to the page's margin.
        full = [c for c in before if 2 * len(self._cells(c)) > len(self._items)]
        first = min(full or before or [0])
        figures = [c for c in grid.value_columns if c > first and self._cells(c)]
        self.amounts = [c for c in figures if not self._refers(c, is_first=c == figures[0])]
        self._signs = {
            c + 1: c for c in self.amounts if c + 1 in self.amounts and self._is_minus(c)
        }
        self.amounts = [c for c in self.amounts if c not in self._signs.values()]
        start = min([*self.amounts, *self._signs.values()], default=0)
        labels = [first, *(c for c in wordy if first < c < start)]
        # The text of a bank statement may follow its amounts.
        self._labels = labels + [c for c in wordy if c > last and first not in wordy]
        self._codes = [c for c in range(start) if c not in labels and not self._share(c, _is_sign)]
        between = (c for c in wordy if start < c < max(self.amounts, default=0))
        self.remarks = [c for c in between if self._share(c, lambda e: e.text[0].isalpha()) > 0.5]
        """Text between amounts, which may be the labels of a second statement."""

    def cells_of(self, row: Row) -> dict[int, Entry]:
        """The amounts of a row, and what may be one that cannot be read."""
        own = {c: e for c in self.amounts if (e := row.entries.get(c)) and e.cell.column == c}
        return {c: e for c, e in own.items() if e.cell.row == row.number and _may_be_amount(e)}

    def minus_of(self, row: Row, column: int) -> Entry | None:
        """A spreadsheet sets the minus at the far left of its cell, in a column of its own."""
        return row.entries.get(self._signs[column]) if column in self._signs else None

    def code_and_label(self, row: Row) -> tuple[list[Span], list[Span]]:
        own = [e for e in row.cells if e.cell.row_span == 1 or len(self._labels) == 1]
        codes = [Span.of(e) for e in own if e.cell.column in self._codes and not _is_wide(e)]
        labels = [e for e in own if e.cell.column in self._labels]
        labels = [
            e
            for e in own
            if e in labels or (_is_wide(e) and (not labels or e.cell.column > self._labels[0]))
        ]
        labels = [
            e for e in labels if e.cell.column < self.amounts[0] or e.cell.column in self._labels
        ]
        spans = list({e.text: Span.of(e) for e in labels}.values())
        if spans and self._has_leading_codes and (end := _leading_code(spans[0].entry)):
            codes.insert(0, Span(spans[0].entry, 0, end))
            spans[0] = Span(spans[0].entry, end + 1, spans[0].end)
        if spans and (start := _trailing_reference(spans[-1].entry)):
            codes.append(Span(spans[-1].entry, start, spans[-1].end))
            spans[-1] = Span(spans[-1].entry, spans[-1].start, start - 1)
        return codes, spans

    def hides_amount(self, row: Row) -> bool:
        """Whether an amount stands apart in its label or among its codes."""
        codes, labels = self.code_and_label(row)
        if any(_MONEY.fullmatch(span.text) for span in codes):
            return True
        entry = labels[-1].entry if labels else None
        if not entry or len(entry.words) < 2 or labels[-1].end < len(entry.text):
            return False
        is_apart = (
            not entry.words[-1].raised and _gap_before(entry, len(entry.words) - 1) > 2 * APART
        )
        return is_apart and parse_number(entry.words[-1].text, dash_is_zero=True) is not None

    def _cells(self, column: int) -> list[Entry]:
        cells = (row.entries.get(column) for row in self._items)
        return [entry for entry in cells if entry and entry.cell.column == column]

    def _share(self, column: int, test: Callable[[Entry], bool]) -> float:
        cells = self._cells(column)
        return sum(map(test, cells)) / len(cells) if cells else 0

    def _is_minus(self, column: int) -> bool:
        rows = [row for row in self._items if column in row.entries]
        own, following = (self._grid.column_path(rows[0], c)[:1] for c in (column, column + 1))
        are_signs = all(
            is_lone_dash(row.entries[column].text) and row.values.get(column + 1, 0) > 0
            for row in rows
        )
        return are_signs and bool(following) and own in ([], following)

    def _refers(self, column: int, *, is_first: bool) -> bool:
        """Whether it holds the numbers of notes, pages or accounts."""
        paths = [self._grid.column_path(row, column) for row in self._items[:1] + self._items[-1:]]
        is_note = self._share(column, lambda entry: bool(_REFERENCE.fullmatch(entry.text))) == 1
        names = self._lexicon.find if is_note and is_first else self._lexicon.has
        if any(names("statement.reference", path[0].text) for path in paths if path):
            return True
        if self._share(column, lambda entry: bool(_SERIAL.fullmatch(entry.text))) > 0.8:
            return len(self._grid.value_columns) > 1
        is_sparse = len(self._cells(column)) < len(self._items)
        is_plain = is_note and not self._share(column, lambda entry: "." in entry.text[-3:-2])
        return (
            is_first
            and is_sparse
            and is_plain
            and not any(paths)
            and column < self._grid.value_columns[-1]
        )

    @cached_property
    def _has_leading_codes(self) -> bool:
        labels = [entry for entry in self._cells(self._labels[0]) if not entry.bold]
        return 2 * sum(bool(_leading_code(entry)) for entry in labels) >= len(labels)


def _is_text(entry: Entry) -> bool:
    return not entry.number and bool(_WORD.search(entry.text)) and not _is_sign(entry)


def _may_be_amount(entry: Entry) -> bool:
    is_mixed = any(_MONEY.fullmatch(word.text) for word in entry.words) and len(entry.words) < 4
    return is_mixed or not _is_text(entry)


def _is_wide(entry: Entry) -> bool:
    """Whether it is too long for a code."""
    return _is_text(entry) and sum(map(str.isalpha, entry.text)) > 4


def _is_sign(entry: Entry) -> bool:
    currency = find_currency(entry.text)
    return currency is not None and currency.sign == entry.text


def _gap_before(entry: Entry, position: int) -> float:
    before, box = entry.boxes[position - 1 : position + 1]
    return (box.x0 - before.x1) / (entry.words[position].size or box.height)


def _leading_code(entry: Entry) -> int:
    """Its length: that of a first word that is set apart, or is the number of an account."""
    text = entry.words[0].text
    if len(entry.words) < 2 or parse_date(text) or not entry.text.startswith(f"{text} "):
        return 0
    if _gap_before(entry, 1) > APART:
        return len(text) * bool(re.search(r"\d|^[A-Z/]{1,4}$|^\w{1,4}[.)]$", text))
    return len(text) * bool(re.fullmatch(r"(?!(?:19|20)\d\d$)\d{3,}", text))


def _trailing_reference(entry: Entry) -> int:
    """Where the number of a note starts that is set apart at the end of a label."""
    for position in range(1, len(entry.words)):
        text = " ".join(word.text for word in entry.words[position:])
        if _gap_before(entry, position) > APART and _REFERENCE.fullmatch(text):
            return len(entry.text) - len(text) if entry.text.endswith(text) else 0
    return 0
