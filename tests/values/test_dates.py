import datetime

import pytest
from babel.dates import format_date
from hypothesis import given
from hypothesis import strategies as st

from gleanery.values.dates import day_first_of, find_dates, parse_date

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
    st.sampled_from(["en_US", "en_GB", "de_DE", "fr_FR", "nl_NL"]),
    st.sampled_from(["short", "medium", "long", "full"]),
)
def test_every_locale_reads_back_exactly(day, locale, length):
    date = parse_date(format_date(day, length, locale), day_first=locale != "en_US")
    assert (date.day, date.doubt) == (day, "")


@given(days, st.sampled_from(["en_US", "en_GB", "de_DE", "nl_NL"]))
def test_without_an_order_a_date_is_right_or_doubted(day, locale):
    date = parse_date(format_date(day, "short", locale))
    assert date.day == day or date.doubt
