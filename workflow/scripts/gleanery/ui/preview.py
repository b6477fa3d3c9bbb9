"""What a spec finds in one PDF, without a run."""

from __future__ import annotations

import os
from base64 import b64encode
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from html import escape
from pathlib import Path
from textwrap import dedent
from typing import Any

import pandas as pd

from gleanery.extract.harvest import find_parts, harvest_document
from gleanery.extract.spec.load import load_spec, parse_spec
from gleanery.extract.spec.model import Spec
from gleanery.extract.tables import Layout
from gleanery.model.catalog import stamp_of
from gleanery.model.document import Document
from gleanery.model.errors import GleaneryError, nearest
from gleanery.model.files import sha256_of
from gleanery.model.record import Part, Record
from gleanery.model.record_tables import Stored
from gleanery.model.settings.load import load_settings
from gleanery.model.settings.root import Settings
from gleanery.parse.read import parse_file
from gleanery.pdf.render import render_png
from gleanery.ui import views
from gleanery.ui.drawing import DPI, Mark, Picture, draw_marks, marks_of
from gleanery.ui.frames import records_frame
from gleanery.ui.one_file import existing_file

PARSES_KEPT = 4
PAGES_SHOWN = 2
ROWS_SHOWN = 8
IDS = ["document_id", "record_id"]


def preview(pdf: str | os.PathLike[str], spec: str | os.PathLike[str]) -> Preview:
    path = existing_file(pdf)
    settings, loaded = _load(spec)
    document = _parse(path, stamp_of(path), settings.model_dump_json(by_alias=True))
    parts = find_parts(document, loaded, settings.records)
    records = harvest_document(document, loaded, pdf=path, settings=settings.records, parts=parts)
    return Preview(path, loaded, parts, records)


def _load(spec: str | os.PathLike[str]) -> tuple[Settings, Spec]:
    if isinstance(spec, str) and (not spec or "\n" in spec or ": " in spec):
        return load_settings({"corpus": "default"}), parse_spec(dedent(spec))
    corpus = Path(spec).resolve().parent if Path(spec).match("spec.y*ml") else spec
    settings = load_settings({"corpus": os.fspath(corpus)})
    return settings, load_spec(settings)


@lru_cache(maxsize=PARSES_KEPT)
def _parse(path: Path, stamp: str, settings: str) -> Document:
    """`stamp` ends the kept parse when the file changes."""
    return parse_file(path, sha256_of(path), Settings.model_validate_json(settings))


@dataclass(frozen=True, repr=False)
class Preview:
    """Made by `gleanery.preview`. A notebook shows its first records and marked pages."""

    _pdf: Path
    _spec: Spec
    _parts: Sequence[Part]
    _records: Sequence[Record]

    @property
    def parts(self) -> pd.DataFrame:
        """The documents inside the file."""
        columns = ["type", "first_page", "last_page", "confidence"]
        rows = ((p.type, p.first_page, p.last_page, p.confidence) for p in self._parts)
        return pd.DataFrame(rows, columns=columns)

    def records(self, type: str) -> pd.DataFrame:
        """As `Corpus.records` gives them, and the refused ones too."""
        if type not in self._spec.records:
            guess = nearest(type, self._spec.records)
            hint = f"Did you mean `{guess}`?" if guess else "The spec has none."
            raise GleaneryError(f"There is no record type `{type}`. {hint}")
        kind = self._spec.records[type]
        columns = Layout(kind).columns | ({"parent_id": "TEXT"} if kind.parent else {})
        stored = (
            Stored(self._pdf.stem, self._pdf.name, r) for r in self._records if r.type == type
        )
        return records_frame(columns, stored)

    def record(self, row: Mapping[str, Any]) -> views.Record:
        """Each field's state and evidence, for a row of `records`."""
        return views.Record(self._find(row))

    def show(self, row: Mapping[str, Any], *, whole_page: bool = False) -> Picture:
        """A row of `records`, marked on its page."""
        if not (marks := marks_of(self._find(row))):
            raise GleaneryError("Nothing of this record was read from a page.")
        return draw_marks(self._pdf, marks, title=self._pdf.name, whole_page=whole_page)

    def page(self, number: int) -> Picture:
        """A page with all that was read from it, in a colour for each field."""
        if marks := [mark for mark in self._marks() if mark.page == number]:
            return draw_marks(self._pdf, marks, title=self._pdf.name, whole_page=True)
        return Picture(render_png(self._pdf, number, dpi=DPI), f"{self._pdf.name}, page {number}")

    def _find(self, row: Mapping[str, Any]) -> Record:
        if not isinstance(row, pd.DataFrame):
            for record in self._records:
                if record.id == row.get("record_id"):
                    return record
        raise GleaneryError("This takes one row of this preview's `records`, with all its columns.")

    def _marks(self) -> list[Mark]:
        """Each once, though a column's header is evidence for every row."""
        marks = (
            Mark(piece.page, piece.box, "refused" if record.status == "refused" else name)
            for record in self._records
            for name, field in record.fields.items()
            for piece in field.evidence
            if record.status != "refused" or piece == record.location
        )
        return [*dict.fromkeys(marks)]

    def _tally(self, name: str) -> str:
        count = Counter(record.status for record in self._records if record.type == name)
        return (
            f"{name}: {count['accepted']:,} accepted, {count['review']:,} for review, "
            f"{count['refused']:,} refused"
        )

    def __repr__(self) -> str:
        tallies = "; ".join(map(self._tally, self._spec.records)) or "no record types"
        return f"<Preview of {self._pdf.name}: {tallies}>"

    def _repr_html_(self) -> str:
        html = [self._table(name) for name in self._spec.records]
        pages = sorted({mark.page for mark in self._marks()})
        if not pages:
            html.append("<p>The spec finds nothing. Compare its labels with the page.</p>")
        for number in pages[:PAGES_SHOWN] or [1]:
            png = b64encode(self.page(number).png).decode()
            html.append(f'<img alt="Page {number}" width="620" src="data:image/png;base64,{png}"> ')
        if rest := pages[PAGES_SHOWN:]:
            html.append(
                f"<p>More pages with marks: {len(rest):,}. See <code>.page({rest[0]})</code>.</p>"
            )
        # These classes keep Jupyter from typesetting what stands between two `$`.
        return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(html)}</div>'

    def _table(self, name: str) -> str:
        """Doubtful records come first: they show what the spec still lacks."""
        frame = self.records(name).drop(columns=["file", *IDS])
        frame = frame.sort_values("status", key=lambda s: s != "review", kind="stable")
        shown = frame.head(ROWS_SHOWN).astype(object)
        table = shown.where(shown.notna(), "").to_html(index=False, border=0, justify="left")
        return f"<p><b>{escape(self._tally(name))}</b></p>{table if len(frame) else ''}"
