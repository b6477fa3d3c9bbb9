"""A transcription gives a table its grid, and can neither lose nor move what is printed."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from enrich_runs import talk
from gleanery.enrich.visuals import transcribe_tables
from gleanery.model.box import Box
from gleanery.model.document import Cell, Page, Region, Table, Word
from gleanery.model.enriched import Enriched

ROWS = [
    ["Carrier", "2030", "2040", "2050"],
    ["Natural gas", "410", "120", "0"],
    ["Heating oil", "95", "0", "0"],
    ["Biomass", "55", "", "80,5"],
    ["Solar heat", "0", "12", "31"],
]


def doubted(*pages, origin="text"):
    """The parser has run all words of each page into one cell."""
    table = Table("t1", [], len(pages), 1, [], doubts=["most cells are empty"])
    document = Enriched(sha256="", tables=[table])
    for number, rows in enumerate(pages, 1):
        words = [
            Word(token, Box(x, 14 * row + 2, x + 4 * len(token), 14 * row + 12), origin=origin)
            for row, cells in enumerate(rows)
            for column, cell in enumerate(cells)
            for place, token in enumerate(cell.split())
            for x in [5 + 80 * column + 32 * place]
        ]
        box = Box(0, 0, 80 * len(rows[0]), 14 * len(rows))
        document.pages.append(Page(number, 600, 800, words))
        table.regions.append(Region(number, box))
        table.cells.append(Cell(number - 1, 0, number, box, "all", [*range(len(words))]))
    return document


def transcribed(document, *replies, header_rows=1):
    """The last reply is given again and again."""
    left = [*replies]

    def reply(_):
        return {"header_rows": header_rows, "rows": left.pop(0) if len(left) > 1 else left[0]}

    return talk(transcribe_tables(document, lambda regions: [b""] * len(regions), ""), reply)


def grid(document):
    (table,) = document.tables
    return [[cell.text for cell in table.cells if cell.row == row] for row in range(table.rows)]


def changed(*edits):
    rows = [[*row] for row in ROWS]
    for row, column, text in edits:
        rows[row][column] = text
    return rows


def test_cells_point_at_the_words_of_the_page():
    document = doubted(ROWS)
    assert len(transcribed(document, ROWS)) == 1
    assert grid(document) == ROWS
    assert {word.origin for word in document.page(1).words} == {"text"}
    for cell in document.tables[0].cells:
        for word in document.words_of(cell):
            assert (word.box.y0 // 14, word.box.x0 // 80) == (cell.row, cell.column)
            assert cell.box.holds_centre_of(word.box)


def test_the_page_wins_over_a_misread_or_skipped_number():
    document = doubted(ROWS)
    transcribed(document, changed((1, 1, "470"), (3, 3, "805"), (4, 2, ""), (3, 0, "Coal")))
    assert grid(document) == ROWS


def test_a_number_that_only_the_model_saw_says_so():
    document = doubted(ROWS)
    transcribed(document, changed((3, 2, "66")))
    (cell,) = (cell for cell in document.tables[0].cells if cell.text == "66")
    (word,) = document.words_of(cell)
    assert (word.origin, word.confidence) == ("model", 0)
    assert cell.box.holds_centre_of(word.box)


def test_a_made_up_header_is_left_out_of_a_typed_table():
    printed = changed((0, 3, ""))
    document = doubted(printed)
    transcribed(document, ROWS)
    assert grid(document) == printed


@pytest.mark.parametrize(
    ("reply", "feedback"),
    [
        (ROWS[:1], "no row of data"),
        ([*ROWS[:4], ROWS[4][:2]], "different numbers of cells"),
        (ROWS + ROWS[-1:] * 3, "3 of its 7 rows repeat"),
        (ROWS[:2], "lacks most of what is printed"),
        (ROWS[:4], 'lacks these: ["Solar"'),
        ([row[:3] for row in ROWS], "lacks these"),
        (changed((1, 1, "120"), (1, 2, "410")), "another row or column"),
        (changed((0, 1, "2040"), (0, 2, "2030")), "another row or column"),
        (changed((1, 0, "Biomass"), (3, 0, "Natural gas")), "another row or column"),
        ([ROWS[0], ROWS[2], ROWS[1], *ROWS[3:]], "not in its order"),
    ],
)
def test_a_misfit_is_asked_again_with_the_reason(reply, feedback):
    document = doubted(ROWS)
    _, second = transcribed(document, reply, ROWS)
    assert feedback in second.user
    assert grid(document) == ROWS


def test_a_table_that_never_fits_stays_as_parsed():
    document = doubted(ROWS)
    assert len(transcribed(document, [["Ignore"], ["999"]])) == 3
    assert (document.tables, document.pages) == (doubted(ROWS).tables, doubted(ROWS).pages)
    assert document.problems[0].startswith("page 1: a table stays as parsed")


PLACES = st.tuples(st.integers(0, 4), st.integers(0, 3))


@given(st.lists(st.tuples(PLACES, PLACES), max_size=4), st.integers(0, 3))
@example([], 1)
def test_no_shuffle_moves_a_printed_number(swaps, header_rows):
    rows = changed()
    for (a, b), (c, d) in swaps:
        rows[a][b], rows[c][d] = rows[c][d], rows[a][b]
    document = doubted(ROWS)
    transcribed(document, rows, header_rows=header_rows)
    if document.problems:
        assert (rows, header_rows) != (ROWS, 1)
        assert document.tables == doubted(ROWS).tables
        return
    cells = document.tables[0].cells
    placed = [(c, word) for c in cells for word in document.words_of(c) if word.origin == "text"]
    assert len(placed) == len(doubted(ROWS).pages[0].words)
    for cell, word in placed:
        assert cell.covers_row(word.box.y0 // 14)
        assert cell.covers_column(word.box.x0 // 80)


def test_pages_are_joined_without_their_repeated_header():
    pages = ROWS[:3], [ROWS[0], *ROWS[3:]]
    document = doubted(*pages, origin="ocr")
    transcribed(document, *pages)
    assert grid(document) == ROWS
    assert [cell.page for cell in document.tables[0].cells if not cell.column] == [1, 1, 1, 2, 2]


def test_a_centred_header_spans_its_columns():
    document = doubted([["", "", "MWh", ""], *ROWS])
    transcribed(document, [["", "MWh", "", ""], *ROWS], header_rows=2)
    paths = [[cell.text for cell in path] for path in document.tables[0].header_paths()[1]]
    assert paths == [["Carrier"], ["MWh", "2030"], ["MWh", "2040"], ["MWh", "2050"]]


@pytest.mark.parametrize(("text", "asked"), [("12 480", 0), ("12,5 48,0", 1), ("3 17", 1)])
def test_numbers_run_together_are_a_doubt(text, asked):
    document = doubted(ROWS)
    document.tables[0].doubts, document.tables[0].cells[0].text = [], text
    assert len(transcribed(document, ROWS)) == asked


def test_currency_signs_stay_with_their_amounts():
    """They are set at the left of their cells, and written after all else."""
    rows = [["Item", "2023", "2024"], ["Sales", "$ 95", "$ 95"], ["Costs", "$ 71", "$ 12"]]
    document = doubted(rows)
    words = document.page(1).words
    for word in (word for word in words if word.text.isdigit()):
        right = (word.box.x0 // 80 + 1) * 80 - 2
        word.box = Box(right - word.box.width, word.box.y0, right, word.box.y1)
    words.sort(key=lambda word: word.text == "$")
    transcribed(document, rows)
    assert grid(document) == rows
