"""Write `corpus.sqlite` and `vectors.faiss`."""

import sqlite3
from contextlib import closing

from gleanery.index.build import Build
from gleanery.index.layout import Layout
from gleanery.jobs.embed import read_model
from gleanery.jobs.fingerprint import code_digest, digest, library_version
from gleanery.jobs.job import Job
from gleanery.model.catalog import create_catalog_tables


def run(job: Job) -> None:
    layout = Layout(job.paths)
    model, space = read_model(layout) if job.settings.vectors else (None, "")
    recipe = digest(code_digest("index"), library_version("pystemmer"), model)
    records = job.paths.work / "catalog.sqlite"
    records.unlink(missing_ok=True)
    with closing(sqlite3.connect(records)) as database, database:
        create_catalog_tables(database, job.catalog())
    Build(layout, job.settings.index, recipe, model, space).run(records)
