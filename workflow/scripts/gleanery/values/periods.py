"""Periods, and days that are printed without their year."""

from __future__ import annotations

import datetime
import re
from collections.abc import Iterator
from dataclasses import dataclass

from gleanery.model.lexicon import lexicon_of
from gleanery.values.dates import FILLER, NAME, ORDINAL, Date, calendar_day, find_dates, month_of

# So far before a date may the start of its period be printed, in characters.
REACH = 40

_UP_TO = rf"\s*(?:[-–—]|{lexicon_of().regex('values.up_to')})\s*"
_DAY = rf"(?P<day>\d\d?){ORDINAL}"
_YEARLESS = (
    rf"{_DAY}{FILLER}[\s/-]*{NAME}",
    rf"{NAME}\s*{_DAY}",
    r"(?P<first>\d\d?)(?P<mark>[./-])(?P<second>\d\d?)\.?",
)
_ALONE = [re.compile(spelling) for spelling in _YEARLESS]
_STARTS = [re.compile(rf"(?<![\w./-])(?P<date>{one}){_UP_TO}$") for one in (*_YEARLESS, _DAY)]
_WITHIN_MONTH = re.compile(
    rf"(?<!\w)(?P<date>{NAME}\s*{_DAY}){_UP_TO}"
    rf"(?P<end>(?P<last>\d\d?){ORDINAL},?\s+(?P<year>[12]\d{{3}}))(?!\d)"
)
_BETWEEN = re.compile(_UP_TO)


@dataclass(frozen=True, slots=True)
class Period:
    """Either end may lack a year or a month in print, and then has that of the other."""

    first: Date
    last: Date


def find_periods(text: str, day_first: bool | None = None) -> Iterator[Period]:
    """`1.3.2025 – 31.3.2025`, `du 1er au 31 mars 2025`, `December 16 - January 15, 2025`."""
    periods = list(_within_a_month(text))
    before = None
    for date in find_dates(text, day_first):
        if before and _BETWEEN.fullmatch(text, before.end, date.start):
            periods.append(Period(before, date))
        elif first := _start_of(date, text, before.end if before else 0, day_first):
            periods.append(Period(first, date))
        before = date
    yield from sorted(periods, key=lambda period: period.first.start)


def parse_day(text: str, last: datetime.date, day_first: bool | None = None) -> Date | None:
    """Read a cell such as `Dec 19` or `19.12.` as the latest such day up to `last`."""
    for spelling in _ALONE:
        if match := spelling.fullmatch(text.strip()):
            return _latest(match, last, day_first, (0, len(text)))
    return None


def _start_of(end: Date, text: str, reached: int, day_first: bool | None) -> Date | None:
    for spelling in _STARTS:
        match = spelling.search(text, max(end.start - REACH, reached), end.start)
        if match and (start := _latest(match, end.day, day_first, match.span("date"))):
            return Date(start.day, start.start, start.end, doubt=start.doubt or end.doubt)
    return None


def _latest(
    match: re.Match[str], last: datetime.date, day_first: bool | None, span: tuple[int, int]
) -> Date | None:
    parts = match.groupdict()
    if "name" in parts:
        readings = [(month_of(parts["name"]), int(parts["day"]))]
    elif "day" in parts:
        # A day alone lies in the month of the period's end.
        first = int(parts["day"])
        return Date(last.replace(day=first), *span) if 0 < first < last.day else None
    else:
        european = int(parts["second"]), int(parts["first"])
        is_european = parts["mark"] == "." if day_first is None else day_first
        readings = [european] if is_european else [european[::-1]]
        readings += [european] if day_first is None else []
    days = {day for reading in readings if (day := _last_such_day(*reading, last))}
    doubt = f"'{match[0]}' may be {max(days)} or {min(days)}" if len(days) > 1 else ""
    return Date(max(days), *span, doubt=doubt) if days else None


def _last_such_day(month: int, day: int, last: datetime.date) -> datetime.date | None:
    year = last.year - ((month, day) > (last.month, last.day))
    return calendar_day(str(year), month, day)


def _within_a_month(text: str) -> Iterator[Period]:
    for match in _WITHIN_MONTH.finditer(text):
        month = month_of(match["name"])
        first, last = (calendar_day(match["year"], month, int(match[n])) for n in ("day", "last"))
        if first and last and first < last:
            yield Period(Date(first, *match.span("date")), Date(last, *match.span("end")))
