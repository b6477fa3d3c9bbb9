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
from gleanery.jobs.graph_plan import graph_files, load_mapping
from gleanery.jobs.job import Job
from gleanery.model.catalog import Entry
from gleanery.model.digests import content_digest, digest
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
    mapping, schema = load_mapping(settings, metadata_names)
    recipe = digest(job.fingerprint, content_digest(graph_files(settings)), metadata_names, labels)
    notes = export_graph(
        paths,
        entries,
        partial(_accepted, paths),
        mapping,
        schema,
        shapes=read_rdf(settings.shapes, settings.store) if settings.shapes else None,
        labels=labels,
        recall=partial(_recall, job, recipe),
    )
    text = "".join(f"{note}\n" for note in notes)
    write_bytes(paths.notes / "graph.txt", text.encode())


def _accepted(paths: Paths, entry: Entry) -> list[Record]:
    records = read_harvest(paths.harvest(entry.id))
    return sorted((r for r in records if r.status == "accepted"), key=lambda record: record.id)


def _recall(
    job: Job, recipe: str, entry: Entry, conditions: str, make: Callable[[], Fragment]
) -> Fragment:
    """So that only new and changed documents go through the mapping."""
    harvest = sha256_of(job.paths.harvest(entry.id))
    key = digest(recipe, replace(entry, path="", stamp=""), harvest, conditions)
    if files := job.cache().read(key):
        return msgspec.msgpack.decode(files[FRAGMENT], type=Fragment)
    print(f"built {entry.id}", file=sys.stderr)
    fragment = make()
    job.cache().write(key, [(FRAGMENT, msgspec.msgpack.encode(fragment))])
    return fragment
