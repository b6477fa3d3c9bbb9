"""The days of a statement, which are often printed without their year."""

from __future__ import annotations

import datetime
from collections.abc import Sequence

from gleanery.extract.evidence import evidence_of, words_in_span
from gleanery.extract.geometry.entries import Entry
from gleanery.extract.geometry.grid import Grid
from gleanery.extract.proposal import Claim, Source
from gleanery.model.record import Evidence
from gleanery.values.dates import Date, find_dates, parse_date
from gleanery.values.periods import find_periods, parse_day

# Of the rows with amounts: a day may be printed once for several.
DATED_SHARE = 0.25
MOST_WORDS = 4
# A transaction may be booked a little after the last day of the period.
GRACE = datetime.timedelta(days=20)

_LEAP_YEAR_END = datetime.date(2000, 12, 31)


def words_of_day(words: Sequence[str]) -> int:
    """How many of the first words are a day, with or without its year. Another may follow it."""
    if not any(map(str.isdigit, "".join(words[:2]))):
        return 0
    texts = {n: " ".join(words[:n]) for n in range(min(len(words), MOST_WORDS), 0, -1)}
    counts = [n for n, text in texts.items() if parse_date(text) or parse_day(text, _LEAP_YEAR_END)]
    return next((n for n in counts if words_of_day(words[n:])), max(counts, default=0))


def starts_with_days(grid: Grid) -> bool:
    """Whether one of its first two columns holds the days of its rows."""
    rows = [row for row in grid.body if any(cell.number for cell in row.cells[1:])]
    for column in range(min(2, grid.table.columns - 1)):
        cells = [entry for row in rows if (entry := row.entries.get(column))]
        days = sum(bool(words_of_day(entry.text.split())) for entry in cells)
        # `12.05` is a day only in a column that holds nothing else.
        is_ambiguous = any(entry.number and entry.number.is_point for entry in cells)
        enough = len(cells) if is_ambiguous else max(DATED_SHARE * len(rows), len(cells) / 3)
        if days and days >= enough and not (is_ambiguous and column):
            return True
    return False


class Calendar:
    """Reads the days of one statement. `texts` are those of its column of dates."""

    def __init__(self, source: Source, texts: list[str]) -> None:
        self._source = source
        self._day_first = source.day_first if source.day_first is not None else _order_of(texts)

    def claim(self, entry: Entry) -> Claim:
        text, evidence = entry.text, entry.evidence()
        date = parse_date(text, self._day_first)
        if date is None and (end := self._end_before(entry.cell.page)):
            date = parse_day(text, end[0] + GRACE, self._day_first)
            evidence += end[1]
        if date is None:
            return Claim(evidence, state="unbacked", doubts=[f"nothing gives the year of '{text}'"])
        return Claim(evidence, date.day.isoformat(), doubts=[date.doubt] if date.doubt else [])

    def _end_before(self, number: int) -> tuple[datetime.date, list[Evidence]] | None:
        """The end of the period on the nearest page that has one, or else its latest date."""
        for is_period in (True, False):
            for page in reversed([page for page in self._source.pages if page.number <= number]):
                text = " ".join(word.text for word in page.words)
                ends = (period.last for period in find_periods(text, self._day_first))
                dates: list[Date] = list(ends if is_period else find_dates(text, self._day_first))
                if dates:
                    last = max(dates, key=lambda date: date.day)
                    words = words_in_span(page.words, last.start, last.end)
                    return last.day, evidence_of(page.number, words, role="label")
        return None


def _order_of(texts: list[str]) -> bool | None:
    """Whether the day comes first: the only order that fits all, or that keeps them in sequence."""
    spans = {}
    for order in (True, False):
        dates = [parse_date(t, order) or parse_day(t, _LEAP_YEAR_END, order) for t in texts]
        if days := [date.day for date in dates if date and all(dates)]:
            spans[order] = (max(days) - min(days)).days
    if len(spans) < 2:
        return next(iter(spans), None)
    # A statement covers weeks, and the wrong order spreads its days over the year.
    short, long = sorted(spans, key=spans.__getitem__)
    return short if spans[short] <= 31 and spans[long] > 85 else None
