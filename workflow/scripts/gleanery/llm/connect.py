"""From a role's settings to something that can be asked."""

import importlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

from gleanery.llm.calls import key_of
from gleanery.llm.messages import ModelError, Provider
from gleanery.llm.server import PROGRAMS, serving
from gleanery.model.settings.models import Role

MODULES = {"anthropic": "anthropic_api", "gemini": "gemini_api", "transformers": "in_process"}
HOSTED_HINT = "Install gleanery with its `hosted` extra."
TORCH_HINT = (
    "Install torch, torchvision, transformers and llguidance beside gleanery; "
    "for the workflow alone, `--sdm conda` will do."
)


def connect(role: Role) -> AbstractContextManager[Provider]:
    return client_from(f"gleanery.llm.providers.{MODULES.get(role.provider, 'openai_api')}", role)


@contextmanager
def client_from(module_name: str, role: Role) -> Iterator[Any]:
    """The module's `Client`, with the role's server started here if the settings say so."""
    try:
        module = importlib.import_module(module_name)
    except ImportError as error:
        hint = TORCH_HINT if role.provider == "transformers" else HOSTED_HINT
        raise ModelError(f"{role.model} needs {error.name}. {hint}") from error
    server = serving(role) if role.provider in PROGRAMS else nullcontext((role.url, key_of(role)))
    with server as (url, key):
        yield module.Client(role, url, key)
