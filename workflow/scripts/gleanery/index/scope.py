"""Which passages an index has, and which of them a search may return."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath
from typing import Literal, get_args
from unicodedata import normalize

import numpy as np

from gleanery.index.passage import Kind
from gleanery.model.errors import GleaneryError, nearest

KINDS: tuple[str, ...] = get_args(Kind)
Editions = Literal["current", "all"]
# Columns of `documents` that `where` takes beside the metadata.
COLUMNS = ("group_key", "published")


@dataclass(frozen=True)
class Filters:
    file: str | Sequence[str] | None = None
    where: Mapping[str, object] | None = None
    editions: Editions = "current"
    kinds: str | Sequence[str] | None = None


class Scope:
    """Arrays with one place for each passage, in the order of their ids."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._documents = database.execute(
            f"SELECT id, file, is_current, metadata, {', '.join(COLUMNS)} FROM documents"
        ).fetchall()
        self.number_of = number_of = {row[0]: number for number, row in enumerate(self._documents)}
        rows = database.execute("SELECT id, document_id, page, kind, term_count FROM passages")
        table = np.fromiter(
            (
                (id_, number_of[name], page, KINDS.index(kind), n)
                for id_, name, page, kind, n in rows
            ),
            np.dtype((np.int64, 5)),
        )
        self.ids, self.document, page, self._kind, self.length = table[
            table[:, 0].argsort()
        ].T.copy()
        starts_page = (np.diff(self.document, prepend=-1) != 0) | (np.diff(page, prepend=-1) != 0)
        self.page = np.cumsum(starts_page) - 1  # Counts through all documents.
        self.document_of_page = self.document[starts_page]
        self.page_bounds = np.append(np.flatnonzero(starts_page), len(self.ids))
        self.is_table = self._kind == KINDS.index("table_text")
        self._place_of = np.zeros(self.ids.max(initial=0) + 1, np.int32)
        self._place_of[self.ids] = np.arange(len(self.ids))
        self._is_current = np.array([row[2] for row in self._documents], bool)

    def places_of(self, ids: np.ndarray) -> np.ndarray:
        return self._place_of[ids]

    def allowed(self, filters: Filters) -> np.ndarray:
        """A file that is asked for by name is searched even if a later edition replaced it."""
        if filters.editions not in get_args(Editions):
            raise GleaneryError(f"`editions` is current or all, not `{filters.editions}`.")
        if filters.file is not None:
            documents = self._named(_listed(filters.file))
        else:
            documents = self._is_current | (filters.editions == "all")
        for key, wanted in (filters.where or {}).items():
            documents &= self._having(key, _listed(wanted))
        allowed = documents[self.document]
        if filters.kinds:
            codes = [KINDS.index(_known(kind, KINDS, "kind")) for kind in _listed(filters.kinds)]
            allowed &= np.isin(self._kind, codes)
        return allowed

    def _named(self, names: list[object]) -> np.ndarray:
        chosen = np.zeros(len(self._documents), bool)
        exact, loose = self._names
        for name in map(str, names):
            numbers = exact.get(name) or loose[_known(_folded(name), loose, "document")]
            if len(numbers) > 1:
                files = ", ".join(self._documents[number][1] for number in numbers[:5])
                raise GleaneryError(f"`{name}` could be any of {files}. Name one of them.")
            chosen[numbers] = True
        return chosen

    @cached_property
    def _names(self) -> tuple[dict[str, list[int]], dict[str, list[int]]]:
        """A document goes by its file and id; also in another case, or without its folder."""
        exact, loose = {}, defaultdict(list)
        for number, (document_id, file, *_) in enumerate(self._documents):
            exact[document_id] = exact[file] = [number]
            for name in {file, PurePosixPath(file).name}:
                loose[_folded(name)].append(number)
        return exact, loose

    def _having(self, key: str, wanted: list[object]) -> np.ndarray:
        values = self._metadata[_known(_folded(key), self._metadata, "metadata key")]
        chosen = np.zeros(len(self._documents), bool)
        for value in wanted:
            chosen[values.get(_folded(value), [])] = True
        return chosen

    @cached_property
    def _metadata(self) -> dict[str, dict[str, list[int]]]:
        documents: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
        for number, (_, _, _, metadata, *columns) in enumerate(self._documents):
            for key, value in [*zip(COLUMNS, columns, strict=True), *json.loads(metadata).items()]:
                documents[_folded(key)][_folded(value)].append(number)
        return documents


def _listed(value: object) -> list[object]:
    return [*value] if isinstance(value, list | tuple | set) else [value]


def _folded(value: object) -> str:
    """So that 2024, 2024.0 and "2024" are one value, as are "Köln" and "köln"."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return normalize("NFC", "" if value is None else str(value)).strip().casefold()


def _known(name: object, choices: Mapping[str, object] | Sequence[str], what: str) -> str:
    if str(name) not in choices:
        hint = f" Did you mean `{like}`?" if (like := nearest(str(name), choices)) else ""
        raise GleaneryError(f"There is no {what} `{name}`.{hint}")
    return str(name)
