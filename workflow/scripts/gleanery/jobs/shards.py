"""Divide documents among jobs, so that imports and models load once for many."""

import math
import zlib
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from gleanery.model.catalog import Entry
from gleanery.model.paths import Paths

DOCUMENTS_PER_SHARD = 50
BYTES_PER_SHARD = 40_000_000
HUGE_FILE_BYTES = 50_000_000
# Below this, starting a second job costs more than it saves.
SMALL_CORPUS_BYTES = 1_000_000


@dataclass(frozen=True)
class Shard:
    name: str
    entries: list[Entry]
    paths: Paths

    @property
    def megabytes(self) -> float:
        return sum(entry.size for entry in self.entries) / 1e6

    def files(self, *names: str) -> list[Path]:
        """The artefacts of these names for each document."""
        return [self.paths.folder(entry.id) / name for entry in self.entries for name in names]

    def receipt(self, stage: str) -> Path:
        return self.paths.receipt(stage, self.name)


def make_shards(entries: list[Entry], paths: Paths) -> list[Shard]:
    """Hash ids into a power-of-two number of shards; a huge file gets one of its own."""
    count = _shard_count([entry for entry in entries if entry.size < HUGE_FILE_BYTES])
    members = defaultdict(list)
    for entry in entries:
        code = zlib.crc32(entry.id.encode())
        name = f"{code % count:03}" if entry.size < HUGE_FILE_BYTES else f"huge_{code:08x}"
        members[name].append(entry)
    return [Shard(name, members[name], paths) for name in sorted(members)]


def _shard_count(entries: list[Entry]) -> int:
    size = sum(entry.size for entry in entries)
    fewest = 1 if size < SMALL_CORPUS_BYTES else 4
    wanted = max(fewest, len(entries) / DOCUMENTS_PER_SHARD, size / BYTES_PER_SHARD)
    return 2 ** math.ceil(math.log2(wanted))
