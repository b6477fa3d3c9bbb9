"""The parts of the retrieval report, each made from the rows of `index.evaluation.measure`."""

from pathlib import Path

import numpy as np
import pandas as pd
from IPython.display import HTML
from matplotlib.ticker import PercentFormatter

from gleanery.index.evaluation import (
    OUTCOME_COLUMNS,
    TOP,
    Question,
    hit_rates,
    measure,
    read_questions,
)
from gleanery.model.text import counted
from gleanery.ui.drawing import Picture
from gleanery.ui.reports.style import as_picture, heading, new_chart, paragraph, table
from gleanery.ui.results import Results

SCOPES = {
    "corpus": ("asked of the whole corpus", "#0072B2"),
    "document": ("asked of its own document", "#56B4E9"),
}


def outcomes_of(results: str, questions: str) -> pd.DataFrame:
    """Of the questions whose document was read. There are none if that leaves no answerable one."""
    asked = _split(results, questions)[0]
    is_measurable = any(question.file for question in asked)
    return measure(Path(results), asked) if is_measurable else pd.DataFrame(columns=OUTCOME_COLUMNS)


def left_out(results: str, questions: str) -> list[HTML]:
    rows = [{"question": each.text, "file": each.file} for each in _split(results, questions)[1]]
    note = paragraph("These questions are left out, since no document of that name was read.")
    return [note, table(pd.DataFrame(rows))] if rows else []


def _split(results: str, questions: str) -> tuple[list[Question], list[Question]]:
    read = {"", *(entry.file for entry in Results(Path(results)).chosen(None))}
    found = read_questions(Path(questions))
    return [q for q in found if q.file in read], [q for q in found if q.file not in read]


def chart(outcomes: pd.DataFrame) -> Picture | None:
    if outcomes.empty:
        return None
    rates = hit_rates(outcomes)
    count = rates.pop("questions").max()
    title = f"Share of {counted(count, 'question')} with a right page among the first {TOP} hits"
    figure, axes = new_chart(1 + 0.5 * len(rates.columns), title)
    places = np.arange(len(rates.columns))
    for shift, (scope, (label, colour)) in zip((-0.2, 0.2), SCOPES.items(), strict=True):
        bars = axes.barh(places + shift, rates.loc[scope], 0.38, label=label, color=colour)
        axes.bar_label(bars, fmt="{:.0%}", padding=3)
    axes.set_yticks(places, rates.columns)
    axes.set(xlim=(0, 1.07), ylim=(len(places) - 0.5, -0.5))
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    figure.legend(loc="outside lower left", ncols=len(SCOPES))
    return as_picture(figure, title)


def by_group(outcomes: pd.DataFrame) -> list[HTML]:
    """Over the whole corpus: by file, and by each further column of the questions."""
    whole = outcomes[outcomes["scope"] == "corpus"]
    parts = []
    for column in [*outcomes.columns.difference(OUTCOME_COLUMNS), "file"] if len(whole) else []:
        rates = hit_rates(whole, [column])
        shares = {method: rates[method].map("{:.0%}".format) for method in rates.columns[1:]}
        parts += [heading(f"By {column}"), table(rates.assign(**shares).reset_index())]
    return parts


def refusals(outcomes: pd.DataFrame) -> HTML:
    rows = _default(outcomes)
    with_answer, without = (
        rows["answered"][rows["file"].astype(bool) == has] for has in (True, False)
    )
    return paragraph(
        f"Search marked no hit as relevant for {(~without).sum()} of "
        f"{counted(len(without), 'question')} without an answer, and wrongly so for "
        f"{(~with_answer).sum()} of {len(with_answer)} with one."
    )


def misses(outcomes: pd.DataFrame) -> HTML:
    rows = _default(outcomes)
    return table(rows.loc[rows["rank"].isna() & (rows["file"] != ""), ["question", "file"]])


def _default(outcomes: pd.DataFrame) -> pd.DataFrame:
    return outcomes[(outcomes["method"] == "default") & (outcomes["scope"] == "corpus")]
