"""Spread the pages of a document over a job's cores, and keep them in case the job is killed."""

import multiprocessing
import pickle
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, field, is_dataclass
from decimal import Decimal
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec
import pymupdf

from gleanery.jobs.worker import CrashError, follow_parent
from gleanery.model.files import write_bytes
from gleanery.parse.turns import Result, Tasks, on_page
from gleanery.pdf.files import open_pdf

# A document that is done by then is worth neither new processes nor files for its pages.
PATIENCE_SECONDS = 1.0
DATA_MODULES = ("gleanery.model.", "gleanery.parse.", "decimal")
DATA = (tuple, Decimal, msgspec.Struct)


@dataclass
class PagePool:
    """Its processes last from one document to the next, and so load their models once."""

    cores: int
    uses_gpu: bool = False
    _executor: ProcessPoolExecutor | None = None

    def is_due(self, seconds_spent: float, *, is_scan: bool) -> bool:
        """CUDA does not survive a fork, so with a GPU the parent must not begin by itself."""
        is_ready = self._executor is not None or self.uses_gpu or is_scan
        return self.cores > 1 and (is_ready or seconds_spent > PATIENCE_SECONDS)

    def results(
        self, path: Path, key: str, work: Callable[..., Result], tasks: Tasks
    ) -> Iterator[tuple[int, Result]]:
        """As they are finished. Of several pages that fail, the first gives the error."""
        context = multiprocessing.get_context("fork")
        self._executor = self._executor or ProcessPoolExecutor(self.cores, context, follow_parent)
        numbers = {}
        try:
            for number, given in tasks.items():
                numbers[self._executor.submit(_on_page, path, key, work, number, given)] = number
            for future in as_completed(numbers):
                if future.exception():
                    raise next(filter(None, (each.exception() for each in numbers)))
                yield numbers[future], future.result()
        except BrokenProcessPool:
            self._executor = None
            raise CrashError("the reader crashed on this file") from None
        finally:
            for future in numbers:
                future.cancel()


@dataclass
class PooledPages:
    """Does the work on one file's pages. `folder` is named after all that decides the results."""

    pool: PagePool
    path: Path
    folder: Path
    report: Callable[[int, int, bool], None]
    """Is told the pages read, the pages in all, and whether the last was kept from before."""
    _start: float = field(default_factory=time.monotonic)
    _has_reported: bool = False

    def __call__(
        self, pdf: pymupdf.Document, work: Callable[..., Result], tasks: Tasks
    ) -> dict[int, Result]:
        folder, done = self.folder / work.__name__, dict[int, Result]()
        for number, result, is_kept in self._results(pdf, work, tasks, folder):
            done[number] = result
            if not is_kept and self._seconds > PATIENCE_SECONDS:
                write_bytes(folder / str(number), pickle.dumps(result))
            if not self._has_reported:
                self.report(len(done), len(tasks), is_kept)
        self._has_reported = True
        return {number: done[number] for number in tasks}

    @property
    def _seconds(self) -> float:
        return time.monotonic() - self._start

    def _results(
        self, pdf: pymupdf.Document, work: Callable[..., Result], tasks: Tasks, folder: Path
    ) -> Iterator[tuple[int, Result, bool]]:
        waiting = dict(tasks)
        for number in tasks if folder.exists() else ():
            if kept := _kept(folder / str(number)):
                del waiting[number]
                yield number, kept, True
        for number in [*waiting]:
            is_scan = len(waiting) > 1 and not pdf.get_page_fonts(number - 1)
            if self.pool.is_due(self._seconds, is_scan=is_scan):
                for found in self.pool.results(self.path, self.folder.name, work, waiting):
                    yield *found, False
                return
            yield number, on_page(pdf, work, number, waiting.pop(number)), False


class _DataUnpickler(pickle.Unpickler):
    """Results folders are passed around, so a file in one may build data and call nothing else."""

    def find_class(self, module: str, name: str) -> Any:
        found = super().find_class(module, name) if module.startswith(DATA_MODULES) else None
        is_data = isinstance(found, type) and (is_dataclass(found) or issubclass(found, DATA))
        if not is_data:
            raise pickle.UnpicklingError(f"{module}.{name} is no part of a page")
        return found


def _kept(file: Path) -> Any:
    try:
        with file.open("rb") as content:
            return _DataUnpickler(content).load()
    except (OSError, EOFError, ValueError, pickle.UnpicklingError):
        return None


def _on_page(
    path: Path, key: str, work: Callable[..., Result], number: int, given: tuple[Any, ...]
) -> Result:
    return on_page(_opened(path, key), work, number, given)


@lru_cache(maxsize=1)
def _opened(path: Path, _key: str) -> pymupdf.Document:
    """The parent's would share its place in the file. One path may hold several files in turn."""
    return open_pdf(path)
