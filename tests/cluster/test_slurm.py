"""The workflow on a real Slurm: one node on this machine, with a GPU that is only a name."""

import json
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

from gleanery.model.paths import Paths
from scanned_pages import typeset
from tiny_bert import write_model

pytestmark = pytest.mark.system

TESTS = Path(__file__).parents[1]
# The test cluster keeps no accounts, and answers at once.
IMPATIENT = [
    *("--slurm-status-command", "squeue", "--slurm-no-account"),
    *("--slurm-init-seconds-before-status-checks", "1", "--seconds-between-status-checks", "1"),
]
SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
ONE_MORE_QUESTION = "records: {invoice: {fields: {vat: {type: money, question: What is the VAT}}}}"
# Each job gets a network of its own, and notes how many routes lead out of it.
SRUN_WITHOUT_NETWORK = """#!/bin/bash
options=()
while [[ $1 == -* ]]; do options+=("$1"); shift; done
exec {srun} "${{options[@]}}" unshare --net sh -c 'ip route | wc -l >> "$0"; exec "$@"' \\
    "$0.routes" "$@"
"""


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


def test_the_example_is_read_by_a_model_in_jobs_that_have_no_network(slurm, tmp_path, need):
    need(shutil.which("unshare") and shutil.which("ip"), "unshare and ip")
    need(os.environ.get("GLEANERY_TORCH_PYTHON"), "GLEANERY_TORCH_PYTHON")
    corpus = tmp_path / "config/corpora/asking"
    corpus.mkdir(parents=True)
    (corpus / "corpus.yaml").write_text("extends: example")
    (corpus / "spec.yaml").write_text(ONE_MORE_QUESTION)
    srun = tmp_path / "bin/srun"
    srun.parent.mkdir()
    srun.write_text(SRUN_WITHOUT_NETWORK.format(srun=shutil.which("srun")))
    srun.chmod(0o755)
    env = {"PATH": f"{srun.parent}:{os.environ['PATH']}", "HF_HUB_CACHE": str(tmp_path / "hub")}
    command = [Path(sys.executable).with_name("gleanery"), "run", "--corpus", "asking"]
    command += ["--set", "models.text={provider: transformers, model: " + SMALL_MODEL + "}"]
    command += ["--set", f"index.model={write_model(tmp_path / 'model')}", "--target", "index"]
    command += ["--profile", "slurm", "--", *IMPATIENT]

    run = subprocess.run(
        command, cwd=tmp_path, env=os.environ | env, capture_output=True, text=True, check=False
    )

    assert run.returncode == 0, run.stdout + run.stderr
    assert not submitted("fetch_text_weights")
    assert [job[-1] for job in submitted("ask_model")] == ["COMPLETED"]
    usage = json.loads(Paths(tmp_path / "results/asking").usage("ask_model").read_text())
    assert usage["sent"]["requests"] >= 2
    assert set((tmp_path / "bin/srun.routes").read_text().split()) == {"0"}
