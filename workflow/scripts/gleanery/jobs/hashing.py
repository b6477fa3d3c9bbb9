"""Identify a document by its content before any work is done on it."""

from pathlib import Path

from msgspec.structs import replace

from gleanery.model.catalog import Entry, stamp_of
from gleanery.model.files import sha256_of
from gleanery.model.settings.root import Settings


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
