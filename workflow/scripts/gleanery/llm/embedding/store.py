"""Vectors that cost money or GPU time, kept beside the replies."""

import hashlib
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec
import numpy as np

from gleanery.model.errors import GleaneryError
from gleanery.model.files import require_known_version
from gleanery.model.settings.models import Role

FORMAT_VERSION = 1
SECONDS_TO_WAIT = 60
NUMBER = np.dtype("<f2")


class VectorStore:
    """One SQLite file for each model, to which each batch is one transaction."""

    def __init__(self, store: Path, role: Role, prefix: str) -> None:
        name = hashlib.sha256(msgspec.json.encode([role.identity(), prefix])).hexdigest()[:32]
        self.path = store / "vectors" / f"{name}.sqlite"

    def get(self, keys: Iterable[str]) -> dict[str, np.ndarray]:
        if not self.path.exists():
            return {}
        with self._open() as database:
            query = "SELECT key, vector FROM vectors WHERE key = ?"
            rows = (row for key in keys for row in database.execute(query, [key]))
            return {key: np.frombuffer(vector, NUMBER) for key, vector in rows}

    def put(self, vectors: Mapping[str, np.ndarray]) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        rows = ((key, vector.astype(NUMBER).tobytes()) for key, vector in vectors.items())
        with self._open() as database, database:
            database.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", rows)

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self.path, timeout=SECONDS_TO_WAIT)) as database:
                (version,) = database.execute("PRAGMA user_version").fetchone()
                require_known_version(self.path, version, FORMAT_VERSION)
                if not version:
                    database.executescript(
                        "CREATE TABLE IF NOT EXISTS vectors (key TEXT PRIMARY KEY, vector BLOB);"
                        f"PRAGMA user_version = {FORMAT_VERSION}"
                    )
                yield database
        except sqlite3.DatabaseError as error:
            raise GleaneryError(f"The vectors in {self.path} cannot be used: {error}.") from error
