"""Which files have finished arriving in a watched source."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec

from gleanery.model.catalog import Entry
from gleanery.model.files import require_known_version, write_if_changed

FORMAT_VERSION = 1
# A file without its end is given up on after this long, so that it is listed as damaged.
STALLED_SECONDS = 3600
TAIL_BYTES = 2048
END_MARKS = {".pdf": b"%%EOF", ".png": b"IEND", ".jpg": b"\xff\xd9", ".jpeg": b"\xff\xd9"}


class _Arrived(msgspec.Struct, kw_only=True):
    format_version: int = FORMAT_VERSION
    stamps: dict[str, str]


def write_arrived(path: Path, stamps: Mapping[str, str]) -> None:
    write_if_changed(path, msgspec.json.encode(_Arrived(stamps=dict(stamps))))


def only_arrived(entries: list[Entry], path: Path | None) -> list[Entry]:
    """Leave out what began to arrive, or changed, after the watcher had looked."""
    if path is None:
        return entries
    arrived = msgspec.json.decode(path.read_bytes(), type=_Arrived)
    require_known_version(path, arrived.format_version, FORMAT_VERSION)
    return [entry for entry in entries if arrived.stamps.get(entry.id) == entry.stamp]


class Arrivals:
    """A file has arrived once it has stopped changing and ends as its format does."""

    def __init__(self, settle_seconds: float) -> None:
        self._settle_seconds = settle_seconds
        self._since: dict[tuple[str, str], float] = {}
        self._arrived: set[tuple[str, str]] = set()

    def observe(self, entries: Sequence[Entry], now: float) -> dict[str, str]:
        """The stamps, by id, of the files that have arrived."""
        files = {(entry.id, entry.stamp): entry for entry in entries}
        self._since = {key: self._since.get(key, now) for key in files}
        self._arrived = {
            key
            for key, entry in files.items()
            if key in self._arrived or self._is_whole(entry, now - self._since[key])
        }
        return dict(sorted(self._arrived))

    def _is_whole(self, entry: Entry, quiet_seconds: float) -> bool:
        if quiet_seconds < self._settle_seconds:
            return False
        # An object in a bucket has no path, and is listed only when its upload is complete.
        return not entry.path or quiet_seconds > STALLED_SECONDS or _has_its_end(Path(entry.path))


def _has_its_end(path: Path) -> bool:
    """A copy can stall for longer than any settling time, and some reserve their size first."""
    try:
        with path.open("rb") as file:
            file.seek(max(0, file.seek(0, os.SEEK_END) - TAIL_BYTES))
            tail = file.read()
    except OSError:
        return True  # The run lists it with the reason.
    return bool(tail) and END_MARKS.get(path.suffix.lower(), b"") in tail
