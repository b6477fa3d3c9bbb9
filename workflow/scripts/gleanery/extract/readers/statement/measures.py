"""What the figures of a statement measure: money at some scale, shares, or per cent."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from gleanery.extract.evidence import evidence_of, words_in_span
from gleanery.extract.lines import Line
from gleanery.extract.proposal import Claim
from gleanery.extract.readers.statement.blocks import Statement
from gleanery.extract.readers.statement.cells import Cell
from gleanery.extract.readers.statement.rows import Row
from gleanery.extract.values.currencies import find_currency
from gleanery.extract.values.scales import find_scale

LINES_TO_NOTE = 8
WORDS_OF_NOTE = 8

_PERCENT = re.compile(r"(?i)%|\bper ?cent|\bprozent")
_PER_SHARE = re.compile(r"(?i)\bper\b[\w\s-]{0,30}\b(?:share|unit)\b|\bEPS\b|\bje \w*aktie")
_SHARE_COUNT = re.compile(
    r"(?i)^\D*(?:\b(?:weighted|average|number of)\b\D*\bshares\b|\bshares (?:outstanding|used))\D*$"
)
_SHARE_COLUMN = re.compile(r"(?i)\b(?:shares|units|number|quantity|anzahl|menge|stück)\b")
_EXCEPT_SHARES = re.compile(r"(?i)\bexcept\b.*?(?<!per )(?<!per-)\bshares?\b|\bshares (?=in\b)")
_FOR_ALL = re.compile(r"(?i)\botherwise\b|\bnicht anders\b|\ball (?:\w+ ){0,5}amounts\b")
_CENTS = re.compile(r"[.,]\d\d\)?$|\.\d{4}\)?$")


@dataclass(frozen=True)
class ScaleNote:
    """A line such as `(In millions, except per share data)`."""

    line: Line
    factor: int
    start: int
    end: int

    @classmethod
    def find(cls, lines: Iterable[Line]) -> ScaleNote | None:
        for line in lines:
            if scale := find_scale(line.text):
                # "Millions of customers" sets no scale.
                is_set_off = re.search(r"(?i)(?:\bin|\()\W*$", line.text[: scale.start])
                if is_set_off or len(line.words) <= WORDS_OF_NOTE:
                    return cls(line, scale.factor, scale.start, scale.end)
        return None

    def claim(self) -> Claim:
        return _claim(self.line, self.start, self.end, self.factor)

    def claim_for_shares(self) -> Claim:
        exception = _EXCEPT_SHARES.search(self.line.text)
        if not exception:
            return self.claim()
        if own := find_scale(self.line.text[exception.end() :]):
            offset = exception.end()
            return _claim(self.line, offset + own.start, offset + own.end, own.factor)
        return Claim(value=1, state="derived")


def note_for_all(lines: Iterable[Line]) -> ScaleNote | None:
    """A scale that is stated once for the rest of the document."""
    return ScaleNote.find(line for line in lines if _FOR_ALL.search(line.text))


class Measures:
    def __init__(self, statement: Statement, rows: Sequence[Row], general: ScaleNote | None) -> None:
        self._headers = statement.headers
        self._header_texts = [" ".join(line.text for line in path) for path in statement.headers]
        stub = [p for line in statement.header for p in line.phrases if p.box.x1 < statement.columns[0].x0]
        headings = [row.line for row in rows if not row.cells]
        above = statement.before[::-1][:LINES_TO_NOTE]
        self._note = ScaleNote.find([*stub, *headings[:1], *above, *statement.header]) or general
        signs = (_sign(row, cell) for row in rows for cell in row.cells)
        notes = [line for line in above if len(line.words) <= WORDS_OF_NOTE]
        notes += [self._note.line] if self._note else []
        self._currency = next(filter(None, signs), None) or _currency([*statement.header, *notes])
        self._percent = _percent_cells(rows, self._header_texts)

    @property
    def is_scaled(self) -> bool:
        return self._note is not None

    @property
    def has_currency(self) -> bool:
        return self._currency is not None

    def is_percent(self, cell: Cell) -> bool:
        return cell in self._percent

    def is_per_share(self, row: Row, cell: Cell) -> bool:
        """Cents tell `Earnings per share` from `Dividends ($0.40 per share)` in millions."""
        texts = [row.text, *(each.text for each in row.headings), self._header_texts[cell.column]]
        is_named = any(map(_PER_SHARE.search, texts)) or (
            self._note is not None and bool(re.search(r"(?i)except.*\bper\b", self._note.line.text))
        )
        return is_named and bool(_CENTS.search(cell.text)) and len(cell.text.strip("()")) <= 7

    def scale_and_currency(self, row: Row, cell: Cell) -> tuple[Claim, Claim]:
        path = self._headers[cell.column]
        currency = _sign(row, cell) or _currency(path) or self._currency or Claim()
        if self.is_per_share(row, cell):
            return Claim(value=1, state="derived"), currency
        own = [*row.label, *path, *(heading.line for heading in reversed(row.headings))]
        note = ScaleNote.find(own) or self._note
        if not _sign(row, cell) and self._is_count(row, cell):
            return note.claim_for_shares() if note else Claim(value=1, state="derived"), Claim()
        # `EUR` over one column beside `TEUR` over another.
        is_plain = _currency(path) and any(map(ScaleNote.find, self._headers)) and not ScaleNote.find(own)
        return note.claim() if note and not is_plain else Claim(value=1, state="derived"), currency

    def _is_count(self, row: Row, cell: Cell) -> bool:
        texts = [row.text, *(heading.text for heading in row.headings[-1:])]
        path = self._headers[cell.column]
        header = self._header_texts[cell.column]
        is_column = bool(path and _SHARE_COLUMN.search(header)) and not re.search(
            r"(?i)amount|value|price|cost", header
        )
        return is_column or any(map(_SHARE_COUNT.search, texts))


def _percent_cells(rows: Sequence[Row], headers: Sequence[str]) -> set[Cell]:
    """A per cent sign on the first figure of a column, or under a heading, holds for the rest."""
    found: set[Cell] = set()
    running: dict[int, bool] = {}
    for row in rows:
        if not row.cells:
            running = {}
        for cell in row.cells:
            if _sign(row, cell):
                running[cell.column] = False
            elif running.setdefault(cell.column, cell.is_percent) or cell.is_percent:
                found.add(cell)
            elif _PERCENT.search(headers[cell.column]):
                found.add(cell)
    return found


def _sign(row: Row, cell: Cell) -> Claim | None:
    return _currency([Line(row.line.page, [cell.currency] if cell.currency else cell.words)])


def _currency(lines: Iterable[Line]) -> Claim | None:
    for line in lines:
        if currency := find_currency(line.text):
            return _claim(line, currency.start, currency.end, currency.code)
    return None


def _claim(line: Line, start: int, end: int, value: int | str) -> Claim:
    """With the whole words that reach into the span."""
    start = line.text.rfind(" ", 0, start + 1) + 1
    end = f"{line.text} ".index(" ", end - 1)
    return Claim(evidence_of(line.page, words_in_span(line.words, start, end)), value)
