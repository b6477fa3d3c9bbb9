# Files that hold several documents: US tax forms, payslips, bank statements and invoices.
extends: invoices
