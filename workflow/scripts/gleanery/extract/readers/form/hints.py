"""What a field's `form` key says, beyond its `labels`."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, model_validator

from gleanery.extract.spec.base import Pattern, SpecModel, Texts


def _can_be_found(labels: list[str]) -> list[str]:
    for label in labels:
        if not any(character.isalnum() or character == "#" for character in label):
            raise ValueError(f"the label '{label}' has no letter or digit")
    return labels


Labels = Annotated[Texts, AfterValidator(_can_be_found)]
"""Case, accents, spaces and punctuation are ignored. A closing `...` stands for more words."""


class FormHint(SpecModel):
    """How to find a field's value on a form."""

    role: Literal["number", "date", "total", "currency", "sender"] | None = None
    """The part that the value plays in a bill or letter. It is found by that, with no labels."""
    fallbacks: list[Labels] = []
    """Labels to try in turn where the field's own have no value. An inner list ranks alike."""
    not_labels: Labels = []
    """Longer labels that hold one of the field's and mean something else."""
    joined_with: Labels = []
    """Labels further along the same line whose values complete this one, as a last name does."""
    not_under: Labels = []
    """Headers of columns to pass over where a label has several amounts, as `Year to date`."""
    reduced_by: Pattern | None = None
    """For the role `total`, which it implies: what else lines say that reduce an amount."""
    raised_by: Pattern | None = None
    """Likewise, what lines say that add to it."""
    without: Pattern | None = None
    """What a line above an amount says that is part of it, and should not be."""
    pattern: Pattern | None = None
    """How the text by the label starts; the first group, if any, is the value."""
    first_line: bool = False
    """Of a text on several lines, such as a name with its address, read the first alone."""
    period_end: bool = False
    """Of a period such as `1 to 31 March 2025`, read the last day and not the first."""
    choose: Literal["only", "first", "largest"] = "only"
    """What to take where labels of one rank have different values; `only` asks for review."""

    @model_validator(mode="after")
    def _sums_make_a_total(self) -> Self:
        if self.role is None and (self.reduced_by or self.raised_by or self.without):
            return self.model_copy(update={"role": "total"})
        return self
