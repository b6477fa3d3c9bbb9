import re

import pytest
from rdflib import Namespace

from chart_pages import BOTH, GAS, HEAT, YEARS, chart_pdf, stacks
from gleanery.extract.tables import Layout
from gleanery.ui.drawing import marks_of
from gleanery.ui.questions.wording import describe
from gleanery.ui.views import worded
from graph_runs import export, source
from record_pages import harvested
from typeset_plans import kwp_spec

CAPTION = "Abbildung 1: Endenergieverbrauch der privaten Haushalte im Zielszenario"
GAS_2020 = "Im Jahr 2020 lag der Endenergieverbrauch der privaten Haushalte an Erdgas bei {} GWh."


def heat_values(folder, labelled=False, text=""):
    pdf = chart_pdf(lambda axes: stacks(axes, labelled), CAPTION, text=text)
    records = harvested(pdf, folder, "kwp")
    return [record for record in records if record.type == "heat_value"]


def fact(record):
    carrier, year = record.fields["carrier"], record.fields["year"]
    return carrier.evidence[0].text, str(year.value)


def test_measured_facts_carry_origin_and_tolerance_in_the_fields_unit(tmp_path):
    records = heat_values(tmp_path)
    assert {fact(record) for record in records if record.status == "accepted"} == BOTH.keys()
    layout = Layout(kwp_spec().records["heat_value"])
    for record in records:
        row = dict(zip(layout.columns, layout.values(record), strict=True))
        assert abs(row["value"] - 1000 * BOTH[fact(record)]) <= row["value_tolerance"] <= 2000
        assert (row["value_origin"], row["sector"], record.trust) == (
            "drawing",
            "OEO_00000214",
            "B",
        )
        assert "±" in worded(record.fields["value"])
    assert {"its mark", "its legend entry", "the ticks used"} < {m.label for m in marks_of(record)}


def test_labelled_facts_are_exact_and_checked_against_the_page(tmp_path):
    records = heat_values(tmp_path, labelled=True)
    assert {fact(r): r.fields["value"].value / 1000 for r in records} == BOTH
    assert {(r.status, r.trust, r.fields["value"].tolerance) for r in records} == {
        ("accepted", "A", None)
    }


@pytest.mark.parametrize(("printed", "status"), [("412,1", "refused"), ("450", "review")])
def test_printed_value_of_the_same_fact_wins(printed, status, tmp_path):
    records = heat_values(tmp_path, text=GAS_2020.format(printed))
    statuses = {
        r.fields["value"].origin: r.status for r in records if fact(r) == ("Erdgas", "2020")
    }
    assert statuses == {"text": "accepted", "drawing": status}


def test_answers_say_that_a_value_is_measured(tmp_path):
    for record in heat_values(tmp_path):
        assert re.search(r"value: [\d,]+ ± \d+ MWh \(measured\)", describe(record, kwp_spec()))


def test_lines_that_begin_in_one_point_each_give_their_fact(tmp_path):
    def draw(axes):
        axes.plot(YEARS, GAS, label="Erdgas")
        axes.plot(YEARS, [GAS[0], *HEAT[1:]], label="Fernwärme")
        axes.set_ylabel("GWh")
        axes.legend()

    records = harvested(chart_pdf(draw, CAPTION), tmp_path, "kwp")
    assert {fact(record) for record in records if record.status == "accepted"} == BOTH.keys()


def test_graph_says_which_values_are_measured(tmp_path):
    records = heat_values(tmp_path)
    written = export(tmp_path / "results", "kwp", source(*records))
    terms, graph = Namespace("urn:gleanery:term:"), written.graph
    measured = {node for node, origin in graph[: terms.origin :] if str(origin) == "drawing"}
    assert len(measured) == len(BOTH)
    assert all(0 < graph.value(node, terms.tolerance).value <= 2000 for node in measured)
    assert len(list(written.provenance[: terms.tolerance :])) == len(BOTH)


def test_converted_measurement_gains_no_digits(tmp_path):
    pdf = chart_pdf(lambda axes: (stacks(axes), axes.set_ylabel("TJ")), CAPTION)
    records = [record for record in harvested(pdf, tmp_path, "kwp") if record.is_measured]
    assert len(records) == len(BOTH)
    for record in records:
        field = record.fields["value"]
        assert field.value == round(field.value)
        assert abs(float(field.value) - BOTH[fact(record)] / 0.0036) <= field.tolerance
