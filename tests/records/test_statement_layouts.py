"""Statements side by side, and the conventions of other countries."""

from decimal import Decimal

import pymupdf
import pytest

from record_pages import harvested, put, statement_pdf, values

ASSETS = ["Aktiva|2023", "Anlagen|1.250,00", "Vorräte|410,00", "Kasse|90,25", "Summe|1.750,25"]
LIABILITIES = ["Passiva|2023", "Kapital|500,00", "Darlehen|900,00", "Steuern|150,25",
               "Sonstige|200,00", "Summe|1.750,25"]  # fmt: skip


def side_by_side(tmp_path, left, right, shift=0):
    page = (pdf := pymupdf.open()).new_page()
    put(page, 50, 40, "Bilanz", 12, bold=True)
    put(page, 50, 56, "in TEUR")
    for x, top, rows in ((50, 80, left), (320, 80 + shift, right)):
        for number, row in enumerate(rows):
            label, amount = row.split("|")
            put(page, x, top + 14 * number, label)
            put(page, x + 230, top + 14 * number, amount, align="right")
    return harvested(pdf, tmp_path, "statements")


@pytest.mark.parametrize("shift", [0, 7])
def test_statements_side_by_side_are_read_apart_under_one_scale(tmp_path, shift):
    records = side_by_side(tmp_path, ASSETS, LIABILITIES, shift)
    rows = [row.split("|") for row in ASSETS[1:] + LIABILITIES[1:]]
    assert [values(record, "label", "amount", "adds_up") for record in records] == [
        [label, Decimal(amount.replace(".", "").replace(",", ".")), label == "Summe" or None]
        for label, amount in rows
    ]
    shared = {(*values(r, "title", "column", "scale", "currency"), r.status) for r in records}
    assert shared == {("Bilanz", "2023", 1000, "EUR", "accepted")}


def test_remarks_between_amounts_are_not_taken_for_a_second_statement(tmp_path):
    actual = ["Remark|2024", "bought late|500,00", "as planned|900,00", "unknown|15,25", "new|1,00"]
    records = side_by_side(tmp_path, ASSETS[:-1], actual)
    assert {record.status for record in records} == {"review"}


def read(tmp_path, rows):
    return harvested(statement_pdf(rows), tmp_path, "statements")


ROWS = ["|2024|2023", "Stock|1,204|1,998", "Cash|310|150", "Total|1,514|2,148"]


@pytest.mark.parametrize(
    ("note", "scale", "currency"),
    [
        ("£'000", 1000, "GBP"),
        ("($000s)", 1000, "$"),
        ("(x EUR 1.000)", 1000, "EUR"),
        ("SEK m", 10**6, "SEK"),
        ("MNOK", 10**6, "NOK"),
        ("(US$K)", 1000, "USD"),
        ("(Rs. in lakhs)", 10**5, "Rs."),
        ("(INR in crores)", 10**7, "INR"),
        ("(miles de euros)", 1000, "EUR"),
    ],
)
def test_scale_is_read_as_each_country_writes_it(tmp_path, note, scale, currency):
    records = read(tmp_path, ["*Assets", note, *ROWS])
    found = {(*values(record, "scale", "currency"), record.status) for record in records}
    assert found == {(scale, currency, "accepted")}


def test_note_on_rounding_may_or_may_not_be_a_scale(tmp_path):
    note = "All figures have been rounded to the nearest thousand dollars in this table."
    assert {record.status for record in read(tmp_path, [note, *ROWS])} == {"review"}


@pytest.mark.parametrize(
    "row", ["Earnings per share (pence)|7.47|6.97", "Earnings per share|74.7|69.7"]
)
def test_figure_per_share_is_not_accepted_in_millions_or_pounds(tmp_path, row):
    records = read(tmp_path, ["*Results", "(£ million)", *ROWS, row])
    assert [record.status for record in records] == ["accepted"] * 6 + ["review"] * 2


def test_sum_beside_the_last_item_is_a_total_and_the_next_number_ends_the_heading(tmp_path):
    rows = [
        "|EUR|EUR",
        "1.\tUmsatzerlöse||812.400,10",
        "2.\tPersonalaufwand",
        "\ta) Löhne|300.100,00",
        "\tb) Abgaben|60.020,00|360.120,00",
        "3.\tAbschreibungen||40.000,00",
    ]
    assert [values(record, "heading", "amount", "role") for record in read(tmp_path, rows)[1:]] == [
        ["2. Personalaufwand", 300100, "item"],
        ["2. Personalaufwand", 60020, "item"],
        ["2. Personalaufwand", 360120, "total"],
        [None, 40000, "item"],
    ]


@pytest.mark.parametrize(
    ("row", "status"),
    [
        ("Operating margin (in %)|25.7|15.0", "refused"),
        ("Employees|5,120|4,870", "review"),
        ("Employee benefits|5,120|4,870", "accepted"),
        ("Notes at 4.5 %|5,120|4,870", "accepted"),
    ],
)
def test_row_that_is_no_money_does_not_take_the_tables_scale(tmp_path, row, status):
    records = read(tmp_path, ["*Key figures", "($ million)", *ROWS, row])
    assert [record.status for record in records[-2:]] == [status] * 2


def test_contents_whose_page_numbers_repeat_are_no_statement(tmp_path):
    rows = ["|PAGE", "*Financial information|1", "*_Statements|1", "Notes|7", "Exhibits|45"]
    assert read(tmp_path, rows) == []
