"""Reviewing in Chromium, on one server for all tests."""

import shutil
from decimal import Decimal

import pytest
from playwright.sync_api import expect

from browsing import click, enter, go_to, press, see, served, settle, visit
from gleanery.model.catalog import Entry, write_catalog
from gleanery.ui.results import Results

pytestmark = pytest.mark.system

REASON = "the file is encrypted, and none of the passwords that the settings name will open it"
CONTROLS = "[data-testid=stTopNavLink], .st-key-signature input, .st-key-filters :is(input, p)"
UNREADABLE = """elements => elements.filter(element => {
  const box = element.getBoundingClientRect();
  const corners = [box.left + 3, box.right - 3].map(x => document.elementFromPoint(x, box.y + 8));
  const isCovered = corners.some(top => !element.contains(top) && !top?.contains(element));
  const ruler = document.createElement("canvas").getContext("2d");
  ruler.font = getComputedStyle(element).font;
  const needed = element.placeholder ? ruler.measureText(element.placeholder).width : 0;
  return isCovered || Math.max(needed, element.scrollWidth) > element.clientWidth + 1;
}).map(element => element.placeholder ?? element.textContent)"""


@pytest.fixture(scope="module")
def site(browser, shared_run):
    run = shared_run
    run.catalog.entries.append(Entry(id="shut", file="shut.pdf", state="rejected", reason=REASON))
    for path in (run.paths.catalog, run.paths.inputs):
        write_catalog(path, run.catalog)
    folder = run.paths.root.parent
    with served(folder, "--results", "results") as link, visit(browser, link) as context:
        yield context, link


@pytest.fixture
def run(shared_run):
    shutil.rmtree(shared_run.store.store, ignore_errors=True)
    fees = zip("abcd", ("1.50", "2.50", "3.50", "4.50"), strict=True)
    shared_run.fees = [shared_run.fee(*fee, reason="the print is smudged") for fee in fees]
    shared_run.harvest(*shared_run.fees)
    return shared_run


@pytest.fixture
def tab(site, run):
    context, link = site

    def open_tab(screen):
        page = context.new_page()
        page.goto(link.replace("/?", f"/{screen}?"))
        return page

    yield open_tab
    for page in context.pages:
        page.close()


def published(run, name):
    run.harvest(*run.fees)
    record = Results(run.paths.root).record("new", name)
    return record.status, record.values


def save(page, field, text):
    page.get_by_role("button", name="Save").wait_for()
    settle(page)
    page.get_by_role("textbox", name=field).fill(text)
    page.get_by_role("textbox", name=field).press("Enter")


def test_a_second_correction_opens_on_the_first_and_keeps_it(run, tab):
    page = tab("review")
    press(page, "e", once="1 of 4 waiting")
    save(page, "amount", "9.75")
    press(page, "z", once="1 of 3 waiting")
    expect(page.locator(".fields")).to_contain_text("9.75")
    press(page, "e", once="(amount: 9.75)")
    expect(page.get_by_role("textbox", name="amount")).to_have_value("9.75")
    page.get_by_role("combobox", name="fuel").click()
    page.get_by_role("option", name="oil").click()
    click(page, "Save")
    press(page, "z", once="1 of 3 waiting")
    expect(page.locator(".fields")).to_contain_text("oil")
    press(page, "e", once="fuel: oil)")
    save(page, "Note", "checked twice")
    see(page, "checked twice)")
    assert published(run, "a") == ("accepted", {"amount": Decimal("9.75"), "fuel": "oil"})


def test_any_decision_can_be_withdrawn(run, tab):
    page = tab("review")
    press(page, "x", once="1 of 4 waiting")
    press(page, "a", once="1 of 3 waiting")
    press(page, "z", once="1 of 2 waiting")
    press(page, "z", once="1 of 3 waiting")
    press(page, "j", once="1 of 4 waiting")
    see(page, "2 of 4 waiting")
    assert [published(run, name)[0] for name in "ab"] == ["review", "review"]

    run.reviewer("ben").reject(run.new, run.fees[3])
    assert published(run, "d")[0] == "refused"
    go_to(page, "Decisions")
    see(page, "ben rejected fee")
    click(page, "Withdraw")
    see(page, "withdrawn: by")
    assert published(run, "d")[0] == "review"


def test_the_lit_row_is_the_one_decided_however_fast_the_key_follows(run, tab):
    page = tab("values")
    see(page, "4 records")
    settle(page)
    page.get_by_role("cell", name="3.5", exact=True).click()
    page.keyboard.press("a")
    see(page, "accepted fee")
    page.keyboard.press("ArrowUp")
    page.keyboard.press("x")
    see(page, "rejected fee")
    page.get_by_role("columnheader", name="amount").dblclick()
    page.keyboard.press("a")
    see(page, "accepted fee")
    expect(page.get_by_role("row", selected=True)).to_contain_text("4.5")
    decided = [(d.action, d.record.id) for d in run.store.read()[0]]
    assert decided == [("accept", "c"), ("reject", "b"), ("accept", "d")]


def two_reviewers(tab, screen, once):
    pages = []
    for _ in range(2):
        pages.append(tab(screen))
        see(pages[-1], once)
    for page, name in zip(pages, ("ana", "ben"), strict=True):
        enter(page, "Reviewing as", name)
        page.wait_for_url(f"**reviewer={name}")
    return pages


def test_two_reviewers_have_an_item_each(tab):
    ana, ben = two_reviewers(tab, "review", once="of 4 waiting")
    see(ben, "2 of 4 waiting")
    press(ana, "j", once="1 of 4 waiting")
    see(ana, "3 of 4 waiting")
    press(ben, "j", once="2 of 4 waiting")
    see(ben, "4 of 4 waiting")


def test_a_disagreement_shows_both_sides_and_is_settled(run, tab):
    run.harvest(run.fees[0])
    ana, ben = two_reviewers(tab, "review", once="1 of 1 waiting")
    press(ana, "e", once="1 of 1 waiting")
    ana.get_by_role("textbox", name="Note").fill("see the stamp")
    save(ana, "amount", "9.75")
    see(ana, "Nothing waits")
    press(ben, "x", once="1 of 1 waiting")
    go_to(ana, "Review")
    for page in (ben, ana):
        see(page, "reviewers disagree; the print is smudged")
        see(page, "ana corrected fee on page 1 of new.pdf (amount: 9.75, see the stamp)")
        see(page, "ben rejected fee")
        expect(page.get_by_text("next run applies")).to_have_count(0)
    click(ben, "Agree")
    see(ben, "Nothing waits")
    assert published(run, "a") == ("accepted", {"amount": Decimal("9.75"), "fuel": "gas"})


def test_enter_leaves_the_name_so_that_the_next_key_decides(run, tab):
    page = tab("review")
    see(page, "1 of 4 waiting")
    settle(page)
    page.get_by_placeholder("Reviewing as").click()
    page.keyboard.type("ana\na")
    see(page, "1 of 3 waiting")
    assert [(d.reviewer, d.action) for d in run.store.read()[0]] == [("ana", "accept")]


def test_filters_and_reasons_can_be_read_in_a_window_of_1280_pixels(tab):
    page = tab("documents")
    expect(page.get_by_role("cell", name=REASON)).to_be_in_viewport(ratio=0.99)
    assert page.get_by_role("cell", name=REASON).evaluate_all(UNREADABLE) == []
    for screen, once in (("Values", "4 records"), ("Review", "4 waiting")):
        go_to(page, screen)
        see(page, once)
        settle(page)
        shown = page.locator(CONTROLS)
        assert shown.count() >= 10
        assert shown.filter(visible=True).evaluate_all(UNREADABLE) == []


def test_an_audit_is_drawn_checked_and_stated(run, tab):
    run.harvest(*(run.fee(name, status="accepted") for name in "abcd"))
    page = tab("audit")
    page.get_by_role("spinbutton", name="Records").fill("2")
    click(page, "Draw")
    press(page, "a", once="1 of 2 waiting")
    press(page, "e", once="1 of 1 waiting")
    save(page, "amount", "9.75")
    see(page, "1 was wrong, an error rate of 50.0%")
