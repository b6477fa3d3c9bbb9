"""The samples as a spreadsheet, for checking without the app."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from gleanery.export.writers import write_sheet
from gleanery.extract.evidence import printed
from gleanery.extract.review.decide import Reviewer
from gleanery.extract.tables import plain
from gleanery.ingest.register.sheets import read_sheets
from gleanery.model.errors import GleaneryError
from gleanery.model.record import Record
from gleanery.ui.audit.sample import samples_of
from gleanery.ui.audit.verdicts import Checked, check
from gleanery.ui.class_names import Names, class_names, named
from gleanery.ui.standing import Standing

COLUMNS = ["item", "file", "page", "printed", "read", "verdict", "note"]
VERDICTS = ("right", "wrong")


def items_of(standing: Standing) -> dict[str, Checked]:
    """Those of each type's last sample, by a name that fits no other sample's sheet."""
    return {
        f"{name}/{samples[-1].id[-8:]}/{number}": checked
        for name, samples in samples_of(standing).items()
        for number, checked in enumerate(check(samples[-1], standing), 1)
    }


def write_items(standing: Standing, path: Path) -> None:
    if path.exists():
        raise GleaneryError(f"{path} exists, and may hold verdicts. Name another file.")
    spec = standing.spec()
    names = {name: class_names(spec, name) for name in spec.records}
    items = items_of(standing).items()
    rows = (_row(name, item, names.get(item.drawn.record.type, {})) for name, item in items)
    write_sheet(path, COLUMNS, rows)


def _row(name: str, item: Checked, names: Names) -> list[object]:
    record = item.drawn.record
    shown = printed(record.fields[record.anchor].evidence) if record.anchor else ""
    verdict = item.verdict if item.verdict in VERDICTS else ""
    note = "It has changed since the draw, and takes no verdict." * (item.verdict == "changed")
    return [name, item.drawn.file, record.page, shown, _as_text(record, names), verdict, note]


def _as_text(record: Record, names: Names) -> str:
    def words(name: str) -> list[object]:
        field = record.fields[name]
        value = named(field.value, name, names)
        high = "" if field.high is None else f"to {plain(field.high)}"
        measured = "" if field.tolerance is None else f"(measured, ± {plain(field.tolerance)})"
        return [f"{name}:", field.qualifier, value, high, field.unit, measured]

    return "; ".join(" ".join(filter(None, map(str, words(name)))) for name in record.fields)


def store_verdicts(standing: Standing, reviewer: Reviewer, path: Path) -> int:
    """Accept or reject each record whose verdict is new. One faulty line stores none."""
    items = items_of(standing)
    given: dict[str, tuple[str, str]] = {}
    for place, name, verdict, note in _verdicts_in(standing, path):
        if name not in items:
            raise GleaneryError(f"{place}: `{name}` is in none of the latest samples.")
        if verdict not in VERDICTS:
            raise GleaneryError(f"{place}: a verdict is right, wrong or empty, not `{verdict}`.")
        if given.setdefault(name, (verdict, note))[0] != verdict:
            raise GleaneryError(f"{place}: `{name}` has two verdicts.")
        if items[name].verdict == "changed":
            raise GleaneryError(f"{place}: `{name}` has changed since the draw. Leave it empty.")
    stored = 0
    for name, (verdict, note) in given.items():
        if (item := items[name]).verdict != verdict and item.entry:
            decide = reviewer.accept if verdict == "right" else reviewer.reject
            decide(item.entry, item.drawn.record, note)
            stored += 1
    return stored


def _verdicts_in(standing: Standing, path: Path) -> Iterator[tuple[str, str, str, str]]:
    for sheet in read_sheets(path, standing.results.settings()):
        header = [str(cell).strip().lower() for cell in sheet.lines[0].cells] if sheet.lines else []
        if {"item", "verdict"} <= set(header):
            for line in sheet.lines[1:]:
                row = dict(zip(header, (str(cell).strip() for cell in line.cells), strict=False))
                if verdict := row.get("verdict", "").lower():
                    place = f"{path}, line {line.number}"
                    yield place, row.get("item", ""), verdict, row.get("note", "")
            return
    raise GleaneryError(f"{path} needs the columns `item` and `verdict`, as --sheet writes them.")
