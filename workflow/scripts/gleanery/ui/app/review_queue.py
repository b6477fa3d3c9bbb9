"""What waits for review. Tables change only with a run, so the store says what is decided."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass

from msgspec.structs import replace

from gleanery.extract.review.decisions import Decision
from gleanery.model.catalog import Entry, stamp_of
from gleanery.model.record import Part, Record, decode_record
from gleanery.ui.causes.groups import Group, groups_of
from gleanery.ui.standing import Standing

# An item that one browser tab has on screen is not offered to another for this long.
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

    def alone(self) -> Item:
        """The same, so that a decision on it holds for no other record."""
        is_record = isinstance(self.subject, Record)
        return Item(self.entry, replace(self.subject, question="")) if is_record else self

    @property
    def certainty(self) -> tuple[bool, float, int]:
        """Parts come first, since their records are read again once they are decided."""
        if isinstance(self.subject, Part):
            return False, self.subject.confidence, 0
        return True, self.subject.confidence, TRUST_ORDER.index(self.subject.trust)


class ReviewQueue:
    """One serves all reviewers and threads."""

    def __init__(
        self,
        standing: Standing,
        clock: Callable[[], float] = time.monotonic,
        is_open: Callable[[str], bool] = lambda _tab: True,
    ) -> None:
        self.standing, self.store = standing, standing.store
        self._is_open = is_open
        self._results = standing.results
        self._clock = clock
        self._lock = threading.Lock()
        self._holds: dict[str, tuple[str, float]] = {}
        self._stamp = ""
        self._doubtful: list[Item] = []
        self._order: dict[str, int] = {}
        self._settled_parts: set[tuple[str, Part]] = set()

    def waiting(self) -> list[Item]:
        """The undecided items, least certain first. Of those that share a question, the first."""
        return one_per_question(self.undecided())

    def undecided(self) -> list[Item]:
        """All that would wait if there were a run now, least certain first."""
        self._follow_runs()
        decided = self.standing.touched()
        ids = {entry.id for entry in decided}
        items = [item for item in self._doubtful if item.entry.id not in ids]
        for entry in decided:
            now = self.standing.of(entry)
            unread = self._unread_parts(now.decisions)
            parts = [part for part in self.parts(entry) if part.needs_review]
            records = [record for record in now.records.values() if record.status == "review"]
            subjects: list[Record | Part] = [*parts, *records]
            items += [Item(entry, s) for s in subjects if not any(_touches(p, s) for p in unread)]
        return sorted(items, key=lambda item: (item.certainty, self._order.get(item.entry.id, 0)))

    def groups(self) -> list[Group]:
        records = [(i.entry, i.subject) for i in self.undecided() if isinstance(i.subject, Record)]
        return groups_of(records, self.standing.spec(), self.standing.is_stale)

    def settled_with(self, item: Item) -> list[Record]:
        """The other waiting records that a decision on this one would accept."""
        subject = item.subject
        if not (isinstance(subject, Record) and subject.status == "review" and subject.question):
            return []
        records = self.standing.of(item.entry).records.values()
        asked = (r for r in records if (r.question, r.status) == (subject.question, "review"))
        return [record for record in asked if record.id != subject.id]

    def current(self, item: Item) -> Item:
        """The item with every stored decision applied."""
        if isinstance(item.subject, Part):
            return item
        records = self.standing.of(item.entry).records
        return Item(item.entry, records.get(item.subject.id, item.subject))

    def offer(self, items: Sequence[Item], tab: str, wanted: str = "", start: str = "") -> Item:
        """The `wanted` item, or else the first from `start` on that no other tab has on screen."""
        first = next((place for place, item in enumerate(items) if item.key == start), 0)
        items = [*items[first:], *items[:first]]
        with self._lock:
            held = self.held_by_others(tab)
            item = min(items, key=lambda item: (item.key != wanted, item.key in held))
            self._holds[tab] = item.key, self._clock()
        return item

    def held_by_others(self, tab: str) -> set[str]:
        return {
            key
            for other, (key, since) in list(self._holds.items())
            if other != tab and self._clock() - since < HOLD_SECONDS and self._is_open(other)
        }

    def decisions_on(self, item: Item) -> list[Decision]:
        """Those that hold for it or are in dispute over it, oldest first."""
        self._follow_runs()
        subject, now = item.subject, self.standing.of(item.entry)
        if isinstance(subject, Record):
            return now.decisions_on(subject.id)
        holding = _holding_parts(now.decisions)
        return [d for d in reversed(holding) if d.part and _touches(d.part, subject)]

    def parts(self, entry: Entry) -> list[Part]:
        with closing(self._results.connect_records()) as database:
            rows = database.execute(f"{PARTS} WHERE document_id = ? ORDER BY rowid", [entry.id])
            return [Part(*row[1:]) for row in rows]

    def _unread_parts(self, decisions: Sequence[Decision]) -> list[Part]:
        """The decided parts that the next run will cut."""
        holding = ((d.sha256, d.part) for d in _holding_parts(decisions) if d.part)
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
        self._doubtful = items
        self._order = {name: place for place, name in enumerate(entries)}
        self._settled_parts = {(entries[name].sha256, part) for name, part in parts}


def one_per_question(items: Iterable[Item]) -> list[Item]:
    asked: dict[tuple[str, str], Item] = {}
    for item in items:
        asked.setdefault((item.entry.id, item.question or item.key), item)
    return list(asked.values())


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


def _holding_parts(decisions: Sequence[Decision]) -> list[Decision]:
    """Newest first. Of two that overlap, the later holds."""
    holding: list[Decision] = []
    for decision in reversed(decisions):
        if (part := decision.part) and not any(d.part and _touches(part, d.part) for d in holding):
            holding.append(decision)
    return holding
