import msgspec
import pymupdf
import pytest
from PIL import Image

from gleanery.parse.ocr.skew import as_shown, levelled
from scanned_pages import (
    PROSE,
    TABLE,
    WORDS,
    engines,
    new_page,
    parsed,
    picture_of,
    place,
    ruled_table,
    scan_of,
    texts,
    typeset,
)


def test_words_of_a_scan_stand_where_they_were_printed(tmp_path):
    printed = typeset()
    page = parsed(scan_of(printed), tmp_path).page(1)

    assert texts(page) == WORDS
    for word, (x0, y0, x1, y1, *_) in zip(page.words, printed.get_text("words"), strict=True):
        assert (word.box.x0, word.box.x1) == pytest.approx((x0, x1), abs=1.5)
        assert word.box.y_mid == pytest.approx((y0 + y1) / 2, abs=1.5)
        assert word.size == pytest.approx(12, abs=1)
    assert page.problem == ""
    assert msgspec.json.decode(msgspec.json.encode(page), type=type(page)) == page


@pytest.mark.parametrize("angle", [90, 180, 270])
def test_a_turned_scan_is_read(tmp_path, angle):
    document = parsed(scan_of(typeset(), angle), tmp_path)

    assert " ".join(block.text for block in document.blocks).split() == WORDS
    assert {word.angle for word in document.page(1).words} == {angle}


def test_boxes_of_a_skewed_scan_lie_on_the_ink_and_can_be_levelled(tmp_path):
    page = parsed(scan_of(typeset(), 3), tmp_path).page(1)
    first, last = page.words[0], page.words[6]
    level_first, level_last = (levelled(page).words[n].box for n in (0, 6))

    assert texts(page) == WORDS
    assert page.skew == pytest.approx(3, abs=0.3)
    assert first.box.y_mid - last.box.y_mid == pytest.approx(12, abs=2)
    assert (level_first.y_mid, level_last.y_mid) == pytest.approx((76, 76), abs=1.5)
    assert as_shown(level_last, page).holds_centre_of(last.box)


def test_a_scanned_table_keeps_its_rules_and_lone_digits(tmp_path):
    document = parsed(scan_of(ruled_table()), tmp_path)
    rules = document.page(1).rules

    assert sorted(r.y0 for r in rules if r.width) == pytest.approx([60, 84, 108, 132, 156], abs=1)
    assert sorted(r.x0 for r in rules if r.height) == pytest.approx([70, 200, 330, 460], abs=1)
    assert [cell.text for cell in document.tables[0].cells] == [c for row in TABLE for c in row]


def test_a_stamp_on_a_scan_is_kept_and_not_read_twice(tmp_path):
    page = parsed(typeset(["Received 12 May"], scan_of(typeset()), top=30), tmp_path).page(1)

    assert texts(page, "text") == ["Received", "12", "May"]
    assert texts(page) == WORDS


def test_a_good_invisible_layer_is_used_and_hidden_text_off_the_ink_is_not(tmp_path):
    scan = typeset(page=scan_of(typeset()), render_mode=3)
    page = parsed(typeset(["901"], scan, top=200, render_mode=3), tmp_path).page(1)

    assert texts(page) == WORDS
    assert "rapidocr" not in engines(page)


def test_a_line_that_the_layer_lacks_is_read(tmp_path):
    lines = [PROSE] * 3
    scan = typeset(lines, scan_of(typeset([*lines, "Page 7"])), render_mode=3)
    page = parsed(scan, tmp_path).page(1)

    assert texts(page) == [*PROSE.split() * 3, "Page", "7"]
    assert {"OCR layer", "rapidocr"} <= engines(page)


def test_a_bad_invisible_layer_is_replaced(tmp_path):
    bad = ["Dcr Warmebedarl dcr Gebaudc sinkt his 2O3O.", "Tota1 demaud was 62,4OO MWh 1ast ycar."]
    page = parsed(typeset(bad, scan_of(typeset()), render_mode=3), tmp_path).page(1)

    assert texts(page) == WORDS
    assert "OCR layer" not in engines(page)


def test_text_under_the_picture_counts_as_ocr_even_with_ocr_off(tmp_path):
    page = parsed(place(picture_of(typeset()), typeset()), tmp_path, ocr="never").page(1)

    assert (texts(page), texts(page, "text"), page.problem) == (WORDS, [], "")


def test_a_scan_is_reported_with_ocr_off(tmp_path):
    page = parsed(scan_of(typeset()), tmp_path, ocr="never").page(1)

    assert page.words == []
    assert "ocr=never" in page.problem


def test_ink_without_text_is_reported_and_a_blank_sheet_is_not(tmp_path):
    scribble = new_page()
    scribble.draw_polyline([(80, 80), (500, 220), (300, 40), (90, 250)], width=3)
    blank = place(Image.new("L", (600, 300), 245), new_page())

    assert "no legible text" in parsed(scan_of(scribble), tmp_path).page(1).problem
    assert parsed(blank, tmp_path).page(1).problem == ""


def test_text_drawn_as_outlines_is_read(tmp_path):
    svg = pymupdf.open(stream=typeset().get_svg_image(text_as_path=True).encode(), filetype="svg")
    outlined = pymupdf.open(stream=svg.convert_to_pdf())

    assert texts(parsed(outlined[0], tmp_path).page(1)) == WORDS


def page_with_picture(image):
    return place(image, typeset([PROSE] * 3, top=30), (60, 120, 470, 230))


def test_a_table_in_a_picture_is_read_beside_the_pages_own_text(tmp_path):
    host = page_with_picture(picture_of(ruled_table(), clip=(60, 53, 470, 163)))
    document = parsed(host, tmp_path)
    [reading] = [reading for reading in document.page(1).readings if reading.box]

    assert texts(document.page(1), "text") == PROSE.split() * 3
    assert [cell.text for cell in document.tables[0].cells] == [c for row in TABLE for c in row]
    assert [*reading.box] == pytest.approx([60, 120, 470, 230], abs=2)
    assert texts(parsed(host, tmp_path, scans={"pictures": False}).page(1)) == []


@pytest.mark.parametrize("picture", ["photo", "logo"])
def test_a_photo_or_logo_is_left_alone(tmp_path, picture):
    photo = Image.effect_mandelbrot((820, 220), (-2, -1, 1, 1), 60)
    logo = picture_of(typeset(["ACME Energy"]), clip=(60, 60, 170, 90), dpi=400)
    page = parsed(page_with_picture(photo if picture == "photo" else logo), tmp_path).page(1)

    assert "rapidocr" not in engines(page)


def test_a_scan_under_a_long_typed_footer_is_read_or_reported(tmp_path):
    scan = typeset([PROSE] * 3, scan_of(typeset()), top=220)

    assert texts(parsed(scan, tmp_path).page(1)) == WORDS
    assert "ocr=never" in parsed(scan, tmp_path, ocr="never").page(1).problem


def test_a_picture_of_tightly_set_text_is_read(tmp_path):
    tight = new_page()
    tight.insert_text((70, 70), [PROSE] * 4, fontsize=10, lineheight=0.95, fontname="tiro")
    host = page_with_picture(picture_of(tight, clip=(60, 53, 470, 163)))

    assert texts(parsed(host, tmp_path).page(1)) == PROSE.split() * 4


def test_one_faded_word_is_not_taken_for_a_blank_sheet(tmp_path):
    sheet = typeset(["Anhang"], pymupdf.open().new_page(), top=400)
    faded = picture_of(sheet).point(lambda level: 205 + level * 40 // 255)

    assert texts(parsed(place(faded, pymupdf.open().new_page()), tmp_path).page(1)) == ["Anhang"]


def test_invisible_text_on_a_photo_is_not_content(tmp_path):
    photo = place(Image.effect_mandelbrot((600, 300), (-2, -1, 1, 1), 60), new_page())
    photo.insert_text((150, 160), "901 902 903", fontsize=60, render_mode=3)

    assert parsed(photo, tmp_path).page(1).words == []


def test_a_wrong_number_in_a_good_layer_gives_way_to_the_picture(tmp_path):
    scan = scan_of(typeset([PROSE, "The total is 500 units."]))
    typeset([PROSE, "The total is 901 units."], scan, render_mode=3)
    page = parsed(scan, tmp_path).page(1)

    assert texts(page) == f"{PROSE} The total is 500 units.".split()
    assert "OCR layer" in engines(page)
