import pymupdf
import pytest

from gleanery.model.box import Box
from gleanery.model.document import Word
from gleanery.parse.layout.order import reading_order
from gleanery.parse.markdown import markdown_of
from gleanery.parse.spelling import text_of
from gleanery.parse.structure.language import language_of
from layout_pages import PROSE, ROWS, new_page, parsed, put, texts, typeset, typst_table

REPORT = f"""
#set page(header: [Heat study of the town], numbering: "1")
#set heading(numbering: "1.1", bookmarked: false)
#show heading: set text(12pt)
#text(22pt)[Heat for all]
#outline()
#pagebreak()
= Stock
{PROSE}
== Plants
{PROSE}#footnote[Measured in January.]
=== Boilers
{PROSE}
- Gas
  - Biogas
- Wood
#pagebreak()
#{typst_table(ROWS)}
{PROSE}
= Aims
{PROSE}
"""


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    return parsed(typeset(REPORT), tmp_path_factory.mktemp("report"))


def outline(document):
    return [(block.level, block.text) for block in document.blocks if block.kind == "heading"]


def test_numbered_headings_of_one_size_get_their_depth(report):
    assert texts(report, "title") == ["Heat for all"]
    assert outline(report) == [
        (1, "1 Stock"),
        (2, "1.1 Plants"),
        (3, "1.1.1 Boilers"),
        (1, "2 Aims"),
    ]


def test_a_section_knows_its_parent_its_pages_and_its_table(report):
    sections = {section.title: section for section in report.sections}
    boilers = sections["1.1.1 Boilers"]
    assert (boilers.parent, boilers.pages) == (sections["1.1 Plants"].id, [2, 3])
    assert [b.item for b in report.blocks if b.id in boilers.blocks and b.item] == ["t1"]


def test_furniture_is_marked_and_kept_out_of_the_body(report):
    assert texts(report, "page_header") == ["Heat study of the town"] * 3
    assert texts(report, "page_number") == ["1", "2", "3"]
    assert texts(report, "contents")[:2] == ["Contents", "1 Stock 2"]
    assert markdown_of(report).startswith("# Heat for all\n\n## 1 Stock\n\nThe network")


def test_lists_and_footnotes(report):
    assert [(b.level, b.text[2:]) for b in report.blocks if b.kind == "list_item"] == [
        (1, "Gas"),
        (2, "Biogas"),
        (1, "Wood"),
    ]
    assert texts(report, "footnote") == ["¹ Measured in January."]
    assert report.language == "en"


def test_depth_comes_from_fonts_where_there_are_no_numbers(tmp_path):
    body = "".join(f"{mark} {PROSE[:11]}\n{PROSE}\n" for mark in ("=", "==", "===", "==", "="))
    document = parsed(typeset(f"#set heading(bookmarked: false)\n{body}"), tmp_path)
    assert [level for level, _ in outline(document)] == [1, 2, 3, 2, 1]


def test_a_bookmark_makes_a_plain_line_a_heading(tmp_path):
    pdf = typeset(f"{PROSE}\n\nStock\n\n{PROSE}\n\nPlants\n\n{PROSE}")
    pdf.set_toc([[1, "Stock", 1], [2, "Plants", 1]])
    assert outline(parsed(pdf, tmp_path)) == [(1, "Stock"), (2, "Plants")]


def test_a_number_that_changes_from_page_to_page_is_no_running_header(tmp_path):
    pdf = pymupdf.open()
    for number in (4711, 5230, 6008):
        put(pdf.new_page(), 60, 50, f"Invoice {number}")
    assert not texts(parsed(pdf, tmp_path), "page_header")


def test_columns_painted_row_by_row_are_read_column_by_column(tmp_path):
    page = new_page()
    for row in range(12):
        for x, side in ((60, "left"), (310, "right")):
            y = 100 + 12 * row + 12 * (row > 5)
            put(page, x, y, f"some more words of the {side} column in line {'abcdefghijkl'[row]}")
    document = parsed(page, tmp_path)
    assert [block.text.split()[5] for block in document.blocks] == ["left"] * 2 + ["right"] * 2


@pytest.mark.parametrize(
    ("head", "tail", "expected"),
    [
        ("Wärme-", "bedarf", "Wärmebedarf"),
        ("CO2-", "Emissionen", "CO2-Emissionen"),
        ("2030-", "2040", "2030-2040"),
        ("Strom-", "und", "Strom- und"),
        ("EU-", "weit", "EU-weit"),
        ("long-", "term", "long-term"),
    ],
)
def test_a_hyphen_at_a_line_end_goes_only_where_it_split_a_word(head, tail, expected):
    words = [Word(head, Box(400, 90, 440, 100), 10), Word(tail, Box(60, 102, 100, 112), 10)]
    assert text_of(words, compounds={"long-term"}) == expected


@pytest.mark.parametrize(
    ("text", "language"),
    [("Der Bedarf der Stadt und die Netze", "de"), (PROSE, "en"), ("4711 MWh", "")],
)
def test_the_language_is_that_of_the_common_words(text, language):
    assert language_of(text.split()) == language


def test_a_heading_under_two_columns_follows_both():
    left, right = Box(60, 100, 280, 300), Box(310, 100, 530, 300)
    heading, wide = Box(60, 315, 160, 327), Box(60, 331, 530, 400)
    assert reading_order([wide, heading, right, left]) == [3, 2, 1, 0]


def test_a_heading_among_ornaments_is_no_label_of_theirs(tmp_path):
    page = new_page()
    for x, y in (60, 60), (100, 70), (140, 60), (180, 70), (220, 60):
        page.draw_circle((x, y), 30, fill=(0.9, 0.8, 0.3))
    page.insert_text((70, 98), "Find the sources", fontsize=11, fontname="hebo")
    page.insert_textbox((70, 103, 520, 200), PROSE, fontsize=11)

    assert texts(parsed(page, tmp_path), "figure") == [""]


def test_an_accent_that_is_painted_last_does_not_part_its_paragraph(tmp_path):
    page = new_page()
    page.insert_textbox((70, 100, 320, 300), PROSE, fontsize=10)
    x0, _, _, y1, *_ = page.get_text("words")[3]
    put(page, x0 + 4, y1 - 3, "¨")

    assert len(parsed(page, tmp_path).blocks) == 1


def test_a_slides_long_title_is_not_taken_for_its_body(tmp_path):
    page = new_page(width=720, height=405)
    put(page, 60, 70, "Heat pumps will supply more than half of the old town", 24)
    put(page, 60, 100, "once the harbour line has been built", 24)
    for number, text in enumerate(["Lower costs", "Less gas", "Quiet streets"]):
        put(page, 60, 170 + 40 * number, text, 14)
    assert texts(parsed(page, tmp_path), "title") == [
        "Heat pumps will supply more than half of the old town once the harbour line has been built"
    ]


@pytest.mark.parametrize(
    ("source", "heading"),
    [
        ("*4.4.37 SO2 + NOx*", "4.4.37 SO2 + NOx"),
        ("*3.5.5 Use with pumps, valves, meters and so on, etc.*", "3.5.5 Use with pumps"),
        ("*Mission: #text(blue)[why we exist]*", "Mission: why we exist"),
        (
            "#text(20pt)[How far \\ does the \\ pipe \\ reach?]",
            "How far does the pipe reach?",
        ),
    ],
)
def test_a_heading_may_have_digits_a_point_two_colours_or_many_lines(tmp_path, source, heading):
    document = parsed(typeset(f"{PROSE}\n\n{source}\n\n{PROSE}"), tmp_path)
    (found,) = texts(document, "heading", "title")
    assert found.startswith(heading)


def test_an_icon_in_a_line_does_not_end_it(tmp_path):
    source = "Touch #box(circle(radius: 12pt, fill: gray)) at the top to close the window."
    assert texts(parsed(typeset(source), tmp_path), "paragraph") == [
        "Touch at the top to close the window."
    ]


def test_a_lone_starred_note_keeps_its_star(tmp_path):
    markdown = markdown_of(parsed(typeset(f"{PROSE}\n\n\\* without air traffic"), tmp_path))
    assert markdown.endswith("\n* without air traffic\n")


def test_a_frame_with_a_side_bar_makes_no_table_of_a_page(tmp_path):
    page = new_page()
    page.draw_rect((20, 20, 575, 820))
    page.draw_line((70, 20), (70, 820))
    for y in 90, 760:
        page.draw_line((20, y), (70, y))
    put(page, 30, 60, "Plan")
    put(page, 30, 400, "Heat")
    put(page, 30, 790, "7")
    page.insert_textbox((100, 60, 500, 800), " ".join([PROSE] * 8), fontsize=11)
    document = parsed(page, tmp_path)
    assert not document.tables
    assert " ".join([PROSE] * 8) in texts(document, "paragraph")


def test_a_picture_that_is_stored_in_strips_is_the_ground_of_its_text(tmp_path):
    page, strip = new_page(), pymupdf.Pixmap(pymupdf.csGRAY, (0, 0, 60, 10))
    strip.clear_with(240)
    for top in range(0, 840, 84):
        page.insert_image((0, top, 595, top + 84), pixmap=strip, keep_proportion=False)
    page.insert_textbox((60, 100, 500, 160), PROSE, fontsize=11)
    put(page, 60, 400, "Lift the lid")
    document = parsed(page, tmp_path)
    assert not document.figures
    assert texts(document, "paragraph") == [PROSE, "Lift the lid"]


def test_contents_end_with_their_last_entry_and_not_with_the_footer(tmp_path):
    source = f"""
    #set page(footer: context [Town planners #h(1fr) #counter(page).display()])
    #set heading(numbering: "1")
    #outline()
    = Summary
    {PROSE}
    #{typst_table(ROWS, "stroke: none, column-gutter: 1em,")}
    #pagebreak()
    = Stock
    = Aims
    = Costs
    = Steps
    """
    document = parsed(typeset(source), tmp_path)
    assert texts(document, "contents")[-1] == "5 Steps 2"
    assert texts(document, "paragraph") == [PROSE]
    assert len(document.tables) == 1


def test_widely_spaced_lines_that_begin_with_capitals_are_one_paragraph(tmp_path):
    lines = ["Der Plan zeigt für jedes Gebiet die", "Versorgung und für jedes Jahr die", "Kosten."]
    source = "#set par(leading: 1em)\n#box(width: 6.2cm)[{}]".format(
        " #linebreak(justify: true) ".join(lines)
    )
    assert texts(parsed(typeset(source), tmp_path), "paragraph") == [" ".join(lines)]


def test_a_cover_has_headings_though_they_are_most_of_its_text(tmp_path):
    page = new_page()
    put(page, 60, 200, "Climate plan of the town", 30, bold=True)
    put(page, 60, 250, "Draft of the measures", 29)
    put(page, 60, 700, "Town hall", 12)
    assert len(texts(parsed(page, tmp_path), "title", "heading")) == 2
