"""`read: publication`: what the first pages of a paper or report say about it."""

from typing import Literal

from gleanery.extract.spec.base import SpecModel

Item = Literal["title", "author", "date", "year", "doi", "abstract"]


class RecordOptions(SpecModel):
    """Fields named title, author, date, year, doi or abstract are read; others stay `unanswered`.

    A record type with an author has one record for each.
    """


class FieldOptions(SpecModel):
    item: Item
    """What this field holds, where its name does not say so."""
