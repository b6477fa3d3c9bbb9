"""What a job asks for: an environment, a partition, and memory and time for its documents."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from gleanery.model.catalog import Entry
from gleanery.model.paths import WORKFLOW
from gleanery.model.settings.cluster import ClusterSettings
from gleanery.model.settings.models import Role

ENVIRONMENTS = {"vllm": "vllm", "llama_server": "llama", "transformers": "torch"}
# An interpreter that has torch, for those who do without conda.
TORCH_PYTHON = "GLEANERY_TORCH_PYTHON"
# Also covers the two Snakemake processes that a cluster job starts before its own.
START_MINUTES = 10
# Weights pass through the host's memory on their way to a GPU.
MODEL_MB_PER_GPU = 32_000
SERVER_PROCESSES, THREADS_PER_CORE = 2, 2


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


def environment_for(role: Role) -> str:
    return str(WORKFLOW / "envs" / f"{ENVIRONMENTS.get(role.provider, 'core')}.yaml")


@dataclass(frozen=True)
class Demand:
    stage: str
    cluster: ClusterSettings
    role: Role | None = None
    own_gpus: int = 0

    @property
    def gpus(self) -> int:
        return self.role.gpus if self.role and self._loads_model else self.own_gpus

    @property
    def _loads_model(self) -> bool:
        return self.role is not None and self.role.provider in ENVIRONMENTS

    @property
    def _cpus(self) -> int:
        """vLLM wants a core for its server, its engine and each GPU. Slurm may count threads."""
        return THREADS_PER_CORE * (SERVER_PROCESSES + self.gpus)

    def memory_mb(self, entries: Sequence[Entry], attempt: int) -> int:
        sizes = [entry.size / 1e6 for entry in entries]
        held = max(sizes, default=0) if self.stage in PER_DOCUMENT else sum(sizes)
        first = self._appetite.memory_mb + self._appetite.memory_per_mb * held
        if self.role:
            first += MODEL_MB_PER_GPU * self.gpus
        return _doubled(first, attempt, self.cluster.max_memory_mb)

    def minutes(self, entries: Sequence[Entry], attempt: int) -> int:
        most = self.cluster.max_hours * 60
        if self.role:
            return math.ceil(most)
        megabytes = sum(entry.size for entry in entries) / 1e6
        first = START_MINUTES + self._appetite.minutes_per_mb * megabytes
        first += self._appetite.minutes_per_document * len(entries)
        return _doubled(first, attempt, most)

    def placement(self) -> dict[str, object]:
        cluster = self.cluster
        wishes = {
            "slurm_partition": cluster.gpu_partition if self.gpus else cluster.cpu_partition,
            "slurm_account": cluster.account,
            "gpu": self.gpus,
            # Slurm would give one CPU, and might spread the GPUs over nodes.
            "nodes": 1 if self._loads_model else 0,
            "cpus_per_task": self._cpus if self._loads_model else 0,
            # `--resources models=1` makes these jobs take turns, on a machine with one GPU.
            "models": 1 if self.role else 0,
        }
        return {name: value for name, value in wishes.items() if value}

    @property
    def _appetite(self) -> Appetite:
        return PER_DOCUMENT.get(self.stage, WHOLE_CORPUS)


def _doubled(first: float, attempt: int, most: float) -> int:
    return math.ceil(min(first * 2 ** (attempt - 1), most))
