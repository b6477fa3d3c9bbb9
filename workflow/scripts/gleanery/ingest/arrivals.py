"""Which files have finished arriving in a watched source."""

import re
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec

from gleanery.ingest.formats import HEAD_BYTES, suffix_of_content
from gleanery.model.catalog import Entry
from gleanery.model.files import require_known_version, write_if_changed

FORMAT_VERSION = 1
# A file without its end is given up on after this long, so that it is listed as damaged.
STALLED_SECONDS = 600
TAIL_BYTES = 2048
END_MARKS = {".pdf": b"%%EOF", ".png": b"IEND", ".jpg": b"\xff\xd9"}
SIGNATURE_BYTES = 8
# A PDF that is made for the web has an end mark after its first few objects, too.
LINEARISED_START = re.compile(rb"startxref\s+0\s+%%EOF")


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
        self.is_quiet = False
        """Whether no file has changed within the settling time."""

    def observe(self, entries: Sequence[Entry], now: float) -> dict[str, str]:
        """The stamps, by id, of the files that have arrived."""
        files = {(entry.id, entry.stamp): entry for entry in entries}
        self._since = {key: self._since.get(key, now) for key in files}
        settled = [key for key in files if now - self._since[key] >= self._settle_seconds]
        self.is_quiet = len(settled) == len(files)
        self._arrived = {key for key in settled if key in self._arrived or _is_whole(files[key])}
        return dict(sorted(self._arrived))


def _is_whole(entry: Entry) -> bool:
    """A copy can stall for longer than any settling time, and some reserve their size first."""
    if not entry.path:
        return True  # A bucket lists an object only when its upload is complete.
    path = Path(entry.path)
    try:
        if time.time() - path.stat().st_ctime > STALLED_SECONDS:
            return True
        with path.open("rb") as file:
            head = file.read(HEAD_BYTES)
            file.seek(max(0, entry.size - TAIL_BYTES))
            tail = file.read(TAIL_BYTES)
    except FileNotFoundError:
        return False
    except OSError:
        return True  # The run lists it with the reason.
    if (suffix := suffix_of_content(head)) is None:
        return len(head.strip(b"\0")) > SIGNATURE_BYTES  # No document, however long one waits.
    return END_MARKS.get(suffix, b"") in LINEARISED_START.sub(b"", tail)
