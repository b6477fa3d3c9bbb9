"""What an embedding service is, and how one is reached."""

import importlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Protocol

import msgspec
import numpy as np

from gleanery.llm.connect import HOSTED_HINT, address_of
from gleanery.llm.messages import ModelError
from gleanery.model.settings.models import Role

# Gemini takes at most 100, OpenAI 2,048.
TEXTS_PER_REQUEST = 64
MODULES = {"gemini": "gemini_api", "transformers": "qwen_vl"}
TORCH_HINT = (
    "Install torch, torchvision and transformers beside gleanery; "
    "for the workflow alone, `--sdm conda` will do."
)


class Item(msgspec.Struct, frozen=True):
    text: str
    image: bytes = b""  # PNG.


class Service(Protocol):
    concurrency: int
    batch_size: int

    def embed(self, items: Sequence[Item], *, as_query: bool) -> tuple[np.ndarray, int | None]:
        """A row for each item, and the tokens billed, if known. Raises `ServiceError`."""


@contextmanager
def connect(role: Role) -> Iterator[Service]:
    name = MODULES.get(role.provider, "openai_api")
    try:
        module = importlib.import_module(f"gleanery.llm.embedding.{name}")
    except ImportError as error:
        hint = TORCH_HINT if role.provider == "transformers" else HOSTED_HINT
        raise ModelError(f"Embedding with {role.model} needs {error.name}. {hint}") from error
    with address_of(role) as (url, key):
        yield module.Client(role, url, key)
