"""Ask for the open fields of a type that has one record per document."""

from __future__ import annotations

import copy
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from gleanery.extract.gate.judge import grade
from gleanery.extract.proposal import Claim, Proposal, Source
from gleanery.extract.readers.model.claims import claim_at
from gleanery.extract.readers.model.excerpts import Sheet
from gleanery.extract.readers.model.options import FieldOptions
from gleanery.extract.readers.model.pointers import (
    NOT_STATED,
    TOKENS_PER_POINTER,
    Place,
    Pointer,
    Schema,
    UnbackedError,
    describe,
    object_of,
    places_meant,
    pointer_schema,
    wide_query_for,
)
from gleanery.extract.readers.model.retrieval import for_questions
from gleanery.extract.readers.model.task import READER, Scope, Task
from gleanery.extract.readers.model.witnesses import Witnesses
from gleanery.extract.readers.text.hints import TextHint
from gleanery.extract.spec.model import FieldSpec
from gleanery.extract.values.vocabulary import fold
from gleanery.llm.messages import Answer, Request
from gleanery.model.record import Field, Record, State

MOST_ANSWERS = 8
FIELDS_PER_REQUEST = 12


def ask_fields(scope: Scope) -> Iterator[Task]:
    base = scope.records[0] if scope.records else None
    if base and base.status == "refused":
        return
    fields = scope.source.record_type.fields
    names = [name for name in fields if _is_open(name, base, scope)]
    form = _Form(scope, base)
    for start in range(0, len(names), FIELDS_PER_REQUEST):
        asked = names[start : start + FIELDS_PER_REQUEST]
        queries = (wide_query_for(name, scope.source) for name in asked)
        excerpts, is_covered = for_questions(scope.excerpts, queries)
        if excerpts:
            question = _Question(form, Sheet(excerpts), dict(zip(asked, is_covered, strict=True)))
            yield Task(question.request(), question.apply)


def _is_open(name: str, base: Record | None, scope: Scope) -> bool:
    kind = scope.source.record_type
    field, state = kind.fields[name], base.fields[name].state if base else "unstated"
    if kind.readers() == [READER] or (state == "unanswered" and field.question):
        return True
    if state != "unstated" or not field.question:
        return False
    # Where a form prints the label and no value, the empty box is the answer.
    labels = [fold(label.removesuffix("...")) for label in field.labels] if base else []
    return not any(label in scope.folded_text for label in labels)


def has_many(field: FieldSpec) -> bool:
    return any(hint and hint.many for hint in (field.hints(FieldOptions), field.hints(TextHint)))


def fields_schema(names: Sequence[str], source: Source) -> Schema:
    properties = {}
    for name in names:
        schema = pointer_schema(name, source)
        listed = {"type": "array", "items": schema, "maxItems": MOST_ANSWERS}
        properties[name] = listed if has_many(source.record_type.fields[name]) else schema
    return object_of(properties)


@dataclass
class _Form:
    """The record that the answers go into. A spec reader's keeps its status, or gains."""

    scope: Scope
    record: Record | None

    def __post_init__(self) -> None:
        self._is_own = self.record is None

    def target(self) -> Record:
        if self.record is None:
            self.record = self.scope.judge(Proposal({}))
            self.scope.added.append(self.record)
        return self.record

    def leave(self, name: str, state: State, why: str = "") -> None:
        record = self.target()
        was = record.fields[name].state
        # A spec reader has been through the whole document, which the model has not.
        is_read_through = was == "unstated" and self.scope.source.record_type.readers() != [READER]
        if was == "derived" or (state == "exhausted" and is_read_through):
            return
        record.fields[name] = Field(state, None)
        if why and self._is_own:
            _set_reasons(record, [*_reasons(record), f"{name}: {why}"])
            grade(record)

    def fill(self, name: str, verdict: Record) -> None:
        record, field = self.target(), verdict.fields[name]
        if verdict.status == "refused":
            self.leave(name, "unbacked", verdict.reason.removeprefix(f"{name}: "))
        elif verdict.status == "review" and record.status == "accepted" and not self._is_own:
            record.fields[name] = Field(
                "unbacked", None, evidence=field.evidence, flags=field.flags
            )
            if not has_many(self.scope.source.record_type.fields[name]):
                self._suggest(name, verdict)
        else:
            _put(record, name, verdict, self.scope)

    def _suggest(self, name: str, verdict: Record) -> None:
        """The choice goes to review by itself, so that what a reader accepted stays accepted."""
        record = self.target()
        fields = {other: Field("out_of_slice", None) for other in record.fields} | verdict.fields
        self.scope.suggested.append(
            replace(verdict, fields=fields, anchor=name, completes=record.id)
        )

    def add_further(self, name: str, verdict: Record) -> None:
        """A further answer shares the record's single fields, and has none of its other lists."""
        record = copy.deepcopy(self.target())
        for other, field in self.scope.source.record_type.fields.items():
            if has_many(field):
                record.fields[other] = Field("out_of_slice", None)
                _set_reasons(
                    record, [r for r in _reasons(record) if not r.startswith(f"{other}: ")]
                )
        record.reader = verdict.reader
        _put(record, name, verdict, self.scope)
        record.anchor = name
        self.scope.added.append(record)


def _put(record: Record, name: str, verdict: Record, scope: Scope) -> None:
    was_in_review = record.status == "review"
    record.fields[name] = verdict.fields[name]
    record.anchor = record.anchor or verdict.anchor
    kept = [reason for reason in _reasons(record) if reason != f"{name} is missing"]
    _set_reasons(record, kept + _reasons(verdict))
    grade(record)
    if was_in_review and any(record is read for read in scope.records):
        scope.promoted[:] = [record]


def _reasons(record: Record) -> list[str]:
    return record.reason.split("; ") if record.reason else []


def _set_reasons(record: Record, reasons: Sequence[str]) -> None:
    record.reason = "; ".join(dict.fromkeys(reasons))
    record.status = "review" if reasons else "accepted"


@dataclass(frozen=True)
class _Question:
    form: _Form
    sheet: Sheet
    is_covered: dict[str, bool]
    """By field: whether the sheet holds every excerpt that speaks of it."""

    def request(self) -> Request:
        scope = self.form.scope
        source, names = scope.source, [*self.is_covered]
        fields = source.record_type.fields
        pointers = sum(MOST_ANSWERS // 2 if has_many(fields[name]) else 1 for name in names)
        lines = [describe(name, source) for name in names]
        return Request(
            scope.instructions(scope.prompts.fields, lines),
            self.sheet.render(),
            fields_schema(names, source),
            max_tokens=TOKENS_PER_POINTER * (pointers + 2),
        )

    def apply(self, answer: Answer) -> None:
        if answer.problem:
            for name in self.is_covered:
                self.form.leave(name, "unanswered", answer.problem)
            return
        further = [(n, v) for n in self.is_covered for v in self._settle(n, answer.data[n])]
        for name, verdict in further:
            self.form.add_further(name, verdict)

    def _settle(self, name: str, answered: Any) -> list[Record]:
        """Fill the field, and return the verdicts on its further answers."""
        is_list = isinstance(answered, list)
        pointers = [p for p in (answered if is_list else [answered]) if p["span"] != NOT_STATED]
        verdicts: dict[object, Record] = {}
        problem = ""
        for pointer in pointers:
            try:
                verdict = self._verdict(name, pointer)
                verdicts.setdefault(verdict.fields[name].value, verdict)
            except UnbackedError as error:
                problem = str(error)
        if not verdicts:
            silent: State = "unstated" if self.is_covered[name] else "exhausted"
            self.form.leave(name, "unbacked" if problem else silent, problem)
            return []
        first, *others = sorted(verdicts.values(), key=lambda found: found.status != "accepted")
        self.form.fill(name, first)
        if is_list and self.form.target().fields[name].state == "unbacked":
            others.insert(0, first)
        return [verdict for verdict in others if verdict.status != "refused"]

    def _verdict(self, name: str, pointer: Pointer) -> Record:
        verdicts = [self._verdict_at(p, name, pointer) for p in places_meant(pointer, self.sheet)]
        return min(verdicts, key=lambda verdict: verdict.status != "accepted")

    def _verdict_at(self, place: Place, name: str, pointer: Pointer) -> Record:
        scope = self.form.scope
        source, mark = scope.source, scope.decimal_mark
        claim = claim_at(place, pointer, name, source, self.sheet, mark)
        witnesses, is_list = Witnesses(name, scope), has_many(source.record_type.fields[name])
        judge = witnesses.judge_one_of_many if is_list else witnesses.judge_single
        judge(claim, place, self.sheet.home(place.span))
        if holder := self._holder(claim, name):
            claim.doubts.append(f"the same words are its {holder}")
        return scope.judge_field(name, Proposal({name: claim}, decimal_mark=mark))

    def _holder(self, claim: Claim, name: str) -> str:
        """The text field, or field of the same type, that has these words already."""
        fields, at = self.form.scope.source.record_type.fields, claim.evidence[0]
        for other, field in self.form.target().fields.items():
            pieces = [p for p in field.evidence if p.role == "value" and field.value is not None]
            is_alike = other != name and fields[other].type in ("text", fields[name].type)
            if is_alike and any(
                p.page == at.page and p.box.holds_centre_of(at.box) for p in pieces
            ):
                return other
        return ""
