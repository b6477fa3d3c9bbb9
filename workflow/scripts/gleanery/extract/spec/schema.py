"""The model of a spec file, completed with the options of each reader."""

import json
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, create_model

from gleanery.extract.bundles.document_type import DocumentType
from gleanery.extract.registry import known_readers
from gleanery.extract.spec.base import Name, SpecModel
from gleanery.extract.spec.model import FieldSpec, RecordType
from gleanery.extract.values.vocabulary import Vocabulary


def _with_options(read: Any) -> Any:
    """Spell `listing` and `[table, prose]` as mappings to empty options."""
    names = [read] if isinstance(read, str) else read
    if isinstance(names, list) and all(isinstance(name, str) for name in names):
        return {name: {} for name in names}
    return read


def _keys(attribute: str) -> dict[str, Any]:
    """One optional key for each reader that has such options."""
    classes = {name: getattr(reader, attribute) for name, reader in known_readers().items()}
    return {name: (options | None, None) for name, options in classes.items() if options}


@cache
def spec_file_model() -> type[SpecModel]:
    field: Any = create_model(
        "Field", __base__=FieldSpec, __doc__=FieldSpec.__doc__, **_keys("field_options")
    )
    read: Any = create_model("Readers", __base__=SpecModel, **_keys("record_options"))
    name: Any = Literal[tuple(known_readers())]
    spelt = BeforeValidator(_with_options, json_schema_input_type=name | list[name] | read)
    inherited = RecordType.model_fields
    record_type: Any = create_model(
        "RecordType",
        __base__=RecordType,
        __doc__=RecordType.__doc__,
        read=(Annotated[read, spelt], Field(read(), description=inherited["read"].description)),
        fields=(
            dict[Name, field],
            Field(min_length=1, description=inherited["fields"].description),
        ),
    )
    return create_model(
        "Spec",
        __base__=SpecModel,
        __doc__="What gleanery reads from the documents of a corpus.",
        version=(Literal[1], Field(1, description="The version of this format.")),
        documents=(dict[Name, DocumentType], Field({}, description="Types of document, by name.")),
        vocabularies=(dict[Name, Vocabulary], Field({}, description="Classes and spellings.")),
        records=(dict[Name, record_type], Field({}, description="Types of record, by name.")),
        summaries=(dict[Name, str], Field({}, description="SQL queries over the records.")),
    )


def json_schema() -> dict[str, Any]:
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    schema = spec_file_model().model_json_schema()
    # A spec that extends another need not repeat its fields, and removes a part with null.
    record_type = schema["$defs"]["RecordType"]
    del record_type["required"]
    for mapping in [record_type["properties"]["fields"], *schema["properties"].values()]:
        if entry := mapping.get("additionalProperties"):
            mapping["additionalProperties"] = {"anyOf": [entry, {"type": "null"}]}
    return dialect | schema


if __name__ == "__main__":
    print(json.dumps(json_schema(), indent=2, ensure_ascii=False))
