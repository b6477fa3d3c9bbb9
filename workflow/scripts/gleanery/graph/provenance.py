"""`provenance.ttl`: from each node to the characters on a page, in PROV-O."""

from __future__ import annotations

from collections.abc import Iterable

from rdflib import PROV, RDF, Literal, Namespace, URIRef
from rdflib.term import Node

from gleanery.graph.mapping import PREFIXES, as_segment
from gleanery.graph.scope import Source
from gleanery.graph.terms import literal
from gleanery.graph.turtle import Spelling
from gleanery.model.record import Evidence, Record

GLEANERY = Namespace(PREFIXES["gleanery"])
_ENTITY = (RDF.type, [PROV.Entity])
_DERIVED_FROM, _QUOTED_FROM, _TEXT = PROV.wasDerivedFrom, PROV.wasQuotedFrom, PROV.value
_FIELD, _ROLE, _PAGE, _BOX, _ORIGIN, _RECORD, _TRUST = (
    GLEANERY[name] for name in ("field", "role", "page", "box", "origin", "record", "trust")
)


class Provenance:
    """Describes the evidence of one document, and ties nodes to it."""

    def __init__(self, spelling: Spelling, base: str, source: Source) -> None:
        self._spelling = spelling
        self._descriptions: list[str] = []
        self._document = URIRef(f"{base}source/{as_segment(source.entry.id)}")
        self._evidence: dict[tuple[str, str], list[URIRef]] = {}
        self._describe(
            self._document,
            [
                _ENTITY,
                (GLEANERY.file, [Literal(source.entry.file)]),
                (GLEANERY.sha256, [Literal(source.entry.sha256)]),
            ],
        )
        for record in source.records:
            for name, field in record.fields.items():
                stem = f"{self._document}/{as_segment(record.id)}/{as_segment(name)}"
                self._evidence[record.id, name] = [
                    self._quote(URIRef(f"{stem}/{number}"), record, name, evidence)
                    for number, evidence in enumerate(field.evidence, 1)
                ]

    def _quote(self, iri: URIRef, record: Record, field: str, evidence: Evidence) -> URIRef:
        tolerance = record.fields[field].tolerance if evidence.role == "value" else None
        self._describe(
            iri,
            [
                _ENTITY,
                (_QUOTED_FROM, [self._document]),
                (_TEXT, [literal(evidence.text)]),
                (_PAGE, [literal(evidence.page)]),
                (_BOX, [Literal(str(list(evidence.box)))]),
                (_FIELD, [literal(field)]),
                (_ROLE, [literal(evidence.role)]),
                (_ORIGIN, [literal(evidence.origin)]),
                (GLEANERY.tolerance, [] if tolerance is None else [literal(tolerance)]),
                (_RECORD, [literal(record.id)]),
                (_TRUST, [literal(record.trust)] if record.trust else []),
            ],
        )
        return iri

    def derive(self, node: str, fields: Iterable[tuple[str, str]]) -> None:
        """`fields` are record ids and field names; without evidence, the document stands in."""
        quotes = [iri for field in sorted(fields) for iri in self._evidence[field]]
        self._describe(URIRef(node), [(_DERIVED_FROM, quotes or [self._document])])

    def turtle(self) -> str:
        return "".join(self._descriptions)

    def _describe(self, node: URIRef, properties: Iterable[tuple[Node, Iterable[Node]]]) -> None:
        self._descriptions.append(self._spelling.describe(node, properties))
