"""What the figures of a statement measure: money at some scale, shares, or per cent."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from gleanery.extract.evidence import evidence_of, words_in_span
from gleanery.extract.geometry.lines import Line
from gleanery.extract.proposal import Claim
from gleanery.extract.readers.statement.blocks import Statement
from gleanery.extract.readers.statement.cells import Cell
from gleanery.extract.readers.statement.rows import Row
from gleanery.values.currencies import find_currency
from gleanery.values.scales import find_scale

LINES_TO_NOTE = 8
WORDS_OF_NOTE = 8

_PERCENT = re.compile(r"(?i)%|\bper ?cent|\bprozent")
# Not the rate in a label, as in `VAT at 20 %`.
_PERCENT_ROW = re.compile(r"(?i)(?:\bin |, |\()(?:%|per ?cent|prozent)\)?$")
_NO_MONEY_ROW = re.compile(
    r"(?i)^(?:employees|headcount|mitarbeite(?:r|nde)|beschäftigte)\b(?: \(|,|$| at | zum )"
    r"|\((?:number|anzahl|units|FTEs?|x|days|tage)\)$|\b(?:number of employees|anzahl)\b"
)
_PER_SHARE = re.compile(r"(?i)\bper\b[\w\s-]{0,30}\b(?:share|unit)\b|\bEPS\b|\bje \w*aktie")
_EARNINGS_PER_SHARE = re.compile(
    r"(?i)(?:(?:basic|diluted|and|net) )*(?:(?:earnings|loss) per share|ergebnis je aktie)"
)
_IN_CENTS = re.compile(
    r"(?i)(?:\(|\bin |[-–,] )(?:\w+ )?(?:cents?|pence|p\))|\b(?:cents|pence) per"
)
_ROUNDED = re.compile(r"(?i)\bnearest (?:thousand|million)")
_COUNT_ROW = re.compile(
    r"(?i)^\D*(?:\b(?:weighted|average|number of)\b\D*\bshares\b|\bshares (?:outstanding|used))\D*$"
    r"|^(?:#|number) of\b"
)
_MONEY_COLUMN = re.compile(r"(?i)amount|value|price|cost")
_COUNT_COLUMN = re.compile(r"(?i)\b(?:shares|units|number|quantity|anzahl|menge|stück)\b")
_EXCEPT_SHARES = re.compile(r"(?i)\bexcept\b.*?(?<!per )(?<!per-)\bshares?\b|\bshares (?=in\b)")
_FOR_ALL = re.compile(
    r"(?i)\botherwise\b|\btabular\b|\bnicht anders\b|\ball (?:\w+ ){0,5}amounts\b"
)
_SMALL_WITH_CENTS = re.compile(r"\D{0,2}\d{0,3}(?:[.,]\d\d|\.\d{3,4})\D{0,2}")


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

    @cached_property
    def claim(self) -> Claim:
        return _claim(self.line, self.start, self.end, self.factor)

    def claim_for_shares(self) -> Claim:
        exception = _EXCEPT_SHARES.search(self.line.text)
        if not exception:
            return self.claim
        if own := find_scale(self.line.text[exception.end() :]):
            offset = exception.end()
            return _claim(self.line, offset + own.start, offset + own.end, own.factor)
        return Claim(value=1, state="derived")


def notes_for_all(lines: Iterable[Line]) -> list[ScaleNote]:
    """Scales that are stated once for the rest of the document."""
    notes = (ScaleNote.find([line]) for line in lines if _FOR_ALL.search(line.text))
    return [note for note in notes if note]


class Measures:
    def __init__(
        self, statement: Statement, rows: Sequence[Row], general: ScaleNote | None
    ) -> None:
        self._headers = [" ".join(line.text for line in path) for path in statement.headers]
        self._column_notes = [ScaleNote.find(path) for path in statement.headers]
        self._column_currencies = [_currency(path) for path in statement.headers]
        self._row_notes = {row: _note_in(row) for row in rows}
        self._signs = {
            cell: sign for row in rows for cell in row.cells if (sign := _sign(row, cell))
        }
        self._signed_columns = {cell.column for cell in self._signs}
        self._percent = _percent_cells(rows, self._headers, self._signs)
        phrases = [phrase for line in statement.header for phrase in line.phrases]
        stub = [phrase for phrase in phrases if phrase.box.x1 < statement.columns[0].x0]
        opening = [row.line for row in rows[:2] if not row.cells]
        above = statement.before[::-1][:LINES_TO_NOTE]
        note = ScaleNote.find([*stub, *opening, *above, *phrases])
        self._is_rounded = any(_ROUNDED.search(line.text) for line in above)
        asides = [line for line in above if len(line.words) <= WORDS_OF_NOTE]
        asides += [note.line] if note else []
        self._currency = next(iter(self._signs.values()), None) or _currency([*phrases, *asides])
        # A table without any currency may count something else, which no general note scales.
        self._note = note or (general if self._currency else None)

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
        if not _SMALL_WITH_CENTS.fullmatch(cell.text):
            return False
        texts = [row.text, *(each.text for each in row.headings), self._headers[cell.column]]
        texts += [self._note.line.text] if self._note else []
        return any(map(_PER_SHARE.search, texts))

    def scale_and_currency(self, row: Row, cell: Cell) -> tuple[Claim, Claim]:
        stated = self._signs.get(cell) or self._column_currencies[cell.column]
        currency, unscaled = stated or self._currency or Claim(), Claim(value=1, state="derived")
        if self.is_per_share(row, cell):
            return unscaled, currency
        nearest = [self._row_notes[row], self._column_notes[cell.column]]
        nearest += (self._row_notes[heading] for heading in reversed(row.headings))
        own = next(filter(None, nearest), None)
        note = own or self._note
        if not stated and self._is_count(row, cell):
            return note.claim_for_shares() if note else unscaled, Claim()
        # `EUR` over one column beside `TEUR` over another.
        is_plain = self._column_currencies[cell.column] and any(self._column_notes) and not own
        return note.claim if note and not is_plain else unscaled, currency

    def doubts(self, row: Row, cell: Cell) -> Iterator[str]:
        if self._lacks_sign(row, cell):
            yield "its column has no currency sign, though others have"
        if self._note and _NO_MONEY_ROW.search(row.text) and not self._row_notes[row]:
            yield "it seems to be a count, for which the table's scale may not hold"
        if self._is_rounded and not self._note:
            yield "a note on rounding above its table may set a scale"
        texts = [row.text, *(heading.text for heading in row.headings)]
        if any(map(_PER_SHARE.search, texts)) and not self._is_count(row, cell):
            if any(map(_IN_CENTS.search, texts)):
                yield "it may be in cents or pence"
            elif _EARNINGS_PER_SHARE.match(row.text) and not self.is_per_share(row, cell):
                yield "it is per share, but does not look it"

    def _lacks_sign(self, row: Row, cell: Cell) -> bool:
        """Whether its column may hold something else than the money in most of the others."""
        is_bare = len(self._signed_columns) > 1 and cell.column not in self._signed_columns
        return (
            is_bare and not self._column_currencies[cell.column] and not self._is_count(row, cell)
        )

    def _is_count(self, row: Row, cell: Cell) -> bool:
        header = self._headers[cell.column]
        texts = [row.text, *(heading.text for heading in row.headings)]
        is_column = _COUNT_COLUMN.search(header) and not _MONEY_COLUMN.search(header)
        return bool(is_column) or any(map(_COUNT_ROW.search, texts))


def _note_in(row: Row) -> ScaleNote | None:
    """Only an aside in a label sets a scale: `Sales (in thousands)`."""
    return ScaleNote.find(line for line in row.label if re.search(r"(?i)\(|\bin\b", line.text))


def _percent_cells(
    rows: Sequence[Row], headers: Sequence[str], signed: Container[Cell]
) -> set[Cell]:
    """A per cent sign on the first figure of a column, or under a heading, holds for the rest."""
    found: set[Cell] = set()
    running: dict[int, bool] = {}
    for row in rows:
        if not row.cells:
            running = {}
        for cell in row.cells:
            if cell in signed:
                running[cell.column] = False
                continue
            is_running = running.setdefault(cell.column, cell.is_percent)
            is_said = _PERCENT.search(headers[cell.column]) or _PERCENT_ROW.search(row.text)
            if is_running or cell.is_percent or is_said:
                found.add(cell)
    return found


def _sign(row: Row, cell: Cell) -> Claim | None:
    if not cell.currency and not cell.text.strip("0123456789.,()-"):
        return None
    return _currency([Line(row.line.page, [cell.currency] if cell.currency else cell.words)])


def _currency(lines: Iterable[Line]) -> Claim | None:
    for line in lines:
        if currency := find_currency(line.text):
            return _claim(line, currency.start, currency.end, currency.code or currency.sign)
    return None


def _claim(line: Line, start: int, end: int, value: int | str) -> Claim:
    """With the whole words that reach into the span."""
    start = line.text.rfind(" ", 0, start + 1) + 1
    end = f"{line.text} ".index(" ", end - 1)
    return Claim(evidence_of(line.page, words_in_span(line.words, start, end)), value)
