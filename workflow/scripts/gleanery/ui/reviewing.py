"""Review decisions from a notebook."""

from __future__ import annotations

import getpass
from collections.abc import Mapping
from functools import cached_property
from typing import Any

import pandas as pd

from gleanery.extract.review.decide import Reviewer
from gleanery.extract.review.decisions import DecisionStore
from gleanery.extract.spec.load import load_spec
from gleanery.model.catalog import Entry
from gleanery.model.document import read_document
from gleanery.model.errors import GleaneryError
from gleanery.model.record import Record
from gleanery.model.record_tables import Stored
from gleanery.ui.app.review_queue import ReviewQueue
from gleanery.ui.audit.figure import figures
from gleanery.ui.audit.sample import draw_missing, samples_of
from gleanery.ui.audit.verdicts import check
from gleanery.ui.causes.answers_file import add_answer, own_answers, remove_answer
from gleanery.ui.causes.effects import Effects, effects_of
from gleanery.ui.causes.groups import Group
from gleanery.ui.causes.meanings import meanings_of, suggest
from gleanery.ui.frames import records_frame
from gleanery.ui.results import Results
from gleanery.ui.standing import Standing

Row = Mapping[str, Any]


class Review:
    """`corpus.review`. Decisions go into the store at once, and into the tables on the next run."""

    def __init__(self, results: Results, name: str = "") -> None:
        self._results = results
        self._name = name

    def by(self, name: str) -> Review:
        """The same, signing with this name in place of your login name."""
        return Review(self._results, name)

    def accept(self, row: Row, note: str = "") -> None:
        self._reviewer.accept(*self._subject(row), note)

    def reject(self, row: Row, note: str = "") -> None:
        self._reviewer.reject(*self._subject(row), note)

    def correct(self, row: Row, values: Mapping[str, object], note: str = "") -> None:
        """Accept the record with these values. Text is read by the field's type; None clears."""
        self._reviewer.correct(*self._subject(row), values, note)

    def withdraw(self, row: Row) -> None:
        """Take back the latest decision on the record, whoever made it."""
        entry, record = self._subject(row)
        if not (decisions := self._standing.of(entry).decisions_on(record.id)):
            raise GleaneryError("No decision on this record stands.")
        self._reviewer.withdraw(decisions[-1])

    def set_part(self, file: str, type: str | None, first_page: int, last_page: int) -> None:
        """Declare these pages one document of this type; with None, pages not to be read."""
        entry = self._results.entry(file)
        document = read_document(self._results.paths.document(entry.id))
        self._reviewer.set_part(entry, document, type, int(first_page), int(last_page))

    def causes(self) -> pd.DataFrame:
        """What the records in review wait on, largest first. `alone` wait on nothing else."""
        groups = self._groups()
        rows = (
            [
                len(g.members),
                g.alone,
                g.kind,
                g.cause,
                [*g.doubts] if g.entry else [],
                g.record_type,
                g.key,
            ]
            for g in groups
        )
        columns = ["values", "alone", "kind", "cause", "doubts", "type", "key"]
        return pd.DataFrame(rows, columns=columns)

    def answer(self, row: Row, **answer: Any) -> Effects:
        """What an answer to a row of `causes` would change. Hand the result to `confirm`."""
        group = self._group(row)
        return effects_of(group.answer(**answer), group, self._standing)

    def suggest(self, row: Row) -> list[dict[str, str]]:
        """What a model takes the word in a row of `causes` to mean, likeliest first."""
        group, standing = self._group(row), self._standing
        if group.kind != "word":
            raise GleaneryError("A model suggests only what a word means.")
        meanings = meanings_of(group, standing.spec())
        return [m.means for m in suggest(group, meanings, self._results, standing.settings())]

    def confirm(self, effects: Effects) -> None:
        """Write the answer into the corpus's answers.yaml."""
        add_answer(self._standing.settings(), effects.answer, self._reviewer.name)

    def undo_answer(self, number: int = -1) -> None:
        """Take an answer out of answers.yaml: the last, or that at this place, counted from 0."""
        settings = self._standing.settings()
        try:
            remove_answer(settings, own_answers(settings)[number])
        except IndexError:
            raise GleaneryError("The corpus has no such answer.") from None

    def _groups(self) -> list[Group]:
        return ReviewQueue(self._standing).groups()

    def _group(self, row: Row) -> Group:
        if group := next((g for g in self._groups() if g.key == row.get("key")), None):
            return group
        raise GleaneryError("This takes one row of `causes` on which values still wait.")

    def sample(
        self, type: str, size: int | None = None, seed: int | None = None, *, new: bool = False
    ) -> pd.DataFrame:
        """The audit's random sample, drawn if there is none: rows to accept, reject or correct."""
        draw_missing(self._standing, [type], size, seed, new)
        checked = check(samples_of(self._standing)[type][-1], self._standing)
        rows = (Stored(c.drawn.document_id, c.drawn.file, c.drawn.record) for c in checked)
        with self._results.select(type, "accepted") as selection:
            columns = selection.columns()
        return records_frame(columns, rows).assign(verdict=[c.verdict for c in checked])

    def error_rates(self) -> pd.DataFrame:
        """A row for each audited type, with its interval and its `paragraph`."""
        return pd.DataFrame(f.row() | {"paragraph": f.paragraph} for f in figures(self._standing))

    @cached_property
    def _standing(self) -> Standing:
        return Standing(self._results, self._reviewer.store)

    def _subject(self, row: Row) -> tuple[Entry, Record]:
        record = self._results.record_of(row)
        return self._results.entry(row["document_id"]), record

    @cached_property
    def _reviewer(self) -> Reviewer:
        settings = self._results.settings()
        store = DecisionStore(settings.store)
        return Reviewer(store, load_spec(settings), self._name or getpass.getuser())
