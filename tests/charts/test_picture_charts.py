import numpy as np
import pytest

from chart_pages import (
    BOTH,
    CARRIERS,
    GAS,
    NAMED,
    areas,
    assert_measured,
    assert_printed,
    chart_pdf,
    lines,
    parsed,
    rows_of,
    stacks,
)
from gleanery.parse.markdown import markdown_of


@pytest.mark.parametrize(
    ("draw", "form"),
    [(stacks, "picture"), (lines, "picture"), (areas, "picture"), (stacks, "outlines")],
)
def test_marks_are_measured_from_pixels_with_a_wider_tolerance(draw, form, tmp_path):
    assert_measured(rows_of(draw, tmp_path, form), BOTH, share=0.02)


def test_labels_are_read_by_ocr_and_say_so(tmp_path):
    assert_printed(rows_of(lambda axes: stacks(axes, True), tmp_path, "picture"), BOTH, "ocr")


def test_slices_are_found_by_their_colours(tmp_path):
    rows = rows_of(lambda a: a.pie(GAS, labels=CARRIERS, autopct="%.1f%%"), tmp_path, "picture")
    assert_printed(rows, {key: round(100 * v / sum(GAS), 1) for key, v in NAMED.items()}, "ocr")


def test_table_of_a_picture_points_at_words_of_the_page(tmp_path):
    document = parsed(chart_pdf(lambda a: stacks(a, True), form="picture"), tmp_path, "auto")
    (table,) = document.tables
    for cell in table.cells:
        assert " ".join(word.text for word in document.words_of(cell)) == cell.text
    assert "| 2020 | 412 | 58 |" in markdown_of(document)


def test_photograph_is_no_chart(tmp_path):
    def draw(axes):
        axes.imshow(np.random.default_rng(1).random((40, 70, 3)), interpolation="bicubic")
        axes.axis("off")

    assert rows_of(draw, tmp_path, "picture") == []
