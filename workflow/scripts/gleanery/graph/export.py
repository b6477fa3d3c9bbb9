"""Write the graph's files from the harvest."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import TextIO

from rdflib import Graph

from gleanery.graph.build import Builder
from gleanery.graph.conflicts import settle
from gleanery.graph.fragment import Built, Fragment, Origin, join
from gleanery.graph.mapping import Mapping
from gleanery.graph.prune import Pruner
from gleanery.graph.reasons import Wording
from gleanery.graph.schema import Schema
from gleanery.graph.scope import Scope, Source
from gleanery.graph.template import Placeholder, Template
from gleanery.graph.turtle import Spelling, turtle_file, write_turtle
from gleanery.model.catalog import Entry
from gleanery.model.collector import rare_collections
from gleanery.model.files import write_csv
from gleanery.model.paths import Paths
from gleanery.model.record import Record
from gleanery.model.text import counted

LEFT_OUT_COLUMNS = ("file", "page", "type", "record", "what", "node", "reason")
UNMAPPED = "the mapping makes no node of it: a condition fails, or its IRI lacks a value"

Recall = Callable[[Entry, str, Callable[[], Fragment]], Fragment]
"""Gives a document's fragment from an earlier run under the same conditions, or else makes it."""


@rare_collections()
def export_graph(
    paths: Paths,
    entries: Sequence[Entry],
    records_of: Callable[[Entry], Iterable[Record]],
    mapping: Mapping,
    schema: Schema,
    *,
    shapes: Graph | None = None,
    labels: dict[str, str] | None = None,
    recall: Recall = lambda _entry, _conditions, make: make(),
) -> list[str]:
    """Write the files, and return notes on what the graph lacks."""
    labels = (labels or {}) | {mapping.expand(term): text for term, text in mapping.labels.items()}
    builder = Builder(mapping, schema, labels)

    def source(entry: Entry) -> Source:
        """Read anew each time, so that only one document's records are in memory."""
        return Source(entry, records_of(entry))

    def make(entry: Entry) -> Fragment:
        return builder.build(source(entry), settlements[entry.id])

    settlements = settle(mapping, map(source, entries))
    fragments = (recall(e, repr(settlements[e.id]), partial(make, e)) for e in entries)
    with turtle_file(paths.provenance, mapping.namespaces) as provenance:
        built = join(_writing_provenance(fragments, provenance))
    write_turtle(paths.graph, built.triples, mapping.namespaces)
    notes = [*_unmet_expectations(mapping, map(source, entries)), *_losses(built)]
    paths.valid_graph.unlink(missing_ok=True)
    paths.left_out_csv.unlink(missing_ok=True)
    if shapes is not None:
        notes += _export_valid(paths, built, mapping, shapes, labels)
    return notes


def _writing_provenance(fragments: Iterable[Fragment], file: TextIO) -> Iterator[Fragment]:
    for fragment in fragments:
        file.write(fragment.provenance)
        yield fragment


def _export_valid(
    paths: Paths, built: Built, mapping: Mapping, shapes: Graph, labels: dict[str, str]
) -> list[str]:
    wording = Wording(shapes, built.triples, labels, Spelling(mapping.namespaces))
    pruner = Pruner(built, mapping, shapes, wording)
    pruner.prune()
    write_turtle(paths.valid_graph, built.triples, mapping.namespaces)
    rows = sorted(
        (origin.file, origin.page or 0, origin.type, origin.record, what, node, reason)
        for origin, what, node, reason in _left_out(built, pruner, wording)
    )
    write_csv(paths.left_out_csv, LEFT_OUT_COLUMNS, ((r[0], r[1] or "", *r[2:]) for r in rows))
    if not rows:
        return []
    counts = Counter(what for *_, what, _, _ in rows)
    pieces = ", ".join(counted(number, what) for what, number in sorted(counts.items()))
    return [f"{paths.valid_graph.name} leaves out {pieces}; see {paths.left_out_csv.name}."]


def _left_out(
    built: Built, pruner: Pruner, wording: Wording
) -> Iterator[tuple[Origin, str, str, str]]:
    for origin in built.unmapped:
        yield origin, "record", "", UNMAPPED
    for origin, iri, reason in built.rounded:
        yield origin, "record", iri, reason
    for node, reasons in pruner.dropped.items():
        for origin in built.origins.get(node, [Origin("", "")]):
            yield origin, "record" if origin.record else "node", str(node), "; ".join(reasons)
    for (subject, predicate, value), reason in pruner.cut.items():
        if subject not in pruner.dropped and value not in pruner.dropped:
            origin = built.origins.get(subject, [Origin("", "")])[0]
            statement = f"{wording.spell(predicate)} {wording.name(value)}"
            yield origin, "statement", str(subject), f"{statement} is cut: {reason}"


def _unmet_expectations(mapping: Mapping, sources: Iterable[Source]) -> Iterator[str]:
    if not mapping.expects:
        return
    tests = {name: Template((Placeholder.parse(name),)) for name in mapping.expects}
    lacking: Counter[str] = Counter()
    total = 0
    for source in sources:
        scope = Scope(mapping, source, None, {})
        lacking.update(name for name, test in tests.items() if scope.value([test]) is None)
        total += 1
    for name, consequence in mapping.expects.items():
        if lacking[name]:
            yield f"{lacking[name]} of {counted(total, 'document')}: {consequence}"


def _losses(built: Built) -> Iterator[str]:
    for record_type, number in sorted(Counter(each.type for each in built.unmapped).items()):
        yield f"The mapping makes no node of {counted(number, f'accepted {record_type} record')}."
    if built.disputed:
        yield f"{counted(len(built.disputed), 'value')} marked with gleanery:conflict."
