"""Fetch the embedding model once, and fix the revision that every shard uses."""

import msgspec

from gleanery.index.layout import Layout
from gleanery.index.models.embedder import Model
from gleanery.index.models.hub import model_folder, revision_of
from gleanery.index.models.provided import provided_model
from gleanery.jobs.job import Job
from gleanery.model.errors import GleaneryError
from gleanery.model.files import write_bytes
from gleanery.model.settings.index import IndexSettings


def run(job: Job) -> None:
    is_provided = job.settings.models.embedding.model
    model = provided_model(job.settings) if is_provided else _fetched(job.settings.index)
    write_bytes(Layout(job.paths).model, msgspec.json.encode(model))
    job.wrote(Layout(job.paths).model)


def _fetched(settings: IndexSettings) -> Model:
    try:
        revision = revision_of(settings.model, model_folder(settings.model))
    except GleaneryError as error:
        raise GleaneryError(
            f"{error} Set `vectors=false` to search by words alone, "
            "or `index.model` to a folder that holds a model."
        ) from error
    return Model(settings.model, revision, settings.query_prefix, settings.passage_prefix)
