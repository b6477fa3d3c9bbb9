import csv
import subprocess
import sys
from pathlib import Path

import pymupdf
import pytest

from gleanery.ingest import arrivals
from gleanery.ingest.watch import RETRY_SECONDS, Watcher
from gleanery.model.settings.load import load_settings

WHOLE = b"%PDF-1.7 some pages\nstartxref\n9\n%%EOF\n"
SETTLE = 5


class Watch:
    """A watcher on the current folder whose runs go as far as listing their documents."""

    def __init__(self, ingest, *, batch=False):
        self.runs, self.exit_code, self.now = [], 0, 0
        self.before_listing = lambda: None
        self._ingest = ingest
        settings = load_settings({"pdfs": "."})
        self._watcher = Watcher(settings, self._run, batch=batch, settle_seconds=SETTLE)

    def _run(self, arrived):
        self.before_listing()
        self.runs.append([entry.file for entry in self._ingest(pdfs=".", arrivals=arrived).entries])
        (arrived.parents[1] / f"figure{len(self.runs)}.pdf").write_bytes(WHOLE)
        return self.exit_code

    def wait(self, seconds=2 * SETTLE):
        for _ in range(seconds):
            self.now += 1
            self._watcher.poll(self.now)
        return self.runs


def test_it_catches_up_then_runs_once_per_change_and_not_for_its_own_output(ingest):
    Path("a.pdf").write_bytes(WHOLE)
    watch = Watch(ingest)
    assert watch.wait(SETTLE) == []
    assert watch.wait(30) == [["a.pdf"]]
    Path("b.pdf").write_bytes(WHOLE)
    watch.wait()
    Path("a.pdf").unlink()
    assert watch.wait() == [["a.pdf"], ["a.pdf", "b.pdf"], ["b.pdf"]]


@pytest.mark.parametrize(
    "half",
    [b"", b"%P", WHOLE[:15], bytes(50), WHOLE[:15] + bytes(50), b"%PDF-1.7 startxref\n0\n%%EOF 1"],
)
def test_a_stalled_copy_is_left_out_until_it_is_whole(ingest, half):
    Path("a.pdf").write_bytes(WHOLE)
    Path("b.pdf").write_bytes(half)
    watch = Watch(ingest)
    assert watch.wait(60) == [["a.pdf"]]
    Path("b.pdf").write_bytes(WHOLE)
    assert watch.wait()[1:] == [["a.pdf", "b.pdf"]]


def test_what_will_never_be_whole_is_handed_on_to_be_rejected(ingest, monkeypatch):
    Path("login.pdf").write_bytes(b"<html><body>Sign in</body></html>")
    Path("cut.pdf").write_bytes(WHOLE[:15])
    watch = Watch(ingest)
    assert watch.wait() == [["login.pdf"]]
    monkeypatch.setattr(arrivals, "STALLED_SECONDS", -1)
    assert watch.wait()[1:] == [["cut.pdf", "login.pdf"]]


def test_a_copy_that_begins_as_the_run_starts_is_left_out(ingest):
    for name in ("a.pdf", "replaced.pdf"):
        Path(name).write_bytes(WHOLE)
    watch = Watch(ingest)
    watch.before_listing = lambda: [
        Path(n).write_bytes(b"%PDF") for n in ("new.pdf", "replaced.pdf")
    ]
    assert watch.wait(30) == [["a.pdf"]]


def test_a_batch_waits_for_its_start_file_which_stays_until_a_run_succeeds(ingest):
    start = Path("START_PIPELINE")
    Path("a.pdf").write_bytes(WHOLE)
    watch = Watch(ingest, batch=True)
    assert watch.wait() == []
    watch.exit_code = 1
    start.touch()
    assert watch.wait(RETRY_SECONDS - 1) == [["a.pdf"]]
    assert start.exists()
    watch.exit_code = 0
    assert watch.wait() == [["a.pdf"], ["a.pdf"]]
    assert not start.exists()
    Path("b.pdf").write_bytes(WHOLE)
    assert len(watch.wait()) == 2


def test_a_batch_is_not_finished_while_one_of_its_files_is_half_there(ingest):
    Path("a.pdf").write_bytes(WHOLE)
    Path("b.pdf").write_bytes(WHOLE[:15])
    Path("START_PIPELINE").touch()
    watch = Watch(ingest, batch=True)
    assert watch.wait() == [["a.pdf"]]
    Path("b.pdf").write_bytes(WHOLE)
    assert watch.wait()[1:] == [["a.pdf", "b.pdf"]]
    assert not Path("START_PIPELINE").exists()


@pytest.mark.system
def test_the_command_parses_what_arrives(tmp_path):
    with pymupdf.open() as document:
        document.new_page().insert_text((72, 72), "A page that arrives in a watched folder.")
        pdf = document.tobytes()
    (tmp_path / "half.pdf").write_bytes(pdf[: len(pdf) // 2])
    command = [Path(sys.executable).with_name("gleanery"), "watch", ".", "-t", "parse"]
    command += ["--settle", "0.2", "--interval", "0.1"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as watch:
        try:
            assert watch.stdout.readline().startswith("Watching")
            (tmp_path / "whole.pdf").write_bytes(pdf)
            assert any("results" in line or "failed" in line for line in watch.stdout)
        finally:
            watch.terminate()
    with (tmp_path / "results/default/documents.csv").open() as file:
        assert [(row["file"], row["state"]) for row in csv.DictReader(file)] == [
            ("whole.pdf", "ok")
        ]
