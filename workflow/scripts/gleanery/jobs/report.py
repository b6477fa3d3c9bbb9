"""Execute the overview notebook on the results."""

from gleanery.jobs.job import Job
from gleanery.jobs.notebook import render_report


def run(job: Job) -> None:
    render_report(
        "overview", job.paths.report("overview"), {"results": str(job.paths.root.resolve())}
    )
