"""The cells of a register, whatever its file format."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from gleanery.ingest.links import is_link
from gleanery.ingest.register.lines import LINK, Line, Sheet, cell_of, require_size, require_width
from gleanery.ingest.register.workbook import read_workbook
from gleanery.model.errors import GleaneryError
from gleanery.model.settings.root import Settings

DELIMITERS = ",;\t|"


def read_sheets(path: Path, settings: Settings, key_header: str = "key") -> list[Sheet]:
    """Every reading of the file, likeliest first. `key_header` heads a JSON object's keys."""
    suffix = path.suffix.lower()
    if suffix in (".xls", ".ods", ".xlsb", ".numbers"):
        raise GleaneryError(f"{path}: save this register as .xlsx or .csv.")
    try:
        require_size(path, path.stat().st_size)
        if suffix in (".xlsx", ".xlsm"):
            return read_workbook(path, settings.ingest.sheet, settings.cache)
        if suffix in (".json", ".jsonl"):
            return [_json(path, key_header)]
        return _text(path, settings.ingest.encoding)
    except FileNotFoundError:
        raise GleaneryError(f"The register {path} does not exist. Check `register=`.") from None
    except OSError as error:
        raise GleaneryError(f"The register {path} cannot be read: {error.strerror}.") from error


def _lines(rows: Iterable[tuple[int, Iterable[object]]]) -> list[Line]:
    lines = (Line(number, [*map(cell_of, values)], {}) for number, values in rows)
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
    require_width(path, len(headers))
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
