"""What two runs must agree on, in a form that can be compared."""

import sqlite3
from contextlib import closing

from gleanery.model.files import sha256_of

# Notebooks and logs hold times; the run's record holds its folders.
VARYING = {".work", ".cache", "logs", "reports", "run.json"}


def contents(results):
    """Each file's checksum. The index is updated in place, so its rows stand for its bytes."""
    found = {}
    for path in sorted(results.rglob("*")):
        name = path.relative_to(results)
        if path.is_file() and name.parts[0] not in VARYING:
            found[str(name)] = _rows(path) if path.suffix == ".sqlite" else sha256_of(path)
    found["reports"] = sorted(path.name for path in results.glob("reports/*"))
    return found


def _rows(path):
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return [
            sorted(database.execute(query), key=repr)
            for query in (
                "SELECT * FROM documents",
                "SELECT * FROM records",
                "SELECT document_id, page, kind, text FROM passages",
            )
        ]
