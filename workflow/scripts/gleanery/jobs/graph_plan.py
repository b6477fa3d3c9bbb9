"""A corpus's mapping, held against its spec. The Snakefile imports this, so it stays light."""

from collections.abc import Iterable
from pathlib import Path

from gleanery.extract.spec.load import SPEC_FILE, load_spec
from gleanery.extract.spec.model import Spec
from gleanery.graph.check import problems
from gleanery.graph.mapping import Mapping, MappingFiles, as_segment
from gleanery.graph.plain import plain_mapping
from gleanery.graph.schema import Schema
from gleanery.model.errors import GleaneryError
from gleanery.model.settings.root import Settings

DATATYPES = {
    "number": "xsd:decimal",
    "money": "xsd:decimal",
    "quantity": "xsd:decimal",
    "integer": "xsd:integer",
    "boolean": "xsd:boolean",
    "date": "xsd:date",
}


def schema_of(spec: Spec) -> Schema:
    return Schema(
        {
            name: {field: DATATYPES.get(each.type, "") for field, each in kind.fields.items()}
            for name, kind in spec.records.items()
        },
        {
            field: vocabulary.ids
            for kind in spec.records.values()
            for field, vocabulary in spec.vocabularies_of(kind).items()
        },
    )


def load_mapping(settings: Settings, metadata_names: Iterable[str] = ()) -> tuple[Mapping, Schema]:
    """The corpus's own mapping, checked; or a plain one if it has none."""
    base = f"urn:gleanery:{as_segment(settings.corpus)}/"
    files = MappingFiles.find(settings)
    # Loaded first, so that a draft is refused with its open points and not with their effects.
    mapping = files.load(base) if files else None
    schema = schema_of(load_spec(settings))
    if not files or not mapping:
        return plain_mapping(base, schema, metadata_names), schema
    if found := problems(mapping, schema):
        lines = (f"{files.where(keys)}: {message}" for keys, message in found)
        raise GleaneryError("\n".join(dict.fromkeys(lines)))
    return mapping, schema


def graph_files(settings: Settings) -> list[Path]:
    """The files that the graph depends on. A faulty mapping ends the run here, at its start."""
    load_mapping(settings)
    mapping = MappingFiles.find(settings)
    named = [*settings.shapes, *settings.graph.ontologies]
    local = [Path(location) for location in named if "://" not in location]
    for path in local:
        if not path.is_file():
            raise GleaneryError(f"{path} is named as shapes or an ontology, but is no file.")
    own = [Path(file.name) for file in mapping.files] if mapping else []
    return [*own, *settings.corpus_files(SPEC_FILE), *local]
