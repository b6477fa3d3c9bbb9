"""What people have decided about the records of a sample.

A verdict is about the record as it was drawn. So an error that was corrected stays an error, and a
decision that is older than the sample, or that saw other values, gives none.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from gleanery.extract.review.apply import DISPUTED
from gleanery.extract.review.decisions import Decision
from gleanery.model.catalog import Entry
from gleanery.model.record import Record
from gleanery.ui.audit.sample import Drawn, Sample, digest_of, name_of, records_of
from gleanery.ui.standing import Decided, Standing

Verdict = Literal["right", "wrong", "open", "changed"]
"""`changed` has no verdict and can get none: a run has changed or removed the record."""


@dataclass(frozen=True)
class Checked:
    drawn: Drawn
    verdict: Verdict
    entry: Entry | None = None
    now: Record | None = None


def check(sample: Sample, standing: Standing) -> list[Checked]:
    entries = {(entry.id, entry.sha256): entry for entry in standing.results.chosen(None)}
    return [
        _check(drawn, sample, standing, entries.get((drawn.document_id, drawn.sha256)))
        for drawn in sample.drawn
    ]


def _check(drawn: Drawn, sample: Sample, standing: Standing, entry: Entry | None) -> Checked:
    decisions = standing.store.read(drawn.sha256, "record")[0]
    said = [d for d in decisions if d.id > sample.id and _is_about(d, drawn.record)]
    decided = standing.of(entry) if entry and decisions else Decided({}, [], {})
    now = decided.records.get(drawn.record.id)
    if entry and not decisions:
        now = standing.results.find_record(entry.id, drawn.record.id)
    if said and decided.outcomes.get(said[-1].id) == DISPUTED:
        return Checked(drawn, "open", entry, now)
    if said:
        return Checked(drawn, "wrong" if _faults(said[-1], drawn.record) else "right", entry, now)
    is_same = now is not None and digest_of(now) == digest_of(drawn.record)
    return Checked(drawn, "open" if is_same else "changed", entry, now)


def _is_about(decision: Decision, record: Record) -> bool:
    seen, box = decision.record, record.location and record.location.box
    return (
        seen is not None
        and (seen.type, seen.page) == (record.type, record.page)
        and (seen.box.holds_centre_of(box) if seen.box and box else seen.id == record.id)
        and (seen.id == record.id or seen.values == record.values)
        and decision.vouches_for(record.values)
    )


def _faults(decision: Decision, record: Record) -> bool:
    values = record.values
    changes = (values.get(name, value) != value for name, value in decision.corrections.items())
    return decision.action == "reject" or any(changes)


def changed_since(sample: Sample, standing: Standing) -> int:
    """How many accepted records are new, other or gone. A person's work on a known one is not."""
    unmet, new = dict(sample.population), 0
    for entry, record in records_of(standing, sample.type):
        name = name_of(entry.id, record)
        if name not in unmet:
            new += record.status == "accepted"
        elif record.decision > sample.id or (
            record.status == "accepted" and unmet[name] == digest_of(record)
        ):
            del unmet[name]
    return new + len(unmet)
