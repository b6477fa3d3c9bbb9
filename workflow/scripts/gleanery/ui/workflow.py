"""Start Snakemake on the workflow that came with this package."""

import json
import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from typing import Any

from gleanery.jobs.launch import CALLER_SUMMARISES
from gleanery.model.paths import WORKFLOW
from gleanery.model.settings.load import nested


def run_workflow(
    overrides: Mapping[str, Any],
    targets: Sequence[str] = (),
    cores: int | None = None,
    snakemake_options: Sequence[str] = (),
) -> int:
    """Run in the current folder and return Snakemake's exit code."""
    command = [sys.executable, "-m", "snakemake", *targets]
    command += ["--snakefile", str(WORKFLOW / "Snakefile"), "--cores", str(cores or "all")]
    command += snakemake_options or ["--quiet", "all"]
    if overrides:
        # As JSON, so that Snakemake does not take a folder named 007 for the number 7.
        command += ["--config", *(_pair(*setting) for setting in nested(overrides).items())]
    return subprocess.call(command, env=os.environ | {CALLER_SUMMARISES: "1"})


def _pair(key: str, value: object) -> str:
    return f"{key}={json.dumps(value, ensure_ascii=False, default=str)}"
