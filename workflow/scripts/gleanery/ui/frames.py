"""The records database as DataFrames."""

import json
import sqlite3
from collections import Counter
from collections.abc import Sequence
from typing import Any, get_args

import pandas as pd

from gleanery.model.errors import GleaneryError, nearest
from gleanery.model.record import Status, decode_record

IDS = ["document_id", "record_id"]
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


def record_types(database: sqlite3.Connection) -> list[str]:
    query = """
        SELECT tables.name FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
        WHERE tables.type = 'table' AND columns.name = 'record_id' ORDER BY tables.rowid
    """
    return [name for (name,) in database.execute(query)]


def column_types(database: sqlite3.Connection, record_type: str) -> dict[str, str]:
    """The SQL type of each column. Only a name that passes here may be put into a query."""
    known = record_types(database)
    if record_type not in known:
        hint = f"Did you mean `{nearest(record_type, known)}`?" if known else "The spec has none."
        raise GleaneryError(f"There is no record type `{record_type}`. {hint}")
    return dict(database.execute("SELECT name, type FROM pragma_table_info(?)", (record_type,)))


def records_frame(
    database: sqlite3.Connection,
    record_type: str,
    statuses: Sequence[str],
    document_ids: Sequence[str] | None,
) -> pd.DataFrame:
    types = column_types(database, record_type)
    if unknown := set(statuses) - set(get_args(Status)):
        raise GleaneryError(f"`status` is accepted, review or refused, not `{unknown.pop()}`.")
    fields = [name for name in types if name not in (*IDS, "file", "page", "status")]
    query = """
        SELECT file, document_id, record FROM records JOIN documents ON documents.id = document_id
        WHERE type = ?1 AND status IN (SELECT value FROM json_each(?2))
            AND (?3 IS NULL OR document_id IN (SELECT value FROM json_each(?3)))
        ORDER BY records.rowid
    """
    chosen = None if document_ids is None else json.dumps(document_ids)
    rows = []
    for file, document_id, text in database.execute(
        query, (record_type, json.dumps(statuses), chosen)
    ):
        record = decode_record(text)
        cells = {f"{name}_unit": field.unit or None for name, field in record.fields.items()}
        cells |= {name: field.value for name, field in record.fields.items()}
        cells |= {"parent_id": record.parent or None}
        rows.append(
            {"file": file, "page": record.page, "status": record.status}
            | {name: cells.get(name) for name in fields}
            | {"trust": record.trust, "reason": record.reason}
            | {"document_id": document_id, "record_id": record.id}
        )
    columns = dict.fromkeys(["file", "page", "status", *fields, "trust", "reason", *IDS])
    frame = pd.DataFrame(rows, columns=list(columns))
    return frame.assign(**{name: _typed(frame[name], types[name]) for name in ("page", *fields)})


def _typed(column: pd.Series, sql_type: str) -> pd.Series:
    if sql_type == "DATE":
        return pd.to_datetime(column, format="ISO8601", errors="coerce")
    return column.astype(DTYPES.get(sql_type, "object"))


def coverage_frame(database: sqlite3.Connection) -> pd.DataFrame:
    """How often each field of each document ended in each state. Refused records do not count."""
    counts: Counter[tuple[str, str, str, str]] = Counter()
    query = """
        SELECT file, record FROM records JOIN documents ON documents.id = document_id
        WHERE status <> 'refused' ORDER BY records.rowid
    """
    for file, text in database.execute(query):
        record = decode_record(text)
        counts.update((file, record.type, name, f.state) for name, f in record.fields.items())
    rows = [(*key, count) for key, count in counts.items()]
    found = {(file, record_type) for file, record_type, *_ in rows}
    files = [file for (file,) in database.execute("SELECT file FROM documents WHERE state = 'ok'")]
    for record_type in record_types(database):
        rows += [
            (file, record_type, "", NOTHING_FOUND, 0)
            for file in files
            if (file, record_type) not in found
        ]
    return pd.DataFrame(rows, columns=["file", "type", "field", "state", "records"])
