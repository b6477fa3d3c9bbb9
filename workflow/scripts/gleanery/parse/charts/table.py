"""A chart as it is stored: its points, and a table of those that are in no doubt."""

from __future__ import annotations

from collections.abc import Sequence
from decimal import Decimal

from gleanery.model.box import Box
from gleanery.model.chart import Chart, ChartPoint
from gleanery.model.document import Cell, Figure, Page, Region, Table
from gleanery.parse.charts.lettering import Label
from gleanery.parse.charts.marks import Mark, Reading
from gleanery.values.digits import DecimalMark


def chart_of(reading: Reading, name: str, figure: Figure) -> Chart:
    return Chart(
        id=name,
        figure=figure.id,
        page=figure.page,
        box=reading.box,
        kind=reading.kind,
        title=_text(reading.title),
        axis_title=_text(reading.axis_title),
        ticks=[tick.shown for tick in reading.ticks],
        points=[_point(mark) for mark in reading.marks],
        refusal=reading.refusal,
    )


def _point(mark: Mark) -> ChartPoint:
    value, tolerance = mark.value()
    is_drawn = bool(mark.label and mark.label.words[0].origin == "text")
    return ChartPoint(
        series=mark.series_name,
        category=mark.category_name,
        value=value,
        origin="drawing" if not mark.label else "text" if is_drawn else "ocr",
        mark=mark.box,
        tolerance=tolerance,
        unit=mark.unit,
        label=mark.label.shown if mark.label else None,
        legend=mark.legend,
        category_label=mark.category.shown if mark.category else None,
        witnesses=mark.witnesses,
        doubt=mark.doubt,
    )


class TableMaker:
    """A row for each category and a column for each series; the corner holds the titles."""

    def __init__(self, page: Page, decimal_mark: DecimalMark) -> None:
        self._page, self._decimal_mark = page, decimal_mark
        self._places = {word.box: number for number, word in enumerate(page.words)}

    def table_of(self, reading: Reading, chart: Chart, figure: Figure) -> Table | None:
        marks = {(m.category_name, m.series_name): m for m in reading.marks if not m.doubt}
        if not marks:
            return None
        rows = {category: mark for (category, _), mark in marks.items()}
        columns = {series: mark for (_, series), mark in marks.items()}
        nowhere = Box(chart.box.x0, chart.box.y0, chart.box.x0, chart.box.y0)
        titles = [*reading.title, *reading.axis_title]
        is_single = list(columns) == [""]
        cells = [self._cell(0, 0, [] if is_single else titles, nowhere)]
        for column, mark in enumerate(columns.values(), start=1):
            names = [mark.series] if mark.series else titles * is_single
            cells.append(self._cell(0, column, names, nowhere))
        for row, (category, first) in enumerate(rows.items(), start=1):
            cells.append(self._cell(row, 0, [first.category] if first.category else [], nowhere))
            if first.derived_category:
                under = Box(first.box.x0, chart.box.y1, first.box.x1, chart.box.y1 + 4)
                cells[-1] = Cell(row, 0, chart.page, under, category, tolerance=Decimal(0))
            for column, series in enumerate(columns, start=1):
                cells.append(self._value(row, column, marks.get((category, series)), nowhere))
        region = Region(chart.page, Box.around([chart.box, *(cell.box for cell in cells)]))
        shape = len(rows) + 1, len(columns) + 1
        return Table(chart.id, [region], *shape, cells, 1, 1, figure.caption, figure=figure.id)

    def _value(self, row: int, column: int, mark: Mark | None, nowhere: Box) -> Cell:
        if not mark or mark.label:
            return self._cell(row, column, [mark.label] if mark and mark.label else [], nowhere)
        value, tolerance = mark.value()
        text = f"≈{value:f}".replace(".", self._decimal_mark) + f" {mark.unit}".rstrip()
        return Cell(row, column, self._page.number, mark.box, text, tolerance=tolerance)

    def _cell(self, row: int, column: int, labels: Sequence[Label], nowhere: Box) -> Cell:
        words = [self._places[word.box] for label in labels for word in label.words]
        box = Box.around(label.shown for label in labels) if labels else nowhere
        return Cell(row, column, self._page.number, box, _text(labels), words)


def _text(labels: Sequence[Label]) -> str:
    return " ".join(label.text for label in labels)
