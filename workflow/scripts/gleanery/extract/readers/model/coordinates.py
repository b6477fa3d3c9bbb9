"""Ask about the quantities that are in review for a missing coordinate or an unknown subject.

A reading that the spec's reader doubts is left to a person: a model that guesses agrees too.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial

import msgspec

from gleanery.extract.evidence import printed
from gleanery.extract.proposal import Claim, Source
from gleanery.extract.readers.model.claims import FLAG, claim_at
from gleanery.extract.readers.model.excerpts import SHEET_SIZE, Excerpt, Sheet, Span, quoted
from gleanery.extract.readers.model.pointers import (
    NOT_STATED,
    TOKENS_PER_POINTER,
    Place,
    Pointer,
    Schema,
    UnbackedError,
    describe,
    locate,
    object_of,
    pointer_schema,
)
from gleanery.extract.readers.model.task import Scope, Task
from gleanery.extract.readers.quantities import grammar
from gleanery.extract.readers.quantities.context import Context
from gleanery.extract.readers.quantities.outline import Outline
from gleanery.extract.readers.quantities.phrases import QUANTITY, SUBJECT, YEAR
from gleanery.extract.readers.quantities.proposals import propose
from gleanery.extract.readers.quantities.reader import contexts_of
from gleanery.extract.readers.quantities.readings import Reading
from gleanery.extract.readers.quantities.scheme import Scheme
from gleanery.extract.readers.quantities.timeline import judge_in_time
from gleanery.extract.values.vocabulary import is_out
from gleanery.llm.messages import Answer, Request
from gleanery.model.record import Evidence, Field, Record, Witness

VALUES_PER_REQUEST = 16


@dataclass(eq=False)
class _Value:
    record: Record
    open: list[str]
    checked: list[str]
    """Classes that were read, on which the model must agree as well."""
    context: Context
    reading: Reading
    span: Span
    excerpts: list[Excerpt]
    """The paragraph that leads up to it, if any, and its own."""


def ask_coordinates(scope: Scope) -> Iterator[Task]:
    scheme = Scheme.of(scope.source)
    in_review = (record for record in scope.records if record.status == "review")
    wanted = [(record, names) for record in in_review if (names := _open_names(record, scheme))]
    if not wanted:
        return
    outline = Outline(scope.source, scheme)
    readings = [(c, r) for c in contexts_of(outline) if (r := propose(c, outline))]
    candidates = [reading for _, reading in readings if not reading.proposal.refusal]
    values = (_find(record, names, readings, scope, scheme) for record, names in wanted)
    for batch in _batches([value for value in values if value]):
        sheet = Sheet(excerpt for value in batch for excerpt in value.excerpts)
        apply = partial(_apply, batch, sheet, scope, outline, candidates)
        yield Task(_request(batch, sheet, scope), apply)


def _open_names(record: Record, scheme: Scheme) -> list[str]:
    """The coordinates that keep a record in review; none if anything else does too."""
    names = []
    coordinates = [n for n in (YEAR, SUBJECT, *scheme.coordinates) if n in record.fields]
    for reason in record.reason.split("; "):
        about = [
            name
            for name in coordinates
            if reason.startswith((f"{name}: ", f"{name} is missing")) or f"no {name} is" in reason
        ]
        if not about:
            return []
        names += about
    return list(dict.fromkeys(names))


def _find(
    record: Record,
    names: list[str],
    readings: list[tuple[Context, Reading]],
    scope: Scope,
    scheme: Scheme,
) -> _Value | None:
    """A record's place in the reader's work and among the excerpts, if an answer can help it."""
    at = record.fields[scheme.value_field].evidence[0]
    own = (
        (context, reading)
        for context, reading in readings
        if _holds(reading.proposal.claims[scheme.value_field].evidence[:1], at)
    )
    homes = (
        (span, excerpt)
        for excerpt in scope.excerpts
        for span in excerpt.body
        if span.page == at.page and _holds(Place(span, span.start, span.end).evidence(), at)
    )
    found, home = next(own, None), next(homes, None)
    if found is None or home is None:
        return None
    (context, reading), (span, excerpt) = found, home
    claims = (reading.proposal.claims.get(name) for name in names if name != SUBJECT)
    is_doubted = any(claim.doubts or claim.evidence for claim in claims if claim)
    if is_doubted or (SUBJECT in names and not _unknown_words(context, reading)):
        return None
    before = scope.excerpts[max(excerpt.position - 1, 0)]
    leads_up = not before.header_rows and set(before.around) <= set(excerpt.around)
    # An unknown word may turn out to name a carrier or a sector.
    checked = [QUANTITY, *scheme.totals] if SUBJECT in names else [QUANTITY]
    checked = [name for name in checked if name in record.fields and name not in names]
    return _Value(record, names, checked, context, reading, span, [before] * leads_up + [excerpt])


def _holds(pieces: list[Evidence], inner: Evidence) -> bool:
    return any(p.page == inner.page and p.box.padded(1).holds_centre_of(inner.box) for p in pieces)


def _unknown_words(context: Context, reading: Reading) -> list[Evidence]:
    """The words that the spec does not know, if they make one name or a table's own headers."""
    claim = reading.proposal.claims.get(SUBJECT) or Claim()
    found = (
        [piece for span in phrase.strangers for piece in phrase.evidence(*span)]
        for phrase in context.own + context.near
    )
    phrases = [kept for pieces in found if (kept := [p for p in pieces if p in claim.evidence])]
    is_one_name = len(phrases) == 1 or all(p[0].place.endswith("header") for p in phrases)
    return phrases[0] if phrases and is_one_name else []


def _batches(values: list[_Value]) -> Iterator[list[_Value]]:
    batch: list[_Value] = []
    for value in values:
        size = sum(e.size for e in {e for other in (*batch, value) for e in other.excerpts})
        is_elsewhere = bool(batch) and value.excerpts != batch[-1].excerpts
        if len(batch) == VALUES_PER_REQUEST or (is_elsewhere and size > SHEET_SIZE):
            yield batch
            batch = []
        batch.append(value)
    if batch:
        yield batch


def _request(batch: list[_Value], sheet: Sheet, scope: Scope) -> Request:
    source = scope.source
    asked = {name for value in batch for name in (*value.open, *value.checked)}
    names = [name for name in source.record_type.fields if name in asked]
    own = [[name for name in names if name in (*value.open, *value.checked)] for value in batch]
    listed = []
    for number, value in enumerate(batch, 1):
        digits = printed(value.record.fields[value.record.anchor].evidence)
        listed.append(f"value_{number}: {quoted(digits)} in span {sheet.number(value.span)}")
    return Request(
        scope.instructions(scope.prompts.coordinates, [describe(n, source) for n in names]),
        "\n".join([sheet.render(), "", *listed]),
        coordinates_schema(own, source),
        max_tokens=TOKENS_PER_POINTER * sum(len(v.open) + len(v.checked) + 1 for v in batch),
    )


def coordinates_schema(asked: list[list[str]], source: Source) -> Schema:
    """`asked` has the names of each value's coordinates."""
    properties = {
        f"value_{number}": object_of({name: {"$ref": f"#/$defs/{name}"} for name in own})
        for number, own in enumerate(asked, 1)
    }
    names = [name for name in source.record_type.fields if any(name in own for own in asked)]
    return object_of(properties) | {"$defs": {name: pointer_schema(name, source) for name in names}}


def _apply(
    batch: list[_Value],
    sheet: Sheet,
    scope: Scope,
    outline: Outline,
    candidates: list[Reading],
    answer: Answer,
) -> None:
    completed: dict[int, tuple[_Value, Reading]] = {}
    for number, value in enumerate(batch, 1):
        if answer.problem:
            _mark_missing(value, Field("unanswered", None))
        elif claims := _claims(value, answer.data[f"value_{number}"], sheet, scope):
            completed[id(value.reading)] = value, _copied(value.reading, claims)
    if completed:
        # A new year may lie ahead, or be the base year, which takes the whole document to tell.
        every = (completed[id(r)][1] if id(r) in completed else _copied(r, {}) for r in candidates)
        judge_in_time(list(every), outline)
    for value, reading in completed.values():
        _promote(value.record, reading, scope)


def _copied(reading: Reading, claims: Mapping[str, Claim]) -> Reading:
    old = reading.proposal
    proposal = replace(old, claims={**old.claims, **claims}, doubts=list(old.doubts))
    return replace(reading, proposal=proposal)


def _mark_missing(value: _Value, field: Field) -> None:
    for name in value.open:
        if value.record.fields[name].state == "unstated":
            value.record.fields[name] = field


def _claims(
    value: _Value, pointers: Mapping[str, Pointer], sheet: Sheet, scope: Scope
) -> dict[str, Claim]:
    """The claims that settle every open coordinate, or none."""
    for name in value.checked:
        read, said = value.record.fields[name].value, pointers[name]["class"]
        if said != read and (said or not (read is None or is_out(read))):
            return {}
    if any(pointers[name]["span"] == NOT_STATED for name in value.open):
        return {}
    try:
        return {name: _claim(name, pointers[name], value, sheet, scope) for name in value.open}
    except UnbackedError:
        _mark_missing(value, Field("unbacked", None))
        return {}


def _claim(name: str, pointer: Pointer, value: _Value, sheet: Sheet, scope: Scope) -> Claim:
    place = locate(pointer, sheet)
    if name == SUBJECT:
        words = _unknown_words(value.context, value.reading)
        if not all(_holds(place.evidence(), piece) for piece in words):
            raise UnbackedError("the model reads it otherwise")
        read = value.reading.proposal.claims[SUBJECT]
        return _witnessed(replace(read, doubts=[], flags=[*read.flags, FLAG]), place, words)
    claim = claim_at(place, pointer, name, scope.source, sheet, value.context.decimal_mark)
    if name == YEAR and not re.fullmatch(grammar.YEAR, printed(claim.evidence)):
        raise UnbackedError("that is no year")
    relation = _relation(place.span, value)
    evidence = [msgspec.structs.replace(piece, place=relation) for piece in claim.evidence]
    return _witnessed(replace(claim, evidence=evidence), place, evidence)


def _witnessed(claim: Claim, place: Place, evidence: list[Evidence]) -> Claim:
    """A header holds for its cells. Whether a sentence holds for a value, code cannot tell."""
    if all(piece.place.endswith("header") for piece in evidence):
        witness = Witness("label", place.span.text, tuple(evidence))
        return replace(claim, witnesses=[*claim.witnesses, witness])
    return replace(claim, doubts=[*claim.doubts, f"only the model takes it from '{place.text}'"])


def _relation(span: Span, value: _Value) -> str:
    """How a span governs the value."""
    own, cell = value.excerpts[-1], value.span.cell
    if span in own.around:
        return span.place
    if cell and span.cell and span in own.headers_of(cell):
        return "row_header" if span.cell.covers_row(cell.row) else "column_header"
    if not cell and span in own.body:
        return "sentence"
    if not span.cell and span in value.excerpts[0].body:
        return "introduction"
    raise UnbackedError("that place does not govern the value")


def _promote(record: Record, reading: Reading, scope: Scope) -> None:
    proposal = reading.proposal
    for name in proposal.claims.keys() - record.fields.keys():
        proposal.doubts += proposal.claims.pop(name).doubts
    judged = scope.judge(proposal, record.reader)
    read = [name for name, field in record.fields.items() if field.state == "read"]
    is_same = all(judged.fields[name].value == record.fields[name].value for name in read)
    if is_same and judged.status != "refused":
        record.fields, record.status, record.reason = judged.fields, judged.status, judged.reason
        record.trust, record.trust_cause = judged.trust, judged.trust_cause
        record.question, record.causes = judged.question, judged.causes
        scope.promoted.append(record)
