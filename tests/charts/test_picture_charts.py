from dataclasses import replace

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
from gleanery.model.box import Box
from gleanery.model.document import Word
from gleanery.parse.charts import page
from gleanery.parse.charts.lettering import labels_of
from gleanery.parse.charts.reading import read_scene
from gleanery.parse.markdown import markdown_of
from gleanery.parse.spelling import Speller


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


def test_the_only_mark_found_in_a_picture_waits_for_review(tmp_path, monkeypatch):
    def with_one_mark(scene):
        return [replace(reading, marks=reading.marks[:1]) for reading in read_scene(scene)]

    monkeypatch.setattr(page, "read_scene", with_one_mark)

    assert [row.status for row in rows_of(stacks, tmp_path, "picture")] == ["review"]


def test_photograph_is_no_chart(tmp_path):
    def draw(axes):
        axes.imshow(np.random.default_rng(1).random((40, 70, 3)), interpolation="bicubic")
        axes.axis("off")

    assert rows_of(draw, tmp_path, "picture") == []


def test_tinted_panel_with_white_grid_lines_is_no_mark(tmp_path):
    def draw(axes):
        stacks(axes)
        axes.set(facecolor="#ebebeb", axisbelow=True)
        axes.grid(color="white")
        axes.spines[:].set_visible(False)

    assert_measured(rows_of(draw, tmp_path, "picture"), BOTH, share=0.02)


def test_thousands_of_ticks_are_kept_where_ocr_misses_a_mark():
    parts = [("2.500", 80, 95), ("000", 97, 106)]
    words = [Word(text, Box(x0, 0, x1, 6), 6, origin="ocr") for text, x0, x1 in parts]
    (label,) = labels_of(enumerate(words))
    assert set(label.amount.values.values()) == {2_500_000}


def test_accents_that_ocr_drops_come_from_the_documents_own_words(tmp_path):
    pdf = chart_pdf(lambda axes: None, text="Die Fernwärme ist schon schön.")
    speller = Speller.of(parsed(pdf, tmp_path))
    seen = [Word(text, Box(0, 0, 1, 1)) for text in ("Fernwarme", "schon", "Heizol")]
    assert [speller.mended(word).text for word in seen] == ["Fernwärme", "schon", "Heizol"]
