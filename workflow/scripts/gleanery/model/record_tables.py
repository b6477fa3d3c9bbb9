"""Read the records database."""

import json
import sqlite3
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, get_args

from gleanery.model.errors import GleaneryError, nearest
from gleanery.model.record import Record, Status, decode_record

BOOKKEEPING = ("document_id", "record_id", "file", "page", "status")
# What a number `x` may have beside it, as `x_unit`.
ADDED = ("unit", "qualifier", "high", "origin", "tolerance")
_CHOSEN = """
    FROM records JOIN documents ON documents.id = document_id
    WHERE type = ?1 AND status IN (SELECT value FROM json_each(?2))
        AND (?3 IS NULL OR document_id IN (SELECT value FROM json_each(?3)))
"""


class Stored(NamedTuple):
    document_id: str
    file: str
    record: Record


def open_read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)


def record_types(database: sqlite3.Connection) -> list[str]:
    query = """
        SELECT tables.name FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
        WHERE tables.type = 'table' AND columns.name = 'record_id' ORDER BY tables.rowid
    """
    return [name for (name,) in database.execute(query)]


@dataclass(frozen=True)
class Selection:
    """Records of one type, in the order of their documents and pages."""

    database: sqlite3.Connection
    type: str
    statuses: Sequence[str]
    document_ids: Sequence[str] | None = None

    def __post_init__(self) -> None:
        if self.type not in (known := record_types(self.database)):
            hint = f"Did you mean `{nearest(self.type, known)}`?" if known else "The spec has none."
            raise GleaneryError(f"There is no record type `{self.type}`. {hint}")
        if unknown := set(self.statuses) - set(get_args(Status)):
            raise GleaneryError(f"`status` is accepted, review or refused, not `{unknown.pop()}`.")

    def columns(self) -> dict[str, str]:
        """The SQL type of each field, and of any columns for units, bounds and the parent."""
        found = self.database.execute("SELECT name, type FROM pragma_table_info(?)", (self.type,))
        return {name: sql_type for name, sql_type in found if name not in BOOKKEEPING}

    def count(self) -> int:
        return self.database.execute(f"SELECT count(*) {_CHOSEN}", self._parameters()).fetchone()[0]

    def rows(self, offset: int = 0, limit: int = -1) -> Iterator[Stored]:
        query = f"SELECT document_id, file, record {_CHOSEN} ORDER BY records.rowid LIMIT ?4, ?5"
        for document_id, file, text in self.database.execute(
            query, (*self._parameters(), offset, limit)
        ):
            yield Stored(document_id, file, decode_record(text))

    def _parameters(self) -> tuple[str, str, str | None]:
        ids = None if self.document_ids is None else json.dumps(self.document_ids)
        return self.type, json.dumps(self.statuses), ids


def cells_of(record: Record, columns: Collection[str]) -> dict[str, object]:
    """The record's row. A bound or range is blank where no column could show that it is one."""
    return {column: _cell(record, column, columns) for column in columns}


def _cell(record: Record, column: str, columns: Collection[str]) -> object:
    if field := record.fields.get(column):
        is_point = field.qualifier in ("", "about")
        return field.value if is_point or f"{column}_qualifier" in columns else None
    if column == "parent_id":
        return record.parent or None
    name, _, part = column.rpartition("_")
    added = getattr(record.fields[name], part)
    return None if added == "" else added
