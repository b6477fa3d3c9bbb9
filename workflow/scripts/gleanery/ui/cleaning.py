"""Free the space that no result needs. Only files with gleanery's own kinds of name are removed."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from gleanery.jobs.cache import ENTRY_PATTERN, keys_in_use
from gleanery.model.files import PARTIAL_PATTERN
from gleanery.model.settings.root import Settings


def unused_files(settings: Settings) -> list[Path]:
    """Cache entries that no results folder uses, and what killed runs left."""
    paths, cache = settings.paths, settings.cache
    keys = keys_in_use(cache, paths)
    found = [
        *(entry for entry in cache.glob(f"{ENTRY_PATTERN}.zip") if entry.stem not in keys),
        *cache.glob(f"{ENTRY_PATTERN}.lock"),
        *cache.glob(f"*/*/{PARTIAL_PATTERN}"),
        *paths.root.rglob(PARTIAL_PATTERN),
        *(path for path in paths.drafts.rglob("*") if path.is_file()),
    ]
    return sorted(set(_outside(settings.store, found)))


def _outside(store: Path, files: Iterable[Path]) -> Iterator[Path]:
    """The store may lie inside the results or the cache, or be linked from there."""
    store = store.resolve()
    return (file for file in files if not file.parent.resolve().is_relative_to(store))
