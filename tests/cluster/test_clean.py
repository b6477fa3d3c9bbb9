"""`gleanery clean` and `run.json`, on real runs."""

import json
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest
from benchmarks.scale.documents import write_log, write_logs

from gleanery.model.files import sha256_of

pytestmark = pytest.mark.system


def clean(folder, *options):
    command = [Path(sys.executable).with_name("gleanery"), "clean", *options]
    return subprocess.check_output(command, cwd=folder, text=True)


def test_clean_keeps_what_any_results_use_and_the_store(tmp_path, snakemake):
    def entries():
        return len(list(tmp_path.glob("cache/parse/*/*.zip")))

    write_logs(tmp_path / "mine", range(2))
    write_logs(tmp_path / "yours", range(5, 6))
    settings = {"pdfs": "mine", "results": "a", "cache": "cache", "store": "a/store"}
    snakemake(tmp_path, "parse", **settings)
    snakemake(tmp_path, "parse", pdfs="yours", results="b", cache="cache")
    write_log(tmp_path / "mine/log_000000.pdf", 9)
    snakemake(tmp_path, "parse", **settings)
    leftover = tmp_path / "a/.work/.catalog.json.0123abcd.part"
    kept = [tmp_path / "a/store/.reply.0123abcd.part", tmp_path / "cache/parse/ab/notes.zip"]
    for file in (leftover, *kept):
        file.parent.mkdir(exist_ok=True)
        file.touch()

    assert leftover.name in clean(tmp_path, "--results", "a", "--dry-run")
    assert entries() == 5
    clean(tmp_path, "--results", "a")
    assert entries() == 4
    assert not leftover.exists()
    assert all(file.exists() for file in kept)

    # A run that was killed after its last job has no record yet.
    (tmp_path / "a/run.json").unlink()
    assert "parse_shard" not in snakemake(tmp_path, "parse", **settings).stdout
    record = json.loads((tmp_path / "a/run.json").read_bytes())
    assert record["targets"] == ["parse"]
    assert record["inputs"][0]["sha256"] == sha256_of(tmp_path / "mine/log_000000.pdf")


def test_a_run_records_its_software_settings_and_models(example_results):
    record = json.loads((example_results / "run.json").read_bytes())
    assert record["format_version"] == 1
    assert record["stages"]["parse"][0]["libraries"]["pymupdf"] == version("pymupdf")
    assert record["settings"]["ocr"] == "auto"
    assert record["models"]["index"]["revision"]
    assert "example/spec.yaml" in record["corpus_files"]
    assert len(record["inputs"]) == 4
