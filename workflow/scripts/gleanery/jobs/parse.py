"""Parse the documents of one shard."""

from functools import partial
from pathlib import Path

import msgspec
from msgspec.structs import replace

from gleanery.jobs.job import Job
from gleanery.jobs.runner import Step, run_step
from gleanery.model.catalog import Entry, stamp_of
from gleanery.model.document import Document
from gleanery.model.errors import RejectedError
from gleanery.model.files import sha256_of
from gleanery.model.paths import DOCUMENT_JSON, DOCUMENT_MARKDOWN, TEXT_JSON
from gleanery.model.settings.root import Settings
from gleanery.parse.read import parse_file, write_artefacts

ARTEFACTS = [DOCUMENT_JSON, DOCUMENT_MARKDOWN, TEXT_JSON]


def run(job: Job) -> None:
    entries = [_hashed(entry, job.settings) for entry in job.ticket.entries]
    step = Step(
        key=lambda entry: (entry.sha256, entry.state, entry.reason),
        build=partial(_parse, job.settings),
        fail=_reject,
        owns=ARTEFACTS,
    )
    run_step(job, entries, step)
    job.write_receipt([_with_outcome(entry, job.paths.document(entry.id)) for entry in entries])


def _hashed(entry: Entry, settings: Settings) -> Entry:
    if entry.state != "ok":
        return entry
    if entry.size > (limit := settings.limits.file_mb) * 1e6:
        reason = f"the file is larger than {limit:g} MB (limits.file_mb)"
        return replace(entry, state="rejected", reason=reason)
    try:
        path = Path(entry.path)
        return replace(entry, stamp=stamp_of(path), sha256=sha256_of(path))
    except OSError as error:
        return replace(entry, state="rejected", reason=f"cannot be opened: {error.strerror}")


def _parse(settings: Settings, entry: Entry, folder: Path) -> None:
    if entry.state != "ok":
        write_artefacts(Document(sha256="", state=entry.state, reason=entry.reason), folder)
        return
    path = Path(entry.path)
    document = parse_file(path, entry.sha256, settings)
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


def _with_outcome(entry: Entry, document: Path) -> Entry:
    outcome = msgspec.json.decode(document.read_bytes(), type=_Outcome)
    return replace(
        entry,
        state=outcome.state,
        reason=outcome.reason,
        pages=len(outcome.pages),
        warnings=[f"page {page.number}: {page.problem}" for page in outcome.pages if page.problem],
    )
