"""Precision and recall of each field."""

from __future__ import annotations

from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from gleanery.model.record import Record

WHOLE_RECORD = "(whole record)"
# A value that more rows share than this does not help to tell which record is which row.
MOST_SHARING = 200


@dataclass(frozen=True, eq=False)
class Found:
    file: str
    record: Record


@dataclass(frozen=True, eq=False)
class Expected:
    """A row of the truth. `origin` says where it is written down."""

    file: str
    values: Mapping[str, Any]
    origin: str


@dataclass(frozen=True)
class Pair:
    """A record and the row that it should equal; either may be missing."""

    type: str
    fields: Sequence[str]
    found: Found | None
    expected: Expected | None

    @property
    def file(self) -> str:
        return self.found.file if self.found else self.expected.file if self.expected else ""

    def values(self, name: str) -> tuple[Any, Any]:
        """What was read, and what is true."""
        read = self.found.record.fields[name].value if self.found else None
        return read, self.expected.values[name] if self.expected else None

    def wrong_fields(self) -> list[str]:
        return [name for name in self.fields if len({*map(comparable, self.values(name))}) > 1]


@dataclass
class Score:
    right: int = 0
    read: int = 0
    true: int = 0

    @property
    def precision(self) -> float | None:
        return self.right / self.read if self.read else None

    @property
    def recall(self) -> float | None:
        return self.right / self.true if self.true else None

    @property
    def f1(self) -> float | None:
        return 2 * self.right / (self.read + self.true) if self.read + self.true else None

    def count(self, *, is_read: bool, is_true: bool, agrees: bool) -> None:
        self.read += is_read
        self.true += is_true
        self.right += is_read and is_true and agrees


@dataclass
class Evaluation:
    scores: dict[tuple[str, str], Score] = field(default_factory=lambda: defaultdict(Score))
    """By record type and field."""
    errors: list[Pair] = field(default_factory=list)

    def add(self, pair: Pair) -> None:
        wrong = pair.wrong_fields()
        self.scores[pair.type, WHOLE_RECORD].count(
            is_read=bool(pair.found), is_true=bool(pair.expected), agrees=not wrong
        )
        for name in pair.fields:
            read, true = pair.values(name)
            self.scores[pair.type, name].count(
                is_read=read is not None, is_true=true is not None, agrees=name not in wrong
            )
        if wrong:
            self.errors.append(pair)


def comparable(value: Any) -> Any:
    """Letter case and spacing make no difference to text, nor does midnight to a date."""
    if isinstance(value, str):
        return " ".join(value.removesuffix("T00:00:00").casefold().split())
    return value


def align(
    name: str, fields: Sequence[str], found: Sequence[Found], expected: Sequence[Expected]
) -> Iterator[Pair]:
    """Pair equal records and rows first, then those that agree in at least half of the fields."""
    waiting: dict[tuple[Any, ...], deque[Expected]] = defaultdict(deque)
    for row in expected:
        waiting[tuple(comparable(row.values[field]) for field in fields)].append(row)
    keys = {each: tuple(comparable(each.record.fields[f].value) for f in fields) for each in found}
    partners = {each: waiting[key].popleft() for each, key in keys.items() if waiting.get(key)}
    rows = {row: key for key, queue in waiting.items() for row in queue}
    if len(found) == len(expected) == 1:
        partners = {found[0]: expected[0]}
    partners |= _nearest({each: key for each, key in keys.items() if each not in partners}, rows)
    taken = set(partners.values())
    yield from (Pair(name, fields, each, partners.get(each)) for each in found)
    yield from (Pair(name, fields, None, row) for row in expected if row not in taken)


def _nearest(
    found: Mapping[Found, tuple[Any, ...]], rows: Mapping[Expected, tuple[Any, ...]]
) -> dict[Found, Expected]:
    having = defaultdict(list)
    for row, key in rows.items():
        for position, value in enumerate(key):
            having[position, value].append(row)
    candidates = []
    for each, key in found.items():
        groups = [
            having[position, value] for position, value in enumerate(key) if value is not None
        ]
        # A shared value that is rare says more than one that many rows have.
        weights: Counter[Expected] = Counter()
        for group in groups:
            if 0 < len(group) <= MOST_SHARING:
                weights.update(dict.fromkeys(group, MOST_SHARING // len(group)))
        for row, weight in weights.items():
            agreeing = sum(a == b for a, b in zip(key, rows[row], strict=True))
            if 2 * agreeing >= len(key):
                candidates.append((agreeing, weight, each, row))
    partners: dict[Found, Expected] = {}
    taken = set()
    for _, _, each, row in sorted(candidates, key=lambda candidate: candidate[:2], reverse=True):
        if each not in partners and row not in taken:
            partners[each] = row
            taken.add(row)
    return partners
