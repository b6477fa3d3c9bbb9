import sys
from pathlib import Path

# A checkout runs its own code, installed or not.
sys.path.insert(0, str(Path(workflow.basedir, "workflow", "scripts")))

from gleanery.jobs.launch import announce_work, job_command, make_plan, print_summary
from gleanery.jobs.placement import environment_for, resources_for

plan = make_plan(workflow)
settings = plan.settings
paths = settings.paths
JOB = job_command(workflow)
RUN_JOB = JOB + " {input.ticket:q} {threads} 2> {log:q}"
