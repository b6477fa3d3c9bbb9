import pymupdf
import pytest

from layout_pages import PROSE, grid, parsed, put, put_rows, texts

ROWS = [
    ["Sector", "2030", "2035", "2040"],
    ["Homes", "3.900", "10.700", "2.200"],
    ["Trade", "4.700", "3.500", "16.700"],
    ["Farms", "1.100", "1.200", "1.300"],
    ["Works", "3.200", "8.900", "17.100"],
]


def broken_after(count, rows=ROWS):
    pdf = pymupdf.open()
    page = pdf.new_page()
    page.insert_textbox((60, 100, 500, 200), PROSE)
    put_rows(page, rows[:count], top=756 - 16 * count)
    page = pdf.new_page()
    put_rows(page, rows[count:], top=95)
    page.insert_textbox((60, 260, 500, 400), PROSE)
    return pdf


@pytest.mark.parametrize("count", [1, 4])
def test_row_alone_on_its_page_stays_in_its_table(tmp_path, count):
    (table,) = parsed(broken_after(count), tmp_path).tables
    assert grid(table) == ROWS
    assert [region.page for region in table.regions] == [1, 2]


def test_caption_under_the_rows_is_that_of_the_header_before_them(tmp_path):
    pdf = broken_after(1)
    put(pdf[1], 60, 165, "Table 4: Emissions by sector")
    document = parsed(pdf, tmp_path)
    (table,) = document.tables
    assert [block.text for block in document.blocks if block.id == table.caption] == [
        "Table 4: Emissions by sector"
    ]


def test_line_of_words_after_the_break_is_no_row(tmp_path):
    document = parsed(broken_after(4, [*ROWS[:4], ["Signed", "Place", "Date", "Seal"]]), tmp_path)
    assert grid(document.tables[0]) == ROWS[:4]
    assert "Signed" in " ".join(texts(document, "paragraph", "heading"))


def test_caption_that_a_full_page_pushes_to_the_next_is_its_tables(tmp_path):
    pdf = broken_after(5)
    put_rows(pdf[0], ROWS, top=300)
    put(pdf[0], 60, 385, "Table 3: Demand by sector")
    pdf[0].insert_textbox((60, 420, 500, 500), PROSE)
    put(pdf[1], 60, 95, "Table 4: Emissions by sector")
    document = parsed(pdf, tmp_path)
    captions = {block.id: block.text[:7] for block in document.blocks}
    assert [captions.get(table.caption) for table in document.tables] == ["Table 3", "Table 4"]
