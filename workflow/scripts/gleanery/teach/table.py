"""Read a table of examples, as people and spreadsheets save it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path
from unicodedata import normalize

from bs4 import UnicodeDammit

from gleanery.extract.spec.load import RESERVED_COLUMNS
from gleanery.ingest.register.cells import UNCALCULATED, text_of
from gleanery.ingest.register.header import HEADER_WITHIN_LINES, Grid
from gleanery.ingest.register.naming import documents_named
from gleanery.ingest.register.sheets import read_sheets
from gleanery.model.catalog import Entry
from gleanery.model.errors import GleaneryError
from gleanery.model.settings.root import Settings
from gleanery.teach.examples import Example, Value

FILE_HEADERS = ("file", "filename", "document", "pdf", "path")
MOST_FIELDS, LONGEST_NAME = 200, 64


def read_table(path: Path, entries: Sequence[Entry], settings: Settings) -> list[Example]:
    """A row that names no file goes on with the one above it."""
    grid, at = find_header(path, settings)
    names = _field_names(path, grid, at)
    lines = [line for line in grid.lines if [*map(text_of, line.cells)] != grid.headers]
    if not lines:
        raise GleaneryError(f"{path} has no rows under its header.")
    by_file = {entry.file: entry for entry in entries}
    examples: dict[str, Example] = {}
    file = ""
    for line in lines:
        origin, cells = f"{path}, line {line.number}", [*map(text_of, line.cells)]
        cells += [""] * (len(grid.headers) - len(cells))
        if any(cells[len(grid.headers) :]):
            raise GleaneryError(f"{origin} has more cells than the header. Check its delimiters.")
        if UNCALCULATED in cells:
            raise GleaneryError(f"{origin} has a formula with no value. Save it again in Excel.")
        if cells[at] or not file:
            (file,) = documents_named([cells[at]], [origin], list(by_file))
        if (entry := by_file[file]).state != "ok":
            raise GleaneryError(f"{origin}: {file} is {entry.state}: {entry.reason}.")
        example = Example(file=file, sha256=entry.sha256, rows=[], table=path.name, is_whole=True)
        row = {
            name: Value(" ".join(normalize("NFKC", cells[n]).split())) for n, name in names.items()
        }
        examples.setdefault(file, example).rows.append(row)
    return list(examples.values())


def find_header(path: Path, settings: Settings) -> tuple[Grid, int]:
    """The table, and the position of its column of files."""
    # A wrong guess cannot pass unseen, as each value must then be found on its page.
    saved = UnicodeDammit(path.read_bytes(), user_encodings=[settings.ingest.encoding, "cp1252"])
    ingest = settings.ingest.model_copy(update={"encoding": saved.original_encoding or "utf-8"})
    grids = [
        Grid([*map(text_of, line.cells)], sheet.lines[index + 1 :])
        for sheet in read_sheets(path, settings.model_copy(update={"ingest": ingest}))
        for index, line in enumerate(sheet.lines[:HEADER_WITHIN_LINES])
    ]
    for header in FILE_HEADERS:
        for grid in grids:
            if sum(map(bool, grid.headers)) > 1 and (positions := grid.positions(header)):
                return grid, positions[0]
    raise GleaneryError(f"{path} needs a header with the column `file` and one for each field.")


def field_name(header: str) -> str:
    """The header itself, as far as a column of `records/` may be named so."""
    name = re.sub(r"[^\w-]+", "_", header).strip("_-")[: LONGEST_NAME - 1]
    return f"{name}_" if name.lower() in RESERVED_COLUMNS else name


def _field_names(path: Path, grid: Grid, files: int) -> dict[int, str]:
    names: dict[int, str] = {}
    for position, header in enumerate(grid.headers):
        name = field_name(header)
        is_filled = any(
            line.cells[position : position + 1] not in ([], [""]) for line in grid.lines
        )
        if position == files or not (name or (is_filled and position > files)):
            continue
        if not name:
            raise GleaneryError(f"{path}: column {position + 1} has values, but no name.")
        if name.lower() in map(str.lower, names.values()):
            raise GleaneryError(f"{path} has two columns `{name}`. Rename one.")
        names[position] = name
    if len(names) > MOST_FIELDS:
        raise GleaneryError(f"{path} has more than {MOST_FIELDS} fields.")
    return names
