"""The few places where the Snakefile's plan meets Snakemake's own state."""

import os
import shlex
import sys
from collections import Counter
from pathlib import Path
from typing import Any

from gleanery.jobs.plan import Plan
from gleanery.jobs.progress import announce
from gleanery.jobs.summary import summarise
from gleanery.model.errors import GleaneryError
from gleanery.model.paths import PACKAGE
from gleanery.model.settings.load import load_settings

# Snakemake runs no hook when there is nothing to do, so `gleanery run` prints the summary itself.
CALLER_SUMMARISES = "GLEANERY_CALLER_SUMMARISES"
# An interpreter that has torch, for those who do without conda.
TORCH_PYTHON = "GLEANERY_TORCH_PYTHON"


def make_plan(workflow: Any) -> Plan:
    """Plan the run, or end it with a message and no traceback."""
    given = workflow.config_settings
    try:
        settings = load_settings(given.config, map(Path, given.configfiles))
        if not workflow.is_main_process:
            return Plan.resume(settings)
        return Plan.make(settings, dry_run=workflow.dryrun)
    except GleaneryError as error:
        sys.exit(f"gleanery: {error}")


def job_command(workflow: Any, *, needs_torch: bool = False) -> str:
    """Jobs run this very code: on the launcher's Python, or on their conda environment's."""
    python = os.environ.get(TORCH_PYTHON, sys.executable) if needs_torch else sys.executable
    if "CONDA" in {method.name for method in workflow.deployment_settings.deployment_method}:
        python = "python"
    start = shlex.join([python, "-P", str(PACKAGE / "jobs" / "start.py")])
    return start.replace("{", "{{").replace("}", "}}") + " {input.ticket:q} {threads} 2> {log:q}"


def announce_work(workflow: Any, plan: Plan) -> None:
    documents = {shard.name: len(shard.entries) for shard in plan.shards}
    totals: Counter[str] = Counter()
    for job in workflow.dag.needrun_jobs():
        if ticket := job.input.get("ticket"):
            totals[Path(ticket).parent.name] += documents.get(Path(ticket).stem, 0)
    everything = len(plan.catalog.entries)
    announce(plan.settings.paths, {stage: count or everything for stage, count in totals.items()})


def print_summary(plan: Plan) -> None:
    if CALLER_SUMMARISES not in os.environ:
        print(f"\n{summarise(plan.settings.paths)}\n", flush=True)
