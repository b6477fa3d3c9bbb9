"""Apply a mapping to documents and their accepted records."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from rdflib import RDF, RDFS, Literal, URIRef
from rdflib.term import Node

from gleanery.graph.conflicts import Settlement
from gleanery.graph.labels import label_of
from gleanery.graph.mapping import DOCUMENT, INVERSE, Mapping, Statement
from gleanery.graph.provenance import GLEANERY, Provenance
from gleanery.graph.schema import Schema
from gleanery.graph.scope import Scope, Source
from gleanery.graph.terms import literal
from gleanery.graph.triples import Triples
from gleanery.graph.turtle import TurtleWriter

_TYPE = RDF.type


class Origin(NamedTuple):
    """Where a node comes from. `type` and `record` are empty unless it stands for a record."""

    rule: str
    file: str
    page: int | None = None
    type: str = ""
    record: str = ""


@dataclass
class Built:
    triples: Triples = field(default_factory=Triples)
    origins: dict[Node, list[Origin]] = field(default_factory=dict)
    rules: dict[Node, tuple[str, ...]] = field(default_factory=dict)
    disputed: dict[Node, str] = field(default_factory=dict)
    rounded: list[tuple[Origin, Node, str]] = field(default_factory=list)
    unmapped: list[Origin] = field(default_factory=list)

    def note(self, node: Node, origin: Origin) -> None:
        origins, rules = self.origins.setdefault(node, []), self.rules.get(node, ())
        if origin.record or not origins:
            origins.append(origin)
        if origin.rule not in rules:
            self.rules[node] = (*rules, origin.rule)


class Builder:
    def __init__(
        self, mapping: Mapping, schema: Schema, settlement: Settlement, labels: dict[str, str]
    ) -> None:
        self._mapping, self._schema = mapping, schema
        self._settlement, self._labels = settlement, labels
        self._term = cache(lambda name: URIRef(mapping.expand(name)))
        self._iri = cache(URIRef)  # One object for each IRI, however many triples hold it.
        self._single: set[tuple[Node, Node]] = set()
        self._built = Built()
        self._done: set[tuple[str, str]] = set()

    def build(self, sources: Iterable[Source], evidence: TurtleWriter) -> Built:
        base = self._mapping.expand(self._mapping.provenance or "provenance/")
        for source in sources:
            self._add(source, Provenance(evidence, base, source))
        triples = self._built.triples
        for subject, predicate in self._single:
            for loser in triples.best_sourced(subject, predicate)[1:]:
                triples.retract(subject, predicate, loser)
        return self._built

    def _add(self, source: Source, provenance: Provenance) -> None:
        mapped: set[str] = set()
        for record in [None, *source.records]:
            self._done.clear()
            for name, rule in self._mapping.nodes.items():
                if rule.source == (record.type if record else DOCUMENT):
                    scope = Scope(self._mapping, source, record, self._settlement.suffixes, name)
                    mapped |= self._write(scope, provenance)
        self._built.unmapped += [
            Origin("", source.entry.file, record.page, record.type, record.id)
            for record in source.records
            if record.id not in mapped
        ]

    def _write(self, scope: Scope, provenance: Provenance) -> set[str]:
        """Write one node and the helpers that it links to; return the ids of the records used."""
        if (iri := scope.node_iri()) is None or (scope.node, iri) in self._done:
            return set()
        rule, record, node = self._mapping.nodes[scope.node], scope.record, self._iri(iri)
        self._done.add((scope.node, iri))
        origin = Origin(scope.node, scope.source.entry.file, record.page if record else None)
        key = (scope.node, scope.source.entry.id, record.id if record else "")
        mapped = set()
        if record and rule.source:
            origin = origin._replace(type=record.type, record=record.id)
            scope.used.update((record.id, name) for name in record.fields)
            mapped.add(record.id)
        if reason := self._settlement.rounded.get(key):
            self._built.rounded.append((origin, node, reason))
            return mapped
        if reason := self._settlement.disputed.get(key):
            self._built.disputed[node] = reason
            self._built.triples.state(node, GLEANERY.conflict, Literal(reason))
        self._built.note(node, origin)
        for template in rule.classes:
            if found := scope.iri([template]):
                self._built.triples.state(node, _TYPE, self._iri(found))
        for name, statement in rule.statements():
            if scope.allows(statement):
                for value in self._objects(scope, statement, provenance, mapped):
                    self._state(node, name, value, statement)
        provenance.derive(node, scope.used)
        return mapped | {record_id for record_id, _ in scope.used}

    def _state(self, node: Node, name: str, value: Node, statement: Statement) -> None:
        predicate = self._term(name.removeprefix(INVERSE))
        if statement.labelled and (label := label_of(value, self._labels)):
            self._built.triples.state(value, RDFS.label, Literal(label))
        if name.startswith(INVERSE):
            node, value = value, node
        self._built.triples.state(node, predicate, value)
        if statement.one:
            self._single.add((node, predicate))

    def _objects(
        self, scope: Scope, statement: Statement, provenance: Provenance, mapped: set[str]
    ) -> list[Node]:
        if statement.text:
            return self._literals(scope, statement)
        for name in statement.node:
            targets = [(each, iri) for each in scope.instances(name) if (iri := each.node_iri())]
            if targets and not self._mapping.nodes[name].source:
                mapped |= self._write(targets[0][0], provenance)
            if targets:
                return [self._iri(iri) for _, iri in targets]
        iri = scope.iri(statement.iri)
        return [self._iri(iri)] if iri else []

    def _literals(self, scope: Scope, statement: Statement) -> list[Node]:
        for template in statement.text:
            if (value := scope.value([template])) is not None:
                record_type = scope.record.type if scope.record else ""
                own = self._schema.datatype(record_type, template.sole)
                # A field of type date keeps its time of day, if one is printed.
                own = "xsd:dateTime" if own == "xsd:date" and "T" in str(value) else own
                datatype = statement.datatype or own
                term = self._term(datatype) if datatype else None
                return [literal(value, term, statement.language)]
        return []
