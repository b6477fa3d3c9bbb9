"""What one document adds to the graph, as plain data that can be cached; and the sum of them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

import msgspec
from rdflib import URIRef
from rdflib.term import Node

from gleanery.graph.terms import Text, as_literal
from gleanery.graph.triples import Triples


class Origin(NamedTuple):
    """Where a node comes from. `type` and `record` are empty unless it stands for a record."""

    rule: str
    file: str
    page: int | None = None
    type: str = ""
    record: str = ""


class Fragment(msgspec.Struct):
    """A `str` in a triple, or beside an origin or a reason, is an IRI."""

    triples: list[tuple[str, str, str | Text]] = []
    single: list[tuple[str, str]] = []  # Subjects and predicates that may have one object only.
    origins: list[tuple[str, Origin]] = []
    disputed: dict[str, str] = {}
    rounded: list[tuple[Origin, str, str]] = []
    unmapped: list[Origin] = []
    provenance: str = ""  # Turtle, without its prefixes.


@dataclass
class Built:
    triples: Triples = field(default_factory=Triples)
    origins: dict[Node, list[Origin]] = field(default_factory=dict)
    rules: dict[Node, tuple[str, ...]] = field(default_factory=dict)
    disputed: dict[Node, str] = field(default_factory=dict)
    rounded: list[tuple[Origin, str, str]] = field(default_factory=list)
    unmapped: list[Origin] = field(default_factory=list)

    def note(self, node: Node, origin: Origin) -> None:
        origins, rules = self.origins.setdefault(node, []), self.rules.get(node, ())
        if origin.record or not origins:
            origins.append(origin)
        if origin.rule not in rules:
            self.rules[node] = (*rules, origin.rule)


def join(fragments: Iterable[Fragment]) -> Built:
    built = Built()
    iri = cache(URIRef)  # One object for each IRI, however many triples hold it.
    single: set[tuple[Node, Node]] = set()
    for fragment in fragments:
        for subject, predicate, value in fragment.triples:
            term = iri(value) if isinstance(value, str) else as_literal(value)
            built.triples.state(iri(subject), iri(predicate), term)
        for node, origin in fragment.origins:
            built.note(iri(node), origin)
        single.update((iri(subject), iri(predicate)) for subject, predicate in fragment.single)
        built.disputed.update((iri(node), reason) for node, reason in fragment.disputed.items())
        built.rounded += fragment.rounded
        built.unmapped += fragment.unmapped
    for pair in single:
        for loser in built.triples.best_sourced(*pair)[1:]:
            built.triples.retract(*pair, loser)
    return built
