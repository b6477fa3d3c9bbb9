"""What both servers offer. Documents are found by name in the catalog, never by path."""

import threading
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec.structs import asdict
from pydantic import Field

from gleanery.model.catalog import stamp_of
from gleanery.model.errors import GleaneryError
from gleanery.model.record import Status
from gleanery.pdf.render import render_png
from gleanery.ui.corpus import Corpus
from gleanery.ui.results import Results
from gleanery.ui.serve import shapes
from gleanery.ui.serve.shapes import Paged

Offset = Annotated[int, Field(ge=0, le=10**9)]
Limit = Annotated[int, Field(ge=1, le=1000)]
Editions = Literal["all", "current"]
PAGE_SIZE = 100
COVERAGES_KEPT = 4


class Service:
    """The docstrings of these methods describe the routes and the tools."""

    def __init__(self, results: Path) -> None:
        self._corpus = Corpus(results)
        self._results = Results(results)
        self._drawing = threading.Lock()  # PyMuPDF allows one thread at a time.
        # Counting reads every record, so it is done once per run and not for each page.
        self._coverage = lru_cache(maxsize=COVERAGES_KEPT)(
            lambda document, _stamps: self._corpus.coverage(document or None)
        )

    def list_documents(
        self, offset: Offset = 0, limit: Limit = PAGE_SIZE
    ) -> Paged[shapes.Document]:
        """Every input, also those that could not be read, with the reason."""
        entries = self._results.entries()
        return _paged(entries[offset : offset + limit], offset, len(entries), shapes.Document)

    def get_document(self, document: str) -> shapes.Document:
        """One document, by its id."""
        return shapes.Document.model_validate(self._results.entry(document))

    def list_record_types(self) -> list[shapes.RecordType]:
        """The kinds of record in this corpus, with their fields."""
        types = []
        for name in self._corpus.record_types:
            with self._results.select(name, ()) as selection:
                types.append(shapes.RecordType(name=name, columns=selection.columns()))
        return types

    def list_records(
        self,
        type: str,
        status: Status = "accepted",
        document: str = "",
        editions: Editions = "all",
        offset: Offset = 0,
        limit: Limit = PAGE_SIZE,
    ) -> Paged[shapes.Record]:
        """Records of one type, with each field's state, page and box."""
        with self._results.select(type, status, document or None, editions) as selection:
            records = [
                asdict(record) | {"document_id": document_id, "file": file}
                for document_id, file, record in selection.rows(offset, limit)
            ]
            return _paged(records, offset, selection.count(), shapes.Record)

    def get_coverage(
        self, document: str = "", offset: Offset = 0, limit: Limit = PAGE_SIZE
    ) -> Paged[shapes.Coverage]:
        """Why values are missing: how many ended in which state, by document, type and field."""
        database = self._results.require(self._results.paths.records_database, "records")
        stamps = stamp_of(database), stamp_of(self._results.paths.catalog)
        coverage = self._coverage(document, stamps)
        rows = coverage.iloc[offset : offset + limit].to_dict("records")
        return _paged(rows, offset, len(coverage), shapes.Coverage)

    def search(
        self,
        query: Annotated[str, Field(max_length=2000)],
        document: str = "",
        top: Annotated[int, Field(ge=1, le=100)] = 5,
        editions: Editions = "current",
    ) -> list[shapes.Hit]:
        """The pages that fit a query best, each with its best passage."""
        hits = self._corpus.search(query, document or None, top, editions=editions)
        return [shapes.Hit.model_validate(hit) for hit in hits.to_dict("records")]

    def page_png(self, document: str, page: int, dpi: int) -> bytes:
        entry = self._results.entry(document)
        if not 1 <= page <= entry.pages:
            raise GleaneryError(f"{entry.file} has no page {page}.")
        with self._drawing:
            return render_png(self._results.pdf(entry), page, dpi=dpi)


def _paged(items: Sequence[Any], offset: int, total: int, shape: type[shapes.Shape]) -> Any:
    following = offset + len(items)
    return Paged[shape](  # type: ignore[valid-type]
        items=[shape.model_validate(item) for item in items],
        total=total,
        next_offset=following if following < total else None,
    )
