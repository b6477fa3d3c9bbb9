import csv

import pytest
from pyshacl import validate
from rdflib import Graph, Namespace

from gleanery.graph.query import sparql
from gleanery.model.paths import WORKFLOW, Paths
from graph_runs import HEAT_SHAPES, PREFIXES, turtle, write_corpus
from kww_register import kww_row, write_workbook
from link_server import LinkServer

PLAN = WORKFLOW / "config/corpora/example/pdfs/heat_plan.pdf"
NUMBER = Namespace("https://openenergyplatform.org/ontology/oeo/").OEO_00140178

pytestmark = pytest.mark.system


def test_a_register_of_links_runs_to_a_valid_graph(snakemake, tmp_path):
    paths = Paths(tmp_path / "results/kwp")
    with LinkServer() as server:
        shapes = server.serve("/shapes.ttl", (PREFIXES + HEAT_SHAPES).encode())
        joint = server.redirect("/joint.pdf", server.serve("/plan.pdf", PLAN.read_bytes()))
        rows = [
            kww_row(6611001, "Baunatal", joint, convoy="K1"),
            kww_row(6611000, 'Kassel "\\', joint, convoy="K1"),
            kww_row(1001000, "Flensburg", server.dead("/gone.pdf")),
        ]
        register = write_workbook(tmp_path / "kww.xlsx", rows)
        snakemake(tmp_path, "graph", corpus="kwp", register=register, shapes=shapes)

        with paths.records_csv("heat_value").open(encoding="utf-8") as file:
            accepted = [row for row in csv.DictReader(file) if row["status"] == "accepted"]
        located = sparql(
            paths,
            """SELECT DISTINCT ?value ?number ?page WHERE {
                 ?value oeo:OEO_00140178 ?number ; prov:wasDerivedFrom ?evidence .
                 ?evidence gleanery:field "value" ; gleanery:role "value" ;
                           gleanery:page ?page }""",
        )
        assert set(zip(located.number, located.page, strict=True)) == {
            (float(row["value"]), int(row["page"])) for row in accepted
        }
        valid = Graph().parse(paths.valid_graph)
        assert 0 < len([*valid.subjects(NUMBER)]) < len(located)
        assert validate(valid, shacl_graph=turtle(HEAT_SHAPES))[0]
        assert 'Gemeindegebiet Kassel "\\' in set(map(str, valid.objects()))

        before = paths.graph.read_bytes()
        rerun = snakemake(tmp_path, "graph", corpus="kwp", register=register)
    assert "parse_" not in rerun.stdout
    assert paths.graph.read_bytes() == before
    assert not paths.valid_graph.exists()
    assert not paths.left_out_csv.exists()


def test_a_draft_does_not_run(snakemake, tmp_path):
    corpus = write_corpus(tmp_path / "draft", "records: {}", "todo: [Choose a base.]")
    run = snakemake(tmp_path, "parse", check=False, corpus=corpus, pdfs=PLAN.parent)
    assert run.returncode == 1
    assert "- Choose a base." in run.stdout
    assert "Traceback" not in run.stdout
