"""Find things in a results folder, and say what is missing."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from gleanery.index.layout import Layout
from gleanery.model.catalog import Entry, read_catalog, stamp_of
from gleanery.model.errors import GleaneryError, nearest
from gleanery.model.files import sha256_of
from gleanery.model.paths import Paths
from gleanery.model.record import Record, decode_record


class Results:
    def __init__(self, folder: Path) -> None:
        self.paths = Paths(folder.expanduser().absolute())
        if not self.paths.catalog.exists():
            inside = [path for path in sorted(folder.glob("*")) if Paths(path).catalog.exists()]
            hint = f"Did you mean {inside[0]}?" if inside else "Start with `gleanery run`."
            raise GleaneryError(f"{folder} holds no results. {hint}")
        self._loaded: tuple[str, list[Entry], dict[str, Entry]] = ("", [], {})

    def entries(self) -> list[Entry]:
        return self._catalog()[1]

    def entry(self, file: str) -> Entry:
        by_name = self._catalog()[2]
        if file not in by_name:
            guess = nearest(file, (entry.file for entry in self.entries()))
            raise GleaneryError(f"There is no document `{file}`. Did you mean `{guess}`?")
        return by_name[file]

    def document_ids(self, file: str | Sequence[str] | None, editions: str) -> list[str] | None:
        """The documents that these filters leave, or None if there is no filter."""
        if editions not in ("all", "current"):
            raise GleaneryError(f"`editions` is all or current, not `{editions}`.")
        if file is None and editions == "all":
            return None
        files = [file] if isinstance(file, str) else file
        entries = self.entries() if files is None else map(self.entry, files)
        return [entry.id for entry in entries if entry.is_current or editions == "all"]

    def record(self, document_id: str, record_id: str) -> Record:
        query = "SELECT record FROM records WHERE document_id = ? AND id = ?"
        with closing(self.connect_records()) as database:
            found = database.execute(query, (document_id, record_id)).fetchone()
        if found is None:
            raise GleaneryError("This record is not among the results.")
        return decode_record(found[0])

    def pdf(self, entry: Entry) -> Path:
        """The file that was read. Boxes drawn on any other version would mislead."""
        path = Path(entry.path)
        if entry.state != "ok":
            raise GleaneryError(f"{entry.file} is {entry.state}: {entry.reason}.")
        if not path.is_file():
            raise GleaneryError(f"{entry.file} is no longer at {path}. Run again.")
        if stamp_of(path) != entry.stamp and sha256_of(path) != entry.sha256:
            raise GleaneryError(f"{entry.file} has changed since it was read. Run again.")
        return path

    def connect(self) -> sqlite3.Connection:
        database = Layout(self.paths).readable_database
        return _read_only(database) if database.exists() else self.connect_records()

    def connect_records(self) -> sqlite3.Connection:
        return _read_only(self.require(self.paths.records_database, "records"))

    def require(self, path: Path, target: str) -> Path:
        if not path.exists():
            raise GleaneryError(
                f"{self.paths.root} has no {target} yet. Run `gleanery run --target {target}`."
            )
        return path

    def _catalog(self) -> tuple[str, list[Entry], dict[str, Entry]]:
        if (stamp := stamp_of(self.paths.catalog)) != self._loaded[0]:
            entries = read_catalog(self.paths.catalog).entries
            names = {name: entry for entry in entries for name in (entry.file, entry.id)}
            self._loaded = stamp, entries, names
        return self._loaded


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)
