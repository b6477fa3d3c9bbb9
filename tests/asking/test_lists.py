import pytest

from model_answers import Typeset, at, silence, values
from model_server import completion

SPEC = """
records:
  plant:
    fields:
      name: {required: true, question: "What is the plant called?"}
      year: {type: integer, question: "For which year?"}
      output: {type: quantity, unit: MWh, required: true, question: "What is its output?"}
"""
PLANTS = """
= Plants
#table(columns: 3, [*Plant*], [*Output 2023 in GWh*], [*Output 2024 in GWh*],
  [Northgate], [12.5], [13.75], [Southfield], [40.25], [41.5])

The quay was built in 1998.
"""


@pytest.fixture(scope="module")
def plants(tmp_path_factory):
    return Typeset(PLANTS, SPEC, tmp_path_factory.mktemp("plants"))


def listing(*rows):
    def script(body):
        names = ("name", "year", "output")
        return {"records": [{n: at(body, w) for n, w in zip(names, r, strict=True)} for r in rows]}

    return script


def test_a_whole_table_is_read_in_one_request(plants):
    rows = [("Northgate", "2023", "12.5"), ("Southfield", "2024", "41.5")]
    records = plants.ask(listing(*rows, rows[0])).records
    assert len(plants.bodies) == 1
    assert values(records, "output") == [12500, 41500]
    assert values(records, "year") == [2023, 2024]
    assert [e.text for e in records[0].fields["output"].evidence] == ["12.5", "GWh"]


@pytest.mark.parametrize(
    "row",
    [
        pytest.param(("Southfield", "2023", "12.5"), id="another row"),
        pytest.param(("Northgate", "2024", "12.5"), id="another column"),
        pytest.param(("Northgate", "1998", "12.5"), id="another paragraph"),
    ],
)
def test_a_coordinate_must_govern_the_value(plants, row):
    (record,) = plants.ask(listing(row)).records
    assert record.status == "review"
    assert "does not stand with '12.5'" in record.reason


def test_a_cut_off_list_is_not_an_empty_list(plants):
    (record,) = plants.ask(lambda _: completion('{"records": [', "length")).records
    assert (record.status, record.reason) == ("review", "the reply was cut off for page 1")
    assert {field.state for field in record.fields.values()} == {"unanswered"}
    assert plants.ask(silence).records == []


def test_a_long_table_is_cut_between_rows_and_what_is_left_is_reported(tmp_path):
    rows = "..range(400).map(n => ([Works number #n], [#(n + 1).5], [#(n + 2).5])).flatten()"
    source = f"#table(columns: 3, table.header([*Plant*], [*Output GWh*], [*Peak MW*]), {rows})"
    long = Typeset(source, SPEC + "    read: {model: {requests: 2}}", tmp_path)
    harvest = long.ask(silence)
    assert ["Output GWh" in str(body) for body in long.bodies] == [True, True]
    assert "was not shown" in harvest.warnings[0]
