"""Write the summaries that the spec declares."""

from gleanery.export.summaries import write_summary
from gleanery.extract.spec.load import load_spec
from gleanery.jobs.build_tables import keep_only
from gleanery.jobs.job import Job


def run(job: Job) -> None:
    paths, summaries = job.paths, load_spec(job.settings).summaries
    seconds = job.settings.records.summary_seconds
    for name, query in summaries.items():
        write_summary(paths.records_database, name, query, paths.summary_csv(name), seconds)
    keep_only(paths.summary_csv("").parent, [*summaries])
