"""Ask for the records of a type that has many per document."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import partial

from gleanery.extract.proposal import Claim, Proposal, Source
from gleanery.extract.readers.model.claims import claim_at
from gleanery.extract.readers.model.excerpts import Sheet, Span, pack
from gleanery.extract.readers.model.labels import row_head
from gleanery.extract.readers.model.options import RecordOptions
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
    query_for,
)
from gleanery.extract.readers.model.retrieval import Query, for_list
from gleanery.extract.readers.model.task import Scope, Task
from gleanery.extract.readers.model.witnesses import Witnesses
from gleanery.llm.messages import Answer, Request

MOST_RECORDS = 100
FEWEST_EXPECTED = 4
MOST_TOKENS = 8000
SUMS = ("common.total", "common.subtotal")


def ask_list(scope: Scope, options: RecordOptions) -> Iterator[Task]:
    source = scope.source
    names = list(source.record_type.fields)
    words = [text for name in names for text in query_for(name, source).texts]
    # What one record is tells more than its fields, which many types may share.
    found = for_list(scope.excerpts, Query((scope.gate.name, options.question)))
    found = found or for_list(scope.excerpts, Query(tuple(words)))
    sheets = pack(found)
    if left := sum(map(len, sheets[options.requests :])):
        scope.warnings.append(
            f"{scope.gate.name}: the model was not shown {left} more of the passages that "
            "speak of it (read.model.requests)"
        )
    lines = [f"One record is one {scope.gate.name}. {options.question}".strip()]
    lines += (describe(name, source) for name in names)
    system = scope.instructions(scope.prompts.records, lines)
    for sheet in map(Sheet, sheets[: options.requests]):
        rows = {(e, span.cell.row) for e in sheet.excerpts for span in e.body if span.cell}
        tokens = min(TOKENS_PER_POINTER * len(names) * (len(rows) + FEWEST_EXPECTED), MOST_TOKENS)
        request = Request(system, sheet.render(), list_schema(source), max_tokens=tokens)
        yield Task(request, partial(_apply, scope, sheet))


def list_schema(source: Source) -> Schema:
    record = object_of({name: pointer_schema(name, source) for name in source.record_type.fields})
    return object_of({"records": {"type": "array", "items": record, "maxItems": MOST_RECORDS}})


def _apply(scope: Scope, sheet: Sheet, answer: Answer) -> None:
    if answer.problem:
        claims = {name: Claim(state="unanswered") for name in scope.source.record_type.fields}
        pages = sorted({span.page for excerpt in sheet.excerpts for span in excerpt.body})
        where = f"page{'s' * (len(pages) > 1)} {', '.join(map(str, pages))}"
        proposal = Proposal(claims, doubts=[f"{answer.problem} for {where}"])
        scope.added.append(scope.judge(proposal))
        return
    for pointers in answer.data["records"]:
        if stated := {name: p for name, p in pointers.items() if p["span"] != NOT_STATED}:
            scope.added.append(scope.judge(_propose(stated, scope, sheet)))


def _propose(pointers: Mapping[str, Pointer], scope: Scope, sheet: Sheet) -> Proposal:
    source = scope.source
    claims: dict[str, Claim] = {}
    places: dict[str, Place] = {}
    for name, pointer in pointers.items():
        try:
            place = locate(pointer, sheet)
            claims[name] = claim_at(place, pointer, name, source, sheet, scope.decimal_mark)
            places[name] = place
        except UnbackedError as error:
            claims[name] = Claim(state="unbacked", doubts=[str(error)])
    proposal = Proposal(claims, decimal_mark=scope.decimal_mark)
    if not places:
        return proposal
    ordered = [places[name] for name in source.record_type.anchor_order() if name in places]
    # A table's record stands in a row, even if its first field is in a header or the caption.
    anchor = next((place for place in ordered if _is_in_a_row(place.span, sheet)), ordered[0])
    home = sheet.home(anchor.span)
    for name, place in places.items():
        if _governs(place.span, anchor, sheet):
            witnesses = Witnesses(name, scope, in_list=True)
            witnesses.judge_in_record(claims[name], place, anchor.span, home)
        else:
            claims[name].doubts.append(f"'{place.text}' does not stand with '{anchor.text}'")
    lexicon = source.lexicon.plus("en")
    heads = [anchor.span, *row_head(anchor.span, home)]
    if any(lexicon.has(key, head.text) for head in heads for key in SUMS):
        proposal.doubts.append("its row is a total")
    return proposal


def _is_in_a_row(span: Span, sheet: Sheet) -> bool:
    return span.cell is not None and span.cell.row >= sheet.home(span).header_rows


def _governs(span: Span, anchor: Place, sheet: Sheet) -> bool:
    """The same row or paragraph, what heads it, or a sentence that calls the record by name."""
    excerpt, cell = sheet.home(anchor.span), anchor.span.cell
    if span in excerpt.around:
        return True
    if span in excerpt.body:
        if cell is None or span.cell is None or span.cell.covers_row(cell.row):
            return True
        return span in excerpt.headers_of(cell) or span is _group_heading(anchor.span, sheet)
    is_name = any(character.isalpha() for character in anchor.text)
    is_named = re.search(rf"(?<!\w){re.escape(anchor.text)}(?!\w)", span.text)
    return is_name and not span.cell and is_named is not None


def _group_heading(span: Span, sheet: Sheet) -> Span | None:
    """The nearest row above that has a single cell."""
    rows: dict[int, list[Span]] = {}
    for other in sheet.home(span).body:
        if other.cell and span.cell and other.cell.row < span.cell.row:
            rows.setdefault(other.cell.row, []).append(other)
    return next((row[0] for row in reversed(rows.values()) if len(row) == 1), None)
