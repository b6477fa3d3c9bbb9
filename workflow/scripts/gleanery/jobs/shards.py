"""Divide documents among jobs, so that imports and models load once for many."""

import math
import os
import zlib
from collections import defaultdict
from dataclasses import dataclass
from itertools import filterfalse
from pathlib import Path

from gleanery.model.catalog import Entry
from gleanery.model.paths import Paths
from gleanery.model.settings.cluster import ClusterSettings
from gleanery.model.settings.root import Settings

HUGE_FILE_BYTES = 50_000_000
# Below both, starting a second job costs more than it saves.
SMALL_CORPUS_BYTES = 1_000_000
SMALL_CORPUS_DOCUMENTS = 50


@dataclass(frozen=True)
class Shard:
    name: str
    entries: list[Entry]
    paths: Paths

    @property
    def is_huge(self) -> bool:
        return any(entry.size >= HUGE_FILE_BYTES for entry in self.entries)

    def is_read_by(self, rule: str) -> bool:
        """A shard's rules are named after their stage and the shard."""
        return rule.endswith(f"_{self.name}")

    def files(self, *names: str) -> list[str]:
        """The artefacts of these names for each document. Text is far quicker than `Path`."""
        documents = self.paths.documents
        return [f"{documents}/{entry.id}/{name}" for entry in self.entries for name in names]

    def outputs(self, stage: str, *names: str) -> list[str]:
        """The receipt is first: to find it, Snakemake compiles a pattern for each one before it."""
        return [str(self.receipt(stage)), *self.files(*names)]

    def made_by(self, stage: str, *names: str) -> list[str]:
        """A stage's artefacts as inputs. Snakemake pays for each file that a rule names.

        So the receipt stands for them, and only those that have gone missing are named too.
        """
        receipt = self.receipt(stage)
        files = self.files(*names) if receipt.exists() else []
        return [str(receipt), *filterfalse(os.path.exists, files)]

    def receipt(self, stage: str) -> Path:
        return self.paths.receipt(stage, self.name)


def make_shards(entries: list[Entry], settings: Settings) -> list[Shard]:
    """Hash ids into a power-of-two number of shards; a huge file gets one of its own."""
    usual = [entry for entry in entries if entry.size < HUGE_FILE_BYTES]
    count = _shard_count(usual, settings.cluster)
    members = defaultdict(list)
    for entry in entries:
        code = zlib.crc32(entry.id.encode())
        name = f"{code % count:03}" if entry.size < HUGE_FILE_BYTES else f"huge_{code:08x}"
        members[name].append(entry)
    return [Shard(name, members[name], settings.paths) for name in sorted(members)]


def _shard_count(entries: list[Entry], cluster: ClusterSettings) -> int:
    size = sum(entry.size for entry in entries)
    fewest = 1 if size < SMALL_CORPUS_BYTES and len(entries) < SMALL_CORPUS_DOCUMENTS else 4
    wanted = max(fewest, len(entries) / cluster.shard_documents, size / 1e6 / cluster.shard_mb)
    return 2 ** math.ceil(math.log2(wanted))
