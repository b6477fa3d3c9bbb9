"""The records as the next run will leave them.

Tables change only with a run. Whoever reviews must see every stored decision at once, so these are
applied here in the way that the run will apply them.
"""

from __future__ import annotations

from dataclasses import dataclass

from gleanery.extract.notes import NOTES, read_notes
from gleanery.extract.review.apply import DISPUTED, apply_to_records
from gleanery.extract.review.decisions import Decision, DecisionStore
from gleanery.model.catalog import Entry, stamp_of
from gleanery.model.record import Record, read_harvest
from gleanery.ui.results import Results


@dataclass(frozen=True)
class Decided:
    """One document."""

    records: dict[str, Record]
    decisions: list[Decision]
    outcomes: dict[str, str]
    """What becomes of each decision on a record, by its id."""

    def decisions_on(self, record_id: str) -> list[Decision]:
        """The one that holds, or else all sides of a dispute."""
        record = self.records.get(record_id)
        last = next((d for d in self.decisions if record and d.id == record.decision), None)
        if not (last and last.record) or self.outcomes[last.id] != DISPUTED:
            return [last] if last else []
        disputed = (d for d in self.decisions if self.outcomes.get(d.id) == DISPUTED)
        return [d for d in disputed if d.record and d.record.id in (record_id, last.record.id)]


class Standing:
    def __init__(self, results: Results, store: DecisionStore) -> None:
        self.results, self.store = results, store
        self._kept: dict[str, tuple[object, Decided]] = {}

    def touched(self) -> list[Entry]:
        """The documents whose records may differ from those in the tables."""
        decided = {path.parent.name for path in self.store.files()}
        return [entry for entry in self.results.chosen(None) if entry.sha256 in decided]

    def of(self, entry: Entry) -> Decided:
        paths = self.results.paths
        harvest, notes_file = paths.harvest(entry.id), paths.folder(entry.id) / NOTES
        decisions = self.store.read(entry.sha256)[0]
        if not (harvest.exists() and notes_file.exists()):
            return Decided({}, decisions, {})
        key = stamp_of(harvest), stamp_of(notes_file), [decision.id for decision in decisions]
        kept_key, decided = self._kept.get(entry.id, (None, None))
        if decided is None or kept_key != key:
            notes = read_notes(notes_file)
            records, notes.outcomes = notes.undecided(read_harvest(harvest)), {}
            apply_to_records(records, decisions, notes)
            decided = Decided({r.id: r for r in records}, decisions, notes.outcomes)
            if decisions:
                self._kept[entry.id] = key, decided
        return decided
