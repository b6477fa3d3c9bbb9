"""The results of a run, as a notebook sees them."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import pandas as pd

from gleanery.model.box import Box
from gleanery.model.document import Region, read_document
from gleanery.model.enriched import read_enriched
from gleanery.model.errors import GleaneryError
from gleanery.model.paths import DOCUMENT_MARKDOWN
from gleanery.pdf.render import crop_png
from gleanery.ui import charts, frames
from gleanery.ui.drawing import Mark, Picture, draw_marks, marks_of
from gleanery.ui.page_view import LAYERS, choose_page, draw_page
from gleanery.ui.results import Results
from gleanery.ui.summary import with_later_warnings
from gleanery.ui.views import Document, Record

if TYPE_CHECKING:
    from gleanery.index.search import Searcher
    from gleanery.ui.evaluation import Scores
    from gleanery.ui.questions.response import Response
    from gleanery.ui.reviewing import Review
    from gleanery.ui.teaching.widget import Teacher

Row = Mapping[str, Any]
Names = str | Sequence[str]

DOCUMENT_COLUMNS = ["id", "file", "sha256", "pages", "state", "reason", "is_current"]
HIT_COLUMNS = ["file", "page", "box", "text", "score", "heading", "kind", "relevant", "document_id"]


class Corpus:
    """Made by `gleanery.open`. It follows later runs into the same folder, and never changes it.

    Wherever a method takes `file`, a document's id will do too.
    """

    def __init__(self, results: str | os.PathLike[str]) -> None:
        self._results = Results(Path(results))

    def __repr__(self) -> str:
        return f"<Corpus {self._results.paths.root.name}: {len(self._results.entries())} documents>"

    @property
    def documents(self) -> pd.DataFrame:
        """One row per input, with the register's columns."""
        return pd.DataFrame(
            {column: getattr(entry, column) for column in DOCUMENT_COLUMNS}
            | {"warnings": "; ".join(entry.warnings)}
            | {key: value for key, value in entry.metadata.items() if key not in DOCUMENT_COLUMNS}
            for entry in with_later_warnings(self._results.entries(), self._results.paths)
        )

    def document(self, file: str) -> Document:
        """Its `markdown`, `sections`, `tables` and `figures`."""
        entry, paths, pdf = self._results.entry(file), self._results.paths, None
        with suppress(GleaneryError):  # Only pictures need the PDF.
            pdf = self._results.pdf(entry)
        document = read_enriched(paths.final_document(entry.id))
        markdown = (paths.folder(entry.id) / DOCUMENT_MARKDOWN).read_text(encoding="utf-8")
        return Document(entry.file, document, markdown, pdf)

    @property
    def record_types(self) -> list[str]:
        return self._results.record_types()

    def records(
        self,
        type: str,
        *,
        status: Names = ("accepted", "review"),
        file: Names | None = None,
        editions: Literal["all", "current"] = "all",
    ) -> pd.DataFrame:
        """One row per record and a typed column per field. Exact decimals are in `record`."""
        with self._results.select(type, status, file, editions) as selection:
            return frames.records_frame(selection.columns(), selection.rows())

    def chart_points(self, file: Names | None = None) -> pd.DataFrame:
        """Every point of every chart, and a `refused` row for each chart that was not read."""
        return charts.points_frame(self._results, file)

    def record(self, row: Row) -> Record:
        """All that is known of a row of `records`: each field's state and evidence."""
        return Record(self._results.record_of(row))

    @property
    def review(self) -> Review:
        """`accept`, `reject` or `correct` a row of `records`, or `set_part`."""
        from gleanery.ui.reviewing import Review

        return Review(self._results)

    def teach(self) -> Teacher:
        """Mark values on the pages. What is learnt goes into the spec, for the next run."""
        from gleanery.ui.project import with_own_corpus
        from gleanery.ui.teaching.board import Board, open_course
        from gleanery.ui.teaching.widget import Teacher

        return Teacher(Board(open_course(self._results, with_own_corpus(self._results.settings()))))

    def evaluate(
        self,
        *truths: str | os.PathLike[str],
        type: str | None = None,
        with_review: bool = False,
        sample: bool = False,
    ) -> Scores:
        """Score each field against CSV or Excel files or, with none, the review decisions."""
        from gleanery.ui.evaluation import Scores, evaluate
        from gleanery.ui.one_file import existing_file

        root, files = self._results.paths.root, [*map(existing_file, truths)]
        return Scores.of(
            evaluate(root, files, record_type=type, with_review=with_review, sample=sample)
        )

    def statements(self, file: str) -> dict[str, Any]:
        """A document's general information, and its statements nested by heading and segment."""
        from gleanery.extract.statements import nested_statements

        paths, entry = self._results.paths, self._results.entry(file)
        harvest = self._results.harvest(file)
        return nested_statements(read_document(paths.final_document(entry.id)), harvest)

    def coverage(self, file: Names | None = None) -> pd.DataFrame:
        """For each document, record type and field, how many values ended in which state."""
        with closing(self._results.connect_records()) as database:
            return frames.coverage_frame(database, self._results.chosen(file))

    def sql(self, query: str, parameters: Sequence[Any] = ()) -> pd.DataFrame:
        """Run a read-only query on `corpus.sqlite`, or on the records alone before it exists."""
        with closing(self._results.connect()) as database:
            return frames.query_frame(database, query, parameters)

    def sparql(self, query: str, *, valid: bool = False) -> pd.DataFrame:
        """Query the graph, or its `valid` part, together with the provenance."""
        from gleanery.graph.query import sparql

        return sparql(self._results.paths, query, valid=valid)

    def search(
        self,
        query: str,
        file: Names | None = None,
        top: int = 5,
        *,
        where: Mapping[str, Any] | None = None,
        editions: Literal["all", "current"] = "current",
        kinds: Names | None = None,
        mode: Literal["default", "words", "vectors"] = "default",
        reranker: str | None = None,
    ) -> pd.DataFrame:
        """The best pages, each with its best passage. If none is `relevant`, there is no answer."""
        hits = self._searcher.search(
            query,
            file=file,
            top=top,
            where=where,
            editions=editions,
            kinds=kinds,
            mode=mode,
            reranker=reranker,
        )
        rows = (
            {name: getattr(hit, name) for name in HIT_COLUMNS} | {"box": [*hit.box]} for hit in hits
        )
        return pd.DataFrame(rows, columns=HIT_COLUMNS)

    def ask(self, question: str, file: Names | None = None) -> Response:
        """Verified records that answer, a model's checked statements, and passages."""
        from gleanery.ui.questions.answering import answer

        return answer(self._results, self._searcher, question, file)

    def export(
        self,
        folder: str | os.PathLike[str],
        format: Literal["csv", "parquet", "xlsx", "jsonl"] = "csv",
        *,
        types: Names | None = None,
        status: Names = ("accepted", "review"),
        editions: Literal["all", "current"] = "all",
    ) -> list[Path]:
        """Write a file for each record type, with the evidence of each field beside it."""
        from gleanery.export.writers import export

        written = []
        for name in [types] if isinstance(types, str) else types or self.record_types:
            with self._results.select(name, status, None, editions) as selection:
                written.append(export(selection, Path(folder), format))
        return written

    def show(self, row: Row, *, whole_page: bool = False) -> Picture:
        """A row of `records`, `chart_points`, `search` or of an answer, marked on its page."""
        keys = set() if isinstance(row, pd.DataFrame) else set(row.keys())
        if {"document_id", "record_id"} <= keys:
            marks = marks_of(self._results.record(row["document_id"], row["record_id"]))
        elif {"file", "chart", "point"} <= keys:
            marks = charts.marks_of_row(self._results, row)
        elif {"file", "page", "box"} <= keys:
            marks = [Mark(int(row["page"]), Box(*row["box"]))]
        else:
            raise GleaneryError(
                "`show` takes one row of `records` or `search` with all its columns, "
                "such as `values.iloc[0]`."
            )
        if not marks:
            raise GleaneryError("Nothing of this record was read from a page.")
        entry = self._results.entry(row.get("document_id") or row["file"])
        return draw_marks(self._results.pdf(entry), marks, title=entry.file, whole_page=whole_page)

    def page(self, file: str, number: int, layers: Names = LAYERS) -> Picture:
        """A page with what the parser saw: characters, rules, blocks, gaps, cells and order."""
        entry = self._results.entry(file)
        document = read_document(self._results.paths.document(entry.id))
        return draw_page(self._results.pdf(entry), document, number, layers)

    def choose_page(self, file: str | None = None, number: int = 1) -> tuple[str, int]:
        """This page; without a file, the first that has a table."""
        file, _, number = choose_page(str(self._results.paths.root), file, number)
        return file, number

    def crop(self, file: str, region: Any, *, dpi: float = 150) -> Picture:
        """The picture of whatever has a `page` and a `box`: evidence, a block, a cell, a hit."""
        try:
            place = Region(int(region.page), Box(*region.box))
        except (AttributeError, TypeError, ValueError):
            raise GleaneryError("`crop` takes one thing with a `page` and a `box`.") from None
        entry = self._results.entry(file)
        png = crop_png(self._results.pdf(entry), place, dpi)
        return Picture(png, f"{entry.file}, page {place.page}")

    @cached_property
    def _searcher(self) -> Searcher:
        from gleanery.index.search import Searcher

        return Searcher(self._results.paths.root)
