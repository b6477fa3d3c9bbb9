"""Options of the `lines` reader."""

from gleanery.extract.readers.form.hints import Labels
from gleanery.extract.spec.base import SpecModel


class RecordOptions(SpecModel):
    """Reads the items of a bill from the table under their heads. `labels` add to known heads."""

    amount: str = "amount"
    """The field that every item has. The items should add up to an amount that is printed."""
    quantity: str = "quantity"
    """The field, if there is one, that gives the amount when multiplied by `price`."""
    price: str = "unit_price"
    """The field, if there is one, for the price of one."""
    description: str = "description"
    """The field, if there is one, for what is billed."""
    until: Labels = []
    """Labels that end the items, besides those of totals and taxes."""
