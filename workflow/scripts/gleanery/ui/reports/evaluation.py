"""How well each field is read, and each error on its page."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pandas as pd

from gleanery.extract.evaluation.scores import Pair
from gleanery.model.errors import GleaneryError
from gleanery.ui.drawing import Mark, Picture, draw_marks
from gleanery.ui.evaluation import ERROR_COLUMNS, SCORE_COLUMNS, Evaluated, error_rows, evaluate
from gleanery.ui.reports.style import as_picture, heading, new_chart, paragraph, table
from gleanery.ui.results import Results

ERRORS_DRAWN = 200
BAR = 0.38


def of(results: str, truths: list[str], options: dict[str, Any]) -> Evaluated:
    return evaluate(Path(results), [*map(Path, truths)], **options)


def scores(evaluated: Evaluated) -> Iterator[object]:
    yield from map(paragraph, evaluated.remarks)
    frame = pd.DataFrame(evaluated.score_rows(), columns=SCORE_COLUMNS)
    for name, rows in frame.groupby("type", sort=False):
        yield heading(str(name))
        yield _chart(rows)
        yield table(rows.drop(columns="type"))


def _chart(rows: pd.DataFrame) -> Picture:
    figure, axes = new_chart(0.9 + 0.36 * len(rows))
    for column, offset, colour in (
        ("precision", -BAR / 2, "#0072B2"),
        ("recall", BAR / 2, "#E69F00"),
    ):
        places = [number + offset for number in range(len(rows))]
        shares = pd.to_numeric(rows[column], errors="coerce").fillna(0)
        axes.bar_label(
            axes.barh(places, shares, BAR, color=colour, label=column), rows[column], padding=3
        )
    axes.set_yticks(range(len(rows)), rows["field"])
    axes.set(xlim=(0, 1.1), ylim=(len(rows) - 0.4, -0.6))
    figure.legend(loc="outside lower left", ncols=2)
    return as_picture(figure)


def errors(evaluated: Evaluated, results: str) -> Iterator[object]:
    """A missing record has no place on a page, so it is only listed."""
    rows = [row for pair in evaluated.errors for row in error_rows(pair)]
    yield table(pd.DataFrame(rows, columns=ERROR_COLUMNS), "There are no errors.")
    run = Results(Path(results))
    located = [(pair, marks) for pair in evaluated.errors if (marks := _marks(pair))]
    for pair, marks in located[:ERRORS_DRAWN]:
        try:
            yield draw_marks(run.pdf(run.entry(pair.file)), marks, title=pair.file)
        except GleaneryError as error:
            yield paragraph(str(error))
    if len(located) > ERRORS_DRAWN:
        yield paragraph(f"{len(located) - ERRORS_DRAWN:,} more are in evaluation.errors.csv.")


def _marks(pair: Pair) -> list[Mark]:
    if not pair.found:
        return []
    record, marks = pair.found.record, []
    for name in pair.wrong_fields():
        read, true = ("nothing" if value is None else value for value in pair.values(name))
        label = f"{name}: read {read}, true {true}" if pair.expected else "not in the truth"
        # A value that was not read is marked at its record.
        pieces = record.fields[name].evidence or filter(None, [record.location])
        marks += [Mark(evidence.page, evidence.box, label) for evidence in pieces]
    return marks
