"""What an answer would change, before it is given."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import pandas as pd

from gleanery.extract.harvest import harvest_document
from gleanery.extract.notes import NOTES, Notes, read_notes
from gleanery.extract.spec.answers import Answer
from gleanery.extract.spec.load import with_answer
from gleanery.extract.spec.model import Spec
from gleanery.extract.values.vocabulary import fold
from gleanery.model.catalog import Entry
from gleanery.model.document import read_document
from gleanery.model.paths import DOCUMENT_MARKDOWN
from gleanery.model.record import Record
from gleanery.model.text import counted
from gleanery.ui.causes.groups import Group
from gleanery.ui.class_names import Names, class_names, named
from gleanery.ui.standing import Standing, decided

# A word's answer has whole documents read again, while somebody waits.
MOST_DOCUMENTS = 30
MOST_PAGES = 1500
COLUMNS = ["before", "after", "printed", "change", "reason", "file", "page"]


@dataclass(frozen=True)
class Change:
    entry: Entry
    before: Record | None
    after: Record | None

    @property
    def record(self) -> Record:
        record = self.after or self.before
        assert record
        return record

    @property
    def statuses(self) -> tuple[str, str]:
        return _status(self.before), _status(self.after)

    def moved(self, names: Names) -> str:
        """The fields that get another value."""
        if not (self.before and self.after):
            return ""
        old = self.before.values
        return "; ".join(
            f"{name}: {named(old.get(name), name, names)} → {named(value, name, names)}"
            for name, value in self.after.values.items()
            if value != old.get(name)
        )

    def row(self, names: Names) -> list[object]:
        record = self.record
        text = record.location.text if record.location else ""
        reason = self.after.reason if self.after else ""
        return [*self.statuses, text, self.moved(names), reason, self.entry.file, record.page]


@dataclass(frozen=True, repr=False)
class Effects:
    """Made by `Review.answer`. Nothing is stored until `Review.confirm`."""

    answer: Answer
    found: Sequence[Change]
    still_waiting: int
    unread: int
    """Further documents that the answer may touch."""
    names: Names

    @property
    def changes(self) -> pd.DataFrame:
        """A row for each record. Those that are accepted now come first."""
        return pd.DataFrame((change.row(self.names) for change in self.found), columns=COLUMNS)

    @property
    def summary(self) -> str:
        counts = Counter(change.statuses for change in self.found)
        touched = sum(count for (before, _), count in counts.items() if before == "accepted")
        parts = [
            (counts["review", "accepted"], "would be accepted"),
            (counts["review", "refused"], "would be refused"),
            (self.still_waiting, "would still wait"),
            (counts["refused", "accepted"], "not read so far would be accepted"),
            (counts["refused", "review"], "not read so far would wait"),
            (touched, "accepted already would change"),
        ]
        said = ", ".join(f"{counted(count, 'value')} {what}" for count, what in parts if count)
        more = f" It may also touch {counted(self.unread, 'document')} not shown here."
        return f"{said or 'Nothing would change'}." + more * bool(self.unread)

    def __repr__(self) -> str:
        return self.summary


def effects_of(answer: Answer, group: Group, standing: Standing) -> Effects:
    spec = standing.spec()
    answered = with_answer(spec, answer)
    entries = [*_concerned(answer, group, standing)]
    shown, waiting = _affordable(entries), 0
    changes: list[Change] = []
    members = {(entry.id, record.id) for entry, record in group.members}
    for entry in shown:
        is_current = answer.file or not (standing.is_stale or standing.settings().models.text.model)
        before = (
            standing.of(entry).records if is_current else _reread(entry, answer, spec, standing)
        )
        after = (_resettled if answer.file else _reread)(entry, answer, answered, standing)
        changes += changes_between(entry, answer.record, before, after)
        waiting += sum(r.status == "review" for r in after.values() if (entry.id, r.id) in members)
    changes.sort(key=lambda change: change.statuses[0] != "accepted")
    unread = len(entries) - len(shown)
    return Effects(answer, changes, waiting, unread, class_names(spec, answer.record))


def _concerned(answer: Answer, group: Group, standing: Standing) -> Iterator[Entry]:
    """Those in which most values wait come first. A word also acts where none does."""
    results, counts = standing.results, Counter(entry.id for entry, _ in group.members)
    yield from (results.entry(name) for name, _ in counts.most_common())
    for entry in (entry for entry in results.chosen(None) if entry.id not in counts):
        text = results.paths.folder(entry.id) / DOCUMENT_MARKDOWN
        if answer.field or (answer.word and fold(answer.word) in _folded(text.read_text("utf-8"))):
            yield entry


def _folded(text: str) -> str:
    return fold.__wrapped__(text)  # Whole documents do not belong in its cache.


def _affordable(entries: Sequence[Entry]) -> list[Entry]:
    shown: list[Entry] = []
    for entry in entries[:MOST_DOCUMENTS]:
        if shown and sum(one.pages for one in [*shown, entry]) > MOST_PAGES:
            break
        shown.append(entry)
    return shown


def _resettled(entry: Entry, _: Answer, spec: Spec, standing: Standing) -> dict[str, Record]:
    return standing.under(spec, entry).records


def _reread(entry: Entry, answer: Answer, spec: Spec, standing: Standing) -> dict[str, Record]:
    results = standing.results
    parts = read_notes(results.paths.folder(entry.id) / NOTES).parts
    needed = [answer.record]
    while parent := spec.records[needed[-1]].parent:
        needed.append(parent)
    document = results.paths.final_document(entry.id)
    records = harvest_document(
        read_document(document),
        spec,
        pdf=results.pdf(entry),
        settings=standing.settings().records,
        parts=parts,
        recall=lambda name, read: read() if name in needed else [],
    )
    decisions = standing.store.read(entry.sha256)[0]
    return decided(records, spec, entry, document, decisions, Notes(parts=parts)).records


def changes_between(
    entry: Entry, record_type: str, before: Mapping[str, Record], after: Mapping[str, Record]
) -> Iterator[Change]:
    for name in {**before, **after}:
        change = Change(entry, before.get(name), after.get(name))
        old, new = change.statuses
        is_same = change.before and change.after and change.before.values == change.after.values
        if change.record.type == record_type and (old != new or not (is_same or old == "refused")):
            yield change


def _status(record: Record | None) -> str:
    return record.status if record else "refused"
