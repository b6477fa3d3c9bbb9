"""Records as rows: one typed table and one CSV file per record type."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterable, Mapping
from decimal import Decimal

from gleanery.extract.spec.model import RecordType
from gleanery.model.catalog import Entry
from gleanery.model.record import Part, Record, encode_record
from gleanery.model.record_tables import cells_of

SQL_TYPES = {
    "text": "TEXT",
    "class": "TEXT",
    "date": "DATE",
    "integer": "INTEGER",
    "boolean": "BOOLEAN",
}
LARGEST_INTEGER = 2**63 - 1

SCHEMA = """
CREATE TABLE records (
    document_id TEXT NOT NULL REFERENCES documents (id),
    id TEXT NOT NULL,
    type TEXT NOT NULL,
    status TEXT NOT NULL,
    page INTEGER,
    trust TEXT NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (document_id, id)
);
CREATE TABLE parts (
    document_id TEXT NOT NULL REFERENCES documents (id),
    type TEXT NOT NULL,
    first_page INTEGER NOT NULL,
    last_page INTEGER NOT NULL,
    confidence REAL NOT NULL,
    needs_review BOOLEAN NOT NULL
);
"""


class Layout:
    """The columns of one record type, after `file`, `page` and `status`."""

    def __init__(self, kind: RecordType) -> None:
        fields = kind.fields
        self.columns = {name: SQL_TYPES.get(spec.type, "NUMERIC") for name, spec in fields.items()}
        added = {}
        for name, spec in fields.items():
            # A number whose unit neither the spec nor another field gives would mean nothing.
            if spec.type == "quantity" and len(spec.unit) != 1 and "unit" not in fields:
                added[f"{name}_unit"] = "TEXT"
            if spec.has_bounds:
                added |= {f"{name}_qualifier": "TEXT", f"{name}_high": "NUMERIC"}
                added |= {f"{name}_origin": "TEXT", f"{name}_tolerance": "NUMERIC"}
        taken = {name.lower() for name in fields}
        self.columns |= {name: sql for name, sql in added.items() if name.lower() not in taken}

    def values(self, record: Record) -> list[object]:
        return [*cells_of(record, self.columns).values()]


class RecordTables:
    """Creates the tables in a database that has the catalog's, and fills them."""

    def __init__(self, database: sqlite3.Connection, kinds: Mapping[str, RecordType]) -> None:
        self._database = database
        self._kinds = kinds
        self.layouts = {name: Layout(kind) for name, kind in kinds.items()}
        database.executescript(SCHEMA)
        for name, layout in self.layouts.items():
            columns = [f'"{column}" {sql_type}' for column, sql_type in layout.columns.items()]
            columns += ["parent_id TEXT"] * bool(kinds[name].parent)
            database.execute(
                f'CREATE TABLE "{name}" ('
                "document_id TEXT NOT NULL REFERENCES documents (id), record_id TEXT NOT NULL, "
                f"file TEXT NOT NULL, page INTEGER, status TEXT NOT NULL, {', '.join(columns)}, "
                "PRIMARY KEY (document_id, record_id))"
            )

    def add_parts(self, entry: Entry, parts: Iterable[Part]) -> None:
        for part in parts:
            pages = (part.first_page, part.last_page)
            self._insert("parts", [entry.id, part.type, *pages, part.confidence, part.needs_review])

    def add_record(self, entry: Entry, record: Record) -> list[object]:
        """Returns its row for the CSV file, since SQLite keeps only 15 digits; none if refused."""
        page, status, text = record.page, record.status, encode_record(record).decode()
        self._insert(
            "records", [entry.id, record.id, record.type, status, page, record.trust, text]
        )
        if status == "refused":
            return []
        values = self.layouts[record.type].values(record)
        parent = [record.parent or None] * bool(self._kinds[record.type].parent)
        place = [entry.file, page, status]
        self._insert(record.type, [entry.id, record.id, *place, *map(_sql_value, values), *parent])
        return [*place, *map(plain, values)]

    def _insert(self, table: str, row: list[object]) -> None:
        self._database.execute(f'INSERT INTO "{table}" VALUES ({", ".join("?" * len(row))})', row)


def plain(value: object) -> object:
    """A decimal with all its digits and no exponent."""
    return f"{value:f}" if isinstance(value, Decimal) else value


def _sql_value(value: object) -> object:
    return str(value) if isinstance(value, int) and abs(value) > LARGEST_INTEGER else plain(value)
