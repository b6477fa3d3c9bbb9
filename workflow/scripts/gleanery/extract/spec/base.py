"""What every part of a spec shares."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict

from gleanery.model.start_up import WITH_DOCSTRINGS


class SpecModel(BaseModel):
    """Attribute docstrings become the descriptions in the JSON Schema."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        coerce_numbers_to_str=True,
        use_attribute_docstrings=WITH_DOCSTRINGS,
    )


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def _compiles(pattern: str) -> str:
    try:
        re.compile(pattern)
    except re.error as error:
        raise ValueError(f"not a regular expression: {error}") from None
    return pattern


def _is_name(name: str) -> str:
    if not re.fullmatch(r"\w[\w-]{0,63}", name):
        raise ValueError("a name is up to 64 letters, digits, `_` and `-`")
    return name


Texts = Annotated[list[str], BeforeValidator(_as_list, json_schema_input_type=str | list[str])]
"""A list of texts; a single one needs no brackets."""

Pattern = Annotated[str, AfterValidator(_compiles)]
"""A regular expression in Python's dialect."""

Name = Annotated[str, AfterValidator(_is_name)]
"""Safe as the name of a file, a table and a column."""
