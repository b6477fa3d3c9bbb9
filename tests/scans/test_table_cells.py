import numpy as np
import pytest
from PIL import ImageFilter

from gleanery.parse.ocr.cells import find_strays, stacked_rows
from gleanery.parse.ocr.commas import with_commas
from gleanery.parse.ocr.engine import Glyph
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


@pytest.mark.parametrize("font", ["helv", "tiro", "cour"])
@pytest.mark.parametrize("mark", [",", "."])
def test_the_ink_decides_whether_a_point_in_a_number_is_a_comma(font, mark):
    page = new_page()
    page.insert_text((100, 100), f"7{mark}979", fontsize=12, fontname=font)
    picture = picture_of(page, dpi=72 * ZOOM, clip=(96, 87, 140, 105))
    blurred = np.asarray(picture.filter(ImageFilter.GaussianBlur(1.5)))
    characters = page.get_text("rawdict")["blocks"][0]["lines"][0]["spans"][0]["chars"]
    middles = [((c["bbox"][0] + c["bbox"][2]) / 2 - 96) * ZOOM for c in characters]
    as_read = [Glyph(character, x, 1.0) for character, x in zip("7.979", middles, strict=True)]

    checked = with_commas(as_read, blurred, baseline=13 * ZOOM, size=12 * ZOOM)

    assert "".join(glyph.character for glyph in checked) == f"7{mark}979"
