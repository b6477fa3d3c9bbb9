"""Where a job that asks a model has to run."""

from gleanery.model.paths import WORKFLOW
from gleanery.model.settings.models import Role

ENVIRONMENTS = {"vllm": "vllm", "llama_server": "llama", "transformers": "torch"}
# `--resources models=1` makes these jobs take turns, on a machine with one GPU.
MODEL_RESOURCE = "models"


def environment_for(role: Role) -> str:
    return str(WORKFLOW / "envs" / f"{ENVIRONMENTS.get(role.provider, 'core')}.yaml")


def resources_for(role: Role) -> dict[str, int]:
    """Marks the job as one that asks a model. Memory, time and partition follow from that."""
    gpus = {"gpu": role.gpus} if role.gpus and role.provider in ENVIRONMENTS else {}
    return {MODEL_RESOURCE: 1, **gpus}
