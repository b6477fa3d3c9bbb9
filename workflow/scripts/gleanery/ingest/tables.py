"""The SQL tables that a corpus derives from its register."""

import sqlite3
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing

from gleanery.model.catalog import Scalar, Table, create_table
from gleanery.model.errors import GleaneryError
from gleanery.model.settings.ingest import IngestSettings

OWN_COLUMNS = ("document_id", "file_name")
TAKEN_NAMES = {"documents", "records", "pages", "sections", "segments", "tables", "figures"}


def derive_tables(
    settings: IngestSettings,
    rows: Sequence[Mapping[str, Scalar]] = (),
    beside: Callable[[str], str] = lambda _: "[]",
) -> dict[str, Table]:
    """Run the queries. Without a register they still run, so that their tables always exist.

    `beside` gives queries the rows of a file next to the register, as JSON.
    """
    found = (name for row in rows for name in row)
    names = list(dict.fromkeys([*OWN_COLUMNS, *settings.columns, *found]))
    tables: dict[str, Table] = {}
    if not settings.tables:
        return tables
    with closing(sqlite3.connect(":memory:")) as database:
        create_table(database, "register", Table(names, [[*map(row.get, names)] for row in rows]))
        for name, query in settings.tables.items():
            if name in TAKEN_NAMES:
                raise GleaneryError(f"`ingest.tables.{name}`: gleanery has a table of that name.")
            tables[name] = _derive(database, name, query, beside)
    return tables


def _derive(
    database: sqlite3.Connection, name: str, query: str, beside: Callable[[str], str]
) -> Table:
    problems: list[GleaneryError] = []

    def read(file: str) -> str:
        try:
            return beside(file)
        except GleaneryError as error:
            problems.append(error)  # SQLite would only say that a function failed.
            raise

    database.create_function("beside", 1, read, deterministic=True)
    try:
        cursor = database.execute(f"SELECT * FROM ({query.rstrip().rstrip(';')}\n)")
        table = Table([column[0] for column in cursor.description], [list(row) for row in cursor])
        create_table(database, name, table)
    except sqlite3.Error as error:
        message = f"The query of `ingest.tables.{name}` fails: {error}."
        raise problems[0] if problems else GleaneryError(message) from error
    return table
