"""One record from each row of a listing, ruled or not, whose header may be on one page only."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import groupby

from gleanery.extract.evidence import evidence_of
from gleanery.extract.geometry.sheet import sheet_of
from gleanery.extract.proposal import Claim, Proposal, Source
from gleanery.extract.readers.listing.columns import find_cuts
from gleanery.extract.readers.listing.header import Header, HeaderFinder
from gleanery.extract.readers.listing.lines import Line, lines_of
from gleanery.extract.readers.listing.options import RecordOptions
from gleanery.extract.readers.listing.rows import CutLine, RowBuilder
from gleanery.extract.spec.model import FieldSpec
from gleanery.model.box import Box
from gleanery.model.heartbeat import beat
from gleanery.values.dates import find_dates

# In ems: no page header or footer stands this close to a row.
TIGHT_PITCH = 1.3


def read(source: Source) -> Iterator[Proposal]:
    specs = source.record_type.fields
    rules = {page.number: [r for r in page.rules if r.width > r.height] for page in source.pages}
    for header, lines in _listings(source):
        names = {column: name for column, (name, _) in enumerate(header.titles) if name}
        columns = {column: specs[name] for column, name in names.items()}
        titles = [box for _, box in header.titles]
        cuts = find_cuts(titles, _lines_of_cells(lines, titles) or lines)
        cut = [CutLine.of(line, cuts) for line in lines]
        main = {line.line for line in cut if _starts_row(line, columns)}
        running = _running_lines(lines, main)
        cut = [line for line in cut if line.line not in running]
        starts = [number for number, line in enumerate(cut) if line.line in main]
        for row in RowBuilder(cut, starts, rules).rows():
            yield _proposal(row, names)


def _lines_of_cells(lines: Sequence[Line], titles: Sequence[Box]) -> list[Line]:
    """Those with several cells, and among them the wrapped lines of one."""
    spread = {line for line in lines if len(line.phrases) > 1}
    full = {line for line in spread if 2 * len(line.phrases) > len(titles)}
    outside = set(_outside_rows(lines, full))

    def is_wrapped(line: Line) -> bool:
        return line not in outside and sum(line.box.x_overlap(box) > 0 for box in titles) == 1

    return [line for line in lines if line in spread or is_wrapped(line)]


def _listings(source: Source) -> list[tuple[Header, list[Line]]]:
    """Each header with the lines under it. One that is repeated in place continues its listing."""
    fields = source.record_type.fields.items()
    labels = {
        name: spec.labels or [name] for name, spec in fields if spec.labels or not spec.default
    }
    finder = HeaderFinder(labels) if labels else None
    skip = source.record_type.options(RecordOptions).skip
    listings: list[tuple[Header, list[Line]]] = []
    for page in source.pages:
        beat()
        lines, position = lines_of(sheet_of(page)), 0
        while finder and position < len(lines):
            header = finder.header_at(lines, position)
            if header and not (listings and _is_repeat(header, listings[-1][0])):
                listings.append((header, []))
            line = lines[position]
            if listings and not header and not any(re.search(p, line.text) for p in skip):
                listings[-1][1].append(line)
            position += header.line_count if header else 1
    return listings


def _is_repeat(header: Header, earlier: Header) -> bool:
    def places(header: Header) -> list[tuple[str | None, int]]:
        return [(name, round(box.x0)) for name, box in header.titles]

    return places(header) == places(earlier)


def _running_lines(lines: Sequence[Line], main: Collection[Line]) -> set[Line]:
    """Page headers and footers: alike but for their digits, at one height on most pages."""
    alike = defaultdict(list)
    for line in _outside_rows(lines, main):
        alike[round(line.y), re.sub(r"\d+", "0", line.text)].append(line)
    fewest = max(2, len({line.page for line in lines}) / 2)
    return {line for group in alike.values() if len(group) >= fewest for line in group}


def _outside_rows(lines: Sequence[Line], main: Collection[Line]) -> Iterator[Line]:
    """The lines above the first row of their page and below its last, wrapped cells apart."""
    for _, on_page in groupby(lines, lambda line: line.page):
        yield from _margins([*on_page], main)


def _margins(lines: list[Line], main: Collection[Line]) -> list[Line]:
    if not (starts := [number for number, line in enumerate(lines) if line in main]):
        return lines

    def is_tight(lower: int) -> bool:
        return lines[lower].y - lines[lower - 1].y < TIGHT_PITCH * lines[lower].size

    first, end = starts[0], starts[-1] + 1
    while first and is_tight(first):
        first -= 1
    while end < len(lines) and is_tight(end):
        end += 1
    return lines[:first] + lines[end:]


def _starts_row(line: CutLine, columns: Mapping[int, FieldSpec]) -> bool:
    """A row's own line has a required cell that matches its pattern, or most of the cells.

    The second way keeps a row with a mistyped number from merging into its neighbour.
    """
    required = [column for column, spec in columns.items() if spec.required] or [min(columns)]
    patterns = {column: pattern for column in required if (pattern := columns[column].pattern)}
    texts = {column: cell.text for column, cell in line.cells.items() if column in columns}
    matches = any(re.fullmatch(p, texts.get(column, "")) for column, p in patterns.items())
    filled = len(line.cells)
    if matches and filled >= min(2, len(columns)):
        return True
    is_running_text = line.cut_phrases > 0 and line.cut_phrases >= len(line.cells) - 1
    checks = [_looks_right(texts.get(column, ""), spec) for column, spec in columns.items()]
    return (
        2 * sum(column in texts for column in required) > len(required)
        and filled >= (len(columns) // 2 + 1 if patterns else min(2, len(columns)))
        and not is_running_text
        and (True in checks or False not in checks)
    )


def _looks_right(text: str, spec: FieldSpec) -> bool | None:
    """None where anything goes."""
    if not text:
        return None
    if spec.pattern:
        return bool(re.fullmatch(spec.pattern, text))
    if spec.type == "date":
        return any(date.start == 0 for date in find_dates(text))
    return None if spec.type in ("text", "class", "boolean") else bool(re.search(r"\d", text))


def _proposal(row: Sequence[CutLine], names: Mapping[int, str]) -> Proposal:
    claims = {}
    for column, name in names.items():
        cells = [line.cells[column] for line in row if column in line.cells]
        claims[name] = Claim([piece for c in cells for piece in evidence_of(c.page, c.words)])
    doubts = [f"'{word}' runs across two columns" for line in row for word in line.cut_words]
    return Proposal(claims, doubts=doubts)
