import datetime

import pytest
from babel.dates import format_date
from hypothesis import given
from hypothesis import strategies as st

from gleanery.values.dates import day_first_of, find_dates, parse_date
from gleanery.values.periods import find_periods, parse_day

days = st.dates(datetime.date(1970, 1, 1), datetime.date(2068, 12, 31))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2020-01-02", "2020-01-02"),
        ("2020-01-02T08:30:15", "2020-01-02T08:30:15"),
        ("3.4.2022", "2022-04-03"),
        ("3.4.2022 um 14.30 Uhr", "2022-04-03T14:30:00"),
        ("12/31/2022 0:04", "2022-12-31T00:04:00"),
        ("31/12/22", "2022-12-31"),
        ("Montag, 1. März 2021", "2021-03-01"),
        ("1er août 2014", "2014-08-01"),
        ("02 JUILLET 2015", "2015-07-02"),
        ("19 mrt. 2014", "2014-03-19"),
        ("30th day of April, 2009", "2009-04-30"),
        ("August 3 , 2014 at 12:15 a.m.", "2014-08-03T00:15:00"),
        ("3 de abril del 2023", "2023-04-03"),
        ("1º settembre 2023 alle 9:30", "2023-09-01T09:30:00"),
        ("16 Dec 24", "2024-12-16"),
        ("20-Oct-15", "2015-10-20"),
    ],
)
def test_date_is_read(text, expected):
    date = parse_date(text)
    assert (date.iso, date.doubt) == (expected, "")


@pytest.mark.parametrize(
    "text", ["31.02.2020", "13/13/2020", "1.2.3.2020", "3 apples 2020", "2020"]
)
def test_other_text_is_no_date(text):
    assert parse_date(text) is None


def test_order_of_day_and_month_is_settled_or_doubted():
    assert "may be" in parse_date("3/4/2022").doubt
    assert parse_date("3/4/2022", day_first_of(["due 3/28/2022"])).iso == "2022-03-04"
    assert parse_date("3/4/2022", day_first_of(["due 28/3/2022"])).iso == "2022-04-03"
    assert day_first_of(["28/3/2022", "3/28/2022"]) is None


def test_dates_in_prose_have_their_spans():
    text = "Made on Jan 1, 2022 and due 7. Mai 2022, for 12 months."
    assert [text[d.start : d.end] for d in find_dates(text)] == ["Jan 1, 2022", "7. Mai 2022"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [("7 pm", "T19:00:00"), ("14h30", "T14:30:00"), ("25:00", ""), ("7", "")],
)
def test_time_of_day(text, expected):
    [date] = find_dates(f"7 May 2022 {text}")
    assert date.iso == f"2022-05-07{expected}"


@given(
    days,
    st.sampled_from(["en_US", "en_GB", "de_DE", "fr_FR", "nl_NL", "es_ES", "it_IT"]),
    st.sampled_from(["short", "medium", "long", "full"]),
)
def test_every_locale_reads_back_exactly(day, locale, length):
    date = parse_date(format_date(day, length, locale), day_first=locale != "en_US")
    assert (date.day, date.doubt) == (day, "")


@given(days, st.sampled_from(["en_US", "en_GB", "de_DE", "nl_NL"]))
def test_without_an_order_only_a_date_with_two_readings_is_doubted(day, locale):
    date = parse_date(format_date(day, "short", locale))
    assert bool(date.doubt) == (day.day <= 12 and day.day != day.month and locale != "de_DE")
    assert date.doubt or date.day == day


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("Period: December 16 - January 15, 2025", "2024-12-16", "2025-01-15"),
        ("16 Dec to 15 Jan 2025", "2024-12-16", "2025-01-15"),
        ("vom 16.12. bis 15.01.2025", "2024-12-16", "2025-01-15"),
        ("12/16 through 01/15/2025", "2024-12-16", "2025-01-15"),
        ("1.–31.3.2025", "2025-03-01", "2025-03-31"),
        ("du 1er au 31 mars 2025", "2025-03-01", "2025-03-31"),
        ("del 1 de enero al 31 de marzo de 2025", "2025-01-01", "2025-03-31"),
        ("March 1-31, 2025", "2025-03-01", "2025-03-31"),
        ("01-04-2025 t/m 30-04-2025", "2025-04-01", "2025-04-30"),
    ],
)
def test_a_period_completes_its_start_from_its_end(text, first, last):
    [period] = find_periods(text, day_first="t/m" in text or None)
    assert (period.first.iso, period.last.iso, period.first.doubt) == (first, last, "")


def test_a_day_without_a_year_is_the_latest_up_to_the_end():
    last = datetime.date(2025, 1, 15)
    assert parse_day("Dec 19", last).iso == "2024-12-19"
    assert parse_day("03.01.", last).iso == "2025-01-03"
    assert "may be" in parse_day("01/03", last).doubt
    assert parse_day("Shop 19", last) is None
