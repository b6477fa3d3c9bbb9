"""Turn a JSON Schema for extraction into a spec that the model reader reads.

Nested objects are flattened into one record per document; each array becomes a type of its own.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from gleanery.extract.spec.load import RESERVED_COLUMNS, RESERVED_TABLES
from gleanery.model.errors import GleaneryError

Node = dict[str, Any]

ROOT_TYPE = "document_facts"
TYPES = {"integer": "integer", "number": "number", "boolean": "boolean"}
LONGEST_NAME = 60
# References can make a small file stand for a huge or endless tree.
MOST_LEVELS, MOST_NODES = 20, 5000


def spec_from_json_schema(path: Path) -> Node:
    """The content of a spec file."""
    try:
        schema = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError) as error:
        raise GleaneryError(f"{path} cannot be read as JSON: {error}") from None
    importer = _Importer(schema, path)
    try:
        importer.add_type(schema, ())
    except (AttributeError, TypeError, LookupError) as error:
        raise GleaneryError(f"{path} is no valid JSON Schema: {error}") from None
    if not importer.records:
        raise GleaneryError(f"{path} has no `properties`, so there is nothing to ask.")
    vocabularies = {"vocabularies": importer.vocabularies} if importer.vocabularies else {}
    return {"records": importer.records} | vocabularies


@dataclass
class _Importer:
    root: Node
    path: Path
    records: dict[str, Node] = field(default_factory=dict)
    vocabularies: dict[str, Node] = field(default_factory=dict)
    nodes_seen: int = 0

    def add_type(
        self, node: Node, trail: tuple[str, ...], about: str = "", parent: str = ""
    ) -> None:
        """`trail` names the properties that lead from the root to an array of `node`."""
        fields: dict[str, Node] = {}
        arrays = []
        for keys, leaf in self._leaves(node, trail):
            if "items" in leaf:
                arrays.append((keys, leaf))
            elif keys:
                name = _free_name(keys[len(trail) :] or keys[-1:], [*fields, *RESERVED_COLUMNS])
                fields[name] = self._field(name, leaf)
        if fields:
            name = _free_name(trail or (ROOT_TYPE,), [*self.records, *RESERVED_TABLES])
            options = {"many": bool(trail)} | ({"question": about} if about else {})
            self.records[name] = {"read": {"model": options}, "fields": fields}
            self.records[name] |= {"parent": parent} if parent else {}
            parent = name if trail else ""
        for keys, array in arrays:
            about = array.get("description", "")
            named = keys if keys != trail else (*keys, "item")
            self.add_type(array["items"], named, about, parent)

    def _leaves(self, node: Node, keys: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Node]]:
        node = self._resolved(node, len(keys))
        if "properties" not in node:
            yield keys, node
        for key, child in node.get("properties", {}).items():
            yield from self._leaves(child, (*keys, key))

    def _resolved(self, node: Node | bool, depth: int) -> Node:
        """Without references, and with the first alternative that is not null."""
        self.nodes_seen += 1
        if depth > MOST_LEVELS or self.nodes_seen > MOST_NODES:
            raise GleaneryError(
                f"{self.path} refers to itself, or has more than {MOST_LEVELS} levels "
                f"or {MOST_NODES:,} properties."
            )
        if isinstance(node, bool):
            return {}
        choices = node.get("anyOf") or node.get("oneOf") or []
        inner = [choice for choice in choices if choice.get("type") != "null"][:1]
        inner += node.get("allOf", [])
        if "$ref" in node:
            inner.append(self._referred(node["$ref"]))
        merged: Node = {}
        own = {k: v for k, v in node.items() if k not in ("$ref", "anyOf", "oneOf", "allOf")}
        for part in [*(self._resolved(part, depth + 1) for part in inner), own]:
            properties = merged.get("properties", {}) | part.get("properties", {})
            merged |= part | ({"properties": properties} if properties else {})
        return merged

    def _referred(self, reference: str) -> Node:
        if not reference.startswith("#"):
            raise GleaneryError(f"{self.path} refers to {reference}; put that into the file.")
        node = self.root
        for key in reference.split("/")[1:]:
            node = node[key.replace("~1", "/").replace("~0", "~")]
        return node

    def _field(self, name: str, node: Node) -> Node:
        question = node.get("description") or node.get("title") or name.replace("_", " ")
        declared = node.get("type", [])
        kinds = [
            TYPES.get(kind) for kind in (declared if isinstance(declared, list) else [declared])
        ]
        spec = {"type": next(filter(None, kinds), "text"), "question": question}
        if classes := [choice for choice in node.get("enum", []) if isinstance(choice, str)]:
            spec |= {"type": "class", "vocabulary": self._vocabulary(name, classes)}
        elif node.get("format") in ("date", "date-time") or "YYYY-MM-DD" in question:
            spec["type"] = "date"
        return spec

    def _vocabulary(self, name: str, classes: list[str]) -> str:
        """Each class is spelt like its id, unless that would spell another too."""
        words = [" ".join(re.findall(r"[^\W_]+", choice)) for choice in classes]
        folded = [spelling.casefold() for spelling in words]
        vocabulary = {
            choice: [spelling] if spelling and folded.count(spelling.casefold()) == 1 else []
            for choice, spelling in zip(classes, words, strict=True)
        }
        same = (key for key, known in self.vocabularies.items() if known == vocabulary)
        name = next(same, None) or _free_name((name,), list(self.vocabularies))
        self.vocabularies[name] = vocabulary
        return name


def _free_name(keys: tuple[str, ...], taken: list[str]) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", "_".join(keys))
    stem = re.sub(r"\W+", "_", spaced).lower()[-LONGEST_NAME:].strip("_") or "value"
    names = (stem if count == 1 else f"{stem}_{count}" for count in range(1, len(taken) + 2))
    return next(name for name in names if name not in taken)
