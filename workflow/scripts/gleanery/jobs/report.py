"""Execute one report notebook on the results."""

from gleanery.jobs.job import Job
from gleanery.jobs.notebook import render_report


def run(job: Job) -> None:
    name = job.ticket.shard
    render_report(name, job.paths.report(name), {"results": str(job.paths.root.resolve())})
