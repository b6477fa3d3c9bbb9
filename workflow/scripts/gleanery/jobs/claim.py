"""A results folder belongs to one source, and to one run at a time."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from gleanery.model.errors import GleaneryError
from gleanery.model.files import write_if_changed
from gleanery.model.paths import Paths
from gleanery.model.settings.root import Settings

# Held until the process ends. The system frees the lock of a run that was killed.
_held: dict[Path, BaseFileLock] = {}


def lock_results(paths: Paths) -> None:
    path = (paths.work / "run.lock").resolve()
    if path in _held:
        return
    lock = FileLock(path)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise GleaneryError(
            f"Another run is writing to {paths.root}. Wait for it, or set another `results=`."
        ) from None
    _held[path] = lock


def lock_job(paths: Paths, name: str) -> BaseFileLock:
    """Jobs can outlive a killed launcher, above all on a cluster. The next one waits for them."""
    return FileLock(paths.work / "locks" / f"{name}.lock")


@contextmanager
def claim_results(settings: Settings, *, dry_run: bool) -> Iterator[None]:
    """Refuse the results of another source; record this one if the block succeeds."""
    claim = settings.paths.work / "source.json"
    names = _names_of_source(settings)
    if names and claim.exists() and not {*names} & {*(earlier := json.loads(claim.read_bytes()))}:
        raise GleaneryError(
            f"{settings.results} holds the results of {earlier[0]}, not of {names[0]}. "
            "Set `results=` (`--results`) to another folder, or delete this one."
        )
    yield
    if not dry_run:
        write_if_changed(claim, json.dumps(names).encode())


def _names_of_source(settings: Settings) -> list[str]:
    """The path seen from the results counts too, so that both can be moved together."""
    source = str(settings.register_file or settings.pdfs or "")
    if not source or "://" in source:
        return [source] if source else []
    path = Path(source).resolve()
    return [str(path), os.path.relpath(path, settings.results.resolve())]
