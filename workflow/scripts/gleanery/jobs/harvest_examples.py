"""The pages from which the types of documents are learnt."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from gleanery.extract.bundles.classify import Example, examples_of
from gleanery.extract.review.decisions import DecisionStore
from gleanery.extract.spec.model import Spec
from gleanery.jobs.cache import Cache
from gleanery.jobs.fingerprint import code_digest, digest
from gleanery.jobs.job import Job
from gleanery.model.document import Document, read_document, write_document
from gleanery.model.errors import GleaneryError, RejectedError
from gleanery.model.files import sha256_of
from gleanery.model.paths import DOCUMENT_JSON


def examples_in_files(spec: Spec, job: Job) -> Iterator[Example]:
    for name, kind in spec.documents.items():
        for path in kind.examples:
            yield from examples_of(name, _parsed(Path(path), job).pages)


def decided_examples(spec: Spec, store: DecisionStore) -> Iterator[Example]:
    """Of the decisions on parts that start on the same page, the latest teaches."""
    decisions = store.read(subject="part")[0]
    latest = {(each.sha256, each.part.first_page): each for each in decisions if each.part}
    for decision in latest.values():
        if decision.part and decision.part.type in spec.documents:
            for position, terms in enumerate(decision.page_terms):
                yield Example(decision.part.type, frozenset(terms), is_first=position == 0)


def _parsed(path: Path, job: Job) -> Document:
    """Cached, since every shard needs it and an example may be a scan."""
    from gleanery.parse.read import parse_file

    settings, sha256 = job.settings, sha256_of(path)
    cache = Cache(settings.cache / "examples")
    key = digest(job.fingerprint, code_digest("parse"), sha256, settings.ocr, settings.scans)
    with cache.lock(key), TemporaryDirectory() as scratch:
        if not cache.restore(key, Path(scratch)):
            try:
                write_document(Path(scratch, DOCUMENT_JSON), parse_file(path, sha256, settings))
            except RejectedError as error:
                raise GleaneryError(f"The example {path} cannot be read: {error}.") from error
            cache.keep(key, Path(scratch))
        return read_document(Path(scratch, DOCUMENT_JSON))
