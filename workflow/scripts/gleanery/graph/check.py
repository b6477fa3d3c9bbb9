"""What is wrong between the parts of a mapping, and between it and the spec."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from graphlib import CycleError, TopologicalSorter

from gleanery.graph.mapping import ABSOLUTE_IRI, DOCUMENT, INVERSE, Conditional, Mapping, NodeRule
from gleanery.graph.schema import Schema
from gleanery.graph.scope import (
    FIELD_ATTRIBUTES,
    FILTERS,
    NOT_IN_IRI,
    RECORD_ATTRIBUTES,
    UUID,
    VERBATIM,
)
from gleanery.graph.template import Placeholder, Template
from gleanery.model.errors import nearest
from gleanery.model.yaml_file import KeyPath

Problem = tuple[KeyPath, str]
_PREFIXED = re.compile(r"([A-Za-z][\w-]*):")


def problems(mapping: Mapping, schema: Schema) -> list[Problem]:
    found = [*_namespace_problems(mapping), *_circles(mapping)]
    if not mapping.nodes:
        found.append((["nodes"], "the mapping has no `nodes`."))
    all_fields = {name for fields in schema.types.values() for name in fields}
    anywhere = _Names(mapping, schema, all_fields, minted=False)
    for name, choices in mapping.values.items():
        found += anywhere.check(["values", name], _placeholders(choices))
        if name in all_fields:
            found.append((["values", name], f"`{name}` is a field already; choose another name."))
    for name in mapping.expects:
        try:
            found += anywhere.check(["expects", name], [Placeholder.parse(name)])
        except ValueError as error:
            found.append((["expects", name], f"{error}."))
    for name, rule in mapping.nodes.items():
        fields = schema.types.get(rule.source, {}) if rule.source else all_fields
        names = _Names(mapping, schema, set(fields), minted=rule.mint is not None)
        found += _node_problems(["nodes", name], rule, names)
    return found


def _namespace_problems(mapping: Mapping) -> Iterator[Problem]:
    named = [(["prefixes", prefix], iri) for prefix, iri in mapping.prefixes.items()]
    for keys, iri in [(["base"], mapping.base), *named]:
        if not ABSOLUTE_IRI.match(iri) or NOT_IN_IRI.search(iri):
            yield keys, f"`{iri}` is no full IRI such as https://example.org/data/."
    if NOT_IN_IRI.search(mapping.provenance):
        yield ["provenance"], f"`{mapping.provenance}` is no IRI."


def _circles(mapping: Mapping) -> Iterator[Problem]:
    needs = {name: _placeholders(choices) for name, choices in mapping.values.items()}
    for name, rule in mapping.nodes.items():
        minted = _placeholders(rule.mint.name) if rule.mint else []
        needs[f"{name}.iri"] = [*_placeholders(rule.iri), *minted, *_tested(rule)]
    try:
        TopologicalSorter({k: [each.name for each in v] for k, v in needs.items()}).prepare()
    except CycleError as error:
        first = error.args[1][0]
        keys = ["values", first] if first in mapping.values else ["nodes", *first.split(".")]
        yield keys, f"these need each other: {', '.join(error.args[1][1:])}."


def _node_problems(at: list[str], rule: NodeRule, names: _Names) -> Iterator[Problem]:
    mapping, sources = names.mapping, [DOCUMENT, *names.schema.types]
    if rule.source and rule.source not in sources:
        yield [*at, "from"], _unknown("record type", rule.source, sources)
        return
    if not rule.iri:
        yield at, "a node needs an `iri`."
    if rule.mint:
        unminted = _Names(mapping, names.schema, names.fields, minted=False)
        yield from unminted.check([*at, "mint"], _placeholders(rule.mint.name))
    if conflicts := rule.conflicts:
        used = _placeholders([conflicts.number, *conflicts.wording])
        yield from names.check([*at, "conflicts"], used)
        if not rule.mint or rule.source in ("", DOCUMENT):
            yield [*at, "conflicts"], "`conflicts` needs `mint`, and a record type in `from`."
    yield from names.check(at, _tested(rule))
    yield from names.check_iris([*at, "iri"], rule.iri)
    yield from names.check_iris([*at, "class"], rule.classes)
    for predicate, statement in rule.statements():
        here = [*at, "properties", predicate]
        for term in filter(None, (predicate.removeprefix(INVERSE), statement.datatype)):
            yield from names.check_term(here, term)
        if predicate.startswith(INVERSE) and statement.text:
            yield here, f"a property with `{INVERSE}` takes a `node` or an `iri`, not text."
        yield from names.check(here, [*_placeholders(statement.text), *_tested(statement)])
        yield from names.check_iris(here, statement.iri)
        for node in statement.node:
            if node not in mapping.nodes:
                yield here, _unknown("node", node, mapping.nodes)


class _Names:
    """What may be named in one place of a mapping."""

    def __init__(self, mapping: Mapping, schema: Schema, fields: set[str], *, minted: bool) -> None:
        self.mapping, self.schema, self.fields = mapping, schema, fields
        self._filters = [*FILTERS, VERBATIM, *mapping.lookups]
        self._known = {
            *fields,
            *mapping.values,
            *([UUID] if minted else []),
            *(f"{name}.{attribute}" for name in fields for attribute in FIELD_ATTRIBUTES),
            *(f"record.{attribute}" for attribute in RECORD_ATTRIBUTES),
            *(f"{node}.iri" for node in mapping.nodes),
            *(f"{kind}.{name}" for kind, names in schema.types.items() for name in names),
        }

    def check(self, at: KeyPath, placeholders: Iterable[Placeholder]) -> Iterator[Problem]:
        for each in placeholders:
            # A register may bring any column.
            if each.name not in self._known and not (each.head == DOCUMENT and each.attribute):
                yield at, _unknown("field or value", each.name, sorted(self._known))
            for name in each.filters:
                if name not in self._filters:
                    yield at, _unknown("filter or lookup", name, self._filters)

    def check_iris(self, at: KeyPath, templates: Sequence[Template]) -> Iterator[Problem]:
        yield from self.check(at, _placeholders(templates))
        for template in templates:
            yield from self._check_prefix(at, template.lead)

    def check_term(self, at: KeyPath, term: str) -> Iterator[Problem]:
        yield from self._check_prefix(at, term)
        if NOT_IN_IRI.search(term):
            yield at, f"`{term}` is no IRI or prefixed name."

    def _check_prefix(self, at: KeyPath, text: str) -> Iterator[Problem]:
        match = _PREFIXED.match(text)
        if match and not ABSOLUTE_IRI.match(text) and match[1] not in self.mapping.namespaces:
            yield at, f"the prefix `{match[1]}` is not declared under `prefixes`."


def _placeholders(templates: Iterable[Template]) -> list[Placeholder]:
    return [each for template in templates for each in template.placeholders]


def _tested(rule: Conditional) -> list[Placeholder]:
    return [*rule.when, *rule.unless]


def _unknown(what: str, name: str, known: Iterable[str]) -> str:
    hint = f" Did you mean `{guess}`?" if (guess := nearest(name, known)) else ""
    return f"there is no {what} `{name}`.{hint}"
