"""The settings and documents of a run, as the Snakefile sees them. Making it writes nothing."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

from gleanery.ingest.collect import list_offline
from gleanery.jobs.claim import require_same_source
from gleanery.jobs.job import RESULTS_VARIABLE
from gleanery.jobs.shards import make_shards
from gleanery.model.catalog import Catalog, Entry, read_catalog
from gleanery.model.errors import GleaneryError
from gleanery.model.paths import Paths
from gleanery.model.settings.load import load_settings
from gleanery.model.settings.recorded import recorded_settings

# Even a dry run writes to Snakemake's own folder.
SCRATCH = Path(".snakemake", "gleanery")
NOW = SCRATCH / "now"
"""An input that is newer than any result."""


@contextmanager
def ending_run() -> Iterator[None]:
    """With a message, and no traceback."""
    try:
        yield
    except (GleaneryError, OSError) as error:
        sys.exit(f"gleanery: {error}")


class Plan:
    def __init__(self, config: Mapping[str, Any], wait_for_downloads: Callable[[], object]) -> None:
        self._wait_for_downloads = wait_for_downloads
        self.stages: set[str] = set()
        self.targets: set[str] = set()
        self.outdated: set[tuple[str, str]] = set()
        self.listed: Catalog | None
        """None while something is to be downloaded."""
        if results := os.environ.get(RESULTS_VARIABLE):
            # A cluster job loads the Snakefile again, perhaps after its files have been edited.
            self.settings = recorded_settings(Paths(Path(results)))
            self.listed = read_catalog(self.settings.paths.inputs)
        else:
            given = load_settings(config)
            # As cluster jobs will read them, where a default of 300 has become 300.0.
            self.settings = given.model_validate_json(given.model_dump_json(by_alias=True))
            require_same_source(self.settings)
            self.listed = list_offline(self.settings.model_copy(update={"cache": SCRATCH}))
            NOW.mkdir(parents=True, exist_ok=True)
            NOW.touch()

    @property
    def catalog(self) -> Catalog:
        if self.listed is None:
            self._wait_for_downloads()
            self.listed = read_catalog(self.settings.paths.inputs)
        return self.listed

    @cached_property
    def shards(self) -> dict[str, list[Entry]]:
        return make_shards(self.catalog.entries, self.settings.cluster)

    def shard_of(self, document_id: str) -> str:
        for shard, entries in self.shards.items():
            if any(entry.id == document_id for entry in entries):
                return shard
        sys.exit(f"gleanery: there is no document {document_id}. documents.csv lists the ids.")
