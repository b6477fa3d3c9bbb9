"""Options of the `transactions` reader."""

from gleanery.extract.spec.base import SpecModel


class RecordOptions(SpecModel):
    """Reads each transaction of a bank or card statement, and reconciles the balances.

    It fills those of these fields that the record type has: date, text, amount, balance, currency
    and reconciled. The opening balance and the amounts add up to the closing balance.
    """
