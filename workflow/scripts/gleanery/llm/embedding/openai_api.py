"""OpenAI's embeddings, and those of the servers that speak its protocol."""

from collections.abc import Sequence

import numpy as np

from gleanery.llm.embedding.service import TEXTS_PER_REQUEST, Item
from gleanery.llm.providers.openai_api import as_service_errors, openai_client
from gleanery.model.settings.models import Role


class Client:
    batch_size = TEXTS_PER_REQUEST

    def __init__(self, role: Role, url: str, key: str) -> None:
        self.concurrency = role.concurrency
        self._role = role
        self._sdk = openai_client(role, url, key)

    def embed(self, items: Sequence[Item], *, as_query: bool) -> tuple[np.ndarray, int | None]:
        with as_service_errors():
            reply = self._sdk.embeddings.create(
                model=self._role.model,
                input=[item.text for item in items],
                extra_body=self._role.options,
            )
            rows = sorted(reply.data, key=lambda row: row.index)
            vectors = np.array([row.embedding for row in rows], np.float32)
        return vectors, reply.usage.prompt_tokens if reply.usage else None
