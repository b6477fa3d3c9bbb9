import pytest
import typst
from pyshacl import validate
from rdflib import Graph, Namespace

from gleanery.graph.query import sparql
from gleanery.model.paths import WORKFLOW, Paths
from graph_runs import HEAT_SHAPES, PREFIXES, turtle, write_corpus
from kww_register import kww_row, write_workbook
from link_server import LinkServer

PLAN = """
#set text(lang: "de")
= Kommunale Wärmeplanung
#pagebreak()
= Zielszenario
#figure(caption: [Endenergieverbrauch im Zielszenario in MWh/a], table(
  columns: 3, [Energieträger], [2030], [2040], [Erdgas], [810], [95], [Fernwärme], [320], [770]))
"""
NUMBER = Namespace("https://openenergyplatform.org/ontology/oeo/").OEO_00140178

pytestmark = pytest.mark.system


def test_a_register_of_links_runs_to_a_valid_graph(snakemake, tmp_path):
    paths = Paths(tmp_path / "results/kwp")
    with LinkServer() as server:
        shapes = server.serve("/shapes.ttl", (PREFIXES + HEAT_SHAPES).encode())
        joint = server.redirect(
            "/joint.pdf",
            server.serve("/plan.pdf", typst.compile(PLAN.encode(), ignore_system_fonts=True)),
        )
        rows = [
            kww_row(6611001, "Baunatal", joint, convoy="K1"),
            kww_row(6611000, 'Kassel "\\', joint, convoy="K1"),
            kww_row(1001000, "Flensburg", server.dead("/gone.pdf")),
        ]
        register = write_workbook(tmp_path / "kww.xlsx", rows)
        snakemake(tmp_path, "graph", corpus="kwp", register=register, shapes=shapes)

        located = sparql(
            paths,
            """SELECT DISTINCT ?value ?number ?page WHERE {
                 ?value oeo:OEO_00140178 ?number ; prov:wasDerivedFrom ?evidence .
                 ?evidence gleanery:field "value" ; gleanery:role "value" ;
                           gleanery:page ?page }""",
        )
        assert sorted(located.number) == [95, 320, 770, 810]
        assert set(located.page) == {2}
        valid = Graph().parse(paths.valid_graph)
        assert sorted(number.value for number in valid.objects(None, NUMBER)) == [95, 810]
        assert validate(valid, shacl_graph=turtle(HEAT_SHAPES))[0]
        assert 'Gemeindegebiet Kassel "\\' in set(map(str, valid.objects()))

        before = paths.graph.read_bytes()
        rerun = snakemake(tmp_path, "graph", corpus="kwp", register=register)
    assert "parse_" not in rerun.stdout
    assert paths.graph.read_bytes() == before
    assert not paths.valid_graph.exists()
    assert not paths.left_out_csv.exists()


def test_the_graph_can_be_limited_to_current_editions(snakemake, tmp_path):
    for name, plan in {"old": PLAN.replace("810", "900"), "new": PLAN}.items():
        typst.compile(plan.encode(), tmp_path / f"{name}.pdf", ignore_system_fonts=True)
    with LinkServer() as server:
        old, new = (
            server.serve(f"/{n}", (tmp_path / n).read_bytes()) for n in ("old.pdf", "new.pdf")
        )
        rows = [
            kww_row(6611000, "Kassel", old, published="2021-01-01"),
            kww_row(6611000, "Kassel", new),
        ]
        config = {"corpus": "kwp", "register": write_workbook(tmp_path / "kww.xlsx", rows)}

        def numbers(**more):
            snakemake(tmp_path, "graph", **config, **more)
            graph = Graph().parse(Paths(tmp_path / "results/kwp").graph)
            return sorted(number.value for number in graph.objects(None, NUMBER))

        assert numbers() == [95, 95, 320, 320, 770, 770, 810, 900]
        assert numbers(graph="{current_only: true}") == [95, 320, 770, 810]


def test_a_draft_does_not_run(snakemake, tmp_path):
    corpus = write_corpus(tmp_path / "draft", "records: {}", "todo: [Choose a base.]")
    run = snakemake(
        tmp_path, "parse", check=False, corpus=corpus, pdfs=WORKFLOW / "config/corpora/example/pdfs"
    )
    assert run.returncode == 1
    assert "- Choose a base." in run.stdout
    assert "Traceback" not in run.stdout
