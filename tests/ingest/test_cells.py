from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gleanery.ingest.register.cells import CellError, Habits, evident_type, typed
from gleanery.model.settings.ingest import Column


def read(kind, *cells, decimal_mark=None):
    habits = Habits.of(cells, decimal_mark)
    return typed(cells[0], Column(type=kind, digits=8), habits)


@pytest.mark.parametrize(
    ("kind", "cells", "expected"),
    [
        ("date", ["2.3.2024"], "2024-03-02"),
        ("date", ["02.03.24 00:00"], "2024-03-02"),
        ("date", ["2024-03-02T10:00:00"], "2024-03-02"),
        ("date", [20240302], "2024-03-02"),
        ("date", [45353.0], "2024-03-02"),
        ("date", ["2. März 2024"], "2024-03-02"),
        ("date", ["March 2nd, 2024"], "2024-03-02"),
        ("date", ["02/03/2024", "15/03/2024"], "2024-03-02"),
        ("date", ["02/03/2024", "03/15/2024"], "2024-02-03"),
        ("date", ["Samstag, 2. März 2024"], "2024-03-02"),
        ("date", ["2 août 2024"], "2024-08-02"),
        ("date", ["Mrz. 2024"], "2024-03-01"),
        ("date", ["03/2024"], "2024-03-01"),
        ("date", [2024], "2024-01-01"),
        ("date", ["k. A."], None),
        ("number", ["1.234,5"], 1234.5),
        ("number", ["1’234.5"], 1234.5),
        ("number", ["1.234", "2,5"], 1234),
        ("number", ["1.234", "2.5"], 1.234),
        ("number", ["1,068E+02"], 106.8),
        ("number", ["5E-01"], 0.5),
        ("integer", ["16.000"], 16000),
        ("integer", ["16.0"], 16),
        ("key", [6611000.0], "06611000"),
        ("key", ["6611000,0"], "06611000"),
        ("key", ["06 6 11 000"], "06611000"),
        ("key", ['="06611000"'], "06611000"),
        ("boolean", ["Nein"], False),
    ],
)
def test_a_cell_is_read_as_its_column_suggests(kind, cells, expected):
    assert read(kind, *cells) == expected


@pytest.mark.parametrize(
    ("kind", "cell", "message"),
    [
        ("date", "02/03/2024", "write it as YYYY-MM-DD"),
        ("date", "vor 2.3.2024", "not a date"),
        ("date", "Herbst 2024", "not a date"),
        ("date", "31.02.2024", "not a date"),
        ("date", "Ende März 2024", "not a date"),
        ("number", "1.234", "set `ingest.decimal_mark`"),
        ("integer", "12,5", "not a whole number"),
        ("key", "6,61E+06", "not a key of 8 digits"),
        ("key", "-5", "not a key of 8 digits"),
    ],
)
def test_a_doubtful_cell_is_not_guessed(kind, cell, message):
    with pytest.raises(CellError, match=message):
        read(kind, cell)


def test_a_setting_settles_the_decimal_mark():
    assert read("number", "1.234", decimal_mark=",") == 1234


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["1", "2,5", "n/a"], ("number", None)),
        (["01067", "34117"], ("text", None)),
        (["01.02.2024", "2024-02-03"], ("date", None)),
        (["1.2.10", "3.0.1"], ("text", None)),
        (["ja", "Nein"], ("boolean", None)),
        (["1", "2", "about 3"], ("text", "`about 3` is not a number")),
    ],
)
def test_an_undeclared_column_gets_a_type_only_if_every_cell_has_it(cells, expected):
    assert evident_type(cells, Habits.of(cells, None)) == expected


@given(
    st.dates(date(1900, 1, 1), date(2999, 12, 31)),
    st.sampled_from(["%d.%m.%Y", "%Y-%m-%d", "%Y%m%d", "%d %b %Y"]),
)
def test_dates_survive_their_spellings(day, spelling):
    assert read("date", day.strftime(spelling)) == day.isoformat()


@given(
    st.text("0123456789.,-/ E+²Mai") | st.floats(allow_nan=False) | st.integers(),
    st.sampled_from(["integer", "number", "date", "key"]),
)
def test_any_cell_gives_a_value_of_its_type_or_a_fault(cell, kind):
    try:
        value = read(kind, cell)
    except CellError:
        return
    types = {"integer": int, "number": int | float, "date": str, "key": str}
    assert value is None or isinstance(value, types[kind])
