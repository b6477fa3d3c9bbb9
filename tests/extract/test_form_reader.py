import pymupdf
import pytest
from msgspec.structs import replace

from form_pages import W2_VALUES, draw_w2, filled, harvest, parsed, spec_of, write, write_rows
from gleanery.extract.harvest import harvest_document
from gleanery.model.box import Box
from gleanery.model.errors import GleaneryError

W2 = {name: value.replace(",", "") for name, value in W2_VALUES.items()} | {"tax_year": "2024"}
APPLICATION = """
records:
  application:
    read: form
    fields:
      name: {labels: Applicant}
      town: {labels: Town}
      born: {type: date, labels: Date of birth}
      fee: {type: money, labels: Fee}
      student: {type: boolean, labels: Student}
      retired: {type: boolean, labels: Retired}
"""


@pytest.fixture
def pdf():
    return pymupdf.open()


def application(pdf, folder):
    (record,) = harvest(pdf, folder, APPLICATION, "application")
    return record


@pytest.mark.parametrize("ruled", [True, False])
@pytest.mark.parametrize("right", [True, False])
def test_boxes_are_read_and_blank_ones_stay_blank(pdf, tmp_path, ruled, right):
    draw_w2(pdf.new_page(), ruled=ruled, right=right)
    (record,) = harvest(pdf, tmp_path, "bundles", "w2")
    assert (record.status, filled(record)) == ("accepted", W2)
    assert record.fields["social_security_tips"].state == "unstated"


def test_a_form_on_its_side_is_read(pdf, tmp_path):
    draw_w2(pdf.new_page()).set_rotation(90)
    (record,) = harvest(pdf, tmp_path, "bundles", "w2")
    assert (record.status, filled(record)) == ("accepted", W2)


def test_an_unfilled_form_gives_no_record(pdf, tmp_path):
    draw_w2(pdf.new_page(), {})
    assert harvest(pdf, tmp_path, "bundles", "w2") == []


@pytest.mark.parametrize("ruled", [True, False])
def test_four_equal_copies_are_one_record(pdf, tmp_path, ruled):
    page = pdf.new_page(width=792, height=612)
    for left, top in [(20, 30), (400, 30), (20, 320), (400, 320)]:
        draw_w2(page, left=left, top=top, scale=0.7, ruled=ruled)
    (record,) = harvest(pdf, tmp_path, "bundles", "w2")
    assert (record.status, filled(record)) == ("accepted", W2)


def test_copies_for_two_people_are_two_records(pdf, tmp_path):
    page = draw_w2(pdf.new_page())
    draw_w2(page, {"employee_name": "Jon Vik", "wages": "900.00", "control_number": "A7"}, top=300)
    draw_w2(page, {}, top=560)
    first, second = harvest(pdf, tmp_path, "bundles", "w2")
    assert filled(first) == W2
    assert filled(second) == {
        "tax_year": "2024",
        "employee_name": "Jon Vik",
        "control_number": "A7",
        "wages": "900.00",
    }


def test_labels_misread_by_ocr_are_found(pdf, tmp_path):
    draw_w2(pdf.new_page())
    path, document = parsed(pdf, tmp_path)
    typos = {"withheld": "withheid", "compensation": "cornpensation", "Allocated": "Alocated"}
    page = document.pages[0]
    page.words = [replace(w, text=typos.get(w.text, w.text), origin="ocr") for w in page.words]
    (record,) = harvest_document(document, spec_of("bundles"), pdf=path)
    assert filled(record) == W2


def test_a_skewed_scan_that_lost_a_rule_is_read(pdf, tmp_path):
    draw_w2(pdf.new_page())
    path, document = parsed(pdf, tmp_path)
    page = document.pages[0]

    def askew(box):
        rise = 0.035 * (box.x_mid - page.width / 2)
        slide = 0.035 * (box.y_mid - page.height / 2)
        return Box(box.x0 + slide, box.y0 - rise, box.x1 + slide, box.y1 - rise)

    page.words = [replace(word, box=askew(word.box), origin="ocr") for word in page.words]
    page.rules = [askew(rule) for rule in page.rules if not rule.x0 == rule.x1 == 300]
    page.skew = 2.0
    (record,) = harvest_document(document, spec_of("bundles"), pdf=path)
    assert filled(record) == W2


@pytest.mark.parametrize("gap", [13, 24])
def test_a_year_half_preprinted_is_not_the_editions(pdf, tmp_path, gap):
    rows = ["Form 1099-NEC|*Nonemployee Compensation", "(Rev. January 2022)|OMB No. 1545-0116"]
    page = write_rows(pdf.new_page(), [*rows, "For calendar year", "20", "PAYER'S TIN: 12-3456789"])
    write(page, 60 + gap, 117, "23")
    (record,) = harvest(pdf, tmp_path, "bundles", "1099-nec")
    assert (record.status, record.fields["tax_year"].value) == ("accepted", 2023)


def test_whole_dollars_with_a_comma_are_thousands(pdf, tmp_path):
    draw_w2(pdf.new_page(), {"wages": "2,600"})
    (record,) = harvest(pdf, tmp_path, "bundles", "w2")
    assert (record.status, record.fields["wages"].value) == ("accepted", 2600)


@pytest.mark.parametrize(
    ("printed", "reason"), [("23677 70", "may be its cents"), ("S291.9O", "cannot be read")]
)
def test_a_doubtful_box_is_neither_blank_nor_accepted(pdf, tmp_path, printed, reason):
    draw_w2(pdf.new_page(), W2_VALUES | {"medicare_wages": printed})
    (record,) = harvest(pdf, tmp_path, "bundles", "w2")
    assert record.status == "review"
    assert reason in record.reason


def test_the_number_of_an_unknown_box_is_no_value(pdf, tmp_path):
    page = draw_w2(pdf.new_page(), ruled=False)
    write(page, 433, 200, "11", 7)
    (record,) = harvest(pdf, tmp_path, "bundles", "w2")
    assert filled(record) == W2


@pytest.mark.parametrize(
    "rows",
    [
        ["Applicant: Ada Reyes", "Date of birth:23.04.1990", "Fee.........12.50", "Town:"],
        ["Applicant|Ada Reyes", "Town", "Date of birth|23 April 1990", "Fee|$|12.50"],
        ["Applicant|Town|Date of birth|Fee", "Ada Reyes||1990-04-23|12.50"],
        [
            "*APPLICANT",
            "Ada Reyes",
            "*TOWN",
            "*Date of",
            "*birth",
            "4/23/1990",
            "*Fee (net)",
            "12,50",
        ],
        ["Applicant:|Ada Reyes|Fee:|12.50", "Town:||Date of birth:|23.4.90", "Phone: 555 0100"],
    ],
    ids=["after", "beside", "below", "stacked", "two columns"],
)
def test_a_value_is_found_wherever_its_label_puts_it(pdf, tmp_path, rows):
    write_rows(pdf.new_page(), rows, step=12)
    record = application(pdf, tmp_path)
    assert filled(record) == {"name": "Ada Reyes", "born": "1990-04-23", "fee": "12.50"}
    assert record.status == "accepted"


def test_a_longer_label_is_not_the_fields(pdf, tmp_path):
    write_rows(pdf.new_page(), ["Applicant: Ada", "Late Fee|5.00", "Fee waiver|7.00", "Town hall"])
    assert filled(application(pdf, tmp_path)) == {"name": "Ada"}


def test_two_values_for_one_label_go_to_review(pdf, tmp_path):
    write_rows(pdf.new_page(), ["Fee: 12.50", "", "", "", "Fee: 14.00"])
    record = application(pdf, tmp_path)
    assert (record.status, record.reason) == ("review", "fee: it is also given as '14.00'")


def add_widget(page, kind, box, value, name):
    widget = pymupdf.Widget()
    widget.field_type, widget.rect, widget.field_name = kind, pymupdf.Rect(box), name
    widget.field_value, widget.text_fontsize = value, 9
    page.add_widget(widget)


def test_interactive_fields_and_tick_boxes(pdf, tmp_path):
    page = write_rows(pdf.new_page(), ["Applicant", "", "Student|Retired"])
    add_widget(page, pymupdf.PDF_WIDGET_TYPE_TEXT, (120, 60, 300, 74), "Ada Reyes", "f1")
    add_widget(page, pymupdf.PDF_WIDGET_TYPE_TEXT, (300, 300, 400, 314), "Leeds", "form.Town[0]")
    add_widget(page, pymupdf.PDF_WIDGET_TYPE_CHECKBOX, (46, 94, 56, 104), True, "c1")
    add_widget(page, pymupdf.PDF_WIDGET_TYPE_CHECKBOX, (236, 94, 246, 104), False, "c2")
    record = application(pdf, tmp_path)
    assert record.status == "accepted"
    assert filled(record) == {
        "name": "Ada Reyes",
        "town": "Leeds",
        "student": "True",
        "retired": "False",
    }


def test_box_characters_belong_to_the_words_after_them(pdf, tmp_path):
    pdf.new_page().insert_htmlbox((50, 50, 400, 90), "☐ Student ☒ Retired")
    assert filled(application(pdf, tmp_path)) == {"student": "False", "retired": "True"}


def test_a_cross_under_one_label_does_not_tick_its_neighbour(pdf, tmp_path):
    page = write_rows(pdf.new_page(), ["Student|Retired"], columns=(60, 104))
    write(page, 106, 83, "X")
    assert filled(application(pdf, tmp_path)) == {"retired": "True"}


def test_pairs_of_an_unknown_form_are_read_for_review(pdf, tmp_path):
    rows = ["Boat: Sea Holly", "Harbour:|Whitby", "", "", "Length|Colour|Berth", "7.5|Blue"]
    write_rows(pdf.new_page(), rows)
    records = harvest(pdf, tmp_path, "bundles", "generic_form")
    assert {record.status for record in records} == {"review"}
    assert [tuple(filled(record).values()) for record in records] == [
        ("Boat", "Sea Holly"),
        ("Harbour", "Whitby"),
        ("Length", "7.5"),
        ("Colour", "Blue"),
    ]


def test_only_pairs_with_a_colon_are_accepted(pdf, tmp_path):
    write_rows(pdf.new_page(), ["Boat: Sea Holly", "", "", "Length|7.5"])
    spec = "records: {pair: {read: pairs, fields: {label: {}, value: {}}}}"
    assert [r.status for r in harvest(pdf, tmp_path, spec, "pair")] == ["accepted", "review"]


def test_a_label_without_letters_is_refused_with_its_line():
    with pytest.raises(GleaneryError, match=r"line 5.*has no letter or digit"):
        spec_of("records:\n a:\n  fields:\n   b:\n    form: {not_labels: '--'}")
