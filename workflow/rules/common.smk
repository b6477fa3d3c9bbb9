import sys
from pathlib import Path

# A checkout runs its own code, installed or not.
sys.path.insert(0, str(Path(workflow.basedir, "workflow", "scripts")))

from gleanery.jobs.launch import announce_work, job_command, make_plan, print_summary, size_jobs
from gleanery.jobs.placement import environment_for, resources_for

plan = make_plan(workflow)
settings = plan.settings
paths = settings.paths
CATALOG = paths.renewed(paths.catalog)
RECORDS_DATABASE = paths.renewed(paths.records_database)
RUN_JOB = job_command(workflow)
RUN_TORCH_JOB = job_command(workflow, needs_torch=True)
