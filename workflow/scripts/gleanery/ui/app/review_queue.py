"""What waits for review. Tables change only with a run, so the store says what is decided."""

from __future__ import annotations

import threading
import time
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass

from gleanery.extract.review.apply import answers_for, find_record
from gleanery.extract.review.decisions import Decision, DecisionStore
from gleanery.model.catalog import Entry, stamp_of
from gleanery.model.record import Part, Record, decode_record
from gleanery.ui.results import Results

# An item that one reviewer has on screen is not offered to another for this long.
HOLD_SECONDS = 180
TRUST_ORDER = ("", "C", "B", "A")
PARTS = "SELECT document_id, type, first_page, last_page, confidence, needs_review FROM parts"


@dataclass(frozen=True)
class Item:
    """A record or a part, with its file."""

    entry: Entry
    subject: Record | Part

    @property
    def key(self) -> str:
        subject = self.subject
        name = subject.id if isinstance(subject, Record) else subject.file_name
        return f"{self.entry.id}/{name}"

    @property
    def question(self) -> str:
        return self.subject.question if isinstance(self.subject, Record) else ""

    @property
    def certainty(self) -> tuple[bool, float, int]:
        """Parts come first, since their records are read again once they are decided."""
        if isinstance(self.subject, Part):
            return False, self.subject.confidence, 0
        return True, self.subject.confidence, TRUST_ORDER.index(self.subject.trust)


class ReviewQueue:
    """One serves all reviewers and threads."""

    def __init__(
        self, results: Results, store: DecisionStore, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.store = store
        self._results = results
        self._clock = clock
        self._lock = threading.Lock()
        self._holds: dict[str, tuple[str, float]] = {}
        self._stamp = ""
        self._doubtful: list[Item] = []
        self._settled_parts: set[tuple[str, Part]] = set()

    def waiting(self) -> list[Item]:
        """The undecided items, least certain first. Of those that share a question, the first."""
        self._follow_runs()
        by_file: dict[str, list[Decision]] = defaultdict(list)
        by_record: dict[tuple[str, str], list[Decision]] = defaultdict(list)
        for decision in self.store.read()[0]:
            by_file[decision.sha256].append(decision)
            if decision.record:
                by_record[decision.sha256, decision.record.id].append(decision)
                by_record[decision.sha256, decision.record.question].append(decision)
        unread = {sha256: self._unread_parts(found) for sha256, found in by_file.items()}

        def is_decided(item: Item) -> bool:
            subject, sha256 = item.subject, item.entry.sha256
            if any(_touches(part, subject) for part in unread.get(sha256, ())):
                return True
            if isinstance(subject, Record) and subject.question:
                answers = by_record.get((sha256, subject.question), ())
                if any(answers_for(d, subject) for d in answers):
                    return True
            return isinstance(subject, Record) and any(
                _awaits_run(decision, subject)
                for decision in by_record.get((sha256, subject.id), ())
            )

        asked: dict[tuple[str, str], Item] = {}
        for item in (item for item in self._doubtful if not is_decided(item)):
            asked.setdefault((item.entry.id, item.question or item.key), item)
        return list(asked.values())

    def offer(
        self, items: Sequence[Item], reviewer: str, wanted: str = "", start: str = ""
    ) -> Item:
        """The `wanted` item, or else the first from `start` on that nobody else has on screen."""
        first = next((place for place, item in enumerate(items) if item.key == start), 0)
        items = [*items[first:], *items[:first]]
        with self._lock:
            now = self._clock()
            held = {
                key
                for name, (key, since) in self._holds.items()
                if name != reviewer and now - since < HOLD_SECONDS
            }
            item = min(items, key=lambda item: (item.key != wanted, item.key in held))
            self._holds[reviewer] = item.key, now
        return item

    def decisions_on(self, item: Item) -> list[Decision]:
        """Those that no run has applied yet, oldest first."""
        self._follow_runs()
        subject, decisions = item.subject, self.store.read(item.entry.sha256)[0]
        if isinstance(subject, Record):
            return [decision for decision in decisions if _awaits_run(decision, subject)]
        unread = self._unread_parts(decisions)
        return [d for d in decisions if d.part and d.part in unread and _touches(d.part, subject)]

    def parts(self, entry: Entry) -> list[Part]:
        with closing(self._results.connect_records()) as database:
            rows = database.execute(f"{PARTS} WHERE document_id = ? ORDER BY rowid", [entry.id])
            return [Part(*row[1:]) for row in rows]

    def _unread_parts(self, decisions: Sequence[Decision]) -> list[Part]:
        """The decided parts that the next run will cut. Of two that overlap, the later holds."""
        holding: list[tuple[str, Part]] = []
        for decision in reversed(decisions):
            if (part := decision.part) and not any(_touches(part, p) for _, p in holding):
                holding.append((decision.sha256, part))
        return [part for sha256, part in holding if (sha256, part) not in self._settled_parts]

    def _follow_runs(self) -> None:
        results = self._results
        with self._lock:
            stamp = stamp_of(results.require(results.paths.records_database, "records"))
            if stamp != self._stamp:
                self._load()
                self._stamp = stamp

    def _load(self) -> None:
        with closing(self._results.connect_records()) as database:
            parts = [(row[0], Part(*row[1:])) for row in database.execute(PARTS)]
            query = "SELECT document_id, record FROM records WHERE status = 'review' ORDER BY rowid"
            records = [(name, decode_record(text)) for name, text in database.execute(query)]
        entries = {entry.id: entry for entry in self._results.chosen(None)}
        parts = [(name, part) for name, part in parts if name in entries]
        items = [Item(entries[name], part) for name, part in parts if part.needs_review]
        items += [Item(entries[name], record) for name, record in records if name in entries]
        self._doubtful = sorted(items, key=lambda item: item.certainty)
        self._settled_parts = {(entries[name].sha256, part) for name, part in parts}


def neighbour(items: Sequence[Item], item: Item, step: int) -> str:
    """The key of the item that many places on; after the last comes the first."""
    keys = [other.key for other in items]
    return keys[(keys.index(item.key) + step) % len(keys)] if item.key in keys else ""


def among(items: Iterable[Item], entries: Iterable[Entry], types: Collection[str]) -> list[Item]:
    """The items of these documents and, if any are named, of these types."""
    ids = {entry.id for entry in entries}
    return [i for i in items if i.entry.id in ids and (not types or kind_of(i) in types)]


def kind_of(item: Item) -> str:
    return item.subject.type if isinstance(item.subject, Record) else "parts"


def _touches(part: Part, subject: Record | Part) -> bool:
    if isinstance(subject, Record):
        return part.first_page <= (subject.page or 0) <= part.last_page
    return part.first_page <= subject.last_page and subject.first_page <= part.last_page


def _awaits_run(decision: Decision, record: Record) -> bool:
    """It was made about the record as that now reads, and the record does not carry it yet."""
    seen = decision.record
    return (
        seen is not None
        and (seen.id, seen.page) == (record.id, record.page)
        and decision.id > record.decision
        and seen.values == {name: field.value for name, field in record.fields.items()}
        and find_record(seen, [record]) is not None
    )
