import json

import pytest
import yaml

from gleanery import GleaneryError
from gleanery.extract.spec.json_schema import spec_from_json_schema
from gleanery.extract.spec.load import parse_spec

SCHEMA = {
    "$defs": {"level": {"enum": ["A+", "A", "pass_mark"]}},
    "properties": {
        "status": {"type": "string", "description": "Is it final?"},
        "event": {"properties": {"heldOn": {"anyOf": [{"type": "null"}, {"format": "date"}]}}},
        "pages": {"type": "array", "items": {"type": ["integer", "null"]}},
        "groups": {
            "description": "An age group.",
            "items": {
                "properties": {
                    "name": True,
                    "results": {"items": {"properties": {"grade": {"$ref": "#/$defs/level"}}}},
                }
            },
        },
    },
}


def imported(schema, tmp_path):
    path = tmp_path / "schema.json"
    path.write_text(schema if isinstance(schema, str) else json.dumps(schema))
    return parse_spec(yaml.safe_dump(spec_from_json_schema(path)))


def test_objects_are_flattened_and_arrays_become_types(tmp_path):
    spec = imported(SCHEMA, tmp_path)
    types = {name: {n: f.type for n, f in k.fields.items()} for name, k in spec.records.items()}
    assert types == {
        "document_facts": {"status_2": "text", "event_held_on": "date"},
        "pages_2": {"pages": "integer"},
        "groups": {"name": "text"},
        "groups_results": {"grade": "class"},
    }
    assert spec.records["document_facts"].fields["status_2"].question == "Is it final?"
    assert spec.records["groups_results"].parent == "groups"
    assert spec.vocabularies["grade"].root == {"A+": [], "A": [], "pass_mark": ["pass mark"]}


@pytest.mark.parametrize(
    ("schema", "message"),
    [
        ("{", "cannot be read as JSON"),
        ({"type": "string"}, "nothing to ask"),
        ({"properties": ["a"]}, "no valid JSON Schema"),
        ({"properties": {"a": {"$ref": "#/$defs/gone"}}}, "no valid JSON Schema"),
        ({"properties": {"a": {"$ref": "#"}}}, "refers to itself"),
        ({"items": {"$ref": "#"}}, "refers to itself"),
        ({"properties": {"a": {"$ref": "other.json"}}}, "put that into the file"),
    ],
)
def test_a_schema_that_cannot_be_used_is_refused_with_the_cause(tmp_path, schema, message):
    with pytest.raises(GleaneryError, match=message):
        imported(schema, tmp_path)
