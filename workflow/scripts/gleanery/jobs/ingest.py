"""Download what is remote into the store, and note what a register says."""

from gleanery.ingest.collect import collect
from gleanery.jobs.job import Job
from gleanery.model.catalog import write_catalog


def run(job: Job) -> None:
    write_catalog(job.paths.inputs, collect(job.settings, fetch=True))
