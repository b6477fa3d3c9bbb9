"""A results folder belongs to one source, and to one run at a time."""

import json
import os
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from gleanery.model.errors import GleaneryError
from gleanery.model.files import write_bytes
from gleanery.model.paths import Paths
from gleanery.model.settings.root import Settings

CLAIM = "source.json"
# Held until the process ends. Unlike Snakemake's own lock, it cannot outlive a killed run.
_held: list[BaseFileLock] = []


def lock_results(paths: Paths) -> None:
    lock = FileLock((paths.work / "run.lock").resolve(), is_singleton=True)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise GleaneryError(
            f"Another run is writing to {paths.root}. Wait for it, or set another `results=`."
        ) from None
    _held.append(lock)


def lock_job(paths: Paths, name: str) -> BaseFileLock:
    """Jobs can outlive a killed launcher, above all on a cluster. The next one waits for them."""
    return FileLock(paths.work / "locks" / f"{name}.lock")


def require_same_source(settings: Settings) -> None:
    claim, names = settings.paths.work / CLAIM, _names_of_source(settings)
    if names and claim.exists() and not {*names} & {*(earlier := json.loads(claim.read_bytes()))}:
        raise GleaneryError(
            f"{settings.results} holds the results of {earlier[0]}, not of {names[0]}. "
            "Set `results=` (`--results`) to another folder, or delete this one."
        )


def claim_results(settings: Settings) -> None:
    lock_results(settings.paths)
    write_bytes(settings.paths.work / CLAIM, json.dumps(_names_of_source(settings)).encode())


def _names_of_source(settings: Settings) -> list[str]:
    """The path seen from the results counts too, so that both can be moved together."""
    source = str(settings.register_file or settings.pdfs or "")
    if not source or "://" in source:
        return [source] if source else []
    path = Path(source).resolve()
    return [str(path), os.path.relpath(path, settings.results.resolve())]
