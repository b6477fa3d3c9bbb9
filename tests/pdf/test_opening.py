import io

import pymupdf
import pytest
from PIL import Image

from gleanery.model.box import Box
from gleanery.model.errors import GleaneryError, RejectedError
from gleanery.pdf import render
from gleanery.pdf.files import load_page, metadata_of, open_pdf
from layout_pages import ROWS, new_page, parsed, put, typeset, typst_table


def pdf_bytes(pages=3, **options):
    pdf = pymupdf.open()
    for number in range(pages):
        put(pdf.new_page(), 60, 100, f"Page {number}")
    return pdf.tobytes(**options)


def saved(folder, content):
    (path := folder / "file.pdf").write_bytes(content)
    return path


LOCKED = {"encryption": pymupdf.PDF_ENCRYPT_AES_256, "owner_pw": "owner"}
WHOLE = pdf_bytes()


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "is empty"),
        (b"\n<!DOCTYPE html><html><body>Sign in</body></html>", "web page"),
        (b"PK\x03\x04word/document.xml", "ZIP archive"),
        (b"name;value", "not a PDF"),
        (WHOLE[: len(WHOLE) * 2 // 3], "truncated"),
        (WHOLE + b"9 0 obj\n<< /Type /Pa", "truncated"),
        (b"%PDF-1.7\nnothing\n%%EOF", "damaged"),
        (pdf_bytes(user_pw="secret", **LOCKED), "password"),
        (pdf_bytes(pages=5), r"5 pages; the limit is 4 \(limits.pages\)"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_rejected_with_its_reason(tmp_path, content, reason):
    with pytest.raises(RejectedError, match=reason):
        open_pdf(saved(tmp_path, content), max_pages=4)


@pytest.mark.parametrize(
    "content",
    [
        pdf_bytes(**LOCKED),
        WHOLE + b"\0" * 5000 + b"<html>Thank you for your download</html>",
        b"junk\n" + WHOLE,
        WHOLE[: WHOLE.rindex(b"startxref")] + b"startxref\n1\n%%EOF",
    ],
    ids=["owner password", "junk after", "junk before", "wrong index"],
)
def test_a_flaw_that_loses_nothing_is_no_reason(tmp_path, content):
    assert load_page(open_pdf(saved(tmp_path, content)), 3).get_text().strip() == "Page 2"


def test_an_absurd_page_is_rejected():
    with pytest.raises(RejectedError, match="page 1 is 900,000 points long"):
        load_page(new_page(width=900_000).parent, 1)


def test_metadata_has_plain_dates_and_no_empty_entries():
    pdf = new_page().parent
    pdf.set_metadata({"title": " Wärmeplan\n2040", "creationDate": "D:20240131120000+01'00'"})
    assert metadata_of(pdf) == {"title": "Wärmeplan 2040", "created": "2024-01-31"}


def test_a_huge_page_is_drawn_within_the_pixel_limit(monkeypatch):
    monkeypatch.setattr(render, "MAX_PIXELS", 10_000)
    picture = render.render(new_page(width=8000, height=8000))
    assert (picture.width, picture.height) == (100, 100)


def test_a_part_of_a_rotated_page_is_drawn_as_it_is_shown(tmp_path):
    page = new_page(width=200, height=100)
    page.draw_rect((0, 0, 20, 20), fill=(1, 0, 0), color=None)
    page.set_rotation(90)
    path = saved(tmp_path, page.parent.tobytes())
    picture = Image.open(io.BytesIO(render.render_png(path, 1, Box(82, 2, 98, 18), dpi=72)))
    assert picture.getcolors() == [(256, (255, 0, 0))]
    with pytest.raises(GleaneryError, match="pages 1 to 1, not 2"):
        render.render_png(path, 2)


def test_a_table_is_cropped_with_a_margin(tmp_path):
    (table,) = parsed(typeset("#" + typst_table(ROWS)), tmp_path).tables
    png = render.crop_png(tmp_path / "input.pdf", table.regions[0], dpi=72)
    box = table.regions[0].box.padded(render.CROP_MARGIN)
    assert Image.open(io.BytesIO(png)).size == pytest.approx((box.width, box.height), abs=2)
