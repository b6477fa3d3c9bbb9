"""Apply the answers about a table or a sentence to the records that wait there."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from pathlib import Path
from typing import Any

from gleanery.extract.gate.conflicts import settle_conflicts
from gleanery.extract.gate.judge import grade
from gleanery.extract.notes import Notes
from gleanery.extract.review.apply import corrected
from gleanery.extract.review.decisions import Decision
from gleanery.extract.review.labels import telling_labels
from gleanery.extract.spec.answers import Answer
from gleanery.extract.spec.load import typed_values
from gleanery.extract.spec.model import RecordType, Spec
from gleanery.model.box import Box
from gleanery.model.document import read_document
from gleanery.model.record import Cause, Evidence, Record

ANSWERED = "answered"
# A record type with these fields keeps its amounts as they are printed, and names their column.
SCALE, COLUMN = "scale", "column"
UNKNOWN_WORDS = "the spec does not know some of its words"
_QUOTED = re.compile(r"'[^']*'")


def answers_on(spec: Spec, sha256: str) -> list[Answer]:
    return [answer for answer in spec.answers if answer.file and sha256.startswith(answer.sha256)]


def causes_of(record: Record) -> list[Cause]:
    """All that it waits on, or none if it shares no doubt with other records."""
    is_rival = any("conflict" in field.flags for field in record.fields.values())
    return record.causes or [Cause("other", record.reason)] * bool(record.question or is_rival)


def doubt_of(cause: Cause) -> str:
    """As an answer names it. Of a table, all unknown words are one doubt."""
    if cause.kind == "own":
        return _QUOTED.sub("…", cause.word)
    return UNKNOWN_WORDS if cause.kind == "word" else cause.word


def column_of(record: Record) -> str:
    if COLUMN in record.fields:
        return str(record.fields[COLUMN].value or "")
    return " ".join(dict.fromkeys(head.text for head in _heads(record)))


def _heads(record: Record) -> list[Evidence]:
    return [e for f in record.fields.values() for e in f.evidence if e.place == "column_header"]


def settle(
    records: list[Record],
    spec: Spec,
    sha256: str,
    document: Path,
    decisions: Sequence[Decision],
    notes: Notes,
) -> None:
    """Change the records in place. A decision on the record as it was read comes first."""
    if not (answers := [*_found_again(answers_on(spec, sha256), records)]):
        return
    scales = _scales_of_columns(answers, records)
    labelled = _labelled(answers, records, spec, document)
    seen = [decision.record for decision in decisions if decision.record]
    freed = []
    for record in records:
        kind = spec.records.get(record.type)
        if record.status == "refused" or not kind or kind.fields.keys() != record.fields.keys():
            continue
        fitting = [answer for answer in answers if _is_about(answer, record)]
        if record.id not in labelled and any(answer.apart for answer in fitting):
            continue  # Without its heads it would pass for the whole.
        # Two answers that give one scale do not square it.
        times = next((a.times for a in reversed(fitting) if a.times != 1), None)
        times = times or scales.get(_column_key(record))
        if not (fitting or times) or any(
            one.id == record.id and one.values == record.values for one in seen
        ):
            continue
        notes.keep_as_read(record)
        if times:
            _scale(record, times)
        if fitting:
            _answer(record, fitting, spec, labelled.get(record.id, {}))
        grade(record)
        freed += [record] if record.status == "accepted" else []
    _compare_with_others(freed, records, spec, notes)


def _found_again(answers: Iterable[Answer], records: Sequence[Record]) -> Iterator[Answer]:
    """A new parse may number the tables differently, so an answer holds for the one in its box."""
    for answer in answers:
        if not answer.box:
            yield answer
            continue
        box, on_page = Box(*answer.box), (r for r in records if r.page == answer.page)
        inside = (r for r in on_page if r.location and box.holds_centre_of(r.location.box))
        places = [c.place for r in inside for c in causes_of(r) if doubt_of(c) in answer.doubts]
        if places:
            place = answer.place if answer.place in places else places[0]
            yield answer.model_copy(update={"place": place})


def _labelled(
    answers: Sequence[Answer], records: Sequence[Record], spec: Spec, document: Path
) -> dict[str, dict[str, list[str]]]:
    """By record id and field, the heads of its row and column that an answer adds."""
    if not (asking := [answer for answer in answers if answer.apart]):
        return {}
    parsed = read_document(document)
    found: dict[str, dict[str, list[str]]] = {}
    for answer in asking:
        waiting = [record for record in records if _is_about(answer, record)]
        # In the fields that the answer sets, the records will no longer differ.
        key = [name for name in spec.records[answer.record].key if name not in answer.values]
        labels = telling_labels(waiting, key, parsed)
        found |= {name: {answer.apart: own} for name, own in labels.items()}
    return found


def _scales_of_columns(
    answers: Sequence[Answer], records: Sequence[Record]
) -> dict[Hashable, Decimal]:
    """A column that is in thousands is so for its accepted values too."""
    return {
        key: answer.times
        for answer in answers
        if answer.times != 1
        for record in records
        if _is_about(answer, record) and (key := _column_key(record))
    }


def _column_key(record: Record) -> Hashable:
    """None where the reader gives each record its scale, since rows may differ in that."""
    if SCALE in record.fields or not (record.anchor and (heads := _heads(record))):
        return None
    return record.type, record.fields[record.anchor].unit, *heads


def _scale(record: Record, times: Decimal) -> None:
    if SCALE in record.fields:
        factor = int(times) if times == int(times) else times
        record.fields[SCALE] = corrected(record.fields[SCALE], factor, ANSWERED)
        return
    read = record.fields[record.anchor]
    numbers = read.value, read.high, read.tolerance
    value, high, tolerance = (n and Decimal(f"{(n * times).normalize():f}") for n in numbers)
    scaled = record.fields[record.anchor] = corrected(read, value, ANSWERED)
    scaled.qualifier, scaled.high, scaled.tolerance = read.qualifier, high, tolerance


def _is_about(answer: Answer, record: Record) -> bool:
    return (
        (answer.record, "review") == (record.type, record.status)
        and answer.column in ("", column_of(record))
        and any(_settles(answer, cause) for cause in causes_of(record))
    )


def _settles(answer: Answer, cause: Cause) -> bool:
    return answer.place == cause.place and doubt_of(cause) in answer.doubts


def _answer(
    record: Record, answers: Sequence[Answer], spec: Spec, labelled: Mapping[str, list[str]]
) -> None:
    left = [c for c in causes_of(record) if not any(_settles(answer, c) for answer in answers)]
    if refusal := next((answer for answer in answers if answer.refuse), None):
        record.status, record.causes = "refused", []
        record.reason = ": ".join(filter(None, ["refused with its table", refusal.note]))
        return
    values = _without_unknown_words(record) if any(not a.narrows for a in answers) else {}
    for answer in answers:
        values |= typed_values(answer, spec)
    for name, labels in labelled.items():
        listed = str(values.get(name, record.fields[name].value) or "").split(", ")
        values[name] = ", ".join(filter(None, dict.fromkeys([*listed, *labels]))) or None
    for name, value in values.items():
        if value != record.fields[name].value:
            record.fields[name] = corrected(record.fields[name], value, ANSWERED)
    if not left:
        _accept(record, spec.records[record.type])
    record.causes = left


def _without_unknown_words(record: Record) -> dict[str, Any]:
    """The reader lists them, parted by commas, in the field that their cause names."""
    words = [cause for cause in record.causes if cause.kind == "word"]
    values = {}
    for name in {cause.field for cause in words} & record.fields.keys():
        listed = str(record.fields[name].value).split(", ")
        values[name] = ", ".join(w for w in listed if all(w != c.word for c in words)) or None
    return values


def _accept(record: Record, kind: RecordType) -> None:
    lacking = [n for n, f in kind.fields.items() if f.required and record.fields[n].value is None]
    record.status, record.question = "review" if lacking else "accepted", ""
    record.reason = "; ".join(f"{name} is missing" for name in lacking)
    for name, field in record.fields.items():
        field.flags = [flag for flag in field.flags if flag not in ("conflict", ANSWERED)] + (
            [ANSWERED] if name == record.anchor or ANSWERED in field.flags else []
        )


def _compare_with_others(
    freed: Sequence[Record], records: Sequence[Record], spec: Spec, notes: Notes
) -> None:
    """The gate compares accepted records only, so it has not seen these."""

    def fact_of(record: Record) -> tuple[object, ...]:
        page, key = record.page or 0, spec.records[record.type].key
        part = next((p for p in notes.parts if p.first_page <= page <= p.last_page), None)
        return record.type, part, *(record.fields[name].value for name in key)

    facts: dict[tuple[object, ...], list[Record]] = {fact_of(record): [] for record in freed}
    for record in _accepted_of({r.type for r in freed if spec.records[r.type].key}, records):
        facts.get(fact_of(record), []).append(record)
    new = {record.id for record in freed}
    for same in (same for same in facts.values() if len(same) > 1):
        # Of two that are equally precise, the one that was accepted before stays.
        same.sort(key=lambda record: record.id in new)
        for record in same:
            notes.keep_as_read(record)
        kept = settle_conflicts(same, spec.records[same[0].type])
        for record in (record for record in same if not any(record is other for other in kept)):
            record.status, record.reason = "refused", "it repeats another record"
            record.fields[record.anchor].flags = [*record.fields[record.anchor].flags, "repeat"]


def _accepted_of(types: set[str], records: Iterable[Record]) -> list[Record]:
    return [record for record in records if record.type in types and record.status == "accepted"]
