"""Where a job that asks a model has to run."""

from gleanery.model.paths import WORKFLOW
from gleanery.model.settings.models import Role

ENVIRONMENTS = {"vllm": "vllm", "llama_server": "llama", "transformers": "torch"}


def environment_for(role: Role) -> str:
    return str(WORKFLOW / "envs" / f"{ENVIRONMENTS.get(role.provider, 'core')}.yaml")


def resources_for(role: Role) -> dict[str, int]:
    """Named so that a profile can send these jobs to its GPU partition."""
    return {"gpu": role.gpus} if role.gpus and role.provider in ENVIRONMENTS else {}
