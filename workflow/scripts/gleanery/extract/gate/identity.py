"""Ids and parents of records."""

import hashlib
from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence

from gleanery.model.record import Record


def assign_ids(records: Sequence[Record]) -> None:
    """An id follows from type, page and the anchor's text, so a new parse or spec keeps it."""
    seen: Counter[str] = Counter()
    # Values of charts come last, so that they take no id that a decision refers to.
    for record in sorted(records, key=lambda record: (record.is_charted, position(record))):
        text = "".join(location.text.split()) if (location := record.location) else ""
        name = f"{record.type}|{record.page}|{text}"
        seen[name] += 1
        record.id = hashlib.sha256(f"{name}|{seen[name]}".encode()).hexdigest()[:12]


def link_parents(records: Sequence[Record], parents: Sequence[Record]) -> None:
    """Each record belongs to the last parent before it, or else to the first."""
    if ordered := sorted(parents, key=position):
        positions = [*map(position, ordered)]
        for record in records:
            record.parent = ordered[max(bisect_right(positions, position(record)) - 1, 0)].id


def position(record: Record) -> tuple[int, int, float]:
    if location := record.location:
        return location.page, round(location.box.y_mid), location.box.x0
    return 0, 0, 0
