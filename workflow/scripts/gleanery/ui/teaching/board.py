"""The Teach page of the app and of a notebook: it takes actions, and says what to show."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from gleanery.model.box import Box
from gleanery.model.errors import GleaneryError
from gleanery.model.record import Record
from gleanery.model.settings.load import load_settings
from gleanery.model.settings.root import Settings
from gleanery.pdf.files import load_page, open_pdf
from gleanery.pdf.render import render
from gleanery.teach.course import SEARCHED_WHILE_MARKING, Course, folder_of
from gleanery.teach.examples import Value, read_examples, values_of
from gleanery.teach.folder import Sample
from gleanery.teach.marks import Selection, selection_at
from gleanery.teach.session import Session, values_in
from gleanery.ui.project import STARTER_SPEC, own_corpus, with_own_corpus
from gleanery.ui.results import Results
from gleanery.ui.starting import free_name, start_collection
from gleanery.ui.teaching.tables import described

Json = dict[str, Any]

SCRIPT, STYLE = (
    Path(__file__).with_suffix(suffix).read_text("utf-8") for suffix in (".js", ".css")
)
COLOURS = ("#D55E00", "#0072B2", "#009E73", "#CC79A7", "#E69F00", "#56B4E9")
LONGER_SIDE_PIXELS, JPEG_QUALITY = 1700, 80
ROWS_SHOWN = 200


def open_course(results: Results, settings: Settings) -> Course:
    """Lays out every page now, so that no mark has to wait for that."""
    taught_as = _as_new_corpus(settings) if settings.corpus == "default" else settings
    corpus = own_corpus(taught_as)
    taught = (example.sha256 for example in read_examples(taught_as.store).documents)
    folder = folder_of(results.entries(), settings, taught)
    if not folder.samples:
        raise GleaneryError("No document could be read, so there is nothing to teach from.")
    folder.prepare()
    return Course(with_own_corpus(taught_as), folder, corpus, STARTER_SPEC, SEARCHED_WHILE_MARKING)


def _as_new_corpus(settings: Settings) -> Settings:
    """Named after its folder. What `default` were taught, every other corpus would read too."""
    if not (settings.pdfs and (source := Path(settings.pdfs)).is_dir()):
        raise GleaneryError("Give these documents a corpus first: gleanery init --corpus NAME.")
    own = load_settings(start_collection(free_name(source.name, source), source, "default"))
    # A notebook may change its folder between two marks.
    places = {"results": own.results.resolve(), "store": own.store.resolve()}
    corpus = {"corpus": own.corpus, "corpus_folders": own.corpus_folders}
    return settings.model_copy(update=places | corpus)


class Board:
    def __init__(self, course: Course) -> None:
        self.session = Session(course)
        self._samples = {sample.file: sample for sample in course.folder.samples}
        self._skipped: set[Sample] = set()
        self._selection: Selection | None = None
        self._message, self._turn = "", None
        self._open(self._least_sure() or course.folder.most_typical())

    def act(self, action: Mapping[str, Any]) -> None:
        """What the user can mend becomes the message."""
        self._message, self._turn = "", action.get("turn")
        try:
            self._change(action)
        except (GleaneryError, OSError) as error:
            self._message = str(error)

    def sample(self, file: str) -> Sample:
        if file not in self._samples:
            raise GleaneryError(f"`{file}` is not among the documents that are taught from.")
        return self._samples[file]

    def _change(self, action: Mapping[str, Any]) -> None:
        session, sample, selection = self.session, self._sample, self._selection
        match action:
            case {"do": "select", "box": [x0, y0, x1, y1]}:
                self._selection = selection_at(sample, self._page, Box(x0, y0, x1, y1))
                self._message = "" if self._selection else "There is no word or tick box there."
                return
            case {"do": "name", "name": str(name)} if selection:
                session.mark(sample, name, selection.whole.value)
            case {"do": "row", "names": list(names)} if selection:
                named = zip(names, selection.cells, strict=False)
                session.mark_row(sample, [(n, cell.value) for n, cell in named if n.strip()])
            case {"do": "blank", "name": str(name)}:
                session.mark(sample, name, Value(""))
            case {"do": "drop", "name": str(name)}:
                session.drop(name)
            case {"do": "no row", "row": int(row)}:
                session.confirm(sample, without_row=row)
            case {"do": "undo"}:
                session.undo()
            case _:
                self._move(action)
        self._selection = None

    def _move(self, action: Mapping[str, Any]) -> None:
        match action:
            case {"do": "page", "page": int(page)}:
                self._page = min(max(page, 1), len(self._sample.document.pages))
            case {"do": "open", "file": str(file)}:
                self._open(self.sample(file))
            case {"do": "confirm" | "skip" as way}:
                if way == "confirm":
                    self.session.confirm(self._sample)
                self._skipped.add(self._sample)
                if following := self._least_sure():
                    self._open(following)
                else:
                    self._message = "No other document is in doubt."

    def _open(self, sample: Sample) -> None:
        self._sample = sample
        self._page = next((record.page for record in self._records() if record.page), 1)

    def _least_sure(self) -> Sample | None:
        if not (outcome := self.session.outcome):
            return None
        return next((one for one in outcome.least_sure() if one not in self._skipped), None)

    def _records(self) -> list[Record]:
        return self.session.outcome.records[self._sample] if self.session.outcome else []

    def view(self) -> Json:
        sample, outcome = self._sample, self.session.outcome
        page = sample.document.page(self._page)
        return {
            "turn": self._turn,
            "file": sample.file,
            "files": list(self._samples),
            "page": page.number,
            "pages": len(sample.document.pages),
            "size": [page.width, page.height],
            "picture": _picture(sample.path, sample.document.sha256, page.number),
            "marks": list(self._marks()),
            "selection": self._selection and _selection(self._selection),
            "message": self._message,
            "can_undo": self.session.can_undo,
            "fields": list(self._fields()),
            "rows": [_row(sample, record) for record in self._records()[:ROWS_SHOWN]],
            "misses": [str(miss) for miss in outcome.misses[:3]] if outcome else [],
            "preview": self._preview(),
        }

    def _marks(self) -> Iterator[Json]:
        names = self.session.examples.fields
        read = (one for record in self._records()[:ROWS_SHOWN] for one in values_in(record).items())
        for name, value in dict.fromkeys(read):
            if value.box and value.page == self._page and name in names:
                yield {"box": [*value.box], "name": name, "colour": _colour(names.index(name))}

    def _fields(self) -> Iterator[Json]:
        if not (outcome := self.session.outcome):
            return
        example = self.session.example_of(self._sample)
        for at, (name, keys) in enumerate(outcome.learnt.record_type["fields"].items()):
            yield {
                "name": name,
                "colour": _colour(at),
                "type": keys.get("type", "text"),
                "found": described(keys["landmarks"]),
                "is_column": name in outcome.learnt.columns,
                "is_taught": bool(example and any(name in row for row in example.rows)),
                "read_in": outcome.read_in(name),
            }

    def _preview(self) -> Json:
        if not (outcome := self.session.outcome):
            return {"rows": [], "accepted": 0, "review": 0}
        # Of a long table, the first row and the first in doubt.
        shown = {
            s: [*{r.status: r for r in reversed(rs)}.values()][::-1]
            for s, rs in outcome.records.items()
        }
        rows = [_row(sample, record) for sample, records in shown.items() for record in records]
        rows.sort(key=lambda row: not row["doubt"])
        statuses = outcome.statuses
        return {"rows": rows, "accepted": statuses["accepted"], "review": statuses["review"]}


def _row(sample: Sample, record: Record) -> Json:
    shown = {name: next(iter(values_of([record], name)), "") for name in record.fields}
    return {"file": sample.file, "values": shown, "doubt": record.reason}


def _selection(selection: Selection) -> Json:
    whole = selection.whole
    cells = [{"text": cell.value.text, "name": cell.name} for cell in selection.cells]
    box = [*whole.value.box] if whole.value.box else None
    return {"text": whole.value.text, "name": whole.name, "box": box, "cells": cells}


def _colour(position: int) -> str:
    return COLOURS[position % len(COLOURS)]


@lru_cache(maxsize=16)
def _picture(pdf: Path, sha256: str, number: int) -> str:
    """`sha256` tells versions of a file apart."""
    with open_pdf(pdf) as opened:
        page = load_page(opened, number)
        dpi = 72 * LONGER_SIDE_PIXELS / max(page.rect.width, page.rect.height)
        jpeg = render(page, dpi=dpi).tobytes("jpeg", JPEG_QUALITY)
        del page  # Freeing it calls PyMuPDF too.
    return f"data:image/jpeg;base64,{b64encode(jpeg).decode()}"
