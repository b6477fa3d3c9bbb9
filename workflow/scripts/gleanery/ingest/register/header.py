"""Find a register's header, and its columns in it."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from gleanery.ingest.formats import is_document_name
from gleanery.ingest.links import completed, is_link
from gleanery.ingest.register.cells import Cell, text_of
from gleanery.ingest.register.lines import LINK, Line, Sheet
from gleanery.model.errors import GleaneryError, nearest
from gleanery.model.settings.ingest import Column

HEADER_WITHIN_LINES = 50
# Headers that need no mapping, in the order in which they are preferred.
USUAL_HEADERS = {
    LINK: ("link", "url", "pdf", "file", "path", "filename", "file_name", "datei"),
    "published": ("published", "publication_date"),
    "group": ("group", "group_key"),
}
UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def name_of(header: Cell) -> str:
    """`Link Wärmeplan`, `LINK_WAERMEPLAN` and `linkWärmeplan` are all `link_waermeplan`."""
    text = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])", " ", text_of(header))
    text = unicodedata.normalize("NFKC", text).casefold().translate(UMLAUTS)
    return "_".join(re.findall(r"[^\W_]+", text))


def _folded(header: Cell) -> str:
    return name_of(header).replace("_", "")


@dataclass(frozen=True)
class Grid:
    """A header and the lines below it."""

    headers: list[str]
    lines: list[Line]

    def positions(self, header: str) -> list[int]:
        wanted = _folded(header)
        return [index for index, own in enumerate(self.headers) if _folded(own) == wanted]

    def positions_of(self, name: str, column: Column) -> list[int]:
        headers = [column.header] if column.header else USUAL_HEADERS.get(name, (name,))
        return next(filter(None, map(self.positions, headers)), [])


def find_grid(path: Path, sheets: list[Sheet], columns: Mapping[str, Column]) -> Grid:
    """Of the lines near the top of each sheet, the header is the one that names most columns."""
    if not any(sheet.lines for sheet in sheets):
        raise GleaneryError(f"The register {path} is empty.")
    required = {name: column for name, column in columns.items() if column.required}
    fit = partial(_fit, columns=columns)
    tried = [max(grids, key=fit) for sheet in sheets if (grids := [*_grids(sheet)])]
    complete = [grid for grid in tried if _named(grid, required) == len(required) and grid.lines]
    if complete:
        # The first sheet wins, unless it is one column that a delimiter would have split.
        return next((grid for grid in complete if len(grid.headers) > 1), complete[0])
    if [*required] == [LINK] and not columns[LINK].header and (grid := _by_content(sheets)):
        return grid
    best = max(tried, key=fit, default=Grid([], []))
    raise GleaneryError(f"{path}: {_lack(best, required)}")


def _grids(sheet: Sheet) -> Iterator[Grid]:
    for index, line in enumerate(sheet.lines[:HEADER_WITHIN_LINES]):
        if not any(map(_names_document, line.cells)):
            yield Grid([*map(text_of, line.cells)], sheet.lines[index + 1 :])


def _named(grid: Grid, columns: Mapping[str, Column]) -> int:
    return sum(bool(grid.positions_of(name, column)) for name, column in columns.items())


def _fit(grid: Grid, columns: Mapping[str, Column]) -> tuple[int, int]:
    return _named(grid, columns), sum(map(bool, grid.headers))


def _names_document(cell: Cell) -> bool:
    return isinstance(cell, str) and (is_link(completed(cell)) or is_document_name(cell))


def _document_position(line: Line) -> int | None:
    found = [index for index, cell in enumerate(line.cells) if _names_document(cell)]
    documents = [index for index in found if is_document_name(text_of(line.cells[index]))]
    return next(iter(documents or found or line.targets), None)


def _by_content(sheets: list[Sheet]) -> Grid | None:
    """With no telling header, the column that holds links is the link column."""
    for sheet in sheets:
        for index, line in enumerate(sheet.lines[:HEADER_WITHIN_LINES]):
            if (position := _document_position(line)) is None:
                continue
            width = len(line.cells)
            above = [
                number
                for number, earlier in enumerate(sheet.lines[:index])
                if len(earlier.cells) >= width and earlier.cells[position] != ""
            ]
            if not above and index > 0 and width > 1:
                continue
            top = max(above, key=lambda number: _filled(sheet.lines[number]), default=-1)
            cells = sheet.lines[top].cells if above else [f"column {n + 1}" for n in range(width)]
            headers = [*map(text_of, cells)]
            headers[position] = LINK
            return Grid(headers, sheet.lines[top + 1 :])
    return None


def _filled(line: Line) -> int:
    return sum(cell != "" for cell in line.cells)


def _lack(grid: Grid, required: Mapping[str, Column]) -> str:
    for name, column in required.items():
        if not grid.positions_of(name, column):
            header = column.header or name
            guess = nearest(header, filter(None, grid.headers))
            hint = f"; the nearest is `{guess}`" if guess else ""
            return (
                f"there is no column `{header}`{hint}. "
                f"Rename it, or set `ingest.columns.{name}` to its header."
            )
    return "there is no row below the header."
