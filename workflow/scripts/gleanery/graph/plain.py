"""The mapping of a corpus that has no `graph.yaml`: a node for each document and each record."""

from collections.abc import Iterable
from typing import Any

from gleanery.graph.mapping import DOCUMENT, Mapping, as_segment
from gleanery.graph.schema import Schema
from gleanery.graph.template import Placeholder, Template


def plain_mapping(base: str, schema: Schema, metadata_names: Iterable[str]) -> Mapping:
    document: dict[str, Any] = {
        "rdfs:label": "{document.file}",
        "schema:numberOfPages": "{document.pages}",
        "schema:sha256": "{document.sha256}",
        "dcterms:issued": "{document.published}",
        "dcterms:replaces": {"iri": "document/{document.supersedes}"},
        **{_term(name): _value(DOCUMENT, name) for name in metadata_names},
    }
    nodes = {
        DOCUMENT: {
            "from": DOCUMENT,
            "iri": "document/{document.id}",
            "class": "schema:DigitalDocument",
            "properties": document,
        }
    }
    for record_type, fields in schema.types.items():
        properties: dict[str, Any] = {
            "dcterms:source": {"node": DOCUMENT},
            "dcterms:isPartOf": {"iri": "record/{document.id}/{record.parent}"},
        }
        for name in fields:
            properties[_term(name)] = _value(name, filters=("verbatim",))
            for attribute in ("unit", "qualifier", "high") if fields[name] else ():
                properties.setdefault(_term(f"{name}_{attribute}"), _value(name, attribute))
        nodes[f"{record_type} record"] = {
            "from": record_type,
            "iri": "record/{document.id}/{record.id}",
            "class": _term(record_type),
            "properties": properties,
        }
    return Mapping.model_validate(
        {"base": base, "prefixes": {"term": f"{base}term/"}, "nodes": nodes}
    )


def _term(name: str) -> str:
    return f"term:{as_segment(name)}"


def _value(head: str, attribute: str = "", filters: tuple[str, ...] = ()) -> Template:
    return Template((Placeholder(head, attribute, filters),))
