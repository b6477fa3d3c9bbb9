"""Records that state the same fact: repeats, roundings and conflicts."""

from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal

from gleanery.extract.gate.judge import grade
from gleanery.extract.spec.model import MEASURES, RecordType
from gleanery.model.record import Field, Record

# Two numbers further apart than this are no roundings of each other, however few digits one has.
ROUNDING = Decimal("0.02")
PAGES_NAMED = 5


def settle_conflicts(records: Sequence[Record], kind: RecordType) -> list[Record]:
    """Send accepted records that share a key and differ to review; merge repeats if asked to."""
    if not kind.key:
        return list(records)
    groups = defaultdict(list)
    for record in records:
        if record.status == "accepted":
            groups[tuple(record.fields[name].value for name in kind.key)].append(record)
    others = [name for name in kind.fields if name not in kind.key]
    # Beside a measure, the remaining fields only describe how it was printed.
    compared = [name for name in others if kind.fields[name].type in MEASURES] or others
    merged = set()
    for group in groups.values():
        best = max(group, key=lambda record: _precision(record, compared))
        differing = [
            name
            for name in compared
            if not all(_agree(record.fields[name], best.fields[name]) for record in group)
        ]
        if differing:
            _mark_conflict(group, differing)
        elif kind.repeats == "merge":
            merged |= {id(record) for record in group if record is not best}
    return [record for record in records if id(record) not in merged]


def _precision(record: Record, names: Sequence[str]) -> int:
    values = (record.fields[name].value for name in names)
    return sum(len(v.normalize().as_tuple().digits) for v in values if isinstance(v, Decimal))


def _agree(field: Field, precise: Field) -> bool:
    a, b = field.value, precise.value
    if a == b or not isinstance(a, Decimal) or not isinstance(b, Decimal):
        return a == b and field.unit == precise.unit
    last_place = Decimal(1).scaleb(int(a.normalize().as_tuple().exponent))
    return field.unit == precise.unit and abs(a - b) <= min(last_place / 2, ROUNDING * abs(b))


def _mark_conflict(group: Sequence[Record], names: Sequence[str]) -> None:
    pages = sorted({record.page or 0 for record in group})[:PAGES_NAMED]
    where = f"page{'s' * (len(pages) > 1)} {', '.join(map(str, pages))}"
    for record in group:
        record.status = "review"
        record.reason = f"{', '.join(names)}: the same fact has different values on {where}"
        for name in names:
            record.fields[name].flags = [*record.fields[name].flags, "conflict"]
        grade(record)
