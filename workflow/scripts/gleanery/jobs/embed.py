"""Embed the passages of one shard's documents."""

import inspect
from functools import cache, partial
from pathlib import Path

import msgspec
from msgspec.structs import replace

from gleanery.index.additions import all_passages
from gleanery.index.embeddings import embed_missing, read_embeddings, write_embeddings
from gleanery.index.layout import EMBEDDINGS_FILE, Layout
from gleanery.index.models.embedder import Model, load_embedder
from gleanery.jobs.code import files_behind
from gleanery.jobs.job import Job
from gleanery.jobs.runner import Step, run_step
from gleanery.model.catalog import Entry
from gleanery.model.digests import content_digest, digest
from gleanery.model.enriched import read_enriched
from gleanery.model.files import sha256_of


def run(job: Job) -> list[Entry]:
    layout = Layout(job.paths)
    model, space = read_model(layout)
    embedder = cache(partial(load_embedder, model, job.threads))

    def embed(entry: Entry, folder: Path) -> None:
        passages = all_passages(read_enriched(job.paths.final_document(entry.id)), model)
        # The last run's file is no output of the rule, so it is still there to be reused.
        known = read_embeddings(layout.embeddings_of(entry.id), space)
        write_embeddings(folder / EMBEDDINGS_FILE, space, embed_missing(passages, known, embedder))

    def fail(entry: Entry, folder: Path, reason: str) -> None:
        entry.warnings.append(f"it can be found by its words only, since {reason}")

    step = Step(
        key=lambda entry: (space, sha256_of(job.paths.final_document(entry.id))),
        build=embed,
        fail=fail,
        owns=[EMBEDDINGS_FILE],
    )
    entries = [replace(entry, warnings=[]) for entry in job.parsed()]
    run_step(job, entries, step, into=lambda name: layout.embeddings_of(name).parent)
    return [entry for entry in entries if entry.warnings]


def read_model(layout: Layout) -> tuple[Model, str]:
    """The run's model, and the digest that tells its vectors from all others."""
    model = msgspec.json.decode(layout.model.read_bytes(), type=Model)
    # Without the libraries: the index is built in another environment than some vectors.
    code = content_digest(files_behind(Path(inspect.getfile(load_embedder))))
    return model, digest(model.revision, model.passage_prefix, code)
