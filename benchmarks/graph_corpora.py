"""Run `kwp` from a register of links and `scenarios` from a folder, and check their graphs.

PYTHONPATH=tests python benchmarks/graph_corpora.py TRUTH_FOLDER
"""

import csv
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import pymupdf
import pyshacl

from gleanery.graph.query import sparql
from gleanery.model.paths import WORKFLOW, Paths
from kww_register import kww_row, write_workbook
from link_server import LinkServer

VALUES = """SELECT ?number ?page ?box ?text {
    ?value oeo:OEO_00140178 ?number ; prov:wasDerivedFrom ?evidence .
    ?evidence gleanery:field "value" ; gleanery:role "value" ;
              gleanery:page ?page ; gleanery:box ?box ; prov:value ?text }"""
PUBLICATIONS = """SELECT ?title ?date (GROUP_CONCAT(?name; separator=", ") AS ?authors) {
    ?report rdfs:label ?title ; oeo:OEO_00390096 ?date ; oeo:OEO_00000506/rdfs:label ?name
    } GROUP BY ?title ?date"""


def run(folder: Path, corpus: str, shapes: Path, source: str) -> Paths:
    snakemake = [sys.executable, "-m", "snakemake", "graph", "-s", WORKFLOW / "Snakefile", "-c1"]
    config = ["--config", f"corpus={corpus}", f"shapes={shapes}", source]
    subprocess.run([*snakemake, *config], cwd=folder, check=True, capture_output=True)
    paths = Paths(folder / "results" / corpus)
    conforms = pyshacl.validate(str(paths.valid_graph), shacl_graph=str(shapes))[0]
    print(f"{corpus}: pySHACL {'accepts' if conforms else 'REFUSES'} graph.valid.ttl")
    return paths


def links(server: LinkServer, plan: bytes) -> list[dict]:
    with pymupdf.open() as pdf:
        pdf.new_page().insert_text((72, 72), "Kommunale Wärmeplanung ohne Zahlen")
        other = pdf.tobytes()
    joint = server.serve("/joint.pdf", other)
    return [
        kww_row(6611000, "Kassel", server.redirect("/new.pdf", server.serve("/moved.pdf", plan))),
        kww_row(6611000, "Kassel", server.slow("/old.pdf", other), published="2022-01-10"),
        kww_row(1001000, "A", server.dead("/dead.pdf")),
        kww_row(1002000, "B", server.oversized("/huge.pdf")),
        kww_row(1003000, "C", server.login("/login.pdf")),
        kww_row(1005000, "E", joint, convoy="K1"),
        kww_row(1004000, "D", joint, convoy="K1"),
    ]


def heat_plans(truth: Path, folder: Path) -> None:
    plan = truth / "heat_plan/waermeplan.pdf"
    shapes = truth / "reports/shapes/mhpkg_target_scenario.shacl.ttl"
    with LinkServer() as server:
        register = write_workbook(folder / "kww.xlsx", links(server, plan.read_bytes()))
        paths = run(folder, "kwp", shapes, f"register={register}")
    with plan.with_suffix(".expected.csv").open(encoding="utf-8") as file:
        expected = [float(row["value"]) for row in csv.DictReader(file)]
    values = sparql(paths, VALUES)
    with pymupdf.open(plan) as pdf:
        located = sum(
            row.text in pdf[row.page - 1].get_textbox(json.loads(row.box))
            for row in values.itertuples()
        )
    print(f"  {len(values)} values, the expected ones: {sorted(values.number) == sorted(expected)}")
    print(f"  {located} whose box holds their text")
    print(f"  {len(sparql(paths, VALUES, valid=True))} in graph.valid.ttl")


def papers(truth: Path, folder: Path) -> None:
    shapes = truth / "reports/shapes/oekg_shapes.ttl"
    paths = run(folder, "scenarios", shapes, f"pdfs={truth / 'reports/papers'}")
    for row in sparql(paths, PUBLICATIONS, valid=True).itertuples():
        print(f"  {row.date:%Y-%m-%d} {row.title}: {row.authors}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        heat_plans(Path(sys.argv[1]).resolve(), Path(scratch))
        papers(Path(sys.argv[1]).resolve(), Path(scratch))
