"""Programs that draw in a browser. Each gives the HTML of one chart, or None."""

from __future__ import annotations

import json
import os
import subprocess
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from .data import Spec

WIDTH, HEIGHT = 680, 390
QUIET = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"]
QUIET += ["--disable-component-update", "--disable-sync", "--no-pdf-header-footer"]
NPM_FILES = {
    "echarts": ["echarts/dist/echarts.min.js"],
    "apexcharts": ["apexcharts/dist/apexcharts.min.js"],
    "billboard": ["billboard.js/dist/billboard.pkgd.min.js", "billboard.js/dist/billboard.min.css"],
    "chartjs": [
        "chart.js/dist/chart.umd.js",
        "chartjs-plugin-datalabels/dist/chartjs-plugin-datalabels.min.js",
    ],
}


def printed(program: str, charts: list[str]) -> bytes:
    """A PDF with one page for each chart."""
    style = f"@page {{size: {WIDTH}px {HEIGHT}px; margin: 0}} body {{margin: 0}}"
    style += f" section {{width: {WIDTH}px; height: {HEIGHT}px; overflow: hidden}}"
    head = f"<meta charset=utf-8><style>{style}</style>"
    for library in _libraries(program):
        tag = "<script src='{}'></script>"
        tag = "<link rel=stylesheet href='{}'>" if library.suffix == ".css" else tag
        head += tag.format(library.resolve().as_uri())
    with TemporaryDirectory() as folder:
        page, pdf = Path(folder, "charts.html"), Path(folder, "charts.pdf")
        page.write_text(head + "".join(f"<section>{c}</section>" for c in charts), "utf-8")
        flags = ["--headless", f"--user-data-dir={folder}/profile", f"--print-to-pdf={pdf}"]
        flags += ["--no-sandbox"] * (os.geteuid() == 0) + ["--virtual-time-budget=5000"]
        subprocess.run(["chromium", *QUIET, *flags, page.as_uri()], capture_output=True, check=True)
        return pdf.read_bytes()


def _libraries(program: str) -> list[Path]:
    if program == "plotly":
        return [Path(str(files("plotly") / "package_data" / "plotly.min.js"))]
    return [Path("node_modules", name) for name in NPM_FILES.get(program, [])]


def plotly(spec: Spec) -> str:
    traces = [_plotly_trace(spec, name, values) for name, values in spec.series.items()]
    categories = {"type": "category", "automargin": True, "tickangle": -spec.turn}
    values = {"title": {"text": spec.unit}, "automargin": True}
    x, y = (values, categories) if spec.kind == "across" else (categories, values)
    layout = {
        "width": WIDTH,
        "height": HEIGHT,
        "margin": {"t": 30, "b": 50, "l": 50, "r": 30},
        "colorway": spec.colours,
        "barmode": "stack" if spec.is_stacked else "group",
        "separators": ",." if spec.language == "de" else ".,",
        "xaxis": x,
        "yaxis": y,
    }
    arguments = json.dumps([traces, layout, {"staticPlot": True}])
    return f"<script>Plotly.newPlot(document.currentScript.parentNode, ...{arguments})</script>"


def _plotly_trace(spec: Spec, name: str, values: list[int]) -> dict[str, Any]:
    text = [spec.printed(value) for value in values] if spec.is_labelled else None
    trace = {"name": name, "text": text, "type": "bar", "x": spec.categories, "y": values}
    if spec.is_round:
        pie = {"type": "pie", "labels": spec.categories, "values": values, "textinfo": "text"}
        return trace | pie | {"hole": 0.5 * (spec.kind == "ring")}
    changes: dict[str, dict[str, Any]] = {
        "across": {"x": values, "y": spec.categories, "orientation": "h"},
        "line": {"type": "scatter", "mode": "lines+markers+text", "textposition": "top center"},
        "area": {"type": "scatter", "mode": "lines", "stackgroup": "all"},
    }
    return trace | changes.get(spec.kind, {})


def pygal(spec: Spec) -> str:
    import pygal
    from pygal.style import Style

    kinds = {
        "stacked": pygal.StackedBar,
        "across": pygal.HorizontalStackedBar,
        "line": pygal.Line,
        "area": pygal.StackedLine,
    }
    chart = (pygal.Pie if spec.is_round else kinds.get(spec.kind, pygal.Bar))(
        width=WIDTH,
        height=HEIGHT,
        js=[],
        style=Style(colors=spec.colours, value_font_size=10, opacity="1"),
        fill=spec.kind == "area",
        inner_radius=0.5 * (spec.kind == "ring"),
        print_values=spec.is_labelled,
        value_formatter=spec.printed,
        x_label_rotation=spec.turn,
        show_legend=spec.kind != "column",
        truncate_label=-1,
    )
    if spec.is_round:
        for name, value in zip(spec.categories, spec.series[""], strict=True):
            chart.add(name, value)
    else:
        chart.x_labels = spec.categories
        setattr(chart, "x_title" if spec.kind == "across" else "y_title", spec.unit)
        for name, values in spec.series.items():
            chart.add(name, values)
    return chart.render(is_unicode=True, disable_xml_declaration=True)


def echarts(spec: Spec) -> str:
    categories = {"type": "category", "data": spec.categories, "axisLabel": {"rotate": spec.turn}}
    axes = [categories | {"boundaryGap": spec.kind != "area"}, {"type": "value", "name": spec.unit}]
    option = {
        "animation": False,
        "color": spec.colours,
        "legend": {"show": spec.kind != "column"},
        "series": [_echarts_series(spec, name, values) for name, values in spec.series.items()],
    }
    if not spec.is_round:
        option["xAxis"], option["yAxis"] = reversed(axes) if spec.kind == "across" else axes
    chart = "echarts.init(document.currentScript.parentNode, null, {renderer: 'svg'})"
    return f"<script>{chart}.setOption({json.dumps(option)})</script>"


def _echarts_series(spec: Spec, name: str, values: list[int]) -> dict[str, Any]:
    data = [{"value": value, "label": {"formatter": spec.printed(value)}} for value in values]
    label = {"show": spec.is_labelled, "fontSize": 10}
    if spec.is_round:
        data = [own | {"name": slice_} for own, slice_ in zip(data, spec.categories, strict=True)]
        radius = ["35%" if spec.kind == "ring" else 0, "65%"]
        return {"type": "pie", "data": data, "radius": radius, "label": label}
    return {
        "name": name,
        "type": "line" if spec.kind in ("line", "area") else "bar",
        "data": data,
        "stack": "all" if spec.is_stacked else None,
        "areaStyle": {} if spec.kind == "area" else None,
        "label": label | {"position": "inside" if spec.is_stacked else "top"},
    }


def _script(call: str, spec: Spec, options: dict[str, Any]) -> str:
    """In `options`, the text `PRINT` stands for a function that prints a number."""
    text = json.dumps(options).replace('"PRINT"', f"n => n.toLocaleString('{spec.language}')")
    return (
        f"<script>{call.format(parent='document.currentScript.parentNode', options=text)}</script>"
    )


def apexcharts(spec: Spec) -> str:
    kinds = {"line": "line", "area": "area", "pie": "pie", "ring": "donut"}
    chart = {"type": kinds.get(spec.kind, "bar"), "stacked": spec.is_stacked, "height": HEIGHT - 20}
    options: dict[str, Any] = {
        "chart": chart | {"animations": {"enabled": False}, "toolbar": {"show": False}},
        "colors": spec.colours,
        "dataLabels": {"enabled": spec.is_labelled, "formatter": "PRINT"},
        "plotOptions": {"bar": {"horizontal": spec.kind == "across"}},
        "series": [{"name": name, "data": values} for name, values in spec.series.items()],
        "xaxis": {"categories": spec.categories},
        "yaxis": {"title": {"text": spec.unit}, "labels": {"maxWidth": 300}},
    }
    if spec.is_round:
        options |= {"series": spec.series[""], "labels": spec.categories}
        options["dataLabels"]["formatter"] = "SLICE"
    script = _script("new ApexCharts({parent}, {options}).render()", spec, options)
    amount = f"(_, o) => o.w.config.series[o.seriesIndex].toLocaleString('{spec.language}')"
    return script.replace('"SLICE"', amount)


def billboard(spec: Spec) -> str:
    kinds = {"line": "line", "area": "area", "pie": "pie", "ring": "donut"}
    columns = [[name or spec.unit, *values] for name, values in spec.series.items()]
    if spec.is_round:
        columns = [list(pair) for pair in zip(spec.categories, spec.series[""], strict=True)]
    names = {"type": "category", "categories": spec.categories, "tick": {"rotate": spec.turn}}
    values = {"label": {"text": spec.unit, "position": "outer-middle"}}
    options = {
        "data": {
            "columns": columns,
            "type": kinds.get(spec.kind, "bar"),
            "groups": [list(spec.series)] * spec.is_stacked,
            "labels": spec.is_labelled and {"format": "PRINT", "centered": spec.is_stacked},
        },
        "axis": {"rotated": spec.kind == "across", "x": names, "y": values},
        "color": {"pattern": spec.colours},
        "size": {"width": WIDTH, "height": HEIGHT - 10},
        "transition": {"duration": 0},
        **{kind: {"label": {"format": "PRINT"}} for kind in ("pie", "donut")},
    }
    if spec.is_labelled and not spec.is_round:
        options["data"]["labels"]["colors"] = "black"  # type: ignore[index]
    call = "bb.generate({{bindto: {parent}.firstChild, ...{options}}})"
    return "<div></div>" + _script(call, spec, options)


def chartjs(spec: Spec) -> str:
    """It paints on a canvas, so its charts are always pictures."""
    kinds = {"line": "line", "area": "line", "pie": "pie", "ring": "doughnut"}
    paints = [spec.colours] if spec.is_round else spec.colours
    sets = [
        {"label": name, "data": values, "backgroundColor": paint, "fill": spec.kind == "area"}
        | ({} if spec.is_round else {"borderColor": paint})
        for (name, values), paint in zip(spec.series.items(), paints, strict=False)
    ]
    place = {} if spec.is_stacked or spec.is_round else {"anchor": "end", "align": "end"}
    labels = {"display": spec.is_labelled, "formatter": "PRINT", "color": "#222"} | place
    options: dict[str, Any] = {
        "animation": False,
        "responsive": False,
        "devicePixelRatio": 2,
        "locale": spec.language,
        "indexAxis": "y" if spec.kind == "across" else "x",
        "layout": {"padding": 20},
        "plugins": {"datalabels": labels, "legend": {"display": spec.kind != "column"}},
    }
    if not spec.is_round:
        names = {"stacked": spec.is_stacked, "ticks": {"minRotation": spec.turn}}
        values = {"stacked": spec.is_stacked, "title": {"display": True, "text": spec.unit}}
        values |= {"grace": "8%", "beginAtZero": True}
        x, y = (values, names) if spec.kind == "across" else (names, values)
        options["scales"] = {"x": x, "y": y}
    data = {"labels": spec.categories, "datasets": sets}
    chart = {"type": kinds.get(spec.kind, "bar"), "data": data, "options": options}
    call = "new Chart({parent}.firstChild, {{plugins: [ChartDataLabels], ...{options}}})"
    return f"<canvas width={WIDTH} height={HEIGHT - 5}></canvas>" + _script(call, spec, chart)
