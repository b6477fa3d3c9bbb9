"""What a mapping's placeholders mean for one document and one of its records."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from urllib.parse import quote

from gleanery.graph.mapping import ABSOLUTE_IRI, DOCUMENT, Conditional, Mapping, as_segment, as_text
from gleanery.graph.names import mint, normalise, without_legal_form
from gleanery.graph.template import Placeholder, Template
from gleanery.model.catalog import Entry
from gleanery.model.record import Record

Value = str | int | float | bool | Decimal

DOCUMENT_ATTRIBUTES = (
    *("id", "file", "sha256", "pages"),
    *("published", "group_key", "is_current", "supersedes"),
)
RECORD_ATTRIBUTES = ("id", "type", "page", "trust", "parent")
FIELD_ATTRIBUTES = ("unit", "text", "state", "qualifier", "high", "origin", "tolerance")
UUID = "uuid"
FILTERS: dict[str, Callable[[str, Mapping], str]] = {
    "normalised": lambda text, mapping: normalise(text, mapping.legal_forms),
    "without_legal_form": lambda text, mapping: without_legal_form(text, mapping.legal_forms),
    "year": lambda text, _: text[:4],
    "lower": lambda text, _: text.lower(),
}
VERBATIM = "verbatim"  # The filter that lets a non-class through.
# A valid answer that is no class of an ontology, such as `out:total`.
NON_CLASS = re.compile(r"out:\w+")
NOT_IN_IRI = re.compile(r'[\x00-\x20<>"{}|\\^`\x7f-\xa0]')


class Source:
    """A document with its accepted records."""

    def __init__(self, entry: Entry, records: Iterable[Record]) -> None:
        self.entry = entry
        self.records = list(records)
        self._by_id = {record.id: record for record in self.records}
        self._by_type: dict[str, list[Record]] = defaultdict(list)
        self._children: dict[tuple[str, str], list[Record]] = defaultdict(list)
        self._parent_types: set[tuple[str, str]] = set()
        for record in self.records:
            self._by_type[record.type].append(record)
            if parent := self._by_id.get(record.parent):
                self._children[parent.id, record.type].append(record)
                self._parent_types.add((parent.type, record.type))

    def related(self, record: Record | None, record_type: str) -> list[Record]:
        """The record itself, its parent or its children of a type; else all in the document."""
        if record is None:
            return self._by_type.get(record_type, [])
        if record.type == record_type:
            return [record]
        if (record.type, record_type) in self._parent_types:
            return self._children.get((record.id, record_type), [])
        if (record_type, record.type) in self._parent_types:
            parent = self._by_id.get(record.parent)
            return [parent] if parent and parent.type == record_type else []
        return self._by_type.get(record_type, [])


Suffixes = dict[tuple[str, str], str]
"""What is appended to a minted name to settle a conflict, by node and record."""


@dataclass
class Scope:
    mapping: Mapping
    source: Source
    record: Record | None
    suffixes: Suffixes
    node: str = ""  # Whose `{uuid}` is meant.
    used: set[tuple[str, str]] = field(default_factory=set)  # Record ids and field names.

    def at(self, node: str, record: Record | None) -> Scope:
        return Scope(self.mapping, self.source, record, self.suffixes, node)

    def instances(self, node: str) -> list[Scope]:
        """The scopes of the nodes that a link from here to `node` leads to."""
        source = self.mapping.nodes[node].source
        if source == DOCUMENT:
            return [self.at(node, None)]
        if not source:
            return [self.at(node, self.record)]
        return [self.at(node, record) for record in self.source.related(self.record, source)]

    def node_iri(self) -> str | None:
        """None if the node's conditions fail or its IRI lacks a value."""
        rule = self.mapping.nodes[self.node]
        return self.iri(rule.iri) if self.allows(rule) else None

    def allows(self, rule: Conditional) -> bool:
        return all(self._is_among(*test) for test in rule.when.items()) and not any(
            self._is_among(*test) for test in rule.unless.items()
        )

    def _is_among(self, placeholder: Placeholder, wanted: list[str]) -> bool:
        value = self._filtered(self._raw(placeholder, escape=False), placeholder.filters)
        return value is not None and (plain(value) in wanted or "*" in wanted)

    def iri(self, choices: Sequence[Template]) -> str | None:
        for template in choices:
            if template.sole and (given := self._given_iri(template)):
                return NOT_IN_IRI.sub(lambda match: quote(match[0]), given)
            if (path := self._render(template, escape=True)) is not None:
                return NOT_IN_IRI.sub(lambda match: quote(match[0]), self.mapping.expand(path))
        return None

    def _given_iri(self, template: Template) -> str | None:
        """A value that is an IRI or a prefixed name already."""
        text = self._render(template, escape=False) or ""
        prefix, colon, _ = text.partition(":")
        is_iri = ABSOLUTE_IRI.match(text) or (colon and prefix in self.mapping.namespaces)
        return self.mapping.expand(text) if is_iri else None

    def value(self, choices: Sequence[Template], *, escape: bool = False) -> Value | None:
        for template in choices:
            if (sole := template.sole) and not escape:
                value = self._resolve(sole, escape=False)
            else:
                value = self._render(template, escape=escape)
            if value is not None:
                return value
        return None

    def _render(self, template: Template, *, escape: bool) -> str | None:
        pieces = []
        for part in template.parts:
            if isinstance(part, str):
                pieces.append(part)
            elif (value := self._resolve(part, escape=escape)) is not None:
                pieces.append(plain(value))
            elif not part.optional:
                return None
        return "".join(pieces)

    def _resolve(self, placeholder: Placeholder, *, escape: bool) -> Value | None:
        filters = placeholder.filters
        # The mapping's own text is IRI syntax; what documents say is escaped.
        is_own = placeholder.attribute == "iri" or (
            placeholder.name in self.mapping.values and not filters
        )
        value = self._raw(placeholder, escape=escape and is_own)
        is_taken_up = filters and (filters[0] == VERBATIM or filters[0] in self.mapping.lookups)
        if isinstance(value, str) and not is_taken_up and NON_CLASS.fullmatch(value):
            return None
        value = self._filtered(value, filters)
        if value is None or value == "":
            return None
        is_own = is_own or bool(filters and filters[-1] in self.mapping.lookups)
        return as_segment(plain(value)) if escape and not is_own else value

    def _filtered(self, value: Value | None, filters: Sequence[str]) -> Value | None:
        for name in filters:
            if value is None or value == "":
                return None
            if name in self.mapping.lookups:
                value = self.mapping.lookups[name].get(plain(value))
            elif name != VERBATIM:
                value = FILTERS[name](plain(value), self.mapping)
        return None if value == "" else value

    def _raw(self, placeholder: Placeholder, *, escape: bool) -> Value | None:
        head, attribute = placeholder.head, placeholder.attribute
        if not attribute and head in self.mapping.values:
            return self.value(self.mapping.values[head], escape=escape)
        if not attribute and head == UUID and self.node and self.mapping.nodes[self.node].mint:
            return self._uuid()
        if attribute == "iri" and head in self.mapping.nodes:
            return next(filter(None, map(Scope.node_iri, self.instances(head))), None)
        if head == DOCUMENT and attribute:
            entry = self.source.entry
            is_built_in = attribute in DOCUMENT_ATTRIBUTES
            return getattr(entry, attribute) if is_built_in else entry.metadata.get(attribute)
        if head == "record" and attribute in RECORD_ATTRIBUTES:
            return getattr(self.record, attribute) if self.record else None
        if self.record and head in self.record.fields and attribute in ("", *FIELD_ATTRIBUTES):
            return self._field(self.record, head, attribute)
        return self._other_field(head, attribute) if attribute else None

    def _other_field(self, record_type: str, name: str) -> Value | None:
        """From the first related record that has it, or the first other record of this type."""
        is_own_type = self.record is not None and self.record.type == record_type
        others = self.source.related(None if is_own_type else self.record, record_type)
        for other in others:
            if name in other.fields and other.fields[name].value is not None:
                return self._field(other, name, "")
        return None

    def _field(self, record: Record, name: str, attribute: str) -> Value | None:
        found = record.fields.get(name)
        if found is None:
            return None
        self.used.add((record.id, name))
        if attribute == "text":
            return " ".join(each.text for each in found.evidence if each.role == "value")
        return getattr(found, attribute or "value")

    def _uuid(self) -> str | None:
        minting = self.mapping.nodes[self.node].mint
        if not minting or (name := self.value(minting.name)) is None:
            return None
        record_id = self.record.id if self.record else ""
        suffix = self.suffixes.get((self.node, record_id), "")
        return mint(self.mapping.base, minting.collection, plain(name) + suffix)


def plain(value: Value) -> str:
    """Numbers without an exponent, truth values in lower case."""
    if isinstance(value, str):
        return value
    if isinstance(value, Decimal | float):
        return format(Decimal(str(value)), "f")
    return as_text(value)
