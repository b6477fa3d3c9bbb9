import pytest
import yaml
from click.testing import CliRunner
from pyshacl import validate

from gleanery.ui.cli import main
from graph_runs import HEAT_SHAPES, PREFIXES, export, record, source, turtle, write_corpus

SHAPES = """
ex:PermitShape a sh:NodeShape ; sh:targetClass ex:Permit ; sh:closed true ;
    sh:ignoredProperties ( rdf:type ) ;
    sh:property [ sh:path ex:issueDate ; sh:datatype xsd:date ; sh:minCount 1 ] ,
                [ sh:path ex:status ; sh:in ( ex:S1 ex:S2 ) ; sh:minCount 1 ] ,
                [ sh:path ex:hasHolder ; sh:class ex:Firm ; sh:minCount 1 ] ,
                [ sh:path ex:country ; sh:hasValue "{DE}" ] .
"""


@pytest.fixture
def gleanery(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "shapes.ttl").write_text(PREFIXES + SHAPES)
    (tmp_path / "terms.ttl").write_text(PREFIXES + 'ex:S1 rdfs:label "erteilt"@de, "granted"@en .')
    return lambda line: CliRunner().invoke(main, line.split(), catch_exceptions=False)


def finish(folder):
    mapping = yaml.safe_load((folder / "graph.yaml").read_text())
    del mapping["todo"]
    (folder / "graph.yaml").write_text(yaml.safe_dump(mapping))


def test_a_draft_is_refused_until_finished_and_then_conforms(gleanery, tmp_path):
    drafted = gleanery("compile shapes.ttl --ontology terms.ttl --out permits")
    assert "1 of the 2 classes of `status_2` have no spelling" in drafted.output
    spec = yaml.safe_load((tmp_path / "permits/spec.yaml").read_text())
    assert spec["vocabularies"] == {"status_2": {"ex:S1": ["granted"], "ex:S2": []}}
    assert spec["records"]["permit"]["fields"]["issue_date"] == {
        "type": "date",
        "labels": ["issue date"],
        "required": True,
    }
    refused = gleanery("preflight --corpus permits")
    assert refused.exit_code == 1
    assert "choose the reader of `permit`" in refused.output

    finish(tmp_path / "permits")
    assert gleanery("preflight --corpus permits").exit_code == 0
    permit = record("permit", issue_date="2024-05-01", status_2="ex:S1", holder="Acme")
    written = export(tmp_path / "out", "permits", source(permit), shapes=SHAPES)
    assert written.left_out == []
    assert len(written.graph) == 7
    assert validate(written.graph, shacl_graph=turtle(SHAPES))[0]


def test_labels_may_come_from_a_table(gleanery, tmp_path):
    (tmp_path / "terms.csv").write_text("Label;Class\n\nrefused;S2\n", encoding="utf-8-sig")
    gleanery("compile shapes.ttl --ontology terms.ttl --ontology terms.csv --out permits")
    spec = yaml.safe_load((tmp_path / "permits/spec.yaml").read_text())
    assert spec["vocabularies"] == {"status_2": {"ex:S1": ["granted"], "ex:S2": ["refused"]}}


def test_without_shapes_the_draft_reads_document_metadata(gleanery, tmp_path):
    gleanery("compile --out papers")
    spec = yaml.safe_load((tmp_path / "papers/spec.yaml").read_text())
    assert spec["records"]["publication"]["read"] == "publication"
    assert "exists already" in gleanery("compile --out papers").output
    finish(tmp_path / "papers")
    assert "warning" not in gleanery("preflight --corpus papers").output


def test_preflight_tells_that_a_dialect_does_not_fit_the_shapes(gleanery, tmp_path):
    (tmp_path / "heat.ttl").write_text(PREFIXES + HEAT_SHAPES)
    command = "preflight --corpus kwp --set shapes=heat.ttl"
    default = gleanery(command).output
    assert "the shapes admit 2 of the" in default
    assert "never conform" not in default
    newer = gleanery(f"{command} --set graph.mapping=graph.newer.yaml").output
    assert "can never conform: nothing maps to oeo:OEO_00000523" in newer


def test_preflight_names_every_fault_at_once(gleanery, tmp_path):
    write_corpus(tmp_path / "own", "records: {a: {fields: {b: {}}}}", "nodes: {a: {from: c}}")
    (tmp_path / "own/prompts").mkdir()
    (tmp_path / "own/prompts/read.md").write_text("\n")
    result = gleanery("preflight --corpus own --set shapes=terms.ttl")
    assert result.exit_code == 1
    for fault in ("`a` has no reader", "read.md is empty", "no record type `c`", "no target"):
        assert fault in result.output
