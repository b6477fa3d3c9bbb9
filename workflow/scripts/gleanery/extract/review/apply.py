"""Apply review decisions to what the readers found."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from gleanery.extract.gate.judge import SHARED, grade
from gleanery.extract.notes import Notes
from gleanery.extract.review.decide import CORRECTED
from gleanery.extract.review.decisions import Decision, Seen
from gleanery.model.record import Field, Record

APPLIED = "applied"
SUPERSEDED = "superseded by a later decision"
DISPUTED = "disputed: another reviewer decided otherwise"
DISAGREE = "reviewers disagree"
NO_RECORD = "unmatched: no such record is read there any more"
CHANGED = "unmatched: the record has other values now"


def note_part_decisions(decisions: Sequence[Decision], notes: Notes) -> None:
    """The splitter has applied them, but for those that a later one overlaps."""
    for decision in decisions:
        if decision.part:
            notes.outcomes[decision.id] = APPLIED if decision.part in notes.parts else SUPERSEDED


def apply_to_records(records: list[Record], decisions: Sequence[Decision], notes: Notes) -> None:
    """Change the records in place. Of several decisions on one record, the latest holds."""
    on_page = defaultdict(list)
    for record in records:
        on_page[record.type, record.page].append(record)
    matched: dict[str, list[tuple[Decision, Seen]]] = defaultdict(list)
    for decision in decisions:
        if seen := decision.record:
            if found := find_record(seen, on_page[seen.type, seen.page]):
                matched[found.id].append((decision, seen))
            notes.outcomes[decision.id] = SUPERSEDED if found else NO_RECORD
    answers: dict[str, tuple[Decision, Seen]] = {}
    by_id = {record.id: record for record in records}
    # A decision on a record has seen the fields that others gave it.
    for record in sorted(records, key=lambda record: not record.completes):
        if history := matched.get(record.id):
            notes.keep_as_read(record)
            decision, seen = history[-1]
            rivals = _rivals(decision, seen, [earlier for earlier, _ in history])
            outcome = _dispute(record, decision) if rivals else _apply(record, decision)
            notes.outcomes |= dict.fromkeys([decision.id, *rivals], outcome)
            if outcome == APPLIED and _answers_for(decision, record):
                answers[record.question] = decision, seen
        if _is_taken_over(record):
            notes.keep_as_read(by_id[record.completes])
            by_id[record.completes].fields[record.anchor] = record.fields[record.anchor]
            grade(by_id[record.completes])
    for record in records:
        if record.question in answers and record.id not in matched and record.status == "review":
            notes.keep_as_read(record)
            _apply_answer(record, *answers[record.question])
    records[:] = [record for record in records if not _is_taken_over(record)]


def _is_taken_over(record: Record) -> bool:
    return bool(record.completes) and record.status == "accepted"


def _answers_for(decision: Decision, record: Record) -> bool:
    """Whether it settles a doubt about the record's whole table or column. A rejection does not."""
    asked = decision.record.question if decision.record else ""
    return bool(asked) and asked == record.question and decision.action != "reject"


def find_record(seen: Seen, candidates: Sequence[Record]) -> Record | None:
    """By id, if that record still stands in the same place, or else by the place alone."""

    def is_there(record: Record) -> bool:
        if seen.box is None or record.location is None:
            return record.id == seen.id
        box = record.location.box
        return box.holds_centre_of(seen.box) or seen.box.holds_centre_of(box)

    there = [record for record in candidates if is_there(record)]
    named = [record for record in there if record.id == seen.id]
    return named[0] if named else there[0] if len(there) == 1 else None


def _rivals(latest: Decision, seen: Seen, history: Sequence[Decision]) -> list[str]:
    """The other reviewers' last words that differ from the latest and were unknown to its maker."""
    last_words = {decision.reviewer: decision for decision in history}.values()
    return [
        other.id
        for other in last_words
        if other.id > seen.decision
        and (other.action == "reject", other.corrections)
        != (latest.action == "reject", latest.corrections)
    ]


def _dispute(record: Record, latest: Decision) -> str:
    record.status, record.reason = "review", "; ".join(filter(None, [DISAGREE, record.reason]))
    record.trust, record.trust_cause, record.decision = "C", "review:disagree", latest.id
    record.question = ""
    return DISPUTED


def _apply(record: Record, decision: Decision) -> str:
    if decision.action == "reject":
        record.status = "refused"
        record.reason = ": ".join(filter(None, ["rejected in review", decision.note]))
    elif not decision.vouches_for(record.values):
        # Nobody has seen these values, and somebody vouched for others.
        record.status, record.reason = "review", "it reads differently since it was reviewed"
        return CHANGED
    elif decision.corrections or not _is_a_repeat(record):
        record.status, record.reason = "accepted", ""
        for name, field in record.fields.items():
            field.flags = [flag for flag in field.flags if flag != "conflict"]
            if name in decision.corrections and decision.corrections[name] != field.value:
                record.fields[name] = corrected(field, decision.corrections[name])
        grade(record)
    record.decision = decision.id
    return APPLIED


def _is_a_repeat(record: Record) -> bool:
    """Another record states its fact, which accepting this one would list twice."""
    return record.status == "refused" and any("repeat" in f.flags for f in record.fields.values())


def _apply_answer(record: Record, decision: Decision, seen: Seen) -> None:
    """A correction carries over to the fields that hold for many records, such as the scale."""
    shared = {
        name: value
        for name, value in decision.corrections.items()
        if SHARED in record.fields[name].flags and record.fields[name].value == seen.values[name]
    }
    _apply(record, replace(decision, corrections=shared, record=None))


def corrected(field: Field, value: object, *flags: str) -> Field:
    """The evidence still shows the place, but no longer claims to be the value."""
    return Field(
        "unstated" if value is None else "derived",
        value,
        unit=field.unit,
        evidence=[replace(evidence, role="corrected") for evidence in field.evidence],
        flags=[*field.flags, *flags, CORRECTED],
    )
