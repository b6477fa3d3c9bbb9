"""Decide when a watched folder or bucket needs a run."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from gleanery.ingest.arrivals import Arrivals, write_arrived
from gleanery.ingest.folder import scan_source
from gleanery.model.catalog import Entry, stamp_of
from gleanery.model.errors import GleaneryError
from gleanery.model.settings.root import Settings

START_FILE = "START_PIPELINE"
RETRY_SECONDS = 60


class Watched(Protocol):
    def documents(self) -> list[Entry]: ...

    def stamp_of(self, file: str) -> str | None: ...

    def remove(self, file: str) -> None: ...


class _Folder:
    def __init__(self, path: Path, settings: Settings) -> None:
        self._path, self._settings = path, settings

    def documents(self) -> list[Entry]:
        return scan_source(self._path, self._settings)

    def stamp_of(self, file: str) -> str | None:
        try:
            return stamp_of(self._path / file)
        except OSError:
            return None

    def remove(self, file: str) -> None:
        try:
            (self._path / file).unlink(missing_ok=True)
        except OSError as error:
            raise GleaneryError(f"{file} cannot be removed: {error.strerror}.") from error


def watched_source(settings: Settings) -> Watched:
    source = settings.pdfs
    if source and source.startswith("s3://"):
        from gleanery.ingest.remote.bucket import Bucket

        return Bucket(source, is_public=settings.ingest.public_bucket)
    if not source or "://" in source or Path(source).is_file():
        raise GleaneryError("Name a folder or an s3:// prefix to watch.")
    return _Folder(Path(source), settings)


class Watcher:
    """Keeps nothing on disk: after a restart, the workflow itself knows what is left to do.

    `run` takes the file that lists what has arrived, and returns an exit code.
    """

    def __init__(
        self, settings: Settings, run: Callable[[Path], int], *, batch: bool, settle_seconds: float
    ) -> None:
        self._source = watched_source(settings)
        self._list = settings.paths.work / "arrivals.json"
        self._run = run
        self._batch = batch
        self._arrivals = Arrivals(settle_seconds)
        self._tried: dict[str, str] = {}
        self._retry_at = 0.0
        self._finished_start: str | None = None
        self._announced: set[str] = set()
        self.exit_code = 0
        """That of the last run."""

    @property
    def is_quiet(self) -> bool:
        return self._arrivals.is_quiet

    def poll(self, now: float) -> None:
        """Look once, and run the workflow if that is due."""
        # The start file first: whatever was written before it is then in the listing.
        start = self._source.stamp_of(START_FILE) if self._batch else None
        entries = self._source.documents()
        arrived = self._arrivals.observe(entries, now)
        self._announce_stalled(entries, arrived)
        if self._batch and (start in (None, self._finished_start) or not self.is_quiet):
            return
        if arrived and self._is_due(entries, arrived, now):
            write_arrived(self._list, arrived)
            self._tried, self._retry_at = arrived, now + RETRY_SECONDS
            self.exit_code = self._run(self._list)
        if start and len(arrived) == len(entries) and self.exit_code == 0:
            self._finish_batch(start)

    def _is_due(self, entries: list[Entry], arrived: dict[str, str], now: float) -> bool:
        """A file that is being replaced is not gone, and needs no run until it is whole again."""
        has_new = not arrived.items() <= self._tried.items()
        has_lost = not self._tried.keys() <= {entry.id for entry in entries}
        return has_new or has_lost or (self.exit_code != 0 and now >= self._retry_at)

    def _finish_batch(self, start: str) -> None:
        """The start file goes last, so that a batch survives a crash. A newer one stays."""
        self._finished_start, self._tried = start, {}
        if self._source.stamp_of(START_FILE) == start:
            self._source.remove(START_FILE)

    def _announce_stalled(self, entries: list[Entry], arrived: dict[str, str]) -> None:
        if self.is_quiet:
            stalled = {entry.file for entry in entries if entry.id not in arrived}
            for file in sorted(stalled - self._announced):
                print(f"watch: waiting for the rest of {file!r}", file=sys.stderr, flush=True)
            self._announced = stalled
