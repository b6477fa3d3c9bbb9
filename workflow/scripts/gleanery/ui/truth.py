"""Read a table of true records, as people and spreadsheets save it."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from decimal import Decimal
from pathlib import Path, PurePosixPath
from typing import Any

from gleanery.extract.evaluation.scores import Expected
from gleanery.extract.gate.values import Conventions, UnreadableError, type_text
from gleanery.extract.spec.model import Spec
from gleanery.ingest.register.cells import (
    EXCEL_DAY_ZERO,
    EXCEL_SERIALS,
    EXPONENT,
    PLACEHOLDERS,
    Cell,
    text_of,
)
from gleanery.ingest.register.header import HEADER_WITHIN_LINES, Grid
from gleanery.ingest.register.naming import documents_named
from gleanery.ingest.register.sheets import read_sheets
from gleanery.model.errors import GleaneryError
from gleanery.model.settings.root import Settings
from gleanery.values.dates import day_first_of
from gleanery.values.digits import decimal_mark_of

FILE = "file"
# Columns of `records/<type>.csv`, from which a truth is often made.
PASSED_OVER = ("page", "status")


@dataclass(frozen=True)
class Truth:
    """`files` are the documents that it speaks of; a row's own is empty if it names none."""

    type: str
    fields: list[str]
    rows: list[Expected]
    files: list[str]
    unused: list[str]


def read_truth(
    path: Path, spec: Spec, files: Sequence[str], settings: Settings, record_type: str | None = None
) -> Truth:
    name, grid = _best_header(path, spec, settings, record_type)
    kind = spec.records[name]
    columns = {field: at for field in [FILE, *kind.fields] if (at := grid.positions(field))}
    for field, positions in columns.items():
        if len(positions) > 1:
            raise GleaneryError(f"{path} has two columns `{field}`. Rename one.")
    lines = [line for line in grid.lines if [*map(text_of, line.cells)] != grid.headers]
    origins = [f"{path}, line {line.number}" for line in lines]
    for line, origin in zip(lines, origins, strict=True):
        if any(cell != "" for cell in line.cells[len(grid.headers) :]):
            raise GleaneryError(f"{origin} has more cells than the header. Check its delimiters.")
    cells = {
        field: [line.cells[at] if at < len(line.cells) else "" for line in lines]
        for field, (at,) in columns.items()
    }
    meant = _files_by_name(path, files)
    named = [meant[0] if len(meant) == 1 else ""] * len(lines)
    if FILE in cells:
        named = documents_named(cells.pop(FILE), origins, files)
        meant = sorted(set(named))
    values = {field: _typed(spec, name, field, column, origins) for field, column in cells.items()}
    rows = [
        Expected(named[n], {field: column[n] for field, column in values.items()}, origins[n])
        for n in range(len(lines))
    ]
    known = {at for field in [*columns, *PASSED_OVER] for at in grid.positions(field)}
    return Truth(
        name,
        list(values),
        # A row with a file and no values says that the file has no records.
        [row for row in rows if any(value is not None for value in row.values.values())],
        meant,
        [header for at, header in enumerate(grid.headers) if header and at not in known],
    )


def _best_header(
    path: Path, spec: Spec, settings: Settings, wanted: str | None
) -> tuple[str, Grid]:
    """The line near the top, and the record type, that have most names in common."""
    if not spec.records or (wanted and wanted not in spec.records):
        raise GleaneryError(f"The corpus has no record type `{wanted or path.stem}`.")
    grids = [
        Grid([*map(text_of, line.cells)], sheet.lines[index + 1 :])
        for sheet in read_sheets(path, settings)
        for index, line in enumerate(sheet.lines[:HEADER_WITHIN_LINES])
    ]
    fits = {
        name: max(
            ((sum(bool(grid.positions(field)) for field in kind.fields), grid) for grid in grids),
            key=lambda fit: fit[0],
            default=(0, Grid([], [])),
        )
        for name, kind in spec.records.items()
        if wanted in (None, name)
    }
    most = max(count for count, _ in fits.values())
    best = [name for name, (count, _) in fits.items() if count == most]
    if not most:
        fields = ", ".join(spec.records[best[0]].fields)
        raise GleaneryError(f"{path} has no header that names fields, such as {fields}.")
    if len(best) > 1:
        raise GleaneryError(f"{path} fits {' and '.join(best)} alike. Choose one with --type.")
    return best[0], fits[best[0]][1]


def _typed(
    spec: Spec, name: str, field: str, cells: Sequence[Cell], origins: Sequence[str]
) -> list[Any]:
    """Numbers and dates follow the convention that their column shows."""
    kind = spec.records[name]
    field_spec, vocabulary = kind.fields[field], spec.vocabularies_of(kind).get(field)
    texts = [cell for cell in cells if isinstance(cell, str)]
    shown = day_first_of(texts)
    if shown is not None:
        field_spec = field_spec.model_copy(update={"day_first": shown})
    written = Conventions(decimal_mark_of(texts))
    values = []
    for cell, origin in zip(cells, origins, strict=True):
        text, conventions = text_of(cell), written if isinstance(cell, str) else Conventions(".")
        if field_spec.type != "text":
            text = unicodedata.normalize("NFKC", text)
            if EXPONENT.fullmatch(text):
                text, conventions = f"{Decimal(text.replace(',', '.')):f}", Conventions(".")
        if (
            field_spec.type == "date"
            and re.fullmatch(r"\d{5}", text)
            and int(text) in EXCEL_SERIALS
        ):
            text = str(EXCEL_DAY_ZERO + timedelta(days=int(text)))
        is_empty = not text or (field_spec.type != "text" and text.casefold() in PLACEHOLDERS)
        try:
            values.append(
                None if is_empty else type_text(text, field_spec, conventions, vocabulary)
            )
        except UnreadableError as error:
            raise GleaneryError(f"{origin}: `{field}`: {error}.") from None
    return values


def _files_by_name(path: Path, files: Sequence[str]) -> list[str]:
    """`plan.expected.csv` speaks of `plan.pdf`; a table named otherwise, of all documents."""
    stem = re.sub(r"(?i)[._-](?:expected|truth)$", "", path.stem).casefold()
    return [file for file in files if PurePosixPath(file).stem.casefold() == stem] or list(files)
