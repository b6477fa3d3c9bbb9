"""From a role's settings to something that can be asked."""

import importlib
from collections.abc import Iterator
from contextlib import contextmanager

from gleanery.llm.calls import key_of
from gleanery.llm.messages import ModelError, Provider
from gleanery.llm.server import PROGRAMS, serving
from gleanery.model.settings.models import Role

MODULES = {"anthropic": "anthropic_api", "gemini": "gemini_api", "transformers": "in_process"}
HOSTED_HINT = "Install gleanery with its `hosted` extra."
TORCH_HINT = "Run with `--sdm conda`, or install torch, torchvision, transformers and llguidance."


@contextmanager
def address_of(role: Role) -> Iterator[tuple[str, str]]:
    """The URL and key of a role's service, started here if the settings say so."""
    if role.provider in PROGRAMS:
        with serving(role) as address:
            yield address
    else:
        yield role.url, key_of(role)


@contextmanager
def connect(role: Role) -> Iterator[Provider]:
    name = MODULES.get(role.provider, "openai_api")
    try:
        module = importlib.import_module(f"gleanery.llm.providers.{name}")
    except ImportError as error:
        hint = TORCH_HINT if role.provider == "transformers" else HOSTED_HINT
        raise ModelError(f"The provider {role.provider} needs {error.name}. {hint}") from error
    with address_of(role) as (url, key):
        yield module.Client(role, url, key)
