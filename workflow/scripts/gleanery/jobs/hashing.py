"""Identify a document by its content before any work is done on it."""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from gleanery.jobs.job import Job
from gleanery.jobs.shards import make_shards
from gleanery.model.catalog import Entry, read_catalog, stamp_of
from gleanery.model.errors import RejectedError
from gleanery.model.files import sha256_of
from gleanery.model.settings.root import Settings


def hashed_members(job: Job) -> list[Entry]:
    """The documents of a job's shard, before parsing."""
    shards = make_shards(read_catalog(job.paths.inputs).entries, job.settings.cluster)
    return [hashed(entry, job.settings) for entry in shards[job.order.shard]]


def hashed(entry: Entry, settings: Settings) -> Entry:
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


def require_unchanged(entry: Entry) -> None:
    """What was read from other bytes must not be cached under this document's checksum."""
    if not entry.path or not entry.sha256:
        return
    path = Path(entry.path)
    with suppress(OSError):
        if stamp_of(path) == entry.stamp or sha256_of(path) == entry.sha256:
            return
    raise RejectedError("the file changed while it was read; run again")
