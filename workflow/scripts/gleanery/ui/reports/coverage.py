"""Which fields were read in which documents, and what became of the rest."""

from collections.abc import Iterator

import pandas as pd
from matplotlib.patches import Patch

from gleanery.ui.corpus import Corpus
from gleanery.ui.drawing import Picture
from gleanery.ui.frames import NOTHING_FOUND
from gleanery.ui.reports.style import as_picture, heading, new_chart, paragraph, shortened, table

DOCUMENTS_DRAWN = 40
FILLED = ["read", "derived"]
STATE_COLOURS = {
    "read": "#0072B2",
    "derived": "#56B4E9",
    "unstated": "#CCCCCC",
    "out_of_slice": "#888888",
    "unanswered": "#E69F00",
    "exhausted": "#CC79A7",
    "unbacked": "#D55E00",
}


def by_type(corpus: Corpus) -> Iterator[object]:
    coverage = corpus.coverage()
    if coverage.empty:
        yield paragraph("This corpus's spec asks for no records.")
    for record_type, rows in coverage.groupby("type", sort=False):
        yield heading(str(record_type))
        found, missing = rows[rows["state"] != NOTHING_FOUND], rows[rows["state"] == NOTHING_FOUND]
        yield paragraph(
            f"Found in {found['file'].nunique():,} of {rows['file'].nunique():,} documents."
        )
        if len(found):
            yield _grid(found)
            gaps = found[~found["state"].isin(FILLED)].sort_values("records", ascending=False)
            yield table(gaps.drop(columns="type"), "Every field of these records has a value.")
        if len(missing):
            yield table(missing[["file"]].rename(columns={"file": "No such record in"}))


def _grid(found: pd.DataFrame) -> Picture:
    """Documents by fields; each cell is divided among its states. The least complete come first."""
    totals = found.groupby(["file", "field"])["records"].transform("sum")
    found = found.assign(share=found["records"] / totals)
    gaps = found["share"].where(~found["state"].isin(FILLED), 0).groupby(found["file"]).sum()
    files = list(gaps.sort_values(ascending=False, kind="stable").index[:DOCUMENTS_DRAWN])
    fields = list(found["field"].unique())
    title = f"The {len(files)} least complete documents" if len(gaps) > len(files) else ""
    figure, axes = new_chart(1.3 + 0.24 * len(files), title)
    shares = found.pivot(index=["file", "field"], columns="state", values="share").fillna(0)
    shares = shares.loc[files]
    rows = [files.index(file) for file, _ in shares.index]
    left = pd.Series([fields.index(field) - 0.46 for _, field in shares.index], shares.index)
    states = [state for state in STATE_COLOURS if state in shares]
    for state in states:
        axes.barh(rows, shares[state] * 0.92, left=left, color=STATE_COLOURS[state])
        left = left + shares[state] * 0.92
    axes.set_yticks(range(len(files)), [*map(shortened, files)])
    axes.set_xticks(range(len(fields)), fields, rotation=30, ha="left")
    axes.set(xlim=(-0.5, len(fields) - 0.5), ylim=(len(files) - 0.5, -0.5))
    axes.tick_params(length=0, labeltop=True, labelbottom=False)
    axes.spines[:].set_visible(False)
    handles = [Patch(color=STATE_COLOURS[state], label=state) for state in states]
    figure.legend(handles=handles, loc="outside lower left", ncols=len(states))
    return as_picture(figure)
