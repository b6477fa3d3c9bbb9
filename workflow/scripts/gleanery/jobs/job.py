"""What a job is told, and what it notes while it works."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import msgspec

from gleanery.jobs.cache import Cache
from gleanery.jobs.code import code_of, stage_file
from gleanery.jobs.manifest import read_manifest
from gleanery.model.catalog import Catalog, Entry, read_catalog
from gleanery.model.digests import digest
from gleanery.model.paths import Paths
from gleanery.model.settings.declared import only, values_of
from gleanery.model.settings.root import Settings

# Set when a run starts. Jobs find there the settings and the documents that it began with.
RESULTS_VARIABLE = "GLEANERY_RUN"


class Order(msgspec.Struct):
    """A rule's words to its job. `Stage` explains them."""

    stage: str
    shard: str = ""
    depends: list[str] = []
    uses: list[str] = []
    params: str = ""


@dataclass
class Job:
    settings: Settings
    order: Order
    threads: int = 1
    sizes: dict[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        declared = ["results", "cache", *self.order.depends, *self.order.uses]
        self.settings = only(self.settings, declared)

    @property
    def name(self) -> str:
        return "_".join(filter(None, (self.order.stage, self.order.shard)))

    @property
    def paths(self) -> Paths:
        return self.settings.paths

    @property
    def manifest(self) -> Path:
        return self.paths.manifest(self.order.stage, self.order.shard)

    @property
    def code(self) -> str:
        return code_of(stage_file(self.order.stage))

    @cached_property
    def fingerprint(self) -> str:
        """For cache keys. Failures are not cached, so a limit has no part in what is."""
        keys = [key for key in self.order.depends if key != "limits"]
        return digest(self.code, values_of(self.settings, keys))

    def cache(self, name: str = "") -> Cache:
        folder = self.settings.cache / (name or self.order.stage)
        return Cache(folder, used=self.manifest.with_suffix(".keys"))

    def wrote(self, *files: Path) -> None:
        """Note files that are no outputs of the rule. If one goes missing, the job runs again."""
        for file in files:
            self.sizes[file.relative_to(self.paths.root).as_posix()] = file.stat().st_size

    def parsed(self) -> list[Entry]:
        """The documents of this job's shard."""
        return read_manifest(self.paths.manifest("parse", self.order.shard)).entries

    def catalog(self) -> Catalog:
        """All documents, parsed. The rule must come after `list_documents`."""
        return read_catalog(self.paths.catalog)
