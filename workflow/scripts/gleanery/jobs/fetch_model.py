"""Fetch the embedding model once, and fix the revision that every shard uses."""

import msgspec

from gleanery.index.layout import Layout
from gleanery.index.models.provided import chosen_model
from gleanery.jobs.job import Job
from gleanery.model.files import write_bytes


def run(job: Job) -> None:
    model = chosen_model(job.settings)
    write_bytes(Layout(job.paths).model, msgspec.json.encode(model))
    job.wrote(Layout(job.paths).model)
