from datetime import datetime
from decimal import Decimal

import pymupdf
import pytest

from record_pages import TITLES, call, harvested, log_pdf, put, values

LONG = "I35 SB ON RAMP 108B WEST SPUR RAMP|/ W LINDSEY ST"
LONGER = "I35 SB ON RAMP 108B WEST SPUR RAMP|INTERSTATE DR NORTHBOUND FRONTAGE|RD"


def assert_read(rows, folder, **layout):
    records = harvested(log_pdf(rows, **layout), folder, "incidents")
    expected = [
        [datetime.strptime(time, "%m/%d/%Y %H:%M").isoformat()]
        + [cell.replace("|", " ") or None for cell in rest]
        for time, *rest in rows
    ]
    assert [values(record) for record in records] == expected
    assert {(record.status, record.trust) for record in records} == {("accepted", "A")}
    return records


@pytest.mark.parametrize("padding", [19, 3, 0])
@pytest.mark.parametrize("align", ["top", "middle", "bottom"])
def test_wrapped_and_empty_cells_stay_in_their_row(tmp_path, align, padding):
    rows = [call(1, LONG), call(2), call(3, "", ""), call(4, LONGER), call(4, ori="EMSSTAT")]
    assert_read([*rows, call(5, LONG)], tmp_path, align=align, padding=padding)


@pytest.mark.parametrize("repeat", [False, True])
@pytest.mark.parametrize(("align", "cell"), [("top", LONG), ("middle", LONGER), ("bottom", LONG)])
def test_cell_runs_over_a_page_break(tmp_path, align, cell, repeat):
    rows = [call(1), call(2), call(3, cell), call(4)]
    records = assert_read(rows, tmp_path, align=align, height=132, repeat=repeat)
    assert {piece.page for piece in records[2].fields["incident_location"].evidence} == {1, 2}


@pytest.mark.parametrize("height", [131, 136])
def test_page_break_inside_a_centred_cell_of_two_lines(tmp_path, height):
    assert_read([call(1), call(2), call(3, LONG), call(4)], tmp_path, height=height)


@pytest.mark.parametrize("titles", ["centre", "left"])
@pytest.mark.parametrize("count", [1, 9])
def test_only_row_of_a_page_finds_its_columns(tmp_path, titles, count):
    records = assert_read([*map(call, range(count))], tmp_path, titles=titles)
    assert [record.page for record in records].count(records[-1].page) == 1


def test_columns_that_nearly_touch(tmp_path):
    rows = [call(10 + n, "3603 N FLOOD AVE" if n % 2 else "9 OAK ST") for n in range(5)]
    assert_read(rows, tmp_path, titles="left", edges=[50, 106, 169, 245.5, 330, 400])


def test_row_with_a_mistyped_number_goes_to_review_on_its_own(tmp_path):
    rows = [call(1), ["8/1/2024 3:00", "2024-77", "5 ASH ST", "Fraud", "14005"], call(2)]
    records = harvested(log_pdf(rows, padding=0), tmp_path, "incidents")
    assert [record.status for record in records] == ["accepted", "review", "accepted"]
    assert records[1].reason == "incident_number: '2024-77' does not match its pattern"


def test_wrapped_header_unknown_column_and_skipped_lines(tmp_path):
    spec = """
    records:
      order:
        read: {listing: {skip: [Subtotal]}}
        fields:
          item: {required: true}
          price: {type: money, labels: Unit price}
    """
    pdf = pymupdf.open()
    page = pdf.new_page()
    put(page, 400, 60, "Unit", align="right")
    lines = [("Item", "Shelf", "price"), ("Nails", "B 4", "1,204.50"), ("Subtotal", "", "1,204.50")]
    for number, (item, shelf, price) in enumerate([*lines, ("Glue", "", "3.10")]):
        put(page, 50, 70 + 14 * number, item)
        put(page, 200, 70 + 14 * number, shelf)
        put(page, 400, 70 + 14 * number, price, align="right")
    found = [values(record) for record in harvested(pdf, tmp_path, spec)]
    assert found == [["Nails", Decimal("1204.50")], ["Glue", Decimal("3.10")]]


def test_address_that_wraps_at_one_height_on_each_page_is_no_page_header(tmp_path):
    rows = [call(number, LONGER) for number in range(1, 11)]
    assert_read(rows, tmp_path, align="bottom", repeat=True)


def test_wrapped_cell_that_opens_a_page_stays_off_the_full_row_before(tmp_path):
    full = LONG.split("|")[0]
    rows = [*(call(number, full) for number in range(1, 21)), call(21, LONGER), call(22)]
    assert_read(rows, tmp_path, align="bottom", padding=2)


def test_centred_cell_keeps_the_lines_that_are_wider_than_all_others(tmp_path):
    page = (pdf := pymupdf.open()).new_page(width=792)
    middles = (85, 170, 380, 600, 720)
    for y, row in [(60, TITLES), (80, call(1)), (105, call(2, "")), (130, call(3))]:
        for x, text in zip(middles, row, strict=True):
            put(page, x, y, text, align="centre")
    wrapped = ["2900 NORTH INTERSTATE DRIVE FRONTAGE ROAD / W ROCK CREEK RD", "RAMP"]
    for y, text in zip((100, 110), wrapped, strict=True):
        put(page, 380, y, text, align="centre")
    records = harvested(pdf, tmp_path, "incidents")
    assert [(*values(record, "incident_location"), record.status) for record in records] == [
        (location, "accepted") for location in ("12 ELM ST", " ".join(wrapped), "12 ELM ST")
    ]
