"""The records of the `statement` reader as a nested dictionary."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

from gleanery.extract.geometry.sheet import sheet_of
from gleanery.model.document import Document
from gleanery.model.record import Record

MOST_OPENING_LINES = 12


def nested_statements(document: Document, records: Iterable[Record]) -> dict[str, Any]:
    """`general` information, then `statements` > `headings` > `segments` > `items` and `totals`.

    An item has its amount in each column under `amounts`. A level that is not printed is None.
    """
    lines = [r for r in records if r.reader == "statement" and r.status != "refused"]
    statements = [
        {"title": title, "page": page, "headings": _headings(list(group))}
        for (title, page), group in groupby(lines, lambda r: (_value(r, "title"), r.page))
    ]
    return {"general": _general(document, lines), "statements": statements}


def _general(document: Document, records: Sequence[Record]) -> dict[str, Any]:
    """`lines` are those above the first heading or row: sender, company, title and period."""
    first = records[0].fields.items() if records else ()
    body = [e for name, field in first if name in ("heading", "label") for e in field.evidence]
    top = min((evidence.box.y0 for evidence in body if evidence.page == 1), default=float("inf"))
    lines = (line for page in document.pages[:1] for line in sheet_of(page).lines)
    opening = [line.text for line in lines if line.box.y_mid < top]
    currencies = {_value(record, "currency") for record in records} - {None}
    return {
        "title": (records and _value(records[0], "title")) or document.meta.get("title"),
        "lines": opening[:MOST_OPENING_LINES],
        "currency": currencies.pop() if len(currencies) == 1 else None,
        "language": document.language or None,
        "pages": len(document.pages),
    }


def _headings(records: Sequence[Record]) -> list[dict[str, Any]]:
    headings = []
    for heading, under in groupby(records, lambda record: _value(record, "heading")):
        segments, totals = [], []
        for segment, group in groupby(under, lambda record: _value(record, "segment")):
            rows = _rows(group)
            items = [row for row in rows if "adds_up" not in row]
            sums = [row for row in rows if "adds_up" in row]
            totals += [] if segment else sums
            if items or segment:
                segments.append(
                    {"segment": segment, "items": items, "totals": sums if segment else []}
                )
        headings.append({"heading": heading, "segments": segments, "totals": totals})
    return headings


def _rows(records: Iterable[Record]) -> list[dict[str, Any]]:
    def line_of(record: Record) -> tuple[Any, int]:
        return _value(record, "label"), round(record.location.box.y_mid) if record.location else 0

    rows = []
    for _, group in groupby(records, line_of):
        cells = list(group)
        row = {name: _value(cells[0], name) for name in ("code", "label")}
        row["amounts"] = [
            {name: _value(cell, name) for name in ("column", "amount", "scale", "currency")}
            | {"status": cell.status}
            for cell in cells
        ]
        if _value(cells[0], "role") == "total":
            row["adds_up"] = all(_value(cell, "adds_up") is not False for cell in cells)
        rows.append(row)
    return rows


def _value(record: Record, name: str) -> Any:
    return record.fields[name].value if name in record.fields else None
