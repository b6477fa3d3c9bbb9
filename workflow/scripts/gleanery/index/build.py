"""Bring `corpus.sqlite` and `vectors.faiss` up to date, working only on what changed."""

import hashlib
import shutil
import sqlite3
import sys
from collections.abc import Collection, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from gleanery.index import rows
from gleanery.index.additions import all_passages
from gleanery.index.embeddings import read_embeddings
from gleanery.index.facts import Facts, read_facts, write_facts
from gleanery.index.layout import Layout
from gleanery.index.models.embedder import Model
from gleanery.index.passages import title_of
from gleanery.index.terms import stemming_language
from gleanery.index.vectors import (
    TRAINING_VECTORS_PER_LIST,
    Batch,
    VectorIndex,
    lists_for,
)
from gleanery.model.enriched import read_enriched
from gleanery.model.errors import GleaneryError
from gleanery.model.files import replacing, sha256_of
from gleanery.model.glossary import Terms
from gleanery.model.settings.index import IndexSettings


@dataclass(frozen=True)
class Build:
    layout: Layout
    settings: IndexSettings
    recipe: str
    """Changes with the code and the model."""
    model: Model | None = None
    space: str = ""
    """What the files of embeddings must say of themselves."""
    glossary: Terms = field(default_factory=dict)

    def run(self, records: Path) -> None:
        """Index the documents that the database `records` lists, and copy its tables."""
        layout = self.layout
        with replacing(layout.kept_database) as draft, closing(self._start(draft)) as database:
            facts = read_facts(database)
            rows.copy_tables(database, records)
            added, removed = self._update_documents(database)
            if self.model:
                self._update_vectors(database, facts, added, removed)
            facts.reranker, facts.glossary = self.settings.reranker, self.glossary
            write_facts(database, facts)
            database.commit()
        # Replacing the database was the one step that made the new index the valid one.
        self._publish(facts)

    def _start(self, draft: Path) -> sqlite3.Connection:
        can_continue = self._can_continue()
        if can_continue:
            shutil.copyfile(self.layout.kept_database, draft)
        database = sqlite3.connect(draft)
        # A draft needs no journal. The text of a removed document must not stay in free pages.
        database.executescript("PRAGMA journal_mode = OFF; PRAGMA secure_delete = ON")
        if not can_continue:
            database.executescript(rows.SCHEMA.read_text(encoding="utf-8"))
            write_facts(database, Facts(recipe=self.recipe, model=self.model))
            database.commit()
        database.execute("PRAGMA cache_size = -100000")
        return database

    def _can_continue(self) -> bool:
        if not self._is_sound(self.layout.kept_database):
            return False
        with closing(sqlite3.connect(self.layout.kept_database)) as database:
            return read_facts(database).recipe == self.recipe

    def _is_sound(self, path: Path) -> bool:
        return path.exists() and self.layout.seal_of(path).exists()

    def _update_documents(self, database: sqlite3.Connection) -> tuple[list[str], list[int]]:
        """Return the documents that were added and the passages that were removed."""
        listed = database.execute("SELECT id FROM documents WHERE state = 'ok' ORDER BY id")
        wanted = {document_id: self._digest(document_id) for (document_id,) in listed.fetchall()}
        present = dict(database.execute("SELECT document_id, digest FROM index_sources"))
        stale = [name for name in present if present[name] != wanted.get(name)]
        added = [name for name in wanted if wanted[name] != present.get(name)]
        removed = [passage for name in stale for passage in rows.delete_document(database, name)]
        for document_id in added:
            self._insert(database, document_id, wanted[document_id])
        if stale or added:
            rows.tidy_terms(database)
        kept = len(wanted) - len(added)
        print(f"documents: {len(added)} added, {len(stale)} removed, {kept} kept", file=sys.stderr)
        return added, removed

    def _digest(self, document_id: str) -> str:
        """With the recipe fixed, vectors follow from the text, unless embedding failed."""
        is_embedded = self.model and self.layout.embeddings_of(document_id).exists()
        return sha256_of(self.layout.paths.final_document(document_id)) + (
            "+" if is_embedded else ""
        )

    def _insert(self, database: sqlite3.Connection, document_id: str, digest: str) -> None:
        document = read_enriched(self.layout.paths.final_document(document_id))
        language = stemming_language(document.language)
        source = (document_id, digest, language, title_of(document))
        database.execute("INSERT INTO index_sources VALUES (?, ?, ?, ?)", source)
        rows.insert_structure(database, document_id, document)
        for passage in all_passages(document, self.model):
            rows.insert_passage(database, document_id, passage, language, digest.endswith("+"))

    def _update_vectors(
        self, database: sqlite3.Connection, facts: Facts, added: list[str], removed: list[int]
    ) -> None:
        (count,) = database.execute("SELECT count(*) FROM embeddings").fetchone()
        lists = lists_for(count, self.settings.approximate_above)
        can_continue = facts.vector_count and lists == facts.vector_lists
        index = self._previous_vectors(facts) if can_continue else None
        if index and not added and not removed:
            return
        if index:
            index.remove(removed)
        else:
            added = [name for (name,) in database.execute("SELECT document_id FROM index_sources")]
            index = self._empty_vectors(self._batches(database, added), count, lists)
        index.add(self._batches(database, added))
        facts.vector_count, facts.vector_lists, facts.dimensions = count, lists, index.dimensions
        facts.vectors_stamp = _stamp(database, f"{self.recipe} {lists}")
        index.write(self.layout.kept_vectors(facts.vectors_stamp), facts.vectors_stamp)

    def _previous_vectors(self, facts: Facts) -> VectorIndex | None:
        path = self.layout.kept_vectors(facts.vectors_stamp)
        if not self._is_sound(path):
            return None
        with path.open("rb") as file:
            return VectorIndex.read(file)

    @staticmethod
    def _empty_vectors(batches: Iterator[Batch], count: int, lists: int) -> VectorIndex:
        if not lists:
            return VectorIndex.exact(next((vectors.shape[1] for _, vectors in batches), 1))
        step = max(count // (lists * TRAINING_VECTORS_PER_LIST), 1)
        sample = np.concatenate([vectors[(ids - 1) % step == 0] for ids, vectors in batches])
        return VectorIndex.approximate(lists, sample)

    def _batches(self, database: sqlite3.Connection, documents: Collection[str]) -> Iterator[Batch]:
        for document_id in documents:
            embedded = database.execute(
                "SELECT id, key FROM passages JOIN embeddings ON passage_id = id "
                "WHERE document_id = ? ORDER BY id",
                [document_id],
            ).fetchall()
            if not embedded:
                continue
            vectors = read_embeddings(self.layout.embeddings_of(document_id), self.space)
            ids, keys = zip(*embedded, strict=True)
            if not vectors.keys() >= {*keys}:
                raise GleaneryError(
                    f"The embeddings of {document_id} are damaged. "
                    f"Delete {self.layout.model} and run again."
                )
            yield np.array(ids, np.int64), np.array([vectors[key] for key in keys])

    def _publish(self, facts: Facts) -> None:
        layout, paths = self.layout, self.layout.paths
        links = {layout.kept_vectors(facts.vectors_stamp): paths.vectors} if self.model else {}
        links[layout.kept_database] = paths.database
        seals = [*map(layout.seal_of, links)]
        for seal in seals:
            seal.touch()
        paths.vectors.unlink(missing_ok=True)
        for kept, public in links.items():
            _link(kept, public)
        for path in {*layout.kept.iterdir()} - {*links, *seals}:
            path.unlink()
        for folder in layout.embeddings.glob("*"):
            if not paths.folder(folder.name).exists():
                shutil.rmtree(folder)


def _stamp(database: sqlite3.Connection, recipe: str) -> str:
    stamp = hashlib.sha256(recipe.encode())
    for row in database.execute("SELECT passage_id || key FROM embeddings ORDER BY passage_id"):
        stamp.update(row[0].encode())
    return stamp.hexdigest()[:32]


def _link(source: Path, target: Path) -> None:
    with replacing(target) as partial:
        try:
            partial.hardlink_to(source)
        except OSError:  # Some file systems have no hard links.
            shutil.copyfile(source, partial)
