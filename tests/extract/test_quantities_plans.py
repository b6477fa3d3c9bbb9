import csv
from pathlib import Path

import pytest

from gleanery.extract.evidence import printed
from typeset_plans import accepted, harvest

PLANS = Path(__file__).with_name("heat_plans")


@pytest.fixture(scope="module")
def records(tmp_path_factory):
    return {
        plan.stem: harvest(plan.read_text(encoding="utf-8"), tmp_path_factory.mktemp(plan.stem))
        for plan in PLANS.glob("*.typ")
    }


def by_text(records, text):
    values = (record for record in records if record.type == "heat_value")
    return next(record for record in values if printed(record.fields["value"].evidence) == text)


@pytest.mark.parametrize("plan", ["lindenbach", "oberwiesen", "seefeld"])
def test_plan_gives_its_values_once_and_no_others(records, plan):
    columns, *expected = csv.reader((PLANS / f"{plan}.csv").read_text("utf-8").splitlines())
    found = [
        [str(record.fields[name].value or "") for name in columns]
        for record in accepted(records[plan])
    ]
    assert sorted(found) == sorted(expected)


@pytest.mark.parametrize(
    ("plan", "text", "answer"),
    [
        ("lindenbach", "14,2", "out:specific"),
        ("lindenbach", "1.250", "out:other"),
        ("lindenbach", "24,8", "out:potential"),
        ("lindenbach", "31", "out:saving"),
        ("lindenbach", "610", "out:cumulative"),
        ("oberwiesen", "9,1", "out:saving"),
        ("oberwiesen", "22", "out:saving"),
        ("seefeld", "−350", "out:avoided"),
        ("seefeld", "19", "out:generation"),
    ],
)
def test_trap_is_refused_with_its_answer(records, plan, text, answer):
    record = by_text(records[plan], text)
    assert (record.status, record.fields["quantity"].value) == ("refused", answer)
    assert record.fields["year"].state == "out_of_slice"


@pytest.mark.parametrize(
    ("plan", "text", "reason"),
    [
        ("lindenbach", "870", "does not know 'Hallenbad'"),
        ("lindenbach", "198", "no scenario is named"),
        ("oberwiesen", "500", "range or a bound"),
        ("seefeld", "20 und 25", "range or a bound"),
    ],
)
def test_doubtful_value_goes_to_review_with_its_cause(records, plan, text, reason):
    record = by_text(records[plan], text)
    assert record.status == "review"
    assert reason in record.reason


def test_each_coordinate_has_its_own_evidence_and_state(records):
    fields = by_text(records["lindenbach"], "131,7").fields
    sources = {
        name: (field.state, *((piece.text, piece.place) for piece in field.evidence))
        for name, field in fields.items()
    }
    assert sources["value"] == ("read", ("131,7", "cell"), ("Mio. kWh", "introduction"))
    assert sources["quantity"] == ("read", ("Endenergiebedarf", "introduction"))
    assert sources["year"] == ("read", ("2045", "row_header"))
    assert sources["carrier"] == ("read", ("Wärmenetze", "column_header"))
    assert sources["scenario"] == ("read", ("Zielbild", "heading"))
    assert sources["sector"] == sources["aggregation"] == ("derived",)
    assert sources["subject"] == ("unstated",)
    assert "period:unstated" in fields["value"].flags


@pytest.mark.parametrize(
    ("plan", "names"),
    [
        ("lindenbach", ["Talblick Energieplanung GmbH"]),
        ("oberwiesen", ["Ingenieurbüro Sommerfeld"]),
        ("seefeld", []),
    ],
)
def test_planning_organisation_is_the_author_and_not_the_client(records, plan, names):
    found = accepted(records[plan], "planning_organisation")
    assert [record.fields["name"].value for record in found] == names
