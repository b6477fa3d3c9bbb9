"""`gleanery app` in headless Chromium. Every step waits for what it needs; none sleeps."""

import csv
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from permit_corpus import FILE, MARKUP, write_corpus

pytestmark = pytest.mark.system

PATIENCE_MS = 120_000
FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]
# A button is drawn a moment before it listens for its key.
SETTLED = "() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


@pytest.fixture(scope="module")
def browser(need):
    program = need(shutil.which("chromium"), "chromium on the PATH")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=FLAGS, timeout=PATIENCE_MS)


@contextmanager
def app(browser, folder, *options):
    """A tab with the app in it. The tab must ask no other host, and for no linked image."""
    command = [Path(sys.executable).with_name("gleanery"), "app", "--port", "0", *options]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            link = re.search(r"http://127\.0\.0\.1:\d+/\S+", server.stdout.readline())[0]
            url = link.partition("?")[0]
            with browser.new_context(viewport={"width": 1360, "height": 820}) as context:
                context.set_default_timeout(PATIENCE_MS)
                requests = []
                context.on("request", lambda request: requests.append(request.url))
                page = context.new_page()
                assert page.goto(url).status == 401
                page.goto(link)
                yield page
            assert [r for r in requests if not r.startswith((url, "data:", "blob:"))] == []
            assert [r for r in requests if "leak.png" in r] == []
        finally:
            server.kill()


def go_to(page, screen):
    page.get_by_role("link", name=screen, exact=True).click()


def enter(page, placeholder, text):
    page.get_by_placeholder(placeholder).fill(text)
    page.get_by_placeholder(placeholder).press("Enter")


def see(page, text):
    expect(page.get_by_text(text).first).to_be_visible()


def press(page, key, once):
    see(page, once)
    expect(page.get_by_role("button", name="Reject")).to_be_enabled()
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")
    page.evaluate(SETTLED)
    page.keyboard.press(key)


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
