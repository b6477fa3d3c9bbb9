from decimal import Decimal

import pytest
from pyshacl import validate
from rdflib import RDF, RDFS, XSD, Literal, Namespace

from gleanery.graph.provenance import GLEANERY
from graph_runs import HEAT_SHAPES, export, record, source, turtle

ID = Namespace("https://openenergyplatform.org/id/mhpkg/")
OEO = Namespace("https://openenergyplatform.org/ontology/oeo/")
NUMBER = OEO.OEO_00140178
KEY = "AGS_06611000_2024-03-15"
GAS_2030 = ID["value/d8397e7b-af2f-5bc8-9922-5d0c757774df"]


def value(number=62400, **changes):
    gas = {
        "quantity": "OEO_00050016",
        "carrier": "OEO_00000292",
        "sector": "out:total",
        "technology": "out:total",
        "aggregation": "OEO_00140070",
        "year": 2030,
        "scenario": "target",
        "spatial_scope": "municipality",
    }
    return record("heat_value", value=Decimal(number), unit="MWh", **gas | changes)


def kassel(*records, **metadata):
    metadata |= {"ags": "06611000", "municipality": "Kassel"}
    return source(*records, metadata=metadata, published="2024-03-15")


def numbers(graph):
    return sorted(number.value for number in graph.objects(None, NUMBER))


def test_iris_equal_the_published_vectors(tmp_path):
    north = value(year=2040, spatial_scope="sub_area", spatial_scope_raw="Nordstadt-Süd")
    firms = ["Kassel Wärme Ingenieurbüro GmbH", "EGS-plan"]
    named = [record("planning_organisation", name=firm) for firm in firms]
    graph = export(tmp_path, "kwp", kassel(value(), north, *named, organisation="Verband")).graph
    assert set(graph.subjects()) == {
        GAS_2030,
        ID["value/f6ef4860-65c3-53cd-a99d-06c830797687"],
        ID["heatplanarea/be1ab2bf-019e-55e4-87a7-d76f005f7876"],
        ID["organisation/2d4f4ae8-ea0f-575c-9a76-8dcf377042af"],
        ID["organisation/ab9bbe31-315c-5977-9ec3-c681925f9c47"],
        ID["municipality/AGS_06611000"],
        ID[f"heatplan/{KEY}"],
        ID[f"targetscenario/{KEY}"],
    }
    assert set(map(str, graph.objects(None, RDFS.label))) == {
        *(
            "Kommunale Wärmeplanung Kassel 2024",
            "Zielszenario Kassel 2024",
            "Gemeindegebiet Kassel",
        ),
        *("Kassel Wärme Ingenieurbüro", "EGS-plan", "Nordstadt-Süd"),
    }
    assert graph.value(GAS_2030, OEO.OEO_00000505) == OEO.OEO_00000128
    assert graph.value(GAS_2030, NUMBER).datatype == XSD.float


@pytest.mark.parametrize(
    ("metadata", "name"), [({"organisation": "Amt Nord"}, "Amt Nord"), ({}, "Kassel")]
)
def test_the_register_names_the_organisation_where_the_pdf_does_not(tmp_path, metadata, name):
    graph = export(tmp_path, "kwp", kassel(value(), **metadata)).graph
    assert [*graph.objects(None, OEO.OEO_00000510 / RDFS.label)] == [Literal(name)]


def test_the_newer_dialect_has_its_own_terms_and_iris(tmp_path):
    plan = kassel(value(), value(scenario="status_quo", year=2022))
    graph = export(tmp_path, "kwp", plan, mapping="graph.newer.yaml").graph
    node = graph.value(
        ID[f"inventoryanalysis/{KEY}"], Namespace("https://purl.org/mhpo/ontology/").MHPO_00020028
    )
    assert graph.value(node, OEO.OEO_00370001) == OEO.OEO_00000292
    assert graph.value(node, OEO.OEO_00020519) == OEO.OEO_00000128
    assert GAS_2030 not in set(graph.subjects())
    assert not {OEO.OEO_00000523, OEO.OEO_00140002} & set(graph.predicates())


def test_in_the_newer_dialect_a_municipality_plans_as_itself(tmp_path):
    graph = export(tmp_path, "kwp", kassel(value()), mapping="graph.newer.yaml").graph
    assert [*graph.objects(None, OEO.OEO_00000510)] == [ID["municipality/AGS_06611000"]]


def test_the_valid_graph_holds_only_values_that_keep_their_meaning(tmp_path):
    others = {
        "district heating (oeo:OEO_00000132), but the shapes allow only": value(
            1, carrier="OEO_00000132"
        ),
        "carrier (oeo:OEO_00000523) is missing": value(2, carrier="out:total"),
        "Bestandsanalyse Kassel 2024": value(3, scenario="status_quo"),
        "is a node of class CO2 equivalent emission": value(4, quantity="OEO_00140083"),
        "no place for sub-area": value(5, spatial_scope="sub_area"),
        "no place for technology": value(6, technology="OEO_00020491"),
        "Kommunale Wärmeplanung Kassel 2024": value(7, scenario=None),
    }
    written = export(tmp_path, "kwp", kassel(value(), *others.values()), shapes=HEAT_SHAPES)
    assert numbers(written.graph) == [1, 2, 3, 4, 5, 6, 7, 62400]
    assert numbers(written.valid_graph) == [62400]
    assert validate(written.valid_graph, shacl_graph=turtle(HEAT_SHAPES))[0]
    reasons = {row["record"]: row["reason"] for row in written.left_out if row["what"] == "record"}
    assert len(reasons) == len(others)
    for words, left_out in others.items():
        assert words in reasons[left_out.id]


@pytest.mark.parametrize(
    ("claims", "in_graph", "valid"),
    [
        ([(62400, {}), (62400, {"subject": "Erdgas"})], [62400], [62400]),
        ([(100, {"subject": "Altbau"}), (101, {"subject": "Neubau"})], [100, 101], [100, 101]),
        ([(62000, {"trust": "A"}), (62412, {})], [62412], [62412]),
        ([(50000, {"trust": "A"}), (62412, {})], [50000, 62412], [50000]),
        ([(50000, {}), (62412, {})], [50000, 62412], []),
        ([(62411, {}), (62412, {})], [62411, 62412], []),
    ],
    ids=["equal", "wording", "precision", "trust", "conflict", "as precise"],
)
def test_numbers_on_one_iri_are_settled(tmp_path, claims, in_graph, valid):
    records = [value(number, **changes) for number, changes in claims]
    written = export(tmp_path, "kwp", kassel(*records), shapes=HEAT_SHAPES)
    assert (numbers(written.graph), numbers(written.valid_graph)) == (in_graph, valid)
    assert len(set(written.graph.subjects(NUMBER))) == len(in_graph)
    assert len([*written.graph.subjects(GLEANERY.conflict)]) == len(in_graph) - len(valid)
    assert (GAS_2030 in set(written.graph.subjects())) == (len(valid) == 1)


def test_a_rival_in_a_new_document_reaches_a_cached_one(tmp_path):
    kept = {}

    def recall(entry, conditions, make):
        return kept.setdefault((entry.id, conditions), make())

    old, new = kassel(value(100)), kassel(value(200))
    new.entry.id = "second"
    assert not [*export(tmp_path, "kwp", old, recall=recall).graph[: GLEANERY.conflict]]
    graph = export(tmp_path, "kwp", old, new, recall=recall).graph
    assert numbers(graph) == [100, 200]
    assert len([*graph[: GLEANERY.conflict]]) == 2


def test_a_bound_is_not_passed_off_as_a_value(tmp_path):
    rough, bound = value(1), value(2, year=2035)
    rough.fields["value"].qualifier, bound.fields["value"].qualifier = "about", "below"
    written = export(tmp_path, "kwp", kassel(rough, bound), shapes=HEAT_SHAPES)
    assert [*written.graph.objects(None, GLEANERY.qualifier)] == [Literal("below")]
    assert numbers(written.valid_graph) == [1]


def test_other_carriers_are_not_taken_for_the_total(tmp_path):
    records = [value(9, carrier="out:total"), value(1, carrier="out:other")]
    graph = export(tmp_path, "kwp", kassel(*records)).graph
    [other] = graph.subjects(RDFS.comment)
    assert graph.value(other, NUMBER).value == 1
    assert numbers(graph) == [1, 9]
    assert not [*graph.subjects(GLEANERY.conflict)]


def test_without_a_register_values_are_written_and_the_lack_is_named(tmp_path):
    written = export(tmp_path, "kwp", source(value(), name="a"), source(value(7), name="b"))
    assert numbers(written.graph) == [7, 62400]
    assert not [*written.graph.subjects(RDF.type, OEO.OEO_00030022)]
    assert written.notes[0].startswith("2 of 2 documents: no municipality key")
