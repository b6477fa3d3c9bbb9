"""A table of changes against the jobs that they rerun. After each, results equal a fresh run's."""

import json
import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pymupdf
import pytest
from benchmarks.scale.comparison import contents

import gleanery
import leases
from gleanery.jobs.code import files_behind, stage_file
from gleanery.model.paths import PACKAGE, WORKFLOW
from model_answers import at, silence, spans
from model_server import ModelServer, completion
from tiny_bert import write_model

pytestmark = pytest.mark.system

SPEC = leases.SPEC + "summaries: {leases: SELECT count(*) AS leases FROM lease}\n"
MAPPING = """
base: https://example.org/
nodes:
  lease: {from: lease, iri: "lease/{number}", class: "schema:Thing"}
"""
TABLES = {"build_tables", "summarise", "build_index", "build_graph"}
RECORDS = {"harvest", *TABLES}
EVERYTHING = {"parse", "list_documents", "list_chart_points", *RECORDS}
REPORTS = {"report_overview", "report_coverage", "report_cost"}


def write_lease(path, number, pages=1):
    with pymupdf.open() as pdf:
        for _ in range(pages):
            page = pdf.new_page()
            page.insert_text((72, 100), f"Lease no: L-{number}")
            page.insert_text((72, 200), f"The rent is EUR {number}10.50 a month.")
        pdf.save(path, no_new_id=True)


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


class Project:
    """With a copy of the workflow, whose source can be edited."""

    def __init__(self, folder):
        self.folder, self.targets = folder, ["records", "index", "graph"]
        self.results, self.corpus = folder / "results", folder / "leases"
        self.source = folder / "checkout/workflow/scripts/gleanery"
        for name in ("workflow", "config", "envs", "notebooks", "profiles"):
            shutil.copytree(WORKFLOW / name, folder / "checkout" / name)
        shutil.copy(WORKFLOW / "Snakefile", folder / "checkout")
        for made in (self.corpus, folder / "pdfs", folder / "elsewhere"):
            made.mkdir()
        (self.corpus / "spec.yaml").write_text(SPEC)
        (self.corpus / "graph.yaml").write_text(MAPPING)
        write_lease(folder / "pdfs/a.pdf", 1)
        write_lease(folder / "pdfs/b.pdf", 2, pages=2)
        places = {"corpus": self.corpus, "pdfs": folder / "pdfs", "store": folder / "store"}
        self.settings = {name: str(path) for name, path in places.items()} | {"vectors": False}

    def set(self, **settings):
        self.settings |= settings

    def snakemake(self, results, cwd):
        (config := self.folder / "settings.json").write_text(
            json.dumps(self.settings | {"results": str(results)})
        )
        command = [sys.executable, "-m", "snakemake", *self.targets, "-c2", "--configfile", config]
        command += ["-s", self.folder / "checkout/Snakefile"]
        run = subprocess.run(command, cwd=self.folder / cwd, capture_output=True, text=True)
        assert run.returncode == 0, run.stdout + run.stderr

    def run(self, cwd="."):
        """The stages that ran, and how many documents each of the costly ones worked on."""
        shutil.rmtree(self.results / "logs", ignore_errors=True)
        self.snakemake(self.results, cwd)
        logs = {log.stem.removesuffix("_000"): log for log in self.results.glob("logs/*")}
        self.logs = {stage: log.read_text() for stage, log in logs.items()}
        work = {"parse": "^built ", "harvest": "^reading ", "embed": "^built "}
        counts = {s: len(re.findall(w, self.logs.get(s, ""), re.M)) for s, w in work.items()}
        return set(logs), dict(+Counter(counts))

    def check(self, *rows):
        for name, change, stages, read_again in rows:
            change()
            assert self.run() == (stages, read_again), name
            self.assert_fresh(name)

    def assert_fresh(self, name):
        shutil.rmtree(fresh := self.folder / "fresh", ignore_errors=True)
        self.snakemake(fresh, "elsewhere")
        assert contents(self.results) == contents(fresh), name


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


def test_documents_settings_and_the_corpus(project):
    def reject():
        corpus = gleanery.open(project.results)
        corpus.review.reject(corpus.records("lease").iloc[0])

    def change(name, old, new):
        return lambda: edit(project.corpus / name, old, new)

    def setting(**settings):
        return lambda: project.set(**settings)

    def both(count):
        return {"parse": count, "harvest": count}

    pdfs = project.folder / "pdfs"
    assert project.run() == (EVERYTHING, both(2))
    assert project.run() == (set(), {})
    project.check(
        ("a PDF", lambda: write_lease(pdfs / "a.pdf", 3), EVERYTHING, both(1)),
        ("a renamed PDF", lambda: (pdfs / "a.pdf").rename(pdfs / "c.pdf"), EVERYTHING, {}),
        ("a lowered limit", setting(limits={"pages": 1}), EVERYTHING, {}),
        ("a raised limit", setting(limits={"page_seconds": 900}), EVERYTHING, {}),
        ("ocr", setting(ocr="never"), EVERYTHING, {"parse": 2}),
        ("records", setting(records={"confidence": 0.6}), RECORDS, {"harvest": 2}),
        ("index", setting(index={"approximate_above": 9}), {"build_index"}, {}),
        ("graph", setting(graph={"current_only": True}), {"build_graph"}, {}),
        ("a field", change("spec.yaml", "Lease no,", "[Lease no, Ref],"), RECORDS, {"harvest": 2}),
        ("a summary", change("spec.yaml", "AS leases", "AS n"), RECORDS, {}),
        ("the mapping", change("graph.yaml", "lease/", "let/"), {"build_graph"}, {}),
        ("a decision", reject, RECORDS, {}),
    )
    project.set(cluster={"account": "x"}, ingest={"retries": 9}, scans={"languages": ["fra"]})
    assert project.run() == (set(), {})
    assert (
        json.loads((project.results / "run.json").read_text())["settings"]["ingest"]["retries"] == 9
    )


def test_source_files(project):
    def touched(name):
        return lambda: (file := project.source / name).write_text(file.read_text() + "# Edited.\n")

    def semicolons():
        edit(project.source / "model/files.py", "lineterminator=", 'delimiter=";", lineterminator=')

    project.run()
    for name in ("extract/evaluation/scores.py", "ui/cli.py", "llm/model.py", "jobs/begin.py"):
        touched(name)()
    assert project.run() == (set(), {})
    project.check(
        ("the parser", touched("parse/markdown.py"), EVERYTHING, {"parse": 2}),
        ("a reader", touched("extract/readers/form/reader.py"), RECORDS, {"harvest": 2}),
        ("the graph", touched("graph/turtle.py"), {"build_graph"}, {}),
    )
    semicolons()
    assert project.run()[0] == EVERYTHING
    header, *rows = (project.results / "records/lease.csv").read_text().splitlines()
    assert [line.count(";") for line in (header, *rows)] == [4, 4, 4]


def test_no_record_of_snakemakes_is_needed(project):
    """It keeps one in each working folder, which knows nothing of runs from another."""
    project.run()
    project.set(records={"confidence": 0.6})
    assert project.run("elsewhere") == (RECORDS, {"harvest": 2})
    project.set(records={})
    assert project.run() == (RECORDS, {})

    shutil.rmtree(project.folder / ".snakemake")
    assert project.run() == (set(), {})
    edit(project.corpus / "graph.yaml", "lease/", "let/")
    project.set(limits={"pages": 1})
    project.targets, targets = [str(project.results / "graph.ttl")], project.targets
    project.run()
    graph = (project.results / "graph.ttl").read_text()
    assert ("let/L-1" in graph, "L-2" in graph) == (True, False)

    project.targets = targets
    for pattern in ("documents/a*/text.json", "documents/a*/harvest.jsonl", "*/*.csv", "graph.ttl"):
        next(project.results.glob(pattern)).unlink()
    assert project.run()[1] == {}
    project.assert_fresh("results deleted by hand")


def test_models_prompts_and_prices(project, monkeypatch):
    def knowing(body):
        if "edits" in str(body["response_format"]):
            return completion({"edits": []})
        rent = next(word for _, text in spans(body) for word in text.split() if "10.50" in word)
        return completion({name: at(body, rent) for name in silence(body)})

    def prompt():
        (project.corpus / "prompts").mkdir()
        (project.corpus / "prompts/model_reader.md").write_text("Point at the values.")

    def model(**more):
        return lambda: project.set(models={"text": {"model": "m", "url": server.url, **more}})

    def vectors():
        project.set(vectors=True, index={"model": str(write_model(project.folder / "model"))})

    def refine(is_on):
        return lambda: project.set(enrich={"refine": is_on})

    asked = {"ask_model", *TABLES}
    project.run()
    with ModelServer(knowing) as server:
        project.check(
            ("a model", model(), {"harvest", *asked}, {}),
            ("a prompt", prompt, asked, {}),
            ("refinement", refine(True), {"refine", *EVERYTHING, *asked}, {"harvest": 2}),
            ("no refinement", refine(False), EVERYTHING | asked, {}),
            ("vectors", vectors, {"fetch_model", "embed", "build_index"}, {"embed": 2}),
        )
        project.targets = ["all"]
        assert project.run() == (REPORTS, {})
        requests = len(server.bodies)
        model(input_price=5e6, concurrency=2)()
        assert project.run() == ({"report_cost"}, {})
        assert len(server.bodies) == requests
        assert f"<td>{500 * requests:,}.00" in (project.results / "reports/cost.html").read_text()

        # What a job really loads is what its digest is made of.
        monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
        shutil.rmtree(project.results)
        project.targets = ["records", "index", "graph"]
        refine(True)()
        project.run()
    for stage, log in project.logs.items():
        known = {
            PACKAGE / "jobs/nursery.py",  # It only starts the job.
            *files_behind(
                stage_file(stage), stage_file("execute"), PACKAGE / "model/settings/root.py"
            ),
        }
        loaded = re.findall(r"\| +gleanery\.([\w.]+)$", log, re.M)
        files = {PACKAGE / Path(*name.split(".")).with_suffix(".py") for name in loaded}
        assert files
        assert {file for file in files if file.exists()} <= known, stage
