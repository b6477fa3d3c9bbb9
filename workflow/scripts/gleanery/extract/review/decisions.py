"""Review decisions as they are stored.

Each is a file of its own, `review/<sha256 of the PDF>/<id>.<record or part>.json`,
 written at once and never
changed. So reviewers need no lock, even on a network drive, and a crash damages nothing.
"""

from __future__ import annotations

import datetime
import uuid
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any, Literal

import msgspec

from gleanery.model.box import Box
from gleanery.model.errors import GleaneryError
from gleanery.model.files import require_known_version, write_bytes
from gleanery.model.record import Part

FORMAT_VERSION = 1

Action = Literal["accept", "reject", "correct"]


class Seen(msgspec.Struct, kw_only=True):
    """A record as the reviewer saw it: enough to find it again after a new parse."""

    id: str
    type: str
    page: int | None
    box: Box | None
    values: dict[str, Any]
    decision: str = ""  # The decision that it already carried.
    question: str = ""  # What it shared with other records, and was answered for them too.


class Decision(msgspec.Struct, kw_only=True):
    """About a record or about a part. Ids sort by time."""

    format_version: int = FORMAT_VERSION
    id: str = msgspec.field(default_factory=lambda: _new_id())
    sha256: str
    file: str
    reviewer: str
    action: Action
    record: Seen | None = None
    corrections: dict[str, Any] = {}
    part: Part | None = None
    page_terms: list[list[str]] = []  # Of the part's pages, from which its type is learnt.
    note: str = ""


def _new_id() -> str:
    return f"{datetime.datetime.now(datetime.UTC):%Y%m%dT%H%M%S%fZ}-{uuid.uuid4().hex[:8]}"


@dataclass(frozen=True)
class DecisionStore:
    store: Path

    def add(self, decision: Decision) -> Decision:
        subject = "part" if decision.part else "record"
        path = self.store / "review" / decision.sha256 / f"{decision.id}.{subject}.json"
        write_bytes(path, msgspec.json.Encoder(decimal_format="number").encode(decision))
        return decision

    def files(self, sha256: str = "*", subject: str = "*") -> list[Path]:
        """Of one PDF or of all, about records or parts or both, oldest first."""
        found = (self.store / "review").glob(f"{sha256}/*.{subject}.json") if sha256 else ()
        return sorted(found, key=lambda path: path.name)

    def read(self, sha256: str = "*", subject: str = "*") -> tuple[list[Decision], dict[Path, str]]:
        """The decisions, oldest first, and the files that cannot be read, with the reason."""
        decisions, damaged = [], {}
        decoder = msgspec.json.Decoder(Decision, float_hook=Decimal)
        for path in self.files(sha256, subject):
            try:
                decision = decoder.decode(path.read_bytes())
                require_known_version(path, decision.format_version, FORMAT_VERSION)
                decisions.append(decision)
            except (OSError, msgspec.DecodeError, GleaneryError) as error:
                damaged[path] = str(error)
        return decisions, damaged
