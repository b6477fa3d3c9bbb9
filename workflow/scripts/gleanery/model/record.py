"""Records with their evidence: what `harvest.jsonl` holds."""

from __future__ import annotations

from collections.abc import Iterable
from decimal import Decimal
from pathlib import Path
from typing import Any, Literal

import msgspec

from gleanery.model.box import Box
from gleanery.model.document import Origin
from gleanery.model.files import require_known_version, write_bytes

FORMAT_VERSION = 2

State = Literal[
    "read", "derived", "unstated", "unanswered", "exhausted", "unbacked", "out_of_slice"
]
Status = Literal["accepted", "review", "refused"]


class Evidence(msgspec.Struct, frozen=True, omit_defaults=True):
    """Characters on one line of a page; a value that wraps has several."""

    page: int
    box: Box
    text: str
    origin: Origin
    role: str = "value"  # What it shows of its field: value, unit, scale or label.
    place: str = ""  # Where it stands: cell, column_header, caption, sentence, heading, ...
    confidence: float = 1.0


WitnessKind = Literal["sum", "balance", "product", "check_digit", "repeat", "attachment", "label"]


class Witness(msgspec.Struct, frozen=True, omit_defaults=True):
    """Something else in the document that says a value a second time, or says what it is."""

    kind: WitnessKind
    note: str = ""  # What was compared, such as `net + tax`; if it disagrees, what it says.
    evidence: tuple[Evidence, ...] = ()  # Where it is printed, if in one place.
    agrees: bool = True


class Cause(msgspec.Struct, frozen=True, omit_defaults=True):
    """One reason why a record waits in review, in a form by which records can be grouped."""

    kind: str  # An unknown `word`; `conflict`, `missing`, `other`; `own` if only this value has it.
    word: str  # The word as it is printed, or else the doubt without its place.
    field: str = ""  # The field whose value would settle it.
    place: str = ""  # Its table or sentence.


class Field(msgspec.Struct, omit_defaults=True):
    """`value` is None unless the state is read or derived.

    Otherwise it is a Decimal, int, bool or str; dates are ISO 8601 and classes their ids.
    """

    state: State
    value: Any
    unit: str = ""
    evidence: list[Evidence] = []
    flags: list[str] = []
    qualifier: str = ""  # about, below, at_most, above, at_least or range.
    high: Any = None  # The upper end of a range.
    witnesses: list[Witness] = []
    tolerance: Any = None  # Set if the value is measured on a chart: how far it may be off.
    chart: list[Evidence] = []  # If it stands in a chart: its mark, legend entry and ticks.

    @property
    def origin(self) -> str:
        """Where the value itself comes from; nothing if it is not on a page."""
        return next((piece.origin for piece in self.evidence if piece.role == "value"), "")


class Record(msgspec.Struct, kw_only=True):
    format_version: int = FORMAT_VERSION
    id: str = ""  # Unique in its document, and the same after a new parse.
    type: str
    status: Status = "review"
    reason: str = ""
    trust: Literal["A", "B", "C", ""] = ""
    trust_cause: str = ""
    confidence: float = 1.0
    reader: str = ""
    parent: str = ""  # Id of the record that this one belongs to.
    anchor: str = ""  # Name of the field that says where the record stands.
    decision: str = ""  # Id of the last review decision that was applied to it.
    question: str = ""  # Shared by the records in review that one answer settles.
    causes: list[Cause] = []  # Why it is in review.
    completes: str = ""  # Id of the record that takes this one's anchor field, once it is accepted.
    fields: dict[str, Field]

    @property
    def location(self) -> Evidence | None:
        """The printed value of the anchor field, or else the first evidence."""
        fields = [self.fields[self.anchor]] if self.anchor else self.fields.values()
        pieces = [evidence for field in fields for evidence in field.evidence]
        return min(pieces, key=lambda evidence: evidence.role != "value", default=None)

    @property
    def values(self) -> dict[str, Any]:
        return {name: field.value for name, field in self.fields.items()}

    @property
    def is_charted(self) -> bool:
        return any(field.chart for field in self.fields.values())

    @property
    def is_measured(self) -> bool:
        return any(field.tolerance is not None for field in self.fields.values())

    @property
    def page(self) -> int | None:
        return location.page if (location := self.location) else None


class Part(msgspec.Struct, frozen=True):
    """One document inside a file. `last_page` is included; with no type it is not read."""

    type: str
    first_page: int
    last_page: int
    confidence: float = 1.0
    needs_review: bool = False

    @property
    def file_name(self) -> str:
        return f"{self.first_page:04}-{self.last_page:04}-{self.type}.pdf"


# Decimals are stored as JSON numbers and never pass through a float.
_encoder = msgspec.json.Encoder(decimal_format="number")
_decoder = msgspec.json.Decoder(Record, float_hook=Decimal)


def encode_record(record: Record) -> bytes:
    return _encoder.encode(record)


def decode_record(line: bytes | str) -> Record:
    return _decoder.decode(line)


def read_harvest(path: Path) -> list[Record]:
    records = _decoder.decode_lines(path.read_bytes())
    for record in records:
        require_known_version(path, record.format_version, FORMAT_VERSION)
    return records


def write_harvest(path: Path, records: Iterable[Record]) -> None:
    write_bytes(path, _encoder.encode_lines(list(records)))
