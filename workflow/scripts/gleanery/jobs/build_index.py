"""Write `corpus.sqlite` and `vectors.faiss`."""

from gleanery.index.build import Build
from gleanery.index.layout import Layout
from gleanery.jobs.embed import read_model
from gleanery.jobs.job import Job
from gleanery.model.digests import digest
from gleanery.model.glossary import FILE, read_own_terms


def run(job: Job) -> None:
    layout = Layout(job.paths)
    model, space = read_model(layout) if job.settings.vectors else (None, "")
    recipe = digest(job.code, model, space)
    terms = read_own_terms(job.settings.corpus_files(FILE))
    Build(layout, job.settings.index, recipe, model, space, terms).run(job.paths.records_database)
