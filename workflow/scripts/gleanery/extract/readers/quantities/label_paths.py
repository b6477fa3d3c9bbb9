"""Take from a value's path the cells that stand where labels do, but are none of its own."""

from __future__ import annotations

from collections.abc import Container

from gleanery.extract.geometry.entries import Entry
from gleanery.extract.geometry.grid import Grid, Value
from gleanery.extract.readers.quantities.measures import measures_in
from gleanery.extract.readers.quantities.outline import Outline


def drop_false_labels(grid: Grid, values: list[Value], outline: Outline) -> None:
    columns: set[int] = set()
    for value in values:
        amounts = [entry for entry in value.row if _holds_amounts(entry, outline)]
        labels = (entry for entry in value.row if entry not in amounts)
        columns.update(entry.cell.column for entry in amounts)
        value.row[:] = [entry for entry in labels if not _breaks_off(entry, value)]
        if value.row and _is_a_total(value.row[0], outline):
            # A row without figures right above a total is an item that has none.
            value.row[1:] = [e for e in value.row[1:] if not _is_blank_item(e, value, grid)]
        if grid.table.columns == 2 and _is_another_property(value, values[0]):
            value.column[:], value.corner[:] = values[0].column, values[0].corner
    for value in values:
        value.corner[:] = [entry for entry in value.corner if entry.cell.column not in columns]


def dissolve_last_group(values: list[Value], totals: Container[Entry]) -> None:
    """A total at the foot of a table is not the last group's, unless each group has one."""
    paths = ([entry for entry in value.row if not entry.is_unit] for value in values)
    rows = {path[0]: path[1:] for path in paths if len(path) > 1}
    sums = [label for label in rows if label in totals]
    groups = {tuple(outer) for outer in rows.values()}
    if not sums or len(groups) < 2 or sums[-1] is not list(rows)[-1]:
        return
    last = sums[-1]
    if len(sums) == 1 or rows[sums[-2]] == rows[last]:
        inherited = [entry for entry in rows[last] if not entry.cell.covers_row(last.cell.row)]
        for value in (value for value in values if last in value.row):
            value.row[:] = [entry for entry in value.row if entry not in inherited]


def _is_a_total(label: Entry, outline: Outline) -> bool:
    phrase = outline.glossary.label(label.passage, "row_header")
    return phrase.names_a_total(outline.scheme.totals)


def _is_blank_item(label: Entry, total: Value, grid: Grid) -> bool:
    is_right_above = label.cell.row + label.cell.row_span == total.entry.cell.row
    return is_right_above and not label.bold and grid.body[0].number < label.cell.row


def _holds_amounts(entry: Entry, outline: Outline) -> bool:
    """A cell such as "820 t of diesel" labels nothing beside it."""
    if not entry.text[0].isdigit() or entry.is_unit or entry.cell.column == 0:
        return False
    return bool(measures_in(entry.passage, 0, len(entry.text), None, outline.grammar))


def _breaks_off(label: Entry, value: Value) -> bool:
    """A line that leaves a bracket open is the start of the next label, and heads no others."""
    is_open = label.text.count("(") > label.text.count(")")
    return is_open and label.cell.row + label.cell.row_span < value.entry.cell.row


def _is_another_property(value: Value, first: Value) -> bool:
    """In a list of properties, a row whose value is text heads nothing."""
    is_later = bool(value.column) and value.column[0].cell.row > first.entry.cell.row
    return is_later and value.entry.unit is not None and not value.column[0].is_year
