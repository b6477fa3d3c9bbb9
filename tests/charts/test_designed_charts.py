"""What office programs and designers do to a chart."""

import numpy as np
import pymupdf
import pytest
from matplotlib.patches import BoxStyle, FancyBboxPatch, Rectangle

from chart_pages import (
    BLUE,
    BOTH,
    GAS,
    HEAT,
    ORANGE,
    YEARS,
    accepted,
    assert_measured,
    assert_printed,
    chart_pdf,
    parsed,
    rows_of,
    stacks,
)
from gleanery.extract.chart_points import chart_rows
from gleanery.index.passages import _rows

ALONE = {("", year): value for year, value in zip(YEARS, GAS, strict=True)}


def without_axis(axes):
    axes.yaxis.set_visible(False)
    axes.spines[["left", "top", "right"]].set_visible(False)


def test_boxes_behind_labels_are_no_bars(tmp_path):
    def draw(axes):
        stacks(axes)
        for x, (gas, heat) in enumerate(zip(GAS, HEAT, strict=True)):
            for y, value, colour in (gas / 2, gas, BLUE), (gas + heat / 2, heat, ORANGE):
                ground = {"boxstyle": "square,pad=0.15", "color": colour}
                axes.text(x, y, value, ha="center", va="center", bbox=ground)

    assert_printed(rows_of(draw, tmp_path), BOTH)


def test_bars_with_a_gradient_are_named_by_their_shaded_swatches(tmp_path):
    def without_paint(axes):
        stacks(axes)
        for patch in [*axes.patches, *axes.get_legend().get_patches()]:
            patch.set_alpha(0)

    pdf = chart_pdf(without_paint)
    page = pdf[0]
    for mark in chart_pdf(stacks)[0].get_drawings():
        if mark["type"] == "f" and min(mark["fill"]) < 0.9:
            shades = (np.linspace(200, 255, 8)[:, None] * mark["fill"]).astype(np.uint8)
            gradient = pymupdf.Pixmap(pymupdf.csRGB, 8, 1, shades.tobytes(), False)
            page.insert_image(mark["rect"], pixmap=gradient, keep_proportion=False)
            clip, xref = mark["rect"] * ~page.transformation_matrix, page.get_contents()[-1]
            start = f"q {clip.x0} {clip.y0} {clip.width} {clip.height} re W n ".encode()
            pdf.update_stream(xref, start + pdf.xref_stream(xref) + b" Q")
    assert_measured(chart_rows(parsed(pdf, tmp_path)), BOTH)


def test_round_bars_take_their_labels_from_a_row_over_them(tmp_path):
    def draw(axes):
        for x, value in enumerate(GAS):
            style = BoxStyle.Round(pad=0, rounding_size=0.1)
            axes.add_patch(FancyBboxPatch((x - 0.15, 0), 0.3, value, style, mutation_aspect=240))
            axes.text(x, 440, value, ha="center")
        axes.set(xlim=(-0.5, 3.5), ylim=(0, 480), xticks=range(4), xticklabels=YEARS)
        without_axis(axes)

    assert_printed(rows_of(draw, tmp_path), ALONE)


def test_label_of_a_bar_that_was_drawn_by_eye_is_the_value(tmp_path):
    def draw(axes):
        axes.bar_label(axes.bar(YEARS, [412, 297, 188, 70]), GAS)

    assert_printed(rows_of(draw, tmp_path), ALONE)


def test_label_stays_with_its_bar_though_it_fits_the_next_one_better(tmp_path):
    def draw(axes):
        for shift, name, heights, values in (
            (-0.1, "Erdgas", [412, 310, 188, 64], GAS),
            (0.1, "Fernwärme", [58, 315, 233, 340], [58, 310, 233, 340]),
        ):
            axes.bar_label(axes.bar(np.arange(4) + shift, heights, 0.2, label=name), values)
        axes.set_xticks(range(4), YEARS)
        axes.legend()

    assert_printed(rows_of(draw, tmp_path), BOTH | {("Fernwärme", "2030"): 310})


def test_name_in_a_legend_goes_on_after_a_double_space(tmp_path):
    def draw(axes):
        axes.pie([40, 60], autopct="%d%%")
        axes.legend(["Strom  und Gas", "Holz"], loc="upper left", bbox_to_anchor=(1, 1))

    assert_printed(rows_of(draw, tmp_path), {("", "Strom und Gas"): 40, ("", "Holz"): 60})


def test_names_of_unequal_length_may_stand_left_of_their_swatches(tmp_path):
    def draw(axes):
        stacks(axes)
        axes.get_legend().remove()
        for y, name, colour in (0.9, "Erdgas", BLUE), (0.85, "Fernwärme", ORANGE):
            axes.text(1.03, y, name, transform=axes.transAxes, va="center")
            swatch = Rectangle((1.22, y - 0.015), 0.05, 0.03, color=colour, clip_on=False)
            axes.add_patch(swatch).set_transform(axes.transAxes)

    assert_measured(rows_of(draw, tmp_path), BOTH)


def test_uneven_numbers_may_name_categories(tmp_path):
    names = ["16", "8", "4", "3", "2"]
    rows = rows_of(lambda axes: axes.bar(names, [*GAS, 90]), tmp_path)
    assert_measured(rows, {("", name): size for name, size in zip(names, [*GAS, 90], strict=True)})


def test_layers_of_one_bar_are_one_mark(tmp_path):
    def draw(axes):
        axes.bar(YEARS, GAS, alpha=0.8)
        axes.bar(YEARS, GAS, alpha=0.3)

    assert_measured(rows_of(draw, tmp_path), ALONE)


def test_label_that_fits_by_chance_among_others_that_do_not_waits_too(tmp_path):
    def draw(axes):
        axes.bar_label(axes.bar(YEARS, GAS), [412, 120, 390, 250])

    rows = rows_of(draw, tmp_path)
    assert [row.status for row in rows] == ["review"] * 4


def test_only_what_shows_of_overlaid_segments_counts(tmp_path):
    def draw(axes):
        axes.bar(YEARS, np.add(GAS, 30), color=BLUE, label="Erdgas")
        axes.bar(YEARS, HEAT, bottom=GAS, color=ORANGE, label="Fernwärme")
        axes.legend(loc="upper left", bbox_to_anchor=(1, 1))

    assert_measured(rows_of(draw, tmp_path), BOTH)


def test_segments_over_an_unseen_one_are_not_measured_from_the_floor(tmp_path):
    def draw(axes):
        stacks(axes)
        axes.bar(YEARS, 40, bottom=np.add(GAS, HEAT), color="green", label="Holz")
        axes.legend(loc="upper left", bbox_to_anchor=(1, 1))
        axes.patches[0].set_visible(False)

    found = accepted(rows_of(draw, tmp_path))
    assert ("Holz", "2020") not in found
    assert abs(found["Holz", "2030"].value - 40) < 1


def test_ticks_in_brackets_are_negative(tmp_path):
    def draw(axes):
        axes.bar(YEARS, GAS)
        axes.yaxis.set_major_formatter(lambda value, _: f"({value:.0f})" if value else "0")

    assert_measured(rows_of(draw, tmp_path), {key: -value for key, value in ALONE.items()})


def test_series_are_named_left_of_the_first_stack(tmp_path):
    def draw(axes):
        stacks(axes, labelled=True)
        axes.get_legend().remove()
        without_axis(axes)
        for name, y in ("Erdgas", GAS[0] / 2), ("Fernwärme", GAS[0] + HEAT[0] / 2):
            axes.text(-0.62, y, name, ha="right", va="center")

    assert_printed(rows_of(draw, tmp_path), BOTH)


def test_chart_of_one_series_does_not_take_the_legend_of_its_neighbour(tmp_path):
    def draw(axes):
        figure = axes.figure
        figure.clear()
        left, right = figure.subplots(1, 2)
        left.bar(YEARS, GAS, color=BLUE)
        stacks(right)

    assert_measured(rows_of(draw, tmp_path), ALONE | BOTH)


def test_category_of_two_lines_may_fill_its_bars_place(tmp_path):
    names = [f"Sektor {letter}" for letter in "ABCDEFGHIJKL"]
    names[4] = "Handel und\nGewerbe"
    rows = rows_of(lambda axes: axes.barh(names, range(20, 32)), tmp_path)
    assert {row.category for row in accepted(rows).values()} == {" ".join(n.split()) for n in names}


@pytest.mark.parametrize(
    ("labels", "truth"),
    [
        (["<30\n25%", "30-50\n60%", ">50\n15%"], {"<30": 25, "30-50": 60, ">50": 15}),
        (["Gas (25%)", "Öl (60%)", "Holz (15%)"], {"Gas": 25, "Öl": 60, "Holz": 15}),
        (["Gas 25", "Öl 60", "Holz 15"], {"Gas": 25, "Öl": 60, "Holz": 15}),
    ],
    ids=["classes", "shares in brackets", "short amounts"],
)
def test_names_of_slices_are_parted_from_their_numbers(labels, truth, tmp_path):
    rows = rows_of(lambda axes: axes.pie([25, 60, 15], labels=labels), tmp_path)
    assert_printed(rows, {("", name): value for name, value in truth.items()})


def test_title_names_no_slice(tmp_path):
    def draw(axes):
        axes.pie([5, 60, 35], labels=["", "Gas 60%", "Holz 35%"], startangle=81)
        axes.set_title("Verbrauch nach Energieträgern", size=14)

    assert_printed(rows_of(draw, tmp_path), {("", "Gas"): 60, ("", "Holz"): 35})


def test_names_that_are_pictures_in_a_drawn_chart_are_read_by_ocr(tmp_path):
    pdf = chart_pdf(stacks)
    page = pdf[0]
    places = [page.search_for(year)[0] for year in YEARS]
    pictures = [page.get_pixmap(clip=place, dpi=300) for place in places]
    for place in places:
        page.add_redact_annot(place, fill=False)
    page.apply_redactions(graphics=pymupdf.PDF_REDACT_LINE_ART_NONE)
    for place, picture in zip(places, pictures, strict=True):
        page.insert_image(place, pixmap=picture)
    assert_measured(chart_rows(parsed(pdf, tmp_path, ocr="auto")), BOTH)


def test_passage_keeps_a_value_in_the_column_of_its_series(tmp_path):
    def draw(axes):
        axes.bar(YEARS[:3], GAS[:3], label="Erdgas")
        axes.bar_label(axes.bar(YEARS[3:], HEAT[3:], label="Fernwärme"))
        axes.legend()

    (table,) = parsed(chart_pdf(draw), tmp_path).tables
    assert _rows(table)[4].text == "2040 |  | 340"
