"""Where a mapping and the shapes disagree, told without a single record."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import product

from rdflib import RDF, URIRef

from gleanery.graph.mapping import INVERSE, Mapping, NodeRule
from gleanery.graph.outline import ClassShape
from gleanery.graph.schema import Schema
from gleanery.graph.scope import NON_CLASS
from gleanery.graph.template import Placeholder, Template
from gleanery.graph.turtle import Spelling


def misfits(mapping: Mapping, schema: Schema, shapes: Iterable[ClassShape]) -> Iterator[str]:
    spell = Spelling(mapping.namespaces).term
    is_checked = False
    for shape in shapes:
        rules = {
            name: rule
            for name, rule in mapping.nodes.items()
            if str(shape.target) in _possible_iris(rule.classes, mapping, schema)
        }
        is_checked |= bool(rules)
        for name, rule in rules.items():
            written = _predicates(name, rule, mapping)
            required = {part.path for part in shape.properties if part.required and part.path}
            start = f"node `{name}` as {spell(shape.target)}"
            if missing := sorted(required - written - {RDF.type}):
                listed = ", ".join(map(spell, missing))
                yield f"{start} can never conform: nothing maps to {listed}."
            if shape.allowed is not None and (extra := sorted(written - shape.allowed)):
                yield f"{start}: the closed shape has no place for {', '.join(map(spell, extra))}."
            yield from (f"{start}: {each}" for each in _off_list(rule, shape, mapping, schema))
    if not is_checked:
        yield "the mapping makes no node of a class that the shapes target."


def _off_list(rule: NodeRule, shape: ClassShape, mapping: Mapping, schema: Schema) -> Iterator[str]:
    choices = {str(part.path): {*map(str, part.choices)} for part in shape.properties}
    for predicate, statement in rule.statements():
        possible = _possible_iris(statement.iri, mapping, schema)
        if (allowed := choices.get(mapping.expand(predicate))) and possible - allowed:
            admitted = len(possible & allowed)
            yield f"the shapes admit {admitted} of the {len(possible)} classes of {predicate}."


def _predicates(name: str, rule: NodeRule, mapping: Mapping) -> set[URIRef]:
    """Its own properties, and those that other nodes give it by pointing back."""
    own = [predicate for predicate in rule.properties if not predicate.startswith(INVERSE)]
    given = [
        predicate.removeprefix(INVERSE)
        for other in mapping.nodes.values()
        for predicate, statement in other.statements()
        if predicate.startswith(INVERSE) and name in statement.node
    ]
    return {URIRef(mapping.expand(predicate)) for predicate in [*own, *given]}


def _possible_iris(templates: Iterable[Template], mapping: Mapping, schema: Schema) -> set[str]:
    """What templates can give, as far as they are made of vocabularies and lookups."""

    def options(part: str | Placeholder) -> Iterable[str]:
        if isinstance(part, str):
            return [part]
        if part.filters:
            return mapping.lookups.get(part.filters[-1], {}).values()
        return [each for each in schema.classes.get(part.name, []) if not NON_CLASS.fullmatch(each)]

    return {
        mapping.expand("".join(pieces))
        for template in templates
        for pieces in product(*map(options, template.parts))
    }
