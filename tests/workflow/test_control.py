"""Looking at a run without making it, ending one, and a run that meets a renamed file."""

import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from benchmarks.scale.documents import write_logs

from gleanery.jobs.claim import lock_job
from gleanery.model.catalog import stamp_of
from gleanery.model.paths import WORKFLOW, Paths
from kww_register import kww_row, write_workbook
from link_server import LinkServer

LOOKS = [["--dry-run"], ["--dag"], ["--lint"], ["--summary"]]
LOGS = {"corpus": "incidents", "pdfs": "pdfs", "results": "results", "vectors": "false"}
pytestmark = pytest.mark.system


def our_files(folder):
    found = (path for path in folder.rglob("*") if ".snakemake" not in path.parts)
    return {path: stamp_of(path) for path in found}


def test_looking_changes_no_file(tmp_path, snakemake):
    write_logs(tmp_path / "pdfs", range(2))
    before = our_files(tmp_path)
    assert "parse_shard" in snakemake(tmp_path, "--dry-run", **LOGS).stdout
    assert our_files(tmp_path) == before

    snakemake(tmp_path, **LOGS)
    before = our_files(tmp_path)
    shown = [snakemake(tmp_path, *look, **LOGS, ocr="never").stdout for look in LOOKS]
    assert all("parse_shard" in shown[number] for number in (0, 1, 3))
    assert "Nothing to be done" in snakemake(tmp_path, **LOGS).stdout
    assert our_files(tmp_path) == before

    snakemake(tmp_path, "--report", "report.html", **LOGS)
    assert "overview.html" in (tmp_path / "report.html").read_text()


def test_looking_downloads_nothing(tmp_path, snakemake):
    with LinkServer() as server:
        rows = [kww_row(1, "A", server.serve("/a.pdf", b"%PDF-"))]
        config = {"corpus": "kwp", "register": write_workbook(tmp_path / "kww.xlsx", rows)}
        before = our_files(tmp_path)
        shown = [snakemake(tmp_path, *look, **config).stdout for look in LOOKS]
        assert "ingest" in shown[0]
        assert our_files(tmp_path) == before
        assert not server.requests


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGHUP], ids=["kill", "hang-up"])
def test_killing_the_command_ends_the_whole_run(tmp_path, ending):
    write_logs(tmp_path / "pdfs", range(2))
    command = [Path(sys.executable).with_name("gleanery"), "run", "pdfs", "--target", "records"]
    command += ["--corpus", "incidents", "--results", "results"]
    paths = Paths(tmp_path / "results")
    with lock_job(paths, "harvest_000"):
        run = psutil.Popen(command, cwd=tmp_path, preexec_fn=lambda: signal.signal(ending, 0))
        while not paths.log("harvest_000").exists():
            assert run.poll() is None
            time.sleep(0.05)
        started = run.children(recursive=True)
        run.send_signal(ending)
        assert run.wait(50) == 128 + ending
        assert started
        assert not [p for p in psutil.wait_procs(started, 5)[1] if p.status() != "zombie"]
    subprocess.run(command, cwd=tmp_path, check=True)
    assert len(paths.records_csv("incident").read_text().splitlines()) == 1 + 2 * 12


@pytest.mark.parametrize("renamed", ["heat_plan.pdf", "*.pdf"])
def test_questions_on_a_renamed_file_are_left_out_and_named(tmp_path, snakemake, renamed):
    corpus = shutil.copytree(WORKFLOW / "config/corpora/example", tmp_path / "mine")
    for pdf in [*corpus.glob(f"pdfs/{renamed}")]:
        pdf.rename(pdf.with_stem(f"new_{pdf.stem}"))
    report = "results/mine/reports/retrieval.html"
    run = snakemake(tmp_path, report, corpus="mine", vectors="false")
    assert "heat_plan.pdf" in run.stdout.partition("leaves out the questions on")[2]
    assert "<td>heat_plan.pdf</td>" in (tmp_path / report).read_text()

    (corpus / "questions.csv").unlink()
    run = snakemake(tmp_path, "parse", corpus="mine", vectors="false")
    assert "leaves out the questions" not in run.stdout
    assert not (tmp_path / report).exists()
