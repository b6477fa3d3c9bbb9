"""Review decisions as they are stored.

Each is a file of its own, `review/<sha256 of the PDF>/<id>.<record or part>.json`, written at once
and never changed. So reviewers need no lock, even on a network drive, and a crash damages nothing.
A withdrawal is one more such file.
"""

from __future__ import annotations

import datetime
import uuid
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal

import msgspec

from gleanery.model.box import Box
from gleanery.model.catalog import stamp_of
from gleanery.model.errors import GleaneryError
from gleanery.model.files import require_known_version, write_bytes
from gleanery.model.record import Part

FORMAT_VERSION = 1
DECISIONS_KEPT = 20_000
WITHDRAWN = "withdrawn"

Action = Literal["accept", "reject", "correct", "withdraw"]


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
    id: str = msgspec.field(default_factory=lambda: new_id())
    sha256: str
    file: str
    reviewer: str
    action: Action
    record: Seen | None = None
    corrections: dict[str, Any] = {}
    part: Part | None = None
    page_terms: list[list[str]] = []  # Of the part's pages, from which its type is learnt.
    note: str = ""
    withdraws: str = ""  # The id of the decision that no longer counts.

    def vouches_for(self, values: Mapping[str, Any]) -> bool:
        """Whether its maker has seen or corrected each of these values."""
        seen = self.record.values if self.record else {}
        return all(
            name in self.corrections or value == seen.get(name, value)
            for name, value in values.items()
        )


def new_id() -> str:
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
        """The decisions that stand, oldest first, and the files that cannot be read, with why."""
        decisions, damaged = self.history(sha256, subject)
        withdrawn = {decision.withdraws for decision in decisions}
        return [d for d in decisions if not d.withdraws and d.id not in withdrawn], damaged

    def history(
        self, sha256: str = "*", subject: str = "*"
    ) -> tuple[list[Decision], dict[Path, str]]:
        """As `read`, with the withdrawals and what they withdraw."""
        decisions, damaged = [], {}
        for path in self.files(sha256, subject):
            try:
                decisions.append(_read_decision(path, stamp_of(path)))
            except (OSError, msgspec.DecodeError, GleaneryError) as error:
                damaged[path] = str(error)
        return decisions, damaged


def withdrawals(history: Iterable[Decision]) -> dict[str, str]:
    """The outcome of each withdrawn decision, by its id."""
    return {d.withdraws: f"{WITHDRAWN}: by {d.reviewer}" for d in history if d.withdraws}


@lru_cache(maxsize=DECISIONS_KEPT)
def _read_decision(path: Path, stamp: str) -> Decision:
    """`stamp` ends the kept decision if somebody edits its file."""
    decision = msgspec.json.Decoder(Decision, float_hook=Decimal).decode(path.read_bytes())
    require_known_version(path, decision.format_version, FORMAT_VERSION)
    return decision
