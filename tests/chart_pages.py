"""Pages with one chart each, drawn by matplotlib."""

import io

import matplotlib.style
import pymupdf
from matplotlib.figure import Figure

from gleanery.extract.chart_points import chart_rows
from gleanery.model.settings.load import load_settings
from gleanery.parse.read import parse_file

PLACE = pymupdf.Rect(70, 160, 525, 420)
YEARS = ["2020", "2030", "2035", "2040"]
GAS, HEAT = [412, 305, 188, 64], [58, 121, 233, 340]
CARRIERS = ["Erdgas", "Heizöl und Kohle", "Fernwärme", "Strom"]
NAMED = {("", name): value for name, value in zip(CARRIERS, GAS, strict=True)}
BLUE, ORANGE = "#4472c4", "#ed7d31"
PROSE = "Die Stadt hat den Verbrauch erhoben, und die Abbildung zeigt, wie er sich verteilt. "


# Importing the reports changes the style, so that no power of ten would be typeset.
@matplotlib.style.context("default")
def chart_pdf(draw, caption="Abbildung 1: Endenergieverbrauch in GWh", form="vector", text=""):
    """`draw` gets the axes. The chart's `form` is vector, picture or outlines."""
    figure = Figure(figsize=(7, 4), layout="constrained")
    draw(figure.subplots())
    file = io.BytesIO()
    with matplotlib.rc_context({"pdf.fonttype": 42, "svg.fonttype": "path"}):
        figure.savefig(
            file, format={"vector": "pdf", "picture": "png", "outlines": "svg"}[form], dpi=140
        )
    pdf = pymupdf.open()
    pdf.set_metadata({"creationDate": "D:20240301"})
    page = pdf.new_page()
    page.insert_textbox((70, 70, 525, 150), PROSE * 3, fontsize=11)
    if form == "picture":
        page.insert_image(PLACE, stream=file.getvalue())
    elif form == "outlines":
        drawing = pymupdf.open(stream=file.getvalue(), filetype="svg").convert_to_pdf()
        page.show_pdf_page(PLACE, pymupdf.open(stream=drawing))
    else:
        page.show_pdf_page(PLACE, pymupdf.open(stream=file.getvalue()))
    page.insert_text((70, 440), caption, fontname="hebo")
    page.insert_textbox((70, 460, 525, 560), text or PROSE * 3, fontsize=11)
    return pdf


def parsed(pdf, folder, ocr="never"):
    pdf.save(path := folder / "chart.pdf")
    settings = load_settings({"pdfs": ".", "ocr": ocr, "parse": {"preset": "fast"}})
    return parse_file(path, "0" * 64, settings)


def rows_of(draw, folder, form="vector"):
    ocr = "never" if form == "vector" else "auto"
    return chart_rows(parsed(chart_pdf(draw, form=form), folder, ocr))


def accepted(rows):
    return {(row.series, row.category): row for row in rows if row.status == "accepted"}


def stacks(axes, labelled=False):
    drawn = [
        axes.bar(YEARS, GAS, color=BLUE, label="Erdgas"),
        axes.bar(YEARS, HEAT, bottom=GAS, color=ORANGE, label="Fernwärme"),
    ]
    for bars in drawn * labelled:
        axes.bar_label(bars, label_type="center")
    axes.set_ylabel("GWh")
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1))


def lines(axes):
    axes.plot(YEARS, GAS, "o-", label="Erdgas")
    axes.plot(YEARS, HEAT, "s-", label="Fernwärme")
    axes.legend()


def areas(axes):
    axes.stackplot(YEARS, GAS, HEAT, labels=["Erdgas", "Fernwärme"])
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1))


def known(**series):
    return {
        (name, year): value
        for name, values in series.items()
        for year, value in zip(YEARS, values, strict=True)
    }


BOTH = known(Erdgas=GAS, Fernwärme=HEAT)


def assert_measured(rows, truth, share=0.005):
    """Each point is there, within its own tolerance, and that is at most `share` of the largest."""
    found, largest = accepted(rows), max(map(abs, truth.values()))
    assert found.keys() == truth.keys()
    for key, row in found.items():
        assert row.origin == "drawing"
        assert abs(float(row.value) - truth[key]) <= row.tolerance <= share * largest


def assert_printed(rows, truth, origin="text"):
    found = accepted(rows)
    assert {key: float(row.value) for key, row in found.items()} == truth
    assert {(row.origin, row.tolerance) for row in found.values()} == {(origin, 0)}
