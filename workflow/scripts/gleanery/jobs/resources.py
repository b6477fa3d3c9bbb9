"""What a job asks of a scheduler: a partition, and memory and time for its documents."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from gleanery.model.catalog import Entry
from gleanery.model.settings.cluster import ClusterSettings

# Also covers the two Snakemake processes that a cluster job starts before its own.
START_MINUTES = 10
# Weights pass through the host's memory on their way to a GPU.
MODEL_MB_PER_GPU = 32_000


@dataclass(frozen=True)
class Appetite:
    """A generous first guess. Pages are unknown before parsing, so bytes stand in for them."""

    memory_mb: int
    memory_per_mb: float
    minutes_per_mb: float
    minutes_per_document: float


# These hold one document at a time, so their memory follows the largest.
PER_DOCUMENT = {
    "detect_layout": Appetite(6000, 10, 1, 0.1),
    "parse": Appetite(3000, 20, 2, 0.1),
    "harvest": Appetite(2000, 20, 0.5, 0.05),
    "embed": Appetite(2000, 10, 1, 0.05),
}
WHOLE_CORPUS = Appetite(2000, 0.5, 0.01, 0.005)


@dataclass(frozen=True)
class Demand:
    stage: str
    entries: Sequence[Entry]
    gpus: int
    asks_model: bool
    cluster: ClusterSettings

    def memory_mb(self, attempt: int) -> int:
        sizes = [entry.size / 1e6 for entry in self.entries]
        held = max(sizes, default=0) if self.stage in PER_DOCUMENT else sum(sizes)
        first = self._appetite.memory_mb + self._appetite.memory_per_mb * held
        if self.asks_model:
            first += MODEL_MB_PER_GPU * self.gpus
        return _doubled(first, attempt, self.cluster.max_memory_mb)

    def minutes(self, attempt: int) -> int:
        most = self.cluster.max_hours * 60
        if self.asks_model:
            return math.ceil(most)
        megabytes = sum(entry.size for entry in self.entries) / 1e6
        first = START_MINUTES + self._appetite.minutes_per_mb * megabytes
        first += self._appetite.minutes_per_document * len(self.entries)
        return _doubled(first, attempt, most)

    def placement(self) -> dict[str, str]:
        partition = self.cluster.gpu_partition if self.gpus else self.cluster.cpu_partition
        wishes = {"slurm_partition": partition, "slurm_account": self.cluster.account}
        return {name: value for name, value in wishes.items() if value}

    @property
    def _appetite(self) -> Appetite:
        return PER_DOCUMENT.get(self.stage, WHOLE_CORPUS)


def _doubled(first: float, attempt: int, most: float) -> int:
    return math.ceil(min(first * 2 ** (attempt - 1), most))
