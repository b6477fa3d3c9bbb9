"""The cells of a register, whatever its file format."""

import csv
import io
import json
import re
import unicodedata
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time
from pathlib import Path
from typing import Any

from gleanery.ingest.links import is_link
from gleanery.ingest.register.cells import Cell
from gleanery.model.errors import GleaneryError
from gleanery.model.settings.ingest import IngestSettings

# A workbook counts unpacked. One row for each of Germany's municipalities is about 15 MB.
LARGEST_REGISTER_MB = 200
MOST_COLUMNS = 1000
DELIMITERS = ",;\t|"
LINK = "link"
INVISIBLE = re.compile("[\u200b\ufeff\u00ad\ud800-\udfff\x00]")


@dataclass(frozen=True)
class Line:
    number: int
    cells: list[Cell]
    targets: dict[int, str]
    """By position, the hyperlinks behind a workbook's cells."""


@dataclass(frozen=True)
class Sheet:
    """One way to read a file: a workbook's sheet, or a text split at one delimiter."""

    lines: list[Line]
    is_list: bool = False
    """Whether it holds nothing but links, under the header `link`."""


def read_sheets(path: Path, settings: IngestSettings, key_header: str = "key") -> list[Sheet]:
    """Every reading of the file, likeliest first. `key_header` heads a JSON object's keys."""
    suffix = path.suffix.lower()
    if suffix in (".xls", ".ods", ".xlsb", ".numbers"):
        raise GleaneryError(f"{path}: save this register as .xlsx or .csv.")
    try:
        _require_size(path, path.stat().st_size)
        if suffix in (".xlsx", ".xlsm"):
            return _workbook(path, settings.sheet)
        if suffix in (".json", ".jsonl"):
            return [_json(path, key_header)]
        return _text(path, settings.encoding)
    except FileNotFoundError:
        raise GleaneryError(f"The register {path} does not exist. Check `register=`.") from None
    except OSError as error:
        raise GleaneryError(f"The register {path} cannot be read: {error.strerror}.") from error


def _require_size(path: Path, size: int) -> None:
    if size > LARGEST_REGISTER_MB * 1e6:
        raise GleaneryError(f"{path} holds more than {LARGEST_REGISTER_MB} MB. Split the register.")


def _cell(value: object) -> Cell:
    if value is None or value != value:  # NaN, as pandas writes it into JSON.
        return ""
    if isinstance(value, int | float):
        return value
    if isinstance(value, datetime) and value.time() == time():
        value = value.date()
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, list | dict):
        value = json.dumps(value, ensure_ascii=False)
    text = INVISIBLE.sub("", str(value)).replace("\r\n", "\n").strip()
    # A server tells the two spellings of an umlaut apart.
    return text if is_link(text) else unicodedata.normalize("NFC", text).replace("\xa0", " ")


def _lines(rows: Iterable[tuple[int, Iterable[object]]]) -> list[Line]:
    lines = (Line(number, [*map(_cell, values)], {}) for number, values in rows)
    return [line for line in lines if any(cell != "" for cell in line.cells)]


def _link_list(links: Iterable[tuple[int, object]]) -> Sheet:
    return Sheet(_lines([(0, [LINK]), *((number, [link]) for number, link in links)]), is_list=True)


def _text(path: Path, encoding: str) -> list[Sheet]:
    try:
        text = path.read_text(encoding)
    except LookupError:
        raise GleaneryError(f"`ingest.encoding`: there is no encoding `{encoding}`.") from None
    except UnicodeError:
        raise GleaneryError(
            f"{path} is not {encoding.removesuffix('-sig').upper()} text. Save it as UTF-8, or set "
            "`ingest.encoding=cp1252` (Excel's plain CSV) or `ingest.encoding=utf-16`."
        ) from None
    numbered = [(number, line.strip()) for number, line in enumerate(text.split("\n"), 1)]
    filled = [(number, line) for number, line in numbered if line and not line.startswith("#")]
    is_table = path.suffix.lower() in (".csv", ".tsv") or any("\t" in line for _, line in filled)
    if not is_table or all(is_link(line) and not _has_fields(line) for _, line in filled):
        return [_link_list(filled)]
    unquoted = re.sub(r'"[^"]*"', "", text)
    likeliest, *others = sorted(DELIMITERS, key=unquoted.count, reverse=True)
    sheets = [Sheet(_lines(_csv_rows(path, text, likeliest)))]
    for delimiter in filter(unquoted.count, others):
        with suppress(GleaneryError):
            sheets.append(Sheet(_lines(_csv_rows(path, text, delimiter))))
    return sheets


def _has_fields(line: str) -> bool:
    return any(delimiter in line for delimiter in DELIMITERS)


def _csv_rows(path: Path, text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    # Without `strict`, a quote that is never closed swallows the rows after it.
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    start = 1
    try:
        for row in reader:
            yield start, row
            start = reader.line_num + 1
    except csv.Error as error:
        raise GleaneryError(
            f"{path}, line {start}: check the quotation marks ({error})."
        ) from error


def _json(path: Path, key_header: str) -> Sheet:
    content = path.read_bytes()
    try:
        if path.suffix.lower() == ".jsonl":
            data = [json.loads(line) for line in content.splitlines() if line.strip()]
        else:
            data = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise GleaneryError(f"{path} is not valid JSON in UTF-8: {error}.") from error
    items = _json_items(data, key_header)
    if items and all(isinstance(item, str) for item in items):
        return _link_list(enumerate(items, 1))
    if items is None or not all(isinstance(item, dict) for item in items):
        raise GleaneryError(f"{path}: expected a list of objects, or a list of links.")
    headers = list(dict.fromkeys(key for item in items for key in item))
    _require_width(path, len(headers))
    rows = ((number, map(item.get, headers)) for number, item in enumerate(items, 1))
    return Sheet(_lines([(0, headers), *rows]))


def _json_items(data: object, key_header: str) -> list[Any] | None:
    """A list; the one list in an object; or an object of objects, by key."""
    if not isinstance(data, dict):
        return data if isinstance(data, list) else None
    if all(isinstance(value, dict | None) for value in data.values()):
        return [(value or {}) | {key_header: key} for key, value in data.items()]
    lists = [value for value in data.values() if isinstance(value, list)]
    return lists[0] if len(lists) == 1 else None


def _require_width(path: Path, columns: int) -> None:
    if columns > MOST_COLUMNS:
        raise GleaneryError(f"{path} has more than {MOST_COLUMNS:,} columns.")


def _workbook(path: Path, preferred: str | None) -> list[Sheet]:
    import openpyxl

    try:
        with zipfile.ZipFile(path) as archive:
            _require_size(path, sum(member.file_size for member in archive.infolist()))
        # openpyxl warns of each feature that it could not write back.
        with warnings.catch_warnings(action="ignore"):
            workbook = openpyxl.load_workbook(path, data_only=True)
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
    _require_width(path, len(columns))
    lines = (_workbook_line(row, [*map(rows[row].get, columns)]) for row in sorted(rows))
    return Sheet([line for line in lines if any(cell != "" for cell in line.cells)])


def _workbook_line(number: int, cells: list[Any]) -> Line:
    targets = {
        position: cell.hyperlink.target
        for position, cell in enumerate(cells)
        if cell and cell.hyperlink and cell.hyperlink.target
    }
    return Line(number, [_cell(cell.value) if cell else "" for cell in cells], targets)
