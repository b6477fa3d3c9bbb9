"""The results of a run, as a notebook sees them."""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import closing
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pandas as pd

from gleanery.model.box import Box
from gleanery.model.document import Document, read_document
from gleanery.model.errors import GleaneryError
from gleanery.model.record import Record, decode_record
from gleanery.ui.drawing import Mark, Picture, draw_marks, marks_of
from gleanery.ui.results import Results

if TYPE_CHECKING:
    from gleanery.index.search import Searcher

DOCUMENT_COLUMNS = ["id", "file", "sha256", "pages", "state", "reason", "is_current"]
HIT_COLUMNS = ["file", "page", "box", "text", "score", "heading", "kind", "document_id"]


class Corpus:
    """Made by `gleanery.open`. It only reads, and it follows later runs into the same folder.

    Wherever a method takes `file`, a document's id will do too.
    """

    def __init__(self, results: str | os.PathLike[str]) -> None:
        self._results = Results(Path(results))

    def __repr__(self) -> str:
        return f"<Corpus {self._results.paths.root}: {len(self._results.entries())} documents>"

    @property
    def documents(self) -> pd.DataFrame:
        """One row per input, with the register's columns."""
        return pd.DataFrame(
            {column: getattr(entry, column) for column in DOCUMENT_COLUMNS}
            | {"warnings": "; ".join(entry.warnings)}
            | {key: value for key, value in entry.metadata.items() if key not in DOCUMENT_COLUMNS}
            for entry in self._results.entries()
        )

    def document(self, file: str) -> Document:
        """Pages, words, blocks, sections, tables and figures, as in `document.json`."""
        return read_document(self._results.paths.document(self._results.entry(file).id))

    def sql(self, query: str, parameters: Sequence[Any] = ()) -> pd.DataFrame:
        """Run a read-only query on `corpus.sqlite`, or on the records alone before it exists."""
        with closing(self._results.connect()) as database:
            try:
                cursor = database.execute(query, parameters)
                names = [column[0] for column in cursor.description or ()]
                return pd.DataFrame(cursor.fetchall(), columns=names)
            except sqlite3.Error as error:
                raise GleaneryError(f"The query failed: {error}.") from error

    def search(
        self,
        query: str,
        file: str | Sequence[str] | None = None,
        top: int = 5,
        *,
        where: Mapping[str, Any] | None = None,
    ) -> pd.DataFrame:
        """The passages that fit a query best, by its words and by its meaning."""
        hits = self._searcher.search(query, file=file, top=top, where=where)
        rows = ({column: getattr(hit, column) for column in HIT_COLUMNS} for hit in hits)
        frame = pd.DataFrame(rows, columns=HIT_COLUMNS)
        return frame.assign(box=[list(box) for box in frame["box"]])

    def record(self, row: Mapping[str, Any]) -> Record:
        """All that is known of a row of `records`: each field's state and evidence."""
        query = "SELECT record FROM records WHERE document_id = ? AND id = ?"
        with closing(self._results.connect_records()) as database:
            found = database.execute(query, (row["document_id"], row["record_id"])).fetchone()
        if found is None:
            raise GleaneryError("This record is no longer among the results.")
        return decode_record(found[0])

    def show(self, row: Mapping[str, Any], *, whole_page: bool = False) -> Picture:
        """A row of `records` or of `search`, marked on its page."""
        if "record_id" in row and "document_id" in row:
            marks = marks_of(self.record(row))
        elif all(key in row for key in ("file", "page", "box")):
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

    @cached_property
    def _searcher(self) -> Searcher:
        from gleanery.index.search import Searcher

        return Searcher(self._results.paths.root)
