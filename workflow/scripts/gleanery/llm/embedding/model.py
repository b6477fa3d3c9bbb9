"""An embedding model as the jobs use it: in batches, at its rate and within the budget."""

from __future__ import annotations

import threading
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack
from functools import cached_property

import numpy as np

from gleanery.llm.answers import TOO_LONG
from gleanery.llm.calls import Caller
from gleanery.llm.embedding.service import Item, Service, connect
from gleanery.llm.embedding.store import VectorStore
from gleanery.llm.messages import ModelError, Reply, Request, ServiceError
from gleanery.llm.usage import Ledger, Tally, Usage
from gleanery.model.settings.models import Budget, Role

# A text of this length that is still too long shows a fault of the service.
SHORTEST_CUT = 64


class EmbeddingModel:
    """Use it in a `with` block. Nothing is loaded or started until something is to be embedded."""

    def __init__(self, role: Role, ledger: Ledger | None = None) -> None:
        self.role = role
        self.tally = Tally(role.model)
        self._ledger = ledger or Ledger(None, Budget())
        self._caller = Caller(role)
        self._lock = threading.Lock()
        self._resources = ExitStack()

    def __enter__(self) -> EmbeddingModel:
        return self

    def __exit__(self, *_: object) -> None:
        self._resources.close()

    @cached_property
    def _service(self) -> Service:
        return self._resources.enter_context(connect(self.role))

    def embed_query(self, query: str) -> np.ndarray:
        return self._embed([Item(query)], as_query=True)[0]

    def embed_into(self, store: VectorStore, items: Mapping[str, Item]) -> None:
        """Each batch is stored as it arrives, also while another's failure is ending the job."""
        if not items:
            return

        def embed(keys: list[str]) -> None:
            vectors = self._embed([items[key] for key in keys])
            store.put(dict(zip(keys, vectors, strict=True)))

        with ThreadPoolExecutor(self._service.concurrency) as pool:
            try:
                work = [
                    pool.submit(embed, keys) for keys in batches(items, self._service.batch_size)
                ]
                for batch in as_completed(work):
                    batch.result()
            except BaseException:
                self._caller.give_up()
                pool.shutdown(cancel_futures=True)
                raise

    def _embed(self, items: Sequence[Item], *, as_query: bool = False) -> np.ndarray:
        """A batch that is too large is halved, and so is a text that is too long by itself."""
        if (vectors := self._sent(items, as_query)) is not None:
            return vectors
        if half := len(items) // 2:
            return np.concatenate([self._embed(items[:half]), self._embed(items[half:])])
        if len(text := items[0].text) <= SHORTEST_CUT:
            raise ModelError(f"{self.role.model} finds even one short passage too large.")
        return self._embed([Item(text[: len(text) // 2], items[0].image)], as_query=as_query)

    def _sent(self, items: Sequence[Item], as_query: bool) -> np.ndarray | None:
        expected, actual = Usage.expected(as_request(items), self.role), Usage()
        service = self._service
        self._ledger.reserve(expected)
        try:
            if (reply := self._caller.call(lambda: _try(service, items, as_query))) is None:
                return None
            vectors, tokens = reply
            actual = Usage.of(Reply("", "complete", tokens), self.role) if tokens else expected
            with self._lock:
                self.tally.sent += actual
            return vectors
        finally:
            self._ledger.settle(expected, actual)


def batches(items: Mapping[str, Item], size: int) -> Iterator[list[str]]:
    """Items of like length go together, so that little of a batch is padding."""
    keys = sorted(items, key=lambda key: (len(items[key].image), len(items[key].text), key))
    return (keys[start : start + size] for start in range(0, len(keys), size))


def as_request(items: Sequence[Item]) -> Request:
    """A batch in the form in which the budget and the estimate count it."""
    images = tuple(item.image for item in items if item.image)
    return Request("", "".join(item.text for item in items), {}, images, max_tokens=0)


def _try(
    service: Service, items: Sequence[Item], as_query: bool
) -> tuple[np.ndarray, int | None] | None:
    try:
        vectors, tokens = service.embed(items, as_query=as_query)
    except ServiceError as error:
        # llama-server says so with a 500; a 429 may speak of tokens too, and only needs patience.
        if error.status == 413 or (error.status in (400, 500) and TOO_LONG.search(str(error))):
            return None
        raise
    if vectors.ndim != 2 or len(vectors) != len(items):
        raise ServiceError(f"what came back is not {len(items)} vectors")
    lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
    if not (np.isfinite(lengths).all() and lengths.all()):
        raise ServiceError("a vector came back empty or not as numbers")
    return vectors / lengths, tokens
