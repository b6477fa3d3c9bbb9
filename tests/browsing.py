"""`gleanery app` in headless Chromium. Every step waits for what it needs; none sleeps."""

import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

PATIENCE_MS = 120_000
WINDOW = {"width": 1280, "height": 800}
FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]
# A button is drawn a moment before it listens for its key.
SETTLED = "() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


@contextmanager
def chromium(program):
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=FLAGS, timeout=PATIENCE_MS)


@contextmanager
def served(folder, *options):
    """The link that the app prints."""
    command = [Path(sys.executable).with_name("gleanery"), "app", "--port", "0", *options]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/\S+", server.stdout.readline())[0]
        finally:
            server.terminate()


@contextmanager
def visit(browser, link):
    """A browser context that must ask no other host, and for no linked image."""
    url = link.partition("?")[0]
    with browser.new_context(viewport=WINDOW) as context:
        context.set_default_timeout(PATIENCE_MS)
        requests = []
        context.on("request", lambda request: requests.append(request.url))
        yield context
    assert [r for r in requests if not r.startswith((url, "data:", "blob:"))] == []
    assert [r for r in requests if "leak.png" in r] == []


@contextmanager
def app(browser, folder, *options):
    """A tab with the app in it."""
    with served(folder, *options) as link, visit(browser, link) as context:
        page = context.new_page()
        assert page.goto(link.partition("?")[0]).status == 401
        page.goto(link)
        yield page


def go_to(page, screen):
    page.get_by_role("link", name=screen, exact=True).first.click()


def enter(page, placeholder, text):
    page.get_by_placeholder(placeholder).fill(text)
    page.get_by_placeholder(placeholder).press("Enter")


def see(page, text):
    expect(page.get_by_text(text).first).to_be_visible()


def settle(page):
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")
    page.evaluate(SETTLED)


def press(page, key, once):
    see(page, once)
    settle(page)
    page.keyboard.press(key)


def click(page, name):
    settle(page)
    page.get_by_role("button", name=name).first.click()
