import pytest
from pyshacl import validate
from rdflib import RDF, Literal, Namespace

from gleanery.graph.shapes import read_rdf
from gleanery.model.errors import GleaneryError
from graph_runs import PREFIXES, export, record, source, turtle, write_corpus
from link_server import LinkServer

EX = Namespace("https://example.org/")
SPEC = "records: {step: {fields: {name: {}, after: {}, hours: {type: integer}, crew: {}}}}"
MAPPING = """
base: https://example.org/
prefixes: {ex: "https://example.org/"}
nodes:
  step:
    from: step
    iri: "{name}"
    class: ex:Step
    properties:
      ex:after: {iri: "{after}"}
      ex:hours: "{hours}"
      ex:crew: {node: crew}
  crew:
    iri: crew/{crew}
    class: ex:Crew
    properties: {rdfs:label: "{crew}"}
"""


@pytest.fixture
def run(tmp_path):
    def run(constraints, *steps):
        shapes = constraints and f"ex:S a sh:NodeShape ; sh:targetClass ex:Step ; {constraints} ."
        records = [record("step", **step) for step in steps]
        corpus = write_corpus(tmp_path / "plans", SPEC, MAPPING)
        written = export(tmp_path / "out", corpus, source(*records), shapes=shapes)
        assert not shapes or validate(written.valid_graph, shacl_graph=turtle(shapes))[0]
        return written

    return run


def steps_in(graph):
    return {step.removeprefix(EX) for step in graph.subjects(RDF.type, EX.Step)}


def test_an_optional_statement_is_cut_and_its_node_stays(run):
    written = run("sh:property [sh:path ex:hours; sh:maxInclusive 8]", {"name": "a", "hours": 9})
    assert steps_in(written.valid_graph) == {"a"}
    assert (EX.a, EX.hours, Literal(9)) in written.graph
    [row] = written.left_out
    assert (row["file"], row["page"], row["what"]) == ("plan.pdf", "2", "statement")
    assert row["reason"].endswith("ex:hours is 9, but must be at most 8")


def test_a_node_goes_with_the_first_cause_and_takes_its_helpers_along(run):
    written = run(
        "sh:property [sh:path ex:hours; sh:maxInclusive 8; sh:minCount 1]",
        {"name": "a", "hours": 9, "crew": "x"},
        {"name": "b", "crew": "y"},
        {"name": "c", "hours": 1, "crew": "y"},
    )
    assert steps_in(written.valid_graph) == {"c"}
    assert set(written.valid_graph.subjects(RDF.type, EX.Crew)) == {EX["crew/y"]}
    assert {row["node"].removeprefix(EX): row["reason"] for row in written.left_out} == {
        "a": "ex:hours is 9, but must be at most 8",
        "b": "ex:hours is missing, and the shapes require it",
        "crew/x": "all that refers to it is left out",
    }


def test_of_too_many_values_the_best_sourced_stays(run):
    steps = [{"name": "a", "hours": hours} for hours in (1, 2, 2)]
    valid = run("sh:property [sh:path ex:hours; sh:maxCount 1]", *steps).valid_graph
    assert [*valid.objects(EX.a, EX.hours)] == [Literal(2)]


def test_a_loss_is_followed_along_a_chain(run):
    chain = [{"name": f"s{number + 1}", "after": f"s{number}"} for number in range(40)]
    loop = {"name": "loop", "after": "loop"}
    written = run("sh:property [sh:path ex:after; sh:class ex:Step; sh:minCount 1]", *chain, loop)
    assert steps_in(written.valid_graph) == {"loop"}
    assert len(written.left_out) == 40


@pytest.mark.parametrize(
    "constraints",
    [
        "sh:property [sh:path (ex:crew rdfs:label); sh:in ('x')]",
        "sh:property [sh:path [sh:inversePath ex:after]; sh:maxCount 0]",
        "sh:not [sh:path ex:hours; sh:hasValue 9]",
        """sh:sparql [sh:select "SELECT $this { $this <https://example.org/hours> 9 }"]""",
    ],
)
def test_any_kind_of_constraint_is_honoured(run, constraints):
    good, bad = {"name": "a", "crew": "x", "after": "b"}, {"name": "b", "crew": "y", "hours": 9}
    assert steps_in(run(constraints, good, bad).valid_graph) == {"a"}


def test_a_shape_on_the_objects_of_a_link_cuts_the_link(run):
    named = "ex:T sh:targetObjectsOf ex:after ; sh:property [sh:path ex:hours; sh:minCount 1]"
    steps = [{"name": "a", "after": "nowhere", "hours": 1}, {"name": "b", "after": "a"}]
    valid = run(f"sh:closed false . {named}", *steps).valid_graph
    assert steps_in(valid) == {"a", "b"}
    assert [*valid.objects(None, EX.after)] == [EX.a]


def test_without_shapes_no_valid_graph_is_left_behind(run):
    assert run("sh:closed false", {"name": "a"}).left_out == []
    paths = run(None, {"name": "a"}).paths
    assert not paths.valid_graph.exists()
    assert not paths.left_out_csv.exists()


def test_shapes_that_nothing_can_meet_are_an_error(run):
    with pytest.raises(GleaneryError, match="No part of the graph can conform"):
        run("sh:targetNode ex:absent ; sh:property [sh:path ex:hours; sh:minCount 1]")


def test_shapes_from_a_url_are_kept_and_join_those_from_files(tmp_path):
    file = tmp_path / "own.ttl"
    file.write_text(PREFIXES + "ex:A a sh:NodeShape .", encoding="utf-8-sig")
    with LinkServer() as server:
        url = server.serve("/theirs.ttl", (PREFIXES + "ex:B a sh:NodeShape .").encode())
        read_rdf([url], tmp_path)
        with pytest.raises(GleaneryError, match="HTTP 404"):
            read_rdf([server.dead("/gone.ttl")], tmp_path)
        with pytest.raises(GleaneryError, match="is not Turtle"):
            read_rdf([server.login("/login.ttl")], tmp_path)
    assert set(read_rdf([url, str(file)], tmp_path).subjects()) == {EX.A, EX.B}
    assert len(list((tmp_path / "shapes").iterdir())) == 1
