import csv
import shutil

import pymupdf
import pytest

from gleanery.model.document import read_document
from gleanery.model.errors import GleaneryError
from gleanery.parse.ocr.redo import tesseract_version
from scanned_pages import WORDS, engines, picture_of, scan_of, texts, typeset


def test_a_missing_tesseract_is_named_with_its_remedy(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))

    with pytest.raises(GleaneryError, match=r"needs Tesseract.*apt install tesseract-ocr"):
        tesseract_version(["eng"])


@pytest.mark.system
def test_a_missing_language_is_named(need):
    need(shutil.which("tesseract"), "Tesseract")

    with pytest.raises(GleaneryError, match="data for `klingon`"):
        tesseract_version(["eng", "klingon"])


@pytest.mark.system
def test_redo_replaces_the_layer_and_keeps_a_searchable_pdf(tmp_path, snakemake, need):
    need(shutil.which("tesseract"), "Tesseract")
    (pdfs := tmp_path / "pdfs").mkdir()
    scan = typeset(["Stale layer"], scan_of(typeset()), render_mode=3).parent
    scan.set_metadata({"title": "Survey"})
    scan.save(pdfs / "a.pdf")
    picture_of(typeset()).save(pdfs / "b.png", dpi=(200, 200))

    snakemake(tmp_path, "parse", pdfs="pdfs", results="results", ocr="redo")

    with (tmp_path / "results" / "documents.csv").open() as file:
        first, second = (tmp_path / "results/documents" / row["id"] for row in csv.DictReader(file))
    for folder in first, second:
        page = read_document(folder / "document.json").page(1)
        assert (texts(page), "tesseract" in engines(page)) == (WORDS, True)
        assert pymupdf.open(folder / "searchable.pdf")[0].get_text().split() == WORDS
    assert read_document(first / "document.json").meta == {"title": "Survey"}

    snakemake(tmp_path, "parse", pdfs="pdfs", results="results", ocr="never")

    assert not (first / "searchable.pdf").exists()
