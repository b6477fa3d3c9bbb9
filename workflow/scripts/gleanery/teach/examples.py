"""The examples that a corpus was taught from. They stay in the store, as its test."""

from __future__ import annotations

import sqlite3
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import msgspec

from gleanery.model.box import Box
from gleanery.model.errors import GleaneryError
from gleanery.model.files import require_known_version, write_bytes
from gleanery.model.record import Record, decode_record

FORMAT_VERSION = 1
EXAMPLES_FILE = "examples.json"


class Value(msgspec.Struct, frozen=True, omit_defaults=True):
    """As it was typed; empty for a blank. One that was marked on a page has its place."""

    text: str
    page: int = 0
    box: Box | None = None


class Example(msgspec.Struct, kw_only=True):
    """One document. Nothing is known of a field that its rows do not name."""

    file: str
    sha256: str
    rows: list[dict[str, Value]]
    table: str = ""  # The name of the file that it was typed into.
    is_whole: bool = False  # Whether the document has no other rows.
    held: dict[str, list[str]] = {}  # By field, what the spec read rightly when it was learnt.


class Examples(msgspec.Struct, kw_only=True):
    format_version: int = FORMAT_VERSION
    type: str = ""
    columns: list[str] = []  # Fields that were marked as those of a table.
    documents: list[Example] = []
    written: dict[str, Any] = {}  # The record type as last learnt, which shows what was edited.

    @property
    def fields(self) -> list[str]:
        return list({name: 0 for one in self.documents for row in one.rows for name in row})

    def replace_typed(self, typed: list[Example]) -> None:
        """Marks stay, but for the fields that the table gives for their document."""
        marked = {one.sha256: one for one in self.documents if not one.table}
        for example in typed:
            if not (earlier := marked.pop(example.sha256, None)):
                continue
            given = {name for row in example.rows for name in row}
            kept = [{n: v for n, v in row.items() if n not in given} for row in earlier.rows]
            if any(kept):
                example.table = ""
                example.rows[0] |= kept[0]
                example.rows += filter(None, kept[1:])
        self.documents = [*typed, *marked.values()]


def read_examples(store: Path) -> Examples:
    path = store / EXAMPLES_FILE
    if not path.exists():
        return Examples()
    try:
        content = msgspec.json.decode(path.read_bytes(), type=dict[str, Any])
        require_known_version(path, content.get("format_version", 0), FORMAT_VERSION)
        return msgspec.convert(content, Examples)
    except msgspec.DecodeError as error:
        raise GleaneryError(f"{path} is damaged: {error}. Restore or remove it.") from None


def write_examples(store: Path, examples: Examples) -> None:
    write_bytes(store / EXAMPLES_FILE, msgspec.json.format(msgspec.json.encode(examples)) + b"\n")


def values_of(records: Sequence[Record], name: str) -> list[str]:
    fields = (record.fields.get(name) for record in records if record.status != "refused")
    return ["" if field is None or field.value is None else str(field.value) for field in fields]


def broken_examples(examples: Examples, database: sqlite3.Connection) -> Iterator[str]:
    """What the records of a run no longer have, of the examples that are among its documents."""
    documents = "SELECT id FROM documents WHERE sha256 = ? LIMIT 1"
    query = "SELECT record FROM records WHERE document_id = ? AND type = ?"
    for example in examples.documents:
        for (document,) in database.execute(documents, [example.sha256]).fetchall():
            rows = database.execute(query, [document, examples.type])
            records = [decode_record(row[0]) for row in rows]
            for name, held in example.held.items():
                now = values_of(records, name)
                lost, gained = Counter(held) - Counter(now), Counter(now) - Counter(held)
                if lost:
                    was, is_now = (_quoted(next(iter(each), "")) for each in (lost, gained))
                    yield f"{example.file}: {name} should be {was}, and is read as {is_now}"


def _quoted(value: str) -> str:
    return f"'{value}'" if value else "blank"
