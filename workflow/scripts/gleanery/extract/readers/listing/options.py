"""Options of the `listing` reader."""

from gleanery.extract.spec.base import Pattern, SpecModel


class RecordOptions(SpecModel):
    """Reads one record from each row under a header that holds the fields' `labels`."""

    skip: list[Pattern] = []
    """Lines that are no rows, such as subtotals: expressions that are found in them."""
