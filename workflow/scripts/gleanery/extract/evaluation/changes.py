"""What differs between two harvests of one document."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from gleanery.extract.tables import plain
from gleanery.model.record import Record

SUMMARY_VALUES = 4


@dataclass(frozen=True)
class Change:
    change: Literal["added", "removed", "changed"]
    type: str
    page: int | None
    record: str
    field: str = ""
    old: str = ""
    new: str = ""


def changes(old: Sequence[Record], new: Sequence[Record]) -> Iterator[Change]:
    """Records are the same if they stand in the same place, whatever their values."""
    waiting = defaultdict(list)
    for record in new:
        waiting[record.type, record.page].append(record)
    for before in old:
        there = [after for after in waiting[before.type, before.page] if _same_place(before, after)]
        if after := min(there, key=lambda record: record.id != before.id, default=None):
            waiting[before.type, before.page].remove(after)
            yield from _differences(before, after)
        else:
            yield Change("removed", before.type, before.page, before.id, old=_summary(before))
    for records in waiting.values():
        yield from (Change("added", r.type, r.page, r.id, new=_summary(r)) for r in records)


def _same_place(a: Record, b: Record) -> bool:
    first, second = a.location, b.location
    if first is None or second is None:
        return a.id == b.id
    return first.box.holds_centre_of(second.box) or second.box.holds_centre_of(first.box)


def _differences(before: Record, after: Record) -> Iterator[Change]:
    old, new = _values(before), _values(after)
    for name in old | new:
        if old.get(name, "") != new.get(name, ""):
            pair = old.get(name, ""), new.get(name, "")
            yield Change("changed", after.type, after.page, after.id, name, *pair)


def _values(record: Record) -> dict[str, str]:
    fields = ((name, field) for name, field in record.fields.items() if field.value is not None)
    values = {name: f"{plain(field.value)} {field.unit}".strip() for name, field in fields}
    return {"status": record.status} | values


def _summary(record: Record) -> str:
    values = _values(record)
    names = dict.fromkeys(name for name in ("status", record.anchor, *values) if name in values)
    return ", ".join(values[name] for name in list(names)[: SUMMARY_VALUES + 1])
