"""The list of a corpus's documents, with what their source says about them."""

from __future__ import annotations

import json
import sqlite3
from pathlib import Path
from typing import Literal

import msgspec

from gleanery.model.files import require_known_version, write_bytes

FORMAT_VERSION = 1

Scalar = str | int | float | bool | None


class Entry(msgspec.Struct, kw_only=True, omit_defaults=True):
    """One input. Ingest names and locates it; parsing adds `sha256`, `pages` and `warnings`."""

    id: str
    file: str  # Relative to the folder, or the URL.
    path: str = ""  # Where its bytes are on this machine; empty if there are none.
    size: int = 0
    stamp: str = ""  # Changes whenever the file may have.
    state: Literal["ok", "rejected", "unreachable"] = "ok"
    reason: str = ""
    sha256: str = ""
    pages: int = 0
    warnings: list[str] = []
    metadata: dict[str, Scalar] = {}
    group_key: str = ""
    published: str = ""  # ISO 8601.
    is_current: bool = True
    supersedes: str = ""  # Id of the edition before this one.


class Table(msgspec.Struct):
    """A table that a corpus derives from its register."""

    columns: list[str]
    rows: list[list[Scalar]]


class Catalog(msgspec.Struct, kw_only=True):
    format_version: int = FORMAT_VERSION
    entries: list[Entry]
    tables: dict[str, Table] = {}


def stamp_of(path: Path) -> str:
    """The change time is in it because a copy can keep both size and modification time."""
    status = path.stat()
    return f"{status.st_size}-{status.st_mtime_ns}-{status.st_ctime_ns}"


def read_catalog(path: Path) -> Catalog:
    catalog = msgspec.json.decode(path.read_bytes(), type=Catalog)
    require_known_version(path, catalog.format_version, FORMAT_VERSION)
    return catalog


def write_catalog(path: Path, catalog: Catalog) -> None:
    write_bytes(path, msgspec.json.encode(catalog))


DOCUMENTS_TABLE = """
CREATE TABLE documents (
    id TEXT PRIMARY KEY,
    file TEXT NOT NULL,
    sha256 TEXT NOT NULL,
    pages INTEGER NOT NULL,
    state TEXT NOT NULL,
    reason TEXT NOT NULL,
    is_current INTEGER NOT NULL,
    group_key TEXT NOT NULL,
    published TEXT NOT NULL,
    supersedes TEXT NOT NULL,
    metadata TEXT NOT NULL
)
"""


def create_catalog_tables(database: sqlite3.Connection, catalog: Catalog) -> None:
    """Create and fill `documents`, whose `metadata` is a JSON object, and the corpus's tables."""
    database.execute(DOCUMENTS_TABLE)
    database.executemany(
        "INSERT INTO documents VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            (
                *(entry.id, entry.file, entry.sha256, entry.pages, entry.state, entry.reason),
                *(entry.is_current, entry.group_key, entry.published, entry.supersedes),
                json.dumps(entry.metadata, ensure_ascii=False),
            )
            for entry in catalog.entries
        ),
    )
    for name, table in catalog.tables.items():
        create_table(database, name, table)


def create_table(database: sqlite3.Connection, name: str, table: Table) -> None:
    """Columns take the type of their values; `document_id` refers to `documents`."""
    columns = ", ".join(
        f"{_quoted(column)} {_column_type(column, [row[index] for row in table.rows])}"
        for index, column in enumerate(table.columns)
    )
    database.execute(f"CREATE TABLE {_quoted(name)} ({columns})")
    marks = ", ".join("?" * len(table.columns))
    database.executemany(f"INSERT INTO {_quoted(name)} VALUES ({marks})", table.rows)


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _column_type(name: str, values: list[Scalar]) -> str:
    if name == "document_id":
        return "TEXT REFERENCES documents (id)"
    kinds = {type(value) for value in values if value is not None}
    if not kinds or str in kinds:
        return "TEXT"
    return "REAL" if float in kinds else "INTEGER"
