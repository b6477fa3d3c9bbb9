"""Apply a mapping to one document and its accepted records."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

from rdflib import RDF, RDFS, XSD

from gleanery.graph.conflicts import Settlement
from gleanery.graph.fragment import Fragment, Origin
from gleanery.graph.labels import label_of
from gleanery.graph.mapping import DOCUMENT, INVERSE, Mapping, Statement
from gleanery.graph.provenance import GLEANERY, Provenance
from gleanery.graph.schema import Schema
from gleanery.graph.scope import Scope, Source
from gleanery.graph.terms import Text, text_of
from gleanery.graph.turtle import Spelling
from gleanery.model.record import Record

_TYPE, _LABEL, _CONFLICT = map(str, (RDF.type, RDFS.label, GLEANERY.conflict))


@dataclass
class _Work:
    settlement: Settlement
    provenance: Provenance
    fragment: Fragment
    done: set[tuple[str, str]]  # The rules and IRIs written for the record at hand.


def _if_measured(node: str, record: Record) -> list[tuple[str, str, str | Text]]:
    """Whatever the mapping says, a measured value must not pass for a printed one."""
    return [
        (node, str(predicate), text_of(value, datatype, ""))
        for field in record.fields.values()
        if field.tolerance is not None
        for predicate, value, datatype in (
            (GLEANERY.origin, "drawing", ""),
            (GLEANERY.tolerance, field.tolerance, str(XSD.decimal)),
        )
    ]


class Builder:
    def __init__(self, mapping: Mapping, schema: Schema, labels: dict[str, str]) -> None:
        self._mapping, self._schema, self._labels = mapping, schema, labels
        self._expand = cache(mapping.expand)
        self._spelling = Spelling(mapping.namespaces)

    def build(self, source: Source, settlement: Settlement) -> Fragment:
        base = self._expand(self._mapping.provenance or "provenance/")
        work = _Work(settlement, Provenance(self._spelling, base, source), Fragment(), set())
        mapped: set[str] = set()
        for record in [None, *source.records]:
            work.done.clear()
            for name, rule in self._mapping.nodes.items():
                if rule.source == (record.type if record else DOCUMENT):
                    scope = Scope(self._mapping, source, record, settlement.suffixes, name)
                    mapped |= self._write(scope, work)
        work.fragment.unmapped = [
            Origin("", source.entry.file, record.page, record.type, record.id)
            for record in source.records
            if record.id not in mapped
        ]
        work.fragment.provenance = work.provenance.turtle()
        return work.fragment

    def _write(self, scope: Scope, work: _Work) -> set[str]:
        """Write one node and the helpers that it links to; return the ids of the records used."""
        if (node := scope.node_iri()) is None or (scope.node, node) in work.done:
            return set()
        rule, record, fragment = self._mapping.nodes[scope.node], scope.record, work.fragment
        work.done.add((scope.node, node))
        origin = Origin(scope.node, scope.source.entry.file, record.page if record else None)
        key = (scope.node, record.id if record else "")
        mapped = set()
        if record and rule.source:
            origin = origin._replace(type=record.type, record=record.id)
            scope.used.update((record.id, name) for name in record.fields)
            mapped.add(record.id)
        if reason := work.settlement.rounded.get(key):
            fragment.rounded.append((origin, node, reason))
            return mapped
        if reason := work.settlement.disputed.get(key):
            fragment.disputed[node] = reason
            fragment.triples.append((node, _CONFLICT, Text(reason)))
        fragment.origins.append((node, origin))
        for template in rule.classes:
            if found := scope.iri([template]):
                fragment.triples.append((node, _TYPE, found))
        for name, statement in rule.statements():
            if scope.allows(statement):
                for value in self._objects(scope, statement, work, mapped):
                    self._state(node, name, value, statement, fragment)
        if record and rule.source:
            fragment.triples += _if_measured(node, record)
        work.provenance.derive(node, scope.used)
        return mapped | {record_id for record_id, _ in scope.used}

    def _state(
        self, node: str, name: str, value: str | Text, statement: Statement, fragment: Fragment
    ) -> None:
        predicate = self._expand(name.removeprefix(INVERSE))
        if isinstance(value, str):
            if statement.labelled and (label := label_of(value, self._labels)):
                fragment.triples.append((value, _LABEL, Text(label)))
            if name.startswith(INVERSE):
                node, value = value, node
        fragment.triples.append((node, predicate, value))
        if statement.one:
            fragment.single.append((node, predicate))

    def _objects(
        self, scope: Scope, statement: Statement, work: _Work, mapped: set[str]
    ) -> list[str] | list[Text]:
        if statement.text:
            return self._texts(scope, statement)
        for name in statement.node:
            targets = [(each, iri) for each in scope.instances(name) if (iri := each.node_iri())]
            if targets and not self._mapping.nodes[name].source:
                mapped |= self._write(targets[0][0], work)
            if targets:
                return [iri for _, iri in targets]
        iri = scope.iri(statement.iri)
        return [iri] if iri else []

    def _texts(self, scope: Scope, statement: Statement) -> list[Text]:
        for template in statement.text:
            if (value := scope.value([template])) is not None:
                record_type = scope.record.type if scope.record else ""
                own = self._schema.datatype(record_type, template.sole)
                # A field of type date keeps its time of day, if one is printed.
                own = "xsd:dateTime" if own == "xsd:date" and "T" in str(value) else own
                datatype = statement.datatype or own
                return [text_of(value, datatype and self._expand(datatype), statement.language)]
        return []
