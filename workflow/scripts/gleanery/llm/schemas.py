"""Bounds in a schema, which some services refuse, some ignore and some get wrong."""

from typing import Any

Schema = dict[str, Any]

MOST_ITEMS, LONGEST = "maxItems", "maxLength"


def without(schema: Schema, *bounds: str) -> Schema:
    """A property may be named like a bound, but its value is no number."""
    return {
        key: without(value, *bounds) if isinstance(value, dict) else value
        for key, value in schema.items()
        if not (key in bounds and isinstance(value, int))
    }


def with_texts_cut(data: Any, schema: Schema) -> Any:
    if isinstance(data, dict):
        properties = schema.get("properties", {})
        return {key: with_texts_cut(value, properties.get(key, {})) for key, value in data.items()}
    if isinstance(data, list):
        return [with_texts_cut(item, schema.get("items", {})) for item in data]
    return data[: schema.get(LONGEST)] if isinstance(data, str) else data
