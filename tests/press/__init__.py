"""A press for tests: it sets known data in many layouts and locales, and reads it back.

A generator is a module of this package with a function `generate(seed) -> Case`. Name it in
`GENERATORS`, and test_press.py and benchmarks/press.py run it.
"""

GENERATORS = ["statements", "transactions", "invoices", "invoice_lines", "forms", "reports"]
# OCR is slow, so the tests take few of these.
SCANNED = ["scanned_forms"]
