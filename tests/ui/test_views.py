from decimal import Decimal

import pytest

from gleanery.model.record import Field, Record
from gleanery.model.record_tables import Stored
from gleanery.ui.frames import records_frame
from gleanery.ui.reports import overview
from gleanery.ui.views import worded


@pytest.mark.parametrize(
    ("field", "words"),
    [
        (Field("read", Decimal("6.24E+4"), "MWh"), "62400 MWh"),
        (Field("read", 5, "MW", qualifier="at_most"), "at most 5 MW"),
        (Field("read", 5, "MW", qualifier="range", high=8), "5 to 8 MW"),
        (Field("unstated", None), ""),
    ],
)
def test_a_bound_or_range_is_shown_as_one(field, words):
    assert worded(field) == words


@pytest.mark.parametrize("number", [12345678901234567, 10**22 + 1])
def test_a_long_whole_number_keeps_its_digits_beside_a_gap(number):
    fields = [Field("read", number), Field("unstated", None)]
    stored = [Stored("a", "a.pdf", Record(type="t", fields={"n": field})) for field in fields]
    assert int(records_frame({"n": "INTEGER"}, stored)["n"][0]) == number


def test_a_summary_is_shown_as_it_was_written(tmp_path):
    (tmp_path / "summaries").mkdir()
    (tmp_path / "summaries/places.csv").write_text("town,code,country\nAlder,00742,NA\n")
    (tmp_path / "summaries/towns.csv").write_text("town,plans\nAlder,3\n")
    _, table, chart = overview.summaries(str(tmp_path))
    assert "<td>00742</td>" in table.data
    assert "<td>NA</td>" in table.data
    assert chart.png.startswith(b"\x89PNG")
