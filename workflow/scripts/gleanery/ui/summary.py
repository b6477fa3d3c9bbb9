"""The closing words of a run: what was read, what was not, and where the results are."""

import csv
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing

from msgspec.structs import replace

from gleanery.jobs.manifest import manifests
from gleanery.model.catalog import Entry, read_catalog
from gleanery.model.paths import Paths
from gleanery.model.settings.root import Settings
from gleanery.model.settings.unread import unread_files
from gleanery.model.text import PROBLEMS_SHOWN, counted, printable
from gleanery.teach.examples import broken_examples, read_examples

# Snakemake runs no hook when there is nothing to do, so `gleanery run` prints the summary itself.
CALLER_SUMMARISES = "GLEANERY_CALLER_SUMMARISES"
UNSETTLED = ("unmatched", "disputed", "unreadable")


def print_summary(paths: Paths) -> None:
    if CALLER_SUMMARISES not in os.environ:
        print(f"\n{summarise(paths)}\n", flush=True)


def summarise(paths: Paths) -> str:
    if not paths.catalog.exists():
        return f"Results are in {paths.root}."
    entries = with_later_warnings(read_catalog(paths.catalog).entries, paths)
    lines = [*_documents(entries, paths), *_records(paths), *_notes(paths), "", *_places(paths)]
    return "\n".join(map(printable, lines))


def with_later_warnings(entries: list[Entry], paths: Paths) -> list[Entry]:
    """The catalog has those of ingest and parsing; later stages leave theirs in manifests."""
    warnings = {entry.id: entry.warnings for entry in entries}
    for stage in ("harvest", "ask_model", "embed"):
        for later in (e for manifest in manifests(paths, stage).values() for e in manifest.entries):
            warnings[later.id] = warnings.get(later.id, []) + later.warnings
    return [replace(entry, warnings=[*dict.fromkeys(warnings[entry.id])]) for entry in entries]


def _documents(entries: list[Entry], paths: Paths) -> Iterator[str]:
    read = [entry for entry in entries if entry.state == "ok"]
    pages = counted(sum(entry.pages for entry in read), "page")
    yield f"Read {len(read):,} of {counted(len(entries), 'document')} ({pages})."
    problems = [f"{e.state}: {e.file}: {e.reason}" for e in entries if e.state != "ok"]
    problems += [f"warning: {e.file}: {warning}" for e in entries for warning in e.warnings]
    yield from (f"  {problem}" for problem in problems[:PROBLEMS_SHOWN])
    if len(problems) > PROBLEMS_SHOWN:
        yield f"  and {len(problems) - PROBLEMS_SHOWN:,} more; the report lists them"


def _records(paths: Paths) -> Iterator[str]:
    if not paths.records_database.exists():
        return
    query = """
        SELECT type, sum(status = 'accepted'), sum(status = 'review'), sum(status = 'refused')
        FROM records GROUP BY type ORDER BY type
    """
    with closing(sqlite3.connect(paths.records_database)) as database:
        for name, accepted, review, refused in database.execute(query):
            yield f"{name}: {accepted:,} accepted, {review:,} for review, {refused:,} refused."
        if paths.settings.exists():
            store = Settings.model_validate_json(paths.settings.read_bytes()).store
            if broken := list(broken_examples(read_examples(store), database)):
                yield f"This breaks {counted(len(broken), 'value')} that the corpus was taught:"
                yield from (f"  {line}" for line in broken[:PROBLEMS_SHOWN])


def _notes(paths: Paths) -> Iterator[str]:
    if paths.settings.exists():
        yield from unread_files(Settings.model_validate_json(paths.settings.read_bytes()))
    if paths.decisions_csv.exists():
        with paths.decisions_csv.open(encoding="utf-8", newline="") as file:
            open_ = sum(row["outcome"].startswith(UNSETTLED) for row in csv.DictReader(file))
        if open_:
            yield f"{counted(open_, 'review decision')} not applied; see {paths.decisions_csv}."
    for path in sorted(paths.notes.glob("*.txt")):
        yield from path.read_text(encoding="utf-8").splitlines()


def _places(paths: Paths) -> Iterator[str]:
    places = {
        "Documents": paths.documents_csv,
        "Text": paths.documents,
        "Tables": paths.records_csv("").parent,
        "Summaries": paths.summary_csv("").parent,
        "Index": paths.database,
        "Graph": paths.graph,
        "Report": paths.report("overview"),
    }
    yield from (f"{name:<10} {path}" for name, path in places.items() if path.exists())
