"""Search a results folder by words and by meaning."""

import threading
from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import Literal, get_args

import numpy as np
from msgspec.structs import replace

from gleanery.index.hit import Hit
from gleanery.index.layout import Layout
from gleanery.index.meaning import MeaningSearch
from gleanery.index.models.embedder import Model, load_embedder
from gleanery.index.models.provided import ProvidedEmbedder, provided_role
from gleanery.index.models.reranker import Reranker
from gleanery.index.query import Query
from gleanery.index.ranking import Ranked, best_pages
from gleanery.index.scope import Editions, Filters
from gleanery.index.snapshot import Snapshot
from gleanery.model.errors import GleaneryError
from gleanery.model.glossary import Glossary
from gleanery.model.paths import Paths

Mode = Literal["default", "words", "vectors"]

QUERY_CHARACTERS = 2000
VECTORS_CONSIDERED = 200
WORD_SHARE = 0.4
SUBJECT_BOOST = 0.08
HITS_RERANKED = 20


class Searcher:
    """Keep one: it loads what it needs once, follows a new index, and may be shared by threads."""

    def __init__(self, results: Path | str) -> None:
        self._layout = Layout(Paths(Path(results).absolute()))
        self._lock = threading.Lock()
        self._snapshot: Snapshot | None = None

    def search(
        self,
        query: str,
        *,
        file: str | Sequence[str] | None = None,
        top: int = 5,
        where: Mapping[str, object] | None = None,
        editions: Editions = "current",
        kinds: str | Sequence[str] | None = None,
        mode: Mode = "default",
        reranker: str | None = None,
    ) -> list[Hit]:
        """The best pages, each with its best passage. If none is `relevant`, there is no answer.

        `where` maps metadata keys to a value or a list. `reranker` overrides `index.reranker`.
        """
        _check(query, top, mode)
        # A command line can hold halves of characters, which no library accepts.
        query = " ".join(query.encode(errors="ignore").decode().split())
        with self._lock:
            snapshot = self._current()
            allowed = snapshot.scope.allowed(Filters(file, where, editions, kinds))
            if not allowed.any() or not any(map(str.isalnum, query)):
                return []
            if reranker is None:
                reranker = snapshot.facts.reranker if mode == "default" else ""
            count = max(top, HITS_RERANKED) if reranker else top
            hits = _find(snapshot, self._layout.paths, query, allowed, mode, count)
        return _reranked(hits, query, _reranker(reranker))[:top] if reranker else hits

    def glossary(self) -> Glossary:
        with self._lock:
            return self._current().glossary

    def page_of(self, table: str, file: str) -> int | None:
        """The page of a document that is most like a table of the glossary, if any is."""
        with self._lock:
            snapshot = self._current()
            allowed = snapshot.scope.allowed(Filters(file))
            likeness = snapshot.tables.likeness(table)[snapshot.scope.page] * allowed
            if not likeness.any():
                return None
            return snapshot.hit(Ranked(int(likeness.argmax()), 1, relevant=True)).page

    def _current(self) -> Snapshot:
        if self._snapshot is None or self._snapshot.is_outdated(self._layout):
            self._snapshot = Snapshot.open(self._layout)
        return self._snapshot


def _check(query: str, top: int, mode: str) -> None:
    if len(query) > QUERY_CHARACTERS:
        raise GleaneryError(f"A query has at most {QUERY_CHARACTERS:,} characters.")
    if top < 1:
        raise GleaneryError("`top` must be 1 or more.")
    if mode not in get_args(Mode):
        raise GleaneryError(f"`mode` is one of {', '.join(get_args(Mode))}, not `{mode}`.")


def _find(
    snapshot: Snapshot, paths: Paths, typed: str, allowed: np.ndarray, mode: Mode, top: int
) -> list[Hit]:
    model, vectors, scope = snapshot.facts.model, snapshot.vectors, snapshot.scope
    if mode == "vectors" and not model:
        raise GleaneryError("This index was built with `vectors=false`.")
    spell_out = partial(snapshot.abbreviations.spell_out, allowed=allowed)
    is_printed = partial(snapshot.abbreviations.is_printed, allowed=allowed)
    query = Query(typed)
    if mode != "vectors":
        query = Query.read(typed, snapshot.glossary, spell_out, is_printed)
    split = snapshot.subjects.split(query.text)
    signals = []
    if mode != "vectors":
        signals.append((WORD_SHARE, snapshot.words.scores(query, allowed)))
    if mode != "words" and model and vectors:
        depth = min(max(VECTORS_CONSIDERED, 10 * top), len(allowed))
        try:
            search = _meaning_search(model, provided_role(model, paths))
            meaning = search.scores(split.rest, vectors, scope, allowed, depth)
        except GleaneryError as error:
            raise GleaneryError(f"{error} The mode `words` searches without a model.") from error
        signals.append((1 - WORD_SHARE, meaning))
    named = split.named[scope.document_of_page]
    tables = np.zeros(len(named))
    for table, weight in query.tables.items():
        tables = np.maximum(tables, weight * snapshot.tables.likeness(table))
    # Every filing has a balance sheet, and only the named company's is meant.
    tables *= named / named.max() if named.any() else 1
    pages = best_pages(signals, SUBJECT_BOOST * named, tables, allowed, scope, top)
    return [*map(snapshot.hit, pages)]


def _reranked(hits: list[Hit], query: str, reranker: Reranker) -> list[Hit]:
    verdicts = reranker.scores(query, [f"{hit.heading}\n{hit.text}" for hit in hits])
    scored = (replace(h, score=round(float(v), 4)) for h, v in zip(hits, verdicts, strict=True))
    return sorted(scored, key=lambda hit: -hit.score)


@lru_cache(maxsize=2)
def _meaning_search(model: Model, role: str) -> MeaningSearch:
    return MeaningSearch(ProvidedEmbedder(model, role) if role else load_embedder(model))


@lru_cache(maxsize=1)
def _reranker(name: str) -> Reranker:
    return Reranker(name)
