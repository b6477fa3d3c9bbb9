"""Records as flat, typed rows, with each field's evidence in columns beside it."""

import json
import re
from collections.abc import Iterator
from datetime import date, datetime
from decimal import Decimal
from itertools import count
from typing import Any

from gleanery.model.box import Box
from gleanery.model.record import Field
from gleanery.model.record_tables import ADDED, Selection, Stored

EVIDENCE = {
    "state": "TEXT",
    "unit": "TEXT",
    "printed": "TEXT",
    "page": "INTEGER",
    "box": "TEXT",
    "origin": "TEXT",
}
# Only numbers have these. Without them, `< 5` and `5 to 8` would both be 5.
BOUNDS = {"qualifier": "TEXT", "high": "NUMERIC", "tolerance": "NUMERIC"}
NUMBERS = ("NUMERIC", "INTEGER")
LEADING = {"file": "TEXT", "page": "INTEGER", "status": "TEXT"}
TRAILING = dict.fromkeys(("trust", "reason", "document_id", "record_id", "parent_id"), "TEXT")


class FlatTable:
    """`columns` pairs each name with its SQL type. The rows can be read more than once."""

    def __init__(self, selection: Selection) -> None:
        self.name = selection.type
        self._selection = selection
        self._fields = _fields_of(selection)
        self._numbers = [name for name, kind in self._fields.items() if kind in NUMBERS]
        evidence = [(f"{n}_{part}", kind) for n in self._fields for part, kind in EVIDENCE.items()]
        bounds = [(f"{n}_{part}", kind) for n in self._numbers for part, kind in BOUNDS.items()]
        self.columns = _named(
            [*LEADING.items(), *self._fields.items(), *TRAILING.items(), *evidence, *bounds]
        )

    def __len__(self) -> int:
        return self._selection.count()

    def __iter__(self) -> Iterator[list[Any]]:
        return map(self._row, self._selection.rows())

    def _row(self, stored: Stored) -> list[Any]:
        record = stored.record
        return [
            *(stored.file, record.page, record.status),
            *(_typed(record.fields[name].value, kind) for name, kind in self._fields.items()),
            *(record.trust, record.reason, stored.document_id, record.id, record.parent or None),
            *(cell for name in self._fields for cell in _evidence(record.fields[name])),
            *(cell for name in self._numbers for cell in _bounds(record.fields[name])),
        ]


def _fields_of(selection: Selection) -> dict[str, str]:
    """Also with no rows, since a warehouse expects the same columns in each delivery."""
    types = selection.columns()
    if first := next(selection.rows(limit=1), None):
        return {name: kind for name, kind in types.items() if name in first.record.fields}
    numbers = [name for name, kind in types.items() if kind in NUMBERS]
    added = {"parent_id", *(f"{name}_{part}" for name in numbers for part in ADDED)}
    return {name: kind for name, kind in types.items() if name not in added}


def _named(columns: list[tuple[str, str]]) -> dict[str, str]:
    """Names that BigQuery takes: no hyphen, no leading digit, no two alike but for case."""
    named: dict[str, str] = {}
    for wanted, kind in columns:
        base = re.sub(r"^(?=\d)|\W", "_", wanted)
        taken = {name.lower() for name in named}
        tries = (f"{base}_{number}" if number > 1 else base for number in count(1))
        named[next(name for name in tries if name.lower() not in taken)] = kind
    return named


def _typed(value: Any, kind: str) -> Any:
    if value is None:
        return None
    if kind == "DATE":
        return datetime.fromisoformat(value) if "T" in value else date.fromisoformat(value)
    return Decimal(value) if kind == "NUMERIC" else value


def _bounds(field: Field) -> list[Any]:
    return [field.qualifier or None, *(_typed(n, "NUMERIC") for n in (field.high, field.tolerance))]


def _evidence(field: Field) -> list[Any]:
    pieces = [piece for piece in field.evidence if piece.role == "value"]
    if not pieces:
        return [field.state, field.unit or None, None, None, None, None]
    page = pieces[0].page
    box = Box.around(piece.box for piece in pieces if piece.page == page)
    printed = " ".join(piece.text for piece in pieces)
    return [field.state, field.unit or None, printed, page, json.dumps([*box]), pieces[0].origin]
