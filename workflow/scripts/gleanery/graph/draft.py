"""Draft a spec and a mapping from SHACL shapes, and list what shapes cannot tell."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Any

from rdflib import RDF, XSD, Graph, Literal, URIRef
from rdflib.term import Node

from gleanery.graph.labels import label_of
from gleanery.graph.mapping import DOCUMENT, PREFIXES
from gleanery.graph.outline import ClassShape, PropertyShape, local_name, outline
from gleanery.model.errors import GleaneryError

BUILT_IN_SHAPES = Path(__file__).with_name("document_shapes.ttl")
PLACEHOLDER_BASE = "https://example.org/data/"
PUBLICATION_FIELDS = {"title", "author", "date", "year", "doi", "abstract"}
LONGEST_NAME = 48
_INTEGERS = ("integer", "int", "long", "nonNegativeInteger", "positiveInteger", "gYear")
_FIELD_TYPES: dict[Node | None, str] = {
    **{XSD[name]: "integer" for name in _INTEGERS},
    **dict.fromkeys([XSD.decimal, XSD.float, XSD.double], "number"),
    **dict.fromkeys([XSD.date, XSD.dateTime], "date"),
    XSD.boolean: "boolean",
}

Yaml = dict[str, Any]


class Draft:
    """`reserved` are the names that no record type or field may have."""

    def __init__(self, shapes: Graph, labels: dict[str, str], reserved: Collection[str]) -> None:
        classes = outline(shapes)
        if not classes:
            raise GleaneryError("The shapes have no sh:targetClass, so there is nothing to draft.")
        self._labels, self._reserved = labels, {*reserved, DOCUMENT, "record", "uuid"}
        self._declared = {str(iri): prefix for prefix, iri in shapes.namespaces() if prefix}
        self._prefixes: dict[str, str] = {}
        self._vocabularies: dict[str, Yaml] = {}
        self._nodes: Yaml = {}
        self._records: Yaml = {}
        self._types: dict[Node, str] = {}
        self.open_points = [f"In graph.yaml, replace the base {PLACEHOLDER_BASE} with your own."]
        for shape in classes:
            wording = label_of(shape.target, labels) or shape.name or local_name(shape.target)
            self._types[shape.target] = self._free_name(wording, self._types.values())
        for shape in classes:
            self._add_class(shape)

    @property
    def spec(self) -> Yaml:
        vocabularies = {"vocabularies": self._vocabularies} if self._vocabularies else {}
        return {"records": self._records, **vocabularies}

    @property
    def mapping(self) -> Yaml:
        return {
            "todo": self.open_points,
            "base": PLACEHOLDER_BASE,
            "prefixes": dict(sorted(self._prefixes.items())),
            "nodes": self._nodes,
        }

    def _add_class(self, shape: ClassShape) -> None:
        name = self._types[shape.target]
        fields: Yaml = {}
        properties: Yaml = {}
        node = self._nodes[name] = {
            "from": name,
            "iri": f"{name}/{{document.id}}/{{record.id}}",
            "class": self._short(shape.target),
            "properties": properties,
        }
        for part in shape.properties:
            if part.path is None:
                self.open_points.append(
                    f"In graph.yaml, map the path of several steps on `{name}`."
                )
            elif part.path == RDF.type or self._short(part.path) in properties:
                continue
            elif statement := self._statement(name, part, part.path, fields):
                properties[self._short(part.path)] = statement
        if "title" in fields and fields.keys() <= PUBLICATION_FIELDS:
            self._records[name] = {"read": "publication", "fields": fields}
            node["iri"] = f"{name}/{{document.id}}"
        elif fields:
            self._records[name] = {"read": "form", "fields": fields}
            self.open_points.append(
                f"In spec.yaml, choose the reader of `{name}` (`form` is a guess), "
                "and give its fields the labels that your documents print."
            )
        else:
            node.update({"from": DOCUMENT, "iri": f"{name}/{{document.id}}"})

    def _statement(self, owner: str, part: PropertyShape, path: URIRef, fields: Yaml) -> Any:
        if isinstance(part.constant, Literal):
            text = str(part.constant).replace("{", "{{").replace("}", "}}")
            return self._literal(text, part.constant.datatype)
        if part.constant is not None:
            return {"iri": self._short(part.constant)}
        if linked := [self._types[each] for each in part.classes if each in self._types]:
            return [{"node": name} for name in linked] if len(linked) > 1 else {"node": linked[0]}
        if part.is_link and not (part.classes or part.choices):
            if part.required:
                point = f"In graph.yaml, say which node {self._short(path)} of `{owner}` leads to."
                self.open_points.append(point)
            return None
        label = part.name or label_of(path, self._labels) or local_name(path)
        label = re.sub(r"^has[ _]?(?=\w)", "", label) if not part.name else label
        name = self._free_name(label, fields)
        fields[name] = _field(part, label)
        if part.choices:
            fields[name] |= {"type": "class", "vocabulary": self._vocabulary(name, part.choices)}
            if not isinstance(part.choices[0], Literal):
                return {"iri": f"{{{name}}}", "labelled": True}
            return self._literal(f"{{{name}}}", part.choices[0].datatype)
        if part.classes:
            return {"node": self._named_thing(f"{owner}_{name}", name, part.classes[0])}
        return self._literal(f"{{{name}}}", part.datatype)

    def _literal(self, text: str, datatype: Node | None) -> Any:
        if datatype in (None, XSD.string):
            return text
        if datatype == RDF.langString:
            self.open_points.append(f"In graph.yaml, check the language of {text}.")
            return {"text": text, "language": "en"}
        return {"text": text, "datatype": self._short(datatype)}

    def _named_thing(self, node: str, field: str, of_class: Node) -> str:
        """Something that has no shape of its own is known by its printed name."""
        node = self._free_name(node, [*self._types.values(), *self._nodes])
        self._nodes[node] = {
            "iri": f"{field}/{{uuid}}",
            "mint": {"collection": field, "name": f"{{{field}|normalised}}"},
            "class": self._short(of_class),
            "properties": {"rdfs:label": {"text": f"{{{field}}}", "one": True}},
        }
        return node

    def _vocabulary(self, field: str, choices: list[Node]) -> str:
        spelt = {
            str(each) if isinstance(each, Literal) else self._short(each): self._spelling(each)
            for each in choices
        }
        # A spelling that two classes share would tell neither.
        uses = Counter(map(_as_name, spelt.values()))
        vocabulary = {
            class_id: [spelling] if _as_name(spelling) and uses[_as_name(spelling)] == 1 else []
            for class_id, spelling in spelt.items()
        }
        name = self._free_name(field, self._vocabularies)
        self._vocabularies[name] = vocabulary
        if unspelt := sum(not spellings for spellings in vocabulary.values()):
            self.open_points.append(
                f"In spec.yaml, {unspelt} of the {len(vocabulary)} classes of `{name}` "
                "have no spelling. Add them, or draft again with --ontology."
            )
        return name

    def _spelling(self, term: Node) -> str:
        if isinstance(term, Literal):
            return str(term)
        own = local_name(term)
        return label_of(term, self._labels) or ("" if re.search(r"\d", own) else _words(own))

    def _free_name(self, wording: str, taken: Iterable[str]) -> str:
        stem = _as_name(_words(wording))[:LONGEST_NAME] or "item"
        unavailable, name, number = {*taken, *self._reserved}, stem, 1
        while name in unavailable:
            number += 1
            name = f"{stem}_{number}"
        return name

    def _short(self, term: Node | None) -> str:
        iri = str(term)
        local = re.split(r"[/#]", iri)[-1]
        namespace = iri.removesuffix(local)
        prefix = self._declared.get(namespace)
        # The prefixes that every mapping has keep their meaning.
        if not prefix or not re.fullmatch(r"[A-Za-z][\w-]*", prefix, re.ASCII):
            return iri
        if prefix not in PREFIXES:
            self._prefixes[prefix] = namespace
        return f"{prefix}:{local}" if PREFIXES.get(prefix, namespace) == namespace else iri


def _field(part: PropertyShape, label: str) -> Yaml:
    field: Yaml = {"type": _FIELD_TYPES.get(part.datatype, "text"), "labels": [_words(label)]}
    if part.required:
        field["required"] = True
    if part.pattern:
        # A shape's pattern may match anywhere; a field's must match the whole.
        is_whole = part.pattern.startswith("^") and part.pattern.endswith("$")
        field["pattern"] = part.pattern if is_whole else f".*(?:{part.pattern}).*"
    if part.description:
        field["question"] = part.description.strip().splitlines()[0]
    return field


def _words(name: str) -> str:
    """`issue date` for `issueDate` and `issue_date`."""
    return re.sub(r"(?<=[a-z])[A-Z](?=[a-z])", lambda m: f" {m[0].lower()}", name).replace("_", " ")


def _as_name(wording: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", wording.casefold()))
