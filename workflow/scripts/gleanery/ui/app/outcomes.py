"""Every stored decision, with what became of it."""

import csv
from dataclasses import dataclass
from datetime import datetime

from gleanery.extract.review.decisions import Decision, DecisionStore
from gleanery.model.paths import Paths
from gleanery.model.record import Part

WAITING = "waits for the next run"
TROUBLE = ("unmatched", "disputed", "unreadable")
VERBS = {"accept": "accepted", "reject": "rejected", "correct": "corrected"}


@dataclass(frozen=True)
class Outcome:
    """`decision` is None if its file is damaged."""

    decision: Decision | None
    text: str

    @property
    def needs_attention(self) -> bool:
        return self.text.startswith(TROUBLE)


def outcomes(paths: Paths, store: DecisionStore) -> list[Outcome]:
    """Those that need attention first, and the newest first."""
    known = {}
    if (table := paths.root / "decisions.csv").exists():
        with table.open(encoding="utf-8", newline="") as file:
            known = {row["id"]: row["outcome"] for row in csv.DictReader(file)}
    decisions, damaged = store.read()
    found = [Outcome(decision, known.get(decision.id, WAITING)) for decision in reversed(decisions)]
    found += [Outcome(None, f"unreadable: {path}: {reason}") for path, reason in damaged.items()]
    return sorted(found, key=lambda outcome: not outcome.needs_attention)


def describe(decision: Decision) -> str:
    """Such as `ana corrected invoice on page 2 of a.pdf (total: 12.50)`."""
    if part := decision.part:
        pages = f"{pages_of(part)} of {decision.file}"
        return f"{decision.reviewer} marked {pages} as {part.type or 'not to be read'}"
    subject = f"{decision.record.type} on page {decision.record.page}" if decision.record else ""
    details = [f"{name}: {'none' if v is None else v}" for name, v in decision.corrections.items()]
    remarks = ", ".join(filter(None, [*details, decision.note]))
    text = f"{decision.reviewer} {VERBS[decision.action]} {subject} of {decision.file}"
    return f"{text} ({remarks})" if remarks else text


def pages_of(part: Part) -> str:
    first, last = part.first_page, part.last_page
    return f"page {first}" if first == last else f"pages {first} to {last}"


def time_of(decision: Decision) -> str:
    """In this machine's time zone."""
    return f"{datetime.fromisoformat(decision.id[:15] + 'Z').astimezone():%Y-%m-%d %H:%M}"
