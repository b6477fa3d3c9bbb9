import pymupdf
import pytest

from gleanery.model.box import Box
from gleanery.pdf.characters import PageCharacters
from gleanery.pdf.forms import form_fields_of
from layout_pages import new_page, put, typeset

WHITE, BLACK, NAVY = (1, 1, 1), (0, 0, 0), (0, 0, 0.4)
PATCH = (50, 85, 200, 105)


def words(page):
    return [word.text for word in PageCharacters(page).words]


def fill(page, colour, **style):
    page.draw_rect(PATCH, fill=colour, color=None, **style)


@pytest.mark.parametrize(
    ("ground", "style", "cover", "is_seen"),
    [
        (None, {}, None, True),
        (None, {"render_mode": 3}, None, False),
        (None, {"fill_opacity": 0}, None, False),
        (None, {"color": WHITE}, None, False),
        (NAVY, {"color": WHITE}, None, True),
        (BLACK, {}, None, False),
        (None, {}, WHITE, False),
        (None, {}, BLACK, False),
    ],
)
def test_only_text_that_leaves_ink_is_read(ground, style, cover, is_seen):
    page = new_page()
    if ground:
        fill(page, ground)
    put(page, 60, 100, "4711", **style)
    if cover:
        fill(page, cover)
    assert words(page) == ["4711"] * is_seen


def test_text_under_a_highlighter_is_read():
    page = new_page()
    put(page, 60, 100, "marked")
    page.add_highlight_annot(pymupdf.Rect(PATCH))
    assert words(page) == ["marked"]


def test_white_text_on_a_picture_is_read():
    page = new_page()
    picture = pymupdf.Pixmap(pymupdf.csGRAY, (0, 0, 4, 4), False)
    picture.clear_with(40)
    page.insert_image(PATCH, pixmap=picture, keep_proportion=False)
    put(page, 60, 100, "Cover", color=WHITE)
    assert words(page) == ["Cover"]


def test_a_patched_value_reads_as_the_new_one():
    page = new_page()
    put(page, 60, 100, "901")
    fill(page, WHITE)
    put(page, 60, 100, "500")
    assert words(page) == ["500"]


def test_text_outside_the_crop_box_is_not_read_and_boxes_start_at_its_corner():
    page = new_page()
    put(page, 60, 100, "inside")
    put(page, 60, 500, "outside")
    page.set_cropbox((50, 50, 300, 300))
    (word,) = PageCharacters(page).words
    assert (word.text, word.box.x0, word.box.y1) == ("inside", 10, 52)


def test_fake_bold_is_read_once_and_double_letters_stay():
    page = new_page()
    for x in (60, 60.3):
        put(page, x, 100, "Allee 1100")
    assert [(w.text, w.bold) for w in PageCharacters(page).words] == [
        ("Allee", True),
        ("1100", True),
    ]


def test_ligatures_become_letters():
    assert words(typeset("Effizienz der Fläche, fluff")[0]) == [
        "Effizienz",
        "der",
        "Fläche,",
        "fluff",
    ]


@pytest.mark.parametrize("options", ["", "(typographic: false)"])
def test_a_raised_mark_is_no_digit_of_the_number_before_it(options):
    found = PageCharacters(typeset(f"450#super{options}[1] CO#sub{options}[2] 4501")[0]).words
    assert [(word.text, word.raised) for word in found] == [
        ("450", False),
        ("1", True),
        ("CO2", False),
        ("4501", False),
    ]


def test_spread_out_letters_are_one_word():
    assert words(typeset("#text(tracking: 0.25em)[ANNUAL REPORT]")[0]) == ["ANNUAL", "REPORT"]


def test_a_check_mark_is_no_digit():
    page = new_page()
    page.insert_text((60, 100), "4", fontname="zadb")
    assert words(page) == ["✔"]


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_each_word_is_found_again_in_its_box(rotation):
    page = new_page()
    put(page, 60, 100, "Demand 62,4 MWh")
    put(page, 60, 112, "second line")
    page.set_rotation(rotation)
    characters = PageCharacters(page)
    assert [characters.text_in(word.box) for word in characters.words] == words(page)
    assert characters.text_in(Box(0, 0, 900, 900)) == "Demand 62,4 MWh second line"


def test_a_box_can_hold_part_of_a_word():
    page = new_page()
    put(page, 60, 100, "EUR120")
    characters = PageCharacters(page)
    digits = [box for text, box in characters.characters_in(Box(0, 0, 900, 900)) if text.isdigit()]
    assert characters.text_in(Box.around(digits)) == "120"


def test_a_thick_line_is_one_rule_and_pieces_are_joined():
    page = new_page()
    page.draw_line((50, 100), (150, 100), width=2)
    page.draw_rect((150, 99.8, 300, 100.2), fill=BLACK, color=None)
    page.draw_line((50, 200), (300, 200), color=WHITE)
    assert PageCharacters(page).rules == [Box(50, 100, 300, 100)]


def test_form_values_are_fields_and_words():
    page = new_page()
    for top, kind, value in [
        (100, pymupdf.PDF_WIDGET_TYPE_TEXT, "4711"),
        (130, pymupdf.PDF_WIDGET_TYPE_CHECKBOX, True),
        (160, pymupdf.PDF_WIDGET_TYPE_CHECKBOX, False),
    ]:
        widget = pymupdf.Widget()
        widget.field_name, widget.field_type, widget.field_value = f"f{top}", kind, value
        widget.rect = pymupdf.Rect(60, top, 160, top + 18)
        page.add_widget(widget)
    page = pymupdf.open(stream=page.parent.tobytes())[0]
    fields = [(field.kind, field.text, field.ticked) for field in form_fields_of(page)]
    assert fields == [("text", "4711", False), ("tick", "", True), ("tick", "", False)]
    assert words(page)[0] == "4711"
