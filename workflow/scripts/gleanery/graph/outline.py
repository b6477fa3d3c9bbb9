"""What shapes say about each class, in the few terms that a draft or a check needs."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from rdflib import RDF, RDFS, SH, Graph, Literal, URIRef
from rdflib.term import Node

_LAST = float("inf")


@dataclass(frozen=True)
class PropertyShape:
    path: URIRef | None  # None for a path of several steps.
    name: str
    description: str
    required: bool
    datatype: Node | None
    pattern: str
    choices: list[Node]
    classes: list[Node]
    constant: Node | None
    is_link: bool


@dataclass(frozen=True)
class ClassShape:
    target: URIRef
    name: str
    properties: list[PropertyShape]
    allowed: set[Node] | None  # The predicates of a closed shape.


def outline(shapes: Graph) -> list[ClassShape]:
    """One entry for each class that shapes target, with the properties of them all."""
    by_class: dict[URIRef, list[Node]] = {}
    for shape, target in _targets(shapes):
        if isinstance(target, URIRef) and shapes.value(shape, SH.deactivated) != Literal(True):
            by_class.setdefault(target, []).append(shape)
    return [_class_shape(shapes, target, by_class[target]) for target in sorted(by_class)]


def _targets(shapes: Graph) -> Iterator[tuple[Node, Node]]:
    yield from shapes.subject_objects(SH.targetClass)
    for shape in shapes.subjects(RDF.type, SH.NodeShape):
        if (shape, RDF.type, RDFS.Class) in shapes and (shape, SH.targetClass, shape) not in shapes:
            yield shape, shape


def _class_shape(shapes: Graph, target: URIRef, nodes: list[Node]) -> ClassShape:
    allowed = None
    for node in nodes:
        if shapes.value(node, SH.closed) == Literal(True):
            own = {*shapes.objects(node, SH.property / SH.path)}
            own.update(_listed(shapes, node, SH.ignoredProperties))
            allowed = own if allowed is None else allowed & own
    parts = sorted(
        (part for node in nodes for part in shapes.objects(node, SH.property)),
        key=lambda part: (_order(shapes, part), _text(shapes, part, SH.path)),
    )
    name = min((_text(shapes, node, RDFS.label) or _shape_name(node) for node in nodes), default="")
    return ClassShape(target, name, [_property_shape(shapes, part) for part in parts], allowed)


def _shape_name(node: Node) -> str:
    """`Study` for `ex:StudyShape`."""
    return local_name(node).removesuffix("Shape") if isinstance(node, URIRef) else ""


def _property_shape(shapes: Graph, part: Node) -> PropertyShape:
    path = shapes.value(part, SH.path)
    alternatives = [part, *_listed(shapes, part, SH["or"])]
    classes = [
        each
        for option in alternatives
        for each in shapes.objects(option, SH["class"] | (SH.node / SH.targetClass))
    ]
    return PropertyShape(
        path=path if isinstance(path, URIRef) else None,
        name=_text(shapes, part, SH.name),
        description=_text(shapes, part, SH.description),
        required=_text(shapes, part, SH.minCount) not in ("", "0"),
        datatype=shapes.value(part, SH.datatype),
        pattern=_text(shapes, part, SH.pattern),
        choices=_listed(shapes, part, SH["in"]),
        classes=classes,
        constant=shapes.value(part, SH.hasValue),
        is_link=bool(classes) or shapes.value(part, SH.nodeKind) in (SH.IRI, SH.BlankNodeOrIRI),
    )


def _order(shapes: Graph, part: Node) -> float:
    order = _text(shapes, part, SH.order)
    return float(order) if order.replace(".", "", 1).isdigit() else _LAST


def _text(shapes: Graph, subject: Node, predicate: URIRef) -> str:
    named = (
        each for each in shapes.objects(subject, predicate) if isinstance(each, Literal | URIRef)
    )
    return min(map(str, named), default="")


def _listed(shapes: Graph, subject: Node, predicate: URIRef) -> list[Node]:
    first = shapes.value(subject, predicate)
    return list(shapes.items(first)) if first is not None else []


def local_name(iri: Node | str) -> str:
    return str(iri).rstrip("/#").replace("#", "/").replace(":", "/").rpartition("/")[2]
