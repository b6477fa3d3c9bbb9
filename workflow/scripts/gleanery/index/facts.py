"""What an index says about itself, in the table `index_facts`."""

import json
import sqlite3

import msgspec

from gleanery.index.models.embedder import Model
from gleanery.model.glossary import Terms

FORMAT_VERSION = 1


class Facts(msgspec.Struct, kw_only=True):
    format_version: int = FORMAT_VERSION
    recipe: str = ""  # A digest of the code and the model; with another, nothing is reused.
    model: Model | None = None
    reranker: str = ""
    glossary: Terms = {}  # The corpus's own terms.
    dimensions: int = 0
    vector_count: int = 0
    vector_lists: int = 0  # The cells of an approximate index; 0 for an exact one.
    vectors_stamp: str = ""  # Also the last bytes of the `vectors.faiss` that belongs here.


def read_facts(database: sqlite3.Connection) -> Facts:
    rows = database.execute("SELECT name, value FROM index_facts")
    return msgspec.convert({name: json.loads(value) for name, value in rows}, Facts)


def write_facts(database: sqlite3.Connection, facts: Facts) -> None:
    rows = [(name, json.dumps(value)) for name, value in msgspec.to_builtins(facts).items()]
    database.executemany("INSERT OR REPLACE INTO index_facts VALUES (?, ?)", rows)
