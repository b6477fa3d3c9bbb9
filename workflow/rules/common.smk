import sys
from functools import partial
from pathlib import Path

# A checkout runs its own code, installed or not.
sys.path.insert(0, str(Path(workflow.basedir, "workflow", "scripts")))

from gleanery.extract.notes import NOTES
from gleanery.jobs.begin import begin_run, is_unrecorded
from gleanery.jobs.plan import NOW, Plan, ending_run
from gleanery.jobs.resources import environment_for
from gleanery.jobs.run_record import record_run
from gleanery.jobs.shards import cores_for
from gleanery.jobs.stage import Stage
from gleanery.model.paths import ENRICHED_JSON, HARVEST as HARVEST_JSONL, REFERENCES_BIB
from gleanery.model.settings.declared import keys_under
from gleanery.ui.summary import print_summary

with ending_run():
    plan = Plan(config, wait_for_downloads=lambda: checkpoints.ingest.get())
settings = plan.settings
paths = settings.paths

CORE = "../../envs/core.yaml"
# How to reach the models. None of it changes a reply.
MODEL_ACCESS = ["models", "store"]


wildcard_constraints:
    shard=r"\w+",
    id=r"[a-z0-9-]+",


def identity_of(role):
    """The settings that decide a model's replies."""
    return [f"models.{role}.model", f"models.{role}.options"]


def asked_for(target):
    """What every target needs. Snakemake calls it only for those of this run."""

    def inputs(wildcards):
        plan.targets.add(target)
        return [*rules.note_settings.output, *REGISTER_NOTED, *rules.list_documents.output]

    return inputs


def parse_cores(wildcards):
    is_local = not (workflow.remote_exec or workflow.non_local_exec)
    here = (workflow.resource_settings.cores or 1) if is_local else None
    return cores_for(wildcards.shard, plan.shards, settings.cluster, here)


def manifest_behind(wildcards):
    shard = plan.shard_of(wildcards.id)
    if wildcards.name in (HARVEST_JSONL, NOTES) or wildcards.name.startswith("parts/"):
        return HARVESTED if ASKS_MODEL else HARVEST.manifest(shard)
    if wildcards.name in (ENRICHED_JSON, REFERENCES_BIB):
        return ENRICHED
    return PARSE.manifest(shard)
