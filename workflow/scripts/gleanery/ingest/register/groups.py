"""What the rows that share a document say about it, whatever their order."""

from collections.abc import Sequence

from msgspec.structs import replace

from gleanery.ingest.links import caseless, file_name
from gleanery.ingest.register.notes import Notes
from gleanery.ingest.register.places import comparable
from gleanery.ingest.register.rows import PUBLISHED, Row
from gleanery.model.catalog import Entry
from gleanery.model.settings.ingest import IngestSettings


def in_order(rows: Sequence[Row], settings: IngestSettings) -> list[Row]:
    """Smallest group key first, by value where keys are numbers; rows without one last."""

    def rank(row: Row) -> tuple[bool, int, str, str]:
        key = _group_key(row, settings)
        return not key, len(key) if key.isdecimal() else 0, key, repr(sorted(row.values.items()))

    return sorted(rows, key=rank) if len(rows) > 1 else list(rows)


def described(
    versions: Sequence[Entry], rows: Sequence[Row], settings: IngestSettings, notes: Notes
) -> list[Entry]:
    """A document's versions with the metadata of its leading row. `rows` are `in_order`."""
    owner = _owner(versions[0].file, settings)
    own = (row for row in rows if owner and caseless(_group_key(row, settings)) == caseless(owner))
    leading = next(own, rows[0])
    dates = sorted({str(date) for row in rows if (date := row.values.get(PUBLISHED))})
    published = str(leading.values.get(PUBLISHED) or max(dates, default=""))
    doubts = [] if owner else _unmarked_sharing(rows, settings)
    if len(dates) > 1:
        doubts.append(f"its rows give different dates ({', '.join(dates)}); {published} is used")
    for doubt in doubts:
        notes.warn(leading.line, doubt)
    faults = sorted({fault for row in rows for fault in row.faults})
    values = leading.values | {PUBLISHED: published or None}
    return [
        replace(
            version,
            metadata={name: values[name] for name in sorted(values) if values[name] is not None},
            group_key=owner or _group_key(leading, settings) or version.group_key,
            published=published,
            warnings=[f"register: {warning}" for warning in faults + doubts],
        )
        for version in versions
    ]


def _group_key(row: Row, settings: IngestSettings) -> str:
    values = (row.values.get(name) for name in settings.group_by)
    return comparable(str(next((value for value in values if value is not None), "")))


def _owner(file: str, settings: IngestSettings) -> str | None:
    for name, owner in settings.owners.items():
        if comparable(name) == comparable(file) or name.lower() == file_name(file):
            return comparable(owner)
    return None


def _unmarked_sharing(rows: Sequence[Row], settings: IngestSettings) -> list[str]:
    """One town's link pasted into another's row would hand that town the wrong plan."""
    keys = {caseless(key := _group_key(row, settings)): key for row in rows}.values()
    if not settings.joint or len(keys) < 2 or any(row.values.get(settings.joint) for row in rows):
        return []
    column = settings.columns.get(settings.joint)
    header = column.header if column and column.header else settings.joint
    return [
        f"shared by {', '.join(keys)} with no `{header}`; "
        "if it belongs to one of them, name it in `ingest.owners`"
    ]
