"""What an embedding service is, and how one is reached."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Protocol

import msgspec
import numpy as np

from gleanery.llm.connect import client_from
from gleanery.model.settings.models import Role

# Gemini takes at most 100, OpenAI 2,048.
TEXTS_PER_REQUEST = 64
MODULES = {"gemini": "gemini_api", "transformers": "qwen_vl"}


class Item(msgspec.Struct, frozen=True):
    text: str
    image: bytes = b""  # PNG.


class Service(Protocol):
    concurrency: int
    batch_size: int

    def embed(self, items: Sequence[Item], *, as_query: bool) -> tuple[np.ndarray, int | None]:
        """A row for each item, and the tokens billed, if known. Raises `ServiceError`."""


def connect(role: Role) -> AbstractContextManager[Service]:
    return client_from(f"gleanery.llm.embedding.{MODULES.get(role.provider, 'openai_api')}", role)
