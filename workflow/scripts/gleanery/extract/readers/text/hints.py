"""What a field's `text` key says: how its value looks in running text, and what announces it."""

import re
from typing import Literal, Self

from pydantic import Field, model_validator

from gleanery.extract.spec.base import Pattern, SpecModel


class Cue(SpecModel):
    """A sign for or against a candidate. All of its conditions must hold; case is ignored."""

    before: Pattern = ""
    """Matches the text that ends at the value."""
    after: Pattern = ""
    """Matches the text that starts after the value."""
    sentence: Pattern = ""
    """Matches anywhere in the value's sentence."""
    near: Pattern = ""
    """Matches within 400 characters before the value or 100 after it."""
    value: Pattern = ""
    """Matches anywhere in the value."""
    opening: int = Field(0, ge=0)
    """The value starts within this many characters of the document's start."""
    repeated: int = Field(0, ge=0)
    """The same value is a candidate at least this many times."""
    weight: float = 1.0
    """Added to the candidate's score. From 1 a value is accepted, and from 0.5 reviewed."""

    @model_validator(mode="after")
    def _has_a_condition(self) -> Self:
        if not self.model_fields_set - {"weight"}:
            raise ValueError("a cue needs a condition, such as `before` or `sentence`")
        return self


class TextHint(SpecModel):
    """How to find a field's value in running text."""

    patterns: list[Pattern] = []
    """What a value looks like, with letter case; the first group, if any, is the value.
    Dates and classes need none."""
    cues: list[Cue] = []
    """What ranks the candidates. Without cues, every candidate scores 1."""
    rewrite: dict[Pattern, str] = {}
    """Replacements that turn the printed text into the value, in order; case is ignored."""
    many: bool = False
    """Each accepted value makes a record of its own."""
    if_unsure: Literal["review", "leave_blank"] = "review"
    """What becomes of a value that scores below 1, or no better than another."""

    @model_validator(mode="after")
    def _replacements_fit(self) -> Self:
        for pattern, replacement in self.rewrite.items():
            try:
                re.sub(pattern, replacement, "")
            except (re.error, IndexError) as error:
                raise ValueError(f"`{replacement}` cannot replace `{pattern}`: {error}") from None
        return self
