"""Join what ingest and the parse jobs know, and remove the folders of documents that left."""

import shutil
from pathlib import Path

from msgspec.structs import replace

from gleanery.jobs.job import Job
from gleanery.jobs.manifest import manifests
from gleanery.jobs.resources import PER_DOCUMENT
from gleanery.jobs.shards import make_shards
from gleanery.model.catalog import Entry, read_catalog, write_catalog
from gleanery.model.files import write_csv

COLUMNS = ["id", "file", "sha256", "pages", "state", "reason", "is_current"]


def run(job: Job) -> None:
    paths = job.paths
    catalog = read_catalog(paths.inputs)
    shards = make_shards(catalog.entries, job.settings.cluster)
    for stage in PER_DOCUMENT:
        for path in (paths.manifests / stage).glob("*"):
            if path.stem not in shards and not path.name.startswith("."):
                path.unlink()  # It speaks of documents that have left, or moved to another shard.
    parsed = {e.id: e for each in manifests(paths, "parse").values() for e in each.entries}
    catalog.entries = [_joined(entry, parsed[entry.id]) for entry in catalog.entries]
    _remove_others(paths.documents, set(parsed))
    write_catalog(paths.catalog, catalog)
    job.wrote(paths.catalog)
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
