"""Progress in documents and pages, counted across the jobs of a stage."""

import multiprocessing
import shutil
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec

from gleanery.model.catalog import Entry, read_catalog
from gleanery.model.files import write_bytes
from gleanery.model.paths import Paths

SECONDS_BETWEEN_LINES = 5
SECONDS_BETWEEN_NOTES = 1
# Of one job: pages read, the bytes that they stand for, and those of them that took no time.
PAGES, BYTES, KEPT_BYTES = range(3)


@dataclass(frozen=True)
class Status:
    stage: str
    done: int
    total: int
    """In documents, as `done` is."""
    share: float
    pages: int = 0
    """Read so far, by a stage that goes through pages."""
    seconds_left: float | None = None

    def __str__(self) -> str:
        parts = [f"{self.stage}: {self.done:,} of {self.total:,} documents"]
        if self.pages:
            parts.append(f"{self.pages:,} page{'s' * (self.pages > 1)}")
        if self.seconds_left is not None and self.done < self.total:
            parts.append(f"about {_roughly(self.seconds_left)} left")
        return ", ".join(parts)


def announce(paths: Paths, documents_by_stage: Mapping[str, Sequence[Entry]]) -> None:
    """Note the documents that each stage has before it in this run."""
    shutil.rmtree(paths.progress, ignore_errors=True)
    for stage, entries in documents_by_stage.items():
        _announce(paths, stage, entries)


def read_progress(paths: Paths) -> list[Status]:
    """Of the stages that have begun in the present or last run, in the order of their start."""
    begun = sorted(paths.progress.glob("*.begun"), key=lambda file: file.stat().st_mtime)
    return [_status(file) for file in begun]


class Progress:
    """Jobs share a count by appending one byte per document to one file."""

    def __init__(self, paths: Paths, stage: str) -> None:
        self._begun = paths.progress / f"{stage}.begun"
        total = self._begun.with_suffix(".total")
        # Jobs that are forced, or follow from others, are not announced.
        if not total.exists() or not int(total.read_text()):
            _announce(paths, stage, read_catalog(paths.inputs).entries)
        self._total = int(total.read_text())
        self._begun.with_suffix(".done").touch()
        self._begun.open("a").close()
        self._shown_at = 0.0

    def advance(self) -> None:
        with self._begun.with_suffix(".done").open("ab") as marks:
            marks.write(b".")
            done = marks.tell()
        if done == self._total or (self._is_due and done < self._total):
            self._show()

    def restore(self, entry: Entry) -> None:
        """Note that the document about to be counted came from the cache."""

    @property
    def _is_due(self) -> bool:
        return time.monotonic() - self._shown_at > SECONDS_BETWEEN_LINES

    def _show(self) -> None:
        print(_status(self._begun), flush=True)
        self._shown_at = time.monotonic()


class PageProgress(Progress):
    """A file's pages are unknown until it is opened, so time left is reckoned from bytes."""

    def __init__(self, paths: Paths, stage: str, shard: str) -> None:
        super().__init__(paths, stage)
        self._note = paths.progress / f"{stage}.{shard}.pages"
        self._counts = multiprocessing.RawArray("d", 3)  # A forked child reads the pages.
        self._before = [0.0, 0.0, 0.0]
        self._shown_at = self._noted_at = time.monotonic()

    def read_page(self, entry: Entry, done: int, count: int, is_kept: bool) -> None:
        if done == 1:
            self._before = list(self._counts)
        self._counts[PAGES] = self._before[PAGES] + done
        self._counts[BYTES] = self._before[BYTES] + entry.size * done / count
        self._counts[KEPT_BYTES] += is_kept * entry.size / count
        if time.monotonic() - self._noted_at > SECONDS_BETWEEN_NOTES:
            self._write_note()
            if self._is_due and done < count:
                self._show()

    def restore(self, entry: Entry) -> None:
        self._counts[BYTES] += entry.size
        self._counts[KEPT_BYTES] += entry.size

    def advance(self) -> None:
        self._write_note()
        super().advance()

    def _write_note(self) -> None:
        write_bytes(self._note, msgspec.json.encode(list(self._counts)))
        self._noted_at = time.monotonic()


def _announce(paths: Paths, stage: str, entries: Sequence[Entry]) -> None:
    write_bytes(paths.progress / f"{stage}.bytes", b"%d" % sum(entry.size for entry in entries))
    write_bytes(paths.progress / f"{stage}.total", b"%d" % len(entries))


def _status(begun: Path) -> Status:
    done, total = begun.with_suffix(".done").stat().st_size, _number(begun, ".total")
    notes = begun.parent.glob(f"{begun.stem}.*.pages")
    counts = [msgspec.json.decode(note.read_bytes()) for note in notes]
    share, kept = done / max(total, 1), 0.0
    if counts and done < total:
        size = max(_number(begun, ".bytes"), 1)
        share, kept = (sum(job[kind] for job in counts) / size for kind in (BYTES, KEPT_BYTES))
    pages, share = sum(job[PAGES] for job in counts), min(share, 1.0)
    seconds = time.time() - begun.stat().st_mtime
    can_tell = share - kept > 1e-9 and seconds >= SECONDS_BETWEEN_LINES
    left = seconds * (1 - share) / (share - kept) if can_tell else None
    return Status(begun.stem, done, total, share, round(pages), left)


def _number(begun: Path, suffix: str) -> int:
    return int(begun.with_suffix(suffix).read_text())


def _roughly(seconds: float) -> str:
    if seconds < 90:
        return f"{max(5, 5 * round(seconds / 5))} s"
    return f"{round(seconds / 60)} min" if seconds < 90 * 60 else f"{seconds / 3600:.1f} h"
