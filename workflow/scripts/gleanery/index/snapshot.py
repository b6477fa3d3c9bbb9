"""One complete state of an index: a database with the vectors that belong to it."""

from __future__ import annotations

import sqlite3
from contextlib import suppress
from pathlib import Path

from gleanery.index.abbreviations import Abbreviations
from gleanery.index.facts import FORMAT_VERSION, read_facts
from gleanery.index.hit import Hit
from gleanery.index.known_tables import KnownTables
from gleanery.index.layout import Layout
from gleanery.index.ranking import Ranked
from gleanery.index.scope import Scope
from gleanery.index.subjects import Subjects
from gleanery.index.vectors import VectorIndex, has_stamp
from gleanery.index.vocabulary import Vocabulary
from gleanery.index.words import WordSearch
from gleanery.model.box import Box
from gleanery.model.errors import GleaneryError
from gleanery.model.files import require_known_version
from gleanery.model.glossary import Glossary

ATTEMPTS = 3


class Snapshot:
    """A run replaces files and never writes into them, so what is open stays whole."""

    def __init__(self, layout: Layout, path: Path) -> None:
        self._identity = _identity_of(path)
        uri = f"{path.resolve().as_uri()}?mode=ro"
        self._database = sqlite3.connect(uri, uri=True, check_same_thread=False)
        version = "SELECT value FROM index_facts WHERE name = 'format_version'"
        require_known_version(
            path, int(*self._database.execute(version).fetchone()), FORMAT_VERSION
        )
        self.facts = read_facts(self._database)
        self.vectors = _read_vectors(layout, self.facts.vectors_stamp) if self.facts.model else None
        self.scope = Scope(self._database)
        vocabulary = Vocabulary(self._database)
        self.words = WordSearch(vocabulary, self.scope)
        self.subjects = Subjects(self._database, vocabulary, self.scope)
        self.glossary = Glossary(self.facts.glossary)
        self.tables = KnownTables(self.glossary, vocabulary, self.scope)
        self.abbreviations = Abbreviations(self._database, vocabulary, self.scope)

    @classmethod
    def open(cls, layout: Layout) -> Snapshot:
        # A run may replace the files between two steps of opening them.
        for _ in range(ATTEMPTS):
            try:
                return cls(layout, layout.readable_database)
            except (OSError, sqlite3.DatabaseError) as error:
                cause = error
        if not layout.readable_database.exists():
            raise GleaneryError(
                f"{layout.paths.root} has no index yet. Run `gleanery run --target index`."
            )
        raise GleaneryError(
            f"The index in {layout.paths.root} cannot be read ({cause}). "
            f"Delete {layout.paths.database.name} and run again."
        )

    def is_outdated(self, layout: Layout) -> bool:
        with suppress(OSError):
            return _identity_of(layout.readable_database) != self._identity
        return False

    def hit(self, ranked: Ranked) -> Hit:
        file, page, text, document_id, kind, heading, *box = self._database.execute(
            "SELECT file, page, text, document_id, kind, heading, x0, y0, x1, y1 "
            "FROM passages JOIN documents ON documents.id = document_id WHERE passages.id = ?",
            [int(self.scope.ids[ranked.place])],
        ).fetchone()
        return Hit(
            file, page, Box(*box), text, ranked.score, document_id, kind, heading, ranked.relevant
        )


def _identity_of(path: Path) -> tuple[int, int]:
    """An open file's inode is not given to another."""
    status = path.stat()
    return status.st_ino, status.st_size


def _read_vectors(layout: Layout, stamp: str) -> VectorIndex:
    for path in (layout.paths.vectors, layout.kept_vectors(stamp)):
        with suppress(FileNotFoundError), path.open("rb") as file:
            if has_stamp(file, stamp):
                return VectorIndex.read(file)
    raise FileNotFoundError(f"{layout.paths.vectors.name} is missing or belongs to another index")
