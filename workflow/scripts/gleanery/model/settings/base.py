"""What every section of the settings shares."""

from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationInfo

from gleanery.model.start_up import WITH_DOCSTRINGS


class Section(BaseModel):
    """Each layer of settings is validated alone, so every field needs a default."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        coerce_numbers_to_str=True,
        use_attribute_docstrings=WITH_DOCSTRINGS,
    )


def _located(value: object, info: ValidationInfo) -> object:
    # Snakemake turns `results=2024` into a number.
    if not isinstance(value, str | int | Path):
        return value
    if value == "":
        raise ValueError("a path cannot be empty")
    base = info.context["base"] if info.context else Path()
    return str(base / Path(str(value)).expanduser())


def _located_unless_url(value: object, info: ValidationInfo) -> object:
    if isinstance(value, str) and "://" in value:
        return value
    return _located(value, info)


LocalPath = Annotated[Path, BeforeValidator(_located)]
"""A path; a relative one in a corpus's file starts at that corpus's folder."""

Location = Annotated[str, BeforeValidator(_located_unless_url)]
"""A `LocalPath` or a URL."""
