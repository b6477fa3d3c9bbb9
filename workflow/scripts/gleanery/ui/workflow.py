"""Start Snakemake on the workflow that came with this package."""

import json
import os
import re
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from tempfile import NamedTemporaryFile
from typing import Any

import psutil

from gleanery.jobs.plan import SCRATCH
from gleanery.model.paths import JOB_SCRIPT, WORKFLOW
from gleanery.model.settings.load import nested
from gleanery.ui.summary import CALLER_SUMMARISES

STOP_SECONDS = 60
QUIET = ["--quiet", "rules", "progress", "host"]
# What Snakemake still says then. `--quiet all` would hide its errors too.
CHATTER = re.compile(
    r"Using workflow specific|Using profiles|Assuming unrestricted|Building DAG|Using shell"
    r"|Select jobs|Touching output file|Execute \d+ jobs|Complete log|Elapsed time"
    r"|DAG of jobs will be updated|Updating checkpoint"
    r"|Rules claiming|Conda environments: ignored|$"
)


def run_workflow(
    overrides: Mapping[str, Any],
    targets: Sequence[str] = (),
    cores: int | None = None,
    snakemake_options: Sequence[str] = (),
    profile: str | None = None,
) -> int:
    """Run in the current folder and return Snakemake's exit code."""
    command = [sys.executable, "-P", str(JOB_SCRIPT.with_name("start_snakemake.py")), *targets]
    command += ["--snakefile", str(WORKFLOW / "Snakefile")]
    if profile:
        shipped = WORKFLOW / "profiles" / profile
        command += ["--profile", str(shipped) if shipped.is_dir() else profile]
    # On a cluster, `--cores all` would hold the whole run to the launching node's cores.
    if cores or not profile:
        command += ["--cores", str(cores or "all")]
    command += snakemake_options or QUIET
    SCRATCH.mkdir(parents=True, exist_ok=True)
    # With `--config`, Snakemake would take a folder named 007 for the number 7, and would quote
    # the values badly for cluster jobs.
    with NamedTemporaryFile("w", encoding="utf-8", dir=SCRATCH, suffix=".json") as config:
        json.dump(nested(overrides), config, default=str)
        config.flush()
        return _run([*command, "--configfile", config.name])


def _run(command: list[str]) -> int:
    snakemake = psutil.Popen(
        command,
        env=os.environ | {CALLER_SUMMARISES: "1"},
        stderr=subprocess.PIPE,
        text=True,
        errors="replace",
        # A shell starts a command in the background deaf to it.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    with snakemake, _ending_on(signal.SIGTERM, signal.SIGHUP):
        try:
            for line in snakemake.stderr:
                if not CHATTER.match(line):
                    print(line, end="", file=sys.stderr, flush=True)
        except BaseException:
            _stop(snakemake)
            raise
    return snakemake.returncode


@contextmanager
def _ending_on(*signals: signal.Signals) -> Iterator[None]:
    """As an exception, so that the run can be stopped too. `nohup` still holds."""
    is_main = threading.current_thread() is threading.main_thread()
    taken = [each for each in signals if is_main and signal.getsignal(each) == signal.SIG_DFL]
    for each in taken:
        signal.signal(each, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        for each in taken:
            signal.signal(each, signal.SIG_DFL)


def _stop(snakemake: psutil.Popen) -> None:
    """On an interrupt Snakemake cancels its cluster jobs, but waits for those on this machine."""
    with suppress(psutil.NoSuchProcess):
        snakemake.send_signal(signal.SIGINT)
    deadline = time.monotonic() + STOP_SECONDS
    while snakemake.poll() is None:
        is_late = time.monotonic() > deadline
        with suppress(psutil.Error):
            for process in [*snakemake.children(recursive=True), snakemake]:
                if is_late:
                    process.kill()
                elif str(JOB_SCRIPT) in process.cmdline():
                    process.terminate()
        with suppress(subprocess.TimeoutExpired):
            snakemake.communicate(timeout=2)
