"""Bring one stage's artefacts up to date for the documents of a shard."""

import shutil
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from gleanery.jobs.hashing import require_unchanged
from gleanery.jobs.job import Job
from gleanery.jobs.progress import Progress
from gleanery.jobs.worker import Worker
from gleanery.model.catalog import Entry
from gleanery.model.digests import digest
from gleanery.model.errors import RejectedError


@dataclass(frozen=True)
class Step:
    """What a stage does to one document."""

    key: Callable[[Entry], object]
    """All that the result depends on besides the stage's fingerprint: content, not names."""
    build: Callable[[Entry, Path], None]
    """Write the artefacts into an empty folder. Runs in a child, under `limits`."""
    fail: Callable[[Entry, Path, str], None]
    """Write artefacts that record why `build` failed. These are not cached."""
    owns: Sequence[str]
    """Every file or folder that `build` may write; old ones are removed."""


def run_step(
    job: Job,
    entries: Sequence[Entry],
    step: Step,
    into: Callable[[str], Path] | None = None,
    progress: Progress | None = None,
) -> None:
    """Restore or build each document's artefacts, into its folder or into `into(id)`."""
    cache, progress = job.cache(), progress or Progress(job.paths, job.order.stage)
    draft = job.paths.drafts / job.name
    with Worker(_into_empty_folder(step.build), job.settings.limits) as worker:
        for entry in entries:
            _empty(draft)
            key = digest(job.fingerprint, step.key(entry))
            with cache.lock(key):
                cached = cache.restore(key, draft)
                if cached:
                    progress.restore(entry)
                else:
                    try:
                        worker.call(entry, draft)
                        require_unchanged(entry)
                        cache.keep(key, draft)
                    except RejectedError as error:
                        print(f"{entry.file}: {error}", file=sys.stderr)
                        _empty(draft)
                        step.fail(entry, draft, str(error))
            job.wrote(*_publish(draft, (into or job.paths.folder)(entry.id), step.owns))
            print(f"{'restored' if cached else 'built'} {entry.id}", file=sys.stderr)
            progress.advance()
    shutil.rmtree(draft, ignore_errors=True)


def _into_empty_folder(build: Callable[[Entry, Path], None]) -> Callable[[Entry, Path], None]:
    def work(entry: Entry, folder: Path) -> None:
        _empty(folder)  # A crashed attempt may have left files.
        build(entry, folder)

    return work


def _empty(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)


def _publish(draft: Path, folder: Path, names: Sequence[str]) -> Iterator[Path]:
    """A file that stays the same keeps its date."""
    folder.mkdir(parents=True, exist_ok=True)
    for name in names:
        new, old = draft / name, folder / name
        if old.is_dir():
            shutil.rmtree(old)
        if not new.exists():
            old.unlink(missing_ok=True)
            continue
        if not old.exists() or old.read_bytes() != new.read_bytes():
            new.replace(old)
        yield from old.iterdir() if old.is_dir() else [old]
