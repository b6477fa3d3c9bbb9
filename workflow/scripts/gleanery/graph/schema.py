"""What a mapping needs to know of the spec."""

from __future__ import annotations

from dataclasses import dataclass, field

from gleanery.graph.template import Placeholder


@dataclass(frozen=True)
class Schema:
    """The datatype, such as `xsd:date`, of each field of each record type; empty for text."""

    types: dict[str, dict[str, str]] = field(default_factory=dict)
    classes: dict[str, list[str]] = field(default_factory=dict)  # The ids, by name of the field.

    def datatype(self, record_type: str, placeholder: Placeholder | None) -> str:
        if placeholder is None or set(placeholder.filters) - {"verbatim"}:
            return ""
        if placeholder.name == "document.published":
            return "xsd:date"
        if placeholder.attribute:
            return self.types.get(placeholder.head, {}).get(placeholder.attribute, "")
        return self.types.get(record_type, {}).get(placeholder.head, "")
