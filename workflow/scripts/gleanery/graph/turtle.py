"""Turtle written as a stream, which rdflib's serialiser cannot do. rdflib escapes each term."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path
from typing import TextIO

from rdflib import RDF, Literal, URIRef
from rdflib.term import Node

from gleanery.graph.triples import Triples
from gleanery.model.files import replacing_text

_PREFIXABLE = re.compile(r"(.*[/#:])([A-Za-z_][A-Za-z0-9_-]*)")


class Spelling:
    """Terms as Turtle spells them."""

    def __init__(self, namespaces: Mapping[str, str]) -> None:
        self._prefixes = {namespace: prefix for prefix, namespace in namespaces.items()}
        self.term = lru_cache(maxsize=4096)(self._term)
        self._predicate = cache(lambda term: "a" if term == RDF.type else self._term(term))

    def _term(self, term: Node) -> str:
        if isinstance(term, Literal):
            if term.datatype:
                return f"{Literal(str(term)).n3()}^^{self.term(term.datatype)}"
        elif (match := _PREFIXABLE.fullmatch(str(term))) and match[1] in self._prefixes:
            return f"{self._prefixes[match[1]]}:{match[2]}"
        return term.n3()

    def describe(self, subject: Node, properties: Iterable[tuple[Node, Iterable[Node]]]) -> str:
        lines = " ;\n    ".join(
            f"{self._predicate(predicate)} {objects}"
            for predicate, values in properties
            if (objects := ",\n        ".join(map(self.term, values)))
        )
        return f"\n{self.term(subject)}\n    {lines} .\n"


@contextmanager
def turtle_file(path: Path, namespaces: Mapping[str, str]) -> Iterator[TextIO]:
    with replacing_text(path) as file:
        for prefix, namespace in sorted(namespaces.items()):
            file.write(f"@prefix {prefix}: {URIRef(namespace).n3()} .\n")
        yield file


def write_turtle(path: Path, triples: Triples, namespaces: Mapping[str, str]) -> None:
    """Sorted, so that the same triples give the same bytes."""
    describe = Spelling(namespaces).describe
    rank = cache(lambda predicate: (predicate != RDF.type, str(predicate)))
    with turtle_file(path, namespaces) as file:
        for subject in sorted(triples.by_subject, key=str):
            properties = triples.by_subject[subject]
            ordered = ((p, _in_order(properties[p])) for p in sorted(properties, key=rank))
            file.write(describe(subject, ordered))


def _in_order(values: Mapping[Node, int]) -> Iterable[Node]:
    return values if len(values) == 1 else sorted(values, key=lambda value: value.n3())
