import json
from pathlib import Path

import jsonschema
import pymupdf
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gleanery.model.box import Box
from gleanery.model.document import Document, Page, Word, document_schema, read_document
from gleanery.parse.engine import Grid, Proposal
from gleanery.parse.layout.sheet import Artwork
from gleanery.parse.markdown import markdown_of
from gleanery.parse.page import read_layout
from gleanery.parse.read import write_artefacts
from gleanery.parse.structure.assemble import assemble
from layout_pages import PROSE, ROWS, grid, new_page, parsed, put, put_rows, typeset, typst_table

SCHEMA = Path(__file__).parents[2] / "docs/schemas/document.schema.json"


def engines(document):
    return [(reading.engine, reading.reason) for reading in document.pages[0].readings[1:]]


def doubtful_page():
    page = new_page()
    put_rows(page, [["Quarter", "Houses"], ["Mill", "120"], ["Castle", "85"], ["Park", "17"]])
    return page


def test_only_a_doubtful_page_goes_to_the_model_and_says_why(tmp_path):
    assert not engines(parsed(typeset(f"{PROSE}\n#{typst_table(ROWS)}"), tmp_path, "balanced"))
    assert not engines(parsed(doubtful_page(), tmp_path, "fast"))
    document = parsed(doubtful_page(), tmp_path, "balanced")
    assert engines(document) == [("pymupdf-layout", "aligned entries outside any ruled table")]
    assert grid(*document.tables)[1] == ["Mill", "120"]


def test_the_model_sees_a_rotated_page_as_it_is_shown(tmp_path):
    pdf = typeset(f"#rotate(-90deg, reflow: true, {typst_table(ROWS, 'stroke: none,')})")
    pdf[0].set_rotation(90)
    document = parsed(pdf, tmp_path, "thorough")
    assert engines(document) == [("pymupdf-layout", "preset thorough")]
    assert grid(*document.tables) == ROWS


class Pointer:
    name = "pointer"

    def propose(self, pdf_page, page):
        rows = Grid([50, 190, 400], [85, 104, 136, 155])
        return [Proposal("table", Box(50, 85, 400, 155), 0.9, rows)]


def test_an_engine_points_and_the_words_are_the_pages_own(tmp_path):
    page = new_page()
    put_rows(
        page, [["Term", "Meaning"], ["Net", "Pipes of"], ["Zero", "Harbour"], ["Pump", "Unit"]]
    )
    document = parsed(page, tmp_path, engine=Pointer())
    assert engines(document) == [("pointer", "chosen for every page")]
    assert grid(*document.tables)[1:] == [["Net Zero", "Pipes of Harbour"], ["Pump", "Unit"]]


def test_the_published_schema_is_that_of_the_code_and_fits_a_parse(tmp_path):
    schema = json.loads(SCHEMA.read_text())
    assert schema == document_schema()
    document = parsed(typeset(f"= Stock\n{PROSE}\n#{typst_table(ROWS)}"), tmp_path)
    write_artefacts(document, tmp_path)
    jsonschema.validate(json.loads((tmp_path / "document.json").read_text()), schema)
    assert read_document(tmp_path / "document.json") == document


def test_spanning_cells_make_an_html_table_and_others_a_pipe_table(tmp_path):
    source = """#table(columns: 2, [a], [b|c], [1], [2])
        Between
        #table(columns: 2, table.cell(colspan: 2)[x \\< y], [a], [b], [1], [2])"""
    markdown = markdown_of(parsed(typeset(source), tmp_path))
    assert "| a | b&#124;c |\n| --- | --- |\n| 1 | 2 |" in markdown
    assert '<tr><th colspan="2">x &lt; y</th></tr>' in markdown


@pytest.mark.parametrize(
    ("printed", "written"),
    [
        ("<script>go()</script>", "&lt;script>go()&lt;/script>"),
        ("![a](b.png)", "![a\\](b.png)"),
        ("# of houses", "\\# of houses"),
    ],
)
def test_printed_markup_stays_text(tmp_path, printed, written):
    page = new_page()
    put(page, 60, 200, printed)
    assert markdown_of(parsed(page, tmp_path)) == f"{written}\n"


def _word(text, column, row, size, angle):
    x, y = 20 + 22 * column, 20 + 9 * row
    return Word(text, Box(x, y, x + 0.5 * size * len(text), y + size), size, angle=angle)


WORDS = st.builds(
    _word,
    st.sampled_from(["12", "3,5", "2030", "Heat", "of", "-", "•", "1.", "Table", "$", "(1)"]),
    st.integers(0, 8),
    st.integers(0, 14),
    st.sampled_from([8.0, 8.0, 14.0]),
    st.sampled_from([0, 0, 0, 0, 0, 90, 45]),
)
RULES = st.builds(lambda y: Box(15, y, 240, y), st.integers(15, 160)) | st.builds(
    lambda x: Box(x, 15, x, 160), st.integers(15, 240)
)


@given(st.lists(WORDS, min_size=25, max_size=90), st.lists(RULES, max_size=10))
def test_every_word_ends_in_one_place_and_cells_tile_their_table(words, rules):
    page = Page(1, 300, 200, words, rules)
    document = Document(sha256="", pages=[page])
    assemble(document, [read_layout(new_page(), page, Artwork(), "fast", None)], [])
    holders = document.blocks + [cell for table in document.tables for cell in table.cells]
    assert sorted(n for holder in holders for n in holder.words) == list(range(len(words)))
    for table in document.tables:
        places = [
            (cell.row + row, cell.column + column)
            for cell in table.cells
            for row in range(cell.row_span)
            for column in range(cell.column_span)
        ]
        assert sorted(places) == [(r, c) for r in range(table.rows) for c in range(table.columns)]


class Broken:
    name = "broken"

    def propose(self, pdf_page, page):
        raise IndexError


def test_the_draft_stands_where_an_engine_fails(tmp_path):
    document = parsed(doubtful_page(), tmp_path, engine=Broken())
    assert "it failed (IndexError)" in engines(document)[0][1]
    assert grid(*document.tables)[1] == ["Mill", "120"]


def test_a_second_coat_in_other_pieces_is_no_second_word(tmp_path):
    page = new_page()
    for before, piece in ("", "Total 1"), ("Tot", "al 1,380"), ("Total 1", ",380"):
        put(page, 60 + 0.1 * bool(before) + pymupdf.get_text_length(before, fontsize=10), 90, piece)

    assert [word.text for word in parsed(page, tmp_path).page(1).words] == ["Total", "1,380"]


def _read(text, x, y, size=9, origin="ocr"):
    return Word(text, Box(x, y, x + 0.5 * size * len(text), y + size), size, origin=origin)


def _blocks_with_picture(words, rules, picture):
    words += [
        _read("heat", 60 + 21 * (n % 10), 500 + 12 * (n // 10), origin="text") for n in range(30)
    ]
    page = Page(1, 595, 842, words, rules)
    document = Document(sha256="", pages=[page])
    assemble(document, [read_layout(new_page(), page, Artwork(images=[picture]), "fast", None)], [])
    return document.blocks


def test_a_picture_with_an_axis_is_a_figure_though_its_grid_has_words():
    words = [_read(f"0,{7 - n}", 470, 110 + 40 * n) for n in range(6)]
    words += [_read(f"4{n}{m}", 110 + 90 * n, 130 + 80 * m) for n in range(4) for m in range(3)]
    rules = [Box(80, y, 500, y) for y in range(100, 341, 80)]
    rules += [Box(x, 100, x, 340) for x in (80, 170, 260, 350, 440, 500)]
    kinds = [block.kind for block in _blocks_with_picture(words, rules, Box(70, 90, 510, 350))]
    assert "table" not in kinds
    assert kinds[0] == "figure"
