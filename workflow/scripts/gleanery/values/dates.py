"""Dates and times of day in the spellings of every language of the lexicon."""

from __future__ import annotations

import datetime
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from babel.dates import get_month_names

from gleanery.model.lexicon import lexicon_of
from gleanery.values.spellings import folded

# Two-digit years below this are in the 2000s. It is fixed so that results do not age.
CENTURY_PIVOT = 69

_WORDS = lexicon_of()
_CLOCK = _WORDS.regex("values.after_time")
ORDINAL = rf"(?:\s?{_WORDS.regex('values.ordinal_endings')}|\.)?"
FILLER = rf"(?:\s+{_WORDS.regex('values.date_fillers')})?"
NAME = r"(?P<name>[^\W\d_]{3,10})\.?"
_YEAR = r"(?P<year>[12]\d{3})(?!\d)"
_END = r"(?![\d]|[./-]\d)"
_NUMERIC = re.compile(
    r"(?<![\d./-])(?P<first>\d{1,2})(?P<mark>[./-]) ?(?P<second>\d{1,2})(?P=mark) ?"
    r"(?P<year>[12]\d{3}|\d\d)(?!\d|(?P=mark)\d)"
)
_SPELLINGS = (
    re.compile(rf"(?<![\d./-]){_YEAR}(?P<mark>[./-])(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?){_END}"),
    re.compile(
        rf"(?<!\d)(?P<day>\d\d?){ORDINAL}{FILLER}[\s/-]*{NAME}{FILLER}[\s,/-]*{_YEAR}", re.I
    ),
    re.compile(rf"(?<!\w){NAME}[\s/-]*(?P<day>\d\d?){ORDINAL}(?:\s*,\s*|[\s/-]+){_YEAR}", re.I),
    re.compile(rf"(?<!\d)(?P<day>\d\d?)[/-]?{NAME}[/-]?(?P<year>\d\d){_END}"),
    re.compile(rf"(?<!\w){NAME} ?(?P<day>\d\d?)/(?P<year>\d\d){_END}"),
    _NUMERIC,
)
# In running text these two digits may be anything.
_SHORT_YEAR = re.compile(rf"\s*(?P<day>\d\d?)\.? {NAME} ['’]?(?P<year>\d\d)\s*")
_TIME = re.compile(
    rf"(?P<hour>\d\d?)(?:(?::|\s?[hu]\s?|\.(?=\d\d\s?(?:(?!h\b){_CLOCK}|[ap]\.?m)))(?P<minute>\d\d)"
    rf"(?::(?P<second>\d\d))?)?\s?(?:(?P<half>[ap])\.?m\b\.?|(?P<word>{_CLOCK}))?",
    re.I,
)
_BEFORE_TIME = _WORDS.pattern(r"T|,?\s+(?:(?:<values.before_time>|-|–)\s+)?")
_WEEKDAY = re.compile(r"(?:[^\W\d]+\.?,?\s+){0,2}")


@dataclass(frozen=True, slots=True)
class Date:
    """With a `doubt`, `day` is only one of two readings and belongs in review."""

    day: datetime.date
    start: int
    end: int
    time: datetime.time | None = None
    doubt: str = ""

    @property
    def iso(self) -> str:
        """ISO 8601, with the time of day if one is printed."""
        if self.time is None:
            return self.day.isoformat()
        return datetime.datetime.combine(self.day, self.time).isoformat()


def parse_date(text: str, day_first: bool | None = None) -> Date | None:
    """Read a cell or box that holds one date, perhaps with its weekday and time."""
    for date in find_dates(text, day_first):
        if _WEEKDAY.fullmatch(text[: date.start].lstrip()) and not text[date.end :].strip(" .,\n"):
            return date
    short = _SHORT_YEAR.fullmatch(text)
    return short and _date(short, day_first)


def find_dates(text: str, day_first: bool | None = None) -> Iterator[Date]:
    """The dates in running text, from left to right."""
    matches = [match for spelling in _SPELLINGS for match in spelling.finditer(text)]
    reached = 0
    for match in sorted(matches, key=lambda match: (match.start(), -match.end())):
        if match.start() >= reached and (date := _date(match, day_first)):
            reached = date.end
            yield date


def day_first_of(texts: Iterable[str]) -> bool | None:
    """Whether the day comes before the month, if the dates that can only be read one way agree."""
    orders = set()
    for text in texts:
        for match in _NUMERIC.finditer(text):
            day_first, month_first = _numeric_readings(match)
            if (day_first is None) != (month_first is None):
                orders.add(month_first is None)
    return orders.pop() if len(orders) == 1 else None


def _date(match: re.Match[str], day_first: bool | None) -> Date | None:
    doubt = ""
    if match.re is _NUMERIC:
        day, doubt = _settle_order(match, day_first)
    else:
        name = match.groupdict().get("name")
        month = month_of(name) if name else int(match["month"])
        day = calendar_day(match["year"], month, int(match["day"]))
    if day is None:
        return None
    gap = _BEFORE_TIME.match(match.string, match.end())
    clock = _TIME.match(match.string, gap.end()) if gap else None
    time = _time(clock) if clock else None
    end = clock.start() + len(clock[0].rstrip()) if clock and time is not None else match.end()
    return Date(day, match.start(), end, time, doubt)


def _settle_order(match: re.Match[str], day_first: bool | None) -> tuple[datetime.date | None, str]:
    european, american = _numeric_readings(match)
    if european is None or american is None or european == american:
        return european or american, ""
    if day_first is not None:
        return (european if day_first else american), ""
    # Those who put the month first do not write dates with points.
    if match["mark"] == ".":
        return european, ""
    return european, f"'{match[0]}' may be {european} or {american}: nothing shows the order"


def _numeric_readings(match: re.Match[str]) -> tuple[datetime.date | None, datetime.date | None]:
    first, second = int(match["first"]), int(match["second"])
    return calendar_day(match["year"], second, first), calendar_day(match["year"], first, second)


def calendar_day(year: str, month: int, day: int) -> datetime.date | None:
    century = 0 if len(year) == 4 else 2000 if int(year) < CENTURY_PIVOT else 1900
    try:
        return datetime.date(century + int(year), month, day)
    except ValueError:
        return None


def _time(match: re.Match[str]) -> datetime.time | None:
    hour = int(match["hour"])
    if not (match["minute"] or match["half"] or match["word"]):
        return None
    if match["half"] and hour <= 12:
        hour = hour % 12 + (12 if match["half"].lower() == "p" else 0)
    try:
        return datetime.time(hour, int(match["minute"] or 0), int(match["second"] or 0))
    except ValueError:
        return None


def month_of(name: str) -> int:
    """The number of a month by its name or abbreviation; 0 for any other word."""
    return _months().get(folded(name).rstrip("."), 0)


@cache
def _months() -> dict[str, int]:
    names = [
        named
        for locale in _WORDS.words("values.locales")
        for width in ("wide", "abbreviated")
        for context in ("format", "stand-alone")
        for named in get_month_names(width, context, locale).items()
    ]
    further = _WORDS.meanings("values.months").items()
    names += [(int(month), name) for month, spellings in further for name in spellings]
    return {folded(name).rstrip("."): month for month, name in names}
