"""From documents to a table, without a terminal."""

from pathlib import Path

import httpx
import openpyxl
import pymupdf
import pytest

from browsing import app, click, enter, see, settle
from gleanery.model.errors import GleaneryError
from gleanery.model.settings.load import load_settings
from gleanery.ui.background import Runner, as_overrides
from gleanery.ui.project import own_corpus, with_own_corpus
from gleanery.ui.starting import free_name, keep_uploads, ready_corpora, start_collection

FORMULA = '=HYPERLINK("x")'
SPEC = """
records:
  fee:
    read: listing
    fields:
      payer: {labels: Payer}
      code: {labels: Code}
      amount: {type: money, labels: Amount}
"""


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_dropped_files_stay_in_their_folder_and_replace_nothing(tmp_path):
    files = [("../../a.pdf", b"1"), ("C:\\scans\\a.pdf", b"2"), ("a.pdf", b"1")]
    keep_uploads([*files, ("ä" * 200 + ".PDF", b"3")], tmp_path / "kept")
    kept = {path.name: path.read_bytes() for path in (tmp_path / "kept").iterdir()}
    assert kept == {"a.pdf": b"1", "a (2).pdf": b"2", "ä" * 100 + ".PDF": b"3"}
    with pytest.raises(GleaneryError, match="neither a PDF"):
        keep_uploads([("spec.yaml", b"")], tmp_path / "kept")


def test_a_collection_is_a_corpus_that_the_command_line_can_run_again(tmp_path):
    source = tmp_path / "Invoices"
    name = free_name(source.name, source)
    assert name == "invoices-2"
    overrides = start_collection(name, source, "invoices")
    assert load_settings({"corpus": name}) == load_settings(overrides)
    assert load_settings(overrides).corpus_folders[1].name == "invoices"
    assert (free_name("Invoices", source), free_name("Invoices")) == (name, "invoices-3")
    assert start_collection(name, source, "invoices") == overrides
    assert ready_corpora()["invoices"] == "One invoice to a file, from any issuer"


@pytest.mark.parametrize(
    ("name", "source", "kind", "message"),
    [
        ("../up", "a", "default", "letters, digits"),
        ("kwp", "a", "default", "is taken"),
        ("mine", "b", "default", "is taken"),
        ("mine", "a", "kwp", "as fields of your own"),
    ],
)
def test_a_name_never_takes_over_another_corpus(tmp_path, name, source, kind, message):
    start_collection("mine", tmp_path / "a", "default")
    with pytest.raises(GleaneryError, match=message):
        start_collection(name, tmp_path / source, kind)


def test_a_shipped_corpus_is_extended_and_never_written_to(tmp_path):
    before = load_settings({"corpus": "kwp", "pdfs": "plans"})
    assert own_corpus(before) == own_corpus(before) == tmp_path / "config/corpora/kwp"
    after = with_own_corpus(before)
    assert after.corpus_folders == [own_corpus(before), *before.corpus_folders]
    assert load_settings(as_overrides(after)) == after


def write_fees(path):
    rows = [("Payer", "Code", "Amount"), (FORMULA, "007", "12.50"), ("Ada Quill", "012", "8.25")]
    with pymupdf.open() as pdf:
        page = pdf.new_page()
        for number, row in enumerate(rows):
            for x, text in zip((50, 250, 400), row, strict=True):
                font = "helv" if number else "hebo"
                page.insert_text((x, 120 + 20 * number), text, fontsize=10, fontname=font)
        pdf.save(path)


@pytest.mark.system
def test_a_run_that_fails_says_why_and_only_one_goes_at_a_time():
    runner = Runner()
    run = runner.start({"pdfs": "nowhere"}, ["records"])
    with pytest.raises(GleaneryError, match="under way"):
        runner.start({}, ["records"])
    run.wait()
    assert "nowhere does not exist" in run.problem


@pytest.mark.system
def test_from_dropped_files_to_a_workbook(browser, tmp_path):
    (corpus := tmp_path / "config/corpora/fees").mkdir(parents=True)
    (corpus / "spec.yaml").write_text(SPEC)
    write_fees(tmp_path / "fees.pdf")
    Path("broken.pdf").write_text("no PDF")
    with app(browser, tmp_path, "--set", "ocr=never") as page:
        page.get_by_role("radio", name="Pick a folder").click()
        see(page, "2 documents in this folder")
        page.get_by_role("radio", name="Drop files").click()
        see(page, "They are copied")
        settle(page)
        with page.expect_request(lambda request: request.method == "PUT") as upload:
            page.locator("input[type=file]").set_input_files(["fees.pdf", "broken.pdf"])
        assert httpx.put(upload.value.url, files={"file": b"%PDF-"}).status_code == 401
        page.get_by_role("combobox", name="What to read").click()
        page.get_by_role("option", name="fees").click()
        enter(page, "documents", "spring")
        click(page, "Read")
        page.get_by_role("progressbar").wait_for()
        see(page, "1 document could not be read")
        page.get_by_role("cell", name="Ada Quill").first.click()
        page.keyboard.press("e")
        page.get_by_role("textbox", name="amount").fill("9.25")
        page.keyboard.press("Enter")
        click(page, "Update the tables")
        page.get_by_test_id("stMain").locator(".picker").get_by_text("9.25").wait_for()
        with page.expect_download() as download:
            click(page, "Excel")
        download.value.save_as("fee.xlsx")
        assert httpx.get(download.value.url).status_code == 401
    header, *rows = openpyxl.load_workbook("fee.xlsx").active.iter_rows()
    columns = [[cell.value for cell in header].index(name) for name in ("payer", "code", "amount")]
    assert [[(row[at].value, row[at].data_type) for at in columns] for row in rows] == [
        [(FORMULA, "s"), ("007", "s"), (12.5, "n")],
        [("Ada Quill", "s"), ("012", "s"), (9.25, "n")],
    ]
