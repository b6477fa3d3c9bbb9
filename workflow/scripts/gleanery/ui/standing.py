"""The records as the next run will leave them.

Tables change only with a run. Whoever reviews must see every decision and answer at once, so these
are applied here in the way that the run will apply them.
"""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from gleanery.extract.notes import NOTES, Notes, read_notes
from gleanery.extract.review.apply import DISPUTED, apply_to_records
from gleanery.extract.review.decisions import Decision, DecisionStore
from gleanery.extract.review.settle import answers_on, settle
from gleanery.extract.spec.answers import ANSWERS_FILE
from gleanery.extract.spec.load import SPEC_FILE, load_spec
from gleanery.extract.spec.model import Spec
from gleanery.model.catalog import Entry, stamp_of
from gleanery.model.record import Record, read_harvest
from gleanery.model.settings.root import Settings
from gleanery.ui.project import with_own_corpus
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


def decided(
    records: list[Record],
    spec: Spec,
    entry: Entry,
    document: Path,
    decisions: list[Decision],
    notes: Notes,
) -> Decided:
    settle(records, spec, entry.sha256, document, decisions, notes)
    apply_to_records(records, decisions, notes)
    return Decided({record.id: record for record in records}, decisions, notes.outcomes)


class Standing:
    def __init__(self, results: Results, store: DecisionStore) -> None:
        self.results, self.store = results, store
        self._kept: dict[str, tuple[object, Decided]] = {}
        self._spec: tuple[object, Spec] = None, Spec()
        self._settings: tuple[str, Settings] | None = None

    def settings(self) -> Settings:
        stamp = stamp_of(self.results.paths.settings)
        if not self._settings or self._settings[0] != stamp:
            self._settings = stamp, self.results.settings()
        return with_own_corpus(self._settings[1]).model_copy(update={"store": self.store.store})

    def spec(self) -> Spec:
        """As its files are now, with all answers."""
        settings = self.settings()
        files = [*settings.corpus_files(SPEC_FILE), *settings.corpus_files(ANSWERS_FILE)]
        if (stamps := [*map(stamp_of, files)]) != self._spec[0]:
            self._spec = stamps, load_spec(settings)
        return self._spec[1]

    @property
    def is_stale(self) -> bool:
        """Whether the answers have changed since the tables were written."""
        written, files = (
            self.results.paths.records_database,
            self.settings().corpus_files(ANSWERS_FILE),
        )
        return written.exists() and any(f.stat().st_mtime > written.stat().st_mtime for f in files)

    def touched(self) -> list[Entry]:
        """The documents whose records may differ from those in the tables."""
        starts = (*(a.sha256 for a in self._answering().answers if a.file),)
        hashes = {path.parent.name for path in self.store.files()}
        return [
            entry
            for entry in self.results.chosen(None)
            if entry.sha256 in hashes or entry.sha256.startswith(starts) or entry.id in self._kept
        ]

    def of(self, entry: Entry) -> Decided:
        paths, spec = self.results.paths, self._answering()
        files = paths.harvest(entry.id), paths.folder(entry.id) / NOTES
        decisions, answers = self.store.read(entry.sha256)[0], answers_on(spec, entry.sha256)
        if not all(file.exists() for file in files):
            return Decided({}, decisions, {})
        key = [*map(stamp_of, files)], decisions, answers
        kept_key, found = self._kept.get(entry.id, (None, None))
        if found is None or kept_key != key:
            found = self.under(spec, entry)
            if decisions or answers or kept_key:
                self._kept[entry.id] = key, found
        return found

    def under(self, spec: Spec, entry: Entry) -> Decided:
        """With the answers on places that this spec has."""
        notes = read_notes(self.results.paths.folder(entry.id) / NOTES)
        records = notes.undecided(read_harvest(self.results.paths.harvest(entry.id)))
        decisions = self.store.read(entry.sha256)[0]
        document = self.results.paths.final_document(entry.id)
        return decided(records, spec, entry, document, decisions, Notes(parts=notes.parts))

    def _answering(self) -> Spec:
        """Decisions need no spec, and can be made while somebody is editing it."""
        return self.spec() if self.settings().corpus_files(ANSWERS_FILE) else Spec()
