"""The cells of an Excel workbook."""

import re
import warnings
import zipfile
from collections import defaultdict
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from gleanery.ingest.ids import document_id
from gleanery.ingest.register.cells import UNCALCULATED, text_of
from gleanery.ingest.register.lines import Line, Sheet, cell_of, require_size, require_width
from gleanery.model.errors import GleaneryError
from gleanery.model.files import sha256_of, write_bytes

FORMULA = re.compile(rb"<(\w+:)?f[ >]")


class _Cached(msgspec.Struct):
    key: list[str | None]
    sheets: list[Sheet]


def read_workbook(path: Path, preferred: str | None, cache: Path) -> list[Sheet]:
    """A large workbook takes seconds to load, and every start of the workflow reads it."""
    code = sorted(Path(__file__).parent.glob("*.py"))
    key = [preferred, *map(sha256_of, [path, *code])]
    kept = cache / "register" / f"{document_id(path.name)}.json"
    with suppress(FileNotFoundError, msgspec.DecodeError):
        if (cached := msgspec.json.decode(kept.read_bytes(), type=_Cached)).key == key:
            return cached.sheets
    sheets = _load(path, preferred)
    write_bytes(kept, msgspec.json.encode(_Cached(key, sheets)))
    return sheets


def _load(path: Path, preferred: str | None) -> list[Sheet]:
    import openpyxl

    try:
        with zipfile.ZipFile(path) as archive:
            require_size(path, sum(member.file_size for member in archive.infolist()))
            parts = (archive.read(name) for name in archive.namelist() if "worksheets/" in name)
            has_formulas = any(map(FORMULA.search, parts))
        # openpyxl warns of each feature that it could not write back.
        with warnings.catch_warnings(action="ignore"):
            workbook = openpyxl.load_workbook(path, data_only=True)
            if has_formulas:
                _note_formulas(workbook, openpyxl.load_workbook(path))
    except (zipfile.BadZipFile, KeyError, ValueError, TypeError, SyntaxError) as error:
        raise GleaneryError(
            f"{path} is not an Excel workbook, or is damaged or locked with a password."
        ) from error
    wanted = (preferred or "").casefold()
    sheets = sorted(
        workbook.worksheets,
        key=lambda sheet: (
            sheet.title.strip().casefold() != wanted,
            sheet.sheet_state != "visible",
        ),
    )
    return [_worksheet(path, sheet) for sheet in sheets]


def _note_formulas(workbook: Any, as_typed: Any) -> None:
    """Put the address of each `HYPERLINK` behind its cell, and mark formulas without a value."""
    from gleanery.ingest.register.formulas import link_in

    formulas = [
        (sheet[cell.coordinate], str(cell.value))
        for sheet, typed in zip(workbook.worksheets, as_typed.worksheets, strict=True)
        for cell in typed._cells.values()
        if cell.data_type == "f"
    ]
    for cell, _ in formulas:
        # A formula that gave an empty text has the type `str`.
        if cell.value is None and cell.data_type == "n":
            cell.value = UNCALCULATED
    for cell, formula in formulas:
        if "HYPERLINK(" in formula.upper() and cell.value is not None:
            link = link_in(formula, partial(_text_at, cell.parent))
            cell.hyperlink = formula if link is None else link or None
            if link is not None and (not link or cell.value == UNCALCULATED):
                cell.value = link or None


def _text_at(sheet: Any, reference: str) -> str | None:
    title, _, place = reference.rpartition("!")
    try:
        value = (sheet.parent[title.strip("'")] if title else sheet)[place.replace("$", "")].value
    except (KeyError, ValueError, AttributeError):  # A name, or a range of cells.
        return None
    return None if value == UNCALCULATED else text_of(cell_of(value))


def _worksheet(path: Path, sheet: Any) -> Sheet:
    rows: dict[int, dict[int, Any]] = defaultdict(dict)
    # `iter_rows` would create every cell up to the last one that was ever formatted.
    for (row, column), cell in sheet._cells.items():
        if cell.value is not None:
            rows[row][column] = cell
    # A cell merged downwards speaks for each of its rows, as a joint plan's link does.
    for merged in sheet.merged_cells.ranges:
        if top := rows.get(merged.min_row, {}).get(merged.min_col):
            for row in range(merged.min_row + 1, merged.max_row + 1):
                if row in rows:
                    rows[row][merged.min_col] = top
    columns = sorted({column for cells in rows.values() for column in cells})
    require_width(path, len(columns))
    lines = (_workbook_line(row, [*map(rows[row].get, columns)]) for row in sorted(rows))
    return Sheet([line for line in lines if any(cell != "" for cell in line.cells)])


def _workbook_line(number: int, cells: list[Any]) -> Line:
    targets = {
        position: cell.hyperlink.target
        for position, cell in enumerate(cells)
        if cell and cell.hyperlink and cell.hyperlink.target
    }
    return Line(number, [cell_of(cell.value) if cell else "" for cell in cells], targets)
