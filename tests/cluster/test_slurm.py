"""The workflow on a real Slurm: one node on this machine, with a GPU that is only a name."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from benchmarks.scale.comparison import contents

from scanned_pages import typeset

pytestmark = pytest.mark.system

TESTS = Path(__file__).parents[1]
# The test cluster keeps no accounts, and answers at once.
IMPATIENT = [
    *("--slurm-status-command", "squeue", "--slurm-no-account"),
    *("--slurm-init-seconds-before-status-checks", "1", "--seconds-between-status-checks", "1"),
]


@pytest.fixture(scope="module")
def slurm(need):
    need(shutil.which("sbatch") and os.geteuid() == 0, "Slurm, and root to start it")
    script = TESTS / "cluster" / "slurm-up.sh"
    # pytest's own folders are too long for a socket, and closed to other users.
    with tempfile.TemporaryDirectory(prefix="slurm-") as folder:
        Path(folder).chmod(0o755)
        subprocess.run([script, "start", folder], check=True)
        try:
            yield
        finally:
            subprocess.run([script, "stop", folder], check=True)


def submitted(rule):
    """The tries of a rule, oldest first: id, partition, memory and state."""
    command = ["squeue", "--noheader", "--states=all", "--sort=i", "--format=%k %i %P %m %T"]
    rows = map(str.split, subprocess.check_output(command, text=True).splitlines())
    return [row[1:] for row in rows if row[0].partition("_wildcards")[0] == f"rule_{rule}"]


def cancel_once_running(rule, run):
    while not run.done():
        if running := [job for job, *_, state in submitted(rule) if state == "RUNNING"]:
            subprocess.run(["scancel", *running], check=True)
            return
        time.sleep(0.2)


def test_the_example_survives_a_cancelled_job_and_equals_a_local_run(
    slurm, tmp_path, example_results
):
    results = tmp_path / "Ann's results"
    command = [Path(sys.executable).with_name("gleanery"), "run", "--corpus", "example"]
    command += ["--set", f"index.model={example_results.parents[1] / 'model'}"]
    command += ["--results", results.name, "--profile", "slurm", "--", *IMPATIENT]
    with ThreadPoolExecutor() as pool:
        run = pool.submit(subprocess.run, command, cwd=tmp_path, capture_output=True, text=True)
        cancel_once_running("build_tables", run)

    assert run.result().returncode == 0, run.result().stderr
    assert contents(results) == contents(example_results)
    assert [job[1:] for job in submitted("build_tables")] == [
        ["cpu", "2001M", "CANCELLED"],
        ["cpu", "4001M", "COMPLETED"],
    ]
    assert not submitted("fetch_model")


def test_a_gpu_rule_goes_to_the_gpu_partition(slurm, tmp_path, snakemake, need):
    python = need(os.environ.get("GLEANERY_TORCH_PYTHON"), "GLEANERY_TORCH_PYTHON")
    subprocess.run([python, TESTS / "tiny_layout_model.py", tmp_path / "model"], check=True)
    (tmp_path / "pdfs").mkdir()
    typeset().parent.save(tmp_path / "pdfs" / "a.pdf")
    settings = {"pdfs": "pdfs", "parse": "{engine: doclayout, doclayout: {model: model}}"}
    profile = TESTS.parent / "profiles" / "slurm"

    snakemake(tmp_path, "parse", "--profile", profile, *IMPATIENT, results="there", **settings)
    snakemake(tmp_path, "parse", results="here", **settings)

    ((_, partition, _, state),) = submitted("detect_layout")
    assert (partition, state) == ("gpu", "COMPLETED")
    assert contents(tmp_path / "there") == contents(tmp_path / "here")
    assert list(tmp_path.glob("there/documents/*/layout.json"))
