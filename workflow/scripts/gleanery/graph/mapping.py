"""`graph.yaml`: which nodes and statements a corpus's records become."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import quote

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PlainValidator, model_validator

from gleanery.graph.template import Placeholder, Template
from gleanery.model.errors import GleaneryError
from gleanery.model.settings.graph import MAPPING_FILE
from gleanery.model.settings.root import Settings
from gleanery.model.yaml_file import KeyPath, YamlFile, where_among

DOCUMENT = "document"
INVERSE = "^"
PREFIXES = {
    "dcterms": "http://purl.org/dc/terms/",
    "gleanery": "urn:gleanery:term:",
    "prov": "http://www.w3.org/ns/prov#",
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "schema": "https://schema.org/",
    "xsd": "http://www.w3.org/2001/XMLSchema#",
}
ABSOLUTE_IRI = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*://|urn:|mailto:")


def as_text(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def as_segment(text: str) -> str:
    """Any text as one harmless piece of an IRI."""
    return quote(text, safe="")


def _template(value: object) -> Template:
    if isinstance(value, Template):
        return value
    if isinstance(value, dict):
        raise ValueError('put text that starts with a brace in quotes, as in "{title}"')
    if value is None or isinstance(value, list):
        raise ValueError("expected text")
    return Template.parse(as_text(value))


def _listed(value: object) -> object:
    return value if isinstance(value, list) else [value]


def _statement(value: object) -> object:
    # YAML reads an unquoted {title} as a key without a value.
    unquoted = isinstance(value, dict) and list(value.values()) == [None]
    return value if isinstance(value, dict) and not unquoted else {"text": value}


Text = Annotated[Template, PlainValidator(_template)]
Choices = Annotated[list[Text], BeforeValidator(_listed)]
"""Templates of which the first with all its values counts."""
Condition = dict[
    Annotated[Placeholder, PlainValidator(lambda name: Placeholder.parse(str(name)))],
    Annotated[list[Annotated[str, BeforeValidator(as_text)]], BeforeValidator(_listed)],
]


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


class Conditional(Part):
    when: Condition = {}
    unless: Condition = {}


class Statement(Conditional):
    """The object of one property: a literal, an IRI, or other nodes of the mapping."""

    text: Choices = []
    iri: Choices = []
    node: Annotated[list[str], BeforeValidator(_listed)] = []
    datatype: str = ""
    language: str = Field("", pattern=r"^([a-zA-Z]+(-[a-zA-Z0-9]+)*)?$")
    one: bool = False
    essential: bool = False
    labelled: bool = False

    @model_validator(mode="after")
    def _has_one_object(self) -> Statement:
        if sum(map(bool, (self.text, self.iri, self.node))) != 1:
            raise ValueError("give exactly one of `text`, `iri` and `node`")
        if (self.datatype or self.language) and not self.text:
            raise ValueError("`datatype` and `language` go with `text`")
        if self.datatype and self.language:
            raise ValueError("give `datatype` or `language`, not both")
        return self


Statements = Annotated[
    list[Annotated[Statement, BeforeValidator(_statement)]], BeforeValidator(_listed)
]


class Mint(Part):
    collection: str
    name: Choices


class Conflicts(Part):
    """How records with one IRI and different numbers are told apart."""

    number: Text
    wording: Choices = []
    within: float = Field(0, ge=0, lt=1)


class NodeRule(Conditional):
    source: str = Field("", alias="from")
    iri: Choices = []
    mint: Mint | None = None
    classes: Annotated[list[Text], BeforeValidator(_listed)] = Field([], alias="class")
    properties: dict[str, Statements] = {}
    conflicts: Conflicts | None = None

    def statements(self) -> Iterator[tuple[str, Statement]]:
        for predicate, statements in self.properties.items():
            for statement in statements:
                yield predicate, statement


class Mapping(Part):
    version: int = Field(1, le=1)
    extends: str = ""
    todo: list[str] = []
    base: str = ""
    provenance: str = ""
    prefixes: dict[Annotated[str, Field(pattern=r"^[A-Za-z][A-Za-z0-9_-]*$")], str] = {}
    legal_forms: list[str] = []
    labels: dict[str, str] = {}
    lookups: dict[str, dict[Annotated[str, BeforeValidator(as_text)], str]] = {}
    values: dict[str, Choices] = {}
    nodes: dict[str, NodeRule] = {}
    expects: dict[str, str] = {}

    @property
    def namespaces(self) -> dict[str, str]:
        return PREFIXES | self.prefixes

    def expand(self, name: str) -> str:
        """The full IRI of a prefixed name, or of a path under the base."""
        prefix, colon, local = name.partition(":")
        if ABSOLUTE_IRI.match(name):
            return name
        namespace = self.prefixes.get(prefix) or PREFIXES.get(prefix)
        return namespace + local if colon and namespace else self.base + name


@dataclass(frozen=True)
class MappingFiles:
    """A mapping's file, then those that it extends."""

    files: list[YamlFile]

    @classmethod
    def find(cls, settings: Settings) -> MappingFiles | None:
        name = settings.graph.mapping
        if name == MAPPING_FILE and not settings.corpus_file(name):
            return None
        paths: list[Path] = []
        files: list[YamlFile] = []
        while name:
            # A corpus's graph.yaml may extend the graph.yaml of the corpus that it extends.
            found = [*settings.corpus_files(name), *filter(Path.is_file, [Path(name).absolute()])]
            path = next((path for path in found if path not in paths), None)
            if not path:
                where = files[-1].where(["extends"]) if files else "graph.mapping"
                further = " further" if found else ""
                raise GleaneryError(f"{where}: the corpus has no{further} mapping `{name}`.")
            paths.append(path)
            files.append(YamlFile.read(path))
            name = str(files[-1].data.get("extends") or "")
        return cls(files)

    def where(self, keys: KeyPath) -> str:
        return where_among(self.files, keys)

    def load(self, base: str) -> Mapping:
        data: dict[str, Any] = {"base": base}
        # Validating after each file puts the blame on the one that brought the fault.
        for file in reversed(self.files):
            data = _merge(data, file.data)
            mapping = YamlFile(file.name, data, file.tree).validate(Mapping)
        if mapping.todo:
            points = "".join(f"\n- {point}" for point in mapping.todo)
            raise GleaneryError(
                f"{self.where(['todo'])}: this corpus is a draft. Settle these points, "
                f"then delete `todo`:{points}"
            )
        return mapping


def _merge(base: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    """Key by key; `null` removes a key, and a property is replaced as a whole."""
    merged = dict(base)
    for key, value in over.items():
        if value is None:
            merged.pop(key, None)
        elif not (isinstance(value, dict) and isinstance(base.get(key), dict)):
            merged[key] = value
        elif key == "properties":
            merged[key] = {k: v for k, v in (base[key] | value).items() if v is not None}
        else:
            merged[key] = _merge(base[key], value)
    return merged
