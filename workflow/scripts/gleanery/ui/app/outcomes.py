"""Every stored decision, with what became of it."""

import csv
from dataclasses import dataclass
from datetime import datetime

from gleanery.extract.review.apply import APPLIED
from gleanery.extract.review.decisions import WITHDRAWN, Decision, withdrawals
from gleanery.model.paths import Paths
from gleanery.model.record import Part
from gleanery.ui.standing import Standing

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


def outcomes(standing: Standing) -> list[Outcome]:
    """Those that need attention first, and the newest first."""
    known = _outcomes_of_last_run(standing.results.paths)
    history, damaged = standing.store.history()
    for entry in standing.touched():
        for name, now in standing.of(entry).outcomes.items():
            if now != APPLIED or known.get(name) != APPLIED:
                known[name] = WAITING if now == APPLIED else now
    known |= withdrawals(history)
    found = [Outcome(d, known.get(d.id, WAITING)) for d in reversed(history) if not d.withdraws]
    found += [Outcome(None, f"unreadable: {path}: {reason}") for path, reason in damaged.items()]
    return sorted(found, key=lambda outcome: not outcome.needs_attention)


def unapplied(standing: Standing) -> int:
    """How many decisions, and withdrawals of them, the tables do not show yet."""
    known, history = _outcomes_of_last_run(standing.results.paths), standing.store.history()[0]
    withdrawn = withdrawals(history)
    return sum(
        not known.get(d.id, WITHDRAWN).startswith(WITHDRAWN)
        if d.id in withdrawn
        else known.get(d.id) is None
        for d in history
        if not d.withdraws
    )


def is_applied(decision: Decision, paths: Paths) -> bool:
    return _outcomes_of_last_run(paths).get(decision.id) == APPLIED


def _outcomes_of_last_run(paths: Paths) -> dict[str, str]:
    if not paths.decisions_csv.exists():
        return {}
    with paths.decisions_csv.open(encoding="utf-8", newline="") as file:
        return {row["id"]: row["outcome"] for row in csv.DictReader(file)}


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
