"""Fill the record tables, taking the rows of unchanged documents from the last database."""

import io
import sqlite3
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import msgspec

from gleanery.extract.tables import RecordTables, plain
from gleanery.jobs.cache import Cache, UsedKeys
from gleanery.jobs.fingerprint import digest
from gleanery.jobs.job import Job
from gleanery.model.catalog import Entry
from gleanery.model.files import sha256_of, write_rows
from gleanery.model.record import read_harvest

CONTENTS = "contents.msgpack"
LAST = "last_run"


class Rows(msgspec.Struct):
    """Those of one document."""

    source: str
    csv_lines: dict[str, str]
    """By record type. They cannot come from SQLite, which keeps only 15 digits of a decimal."""


class KeptRows:
    """What a database holds is cached under its checksum, so a damaged one is never copied."""

    def __init__(self, job: Job, tables: RecordTables, database: sqlite3.Connection) -> None:
        self._job, self._tables = job, tables
        self._cache = Cache(job.settings.cache / job.ticket.stage)
        schema = database.execute("SELECT sql FROM sqlite_master ORDER BY rowid").fetchall()
        self._recipe = digest(job.fingerprint, schema)
        self._rows: dict[str, Rows] = {}
        self._last: dict[str, Rows] = {}
        last = job.paths.records_database
        if last.exists() and (files := self._cache.read(self._key(last))):
            self._last = msgspec.msgpack.decode(files[CONTENTS], type=dict[str, Rows])
            database.execute(f"ATTACH ? AS {LAST}", [str(last)])

    def add(self, entry: Entry) -> None:
        source = digest(entry.file, sha256_of(self._job.paths.harvest(entry.id)))
        rows = self._last.get(entry.id)
        if rows and rows.source == source:
            self._tables.copy_records(entry, LAST)
        else:
            print(f"built {entry.id}", file=sys.stderr)
            rows = Rows(source, self._add_anew(entry))
        self._rows[entry.id] = rows

    def csv_lines(self, record_type: str) -> Iterator[str]:
        return (rows.csv_lines.get(record_type, "") for rows in self._rows.values())

    def keep(self, database: Path) -> None:
        job, key = self._job, self._key(database)
        self._cache.write(key, [(CONTENTS, msgspec.msgpack.encode(self._rows))])
        used = UsedKeys(job.settings.cache, job.paths, job.name)
        used.add(key)
        used.forget_earlier()

    def _key(self, database: Path) -> str:
        return digest(self._recipe, sha256_of(database))

    def _add_anew(self, entry: Entry) -> dict[str, str]:
        lines: dict[str, io.StringIO] = defaultdict(io.StringIO)
        for record in read_harvest(self._job.paths.harvest(entry.id)):
            self._tables.add_record(entry, record)
            if record.status != "refused":
                values = map(plain, self._tables.layouts[record.type].values(record))
                write_rows(lines[record.type], [[entry.file, record.page, record.status, *values]])
        return {name: text.getvalue() for name, text in lines.items()}
