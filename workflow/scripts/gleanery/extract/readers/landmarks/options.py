"""Options of the `landmarks` reader."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, ConfigDict, Field, RootModel, model_validator

from gleanery.extract.spec.base import Pattern, SpecModel, Texts

MORE = "..."


def _can_be_found(words: str) -> str:
    if words and not any(character.isalnum() or character == "#" for character in words):
        raise ValueError(f"'{words}' has no letter or digit")
    return words


Words = Annotated[str, AfterValidator(_can_be_found)]
"""Printed words. They stand by themselves, unless `...` before or after them stands for more."""


class Landmark(SpecModel):
    """Where a value stands, told by the wording around it."""

    after: Words = ""
    """The words before it on its line. With `under`, they name its row."""
    under: Words = ""
    """The words above it."""
    before: Words = ""
    """The words that follow it on its line."""
    above: Words = ""
    """The words below it, as under a line for a signature."""
    column: Words = ""
    """The header of its column. Each row of that table makes a record."""
    at: tuple[float, float] | None = None
    """A point that it covers on the first page, in percent from the left and from the top."""
    largest: int = Field(0, ge=0)
    """It is in the largest type of the first page, or with 2 in the second largest."""
    line: int = Field(0, ge=0)
    """It starts this line of the first page, from 1."""
    box: Words = ""
    """The words beside its tick box."""
    ticked: tuple[Words, ...] = ()
    """Choices that each have a tick box. The value is the ticked one."""
    side: Literal["left", "right"] = "left"
    """The side of their words that tick boxes are on."""
    section: Words = ""
    """Of the places where the words stand, take the first that follows these."""
    only_with: Words = ""
    """Use this only in documents that have these words."""
    skip: int = Field(0, ge=0)
    """How many cells along the line, or lines up or down, lie between the words and the value."""
    within: int = Field(0, ge=0)
    """How far off the value may be, in heights of a line: by default 25 sideways and 3 down."""
    until: tuple[str, ...] = ()
    """Words or punctuation marks that are no part of the value, and end it."""
    lines: int = Field(0, ge=0)
    """The most lines that a text has; by default all that it wraps into."""
    wide: bool = False
    """A text goes on over wide gaps in its line."""
    pattern: Pattern = ""
    """What to take of the text there, or alone of any line: the first group, if it has one."""
    nth: int = 0
    """Which date or number to take there, or alone of any line: from 1, or -1 for the last."""
    with_time: bool = False
    """A date keeps its time of day."""
    day_first: bool | None = None
    """The order of a date here, where the document's other dates do not show it."""
    unit: str = ""
    """The unit after a number. One in another unit goes to review."""
    choose: Literal["only", "first", "last", "each"] = "only"
    """Of different values, `only` asks for review. With `each`, every one makes a record."""
    review: bool = False
    """What this finds goes to review."""

    @model_validator(mode="after")
    def _has_one_place(self) -> Self:
        places = [self.after or self.under, self.before, self.above, self.column, self.box]
        count = sum(map(bool, [*places, self.at, self.largest, self.line, self.ticked]))
        if count > 1 or not (count or self.pattern or self.nth):
            raise ValueError("a landmark names one place, such as `after` or `under`")
        return self

    @property
    def words(self) -> str:
        return self.after or self.under or self.before or self.above or self.column or self.box

    @property
    def is_by_position(self) -> bool:
        return bool(self.at or self.largest or self.line)

    @property
    def makes_rows(self) -> bool:
        return bool(self.column) or self.choose == "each"

    @property
    def is_in_sentence(self) -> bool:
        is_amid_words = any(words.startswith(MORE) for words in (self.after, *self.until))
        return is_amid_words and self.after.endswith(MORE)


class FieldOptions(RootModel[list[Landmark]]):
    """Where the value stands. The first of these that finds one counts."""

    model_config = ConfigDict(frozen=True)


class RecordOptions(SpecModel):
    """Reads each field by its `landmarks`, and by its `labels` where those find nothing."""

    may_lack: Texts = []
    """Fields that are blank, and not in doubt, in a document that has none of their landmarks."""
    rows_until: list[Words] = []
    """Words that end a table: neither their line nor those below it are rows."""
    not_rows: list[Words] = []
    """Words of the lines in a table that are no rows, such as subtotals."""
