"""Join what ingest and the parse jobs know, and remove the folders of documents that left."""

import shutil
from pathlib import Path

from msgspec.structs import replace

from gleanery.jobs.job import Job
from gleanery.jobs.shards import make_shards
from gleanery.model.catalog import Entry, read_catalog, write_catalog
from gleanery.model.files import write_csv

COLUMNS = ["id", "file", "sha256", "pages", "state", "reason", "is_current"]


def run(job: Job) -> None:
    paths = job.paths
    catalog = read_catalog(paths.inputs)
    parsed = {
        entry.id: entry
        for shard in make_shards(catalog.entries, job.settings)
        for entry in read_catalog(shard.receipt("parse")).entries
    }
    catalog.entries = [_joined(entry, parsed[entry.id]) for entry in catalog.entries]
    _remove_others(paths.documents, set(parsed))
    write_catalog(paths.catalog, catalog)
    rows = (
        [*(getattr(entry, column) for column in COLUMNS), "; ".join(entry.warnings)]
        for entry in catalog.entries
    )
    write_csv(paths.documents_csv, [*COLUMNS, "warnings"], rows)


def _joined(listed: Entry, parsed: Entry) -> Entry:
    return replace(
        listed,
        sha256=parsed.sha256,
        pages=parsed.pages,
        state=parsed.state,
        reason=parsed.reason,
        warnings=listed.warnings + parsed.warnings,
    )


def _remove_others(documents: Path, ids: set[str]) -> None:
    for folder in documents.iterdir():
        if folder.name not in ids and (folder / "document.json").exists():
            shutil.rmtree(folder)
