"""Typed values from cells as people and spreadsheets write them."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

from gleanery.model.catalog import Scalar
from gleanery.model.lexicon import lexicon_of
from gleanery.model.settings.ingest import Column, ColumnType
from gleanery.values.dates import day_first_of, month_of, parse_date
from gleanery.values.digits import DecimalMark, read_digits
from gleanery.values.spellings import meanings_of

Cell = str | int | float | bool
"""A cell as read: stripped, with a date in ISO 8601, and "" if empty."""

PLACEHOLDERS = frozenset(lexicon_of().words("common.blank_cells"))
# `1` and `x` alone do not show that a column holds answers.
BOOLEANS = {
    word: answer == "true" for word, answer in meanings_of("common.truths").items() if len(word) > 1
}
UNCALCULATED = "=…"
"""Stands for a formula whose value the workbook does not hold."""
EXCEL_DAY_ZERO = date(1899, 12, 30)
EXCEL_SERIALS = range(20_000, 80_000)  # 1954 to 2119.
LARGEST_INTEGER = 2**63 - 1  # SQLite's.
TIME = re.compile(r"[T ,]+\d{1,2}:\d{2}.*$")
WHOLE_DATE = re.compile(r"\d{4}[-/.]\d\d?[-/.]\d\d?|\w+\W+\w+\W+\d{4}|\d\d\.\d\d\.\d\d")
# Spellings that running text would not take for a date.
SHORT_DATES = (
    re.compile(r"(?P<year>\d{4})(?P<month>\d\d)(?P<day>\d\d)"),
    re.compile(r"(?P<year>\d{4})(?:[-/.](?P<month>\d\d?)(?:-(?P<day>\d\d))?)?"),
    re.compile(r"(?P<month>\w+)[-/., ]+(?P<year>\d{4})"),
)
# Postcodes, telephone numbers and long keys.
NOT_AN_AMOUNT = re.compile(r"0\d+|\+\d[\d ]{6,}|\d{16,}")
DECIMAL_MARKS: tuple[DecimalMark, ...] = (".", ",")
EXPONENT = re.compile(r"-?\d([.,]\d+)?[Ee][-+]\d+")


class CellError(ValueError):
    """The message completes a sentence that begins with the cell's text."""


@dataclass(frozen=True)
class Habits:
    """What the unambiguous cells of a column tell about the others."""

    decimal_mark: str | None = None
    day_first: bool | None = None

    @classmethod
    def of(cls, cells: Iterable[Cell], decimal_mark: str | None) -> "Habits":
        texts = {cell for cell in cells if isinstance(cell, str)}
        readings = [_number_readings(text) for text in texts]
        marks = {mark for reading in readings if len(reading) == 1 for mark in reading}
        # Points put the day first by themselves, and say nothing of dates with slashes.
        day_first = day_first_of(text for text in texts if "." not in TIME.sub("", text))
        return cls(decimal_mark or (marks.pop() if len(marks) == 1 else None), day_first)


def text_of(cell: Cell) -> str:
    if isinstance(cell, bool):
        return str(cell).lower()
    return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else str(cell)


def typed(cell: Cell, column: Column, habits: Habits) -> Scalar:
    """The cell's value, None if it is empty, or `CellError`."""
    text = text_of(cell)
    if text == UNCALCULATED:
        raise CellError("is a formula with no saved value; open the workbook in Excel and save it")
    if not text or (column.type != "text" and text.casefold() in PLACEHOLDERS):
        return None
    readers: dict[ColumnType, Callable[[], Scalar]] = {
        "text": lambda: text,
        "integer": lambda: _integer(cell),
        "number": lambda: _number(cell, habits.decimal_mark),
        "date": lambda: _date(TIME.sub("", text), habits.day_first).isoformat(),
        "boolean": lambda: _boolean(text),
        "key": lambda: _key(cell, column.digits),
    }
    return readers[column.type]()


def evident_type(cells: Sequence[Cell], habits: Habits) -> tuple[ColumnType, str | None]:
    """The type of an undeclared column: text, unless every cell plainly is of another.

    If a few cells are all that stands in the way, the second item says so of the first.
    """
    blank = {"", UNCALCULATED, *PLACEHOLDERS}
    filled = [cell for cell in cells if text_of(cell).casefold() not in blank]
    texts = [*map(text_of, filled)]
    if not texts or any(NOT_AN_AMOUNT.fullmatch(text) for text in texts):
        return "text", None
    kind: ColumnType = "number"
    if all(text.casefold() in BOOLEANS for text in texts):
        kind = "boolean"
    elif 2 * sum(bool(WHOLE_DATE.fullmatch(TIME.sub("", text))) for text in texts) > len(texts):
        kind = "date"
    faults, column = [], Column(type=kind)
    for cell in filled:
        try:
            typed(cell, column, habits)
        except CellError as error:
            faults.append(f"`{text_of(cell)}` {error}")
    if not faults:
        return kind, None
    return "text", min(faults) if 2 * len(faults) < len(filled) else None


def _number_readings(text: str) -> dict[str, float]:
    """The number under each decimal mark that the text fits."""
    sign = -1 if text.startswith(("-", "\u2212")) else 1
    digits = re.sub("^[-+\u2212]", "", text)
    return {
        mark: sign * (int(value) if value == int(value) else float(value))
        for mark in DECIMAL_MARKS
        if (value := read_digits(digits, mark)) is not None
    }


def _number(cell: Cell, decimal_mark: str | None) -> float:
    # Only here: a key or a count that Excel shows as 6.61E+06 has lost its last digits.
    if isinstance(cell, str) and EXPONENT.fullmatch(cell):
        cell = float(cell.replace(",", "."))
    readings = _number_readings(cell) if isinstance(cell, str) else {".": cell}
    values = set(readings.values())
    if len(values) > 1 and decimal_mark:
        values = {readings[decimal_mark]}
    if len(values) > 1:
        raise CellError("can be read in two ways; set `ingest.decimal_mark`")
    if not values or not abs(value := values.pop()) <= LARGEST_INTEGER:
        raise CellError("is not a number")
    return int(value) if value == int(value) else value


def _integer(cell: Cell) -> int:
    readings = _number_readings(cell).values() if isinstance(cell, str) else [cell]
    whole = [value for value in readings if abs(value) <= LARGEST_INTEGER and value == int(value)]
    if not whole:
        raise CellError("is not a whole number")
    # Nobody writes a count with three decimals: 16.000 is sixteen thousand.
    return int(max(whole, key=abs))


def _boolean(text: str) -> bool:
    value = (BOOLEANS | {"1": True, "x": True, "0": False}).get(text.casefold())
    if value is None:
        raise CellError("is neither yes nor no")
    return value


def _key(cell: Cell, digits: int | None) -> str:
    # An apostrophe is how people stop Excel from dropping the zero.
    text = re.sub(r"""[\s'="]""", "", text_of(cell))
    with suppress(CellError):
        text = text if text.isdecimal() else str(_integer(text))
    if not text.isdecimal() or len(text) > (digits or len(text)):
        raise CellError(f"is not a key of {digits} digits" if digits else "is not a key of digits")
    return text.zfill(digits or 0)


def _date(text: str, day_first: bool | None) -> date:
    """A year or a month alone stands for its first day."""
    if re.fullmatch(r"\d{5}(\.\d+)?", text) and int(text[:5]) in EXCEL_SERIALS:
        return EXCEL_DAY_ZERO + timedelta(days=int(text[:5]))
    if found := parse_date(text, day_first if "." not in text else None):
        if found.doubt:
            raise CellError("does not show which is the day; write it as YYYY-MM-DD")
        # A weekday has a comma after it. Other words, such as `before`, change the meaning.
        if not found.start or text[: found.start].rstrip().endswith(","):
            return found.day
    for spelling in SHORT_DATES:
        if match := spelling.fullmatch(text):
            month, day = (match.groupdict().get(part) or "1" for part in ("month", "day"))
            with suppress(ValueError):
                number = int(month) if month.isdecimal() else month_of(month)
                return date(int(match["year"]), number, int(day))
    raise CellError("is not a date")
