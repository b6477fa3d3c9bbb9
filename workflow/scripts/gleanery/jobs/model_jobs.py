"""What the jobs that ask a model have in common."""

from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

from gleanery.jobs.job import Job
from gleanery.llm.model import Model
from gleanery.model.files import write_bytes
from gleanery.model.settings.models import Role


@contextmanager
def model_for(job: Job, role: Role) -> Iterator[Model]:
    """The role's model under the run's budget. Its use is recorded, also if the job fails."""
    model = Model(role, job.settings, ledger=job.paths.progress / "spent.jsonl")
    try:
        with model:
            yield model
    finally:
        write_bytes(job.paths.usage(job.order.stage), msgspec.json.encode(model.tally))
