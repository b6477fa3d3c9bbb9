"""Programs that write a PDF themselves. Each draws one chart, or None if it lacks the kind."""

from __future__ import annotations

import json
import subprocess
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from .data import Spec

WIDTH, HEIGHT = 460, 260


def reportlab(spec: Spec) -> bytes | None:
    from reportlab.graphics import renderPDF
    from reportlab.graphics.charts.legends import Legend
    from reportlab.graphics.shapes import Drawing, String
    from reportlab.lib.colors import HexColor

    if spec.kind == "area":
        return None
    colours = [HexColor(colour) for colour in spec.colours]
    drawing = Drawing(WIDTH, HEIGHT)
    drawing.add((_reportlab_pie if spec.is_round else _reportlab_plot)(spec, colours))
    if not spec.is_round:
        drawing.add(String(70, 245, spec.unit, fontSize=9))
    if names := spec.categories if spec.is_round else [name for name in spec.series if name]:
        legend = Legend()
        legend.x, legend.y, legend.columnMaximum, legend.alignment = 375, 200, 6, "right"
        legend.colorNamePairs = list(zip(colours, names, strict=False))
        drawing.add(legend)
    return renderPDF.drawToString(drawing)


def _reportlab_pie(spec: Spec, colours: list[Any]) -> Any:
    from reportlab.graphics.charts.doughnut import Doughnut
    from reportlab.graphics.charts.piecharts import Pie

    pie = Pie() if spec.kind == "pie" else Doughnut()
    pie.x, pie.y, pie.width, pie.height, pie.data = 100, 40, 180, 180, spec.series[""]
    pie.labels = [spec.printed(value) for value in pie.data]
    for number, colour in enumerate(colours):
        pie.slices[number].fillColor = colour
    return pie


def _reportlab_plot(spec: Spec, colours: list[Any]) -> Any:
    from reportlab.graphics.charts.barcharts import HorizontalBarChart, VerticalBarChart
    from reportlab.graphics.charts.linecharts import HorizontalLineChart

    kinds = {"line": HorizontalLineChart, "across": HorizontalBarChart}
    plot = kinds.get(spec.kind, VerticalBarChart)()
    plot.x, plot.y, plot.width, plot.height = 105, 65, 260, 170
    plot.data = list(spec.series.values())
    plot.categoryAxis.categoryNames = spec.categories
    plot.valueAxis.labelTextFormat = spec.printed
    if spec.turn:
        plot.categoryAxis.labels.angle, plot.categoryAxis.labels.boxAnchor = spec.turn, "e"
    label = spec.printed if spec.is_labelled else None
    if spec.kind == "line":
        plot.lineLabelFormat, plot.lineLabels.fontSize = label, 7
        for number, colour in enumerate(colours):
            plot.lines[number].strokeColor = colour
        return plot
    plot.barLabelFormat, plot.barLabels.fontSize = label, 6
    plot.valueAxis.forceZero = True
    if spec.is_stacked:
        plot.categoryAxis.style, plot.barLabels.boxTarget = "stacked", "mid"
    else:
        plot.barLabels.nudge = 6
    for number, colour in enumerate(colours):
        plot.bars[number].fillColor = colour
    return plot


def gnuplot(spec: Spec) -> bytes | None:
    if spec.is_round or spec.kind == "across":
        return None
    rows = zip(spec.categories, *spec.series.values(), strict=True)
    script = [
        f"set terminal pdfcairo size {WIDTH / 72},{HEIGHT / 72} font 'sans,12'",
        "$data << END",
        *(f'"{name}" {" ".join(map(str, values))}' for name, *values in rows),
        "END",
        f"set ylabel '{spec.unit}'; set key outside; set style fill solid border -1",
        f"set xtics rotate by {spec.turn} right" if spec.turn else "",
        "" if spec.kind in ("line", "negative") else "set yrange [0:*]",
        "" if spec.kind == "area" else "set xrange [-0.6:4.6]; set offsets 0,0,graph 0.05,0",
        "plot " + ", ".join(_gnuplot_layers(spec)),
    ]
    text = "\n".join(script).encode()
    return subprocess.run(["gnuplot"], input=text, capture_output=True, check=True).stdout


def _gnuplot_layers(spec: Spec) -> list[str]:
    marks, labels, count = [], [], len(spec.series)
    for number, name in enumerate(spec.series):
        own, style = f"${number + 2}", f"lc rgb '{spec.colours[number]}' title '{name}'"
        foot = "+".join(["0", *(f"${below + 2}" for below in range(number * spec.is_stacked))])
        width = 0.7 if spec.is_stacked else 0.8 / count
        is_shifted = spec.kind != "line" and not spec.is_stacked
        x = f"$0+{(number - (count - 1) / 2) * width * is_shifted}"
        uses = {
            "line": f"0:({own}):xtic(1) with linespoints",
            "area": f"0:({foot}):({foot}+{own}):xtic(1) with filledcurves",
        }
        box = f"0:(0):({x}-{width / 2}):({x}+{width / 2}):({foot}):({foot}+{own}):xtic(1)"
        marks.append(f"$data using {uses.get(spec.kind, f'{box} with boxxyerror')} {style}")
        y = f"{foot}+{own}/2." if spec.is_stacked else f"{own}+sgn({own})*{spec.span * 0.05}"
        labels.append(f"$data using ({x}):({y}):{number + 2} with labels font ',8' notitle")
    return marks + labels * spec.is_labelled


def drawn_by_r(program: str, specs: list[Spec]) -> bytes:
    """A page for each chart, by R's own PDF device."""
    with TemporaryDirectory() as folder:
        pdf = Path(folder, "charts.pdf")
        script = [f"pdf('{pdf}', {WIDTH / 72}, {HEIGHT / 72}, pointsize = 10)"]
        calls = {"ggplot2": _ggplot_calls, "lattice": _lattice_calls, "rbase": _base_calls}[program]
        script += [line for spec in specs for line in calls(spec)]
        subprocess.run(["Rscript", "-"], input="\n".join(script).encode(), check=True)
        return pdf.read_bytes()


def _frame(spec: Spec) -> str:
    points = [
        (category, name or category, value, spec.printed(value))
        for name, values in spec.series.items()
        for category, value in zip(spec.categories, values, strict=True)
    ]
    x, name, y, label = map(_vector, zip(*points, strict=True))
    return f"data.frame(x = {2 if spec.is_round else x}, name = {name}, y = {y}, label = {label})"


def _vector(items: Iterable[object]) -> str:
    return f"c({json.dumps(list(items))[1:-1]})"


def _lattice_calls(spec: Spec) -> list[str]:
    """It has no pies and no stacked areas, and no data labels of its own."""
    paint, is_line = _vector(spec.colours), spec.kind == "line"
    settings = [
        "y ~ factor(x)" if spec.kind != "across" else "factor(x) ~ y",
        _frame(spec),
        f"{'xlab' if spec.kind == 'across' else 'ylab'} = '{spec.unit}'",
        f"par.settings = simpleTheme(col = {paint}, lwd = 2, pch = 16)",
        f"scales = list(x = list(rot = {spec.turn}))",
        "type = 'o', xlab = NULL" if is_line else f"origin = 0, stack = {int(spec.is_stacked)} > 0",
    ]
    if len(spec.series) > 1:
        place = "columns = 2" if spec.language == "de" else "space = 'right'"
        settings += [f"groups = name, auto.key = list({place}{', lines = TRUE' * is_line})"]
    return [
        "library(lattice)",
        f"print({'xyplot' if is_line else 'barchart'}({', '.join(settings)}))",
    ]


def _ggplot_calls(spec: Spec) -> list[str]:
    return ["library(ggplot2)", f"print({' + '.join(_ggplot_layers(spec))})"]


def _ggplot_layers(spec: Spec) -> list[str]:
    paint = "" if spec.kind == "column" else "colour" if spec.kind == "line" else "fill"
    is_stacked = spec.is_stacked or spec.is_round
    place = "position_stack(0.5)" if is_stacked else "position_dodge(0.9)"
    marks = {"line": "geom_line() + geom_point()", "area": "geom_area()"}
    layers = [
        f"ggplot({_frame(spec)}, aes(x, y, group = name, {paint and f'{paint} = name'}))",
        marks.get(spec.kind, f"geom_col(position = '{'stack' if is_stacked else 'dodge'}')"),
        f"labs(x = NULL, y = '{spec.unit}', fill = NULL, colour = NULL)",
        "theme_minimal()" if spec.language == "de" else "theme_grey()",
    ]
    if spec.is_labelled:
        place = "'identity'" if spec.kind == "line" else place
        lift = 0.5 if is_stacked else -0.4
        layers += [
            f"geom_text(aes(label = label), position = {place}, vjust = {lift}, size = 2.6, "
            "colour = 'black')"
        ]
    if spec.turn:
        layers += [f"guides(x = guide_axis(angle = {spec.turn}))"]
    if spec.is_round:
        layers += ["coord_polar('y')", "theme_void()", *["xlim(0.5, 2.5)"] * (spec.kind == "ring")]
    return layers + ["coord_flip()"] * (spec.kind == "across")


def _base_calls(spec: Spec) -> list[str]:
    values = [value for own in zip(*spec.series.values(), strict=True) for value in own]
    is_across = spec.kind == "across"
    calls = [
        f"m <- matrix({_vector(values)}, {len(spec.series)}); x <- {_vector(spec.categories)}",
        f"printed <- {_vector(map(spec.printed, values))}",
        f"paint <- {_vector(spec.colours)}[1:nrow(m)]",
        f"par(mar = c(6, {9 if is_across else 5}, 2, 9), las = {2 if spec.turn else 1}, xpd = NA)",
        "tops <- apply(m, 2, cumsum)",
    ]
    if spec.is_round:
        return [
            *calls,
            f"pie(m[1, ], paste(x, printed), col = {_vector(spec.colours)}, radius = 1)",
        ]
    title = f"{'xlab' if is_across else 'ylab'} = '{spec.unit}'"
    axes = f"xaxt = 'n', xlab = '', {title}); axis(1, seq(x), x); at <- col(m)"
    calls += [
        {
            "line": f"matplot(t(m), type = 'o', lty = 1, lwd = 2, pch = 16, col = paint, {axes}",
            "area": f"matplot(t(tops), type = 'n', ylim = c(0, max(tops)), {axes}; "
            "for (n in 1:nrow(m)) polygon(c(1:5, 5:1), c(tops[n, ], rev(tops[n, ] - m[n, ])), "
            "col = paint[n])",
        }.get(
            spec.kind,
            f"at <- barplot(m, names.arg = x, col = paint, beside = {int(not spec.is_stacked)} > 0,"
            f" horiz = {int(is_across)} > 0, {title})",
        )
    ]
    if spec.is_labelled:
        place = ["rep(at, each = nrow(m))", "tops - m / 2"][:: -1 if is_across else 1]
        where = ", ".join(place) if spec.is_stacked else "at, m, pos = ifelse(m < 0, 1, 3)"
        calls += [f"text({where}, labels = printed, cex = 0.75)"]
    if len(spec.series) > 1:
        calls += [
            f"legend(par('usr')[2], par('usr')[4], {_vector(spec.series)}, fill = paint, bty = 'n')"
        ]
    return calls
