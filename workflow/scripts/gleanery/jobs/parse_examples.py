"""Parse the PDFs from which the types of documents are learnt."""

from gleanery.extract.spec.load import load_spec
from gleanery.jobs.harvest_plan import example_files
from gleanery.jobs.job import Job
from gleanery.model.document import write_document
from gleanery.model.errors import GleaneryError, RejectedError
from gleanery.model.files import sha256_of
from gleanery.parse.read import parse_file


def run(job: Job) -> None:
    for path in example_files(load_spec(job.settings)):
        sha256 = sha256_of(path)
        try:
            write_document(job.paths.example(sha256), parse_file(path, sha256, job.settings))
        except RejectedError as error:
            raise GleaneryError(f"The example {path} cannot be read: {error}.") from error
        job.wrote(job.paths.example(sha256))
