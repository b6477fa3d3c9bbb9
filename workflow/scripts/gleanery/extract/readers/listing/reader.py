"""One record from each row of a listing, ruled or not, whose header may be on one page only."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from gleanery.extract.geometry.heads import HeadFinder, TableLine
from gleanery.extract.geometry.listings import grid_under
from gleanery.extract.geometry.sheet import sheet_of
from gleanery.extract.proposal import Claim, Proposal, Source
from gleanery.extract.readers.listing.options import RecordOptions
from gleanery.extract.spec.model import FieldSpec
from gleanery.extract.values.vocabulary import fold
from gleanery.values.dates import find_dates

# The text of any cell may wrap, so the key of a row is no column of it.
WHOLE_LINE = -1


def read(source: Source) -> Iterator[Proposal]:
    specs, skip = source.record_type.fields, source.record_type.options(RecordOptions).skip
    printed = [name for name, spec in specs.items() if spec.labels or not spec.default]
    names = {_key(label): name for name in printed for label in specs[name].labels or [name]}
    finder = HeadFinder(
        lambda head: names.get(_key(head), ""),
        lambda roles: 2 * len({*roles} - {""}) > len(printed),
    )
    for listing in finder.listings(map(sheet_of, source.pages))[1:]:
        listing.lines = [x for x in listing.lines if not any(re.search(p, x.text) for p in skip)]
        columns = {name: listing.roles.index(name) for name in listing.roles if name}
        starts = partial(_mark_start, {column: specs[name] for name, column in columns.items()})
        for row in grid_under(source.document, listing, starts).body:
            if row.role == "item":
                cells = {name: row.own(column) for name, column in columns.items()}
                wide = [entry for entry in row.cells if entry.cell.column_span > 1]
                yield Proposal(
                    {name: Claim(cell.evidence() if cell else []) for name, cell in cells.items()},
                    doubts=[f"'{entry.text}' runs across two columns" for entry in wide],
                )


def _key(text: str) -> str:
    return re.sub(r"[^\w#%]", "", fold(text))


def _mark_start(columns: Mapping[int, FieldSpec], line: TableLine, _: Sequence[str]) -> None:
    """A row's own line has a required cell that matches its pattern, or most of the cells.

    The second way keeps a row with a mistyped number from merging into its neighbour.
    """
    required = [column for column, spec in columns.items() if spec.required] or [min(columns)]
    patterns = {column: pattern for column in required if (pattern := columns[column].pattern)}
    texts = {column: cell.text for column, cell in line.cells.items() if column in columns}
    matches = any(re.fullmatch(p, texts.get(column, "")) for column, p in patterns.items())
    checks = [_looks_right(text, columns[column]) for column, text in texts.items() if not matches]
    is_like_a_row = (
        2 * sum(column in texts for column in required) > len(required)
        and (len(line.cells) > len(columns) // 2 or not patterns)
        and (True in checks or False not in checks)
    )
    line.closes = len(line.cells) >= min(2, len(columns)) and (matches or is_like_a_row)
    line.keys = {WHOLE_LINE} if line.closes else set()


def _looks_right(text: str, spec: FieldSpec) -> bool | None:
    """None where anything goes."""
    if spec.pattern:
        return bool(re.fullmatch(spec.pattern, text))
    if spec.type == "date":
        return any(date.start == 0 for date in find_dates(text))
    return None if spec.type in ("text", "class", "boolean") else bool(re.search(r"\d", text))
