"""Join the model's records to the spec readers', which never give way."""

from __future__ import annotations

import copy
import hashlib
from collections.abc import Sequence

from gleanery.extract.gate.conflicts import settle_conflicts
from gleanery.extract.gate.identity import assign_ids
from gleanery.extract.readers.model.task import READER, Scope
from gleanery.model.record import Record

SILENT = ("unstated", "derived", "out_of_slice")


def merged(scope: Scope) -> list[Record]:
    """A conflict sends only the newcomer to review, and a repeat drops only the newcomer."""
    kind = scope.source.record_type
    added = _distinct([record for record in scope.added if _says_something(record)])
    for record in added:
        _judge_if_empty(record)
    newcomers = scope.promoted + added
    if not newcomers:
        return scope.records
    is_new = {id(record) for record in newcomers}
    standing = [copy.deepcopy(r) for r in scope.records if id(r) not in is_new and _stands(r)]
    for record in standing:
        record.status = "accepted"
    kept = {id(record) for record in settle_conflicts(standing + newcomers, kind)}
    known = {_values(record, kind.key) for record in standing}

    def is_repeat(record: Record) -> bool:
        is_known = record.status == "accepted" and _values(record, kind.key) in known
        return id(record) not in kept or (bool(kind.key) and kind.repeats == "merge" and is_known)

    every = scope.records + added
    return [record for record in every if id(record) not in is_new or not is_repeat(record)]


def name_new_records(records: Sequence[Record]) -> None:
    """Ids of their own, so that the others keep theirs whether a model is set or not."""
    new = [record for record in records if record.reader == READER]
    assign_ids(new)
    for record in new:
        record.id = hashlib.sha256(f"{READER}|{record.id}".encode()).hexdigest()[: len(record.id)]


def _stands(record: Record) -> bool:
    in_conflict = any("conflict" in field.flags for field in record.fields.values())
    return record.status == "accepted" or in_conflict


def _says_something(record: Record) -> bool:
    """A question with no usable reply leaves a record, so that it is not taken for silence."""
    return any(field.evidence or field.state not in SILENT for field in record.fields.values())


def _judge_if_empty(record: Record) -> None:
    """A record with no value read is never accepted, and is for review only if it is open."""
    states = {field.state for field in record.fields.values()}
    if "read" in states:
        return
    if "unbacked" in states and "unanswered" not in states:
        record.status = "refused"
    elif record.status == "accepted":
        record.status, record.reason = "review", "the model saw only a part of the document"


def _distinct(records: Sequence[Record]) -> list[Record]:
    by_content = {
        (record.reason, *((f.state, f.value, *f.evidence) for f in record.fields.values())): record
        for record in records
    }
    return list(by_content.values())


def _values(record: Record, names: Sequence[str]) -> tuple[object, ...]:
    return tuple(record.fields[name].value for name in names)
