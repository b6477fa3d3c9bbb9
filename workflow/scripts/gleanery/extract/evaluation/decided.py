"""Review decisions as the truth."""

from collections.abc import Iterable, Iterator, Sequence

from gleanery.extract.evaluation.scores import Expected, Found, Pair
from gleanery.extract.review.apply import find_record
from gleanery.extract.review.decisions import Decision
from gleanery.model.record import Record


def decided_pairs(
    file: str, records: Sequence[Record], decisions: Iterable[Decision]
) -> Iterator[Pair]:
    """Each decided record as it is read now, before any decision, with the last word on it."""
    latest = {
        decision.record.id: (decision, decision.record) for decision in decisions if decision.record
    }
    for decision, seen in latest.values():
        nearby = [r for r in records if r.type == seen.type and r.page == seen.page]
        record = find_record(seen, nearby)
        found = Found(file, record) if record and record.status != "refused" else None
        truth = Expected(file, seen.values | decision.corrections, f"decision {decision.id}")
        expected = None if decision.action == "reject" else truth
        fields = [name for name in seen.values if record is None or name in record.fields]
        if found or expected:
            yield Pair(seen.type, fields, found, expected)
