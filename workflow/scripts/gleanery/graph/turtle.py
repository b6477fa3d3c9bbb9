"""Turtle written as a stream, which rdflib's serialiser cannot do. rdflib escapes each term."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import TextIO

from rdflib import RDF, Literal, URIRef
from rdflib.term import Node

from gleanery.graph.triples import Triples
from gleanery.model.files import replacing

_PREFIXABLE = re.compile(r"(.*[/#:])([A-Za-z_][A-Za-z0-9_-]*)")
_TYPE = RDF.type


class Spelling:
    """Terms as Turtle spells them."""

    def __init__(self, namespaces: Mapping[str, str]) -> None:
        self._prefixes = {namespace: prefix for prefix, namespace in namespaces.items()}
        self.term = lru_cache(maxsize=4096)(self._term)

    def _term(self, term: Node) -> str:
        if isinstance(term, Literal):
            if term.datatype:
                return f"{Literal(str(term)).n3()}^^{self.term(term.datatype)}"
        elif (match := _PREFIXABLE.fullmatch(str(term))) and match[1] in self._prefixes:
            return f"{self._prefixes[match[1]]}:{match[2]}"
        return term.n3()


class TurtleWriter:
    def __init__(self, file: TextIO, namespaces: Mapping[str, str]) -> None:
        self._file = file
        self._spell = Spelling(namespaces).term
        for prefix, namespace in sorted(namespaces.items()):
            file.write(f"@prefix {prefix}: {URIRef(namespace).n3()} .\n")

    def describe(self, subject: Node, properties: Iterable[tuple[Node, Iterable[Node]]]) -> None:
        lines = " ;\n    ".join(
            f"{'a' if predicate == _TYPE else self._spell(predicate)} {objects}"
            for predicate, values in properties
            if (objects := ",\n        ".join(map(self._spell, values)))
        )
        self._file.write(f"\n{self._spell(subject)}\n    {lines} .\n")


@contextmanager
def turtle_file(path: Path, namespaces: Mapping[str, str]) -> Iterator[TurtleWriter]:
    with replacing(path) as partial, partial.open("w", encoding="utf-8", newline="") as file:
        yield TurtleWriter(file, namespaces)


def write_turtle(path: Path, triples: Triples, namespaces: Mapping[str, str]) -> None:
    """Sorted, so that the same triples give the same bytes."""
    with turtle_file(path, namespaces) as writer:
        for subject in sorted(triples.by_subject, key=str):
            properties = triples.by_subject[subject]
            predicates = sorted(properties, key=lambda each: (each != _TYPE, str(each)))
            writer.describe(subject, ((p, _in_order(properties[p])) for p in predicates))


def _in_order(values: Mapping[Node, int]) -> Iterable[Node]:
    return values if len(values) == 1 else sorted(values, key=lambda value: value.n3())
