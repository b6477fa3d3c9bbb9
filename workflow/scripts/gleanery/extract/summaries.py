"""Run the SQL queries that a corpus declares."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

from gleanery.model.errors import GleaneryError
from gleanery.model.files import write_csv

READING = {
    sqlite3.SQLITE_SELECT,
    sqlite3.SQLITE_READ,
    sqlite3.SQLITE_FUNCTION,
    sqlite3.SQLITE_RECURSIVE,
}
STEPS_BETWEEN_CLOCK_CHECKS = 100_000


def write_summary(database: Path, name: str, query: str, into: Path, seconds: float) -> None:
    """The query may only read: it can neither change the database nor reach another file."""
    deadline = time.monotonic() + seconds
    with closing(sqlite3.connect(f"{database.absolute().as_uri()}?mode=ro", uri=True)) as reader:
        # Setting up a table-valued function counts as a write, and is done once per connection.
        reader.execute("SELECT * FROM json_each('[]'), json_tree('[]')")
        reader.set_authorizer(
            lambda action, *_: sqlite3.SQLITE_OK if action in READING else sqlite3.SQLITE_DENY
        )
        reader.set_progress_handler(lambda: time.monotonic() > deadline, STEPS_BETWEEN_CLOCK_CHECKS)
        try:
            rows = reader.execute(query)
            if rows.description is None:
                raise GleaneryError(f"The summary `{name}` holds no query.")
            write_csv(into, [column[0] for column in rows.description], rows)
        except sqlite3.Error as error:
            causes = {
                "interrupted": f"it ran for more than {seconds:g} s (records.summary_seconds)",
                "not authorized": "only a SELECT is allowed",
            }
            cause = causes.get(str(error), str(error).rstrip("."))
            raise GleaneryError(f"The summary `{name}` in spec.yaml failed: {cause}.") from None
