"""A lean set of triples that rdflib, and so pySHACL, can read in place."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from rdflib import URIRef
from rdflib.store import Store
from rdflib.term import Node

Triple = tuple[Node, Node, Node]


class Triples(Store):
    """Indexed by subject, and by object once someone asks that way.

    rdflib's own store keeps three indexes and a set of contexts for each triple.
    """

    def __init__(self) -> None:
        super().__init__()
        # The number says how often the triple was stated.
        self.by_subject: dict[Node, dict[Node, dict[Node, int]]] = {}
        self._by_object: dict[Node, dict[tuple[Node, Node], None]] | None = None
        self._namespaces: dict[str, URIRef] = {}

    def state(self, subject: Node, predicate: Node, value: Node) -> None:
        counts = self.by_subject.setdefault(subject, {}).setdefault(predicate, {})
        counts[value] = counts.get(value, 0) + 1
        self._by_object = None

    def retract(self, subject: Node, predicate: Node, value: Node) -> bool:
        """Remove a triple, and say whether it was there."""
        if not self.objects(subject, predicate).pop(value, 0):
            return False
        properties = self.by_subject[subject]
        if not properties[predicate]:
            del properties[predicate]
        if not properties:
            del self.by_subject[subject]
        if self._by_object is not None:
            del self._by_object[value][subject, predicate]
        return True

    def objects(self, subject: Node, predicate: Node) -> dict[Node, int]:
        return self.by_subject.get(subject, {}).get(predicate, {})

    def best_sourced(self, subject: Node, predicate: Node) -> list[Node]:
        """The objects, those stated most often first."""
        counts = self.objects(subject, predicate)
        return sorted(counts, key=lambda value: (-counts[value], str(value)))

    def outgoing(self, subject: Node) -> Iterator[Triple]:
        for predicate, values in self.by_subject.get(subject, {}).items():
            for value in values:
                yield subject, predicate, value

    def incoming(self, value: Node) -> dict[tuple[Node, Node], None]:
        """The subjects and predicates that lead to a term."""
        if self._by_object is None:
            self._by_object = {}
            for subject in self.by_subject:
                for _, predicate, each in self.outgoing(subject):
                    self._by_object.setdefault(each, {})[subject, predicate] = None
        return self._by_object.get(value, {})

    def _matching(self, subject: Node | None, predicate: Node | None, value: Node | None) -> Any:
        if subject is None and value is not None:
            links = self.incoming(value)
            return ((s, p, value) for s, p in links if predicate is None or p == predicate)
        subjects = self.by_subject if subject is None else [subject]
        if predicate is None:
            found = (triple for s in subjects for triple in self.outgoing(s))
            return (triple for triple in found if value is None or triple[2] == value)
        if value is None:
            return ((s, predicate, o) for s in subjects for o in self.objects(s, predicate))
        return ((s, predicate, value) for s in subjects if value in self.objects(s, predicate))

    # The rest is what rdflib asks of a store.

    def triples(self, triple_pattern: Any, context: Any = None) -> Any:
        return ((triple, iter(())) for triple in self._matching(*triple_pattern))

    def __len__(self, context: Any = None) -> int:
        return sum(len(values) for each in self.by_subject.values() for values in each.values())

    def bind(self, prefix: str, namespace: URIRef, override: bool = True) -> None:
        self._namespaces[prefix] = namespace

    def namespace(self, prefix: str) -> URIRef | None:
        return self._namespaces.get(prefix)

    def prefix(self, namespace: URIRef) -> str | None:
        return next((name for name, iri in self._namespaces.items() if iri == namespace), None)

    def namespaces(self) -> Iterator[tuple[str, URIRef]]:
        return iter(self._namespaces.items())
