"""Draw charts of known data: `python -m benchmarks.charts.press FOLDER PROGRAM...`.

Each chart is set on a page twice, as a drawing and as a picture; `points.csv` lists the data.
The programs of `browser.NPM_FILES` need their npm packages in the working directory.
"""

from __future__ import annotations

import csv
import sys
from dataclasses import replace
from pathlib import Path

import pymupdf

from . import browser, native
from .data import Spec, specs

COLUMNS = ["file", "page", "category", "series", "value", "printed", "span", "drawing"]
PLACE = pymupdf.Rect(70, 160, 525, 420)
PICTURE_PIXELS = 1000
PROSE = {
    "en": "The town has counted the energy that it uses, and the figure shows how it is divided. ",
    "de": "Die Stadt hat den Verbrauch erhoben, und die Abbildung zeigt, wie er sich verteilt. ",
}
CAPTION = {"en": "Figure 1: Final energy use in {}", "de": "Abbildung 1: Endenergieverbrauch in {}"}


def drawn(program: str) -> list[tuple[Spec, pymupdf.Page]]:
    wanted = list(specs(program))
    if program in ("reportlab", "gnuplot"):
        files = [(spec, getattr(native, program)(spec)) for spec in wanted]
        return [(spec, pymupdf.open(stream=file)[0]) for spec, file in files if file]
    if program == "lattice":
        plain = [replace(spec, is_labelled=False) for spec in wanted]
        wanted = [spec for spec in plain if not spec.is_round and spec.kind != "area"]
    if program in ("ggplot2", "lattice", "rbase"):
        pdf = native.drawn_by_r(program, wanted)
    else:
        pdf = browser.printed(program, [getattr(browser, program)(spec) for spec in wanted])
    return list(zip(wanted, pymupdf.open(stream=pdf), strict=True))


def set_on_page(spec: Spec, chart: pymupdf.Page, drawing: str, path: Path) -> None:
    with pymupdf.open() as pdf:
        page = pdf.new_page()
        page.insert_textbox((70, 70, 525, 150), PROSE[spec.language] * 3, fontsize=11)
        if drawing == "vector":
            page.show_pdf_page(PLACE, chart.parent, chart.number)
        else:
            zoom = PICTURE_PIXELS / chart.rect.width
            page.insert_image(PLACE, pixmap=chart.get_pixmap(matrix=pymupdf.Matrix(zoom, zoom)))
        page.insert_text((70, 440), CAPTION[spec.language].format(spec.unit), fontname="hebo")
        page.insert_textbox((70, 460, 525, 560), PROSE[spec.language] * 3, fontsize=11)
        pdf.save(path, deflate=True)


def main(folder: Path, programs: list[str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    rows: list[list[object]] = [list(COLUMNS)]
    for program in programs:
        for number, (spec, chart) in enumerate(drawn(program), start=1):
            for drawing in ["vector"] * (program != "chartjs") + ["picture"]:
                path = folder / f"{program}_{number:02}_{spec.kind}_{drawing}.pdf"
                set_on_page(spec, chart, drawing, path)
                rows += [
                    [path.name, 1, category, name, value, int(spec.is_labelled), spec.span, drawing]
                    for name, values in spec.series.items()
                    for category, value in zip(spec.categories, values, strict=True)
                ]
    with (folder / "points.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
