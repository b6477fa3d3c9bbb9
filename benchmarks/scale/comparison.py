"""What two runs must agree on."""

import sqlite3
from contextlib import closing
from pathlib import Path

from gleanery.model.files import sha256_of

# Logs hold times, and the run's record holds its folders.
VARYING = {".work", ".cache", "logs", "run.json"}
QUERIES = [
    "SELECT * FROM documents",
    "SELECT * FROM records",
    "SELECT document_id, page, kind, text FROM passages",
]


def contents(results: Path) -> dict[Path, object]:
    names = (path.relative_to(results) for path in results.rglob("*") if path.is_file())
    return {name: _content(results / name) for name in names if name.parts[0] not in VARYING}


def half_written(results: Path, finished: Path) -> list[Path]:
    """The files of an unfinished run that a reader could open and that are not as they will be."""
    expected = contents(finished)
    visible = {name: it for name, it in contents(results).items() if not name.name.startswith(".")}
    return [name for name, content in visible.items() if content != expected.get(name)]


def _content(path: Path) -> object:
    if path.parent.name == "reports":
        # They hold times, so only their end is compared.
        return path.read_bytes().strip()[-1:]
    return _rows(path) if path.suffix == ".sqlite" else sha256_of(path)


def _rows(path: Path) -> object:
    """The index is updated in place, so its rows stand for its bytes."""
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database:
        queries = ["PRAGMA integrity_check", *QUERIES]
        return [sorted(database.execute(query), key=repr) for query in queries]
