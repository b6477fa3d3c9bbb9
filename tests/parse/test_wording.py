import pymupdf
import pytest

from gleanery.parse.markdown import markdown_of
from gleanery.parse.read import write_artefacts
from layout_pages import PROSE, ROWS, grid, new_page, parsed, put, texts, typeset, typst_table


def with_mapping(letter, units):
    """A page whose font says that `letter` is these UTF-16 code units."""
    page = new_page()
    put(page, 60, 100, f"Thanks {letter} for paying")
    pdf = page.parent
    mapping = pdf.get_new_xref()
    pdf.update_object(mapping, "<<>>")
    pdf.update_stream(
        mapping,
        b"begincmap 1 begincodespacerange <00> <FF> endcodespacerange 1 beginbfchar "
        + f"<{ord(letter):02X}> <{units}> endbfchar endcmap".encode(),
    )
    pdf.xref_set_key(page.get_fonts()[0][0], "ToUnicode", f"{mapping} 0 R")
    return pdf


@pytest.mark.parametrize(
    ("units", "expected"),
    [("D83DDE00", "😀"), ("D83DDE00FE0F", "😀\ufe0f"), ("0041D83D", "A\ufffd")],
)
def test_an_emoji_is_read_and_half_of_one_is_marked(tmp_path, units, expected):
    document = parsed(with_mapping("Q", units), tmp_path)
    write_artefacts(document, tmp_path)
    assert texts(document, "paragraph") == [f"Thanks {expected} for paying"]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("Demand in 10^6 kWh/a", "Demand in 10⁶ kWh/a"),
        ("It is 8,4 · 10^4 in all", "It is 8,4 · 10⁴ in all"),
        ("Cost (10^3 €) in all", "Cost (10³ €) in all"),
        ("There were 10^2 of them", "There were 10 ² of them"),
    ],
)
def test_a_power_of_ten_is_one_word_and_a_footnote_stays_apart(tmp_path, source, expected):
    before, after = source.split("^")
    pdf = typeset(f"{before}#super(typographic: false)[{after[0]}]{after[1:]}")
    assert texts(parsed(pdf, tmp_path), "paragraph") == [expected]


def test_struck_words_are_set_aside(tmp_path):
    source = f"The fee is #strike[forty five] 60 pounds from #strike[2023]2024 on. {PROSE}"
    document = parsed(typeset(f"{source} #underline[It stays.]"), tmp_path)
    assert texts(document, "paragraph") == [f"The fee is 60 pounds from 2024 on. {PROSE} It stays."]
    assert [word.text for word in document.pages[0].struck] == ["forty", "five", "2023"]
    assert document.words_of(document.blocks[0])[3].text == "60"


def test_a_strike_out_annotation_counts_and_a_line_that_runs_on_does_not(tmp_path):
    page = new_page()
    for y, text in ((100, "723.50"), (140, "Typed over"), (180, "930")):
        put(page, 60, y, text)
    page.add_strikeout_annot(page.search_for("723.50"))
    page.draw_line((40, 137), (300, 137))
    page.draw_line((58, 177), (80, 177))
    page.draw_rect((59, 170, 79, 183), fill=(0.8, 0.8, 0.8), color=None)
    put(page, 60, 180, "930")
    assert [word.text for word in parsed(page, tmp_path).pages[0].struck] == ["723.50"]


def test_a_watermark_stays_out_of_the_cells(tmp_path):
    mark = "#place(dx: 20pt, dy: -60pt, rotate(-35deg, text(40pt, gray)[DRAFT 2025]))"
    document = parsed(typeset(f"#v(60pt)\n#{typst_table(ROWS)}\n{mark}"), tmp_path)
    assert grid(document.tables[0]) == ROWS
    assert [word.text for word in document.pages[0].watermarks] == ["DRAFT", "2025"]
    assert "DRAFT" not in markdown_of(document)


def test_slanted_labels_are_no_watermark(tmp_path):
    page = new_page()
    put(page, 60, 60, "Demand by quarter")
    for x, label in ((60, "Mill"), (100, "Castle"), (140, "Station")):
        put(page, x, 200, label, morph=(pymupdf.Point(x, 200), pymupdf.Matrix(45)))
    assert len(parsed(page, tmp_path).pages[0].words) == 6


def test_right_to_left_cells_stay_apart_and_read_in_order(tmp_path):
    rows = [["מחיר", "פריט"], ["1,250", "שולחן עץ"], ["340", "כיסא 2 גדול"], ["185", "מנורה"]]
    pdf = typeset('#set text(font: "Libertinus Serif")\n#' + typst_table(rows, "inset: 8pt,"))
    found = grid(parsed(pdf, tmp_path).tables[0])
    assert found == rows


def test_a_picture_of_text_is_reported_without_ocr(tmp_path):
    picture = typeset(f"#set page(width: 300pt, height: 130pt, margin: 10pt)\n{PROSE} {PROSE}")
    page = typeset(f"{PROSE}\n\n{PROSE}")[0]
    page.insert_image((70, 300, 370, 430), pixmap=picture[0].get_pixmap(dpi=150))
    assert "a picture of text" in parsed(page, tmp_path).pages[0].problem


@pytest.mark.parametrize(
    "caption",
    ["Tableau 2 : Demande", "Tabel 2: Vraag", "Cuadro 2. Demanda", "Tabella 2 - Domanda"],
)
def test_captions_are_known_in_every_language(tmp_path, caption):
    document = parsed(typeset(f"{caption}\n\n#{typst_table(ROWS)}"), tmp_path)
    assert texts(document, "caption") == [caption]
    assert document.tables[0].caption
