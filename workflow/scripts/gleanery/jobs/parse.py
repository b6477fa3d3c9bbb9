"""Parse the documents of one shard."""

import os
import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path

import msgspec
from msgspec.structs import replace

from gleanery.jobs.code import library_version
from gleanery.jobs.hashing import hashed_members
from gleanery.jobs.job import Job
from gleanery.jobs.page_pool import PagePool, PooledPages
from gleanery.jobs.progress import PageProgress
from gleanery.jobs.runner import Step, run_step
from gleanery.model.catalog import Entry, stamp_of
from gleanery.model.digests import digest
from gleanery.model.document import Document
from gleanery.model.errors import RejectedError
from gleanery.model.paths import (
    DOCUMENT_JSON,
    DOCUMENT_MARKDOWN,
    ENRICHED_JSON,
    REFERENCES_BIB,
    TEXT_JSON,
)
from gleanery.model.settings.root import Settings
from gleanery.parse.doclayout.engine import StoredLayout
from gleanery.parse.doclayout.layout import (
    LAYOUT_JSON,
    Layout,
    layout_folder,
    read_layout,
    write_layout,
)
from gleanery.parse.gpu import has_gpu
from gleanery.parse.ocr.redo import SEARCHABLE_PDF, tesseract_version, write_searchable
from gleanery.parse.read import parse_file, write_artefacts
from gleanery.parse.turns import EachPage
from gleanery.pdf.files import require_pages_within

ARTEFACTS = [DOCUMENT_JSON, DOCUMENT_MARKDOWN, TEXT_JSON, SEARCHABLE_PDF, LAYOUT_JSON]
# Made from the last parse, and read in its place for as long as they are there.
ARTEFACTS += [ENRICHED_JSON, REFERENCES_BIB]


def run(job: Job) -> list[Entry]:
    settings = job.settings
    tesseract = tesseract_version(settings.scans.languages) if settings.ocr == "redo" else ""
    tesseract += library_version("ocrmypdf") if tesseract else ""

    def key(entry: Entry) -> object:
        return entry.sha256, entry.state, entry.reason, tesseract, _layout(settings, entry)

    def build(entry: Entry, folder: Path) -> None:
        kept = unfinished / digest(job.fingerprint, key(entry))
        report = partial(progress.read_page, entry)
        _parse(job, entry, folder, lambda path: PooledPages(pool, path, kept, report))
        shutil.rmtree(kept, ignore_errors=True)

    # The cores go to pages, each on one thread, which also gives the same bytes on any number.
    os.environ.update(dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1"))
    pool, unfinished = PagePool(job.threads, has_gpu()), job.paths.drafts / f"{job.name}.pages"
    progress = PageProgress(job.paths, job.order.stage, job.order.shard)
    entries = hashed_members(job)
    run_step(job, entries, Step(key, build, _reject, ARTEFACTS), progress=progress)
    shutil.rmtree(unfinished, ignore_errors=True)
    return [_with_outcome(entry, job) for entry in entries]


def _layout(settings: Settings, entry: Entry) -> Layout | None:
    if settings.parse.engine != "doclayout":
        return None
    return read_layout(layout_folder(settings.paths, entry.id))


def _parse(job: Job, entry: Entry, folder: Path, pages_of: Callable[[Path], EachPage]) -> None:
    settings = job.settings
    if entry.state != "ok":
        write_artefacts(Document(sha256="", state=entry.state, reason=entry.reason), folder)
        return
    path = readable = Path(entry.path)
    if layout := _layout(settings, entry):
        if layout.failure:
            raise RejectedError(layout.failure)
        write_layout(folder, layout)
    if settings.ocr == "redo":
        readable = folder / SEARCHABLE_PDF
        write_searchable(path, readable, settings, job.threads)
    engine = StoredLayout(layout) if layout else None
    document = parse_file(readable, entry.sha256, settings, engine, pages_of(readable))
    if stamp_of(path) != entry.stamp:
        raise RejectedError("the file changed while it was read; run again")
    write_artefacts(document, folder)


def _reject(entry: Entry, folder: Path, reason: str) -> None:
    write_artefacts(Document(sha256=entry.sha256, state="rejected", reason=reason), folder)


class _PageOutcome(msgspec.Struct):
    number: int
    problem: str = ""


class _Outcome(msgspec.Struct):
    """The little of `document.json` that the catalog needs."""

    state: str
    reason: str
    pages: list[_PageOutcome]


def _with_outcome(entry: Entry, job: Job) -> Entry:
    outcome = msgspec.json.decode(job.paths.document(entry.id).read_bytes(), type=_Outcome)
    try:
        require_pages_within(len(outcome.pages), job.settings.limits.pages)
    except RejectedError as error:  # It was cached under a higher limit.
        _reject(entry, folder := job.paths.folder(entry.id), str(error))
        job.wrote(folder / DOCUMENT_JSON, folder / DOCUMENT_MARKDOWN, folder / TEXT_JSON)
        return _with_outcome(entry, job)
    return replace(
        entry,
        state=outcome.state,
        reason=outcome.reason,
        pages=len(outcome.pages),
        warnings=[f"page {page.number}: {page.problem}" for page in outcome.pages if page.problem],
    )
