"""Settings under `cluster`."""

from pydantic import PositiveFloat, PositiveInt

from gleanery.model.settings.base import Section


class ClusterSettings(Section):
    """How work is divided into jobs, and what these ask of Slurm. None of it changes a result."""

    cpu_partition: str = ""
    """The partition of jobs without a GPU; the cluster's default if empty."""
    gpu_partition: str = "gpu"
    """The partition of jobs with a GPU."""
    account: str = ""
    """The account to charge; your usual one if empty."""
    max_memory_mb: PositiveInt = 64_000
    """No job asks for more memory, on any try."""
    max_hours: PositiveFloat = 24
    """No job asks for more time. Jobs that ask a language model ask for all of it."""
    parse_cores: PositiveInt | None = None
    """The most cores that one job spreads its pages over. Unset: 8 locally, 1 on a cluster."""
    parse_on_gpu: bool = False
    """Whether parsing asks for a GPU. OCR and layout use one whenever their job has it."""
    shard_documents: PositiveInt = 400
    """Documents in one job; the average stays below this."""
    shard_mb: PositiveFloat = 40
    """Megabytes of documents in one job; the average stays below this."""
