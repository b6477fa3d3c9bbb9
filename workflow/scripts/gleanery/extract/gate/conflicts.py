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
    for whole in groups.values():
        group = [record for record in whole if not record.is_measured] or whole
        best = max(group, key=lambda record: _precision(record, compared))
        for record in whole if group is not whole else []:
            if record.is_measured:
                _give_way(record, best, compared)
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


def _give_way(measured: Record, printed: Record, names: Sequence[str]) -> None:
    """A printed value wins. One that lies beyond the measured one's tolerance is worth a look."""
    agrees = all(_agree(printed.fields[name], measured.fields[name]) for name in names)
    measured.status = "refused" if agrees else "review"
    what = "the same fact" if agrees else "another value for the same fact"
    # The points of one chart are looked at together.
    measured.question = "" if agrees else f"chart-{measured.page}"
    measured.reason = f"it is measured on a chart, and page {printed.page} prints {what}"


def _precision(record: Record, names: Sequence[str]) -> tuple[Decimal, int, bool]:
    fields = [record.fields[name] for name in names]
    values = [field.value for field in fields if isinstance(field.value, Decimal)]
    digits = sum(len(value.normalize().as_tuple().digits) for value in values)
    return -Decimal(sum(field.tolerance or 0 for field in fields)), digits, not record.is_charted


def _agree(field: Field, precise: Field) -> bool:
    a, b = field.value, precise.value
    if a == b or not isinstance(a, Decimal) or not isinstance(b, Decimal):
        return a == b and field.unit == precise.unit
    last_place = Decimal(1).scaleb(int(a.normalize().as_tuple().exponent))
    rounding = min(last_place / 2, ROUNDING * abs(b))
    tolerance = (field.tolerance or 0) + (precise.tolerance or 0)
    return field.unit == precise.unit and abs(a - b) <= rounding + tolerance


def _mark_conflict(group: Sequence[Record], names: Sequence[str]) -> None:
    pages = sorted({record.page or 0 for record in group})[:PAGES_NAMED]
    where = f"page{'s' * (len(pages) > 1)} {', '.join(map(str, pages))}"
    for record in group:
        record.status = "review"
        record.reason = f"{', '.join(names)}: the same fact has different values on {where}"
        for name in names:
            record.fields[name].flags = [*record.fields[name].flags, "conflict"]
        grade(record)
