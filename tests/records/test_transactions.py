from decimal import Decimal

import pytest

from record_pages import harvested, put, statement_pdf, values

TOP = ["*Account statement", "Account number 4471 8821", "December 16 - January 15, 2025", ""]
BANK = [
    *TOP,
    "Opening balance: £1,200.00",
    "",
    "*Date\tDescription|Money out|Money in|Balance",
    "18 Dec\tAlder Market|42.10||1,157.90",
    "\tCedar Books|7.90||1,150.00",
    "03 Jan\tSalary||2,000.00|3,150.00",
]
CARD = [
    *TOP,
    "Credit limit: £3,000.00",
    "Previous balance: £400.00",
    "New balance: £131.50",
    "",
    "*Date\tDescription|||Amount",
    "18 Dec\tAlder Market|||120.00",
    "20 Dec\tPayment received|||400.00 CR",
    "03 Jan\tCedar Books|||11.50",
]


def read(tmp_path, lines):
    records = harvested(statement_pdf(lines, rights=(360, 440, 520)), tmp_path, "statements")
    return [record for record in records if record.type == "transaction"]


def test_bank_statement_gives_signed_amounts_and_whole_dates(tmp_path):
    records = read(tmp_path, BANK)
    assert [values(record) for record in records] == [
        ["2024-12-18", "Alder Market", Decimal("-42.10"), Decimal("1157.90"), "GBP", True],
        ["2024-12-18", "Cedar Books", Decimal("-7.90"), 1150, "GBP", True],
        ["2025-01-03", "Salary", 2000, 3150, "GBP", True],
    ]
    assert {record.status for record in records} == {"accepted"}


def test_transaction_that_its_balance_contradicts_goes_to_review_alone(tmp_path):
    records = read(tmp_path, [line.replace("|7.90", "|7.09") for line in BANK])
    assert [record.status for record in records] == ["accepted", "review", "accepted"]
    assert records[1].reason == "the balance after it would be 1150.81, not 1150.00"


def test_card_is_reconciled_from_opening_to_closing(tmp_path):
    records = read(tmp_path, CARD)
    assert [values(record, "amount", "reconciled") for record in records] == [
        [120, True],
        [-400, True],
        [Decimal("11.50"), True],
    ]
    assert records[0].fields["amount"].witnesses[0].evidence[0].text == "£131.50"


@pytest.mark.parametrize(
    ("left_out", "reason"),
    [
        (["Alder"], "lead to a balance of 11.50, not 131.50"),
        (["Payment", "balance"], "nothing shows which of the statement's amounts are paid out"),
    ],
)
def test_statement_that_cannot_be_reconciled_is_one_question(tmp_path, left_out, reason):
    records = read(tmp_path, [line for line in CARD if not any(w in line for w in left_out)])
    assert len({record.question for record in records}) == 1
    assert [record.reason.endswith(reason) for record in records] == [True, True]


def test_minus_of_an_equation_is_no_sign_of_the_opening_balance(tmp_path):
    pdf = statement_pdf(
        [*TOP, "Credit limit: £3,000.00", "", "", "", "", *CARD[-4:]], rights=(360, 440, 520)
    )
    for x, head, amount in ((60, "Opening balance", "400.00"), (170, "Credits", "268.50"),
                            (280, "Closing balance", "131.50")):  # fmt: skip
        put(pdf[0], x, 152, head, 9)
        put(pdf[0], x + 40, 166, amount, 9, align="right")
    put(pdf[0], 115, 166, "-", 9)
    put(pdf[0], 245, 166, "=", 9)
    records = [r for r in harvested(pdf, tmp_path, "statements") if r.type == "transaction"]
    assert [values(record, "reconciled") for record in records] == [[True]] * 3


def test_reward_points_are_no_part_of_the_text(tmp_path):
    rows = ["*Date\tDescription||Points|Amount", "18 Dec\tAlder Market||12|120.00",
            "20 Dec\tPayment received||0|400.00 CR"]  # fmt: skip
    texts = [values(record, "text") for record in read(tmp_path, [*CARD[:5], "", *rows])]
    assert texts == [["Alder Market"], ["Payment received"]]
