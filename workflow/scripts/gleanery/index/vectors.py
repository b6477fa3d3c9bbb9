"""`vectors.faiss`: exact for most corpora, approximate for large ones."""

# The type stubs of FAISS lack its callbacks and search parameters.
# mypy: disable-error-code="attr-defined, call-arg"

from __future__ import annotations

import math
import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, BinaryIO

import faiss
import numpy as np

from gleanery.model.files import replacing

TRAINING_VECTORS_PER_LIST = 40
SHARE_OF_LISTS_PROBED = 1 / 8
FEWEST_LISTS_PROBED = 16

Batch = tuple[np.ndarray, np.ndarray]
"""Passage ids and their vectors."""


def lists_for(count: int, approximate_above: int) -> int:
    """A power of two, so that an index is trained anew only when it has grown fourfold."""
    if count <= approximate_above:
        return 0
    return 2 ** max(int(math.log2(min(2 * count**0.5, count / TRAINING_VECTORS_PER_LIST))), 0)


def has_stamp(file: BinaryIO, stamp: str) -> bool:
    size = file.seek(0, os.SEEK_END)
    file.seek(max(size - len(stamp), 0))
    return file.read() == stamp.encode()


class VectorIndex:
    def __init__(self, index: Any) -> None:
        self._index = index

    @classmethod
    def exact(cls, dimensions: int) -> VectorIndex:
        return cls(faiss.index_factory(dimensions, "IDMap,Flat", faiss.METRIC_INNER_PRODUCT))

    @classmethod
    def approximate(cls, lists: int, sample: np.ndarray) -> VectorIndex:
        """Inverted lists, with one byte for each dimension."""
        index = faiss.index_factory(sample.shape[1], f"IVF{lists},SQ8", faiss.METRIC_INNER_PRODUCT)
        index.train(sample.astype(np.float32))
        index.nprobe = max(int(lists * SHARE_OF_LISTS_PROBED), FEWEST_LISTS_PROBED)
        return cls(index)

    @classmethod
    def read(cls, file: BinaryIO) -> VectorIndex:
        file.seek(0)
        return cls(faiss.read_index(faiss.PyCallbackIOReader(file.read)))

    def write(self, path: Path, stamp: str) -> None:
        """FAISS reads no further than its own data, so the stamp after it does no harm."""
        with replacing(path) as partial, partial.open("wb") as file:
            faiss.write_index(self._index, faiss.PyCallbackIOWriter(file.write))
            file.write(stamp.encode())

    @property
    def dimensions(self) -> int:
        return self._index.d

    def add(self, batches: Iterable[Batch]) -> None:
        for ids, vectors in batches:
            self._index.add_with_ids(vectors.astype(np.float32), ids)

    def remove(self, ids: Sequence[int]) -> None:
        self._index.remove_ids(np.array(ids, np.int64))

    def nearest(self, query: np.ndarray, count: int, among: np.ndarray | None = None) -> Batch:
        """Ids and cosines, best first. `among` lists the only ids that may be returned."""
        parameters = None
        if among is not None:
            selector = faiss.IDSelectorBatch(among)
            parameters = faiss.SearchParameters(sel=selector)
            if isinstance(self._index, faiss.IndexIVF):
                # The fewer passages are allowed, the further away their nearest may lie.
                widened = self._index.nprobe * self._index.ntotal // max(len(among), 1)
                probes = min(max(widened, self._index.nprobe), self._index.nlist)
                parameters = faiss.SearchParametersIVF(sel=selector, nprobe=probes)
        cosines, ids = self._index.search(query[None].astype(np.float32), count, params=parameters)
        return ids[0][ids[0] >= 0], cosines[0][ids[0] >= 0]
