import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import papermill
import pytest
from click.testing import CliRunner

from gleanery.model.files import write_bytes
from gleanery.model.paths import Paths
from gleanery.model.settings.load import load_settings
from gleanery.ui.chosen_results import results_of
from gleanery.ui.cli import main

NOTEBOOKS = sorted((Path(__file__).parents[2] / "notebooks").glob("*.ipynb"))


@pytest.fixture
def gleanery(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *words: CliRunner().invoke(main, [*map(str, words)], catch_exceptions=False)


def test_help_loads_no_heavy_library():
    script = "from gleanery.ui.cli import main; main(['--help'], standalone_mode=False)"
    command = [sys.executable, "-X", "importtime", "-c", script]
    run = subprocess.run(command, capture_output=True, text=True, check=True)
    loaded = set(re.findall(r"\| +(\w+)$", run.stderr, re.M))
    assert "click" in loaded
    assert not loaded & {"numpy", "pandas", "pymupdf", "rdflib", "snakemake", "streamlit"}


def test_init_finds_the_documents_and_starts_a_corpus(gleanery):
    Path("pdfs").mkdir()
    assert gleanery("init", "--corpus", "permits").exit_code == 0
    settings = load_settings()
    assert (settings.corpus, settings.pdfs) == ("permits", "pdfs")
    assert Path("notebooks/tour.ipynb").is_file()
    assert "exists already" in gleanery("init").output


def test_a_draft_from_shapes_is_refused_until_finished(gleanery):
    assert "Finish the draft" in gleanery("init", "--shapes").output
    assert gleanery("preflight").exit_code == 1


def test_status_shows_each_document_by_stage(gleanery, example_results):
    output = gleanery("status", "--results", example_results).output
    assert re.search(r"heat_plan.pdf +2 +done +done +done +done", output)
    assert "Start with `gleanery run`" in gleanery("status").output


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("stauts", "Did you mean 'status'?"),
        ("run -t record", "Did you mean `records`?"),
        ("watch -t prase", "Did you mean `parse`?"),
        ("run pdfs results=other", "--set results=other"),
        ("init --pdfs nowhere", "nowhere does not exist yet"),
        ("search heat", "no results in this folder"),
    ],
)
def test_a_slip_gets_its_remedy(gleanery, words, message):
    assert message in gleanery(*words.split()).output


def test_help_cuts_no_summary_short(gleanery):
    assert "..." not in gleanery("--help").output.partition("Commands:")[2]


@pytest.mark.parametrize(
    ("config", "overrides", "expected"),
    [
        ("", {}, "default"),
        ("", {"corpus": "example"}, "example"),
        ("corpus: example", {}, "example"),
        ("corpus: invoices", {}, "default"),
    ],
)
def test_commands_read_the_named_results_or_the_latest(gleanery, config, overrides, expected):
    write_bytes(Path("config/config.yaml"), config.encode())
    for second, name in enumerate(["example", "default"]):
        write_bytes(inputs := Paths(Path("results", name)).inputs, b"")
        os.utime(inputs, (second, second))
    assert results_of(overrides).root == Path("results", expected)


def test_evaluate_says_what_waits_in_review(gleanery, example_results, tmp_path):
    results = shutil.copytree(example_results, tmp_path / "results")
    (harvest,) = results.glob("documents/invoices*/harvest.jsonl")
    harvest.write_text(harvest.read_text("utf-8").replace('"accepted"', '"review"'), "utf-8")
    Path("truth.csv").write_text("file,number,total\ninvoices.pdf,88412,4815\n")
    words = ["evaluate", "truth.csv", "--results", results, "--no-report"]
    assert "2 records in review" in gleanery(*words).output
    assert "in review" not in gleanery(*words, "--with-review").output


def test_doctor_fails_only_for_what_the_settings_need(gleanery):
    assert gleanery("doctor").exit_code == 0
    run = gleanery("doctor", "--set", "pdfs=nowhere")
    assert run.exit_code == 1
    assert re.search(r"missing +ingest +nowhere does not exist", run.output)


def test_the_overview_shows_documents_charts_and_values(example_results):
    html = (example_results / "reports/overview.html").read_text("utf-8")
    assert "Read 4 of 4 documents, with 7 pages." in html
    assert "WP-2025-0117" in html
    assert html.count("data:image/png") >= 10
    assert "<script" not in html


@pytest.mark.system
@pytest.mark.parametrize("notebook", NOTEBOOKS, ids=lambda path: path.stem)
def test_notebooks_run_and_draw(notebook, example_results):
    parameters = {"results": str(example_results)}
    run = papermill.execute_notebook(notebook, None, parameters, cwd=notebook.parent)
    outputs = [output for cell in run.cells for output in cell.get("outputs", [])]
    assert any("image/png" in output.get("data", {}) for output in outputs)


@pytest.mark.system
def test_snakemake_writes_its_own_report(example_results, snakemake, tmp_path):
    snakemake(example_results.parents[1], "--report", tmp_path / "report.html")
    assert "overview.html" in (tmp_path / "report.html").read_text("utf-8")
