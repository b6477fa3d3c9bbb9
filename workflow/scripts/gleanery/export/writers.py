"""CSV, JSON Lines, Excel and Parquet. In each, text stays text and no digit is lost."""

import csv
from collections.abc import Callable, Iterable
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import Any

import msgspec
import openpyxl
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, WriteOnlyCell

from gleanery.export.flat import FlatTable
from gleanery.export.parquet import write_parquet
from gleanery.model.errors import GleaneryError
from gleanery.model.files import replacing
from gleanery.model.record_tables import Selection

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
EXCEL_DIGITS = 15
EXCEL_ROWS = 1_048_575
EXCEL_SHEET_NAME = 31
EXCEL_FIRST_YEAR = 1900


def export(selection: Selection, folder: Path, format: str) -> Path:
    if format not in WRITERS:
        raise GleaneryError(f"The format is one of {', '.join(WRITERS)}, not `{format}`.")
    path = folder / f"{selection.type}.{format}"
    with replacing(path) as partial:
        WRITERS[format](FlatTable(selection), partial)
    return path


def write_sheet(path: Path, columns: Iterable[str], rows: Iterable[Iterable[Any]]) -> None:
    """Any rows, for a spreadsheet, in the format that the file's name says."""
    suffix = path.suffix.lower()
    if suffix not in (".csv", ".xlsx"):
        raise GleaneryError(f"{path}: name a .xlsx or a .csv file.")
    with replacing(path) as partial:
        (_write_csv if suffix == ".csv" else _write_xlsx)(partial, columns, rows)


def write_csv(table: FlatTable, path: Path) -> None:
    _write_csv(path, table.columns, table)


def _write_csv(path: Path, columns: Iterable[str], rows: Iterable[Iterable[Any]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(columns)
        writer.writerows(map(_csv_cell, row) for row in rows)


def _csv_cell(value: Any) -> Any:
    if isinstance(value, str):
        return f"'{value}" if value.startswith(FORMULA_STARTS) else value
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, Decimal):
        return f"{value:f}"
    return value.isoformat() if isinstance(value, date) else value


def write_jsonl(table: FlatTable, path: Path) -> None:
    encoder = msgspec.json.Encoder(decimal_format="number")
    with path.open("wb") as file:
        for row in table:
            file.write(encoder.encode(dict(zip(table.columns, row, strict=True))) + b"\n")


def write_xlsx(table: FlatTable, path: Path) -> None:
    if len(table) > EXCEL_ROWS:
        raise GleaneryError(f"{table.name} has more rows than Excel holds. Use CSV or Parquet.")
    _write_xlsx(path, table.columns, table, table.name[:EXCEL_SHEET_NAME])


def _write_xlsx(
    path: Path, columns: Iterable[str], rows: Iterable[Iterable[Any]], name: str | None = None
) -> None:
    workbook = openpyxl.Workbook(write_only=True)
    sheet = workbook.create_sheet(name)
    sheet.freeze_panes = "A2"
    sheet.append(list(columns))
    for row in rows:
        sheet.append([_excel_cell(sheet, value) for value in row])
    workbook.save(path)


def _excel_cell(sheet: Any, value: Any) -> Any:
    if _is_beyond_excel(value):
        value = str(_csv_cell(value))
    if not isinstance(value, str):
        return value
    cell = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub(" ", value))
    cell.data_type, cell.number_format = "s", "@"
    return cell


def _is_beyond_excel(value: Any) -> bool:
    if isinstance(value, date):
        return value.year < EXCEL_FIRST_YEAR or getattr(value, "tzinfo", None) is not None
    return isinstance(value, Decimal | int) and len(Decimal(value).as_tuple().digits) > EXCEL_DIGITS


WRITERS: dict[str, Callable[[FlatTable, Path], None]] = {
    "csv": write_csv,
    "parquet": write_parquet,
    "xlsx": write_xlsx,
    "jsonl": write_jsonl,
}
