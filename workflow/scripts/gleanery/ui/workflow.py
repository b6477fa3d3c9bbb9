"""Start Snakemake on the workflow that came with this package."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Mapping, Sequence
from typing import Any

from gleanery.jobs.launch import CALLER_SUMMARISES
from gleanery.model.paths import WORKFLOW
from gleanery.model.settings.load import nested

QUIET = ["--quiet", "rules", "progress", "host"]
# What Snakemake still says then. `--quiet all` would hide its errors too.
CHATTER = re.compile(
    r"Using workflow specific|Using profiles|Assuming unrestricted|Building DAG|Using shell"
    r"|Select jobs|Touching output file|Execute \d+ jobs|Complete log|Elapsed time"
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
    command = [sys.executable, "-m", "snakemake", *targets]
    command += ["--snakefile", str(WORKFLOW / "Snakefile")]
    if profile:
        shipped = WORKFLOW / "profiles" / profile
        command += ["--profile", str(shipped) if shipped.is_dir() else profile]
    # On a cluster, `--cores all` would hold the whole run to the launching node's cores.
    if cores or not profile:
        command += ["--cores", str(cores or "all")]
    command += snakemake_options or QUIET
    if overrides:
        # As JSON, so that Snakemake does not take a folder named 007 for the number 7.
        command += ["--config", *(_pair(*setting) for setting in nested(overrides).items())]
    environment = os.environ | {CALLER_SUMMARISES: "1"}
    with subprocess.Popen(
        command, env=environment, stderr=subprocess.PIPE, text=True, errors="replace"
    ) as snakemake:
        for line in snakemake.stderr or ():
            if not CHATTER.match(line):
                print(line, end="", file=sys.stderr, flush=True)
    return snakemake.returncode


def _pair(key: str, value: object) -> str:
    return f"{key}={json.dumps(value, ensure_ascii=False, default=str)}"
