"""Write `corpus.sqlite` and `vectors.faiss`."""

from gleanery.index.build import Build
from gleanery.index.layout import Layout
from gleanery.jobs.embed import read_model
from gleanery.jobs.fingerprint import code_digest, digest, library_version
from gleanery.jobs.job import Job


def run(job: Job) -> None:
    layout = Layout(job.paths)
    model, space = read_model(layout) if job.settings.vectors else (None, "")
    recipe = digest(code_digest("index"), library_version("pystemmer"), model)
    Build(layout, job.settings.index, recipe, model, space).run(job.paths.records_database)
