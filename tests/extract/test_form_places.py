"""Ordinary forms, read with a spec that names only a few of their labels."""

import pymupdf
import pytest
from msgspec.structs import replace

from form_pages import filled, harvest, parsed, spec_of, write, write_rows
from gleanery.extract.harvest import harvest_document
from gleanery.model.box import Box
from gleanery.model.document import Word

PERSON = """
records:
  form:
    read: form
    fields:
      name: {labels: Name}
      nationality: {labels: Nationality}
      citizenship: {labels: Present Citizenship}
      occupation: {labels: Occupation}
"""
ADA = {
    "name": "Ada Reyes",
    "nationality": "American",
    "citizenship": "US",
    "occupation": "Employee",
}


@pytest.fixture
def pdf():
    return pymupdf.open()


def spec(**fields):
    return f"records: {{form: {{read: form, fields: {fields}}}}}"


def read(pdf, folder, spec):
    (record,) = harvest(pdf, folder, spec, "form")
    return record


def read_as_scan(pdf, folder, spec, misread=None):
    """The words become OCR's: `misread` gives one another text, or with "" loses it."""
    path, document = parsed(pdf, folder)
    page, misread = document.pages[0], misread or {}
    words = [replace(w, text=misread.get(w.text, w.text), origin="ocr") for w in page.words]
    page.words = [word for word in words if word.text]
    (record,) = harvest_document(document, spec_of(spec), pdf=path)
    return record


def questionnaire(pdf, name="Ada Reyes", nationality="American", citizenship="US", job="Employee"):
    """One type and single spaces throughout."""
    page = pdf.new_page()
    for y in (60, 100, 165, 195, 235):
        page.draw_line((40, y), (560, y), width=0.6)
    page.draw_line((300, 60), (300, 165), width=0.6)
    for x, y, text in [
        (44, 72, "1. Name"),
        (54, 90, name),
        (306, 72, "2. Member No."),
        (316, 90, "4471"),
        (44, 112, "5. Year of Birth 1971"),
        (56, 134, f"Nationality {nationality}"),
        (56, 156, f"Present Citizenship {citizenship}"),
        (306, 112, "6. If present citizenship was not acquired by birth,"),
        (318, 123, "indicate when, and how acquired."),
        (318, 134, "By marriage"),
        (44, 177, f"7. Occupation {job}"),
        (44, 207, "8. What is the name and address of the sponsor?"),
        (56, 222, "Name Alder Tools Inc."),
    ]:
        write(page, x, y, text)
    return page


@pytest.mark.parametrize("reader", [read, read_as_scan])
def test_numbered_questions_are_read_by_their_labels_alone(pdf, tmp_path, reader):
    questionnaire(pdf)
    record = reader(pdf, tmp_path, PERSON)
    assert (record.status, filled(record)) == ("accepted", ADA)


@pytest.mark.parametrize("reader", [read, read_as_scan])
def test_an_empty_place_takes_nothing_from_its_neighbours(pdf, tmp_path, reader):
    questionnaire(pdf, name="", nationality="", job="")
    record = reader(pdf, tmp_path, PERSON)
    assert (record.status, filled(record)) == ("accepted", {"citizenship": "US"})
    assert record.fields["occupation"].state == "unstated"


def test_a_numbered_question_needs_no_rules(pdf, tmp_path):
    write_rows(pdf.new_page(), ["7. Occupation Employee", "8. What is the name of the sponsor?"])
    record = read(pdf, tmp_path, PERSON)
    assert (record.status, filled(record)) == ("accepted", {"occupation": "Employee"})


def test_ink_that_was_not_read_is_not_an_empty_place(pdf, tmp_path):
    page = questionnaire(pdf, job="")
    page.draw_polyline([(120 + 5 * n, 170 + 9 * (n % 2)) for n in range(12)], width=1.2)
    record = read(pdf, tmp_path, PERSON)
    assert (record.status, record.fields["occupation"].state) == ("review", "unanswered")
    assert record.reason == "occupation: its place holds ink that could not be read"


@pytest.mark.parametrize(
    ("misread", "reason"),
    [
        ({"Reyes": ""}, "name: its place holds ink that could not be read"),
        ({"Occupation": "Oceupatlen"}, "occupation: 'Oceupatlen' may be its label, misread"),
        ({"Employee": "Emp^oyee"}, "occupation: OCR may have misread 'Emp^oyee'"),
        ({"Employee": "Medlc"}, "occupation: OCR may have misread 'Medlc'"),
    ],
)
def test_what_ocr_lost_or_garbled_goes_to_review(pdf, tmp_path, misread, reason):
    questionnaire(pdf)
    record = read_as_scan(pdf, tmp_path, PERSON, misread)
    assert (record.status, record.reason) == ("review", reason)


def test_the_edge_of_a_scanned_sheet_is_no_answer(pdf, tmp_path):
    path, document = parsed(write_rows(pdf.new_page(), ["Nationality:", "Irish"]).parent, tmp_path)
    page = document.pages[0]
    edge = Word("1", Box(200, 59, 201, 74), size=15)
    page.words = [replace(word, origin="ocr") for word in (*page.words, edge)]
    (record,) = harvest_document(document, spec_of(PERSON), pdf=path)
    assert (filled(record), record.reason) == ({"nationality": "Irish"}, "")


def test_a_label_that_ocr_glued_to_its_value_is_found(pdf, tmp_path):
    write_rows(pdf.new_page(), ["NationalityIrish"])
    assert filled(read_as_scan(pdf, tmp_path, PERSON)) == {"nationality": "Irish"}


def test_a_text_has_all_its_lines_unless_the_spec_asks_for_the_first(pdf, tmp_path):
    rows = ["Owner:|Alder Tools Inc.", "|12 Mill Lane", "Berth:|14"]
    write_rows(pdf.new_page(), rows, step=11)
    owner = {"labels": "Owner"}
    record = read(pdf, tmp_path, spec(all=owner, first=owner | {"form": {"first_line": True}}))
    assert filled(record) == {"all": "Alder Tools Inc. 12 Mill Lane", "first": "Alder Tools Inc."}


def test_values_on_lines_are_found_after_their_labels_and_above_them(pdf, tmp_path):
    page = pdf.new_page()
    for y, label, value in [(80, "Vessel", "Sea Holly"), (106, "Berth", ""), (132, "Pier", "East")]:
        write(page, 60, y, label)
        page.draw_line((95, y + 1), (300, y + 1), width=0.5)
        write(page, 110, y - 7, value)
    for y, label, value in [(200, "Skipper", "Ada Reyes"), (230, "Mate", "Jon Vik")]:
        write(page, 62, y - 3, value, 11)
        page.draw_line((60, y), (300, y), width=0.5)
        write(page, 60, y + 8, label, 7)
    labels = {name: {"labels": name} for name in ("vessel", "berth", "skipper")}
    record = read(pdf, tmp_path, spec(**labels))
    assert filled(record) == {"vessel": "Sea Holly", "skipper": "Ada Reyes"}


def test_words_that_are_no_value_of_the_type_go_to_review(pdf, tmp_path):
    write_rows(pdf.new_page(), ["Born: early spring", "Left: n/a"])
    dates = {name: {"labels": name, "type": "date"} for name in ("born", "left")}
    record = read(pdf, tmp_path, spec(**dates))
    assert record.reason == "born: 'early spring' in its place cannot be read as its value"


def draw_box(page, x, y, mark=""):
    page.draw_rect((x, y - 8, x + 9, y + 1), width=0.7)
    if mark == "cross":
        page.draw_line((x, y - 8), (x + 9, y + 1))
        page.draw_line((x, y + 1), (x + 9, y - 8))
    elif mark == "tick":
        page.draw_polyline([(x + 1.5, y - 4), (x + 4, y - 1), (x + 12, y - 11)], width=1.3)


@pytest.mark.parametrize("mark", ["cross", "tick"])
@pytest.mark.parametrize("offset", [-14, 38], ids=["before", "after"])
def test_drawn_boxes_are_read(pdf, tmp_path, mark, offset):
    page = write_rows(pdf.new_page(), ["Student|Retired|Married"], columns=(60, 120, 180))
    for x in (60, 120, 180):
        draw_box(page, x + offset, 70, mark * (x == 120))
    boxes = {name: {"labels": name, "type": "boolean"} for name in ("student", "retired")}
    record = read(pdf, tmp_path, spec(**boxes))
    assert (record.status, filled(record)) == ("accepted", {"student": "False", "retired": "True"})
    assert record.fields["retired"].evidence[0].origin == "drawing"


def test_a_question_is_answered_by_its_ticked_choice(pdf, tmp_path):
    page = write_rows(
        pdf.new_page(), ["Insured?|Yes|No", "Hull:|Wood|Steel"], columns=(60, 140, 200)
    )
    for y in (70, 86):
        draw_box(page, 126, y)
        draw_box(page, 186, y, "cross")
    fields = {"insured": {"labels": "Insured", "type": "boolean"}, "hull": {"labels": "Hull"}}
    record = read(pdf, tmp_path, spec(**fields))
    assert (record.status, filled(record)) == ("accepted", {"insured": "False", "hull": "Steel"})


@pytest.mark.parametrize(
    ("rows", "status"),
    [
        (["Fee: 12.50†", "", "", "† For members."], "review"),
        (["Fee†: 12.50", "", "", "† Only for members."], "review"),
        (["Fee†: 12.50", "", "", "† Required field"], "accepted"),
        (["Fee: 12.50", "This fee does not include mooring."], "review"),
        (["Fee: 12.50", "The office is open on weekdays only."], "accepted"),
    ],
)
def test_a_note_that_restricts_a_value_is_a_doubt(pdf, tmp_path, rows, status):
    write_rows(pdf.new_page(), rows, step=13)
    record = read(pdf, tmp_path, spec(fee={"labels": "Fee", "type": "money"}))
    assert (record.status, filled(record)) == (status, {"fee": "12.50"})
    assert (rows[-1] in record.reason) == (status == "review")


def test_a_period_over_the_years_end_keeps_its_start(pdf, tmp_path):
    rows = ["*Account Statement", "Statement period: December 16 - January 15, 2025"]
    rows += ["Account number: 4088", "Opening balance|$10.60", "Closing balance|$27.35"]
    write_rows(pdf.new_page(), rows)
    (record,) = harvest(pdf, tmp_path, "bundles", "bank_statement")
    period = [filled(record)[name] for name in ("period_start", "period_end")]
    assert (record.status, period) == ("accepted", ["2024-12-16", "2025-01-15"])


def test_two_companies_with_no_description_are_two_parties(pdf, tmp_path):
    write_rows(pdf.new_page(), ["This Agreement is between Alder Tools Inc. and Birch Labs LLC."])
    records = harvest(pdf, tmp_path, "contracts", "nda_party")
    assert [(record.status, filled(record)["party"]) for record in records] == [
        ("accepted", "Alder Tools Inc."),
        ("accepted", "Birch Labs LLC"),
    ]


def test_a_footnote_on_a_value_in_a_sentence_is_a_doubt(pdf, tmp_path):
    page = write_rows(pdf.new_page(), ["The term of this Agreement is two years* from its date."])
    write(page, 60, 300, "* Five years for source code.", 7)
    (record,) = harvest(pdf, tmp_path, "contracts", "nda")
    assert record.reason == "term: a footnote may restrict it: '* Five years for source code.'"


@pytest.mark.parametrize("dates", [("3 February", "5 March"), ("3. Februar", "4. März")])
def test_the_days_of_dates_are_no_numbers_of_questions(pdf, tmp_path, dates):
    rows = ["2 Mill Lane", f"Issued:|{dates[0]} 2025", f"Due:|{dates[1]} 2025"]
    write_rows(pdf.new_page(), rows)
    record = read(pdf, tmp_path, spec(issued={"type": "date", "labels": "Issued"}))
    assert str(record.fields["issued"].value) == "2025-02-03"
