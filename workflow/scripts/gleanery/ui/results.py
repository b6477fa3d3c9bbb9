"""Find things in a results folder, and say what is missing."""

import os
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from gleanery.index.layout import Layout
from gleanery.model.catalog import Entry, read_catalog, stamp_of
from gleanery.model.errors import GleaneryError, nearest
from gleanery.model.files import sha256_of
from gleanery.model.paths import Paths
from gleanery.model.record import Record, decode_record, read_harvest
from gleanery.model.record_tables import Selection, open_read_only, record_types
from gleanery.model.settings.root import Settings


class Results:
    def __init__(self, folder: Path) -> None:
        self.paths = Paths(folder.expanduser().resolve())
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
            hint = f"Did you mean `{guess}`?" if guess else "The corpus has none."
            raise GleaneryError(f"There is no document `{file}`. {hint}")
        return by_name[file]

    def chosen(self, file: str | Sequence[str] | None, editions: str = "all") -> list[Entry]:
        """The documents that were read and that these filters leave."""
        if editions not in ("all", "current"):
            raise GleaneryError(f"`editions` is all or current, not `{editions}`.")
        files = [file] if isinstance(file, str) else file
        entries = self.entries() if files is None else map(self.entry, files)
        return [e for e in entries if e.state == "ok" and (e.is_current or editions == "all")]

    @contextmanager
    def select(
        self,
        record_type: str,
        status: str | Sequence[str],
        file: str | Sequence[str] | None = None,
        editions: str = "all",
    ) -> Iterator[Selection]:
        ids = [entry.id for entry in self.chosen(file, editions)]
        statuses = [status] if isinstance(status, str) else list(status)
        with closing(self.connect_records()) as database:
            yield Selection(database, record_type, statuses, ids)

    def settings(self) -> Settings:
        """Those of the last run. If the results have moved, the store may have moved along."""
        settings = Settings.model_validate_json(self.paths.settings.read_bytes())
        store = settings.store
        if not store.exists():
            store = Path(
                os.path.normpath(self.paths.root / os.path.relpath(store, settings.results))
            )
        return settings.model_copy(update={"results": self.paths.root, "store": store})

    def record_types(self) -> list[str]:
        with closing(self.connect_records()) as database:
            return record_types(database)

    def record(self, document_id: str, record_id: str) -> Record:
        if (found := self.find_record(document_id, record_id)) is None:
            raise GleaneryError("This record is not among the results.")
        return found

    def find_record(self, document_id: str, record_id: str) -> Record | None:
        query = "SELECT record FROM records WHERE document_id = ? AND id = ?"
        with closing(self.connect_records()) as database:
            found = database.execute(query, (document_id, record_id)).fetchone()
        return decode_record(found[0]) if found else None

    def record_of(self, row: Mapping[str, Any]) -> Record:
        """The record in a row of a DataFrame."""
        ids = [row.get(key) for key in ("document_id", "record_id") if hasattr(row, "get")]
        match ids:
            case [str(document_id), str(record_id)]:
                return self.record(document_id, record_id)
        raise GleaneryError(
            "This takes one row of `records` with all its columns, such as `values.iloc[0]`."
        )

    def harvest(self, file: str) -> list[Record]:
        return read_harvest(self.require(self.paths.harvest(self.entry(file).id), "records"))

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
        return open_read_only(database) if database.exists() else self.connect_records()

    def connect_records(self) -> sqlite3.Connection:
        return open_read_only(self.require(self.paths.records_database, "records"))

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
