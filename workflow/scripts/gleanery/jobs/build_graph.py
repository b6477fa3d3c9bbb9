"""Write the accepted records as Turtle, with their evidence and the part that fits the shapes."""

import sys
from collections.abc import Callable
from functools import partial

import msgspec
from msgspec.structs import replace

from gleanery.graph.export import export_graph
from gleanery.graph.fragment import Fragment
from gleanery.graph.labels import read_labels
from gleanery.graph.shapes import read_rdf
from gleanery.jobs.cache import Cache, UsedKeys
from gleanery.jobs.fingerprint import digest
from gleanery.jobs.graph_plan import load_mapping
from gleanery.jobs.job import Job
from gleanery.model.catalog import Entry
from gleanery.model.files import sha256_of, write_bytes
from gleanery.model.paths import Paths
from gleanery.model.record import Record, read_harvest

FRAGMENT = "fragment.msgpack"


def run(job: Job) -> None:
    settings, paths = job.settings, job.paths
    entries = [
        entry
        for entry in sorted(job.catalog().entries, key=lambda entry: entry.id)
        if entry.state == "ok" and (entry.is_current or not settings.graph.current_only)
    ]
    metadata_names = sorted({name for entry in entries for name in entry.metadata})
    labels = read_labels(settings.graph.ontologies, settings.store)
    fragments = CachedFragments(job, digest(job.fingerprint, metadata_names, labels))
    notes = export_graph(
        paths,
        entries,
        partial(_accepted, paths),
        *load_mapping(settings, metadata_names),
        shapes=read_rdf(settings.shapes, settings.store) if settings.shapes else None,
        labels=labels,
        recall=fragments.recall,
    )
    fragments.used.forget_earlier()
    text = "".join(f"{note}\n" for note in notes)
    write_bytes(paths.notes / "graph.txt", text.encode())


def _accepted(paths: Paths, entry: Entry) -> list[Record]:
    records = read_harvest(paths.harvest(entry.id))
    return sorted((r for r in records if r.status == "accepted"), key=lambda record: record.id)


class CachedFragments:
    """So that only new and changed documents go through the mapping."""

    def __init__(self, job: Job, recipe: str) -> None:
        self._paths, self._recipe = job.paths, recipe
        self._cache = Cache(job.settings.cache / job.ticket.stage)
        self.used = UsedKeys(job.settings.cache, job.paths, job.name)

    def recall(self, entry: Entry, conditions: str, make: Callable[[], Fragment]) -> Fragment:
        harvest = sha256_of(self._paths.harvest(entry.id))
        key = digest(self._recipe, replace(entry, path="", stamp=""), harvest, conditions)
        self.used.add(key)
        if files := self._cache.read(key):
            return msgspec.msgpack.decode(files[FRAGMENT], type=Fragment)
        print(f"built {entry.id}", file=sys.stderr)
        fragment = make()
        self._cache.write(key, [(FRAGMENT, msgspec.msgpack.encode(fragment))])
        return fragment
