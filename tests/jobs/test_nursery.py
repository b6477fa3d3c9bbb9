"""A job that is forked from the nursery behaves as the rule's own process would."""

import json
import os
import subprocess
import sys

import psutil
import pytest

from gleanery.jobs.nursery import ADDRESS_VARIABLE, run_in_nursery

LAUNCHER = """
import os, signal, sys, time
from gleanery.jobs import nursery

def job(_order, act):
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    print(os.getpid(), os.environ["WORD"], os.getcwd(), flush=True)
    eval(act)

nursery._prepare = lambda *stages: None
with nursery.nursery(job):
    print(os.environ[nursery.ADDRESS_VARIABLE], flush=True)
    sys.stdin.read()
"""
RULE = "import sys, gleanery.jobs.nursery as n; sys.exit(n.run_in_nursery(sys.argv[1:]))"
ORDER = json.dumps({"stage": "parse"})
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}


@pytest.fixture(scope="module")
def address():
    with subprocess.Popen([sys.executable, "-c", LAUNCHER], **PIPES) as launcher:
        yield launcher.stdout.readline().rstrip("\n")


def rule(address, act, folder):
    environment = os.environ | {ADDRESS_VARIABLE: address, "WORD": "heat"}
    command = [sys.executable, "-c", RULE, ORDER, act]
    return subprocess.Popen(command, env=environment, cwd=folder, stderr=subprocess.PIPE, **PIPES)


@pytest.mark.parametrize(
    ("act", "code", "logged"),
    [("None", 0, ""), ("1 / 0", 1, "ZeroDivisionError"), ("os.kill(os.getpid(), 9)", 137, "")],
)
def test_streams_environment_and_exit_code_are_the_rules(address, tmp_path, act, code, logged):
    process = rule(address, act, tmp_path)
    printed, log = process.communicate()

    job, *rest = printed.split()
    assert int(job) != process.pid
    assert rest == ["heat", str(tmp_path.resolve())]
    assert process.returncode == code
    assert logged in log


@pytest.mark.parametrize(("ending", "code"), [("terminate", 143), ("kill", -9)])
def test_a_job_ends_with_its_rule(address, tmp_path, ending, code):
    with rule(address, "time.sleep(300)", tmp_path) as process:
        job = psutil.Process(int(process.stdout.readline().split()[0]))
        getattr(process, ending)()

        assert process.wait(60) == code
    assert not psutil.wait_procs([job], 60)[1]


def test_a_job_stays_in_its_own_process_on_a_cluster_or_without_a_nursery(address, monkeypatch):
    monkeypatch.setenv(ADDRESS_VARIABLE, f"{address}-gone")
    assert run_in_nursery([ORDER, "None"]) is None

    monkeypatch.setenv(ADDRESS_VARIABLE, address)
    monkeypatch.setenv("SLURM_JOB_ID", "17")
    assert run_in_nursery([ORDER, "None"]) is None
