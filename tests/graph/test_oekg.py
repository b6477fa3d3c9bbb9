from rdflib import RDFS, XSD, Literal, Namespace

from graph_runs import export, record, source

ID = Namespace("https://openenergyplatform.org/ontology/oekg/")
OEO = Namespace("https://openenergyplatform.org/ontology/oeo/")
REPORT = "7efb76ae-1bf4-5bbc-9f97-505e33acbda8"


def test_iris_equal_the_published_vectors(tmp_path):
    paper = record("publication", title="The Net-Zero Pathways Outlook 2050", year=2021)
    parts = [
        record("author", name="Meyer, A.", parent=paper.id),
        record("study", project_name="Pathways Assessment Project", parent=paper.id),
        record("study", sector="OEO_00000227", parent=paper.id),
        record("scenario", label="CurPol", year=2050, parent=paper.id),
    ]
    labels = {str(OEO.OEO_00000227): "industry sector"}
    graph = export(tmp_path, "scenarios", source(paper, *parts), labels=labels).graph
    report, bundle = ID[f"publication/{REPORT}"], ID["6394dba2-4049-51c9-af47-ec9e77b17078"]
    assert set(graph.subjects()) == {
        report,
        bundle,
        ID["scenario/0263dccb-6cc1-5af5-abd6-88311b00b9b4"],
        ID["63744527-0cd4-5eea-b37d-24314f67a5b1"],
        OEO.OEO_00000227,
    }
    assert graph.value(report, OEO.OEO_00390095) == Literal(REPORT)
    assert graph.value(report, OEO.OEO_00390096) == Literal(
        "2021-01-01T00:00:00", datatype=XSD.dateTime
    )
    assert [*graph.objects(bundle, OEO.OEO_00020439 / RDFS.label)] == [Literal("industry sector")]


def test_no_title_no_nodes(tmp_path):
    written = export(tmp_path, "scenarios", source(record("author", name="Meyer, A.")))
    assert len(written.graph) == 0
    assert (
        written.notes[0]
        == "1 of 1 document: no title was read, so the graph has no nodes for them."
    )


def test_a_region_is_one_of_oekgs_own_and_is_not_labelled_anew(tmp_path):
    paper = record("publication", title="Pathways", year=2021)
    names = ("South Korea", "the UK", "Northern Europe")
    scenarios = [record("scenario", label="CurPol", region=n, parent=paper.id) for n in names]
    korea = ID["region/KoreaRepublicOf"]
    labels = {str(korea): "Korea, Republic of"}
    graph = export(tmp_path, "scenarios", source(paper, *scenarios), labels=labels).graph
    assert set(graph.objects(None, OEO.OEO_00020220)) == {
        korea,
        ID["region/UnitedKingdomOfGreatBritainAndNorthernIreland"],
    }
    assert [*graph.objects(None, OEO.OEO_00020220 / RDFS.label)] == [Literal("Korea, Republic of")]
