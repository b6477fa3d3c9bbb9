"""`gleanery app` in headless Chromium. Every step waits for what it needs; none sleeps."""

import csv
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from browsing import app, enter, go_to, press, see
from permit_corpus import FILE, MARKUP, write_corpus

pytestmark = pytest.mark.system


def test_search_and_questions_open_the_cited_page(browser, snakemake, tmp_path):
    snakemake(tmp_path, "index")  # With the default model, which knows what words mean.
    with app(browser, tmp_path) as page:
        enter(page, "Words or a question", "district heating in the target scenario")
        see(page, "heat_plan.pdf · page 2 of 2")
        page.get_by_role("button", name="Page 1").first.click()
        see(page, "heat_plan.pdf · page 1 of 2")
        expect(page.locator(".sheet .mark")).to_be_in_viewport()
        with page.expect_download() as download:
            page.get_by_role("button", name="PDF").click()
        original = Path(__file__).parents[2] / "config/corpora/example/pdfs/heat_plan.pdf"
        assert download.value.path().read_bytes() == original.read_bytes()
        assert httpx.get(download.value.url).status_code == 401

        go_to(page, "Ask")
        enter(page, "Ask a question", "How much district heating in 2040?")
        see(page, "85,000 MWh")
        expect(page.locator(".sheet .mark[title=year]")).to_be_in_viewport()

        for name in ("heat_plan.pdf", "annual_accounts.pdf"):
            page.get_by_role("combobox").fill(name)
            page.get_by_role("option", name=name).click()
            page.keyboard.press("Escape")
        enter(page, "Ask a question", "Why did the cooperative borrow money?")
        expect(page.locator(".text.title", has_text=".pdf")).to_have_count(2)
        see(page, "to renew the pipes")


def test_markup_stays_text_and_keys_decide_values(browser, snakemake, tmp_path):
    write_corpus(tmp_path / "permits")
    snakemake(tmp_path, "records", "index", corpus="./permits")
    with app(browser, tmp_path) as page:
        enter(page, "Words or a question", "permit Quay Road")
        see(page, MARKUP)
        see(page, f"{FILE} · page 1 of 1")
        expect(page.get_by_test_id("stMain").locator("i, em, strong, .katex")).to_have_count(0)

        go_to(page, "Review")
        press(page, "x", once="1 of 4 waiting")
        press(page, "j", once="1 of 3 waiting")
        expect(page.locator(".fields")).to_contain_text(MARKUP)
        press(page, "e", once="2 of 3 waiting")
        expect(page.get_by_role("textbox", name="fee")).to_be_focused()
        page.keyboard.type("180.25")
        page.keyboard.press("Enter")
        press(page, "x", once="2 of 2 waiting")
        see(page, f"rejected permit on page 1 of {FILE}")
        see(page, "1 of 1 waiting")

        (tmp_path / "permits/pdfs/letter.pdf").unlink()
        snakemake(tmp_path, "records", corpus="./permits")
        go_to(page, "Decisions")
        see(page, "3 decisions, of which 1 could not be applied")
        see(page, "marked page 1 of letter.pdf as not to be read")

    with (tmp_path / "results/permits/records/permit.csv").open(encoding="utf-8") as table:
        fees = {row["number"]: (row["status"], row["fee"]) for row in csv.DictReader(table)}
    assert fees["P-102"] == ("accepted", "180.25")
    assert "P-104" not in fees
