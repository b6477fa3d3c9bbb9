import numpy as np

from gleanery.parse.ocr.cells import find_strays, stacked_rows
from gleanery.parse.ocr.lines import Line
from gleanery.parse.ocr.words import read_line
from scanned_pages import new_page, picture_of

ZOOM = 4
LINE_HEIGHT = 15 * ZOOM


def printed(*placed):
    page = new_page()
    for x, y, text in placed:
        page.insert_text((x, y), text, fontsize=12)
    return np.asarray(picture_of(page, dpi=72 * ZOOM))


def test_cells_that_the_detector_stacked_are_read_one_by_one():
    pixels = printed((100, 100, "90"), (100, 111, "82"))
    patch = Line(107 * ZOOM, 101 * ZOOM, 20 * ZOOM, 28 * ZOOM, 0)

    rows = stacked_rows(pixels, patch, LINE_HEIGHT)

    assert [read_line(pixels, row).text for row in rows] == ["90", "82"]


def test_a_digit_that_the_detector_missed_is_found_only_in_a_row_of_text():
    pixels = printed((100, 100, "Outages"), (300, 100, "1"), (300, 200, "4"))
    label = Line(123 * ZOOM, 96 * ZOOM, 54 * ZOOM, LINE_HEIGHT, 0)

    assert [read_line(pixels, line).text for line in find_strays(pixels, [label], [])] == ["1"]


def test_tails_of_the_line_above_are_not_read_as_accents():
    pixels = printed((100, 100, "gypgyp gypgyp gypgyp"), (100, 112, "LOCATE AND CREATE"))
    line = Line(165 * ZOOM, 107.5 * ZOOM, 140 * ZOOM, 14 * ZOOM, 0)

    assert read_line(pixels, line).text == "LOCATE AND CREATE"
