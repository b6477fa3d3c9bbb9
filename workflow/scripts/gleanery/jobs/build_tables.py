"""Gather all harvests into the records database and the CSV files."""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from pathlib import Path

from gleanery.extract.notes import NOTES, read_notes
from gleanery.extract.review.decisions import DecisionStore
from gleanery.extract.spec.load import load_spec
from gleanery.extract.tables import Layout, RecordTables, plain
from gleanery.jobs.job import Job
from gleanery.model.catalog import create_catalog_tables
from gleanery.model.files import replacing, write_csv
from gleanery.model.record import decode_record, read_harvest

PARTS_COLUMNS = ["file", "type", "first_page", "last_page", "confidence", "status"]
PARTS_QUERY = """
    SELECT file, type, first_page, last_page, confidence,
        CASE WHEN type = '' THEN 'refused' WHEN needs_review THEN 'review' ELSE 'accepted' END
    FROM parts JOIN documents ON documents.id = document_id ORDER BY parts.rowid
"""
RECORDS_QUERY = """
    SELECT file, record FROM records JOIN documents ON documents.id = document_id
    WHERE type = ? AND status <> 'refused' ORDER BY records.rowid
"""
DECISIONS_COLUMNS = ["id", "file", "reviewer", "action", "type", "page", "outcome"]


def run(job: Job) -> None:
    paths, catalog = job.paths, job.catalog()
    outcomes: dict[str, str] = {}
    with replacing(paths.records_database) as draft, closing(sqlite3.connect(draft)) as database:
        create_catalog_tables(database, catalog)
        tables = RecordTables(database, load_spec(job.settings).records)
        for entry in catalog.entries:
            notes = read_notes(paths.folder(entry.id) / NOTES)
            outcomes |= notes.outcomes
            tables.add_parts(entry, notes.parts)
            for record in read_harvest(paths.harvest(entry.id)):
                tables.add_record(entry, record)
        database.commit()
        write_csv(paths.parts_csv, PARTS_COLUMNS, database.execute(PARTS_QUERY))
        for name, layout in tables.layouts.items():
            header = ["file", "page", "status", *layout.columns]
            write_csv(paths.records_csv(name), header, _rows(database, name, layout))
    keep_only(paths.records_csv("").parent, [*tables.layouts])
    decisions = _decision_rows(DecisionStore(job.settings.store), outcomes)
    write_csv(paths.root / "decisions.csv", DECISIONS_COLUMNS, decisions)


def keep_only(folder: Path, names: Sequence[str]) -> None:
    """Remove the tables of types and summaries that the spec no longer has."""
    for path in folder.glob("*.csv"):
        if path.stem not in names:
            path.unlink()
    if folder.is_dir() and not any(folder.iterdir()):
        folder.rmdir()


def _rows(database: sqlite3.Connection, name: str, layout: Layout) -> Iterator[list[object]]:
    """From the records themselves, since SQLite keeps only 15 digits of a decimal."""
    for file, text in database.execute(RECORDS_QUERY, [name]):
        record = decode_record(text)
        yield [file, record.page, record.status, *map(plain, layout.values(record))]


def _decision_rows(store: DecisionStore, outcomes: Mapping[str, str]) -> Iterator[list[object]]:
    decisions, damaged = store.read()
    for decision in decisions:
        record, part = decision.record, decision.part
        subject: list[object] = [record.type, record.page] if record else [None, None]
        if part:
            subject = [part.type, part.first_page]
        outcome = outcomes.get(decision.id, "unmatched: its file has changed, left or failed")
        yield [decision.id, decision.file, decision.reviewer, decision.action, *subject, outcome]
    for path, reason in damaged.items():
        yield [path.name, None, None, None, None, None, f"unreadable: {reason}"]
