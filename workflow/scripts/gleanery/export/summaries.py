"""Run the SQL queries that a corpus declares."""

import re
import sqlite3
import time
from contextlib import closing
from decimal import Decimal
from functools import partial
from pathlib import Path

from gleanery.export.exact_sums import DIGITS_KEPT, Decimals, ExactSum
from gleanery.model.errors import GleaneryError
from gleanery.model.files import write_csv
from gleanery.model.record import decode_record
from gleanery.model.record_tables import BOOKKEEPING, cells_of, open_read_only

READING = {
    sqlite3.SQLITE_SELECT,
    sqlite3.SQLITE_READ,
    sqlite3.SQLITE_FUNCTION,
    sqlite3.SQLITE_RECURSIVE,
}
STEPS_BETWEEN_CLOCK_CHECKS = 100_000

_NO_CODE = re.compile(r"'[^']*'|--.*|/\*(?s:.*?)\*/")
_LONG_NUMBER = re.compile(rf'"(?:value|high)":-?[\d.]{{{DIGITS_KEPT + 1}}}')


def write_summary(database: Path, name: str, query: str, into: Path, seconds: float) -> None:
    """The query may only read: it can neither change the database nor reach another file.

    It sees accepted rows alone, except in a table whose `status` it asks for.
    """
    decimals, code = Decimals(), _NO_CODE.sub(" ", query)
    with closing(open_read_only(database)) as reader:
        # Setting up a table-valued function counts as a write, and is done once per connection.
        reader.execute("SELECT * FROM json_each('[]'), json_tree('[]')")
        try:
            for table, columns in _columns_read(reader, query).items():
                is_asked = "status" in columns and re.search(r"(?i)\bstatus\b", code)
                _shadow(reader, table, "1" if is_asked else "status = 'accepted'", decimals)
            # A function of Python's cannot be both an aggregate and safe in every window.
            if not re.search(r"(?i)\bOVER\b", code):
                reader.create_aggregate("sum", 1, partial(ExactSum, decimals))  # type: ignore[arg-type]
            reader.set_authorizer(lambda action, *_: _verdict(action))
            deadline = time.monotonic() + seconds
            reader.set_progress_handler(
                lambda: time.monotonic() > deadline, STEPS_BETWEEN_CLOCK_CHECKS
            )
            rows = reader.execute(query)
            cells = ([_printed(cell, decimals) for cell in row] for row in rows)
            write_csv(into, [column[0] for column in rows.description], cells)
        except sqlite3.Error as error:
            causes = {
                "interrupted": f"it ran for more than {seconds:g} s (records.summary_seconds)",
                "not authorized": "only a SELECT is allowed",
                "incomplete input": "it holds no whole query",
                "user-defined aggregate's 'step' method raised error": "it sums text",
            }
            cause = causes.get(str(error), str(error).rstrip("."))
            raise GleaneryError(f"The summary `{name}` in spec.yaml failed: {cause}.") from None


def _verdict(action: int) -> int:
    return sqlite3.SQLITE_OK if action in READING else sqlite3.SQLITE_DENY


def _columns_read(reader: sqlite3.Connection, query: str) -> dict[str, set[str]]:
    """By table. The query is compiled, and not run."""
    found: dict[str, set[str]] = {}

    def note(action: int, table: str | None, column: str | None, *_: object) -> int:
        if action == sqlite3.SQLITE_READ and table:
            found.setdefault(table.lower(), set()).add(column or "")
        return _verdict(action)

    reader.set_authorizer(note)
    reader.execute(f"EXPLAIN {query}")
    reader.set_authorizer(None)
    return found


def _shadow(reader: sqlite3.Connection, table: str, condition: str, decimals: Decimals) -> None:
    """A temporary table hides the one of its name. It has the chosen rows, with all digits."""
    columns = [name for (name,) in reader.execute("SELECT name FROM pragma_table_info(?)", [table])]
    chosen = f'"{table}" AS SELECT * FROM main."{table}" WHERE {condition}'
    if table == "records":
        reader.execute(f"CREATE TEMP VIEW {chosen}")
    elif "record_id" in columns:
        reader.execute(f"CREATE TEMP TABLE {chosen}")
        stored = f'''
            SELECT own.rowid, records.record FROM temp."{table}" AS own JOIN main.records
            ON records.document_id = own.document_id AND records.id = own.record_id
        '''
        long = [row for row in reader.execute(stored) if _LONG_NUMBER.search(row[1])]
        for rowid, text in long:
            cells = cells_of(decode_record(text), set(columns).difference(BOOKKEEPING))
            for column, value in cells.items():
                if isinstance(value, Decimal):
                    change = f'UPDATE temp."{table}" SET "{column}" = ? WHERE rowid = ?'
                    reader.execute(change, [decimals.stored(value), rowid])


def _printed(cell: object, decimals: Decimals) -> object:
    return f"{decimals.meant(cell):f}" if isinstance(cell, int | float) else cell
