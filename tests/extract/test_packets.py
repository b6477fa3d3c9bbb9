"""The values and the ends of the shipped types that have no fixed form."""

import pymupdf
import pytest

from form_pages import filled, harvest, write, write_rows

STATEMENT = ["Account number|40312298", "Sort code|20-11-45", "Date|Paid out|Paid in"]


def read(folder, record_type, *pages):
    pdf = pymupdf.open()
    for title, *rows in pages:
        write(page := pdf.new_page(), 60, 45, title, 16, bold=True)
        write_rows(page, rows)
    return harvest(pdf, folder, "bundles", record_type)


@pytest.mark.parametrize(
    "row",
    [
        "Balance brought forward|1,020.00",
        "Alter Kontostand vom 29.02.2024|1.020,00 H",
        "Your revious balance as of 04/04/2022|$1,020.00",
        "Your    revious balance as of 04/04/2022|$1,020.00",
    ],
)
def test_opening_balance_is_read(tmp_path, row):
    (record,) = read(tmp_path, "bank_statement", ["Bank Statement", *STATEMENT, row])
    assert (filled(record)["opening_balance"], record.reason) == ("1020.00", "")


@pytest.mark.parametrize("mark", ["S", "DR", "OD"])
def test_overdrawn_balance_is_not_accepted_as_money_in_the_account(tmp_path, mark):
    page = ["Bank Statement", *STATEMENT, f"Closing balance|700.00 {mark}"]
    (record,) = read(tmp_path, "bank_statement", page)
    assert (record.status, record.fields["closing_balance"].value) == ("accepted", -700)


def test_balance_brought_forward_does_not_continue_another_account(tmp_path):
    first = ["Bank Statement", "Account number|99120", "Deposits|5.00", "Withdrawals|1.00"]
    second = ["Your Statement", *STATEMENT, "Balance brought forward|1,020.00"]
    records = read(tmp_path, "bank_statement", first, second)
    assert [(filled(r)["account_number"], r.status) for r in records] == [
        ("99120", "accepted"),
        ("40312298", "accepted"),
    ]


def test_payslips_in_a_row_are_two_and_give_this_periods_pay(tmp_path):
    first = [
        "Earnings Statement",
        "Period ending|01/14/2024",
        "Pay date|01/19/2024",
        "|This period|Year to date",
        "Gross pay|1,600.00|3,200.00",
        "Net pay|1,450.00|2,900.00",
    ]
    second = [
        "Payslip",
        "Payment date|31/05/2024",
        "|YTD|Current",
        "Gross pay|6,000.00|3,000.00",
        "Net pay|4,800.00|2,400.00",
    ]
    records = read(tmp_path, "payslip", first, second)
    assert [(filled(r)["gross_pay"], filled(r)["net_pay"], r.status) for r in records] == [
        ("1600.00", "1450.00", "accepted"),
        ("3000.00", "2400.00", "accepted"),
    ]


def test_loosely_set_last_word_of_a_label_is_not_its_value(tmp_path):
    page = (pdf := pymupdf.open()).new_page()
    page.draw_rect((55, 60, 200, 120), width=0.5)
    write(page, 60, 70, "c Employer's name, address, and ZIP", 6.5)
    write(page, 60, 80.5, "code", 6.5)
    write(page, 60, 94, "ACME TOOLS INC")
    spec = "records: {w2: {read: form, fields: {name: {labels: Employer's name...}}}}"
    assert [*map(filled, harvest(pdf, tmp_path, spec, "w2"))] == [{"name": "ACME TOOLS INC"}]
