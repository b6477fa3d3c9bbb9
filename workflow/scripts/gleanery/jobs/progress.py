"""Progress in documents, counted across the jobs of a stage."""

import shutil
import time
from collections.abc import Mapping

from gleanery.model.catalog import read_catalog
from gleanery.model.files import write_bytes
from gleanery.model.paths import Paths

SECONDS_BETWEEN_LINES = 5


def announce(paths: Paths, documents_by_stage: Mapping[str, int]) -> None:
    """Note how many documents each stage has before it in this run."""
    shutil.rmtree(paths.progress, ignore_errors=True)
    for stage, total in documents_by_stage.items():
        write_bytes(paths.progress / f"{stage}.total", str(total).encode())


class Progress:
    """Jobs share a count by appending one byte per document to one file."""

    def __init__(self, paths: Paths, stage: str) -> None:
        self._stage = stage
        self._marks = paths.progress / f"{stage}.done"
        self._marks.parent.mkdir(parents=True, exist_ok=True)
        total = self._marks.with_suffix(".total")
        announced = int(total.read_text()) if total.exists() else 0
        # Jobs that are forced, or follow from others, are not announced.
        self._total = announced or len(read_catalog(paths.inputs).entries)
        self._shown_at = 0.0

    def advance(self) -> None:
        with self._marks.open("ab") as marks:
            marks.write(b".")
        done = self._marks.stat().st_size
        is_due = time.monotonic() - self._shown_at > SECONDS_BETWEEN_LINES
        if done == self._total or (is_due and done < self._total):
            print(f"{self._stage}: {done:,} of {self._total:,} documents", flush=True)
            self._shown_at = time.monotonic()
