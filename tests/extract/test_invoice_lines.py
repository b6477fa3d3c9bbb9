"""The items of bills whose tables are not the usual four columns."""

import pymupdf
import pytest

from form_pages import filled, harvest, write_rows

TOP = ["Invoice no: 17", ""]
HEADS = "Description|Quantity|Unit price|Amount"


def lines_of(tmp_path, rows):
    write_rows((pdf := pymupdf.open()).new_page(), [*TOP, *rows], step=14)
    records = harvest(pdf, tmp_path, "invoices", "invoice_line")
    return [(*filled(record).values(), record.status) for record in records]


def test_items_under_no_heads_are_read_if_they_add_up(tmp_path):
    rows = ["Repair of a tap|||80.00", "Call-out fee|||20.00", "VAT 19%|||19.00", "Total|||119.00"]
    assert lines_of(tmp_path, rows) == [
        ("Repair of a tap", "80.00", "accepted"),
        ("Call-out fee", "20.00", "accepted"),
    ]


@pytest.mark.parametrize(
    ("rows", "statuses"),
    [
        (["Repair of a tap|||80.00", "Call-out fee|||20.00", "Total|||131.00"], []),
        (["Garden care in May|||80.00", "Total|||80.00"], ["review"]),
    ],
)
def test_nothing_else_under_no_heads_is_accepted(tmp_path, rows, statuses):
    assert [line[-1] for line in lines_of(tmp_path, rows)] == statuses


def test_part_of_an_item_is_no_item(tmp_path):
    rows = ["Description|Quantity||Amount", "Kettle|1||58.32", "of which recycling|||0.02",
            "Hob|1||77.49", "||Subtotal|135.81"]  # fmt: skip
    assert lines_of(tmp_path, rows) == [
        ("Kettle", "1", "58.32", "accepted"),
        ("Hob", "1", "77.49", "accepted"),
    ]


def test_item_named_like_a_tax_is_kept_though_its_product_is_off(tmp_path):
    rows = [HEADS, "Power|10|2.00|20.00", "Tax|10|3.00|3.00", "||Subtotal|23.00"]
    assert [line[-2:] for line in lines_of(tmp_path, rows)] == [
        ("20.00", "accepted"),
        ("3.00", "review"),
    ]


def test_product_is_the_description_where_that_column_holds_a_code(tmp_path):
    rows = ["Product|Description|Quantity|Amount", "Large teddy bear|HSN 9503|2 x 40cm|278.00",
            "||Subtotal|278.00"]  # fmt: skip
    assert lines_of(tmp_path, rows) == [("Large teddy bear", "2", "278.00", "accepted")]


def test_item_without_a_quantity_is_read_after_a_subtotal(tmp_path):
    rows = [
        HEADS,
        "Paint|2|40.00|80.00",
        "||Subtotal|80.00",
        "Journey||59.50|59.50",
        "||Total|139.50",
    ]
    assert lines_of(tmp_path, rows)[-1] == ("Journey", "59.50", "59.50", "accepted")
