"""The rows of a register that count, with typed values."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from gleanery.ingest.links import completed, is_link
from gleanery.ingest.register.cells import Cell, CellError, Habits, evident_type, text_of, typed
from gleanery.ingest.register.header import Grid, find_grid, name_of
from gleanery.ingest.register.lines import LINK, Line
from gleanery.ingest.register.notes import Notes
from gleanery.ingest.register.sheets import read_sheets
from gleanery.ingest.tables import OWN_COLUMNS
from gleanery.model.catalog import Scalar
from gleanery.model.errors import GleaneryError
from gleanery.model.settings.ingest import Column, IngestSettings
from gleanery.model.settings.root import Settings

PUBLISHED = "published"
FORMULA_LINK = "is a formula whose address is not saved in the file; put the address into the cell"


@dataclass
class Row:
    line: int
    values: dict[str, Scalar] = field(default_factory=dict)
    """By column name. An empty cell is None; a column that the register lacks is absent."""
    faults: list[str] = field(default_factory=list)
    unmet: dict[str, str] = field(default_factory=dict)
    """By column name, why the row does not count."""


@dataclass(frozen=True)
class _Source:
    """A column and where the register has it."""

    position: int
    column: Column | None  # None if the corpus does not declare it.


def read_rows(path: Path, settings: Settings, notes: Notes) -> list[Row]:
    sheets = read_sheets(path, settings)
    if sheets and sheets[0].is_list:
        # A plain list of links serves any corpus; it has no columns to map.
        return [Row(line.number, {LINK: text_of(line.cells[0])}) for line in sheets[0].lines[1:]]
    columns = _expected_columns(settings.ingest)
    grid = find_grid(path, sheets, columns)
    grid = Grid(grid.headers, [*_regular_lines(grid, notes)])
    for file, header in settings.ingest.supplements.items():
        if (supplement := path.parent / file).exists():
            grid = _supplemented(grid, supplement, header, settings)
    sources = _sources(path, grid, columns)
    absent = {
        column.header or name
        for name, column in settings.ingest.columns.items()
        if name not in sources
    }
    if absent:
        notes.remark(f"{len(absent)} optional columns are absent", ", ".join(sorted(absent)))
    rows = [Row(line.number) for line in grid.lines]
    for name, source in sources.items():
        cells = [_cell_at(line, source.position, name) for line in grid.lines]
        header = grid.headers[source.position]
        is_text = source.column is not None and source.column.type == "text"
        habits = Habits() if is_text else Habits.of(cells, settings.ingest.decimal_mark)
        column = source.column or _evident_column(header, cells, rows, habits, notes)
        _read_column(name, column.header or header, column, zip(rows, cells, strict=True), habits)
    return rows


def rows_as_json(path: Path, settings: Settings) -> str:
    """A file's rows as a JSON list of objects, which is empty if there is no such file."""
    if not path.exists() or not (lines := read_sheets(path, settings)[0].lines):
        return "[]"
    names = [*map(name_of, lines[0].cells)]
    return json.dumps([dict(zip(names, line.cells, strict=False)) for line in lines[1:]])


def _expected_columns(settings: IngestSettings) -> dict[str, Column]:
    columns = {PUBLISHED: Column(), "group": Column()} | settings.columns
    # Editions are ordered by it, so it is a date even where only its header is mapped.
    columns[PUBLISHED] = columns[PUBLISHED].model_copy(update={"type": "date"})
    if any(f"{{{LINK}}}" in template for template in settings.files):
        columns[LINK] = columns.get(LINK, Column()).model_copy(update={"required": True})
    return columns


def _regular_lines(grid: Grid, notes: Notes) -> Iterator[Line]:
    width = len(grid.headers)
    for line in grid.lines:
        if [*map(text_of, line.cells)] == grid.headers:
            notes.leave_out(line.number, "it repeats the header")
        elif any(cell != "" for cell in line.cells[width:]):
            reason = "it has more cells than the header; put quotation marks around a delimiter"
            notes.leave_out(line.number, reason)
        else:
            padding: list[Cell] = [""] * (width - len(line.cells))
            yield Line(line.number, line.cells[:width] + padding, line.targets)


def _supplemented(grid: Grid, path: Path, header: str, settings: Settings) -> Grid:
    """The grid with another file's filled cells in place of its own, joined on `header`."""
    sheets = read_sheets(path, settings, key_header=header)
    if not any(sheet.lines[1:] for sheet in sheets) or not grid.positions(header):
        return grid
    other = find_grid(path, sheets, {"key": Column(header=header, required=True)})
    added = [name for name in other.headers if name and not grid.positions(name)]
    padding: list[Cell] = [""] * len(added)
    lines = [Line(line.number, line.cells + padding, line.targets) for line in grid.lines]
    joined = Grid(grid.headers + added, lines)
    targets = [joined.positions(name)[:1] for name in other.headers]
    own_key, other_key = grid.positions(header)[0], other.positions(header)[0]
    by_key = {text_of(line.cells[other_key]): line.cells for line in other.lines}
    for line in lines:
        for positions, cell in zip(
            targets, by_key.get(text_of(line.cells[own_key]), []), strict=False
        ):
            if positions and cell != "":
                line.cells[positions[0]] = cell
    return joined


def _sources(path: Path, grid: Grid, columns: dict[str, Column]) -> dict[str, _Source]:
    """The declared columns that are there, then all others under their headers' names."""
    sources = {}
    for name, column in columns.items():
        positions = grid.positions_of(name, column)
        if len(positions) > 1:
            raise GleaneryError(
                f"{path} has two columns `{grid.headers[positions[0]]}`. Rename one."
            )
        if positions:
            sources[name] = _Source(positions[0], column)
    declared = {source.position for source in sources.values()}
    for position, header in enumerate(grid.headers):
        if position not in declared and (name := name_of(header)):
            while name in sources or name in columns or name in OWN_COLUMNS:
                name += "_"
            sources[name] = _Source(position, None)
    return sources


def _cell_at(line: Line, position: int, name: str) -> Cell:
    """A link cell that shows a label stands for the hyperlink behind it."""
    cell = line.cells[position]
    if name == LINK and not is_link(completed(text_of(cell))):
        return line.targets.get(position, cell)
    return cell


def _evident_column(
    header: str, cells: list[Cell], rows: list[Row], habits: Habits, notes: Notes
) -> Column:
    """A row of units or totals has no link, and no say in a column's type."""
    counting = [
        cell
        for cell, row in zip(cells, rows, strict=True)
        if not row.unmet and row.values.get(LINK, "") is not None
    ]
    kind, obstacle = evident_type(counting, habits)
    if obstacle:
        notes.remark(f"`{header}` is kept as text: {obstacle}")
    return Column(type=kind)


def _read_column(
    name: str, header: str, column: Column, cells: Iterable[tuple[Row, Cell]], habits: Habits
) -> None:
    for row, cell in cells:
        try:
            row.values[name] = typed(cell, column, habits)
        except CellError as error:
            row.values[name] = None
            row.faults.append(f"`{header}`: `{text_of(cell)}` {error}")
        if name == LINK and text_of(cell).startswith("="):
            row.values[name] = None
            row.unmet[name] = f"`{header}` {FORMULA_LINK}"
        elif reason := _unmet_condition(text_of(cell), column):
            row.unmet[name] = f"`{header}` {reason}"


def _unmet_condition(text: str, column: Column) -> str | None:
    if not text and (column.filled or column.equals or column.contains):
        return "is empty"
    if column.equals and name_of(text) != name_of(column.equals):
        return f"is not `{column.equals}`"
    if column.contains and column.contains.casefold() not in text.casefold():
        return f"does not contain `{column.contains}`"
    return None
