"""Which models a run's jobs load from the Hugging Face cache."""

from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from gleanery.model.settings.models import ROLES
from gleanery.model.settings.root import Settings

LAYOUT = "layout"
LOADED_BY_NAME = ("vllm", "transformers")


class Weights(NamedTuple):
    name: str
    revision: str | None = None


def weights_of(settings: Settings, user: str) -> Weights:
    """`user` is the name of a role, or `LAYOUT`."""
    if user == LAYOUT:
        return Weights(settings.parse.doclayout.model)
    role = getattr(settings.models, user)
    words = (word for argument in role.arguments for word in argument.split("=", 1))
    return Weights(role.model, dict(pairwise(words)).get("--revision"))


def weights_to_fetch(settings: Settings) -> dict[str, Weights]:
    users = [LAYOUT] if settings.parse.engine == "doclayout" else []
    if not settings.models.replay:
        roles = {name: getattr(settings.models, name) for name in ROLES}
        users += (name for name, role in roles.items() if role.provider in LOADED_BY_NAME)
    named = {user: weights_of(settings, user) for user in users}
    return {user: one for user, one in named.items() if not Path(one.name).expanduser().exists()}
