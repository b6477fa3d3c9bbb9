import numpy as np
import pymupdf
import pytest
from matplotlib.ticker import PercentFormatter

from chart_pages import (
    BLUE,
    BOTH,
    CARRIERS,
    GAS,
    HEAT,
    NAMED,
    ORANGE,
    YEARS,
    accepted,
    areas,
    assert_measured,
    assert_printed,
    chart_pdf,
    known,
    lines,
    parsed,
    rows_of,
    stacks,
)
from gleanery.extract.chart_points import chart_rows
from gleanery.parse.markdown import markdown_of
from gleanery.parse.text_spans import text_json

ALONE = {("", year): value for year, value in zip(YEARS, GAS, strict=True)}


def clusters(axes):
    axes.bar(np.arange(4) - 0.2, GAS, 0.4, label="Erdgas")
    axes.bar(np.arange(4) + 0.2, HEAT, 0.4, label="Fernwärme")
    axes.set_xticks(range(4), YEARS)
    axes.legend()


def across(axes):
    axes.barh(YEARS, GAS, label="Erdgas")
    axes.barh(YEARS, HEAT, left=GAS, label="Fernwärme")
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1))


@pytest.mark.parametrize("draw", [stacks, clusters, across, lines, areas])
def test_unlabelled_marks_are_measured_within_their_tolerance(draw, tmp_path):
    rows = rows_of(draw, tmp_path)
    assert_measured(rows, BOTH)
    assert {row.unit for row in rows} == {"GWh"}


@pytest.mark.parametrize(
    "axis", [{"ylim": (50, 450)}, {"yscale": "log", "ylim": (1, 1000)}], ids=["from 50", "log"]
)
def test_axis_need_not_begin_at_zero(axis, tmp_path):
    rows = rows_of(lambda axes: (axes.bar(YEARS, GAS), axes.set(**axis)), tmp_path)
    assert_measured(rows, ALONE, share=0.01)


def test_power_of_ten_over_the_axis_multiplies_it(tmp_path):
    rows = rows_of(lambda axes: axes.bar(YEARS, [value * 10**5 for value in GAS]), tmp_path)
    assert_measured(rows, {key: value * 10**5 for key, value in ALONE.items()})


def test_bars_under_zero_are_negative(tmp_path):
    values = [120, -45, 80, -160]
    rows = rows_of(lambda axes: axes.bar(YEARS, values), tmp_path)
    assert_measured(rows, known(**{"": values}))


@pytest.mark.parametrize("turn", [0, 30, 90])
def test_categories_may_be_turned_and_wrapped(turn, tmp_path):
    def draw(axes):
        axes.bar([name.replace(" und ", " und\n") for name in CARRIERS], GAS)
        axes.tick_params("x", rotation=turn)

    assert_measured(rows_of(draw, tmp_path), NAMED)


def test_years_between_the_printed_ones_are_counted(tmp_path):
    truth = {("", str(2000 + n)): 100 + n * n % 17 for n in range(21)}

    def draw(axes):
        axes.bar(range(2000, 2021), list(truth.values()))
        axes.set_xticks(range(2000, 2021, 5))

    assert_measured(rows_of(draw, tmp_path), truth)


def test_label_is_the_value_and_the_total_is_its_witness(tmp_path):
    def draw(axes):
        stacks(axes, labelled=True)
        axes.bar_label(axes.containers[1], np.add(GAS, HEAT))

    document = parsed(chart_pdf(draw), tmp_path)
    assert_printed(chart_rows(document), BOTH)
    assert all("the total of the stack" in point.witnesses for point in document.charts[0].points)


def test_labels_give_the_scale_where_there_is_no_axis(tmp_path):
    rows = rows_of(lambda axes: (stacks(axes, True), axes.yaxis.set_visible(False)), tmp_path)
    assert_printed(rows, BOTH)


def test_amounts_in_stacks_of_one_height_are_not_shares(tmp_path):
    def draw(axes):
        share = 100 * np.divide(GAS, np.add(GAS, HEAT))
        axes.bar_label(axes.bar(YEARS, share, label="Erdgas"), GAS, label_type="center")
        bars = axes.bar(YEARS, 100 - share, bottom=share, label="Fernwärme")
        axes.bar_label(bars, HEAT, label_type="center")
        axes.yaxis.set_major_formatter(PercentFormatter())
        axes.legend(loc="upper left", bbox_to_anchor=(1, 1))

    rows = rows_of(draw, tmp_path)
    assert_printed(rows, BOTH)
    assert {row.unit for row in rows} == {"GWh"}


def test_label_that_its_bar_belies_goes_to_review(tmp_path):
    rows = rows_of(lambda a: a.bar_label(a.bar(YEARS, GAS), [412, 350, 188, 64]), tmp_path)
    assert [(row.category, row.value, row.reason) for row in rows if row.status == "review"] == [
        ("2030", 350, "its label differs from the drawing")
    ]


@pytest.mark.parametrize("style", [{}, {"wedgeprops": {"width": 0.4}}, {"explode": [0, 0.1, 0, 0]}])
def test_slices_take_the_names_and_shares_beside_them(style, tmp_path):
    rows = rows_of(lambda a: a.pie(GAS, labels=CARRIERS, autopct="%.1f%%", **style), tmp_path)
    assert_printed(rows, {key: round(100 * v / sum(GAS), 1) for key, v in NAMED.items()})
    assert {row.unit for row in rows} == {"%"}


def two_axes(axes, names):
    bars = axes.bar(YEARS, GAS, color=BLUE)
    right = axes.twinx()
    (line,) = right.plot(YEARS, [12, 31, 55, 84], color=ORANGE)
    axes.set_ylabel("GWh")
    right.set_ylabel("kt")
    axes.figure.legend([bars, line], names, loc="outside lower center", ncols=2)


def test_series_is_measured_on_the_axis_that_names_it(tmp_path):
    rows = rows_of(lambda axes: two_axes(axes, ["Verbrauch", "Ausstoß (kt)"]), tmp_path)
    assert_measured(rows, known(Verbrauch=GAS, **{"Ausstoß (kt)": [12, 31, 55, 84]}))
    assert {(row.series, row.unit) for row in rows} == {
        ("Verbrauch", "GWh"),
        ("Ausstoß (kt)", "kt"),
    }


def one_colour(axes):
    axes.bar(YEARS, GAS, color=BLUE, label="Erdgas")
    axes.bar(YEARS, HEAT, bottom=GAS, color=BLUE, edgecolor="white", label="Fernwärme")
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1))


def broken(axes):
    axes.bar(YEARS, [3.5, 2.2, 1.4, 2.8])
    axes.set_yticks(range(5), [0, 800, 900, 1000, 1100])


def in_depth(axes):
    axes.bar(YEARS, GAS, 0.5)
    for x, top in enumerate(GAS):
        axes.fill(x + np.array([-0.25, 0.25, 0.4, -0.1]), top + np.array([0, 0, 15, 15]), "navy")


def flows(axes):
    for number, (foot, height) in enumerate([(0, 3), (3.2, 2), (5.4, 1), (6.6, 2)]):
        xs = np.linspace(0, 8, 30)
        ys = foot + (1 + number - foot / 2) * (1 - np.cos(xs * np.pi / 8)) / 2
        axes.fill_between(xs, ys, ys + height, color=f"C{number}", alpha=0.5, linewidth=0)
        axes.bar([-0.1, 8.1], height, 0.2, [ys[0], ys[-1]], color="black")
        axes.text(0.3, ys[0] + height / 2, f"Quelle {height * 110}")
    axes.axis("off")


def districts(axes):
    chance, turns = np.random.default_rng(1), np.linspace(0, 2 * np.pi, 40)
    for number in range(8):
        reach, x, y = chance.uniform(0.35, 0.5, 40), number % 4, number // 4
        axes.fill(x + reach * np.cos(turns), y + reach * np.sin(turns))
        axes.text(x, y, str(chance.integers(10, 99)))
    axes.axis("off")


@pytest.mark.parametrize(
    ("draw", "status", "reason"),
    [
        (one_colour, "refused", "two series have one colour"),
        (broken, "refused", "axis is broken"),
        (in_depth, "refused", "3-D"),
        (flows, "refused", "Sankey"),
        (districts, "refused", "map"),
        (lambda axes: two_axes(axes, ["Verbrauch", "Ausstoß"]), "review", "which of the two axes"),
        (lambda axes: (stacks(axes), axes.get_legend().remove()), "review", "names its series"),
    ],
)
def test_what_cannot_be_read_safely_is_listed_with_its_reason(draw, status, reason, tmp_path):
    rows = rows_of(draw, tmp_path)
    assert rows
    assert all(row.status == status and reason in row.reason for row in rows)


def test_bar_that_runs_past_the_axis_is_not_measured(tmp_path):
    rows = rows_of(lambda axes: (axes.bar(YEARS, GAS), axes.set_ylim(0, 350)), tmp_path)
    assert [category for _, category in accepted(rows)] == YEARS[1:]


def test_turned_page_reads_the_same(tmp_path):
    upright = chart_pdf(stacks)
    pdf = chart_pdf(lambda axes: None)
    page = pdf.new_page(width=842, height=595)
    page.show_pdf_page(page.rect, upright, rotate=90)
    page.set_rotation(90)
    pdf.delete_page(0)
    assert_measured(chart_rows(parsed(pdf, tmp_path)), BOTH)


def test_reading_is_a_table_under_its_figure_and_says_what_is_measured(tmp_path):
    def draw(axes):
        stacks(axes)
        axes.bar_label(axes.containers[0], label_type="center")

    document = parsed(chart_pdf(draw), tmp_path)
    markdown, text = markdown_of(document), text_json(document).decode()
    assert (
        "> *Read from the chart; ≈ is measured:*\n>\n"
        "> | GWh | Erdgas | Fernwärme |\n> | --- | --- | --- |\n> | 2020 | 412 | ≈58"
    ) in markdown
    for word in "Erdgas", "2035", "412", "400":  # The last is a tick, and in no cell.
        assert markdown.count(word) == text.count(word) == 1
    assert "≈" not in text


def test_sliver_at_the_foot_of_a_stack_is_not_negative(tmp_path):
    def draw(axes):
        axes.bar(YEARS, [4] * 4, label="Strom")
        axes.bar(YEARS, GAS, bottom=4, label="Erdgas")
        axes.legend()

    assert_measured(rows_of(draw, tmp_path), known(Strom=[4] * 4, Erdgas=GAS))


def test_shares_over_stacks_are_not_the_values_of_slivers(tmp_path):
    def draw(axes):
        axes.bar(YEARS, np.multiply(GAS, 1000), label="Erdgas")
        top = axes.bar(YEARS, [150] * 4, bottom=np.multiply(GAS, 1000), label="Strom")
        axes.bar_label(top, ["100%", "74%", "46%", "16%"])
        axes.legend()

    assert {row.origin for row in rows_of(draw, tmp_path)} == {"drawing"}


def test_hatched_segment_is_known_by_its_outline(tmp_path):
    def draw(axes):
        axes.bar(YEARS, GAS, label="Erdgas")
        axes.bar(YEARS, HEAT, bottom=GAS, fill=False, label="Fernwärme")
        axes.legend(loc="upper left", bbox_to_anchor=(1, 1))

    assert_measured(rows_of(draw, tmp_path), BOTH)


def test_label_in_brackets_under_zero_is_negative(tmp_path):
    values = [120, -45, 80, -160]
    rows = rows_of(
        lambda a: a.bar_label(a.bar(YEARS, values), [120, "(45)", 80, "(160)"]), tmp_path
    )
    assert_printed(rows, known(**{"": values}))


@pytest.mark.parametrize("form", ["vector", "picture"])
def test_pie_may_be_stretched(form, tmp_path):
    def draw(axes):
        axes.pie(GAS, labels=CARRIERS, autopct="%.0f%%")
        axes.set_aspect(0.88)

    shares = dict(zip(NAMED, [43, 31, 19, 7], strict=True))
    assert_printed(rows_of(draw, tmp_path, form), shares, "text" if form == "vector" else "ocr")


def test_numbers_in_a_legend_may_be_part_of_its_names(tmp_path):
    names = ["unter 5%", "5% bis 10%", "10% bis 20%", "keine Angabe"]

    def draw(axes):
        slices, *_ = axes.pie([40, 30, 18, 12], autopct="%.0f%%")
        axes.legend(slices, names, loc="upper left", bbox_to_anchor=(1, 1))

    shares = {("", name): share for name, share in zip(names, [40, 30, 18, 12], strict=True)}
    assert_printed(rows_of(draw, tmp_path), shares)


def test_table_with_shaded_cells_and_data_bars_stays_a_table(tmp_path):
    pdf = chart_pdf(lambda axes: axes.axis("off"), "Tabelle 1: Endenergieverbrauch in GWh")
    rows = [("Energieträger", *YEARS[:2]), *zip(CARRIERS, GAS, HEAT, strict=True)]
    for number, row in enumerate(rows):
        y = 330 + 18 * number
        for column, text in enumerate(row):
            x = 70 + 140 * column
            if number and column:
                pdf[0].draw_rect((x + 1, y + 2, x + text / 5, y + 16), None, (0.6, 0.8, 1))
            pdf[0].draw_rect((x, y, x + 140, y + 18), width=0.5)
            pdf[0].insert_text((x + (110 if column else 4), y + 13), str(text), fontsize=9)
    document = parsed(pdf, tmp_path)
    assert [(table.rows, table.columns, table.figure) for table in document.tables] == [(5, 3, "")]
    assert not document.charts


def test_a_chart_on_a_slide_leaves_its_title_to_the_slide(tmp_path):
    page = pymupdf.open().new_page(width=360, height=270)
    page.draw_rect(page.rect, color=None, fill=(0.97, 0.97, 0.97))
    page.insert_text((10, 24), "Demand by quarter", fontsize=16)
    for number in range(5):
        y = 230 - 45 * number
        page.insert_text((22, y + 3), f"{10 * number + 10}", fontsize=8)
        page.draw_line((40, y), (300, y), color=(0.7, 0.7, 0.7))
    for number, top in enumerate((80, 120, 170)):
        page.draw_rect((60 + 80 * number, top, 100 + 80 * number, 230), color=None, fill=(0, 0, 1))
    title, figure, *_ = parsed(page.parent, tmp_path).blocks
    assert (title.kind, title.text, figure.kind) == ("title", "Demand by quarter", "figure")
