"""Options of the `lines` reader."""

from gleanery.extract.readers.form.hints import Labels
from gleanery.extract.spec.base import SpecModel


class RecordOptions(SpecModel):
    """Reads the items of a form, such as an invoice's, under a header with the fields' `labels`."""

    amount: str = "amount"
    """The field that every item has. The items must add up to an amount printed after them."""
    until: Labels = []
    """Labels that end the items, such as those of totals."""
