"""The lines of the same invoices."""

from press.bills import Bill
from press.proof import Case

FIELDS = ("description", "quantity", "unit_price", "amount")


def generate(seed: int) -> Case:
    bill = Bill(seed)
    return Case(bill.pages, "invoices", "invoice_line", FIELDS, bill.lines)
