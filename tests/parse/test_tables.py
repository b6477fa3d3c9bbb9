from itertools import pairwise

import pymupdf
import pytest

from layout_pages import (
    PROSE,
    ROWS,
    grid,
    new_page,
    parsed,
    put,
    put_rows,
    texts,
    typeset,
    typst_table,
)

PLAIN = [[text.replace("−", "-") for text in row] for row in ROWS]
STYLES = {
    "ruled": "",
    "bare": "stroke: none, column-gutter: 1em,",
    "row rules": "stroke: (x: none),",
    "column rules": "stroke: (y: none),",
    "striped": "stroke: none, fill: (_, y) => if calc.odd(y) { silver },",
}


def paths(cells):
    return [[cell.text for cell in path] for path in cells]


@pytest.mark.parametrize("style", STYLES)
def test_cells_keep_their_printed_text_in_any_style(tmp_path, style):
    document = parsed(typeset(f"{PROSE}\n#{typst_table(ROWS, STYLES[style])}\n{PROSE}"), tmp_path)
    (table,) = document.tables
    assert grid(table) == ROWS
    assert (table.header_rows, table.header_columns) == (1, 1)
    assert texts(document, "paragraph") == [PROSE, PROSE]
    for cell in table.cells:
        assert all(cell.box.holds_centre_of(word.box) for word in document.words_of(cell))


@pytest.mark.parametrize("angle", [90, -90])
def test_a_sideways_table_keeps_its_rows(tmp_path, angle):
    source = f"{PROSE}\n#rotate({angle}deg, reflow: true, {typst_table(ROWS)})"
    assert grid(*parsed(typeset(source), tmp_path).tables) == ROWS


def test_a_wrapped_cell_stays_one_and_an_empty_one_stays_empty(tmp_path):
    page = new_page()
    put_rows(page, [PLAIN[0], ["Old town and", "120", "", "12"]], step=22)
    put(page, 60, 133, "market square")
    put_rows(page, PLAIN[2:], top=155, step=22)
    expected = [PLAIN[0], ["Old town and market square", "120", "", "12"], *PLAIN[2:]]
    assert grid(*parsed(page, tmp_path).tables) == expected


@pytest.mark.parametrize("stroke", ["0.5pt", "none"])
def test_each_column_knows_its_header_path(tmp_path, stroke):
    source = f"""#table(columns: (3cm,) + (2cm,) * 4, stroke: {stroke}, align: center,
        table.cell(rowspan: 2)[Carrier], table.cell(colspan: 2)[Trend], table.cell(colspan: 2)[Aim],
        [2030], [2040], [2030], [2040],
        [Gas], [61,0], [55,2], [40,1], [10,5], [Oil], [30,3], [21,7], [12,9], [11,0])"""
    (table,) = parsed(typeset(source), tmp_path).tables
    of_rows, of_columns = table.header_paths()
    assert paths(of_columns)[1:] == [[a, b] for a in ("Trend", "Aim") for b in ("2030", "2040")]
    assert paths(of_rows)[2:] == [["Gas"], ["Oil"]]


def test_a_label_spans_the_rows_whose_rules_leave_it_out(tmp_path):
    page = new_page()
    rows = [
        ["Scenario", "Carrier", "2030", "2040"],
        ["Zero", "Oil", "438", "230"],
        ["", "of which diesel", "120", "60"],
        ["", "Gas", "93", "40"],
        ["Trend", "Oil", "450", "400"],
        ["", "Gas", "95", "90"],
    ]
    put_rows(page, rows, step=20)
    for y, left in [(86, 55), (106, 55), (146, 195), (166, 55), (186, 195), (206, 55)]:
        page.draw_line((left, y), (440, y), width=0.5)
    (table,) = parsed(page, tmp_path).tables
    assert [row[2] for row in grid(table)] == ["2030", "438", "120", "93", "450", "95"]
    assert paths(table.header_paths()[0])[3] == ["Zero", "Gas"]


def test_a_header_above_shaded_rows_belongs_to_the_table(tmp_path):
    page = new_page()
    rows = [["", "2023", "2024"], *([name, "$ 1,200", "$ 1,350"] for name in "ABCDE")]
    for top in (104, 136, 168):
        for left, right in [(55, 190), (192, 290), (292, 390)]:
            page.draw_rect((left, top, right, top + 16), fill=(0.8, 0.9, 1), color=None)
    put_rows(page, rows)
    assert grid(*parsed(page, tmp_path).tables) == rows


@pytest.mark.parametrize("side", ["top", "bottom"])
def test_stacked_tables_get_their_own_captions(tmp_path, side):
    figures = "\n".join(f"#figure({typst_table(ROWS)}, caption: [In {y}])" for y in (2030, 2040))
    document = parsed(typeset(f"#set figure.caption(position: {side})\n{figures}"), tmp_path)
    blocks = {block.id: block.text for block in document.blocks}
    captions = [blocks[table.caption] for table in document.tables]
    assert captions == ["Table 1: In 2030", "Table 2: In 2040"]


def test_a_note_under_a_table_is_no_row_and_its_mark_no_digit(tmp_path):
    source = f"""{PROSE}
        #table(columns: 2, [Quarter], [Demand], [Mill], [450#super[2]], [Castle], [85])
        #text(8pt)[#super[2] Estimated from bills.]"""
    document = parsed(typeset(source), tmp_path)
    (table,) = document.tables
    assert grid(table)[1:] == [["Mill", "450 ²"], ["Castle", "85"]]
    assert [b.text for b in document.blocks if b.id in table.notes] == ["² Estimated from bills."]


def two_pages(second):
    pdf = pymupdf.open()
    put_rows(pdf.new_page(), PLAIN, top=700)
    put_rows(pdf.new_page(), second)
    return pdf


MORE = [["Harbour", "31", "1.100", "3"], ["Park", "17", "650", "2"], ["Hill", "9", "410", "1"]]


@pytest.mark.parametrize("header", [[], PLAIN[:1]], ids=["bare", "header repeated"])
def test_a_table_runs_over_a_page_break(tmp_path, header):
    (table,) = parsed(two_pages(header + MORE), tmp_path).tables
    assert grid(table) == PLAIN + MORE
    assert [cell.page for cell in table.cells if cell.column == 0] == [1] * 4 + [2] * 3


def test_a_table_with_another_header_is_another_table(tmp_path):
    second = [["Quarter", "Roofs", "Yield", "Share"], *MORE]
    assert [grid(table) for table in parsed(two_pages(second), tmp_path).tables] == [PLAIN, second]


def test_a_bar_chart_is_a_figure_with_its_labels(tmp_path):
    page = new_page()
    for step in range(5):
        y = 300 - 40 * step
        page.draw_line((100, y), (400, y), width=0.5)
        put(page, 95 - pymupdf.get_text_length(str(50 * step), fontsize=10), y + 3, str(50 * step))
    for number, height in enumerate([150, 120, 90, 45]):
        x = 125 + 70 * number
        page.draw_rect((x, 300 - height, x + 40, 300), fill=(1, 0.6, 0))
        put(page, x + 10, 290, str(height))
        put(page, x + 8, 312, str(2020 + 10 * number))
    put(page, 100, 345, "Figure 1: Demand")
    document = parsed(page, tmp_path)
    assert [table.figure for table in document.tables] == [document.figures[0].id]
    assert [block.kind for block in document.blocks] == ["figure", "table", "caption"]
    assert document.figures[0].caption == document.blocks[2].id
    assert document.blocks[0].text.endswith("2020 2030 2040 2050")


def test_falling_numbers_in_a_table_are_no_axis(tmp_path):
    rows = [["Share", "Year", "Cost"], *([str(40 - 10 * n), str(2020 + n), "7"] for n in range(5))]
    assert grid(*parsed(typeset("#" + typst_table(rows)), tmp_path).tables) == rows


def test_a_flush_right_header_stands_over_all_columns_of_values(tmp_path):
    source = """#table(columns: 5, stroke: none, align: right, column-gutter: 1em,
        [Year], table.cell(colspan: 4)[Final energy in MWh], [], [Gas], [Oil], [Wood], [Power],
        [2030], [1.200], [1.300], [1.400], [1.500], [2035], [900], [800], [700], [600],
        [2040], [500], [400], [300], [200])"""
    (table,) = parsed(typeset(source), tmp_path).tables
    expected = [["Final energy in MWh", name] for name in ("Gas", "Oil", "Wood", "Power")]
    assert paths(table.header_paths()[1])[1:] == expected


TERMS = [
    ["ARA", "Sewage treatment plant"],
    ["CCS", "Carbon capture and storage"],
    ["DAC", "Direct air capture"],
    ["EBF", "Heated floor area"],
    ["KVA", "Waste incineration plant"],
]


def test_a_glossary_is_a_table_without_the_model(tmp_path):
    page = new_page()
    put_rows(page, TERMS[:2], step=13)
    put(page, 200, 126, "Below the Sea")
    put_rows(page, TERMS[2:], top=139, step=13)
    document = parsed(page, tmp_path, "balanced")
    wrapped = ["CCS", "Carbon capture and storage Below the Sea"]
    assert grid(*document.tables) == [TERMS[0], wrapped, *TERMS[2:]]
    assert [reading.engine for reading in document.pages[0].readings] == ["geometry"]


def test_two_lists_side_by_side_are_no_glossary(tmp_path):
    page = new_page()
    for column, x in enumerate((60, 200)):
        put_rows(page, [[row[column]] for row in TERMS], columns=(x,))
    assert not parsed(page, tmp_path).tables


def test_shaded_last_rows_stay_in_their_table(tmp_path):
    rows = [["Case", "Carrier", "2020", "2030", "2040"]]
    rows += [
        ["", name, f"{n}.1", f"{n}.2", f"{n}.3"] for n, name in enumerate(["Gas", "Oil", "Wood"])
    ]
    rows += [["", "Total", "3.3", "3.6", "3.9"], ["Trend", "Total", "3.3", "4.6", "5.9"]]
    rows[1][0] = "Target"
    page, xs = new_page(), (60, 120, 250, 320, 390, 450)
    for row, first in (4, 1), (5, 0):
        for left, right in pairwise(xs[first:]):
            cell = left - 3, 87 + 19 * row, right - 3, 106 + 19 * row
            page.draw_rect(cell, color=(1, 1, 1), fill=(0.9, 0.9, 0.9), width=0.5)
    for row in range(1, 7):
        start = 117 if 1 < row < 5 else 57
        page.draw_line((start, 87 + 19 * row), (447, 87 + 19 * row), width=0.5)
    put_rows(page, rows, columns=xs, step=19)
    (table,) = parsed(page, tmp_path).tables
    assert [row[1:] for row in grid(table)] == [row[1:] for row in rows]
    assert [row[0] for row in grid(table) if row[0]] == ["Case", "Target", "Trend"]
