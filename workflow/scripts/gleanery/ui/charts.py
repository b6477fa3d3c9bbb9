"""The points of charts, as a table and drawn on their page."""

from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd

from gleanery.extract.chart_points import COLUMNS, chart_rows
from gleanery.extract.gate.charts import marks_of_point
from gleanery.model.document import read_document
from gleanery.model.errors import GleaneryError
from gleanery.ui.drawing import Mark, chart_marks
from gleanery.ui.results import Results


def points_frame(results: Results, file: str | Sequence[str] | None) -> pd.DataFrame:
    rows = [
        (entry.file, *row)
        for entry in results.chosen(file)
        for row in chart_rows(read_document(results.paths.final_document(entry.id)))
    ]
    types = {"page": "Int64", "point": "Int64", "value": "float64", "tolerance": "float64"}
    return pd.DataFrame(rows, columns=COLUMNS).astype(types)


def marks_of_row(results: Results, row: Mapping[str, Any]) -> list[Mark]:
    document = read_document(results.paths.final_document(results.entry(row["file"]).id))
    chart = next((chart for chart in document.charts if chart.id == row["chart"]), None)
    if chart and chart.refusal:
        return [Mark(chart.page, chart.box, f"not read: {chart.refusal}")]
    if not chart or pd.isna(row["point"]) or not 0 < row["point"] <= len(chart.points):
        raise GleaneryError("This point is not among the results.")
    point = chart.points[int(row["point"]) - 1]
    if point.origin == "model":
        said = f"{point.series} {point.category}: {point.value} {point.unit}"
        return [Mark(chart.page, point.mark, f"{said} (proposed by a model)")]
    value = f"{point.value}" if point.label else f"{point.value} ± {point.tolerance} (measured)"
    texts = [(point.label or point.mark, value), (point.category_label, point.category)]
    marks = [Mark(chart.page, box, label) for box, label in texts if box]
    # A measured point has no label, so its value goes with the mark.
    return marks + chart_marks(marks_of_point(chart, point)[0 if point.label else 1 :])
