"""Try a question, or a whole spec, on the parsed documents without changing the harvest."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from gleanery.extract.harvest import WHOLE_FILE
from gleanery.extract.readers.model.asking import Harvest, ModelReader
from gleanery.extract.spec.model import Spec
from gleanery.extract.tables import plain
from gleanery.llm.conversations import or_reason
from gleanery.llm.model import Conversation, Model
from gleanery.model.catalog import Entry
from gleanery.model.document import read_document
from gleanery.model.record import Part, Record
from gleanery.model.settings.root import Settings


class Row(NamedTuple):
    """One field of one record, or the reason why a document has none."""

    file: str
    type: str = ""
    record: str = ""
    field: str = ""
    value: object = None
    unit: str = ""
    state: str = ""
    status: str = ""
    page: int | None = None
    box: str = ""
    printed: str = ""
    reason: str = ""


def spec_for_question(name: str, question: str, kind: str, *, many: bool) -> dict[str, Any]:
    field: dict[str, Any] = {"type": kind, "question": question}
    if many:
        field["model"] = {"many": True}
    return {"records": {name: {"read": {"model": {"many": False}}, "fields": {"answer": field}}}}


def try_spec(spec: Spec, entries: Sequence[Entry], settings: Settings, model: Model) -> list[Row]:
    reader = ModelReader.of(spec, settings)

    def read(entry: Entry) -> Conversation[Harvest]:
        document = read_document(settings.paths.final_document(entry.id))
        nothing_yet = Harvest([Part(WHOLE_FILE, 1, len(document.pages))], [])
        return (yield from reader.read(document, Path(entry.path), nothing_yet))

    def rows(entry: Entry) -> Conversation[list[Row]]:
        outcome = (
            (yield from or_reason(read(entry), entry)) if entry.state == "ok" else entry.reason
        )
        if isinstance(outcome, str):
            return [Row(entry.file, state="unanswered", reason=outcome)]
        found = [row for record in outcome.records for row in _rows(entry.file, record)]
        remarks = [Row(entry.file, reason=warning) for warning in outcome.warnings]
        return (found or [Row(entry.file, state="unstated")]) + remarks

    every = (row for of_one in model.converse(map(rows, entries)) for row in of_one)
    return sorted(every, key=lambda row: row.file)


def _rows(file: str, record: Record) -> Iterator[Row]:
    for name, field in record.fields.items():
        first = next(iter(field.evidence), None)
        yield Row(
            file,
            record.type,
            record.id,
            name,
            plain(field.value),
            field.unit,
            field.state,
            record.status,
            first.page if first else None,
            str(list(first.box)) if first else "",
            " ".join(piece.text for piece in field.evidence),
            record.reason,
        )
