"""What became of a document in the harvest, beside its records."""

from __future__ import annotations

import copy
from collections.abc import Sequence
from decimal import Decimal
from pathlib import Path

import msgspec

from gleanery.model.files import require_known_version, write_bytes
from gleanery.model.record import Part, Record

FORMAT_VERSION = 1
NOTES = "harvest_notes.json"


class Notes(msgspec.Struct, kw_only=True):
    format_version: int = FORMAT_VERSION
    parts: list[Part] = []
    warnings: list[str] = []
    outcomes: dict[str, str] = {}  # What became of each review decision, by its id.
    as_read: list[Record] = []  # The decided records, as they were before the decision.

    def keep_as_read(self, record: Record) -> None:
        """Call it before each change to the record."""
        self.as_read.append(copy.deepcopy(record))

    def undecided(self, harvest: Sequence[Record]) -> list[Record]:
        """The harvest as the readers left it. Of a record that was kept twice, the first counts."""
        records = {record.id: record for record in [*harvest, *reversed(self.as_read)]}
        return list(records.values())


def read_notes(path: Path) -> Notes:
    notes = msgspec.json.Decoder(Notes, float_hook=Decimal).decode(path.read_bytes())
    require_known_version(path, notes.format_version, FORMAT_VERSION)
    return notes


def write_notes(path: Path, notes: Notes) -> None:
    write_bytes(path, msgspec.json.Encoder(decimal_format="number").encode(notes))
