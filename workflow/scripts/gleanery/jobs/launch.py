"""The few places where the Snakefile's plan meets Snakemake's own state."""

import atexit
import os
import shlex
import sys
from argparse import ArgumentParser
from collections import Counter
from contextlib import chdir
from pathlib import Path
from typing import Any

from gleanery.jobs.placement import MODEL_RESOURCE
from gleanery.jobs.plan import Plan
from gleanery.jobs.progress import announce
from gleanery.jobs.resources import Demand
from gleanery.jobs.run_record import record_run
from gleanery.jobs.summary import summarise
from gleanery.model.collector import collect_rarely
from gleanery.model.errors import GleaneryError
from gleanery.model.paths import PACKAGE
from gleanery.model.settings.load import load_settings
from gleanery.model.settings.root import Settings

# Snakemake runs no hook when there is nothing to do, so `gleanery run` prints the summary itself.
CALLER_SUMMARISES = "GLEANERY_CALLER_SUMMARISES"
# An interpreter that has torch, for those who do without conda.
TORCH_PYTHON = "GLEANERY_TORCH_PYTHON"
# Cluster jobs inherit it, and find there the settings that the launcher recorded.
LAUNCHER_RESULTS = "GLEANERY_LAUNCHER_RESULTS"


def make_plan(workflow: Any) -> Plan:
    """Plan the run, or end it with a message and no traceback."""
    collect_rarely()  # Snakemake keeps several objects for each file.
    if not workflow.is_main_process:
        return Plan.resume(Path(os.environ[LAUNCHER_RESULTS]), _rules_to_run())
    given = workflow.config_settings
    dry_run = is_dry_run(workflow)
    try:
        settings = load_settings(given.config, map(Path, given.configfiles))
        plan = Plan.make(settings, dry_run=dry_run, uses_conda=_uses_conda(workflow))
    except (GleaneryError, OSError) as error:
        sys.exit(f"gleanery: {error}")
    os.environ[LAUNCHER_RESULTS] = str(settings.results)
    # Snakemake would repeat them on each cluster job's command line, and quotes them badly.
    given.config_args = []
    if not dry_run:
        # Not in `onsuccess`, which a run with nothing to do never reaches.
        atexit.register(_record_if_complete, workflow, settings, Path.cwd())
    return plan


def is_dry_run(workflow: Any) -> bool:
    """`workflow.dryrun` is false for as long as the Snakefile loads."""
    return workflow.output_settings.dryrun


def _record_if_complete(workflow: Any, settings: Settings, folder: Path) -> None:
    dag = workflow.dag
    has_run = workflow.execution_settings and dag is not None and dag.targetjobs
    if has_run and not any(dag.needrun_jobs()):
        targets = sorted(workflow.dag_settings.targets) or ["all"]
        with chdir(folder):
            record_run(settings, targets, {rule.name for rule in workflow.rules})


def _rules_to_run() -> list[str]:
    """Snakemake tells the Snakefile of a cluster job its target only after loading it."""
    parser = ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--allowed-rules", nargs="+", default=[])
    return parser.parse_known_args()[0].allowed_rules


def job_command(workflow: Any, *, needs_torch: bool = False) -> str:
    """Jobs run this very code: on the launcher's Python, or on their conda environment's."""
    python = os.environ.get(TORCH_PYTHON, sys.executable) if needs_torch else sys.executable
    if _uses_conda(workflow):
        python = "python"
    start = shlex.join([python, "-P", str(PACKAGE / "jobs" / "start.py")])
    return start.replace("{", "{{").replace("}", "}}") + " {input.ticket:q} {threads} 2> {log:q}"


def _uses_conda(workflow: Any) -> bool:
    return "CONDA" in {method.name for method in workflow.deployment_settings.deployment_method}


def size_jobs(workflow: Any, plan: Plan) -> None:
    """Give each rule with a ticket its resources, except those named in `--set-resources`."""
    for rule in workflow.rules:
        if not rule.input.get("ticket"):
            continue
        shard = next((shard for shard in plan.shards if shard.is_read_by(rule.name)), None)
        demand = Demand(
            stage=rule.name.removesuffix(f"_{shard.name}") if shard else rule.name,
            entries=shard.entries if shard else plan.catalog.entries,
            gpus=rule.resources["gpu"].value if "gpu" in rule.resources else 0,
            asks_model=MODEL_RESOURCE in rule.resources,
            cluster=plan.settings.cluster,
        )
        rule.resources.update(_as_resources(demand))
        rule.resources.update(
            workflow.resource_settings._parsed_overwrite_resources.get(rule.name, {})
        )
        if shard and shard.is_huge:
            rule.priority = 1  # The longest jobs start first.


def _as_resources(demand: Demand) -> dict[str, object]:
    return {
        "mem_mb": lambda wildcards, attempt: demand.memory_mb(attempt),
        "runtime": lambda wildcards, attempt: demand.minutes(attempt),
        **demand.placement(),
    }


def announce_work(workflow: Any, plan: Plan) -> None:
    # Until this run is complete, no record describes the results.
    plan.settings.paths.run_record.unlink(missing_ok=True)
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
