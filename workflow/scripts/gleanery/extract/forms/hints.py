"""What a field's `form` key says: the labels that its value stands by."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from gleanery.extract.patterns.hints import Regex
from gleanery.model.settings.base import Section


def _has_a_letter_or_digit(label: str) -> str:
    if not any(character.isalnum() or character == "#" for character in label):
        raise ValueError("a label needs a letter or a digit")
    return label


Label = Annotated[str, AfterValidator(_has_a_letter_or_digit)]
"""Case, accents, spaces and punctuation are ignored. A closing `...` stands for more words."""


class FormHint(Section):
    """How to find a field's value on a form."""

    labels: list[Label | list[Label]] = Field(min_length=1)
    """The best label first. Those in an inner list rank alike."""
    not_labels: list[Label] = []
    """Longer labels that hold one of these and mean something else."""
    joined_with: list[Label] = []
    """Labels further along the same line whose values complete this one, as a last name does."""
    pattern: Regex = ""
    """What the value looks like; the first group, if any, is the value."""
    choose: Literal["only", "first", "last", "largest"] = "only"
    """What to take where labels of one rank have different values; `only` asks for review."""

    @property
    def ranks(self) -> list[list[str]]:
        return [[rank] if isinstance(rank, str) else rank for rank in self.labels]
