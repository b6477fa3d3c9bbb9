"""Which stages have finished with which document."""

from collections.abc import Iterator
from pathlib import Path

from gleanery.jobs.manifest import manifests
from gleanery.model.catalog import Entry, read_catalog, stamp_of
from gleanery.model.paths import Paths

STAGES = ["parse", "records", "index", "graph"]


def stages_by_document(paths: Paths) -> Iterator[list[object]]:
    """Per document: its file, its pages and a word for each of `STAGES`."""
    parsed = {
        entry.id: (entry, path.stem)
        for path, manifest in manifests(paths, "parse").items()
        for entry in manifest.entries
    }
    asked = paths.manifest("ask_model")
    for listed in read_catalog(paths.inputs).entries:
        entry, shard = parsed.get(listed.id, (None, ""))
        if entry is None or not paths.document(entry.id).exists():
            yield [listed.file, "", *["waiting"] * len(STAGES)]
        elif entry.state != "ok":
            yield [entry.file, "", entry.state, *["-"] * (len(STAGES) - 1)]
        elif change := _change(entry):
            yield [entry.file, entry.pages, change, *["outdated"] * (len(STAGES) - 1)]
        else:
            # A document's own files keep their dates for as long as they stay the same.
            document = paths.manifest("parse", shard)
            harvest = asked if asked.parent.exists() else paths.manifest("harvest", shard)
            later = [_state(harvest, document), _state(paths.database, harvest)]
            yield [entry.file, entry.pages, "done", *later, _state(paths.graph, harvest)]


def _change(entry: Entry) -> str:
    path = Path(entry.path)
    if not path.exists():
        return "removed"
    return "changed" if stamp_of(path) != entry.stamp else ""


def _state(artefact: Path, made_from: Path) -> str:
    if not artefact.exists() or not made_from.exists():
        return "waiting"
    return "done" if _written(artefact) >= _written(made_from) else "outdated"


def _written(path: Path) -> int:
    return path.stat().st_mtime_ns
