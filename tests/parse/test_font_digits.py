"""A font whose character map names other digits than its glyphs show."""

import matplotlib
import pymupdf
import pytest

from gleanery.parse.digits import CORRECTED
from scanned_pages import new_page, parsed

TEXT = "Paid 1,380.65 of 47,290 in total"
FONTS = f"{matplotlib.get_data_path()}/fonts/ttf"


def page_in(font, stored=None):
    """`stored` maps shown digits to those that the file then claims."""
    page = new_page()
    file = f"{FONTS}/{font}.ttf" if font != "tiro" else None
    xref = page.insert_font(font.replace("-", ""), file)
    page.insert_text((70, 80), TEXT, fontname=font.replace("-", ""), fontsize=11)
    if stored:
        pdf, code = page.parent, pymupdf.Font(fontfile=file).has_glyph if file else int
        width = 4 if file else 2
        pairs = [f"<{code(ord(c)):0{width}x}> <{ord(stored.get(c, c)):04x}>" for c in set(TEXT)]
        space = f"1 begincodespacerange <{'0' * width}> <{'f' * width}> endcodespacerange"
        chars = f"{len(pairs)} beginbfchar {' '.join(pairs)} endbfchar"
        pdf.update_object(table := pdf.get_new_xref(), "<<>>")
        pdf.update_stream(table, f"begincmap {space} {chars} endcmap".encode())
        pdf.xref_set_key(xref, "ToUnicode", f"{table} 0 R")
    return page


@pytest.mark.parametrize("font", ["tiro", "DejaVuSans", "STIXGeneralItalic", "cmtt10"])
@pytest.mark.parametrize("stored", [{"3": "8", "8": "3"}, {"6": "5"}, {"0": "1", "1": "0"}])
def test_digits_are_read_as_they_show(tmp_path, font, stored):
    page = parsed(page_in(font, stored), tmp_path, ocr="never").page(1)

    assert pymupdf.open(tmp_path / "page.pdf")[0].get_text().split() != TEXT.split()
    assert [word.text for word in page.words] == TEXT.split()
    assert [word.origin for word in page.words[:3]] == ["text", "ocr", "text"]
    assert CORRECTED in page.readings


def test_a_turned_page_is_corrected_too(tmp_path):
    page = page_in("DejaVuSans", {"4": "7", "7": "4"})
    page.set_rotation(90)

    assert [word.text for word in parsed(page, tmp_path).page(1).words] == TEXT.split()


@pytest.mark.parametrize("font", ["tiro", "DejaVuSerif-Italic", "cmmi10", "cmsy10"])
def test_a_sound_font_is_left_alone_even_with_odd_figures_or_symbols(tmp_path, font):
    page = parsed(page_in(font), tmp_path, ocr="never").page(1)

    assert {word.origin for word in page.words} == {"text"}
    assert CORRECTED not in page.readings
