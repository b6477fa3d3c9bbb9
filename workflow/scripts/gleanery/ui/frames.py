"""The records database as DataFrames."""

import sqlite3
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

import msgspec
import pandas as pd

from gleanery.extract.tables import LARGEST_INTEGER
from gleanery.model.catalog import Entry
from gleanery.model.errors import GleaneryError
from gleanery.model.record_tables import Stored, cells_of, record_types

DTYPES = {"INTEGER": "Int64", "BOOLEAN": "boolean", "NUMERIC": "float64", "TEXT": "str"}
NOTHING_FOUND = "no record"


def query_frame(
    database: sqlite3.Connection, query: str, parameters: Sequence[Any] = ()
) -> pd.DataFrame:
    try:
        cursor = database.execute(query, parameters)
        names = [column[0] for column in cursor.description or ()]
        return pd.DataFrame(cursor.fetchall(), columns=names)
    except sqlite3.Error as error:
        raise GleaneryError(f"The query failed: {error}.") from error


def records_frame(columns: dict[str, str], stored: Iterable[Stored]) -> pd.DataFrame:
    rows = (
        cells_of(record, columns)
        | {"file": file, "page": record.page, "status": record.status}
        | {"document_id": document_id, "record_id": record.id}
        | {name: getattr(record, name) for name in ("trust", "reason") if name not in columns}
        for document_id, file, record in stored
    )
    names = ["file", "page", "status", *columns, "trust", "reason", "document_id", "record_id"]
    # Left to itself, pandas makes floats of whole numbers that have a gap among them.
    frame = pd.DataFrame(rows, columns=[*dict.fromkeys(names)], dtype=object)
    types = dict.fromkeys(names, "TEXT") | columns | {"page": "INTEGER"}
    return frame.assign(**{name: _typed(frame[name], kind) for name, kind in types.items()})


def _typed(column: pd.Series, sql_type: str) -> pd.Series:
    if sql_type == "DATE":
        return pd.to_datetime(column, format="ISO8601", errors="coerce")
    if sql_type == "INTEGER" and any(abs(n) > LARGEST_INTEGER for n in column.dropna()):
        return column
    return column.astype(DTYPES.get(sql_type, "object"))


class _State(msgspec.Struct):
    state: str


class _States(msgspec.Struct):
    """A record without its values and evidence, which take most of the time to decode."""

    type: str
    fields: dict[str, _State]


def coverage_frame(database: sqlite3.Connection, entries: Iterable[Entry]) -> pd.DataFrame:
    """How often each field of each document ended in each state. Refused records do not count."""
    types, decoder = record_types(database), msgspec.json.Decoder(_States)
    rows: list[tuple[object, ...]] = []
    for entry in entries:
        query = "SELECT record FROM records WHERE document_id = ? AND status <> 'refused'"
        records = [decoder.decode(text) for (text,) in database.execute(query, [entry.id])]
        counts = Counter((r.type, name, f.state) for r in records for name, f in r.fields.items())
        rows += [(entry.file, *key, count) for key, count in counts.items()]
        found = {record.type for record in records}
        rows += [(entry.file, name, "", NOTHING_FOUND, 0) for name in types if name not in found]
    return pd.DataFrame(rows, columns=["file", "type", "field", "state", "records"])
