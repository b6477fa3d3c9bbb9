"""The tutorial: from a folder to a checked table of five fields."""

import csv
import re
from pathlib import Path

import pymupdf
import pytest
from playwright.sync_api import expect

from browsing import app, click, see, settle

CERTIFICATES = Path(__file__).parents[2] / "config/corpora/example/certificates"


def click_on_page(page, words, dx=0):
    expect(page.locator(".board:not([aria-busy])")).to_be_visible()
    with pymupdf.open(
        CERTIFICATES / page.get_by_label("Document", exact=True).input_value()
    ) as pdf:
        box, width = pdf[0].search_for(words)[0], pdf[0].rect.width
    leaf = page.locator(".leaf")
    scale = leaf.bounding_box()["width"] / width
    leaf.click(position={"x": (box.x0 + 3 + dx) * scale, "y": (box.y0 + box.y1) / 2 * scale})


@pytest.mark.system
def test_five_marks_give_the_table(browser, tmp_path):
    with app(browser, tmp_path) as page:
        page.get_by_role("radio", name="Pick a folder").click()
        page.get_by_role("textbox", name="Folder").fill(str(CERTIFICATES))
        page.keyboard.press("Enter")
        see(page, "10 documents in this folder")
        click(page, "Read")
        see(page, "Click a value on the page")
        marks = {"number": "BI-", "inspected": "31/01", "premises": "Herons", "fee": "£"}
        for name, words in (marks | {"safe": "Safe to use"}).items():
            click_on_page(page, words, dx=-12 * (name == "safe"))
            page.locator(".naming input").fill(name)
            page.keyboard.press("Enter")
            expect(page.locator(".own").get_by_text(name, exact=True)).to_be_visible()
        see(page, "In 10 documents: 10 accepted")
        settle(page)
        page.screenshot(path=tmp_path / "teach.png")  # The manual's picture.
        click(page, "These are right")
        other_firms = re.compile(r"0[369]\.pdf")
        expect(page.get_by_label("Document", exact=True)).to_have_value(other_firms)
        click(page, "Read all documents")
        see(page, "10 records in 10 documents")
    with (tmp_path / "results/certificates/records/certificates.csv").open() as file:
        rows = {row["file"]: row for row in csv.DictReader(file)}
    assert {row["status"] for row in rows.values()} == {"accepted"}
    assert [[rows[file][name] for name in [*marks, "safe"]] for file in ("04.pdf", "03.pdf")] == [
        ["BI-20558", "2025-02-18", "Weir Street Baths", "133.00", "true"],
        ["BI-20521", "2025-02-09", "Town Hall", "86.50", "false"],
    ]
