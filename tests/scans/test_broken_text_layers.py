import pymupdf
import pytest

from gleanery.model.box import Box
from gleanery.model.document import Word
from gleanery.parse.ocr import garble
from scanned_pages import PROSE, parsed, texts, typeset


def with_shifted_characters(page, shift):
    """The glyphs stay, but the font says that each letter is another."""
    pdf = page.parent
    pairs = [f"<{code:02x}> <{code + shift:04x}>" for code in range(ord("A"), ord("z") + 1)]
    character_map = pdf.get_new_xref()
    pdf.update_object(character_map, "<<>>")
    pdf.update_stream(
        character_map,
        "begincmap 1 begincodespacerange <00> <ff> endcodespacerange "
        f"{len(pairs)} beginbfchar {' '.join(pairs)} endbfchar endcmap".encode(),
    )
    pdf.xref_set_key(page.get_fonts()[0][0], "ToUnicode", f"{character_map} 0 R")
    return page


@pytest.mark.parametrize("shift", [-29, 0xE000])
def test_a_font_that_lies_is_replaced_by_ocr(tmp_path, shift):
    page = parsed(with_shifted_characters(typeset([PROSE]), shift), tmp_path).page(1)

    assert (texts(page), texts(page, "text")) == (PROSE.split(), [])


def test_a_sound_font_on_the_same_page_keeps_its_own_characters(tmp_path):
    broken = with_shifted_characters(typeset(["Heat supply"]), 0xE000)
    page = parsed(typeset([PROSE], broken, top=120, fontname="tiro"), tmp_path).page(1)

    assert (texts(page), texts(page, "text")) == (["Heat", "supply"], PROSE.split())


def test_a_font_that_lies_is_reported_with_ocr_off(tmp_path):
    document = parsed(with_shifted_characters(typeset([PROSE]), 0xE000), tmp_path, ocr="never")

    assert "garbled" in document.page(1).problem


def test_codes_that_only_look_garbled_are_kept(tmp_path):
    codes = "WBTW KTRK XKCD MTWTF BRK NFLX MSFT"
    page = parsed(typeset([codes]), tmp_path).page(1)

    assert garble.is_suspect(page.words)
    assert (texts(page, "text"), texts(page)) == (codes.split(), [])


@pytest.mark.parametrize(
    "text",
    [
        "Die Wärmeübergabestation versorgt Schulen, Bäder und größere Wohngebäude.",
        "Zażółć gęślą jaźń, powiedział nauczyciel swoim młodym uczniom wczoraj.",
        "Теплоснабжение города зависит от состояния сетей и старых котельных.",
        "Total 1,234.50 (12) 2030-2040 45% demand heat supply losses network 007",
    ],
)
def test_real_text_is_not_suspected(text):
    assert not garble.is_suspect([Word(word, Box(0, 0, 1, 1)) for word in text.split()])


def test_the_stems_of_outlined_letters_are_no_rules(tmp_path):
    lines = [
        "All millers will list all their little mills",
        "until Illinois fills its silos in April.",
    ]
    svg = typeset(lines).get_svg_image(text_as_path=True)
    outlined = pymupdf.open("pdf", pymupdf.open("svg", svg.encode()).convert_to_pdf())[0]

    document = parsed(outlined, tmp_path)

    assert not document.page(1).rules
    assert len(document.blocks) == 1
