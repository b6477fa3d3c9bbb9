"""Evaluate the records in a results folder."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from gleanery.extract.evaluation.decided import decided_pairs
from gleanery.extract.evaluation.scores import Evaluation, Found, Pair, align
from gleanery.extract.notes import NOTES, read_notes
from gleanery.extract.review.decisions import DecisionStore
from gleanery.extract.spec.load import load_spec
from gleanery.extract.tables import plain
from gleanery.model.errors import GleaneryError
from gleanery.model.record import Record
from gleanery.model.text import counted
from gleanery.ui.results import Results
from gleanery.ui.truth import Truth, read_truth

if TYPE_CHECKING:
    import pandas as pd

SCORE_COLUMNS = ["type", "field", "right", "read", "true", "precision", "recall", "f1"]
ERROR_COLUMNS = ["error", "file", "page", "type", "field", "read", "true", "truth"]


@dataclass
class Evaluated(Evaluation):
    remarks: list[str] = field(default_factory=list)

    def score_rows(self) -> Iterator[list[object]]:
        for (name, field_name), score in self.scores.items():
            shares = (score.precision, score.recall, score.f1)
            texts = ["" if share is None else f"{share:.3f}" for share in shares]
            yield [name, field_name, score.right, score.read, score.true, *texts]


@dataclass(frozen=True)
class Scores:
    """Made by `Corpus.evaluate`: the rows of `evaluation.csv` and `evaluation.errors.csv`."""

    scores: pd.DataFrame
    errors: pd.DataFrame
    remarks: list[str]

    @classmethod
    def of(cls, evaluated: Evaluated) -> Scores:
        import pandas as pd

        scores = (
            [*names, *(getattr(score, column) for column in SCORE_COLUMNS[len(names) :])]
            for names, score in evaluated.scores.items()
        )
        errors = (row for pair in evaluated.errors for row in error_rows(pair))
        return cls(
            pd.DataFrame(scores, columns=SCORE_COLUMNS),
            pd.DataFrame(errors, columns=ERROR_COLUMNS),
            evaluated.remarks,
        )


def error_rows(pair: Pair) -> Iterator[list[object]]:
    """One row for each wrong field; a missing or an extra record takes one in all."""
    page = (pair.found and pair.found.record.page) or ""
    origin = pair.expected.origin if pair.expected else ""
    if pair.found and pair.expected:
        for name in pair.wrong_fields():
            read, true = map(_shown, pair.values(name))
            yield ["wrong", pair.file, page, pair.type, name, read, true, origin]
    else:
        sides = zip(*map(pair.values, pair.fields), strict=True)
        read, true = (", ".join(filter(None, map(_shown, side))) for side in sides)
        yield [
            "extra" if pair.found else "missing",
            pair.file,
            page,
            pair.type,
            "",
            read,
            true,
            origin,
        ]


def _shown(value: object) -> str:
    return "" if value is None else str(plain(value))


def evaluate(
    folder: Path,
    truths: Sequence[Path] = (),
    *,
    record_type: str | None = None,
    with_review: bool = False,
    sample: bool = False,
    store: str | None = None,
) -> Evaluated:
    """Score the readers against tables of true records or, with none, the review decisions.

    These are in `store`; by default where the run had it.
    """
    results = Results(folder)
    results.require(results.paths.records_database, "records")
    settings = results.settings()
    evaluated = Evaluated()
    if not truths:
        for pair in _against_decisions(results, DecisionStore(Path(store or settings.store))):
            if record_type in (None, pair.type):
                evaluated.add(pair)
        if not evaluated.scores:
            raise GleaneryError(
                f"{store or settings.store} has no decisions on these records. Name a truth file."
            )
    spec, files = load_spec(settings), [entry.file for entry in results.entries()]
    statuses = ("accepted", "review") if with_review else ("accepted",)
    for path in truths:
        truth = read_truth(path, spec, files, settings, record_type)
        if truth.unused:
            evaluated.remarks.append(
                f"{path.name}: no fields, so left out: {', '.join(truth.unused)}"
            )
        for pair in _against_truth(results, truth, statuses):
            if pair.expected or not sample:
                evaluated.add(pair)
        if not with_review and (waiting := _in_review(results, truth)):
            evaluated.remarks.append(
                f"{path.name}: not counted as read: {counted(waiting, 'record')} in review. "
                "--with-review counts them."
            )
    return evaluated


def _in_review(results: Results, truth: Truth) -> int:
    records = (record for file in truth.files for record in _as_read(results, file))
    return sum(record.type == truth.type and record.status == "review" for record in records)


def _as_read(results: Results, file: str) -> list[Record]:
    """What the readers made of a document: a reviewer's corrections are not to their credit."""
    folder = results.paths.folder(results.entry(file).id)
    harvest = results.harvest(file)
    # Those that follow are a model's suggestions, which a decision has merged into their records.
    return read_notes(folder / NOTES).undecided(harvest)[: len(harvest)]


def _against_truth(results: Results, truth: Truth, statuses: Sequence[str]) -> Iterator[Pair]:
    rows = defaultdict(list)
    for row in truth.rows:
        rows[row.file].append(row)
    for group in [truth.files] if "" in rows else [[file] for file in truth.files]:
        found = [
            Found(file, record)
            for file in group
            for record in _as_read(results, file)
            if record.type == truth.type and record.status in statuses
        ]
        if found and not set(truth.fields) <= set(found[0].record.fields):
            raise GleaneryError("The spec has changed since these records were read. Run again.")
        yield from align(truth.type, truth.fields, found, rows.get("") or rows.get(group[0], []))


def _against_decisions(results: Results, store: DecisionStore) -> Iterator[Pair]:
    for entry in {entry.sha256: entry for entry in results.entries()}.values():
        if decisions := store.read(entry.sha256, "record")[0]:
            yield from decided_pairs(entry.file, _as_read(results, entry.file), decisions)
