"""Gemini's embeddings."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from google.genai import types

from gleanery.llm.embedding.service import TEXTS_PER_REQUEST, Item
from gleanery.llm.providers.gemini_api import as_service_errors, gemini_client
from gleanery.model.settings.models import Role


class Client:
    batch_size = TEXTS_PER_REQUEST

    def __init__(self, role: Role, url: str, key: str) -> None:
        self.concurrency = role.concurrency
        self._role = role
        self._sdk = gemini_client(role, url, key)

    def embed(self, items: Sequence[Item], *, as_query: bool) -> tuple[np.ndarray, int | None]:
        # Given bare strings, the multimodal models would make one vector of them all.
        contents: list[Any] = [types.Content(parts=[types.Part(text=i.text)]) for i in items]
        config: dict[str, Any] = {"task_type": f"RETRIEVAL_{'QUERY' if as_query else 'DOCUMENT'}"}
        with as_service_errors():
            reply = self._sdk.models.embed_content(
                model=self._role.model,
                contents=contents,
                config=types.EmbedContentConfig(**config | self._role.options),
            )
        return np.array([row.values for row in reply.embeddings or []], np.float32), None
