"""Write the accepted records as Turtle, with their evidence and the part that fits the shapes."""

from functools import partial

from gleanery.graph.export import export_graph, read_sources
from gleanery.graph.labels import read_labels
from gleanery.graph.shapes import read_rdf
from gleanery.jobs.graph_plan import load_mapping
from gleanery.jobs.job import Job
from gleanery.model.files import write_bytes


def run(job: Job) -> None:
    settings, paths = job.settings, job.paths
    entries = [
        entry
        for entry in sorted(job.catalog().entries, key=lambda entry: entry.id)
        if entry.state == "ok" and (entry.is_current or not settings.graph.current_only)
    ]
    metadata_names = sorted({name for entry in entries for name in entry.metadata})
    notes = export_graph(
        paths,
        partial(read_sources, paths.records_database, entries),
        *load_mapping(settings, metadata_names),
        shapes=read_rdf(settings.shapes, settings.store) if settings.shapes else None,
        labels=read_labels(settings.graph.ontologies, settings.store),
    )
    text = "".join(f"{note}\n" for note in notes)
    write_bytes(paths.notes / "graph.txt", text.encode())
