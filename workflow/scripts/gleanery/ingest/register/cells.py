"""Typed values from cells as people and spreadsheets write them."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

from gleanery.model.catalog import Scalar
from gleanery.model.settings.ingest import Column, ColumnType

Cell = str | int | float | bool
"""A cell as read: stripped, with a date in ISO 8601, and "" if empty."""

PLACEHOLDERS = {"-", "–", "—", "n/a", "#n/a", "#nv", "na", "nan", "null", "none", "k.a.", "k. a."}
BOOLEANS = dict.fromkeys(["true", "yes", "wahr", "ja"], True) | dict.fromkeys(
    ["false", "no", "falsch", "nein"], False
)
MONTHS = [
    *("jan|jän", "feb", "mar|mär|mrz|maer", "apr", "may|mai", "jun"),
    *("jul", "aug", "sep", "oct|okt", "nov", "dec|dez"),
]
EXCEL_DAY_ZERO = date(1899, 12, 30)
EXCEL_SERIALS = range(20_000, 80_000)  # 1954 to 2119.
FIRST_SHORT_YEAR = 70  # 70 is 1970, and 69 is 2069.
LARGEST_INTEGER = 2**63 - 1  # SQLite's.
TIME = re.compile(r"[T ,]+\d{1,2}:\d{2}.*$")
SLASHED_DATE = re.compile(r"(\d{1,2})[/-](\d{1,2})[/-](\d{4}|\d{2})")
WHOLE_DATE = re.compile(r"\d{4}[-/.]\d\d?[-/.]\d\d?|\w+\W+\w+\W+\d{4}|\d\d\.\d\d\.\d\d")
# Postcodes, telephone numbers and long keys.
NOT_AN_AMOUNT = re.compile(r"0\d+|\+\d[\d ]{6,}|\d{16,}")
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
        dates = [match for text in texts if (match := SLASHED_DATE.fullmatch(TIME.sub("", text)))]
        orders = {first for match in dates for first, part in _parts(match) if part > len(MONTHS)}
        return cls(
            decimal_mark or (marks.pop() if len(marks) == 1 else None),
            orders.pop() if len(orders) == 1 else None,
        )


def _parts(slashed: re.Match[str]) -> list[tuple[bool, int]]:
    return [(True, int(slashed[1])), (False, int(slashed[2]))]


def text_of(cell: Cell) -> str:
    if isinstance(cell, bool):
        return str(cell).lower()
    return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else str(cell)


def typed(cell: Cell, column: Column, habits: Habits) -> Scalar:
    """The cell's value, None if it is empty, or `CellError`."""
    text = text_of(cell)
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
    filled = [cell for cell in cells if text_of(cell).casefold() not in {"", *PLACEHOLDERS}]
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
    text = text.replace("\u2212", "-")
    readings = {}
    for mark, group in ((".", ","), (",", ".")):
        groups = rf"[1-9]\d{{0,2}}(?:[{group}'’\s]\d{{3}})+"
        if re.fullmatch(rf"[-+]?(?:\d{{1,30}}|{groups})(?:[{mark}]\d+)?", text):
            digits = re.sub(rf"[{group}'’\s]", "", text).replace(mark, ".")
            readings[mark] = float(digits) if "." in digits else int(digits)
    return readings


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
    year, month, day = _year_month_day(text, day_first)
    if year < 100:
        year += 1900 if year >= FIRST_SHORT_YEAR else 2000
    try:
        return date(year, month, day)
    except ValueError:
        raise CellError("is not a date") from None


def _year_month_day(text: str, day_first: bool | None) -> tuple[int, int, int]:
    if match := (
        re.fullmatch(r"(\d{4})(\d{2})(\d{2})", text)
        or re.fullmatch(r"(\d{4})(?:[-/.](\d{1,2})(?:[-/.](\d{1,2}))?)?", text)
    ):
        return int(match[1]), int(match[2] or 1), int(match[3] or 1)
    if match := re.fullmatch(r"(\d{1,2})\. ?(\d{1,2})\. ?(\d{4}|\d{2})", text):
        return int(match[3]), int(match[2]), int(match[1])
    if match := re.fullmatch(r"(\d{1,2})[./](\d{4})", text):
        return int(match[2]), int(match[1]), 1
    if match := SLASHED_DATE.fullmatch(text):
        first, second, year = map(int, match.groups())
        if max(first, second) > len(MONTHS) or first == second:
            return year, min(first, second), max(first, second)
        if day_first is None:
            raise CellError("does not show which is the day; write it as YYYY-MM-DD")
        return (year, second, first) if day_first else (year, first, second)
    return _with_month_name(text.casefold())


def _with_month_name(text: str) -> tuple[int, int, int]:
    words = re.findall(r"[^\W\d_]{3,}", text)
    months = [
        number for number, start in enumerate(MONTHS, 1) for word in words if re.match(start, word)
    ]
    numbers = re.findall(r"\d+", text)
    if len(words) == len(months) == 1 and all(len(number) <= 4 for number in numbers):
        if len(numbers) == 2 and len(numbers[0]) <= 2:
            return int(numbers[1]), months[0], int(numbers[0])
        if len(numbers) == 1 and len(numbers[0]) == 4:
            return int(numbers[0]), months[0], 1
    raise CellError("is not a date")
