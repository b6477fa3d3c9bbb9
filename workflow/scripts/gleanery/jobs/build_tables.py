"""Gather all harvests into the records database and the CSV files."""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing
from pathlib import Path

from gleanery.extract.notes import NOTES, read_notes
from gleanery.extract.review.decisions import DecisionStore, withdrawals
from gleanery.extract.spec.load import load_spec
from gleanery.extract.tables import RecordTables
from gleanery.jobs.job import Job
from gleanery.model.catalog import create_catalog_tables
from gleanery.model.files import replacing, replacing_text, write_csv, write_rows
from gleanery.model.record import read_harvest

PARTS_COLUMNS = ["file", "type", "first_page", "last_page", "confidence", "status"]
PARTS_QUERY = """
    SELECT file, type, first_page, last_page, confidence,
        CASE WHEN type = '' THEN 'refused' WHEN needs_review THEN 'review' ELSE 'accepted' END
    FROM parts JOIN documents ON documents.id = document_id ORDER BY parts.rowid
"""
DECISIONS_COLUMNS = ["id", "file", "reviewer", "action", "type", "page", "outcome"]


def run(job: Job) -> None:
    paths, catalog, kinds = job.paths, job.catalog(), load_spec(job.settings).records
    outcomes: dict[str, str] = {}
    with ExitStack() as stack:
        draft = stack.enter_context(replacing(paths.records_database))
        database = stack.enter_context(closing(sqlite3.connect(draft)))
        create_catalog_tables(database, catalog)
        tables = RecordTables(database, kinds)
        files = {
            name: stack.enter_context(replacing_text(paths.records_csv(name))) for name in kinds
        }
        for name, layout in tables.layouts.items():
            write_rows(files[name], [["file", "page", "status", *layout.columns]])
        for entry in catalog.entries:
            notes = read_notes(paths.folder(entry.id) / NOTES)
            outcomes |= notes.outcomes
            tables.add_parts(entry, notes.parts)
            for record in read_harvest(paths.harvest(entry.id)):
                if row := tables.add_record(entry, record):
                    write_rows(files[record.type], [row])
        database.commit()
        write_csv(paths.parts_csv, PARTS_COLUMNS, database.execute(PARTS_QUERY))
    job.wrote(paths.records_database)
    keep_only(paths.records_csv("").parent, [*tables.layouts])
    decisions = _decision_rows(DecisionStore(job.settings.store), outcomes)
    write_csv(paths.decisions_csv, DECISIONS_COLUMNS, decisions)


def keep_only(folder: Path, names: Sequence[str]) -> None:
    """Remove the tables of types and summaries that the spec no longer has."""
    for path in folder.glob("*.csv"):
        if path.stem not in names:
            path.unlink()
    if folder.is_dir() and not any(folder.iterdir()):
        folder.rmdir()


def _decision_rows(store: DecisionStore, outcomes: Mapping[str, str]) -> Iterator[list[object]]:
    history, damaged = store.history()
    outcomes = {**outcomes, **withdrawals(history)}
    for decision in (decision for decision in history if not decision.withdraws):
        record, part = decision.record, decision.part
        subject: list[object] = [record.type, record.page] if record else [None, None]
        if part:
            subject = [part.type, part.first_page]
        outcome = outcomes.get(decision.id, "unmatched: its file has changed, left or failed")
        yield [decision.id, decision.file, decision.reviewer, decision.action, *subject, outcome]
    for path, reason in damaged.items():
        yield [path.name, None, None, None, None, None, f"unreadable: {reason}"]
