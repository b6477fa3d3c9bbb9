"""The corpus at a glance."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import pandas as pd

from gleanery.extract.review.decisions import DecisionStore
from gleanery.model.errors import GleaneryError
from gleanery.model.paths import Paths
from gleanery.model.text import counted
from gleanery.ui.audit.figure import figures
from gleanery.ui.corpus import Corpus
from gleanery.ui.frames import query_frame
from gleanery.ui.reports.style import (
    STATUS_COLOURS,
    as_picture,
    bar_chart,
    heading,
    new_chart,
    paragraph,
    table,
)
from gleanery.ui.results import Results
from gleanery.ui.standing import Standing

BARS_SHOWN = 15
ROWS_SAMPLED = 5
DRAWN_PER_TYPE = 2


def documents(corpus: Corpus) -> Iterator[object]:
    everything = corpus.documents
    read = everything[everything["state"] == "ok"]
    yield paragraph(
        f"Read {len(read):,} of {counted(len(everything), 'document')}, "
        f"with {counted(int(read['pages'].sum()), 'page')}."
    )
    if len(read) > BARS_SHOWN:
        figure, axes = new_chart(2.4, "Length of the documents")
        axes.hist(read["pages"], bins=min(30, read["pages"].nunique()), rwidth=0.9)
        axes.set(xlabel="pages", ylabel="documents")
        yield as_picture(figure)
    elif len(read):
        yield bar_chart(read.set_index("file")[["pages"]], "Pages")


def problems(corpus: Corpus) -> Iterator[object]:
    everything = corpus.documents
    unread = everything[everything["state"] != "ok"]
    yield table(unread[["file", "state", "reason"]], "Every document was read.")
    if len(warned := everything[everything["warnings"] != ""]):
        yield heading("Read, with warnings")
        yield table(warned[["file", "warnings"]])


def _query(results: str, query: str) -> pd.DataFrame:
    """On the records alone: the index may be older, or still in the making."""
    with closing(Results(Path(results)).connect_records()) as database:
        return query_frame(database, query)


def records(results: str) -> Iterator[object]:
    counts = _query(results, "SELECT type, status, count(*) AS records FROM records GROUP BY 1, 2")
    if counts.empty:
        yield paragraph("No records were read. A corpus's spec.yaml says which to look for.")
        return
    by_type = counts.pivot(index="type", columns="status", values="records")
    by_type = by_type.reindex(columns=list(STATUS_COLOURS)).fillna(0)
    yield bar_chart(by_type, "Records by type", STATUS_COLOURS)
    yield heading("Why records were not accepted")
    reasons = """
        SELECT type, status, json_extract(record, '$.reason') AS reason, count(*) AS records
        FROM records WHERE status <> 'accepted' GROUP BY 1, 2, 3 ORDER BY 4 DESC, 1, 3 LIMIT 15
    """
    yield table(_query(results, reasons), "All were accepted.")


def error_rates(results: str) -> Iterator[object]:
    opened = Results(Path(results))
    found = figures(Standing(opened, DecisionStore(opened.settings().store)))
    if not found:
        yield paragraph("None is known. `gleanery audit` draws a sample of records to check.")
    for figure in found:
        yield heading(figure.type)
        yield paragraph(figure.paragraph)


def summaries(results: str) -> Iterator[object]:
    for path in sorted(Paths(Path(results)).summary_csv("").parent.glob("*.csv")):
        # As text, so that leading zeros and a cell that says `NA` survive.
        summary = pd.read_csv(path, dtype=str, keep_default_na=False)
        title = path.stem.replace("_", " ").capitalize()
        labelled = summary.set_index(summary.columns[0])
        numbers = labelled.apply(pd.to_numeric, errors="coerce")
        if len(numbers) and len(numbers.columns) == 1 and numbers.notna().all(axis=None):
            rest = f" (the first {BARS_SHOWN} of {len(summary):,})" * (len(summary) > BARS_SHOWN)
            bars = numbers.head(BARS_SHOWN)
            yield bar_chart(bars, title + rest)
        else:
            yield heading(title)
            yield table(summary)


def samples(corpus: Corpus, results: str) -> Iterator[object]:
    for record_type in corpus.record_types:
        query = f"SELECT DISTINCT document_id FROM \"{record_type}\" WHERE status = 'accepted'"
        documents = _query(results, query)["document_id"]
        if documents.empty:
            continue
        drawn = documents.sample(min(ROWS_SAMPLED, len(documents)), random_state=0)
        values = corpus.records(record_type, status="accepted", file=drawn.tolist())
        sample = values.sample(min(ROWS_SAMPLED, len(values)), random_state=0).sort_index()
        yield heading(record_type)
        hidden = ["status", "reason", "document_id", "record_id", "parent_id"]
        yield table(sample.drop(columns=hidden, errors="ignore"))
        for _, row in sample.head(DRAWN_PER_TYPE).iterrows():
            try:
                yield corpus.show(row)
            except GleaneryError as error:
                yield paragraph(str(error))
