"""An invoice's number, date, total, currency and issuer."""

from press.bills import Bill
from press.proof import Case

FIELDS = ("invoice_number", "date", "amount", "currency", "issuer")


def generate(seed: int) -> Case:
    bill = Bill(seed)
    return Case(bill.pages, "invoices", "invoice", FIELDS, [bill.head])
