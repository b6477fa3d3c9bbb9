"""The rows of a table by the headers of its columns, and those that repeat their labels."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from gleanery.extract.evidence import words_in_span
from gleanery.extract.geometry.cuts import cells_of, find_cuts
from gleanery.extract.geometry.heads import TableLine, lines_of
from gleanery.extract.geometry.phrase import key_of
from gleanery.extract.geometry.wraps import joined
from gleanery.extract.readers.landmarks.finder import Finder, Found
from gleanery.extract.readers.landmarks.options import Landmark, RecordOptions
from gleanery.extract.readers.landmarks.picking import end_of, pick
from gleanery.extract.readers.landmarks.wording import Hit, Wording
from gleanery.extract.spec.model import FieldSpec
from gleanery.model.box import Box
from gleanery.model.lexicon import lexicon_of

# In heights of a line: how far the headers of one table may be off each other's line.
HEADER_BAND = 1.6
WHOLE_LINE = -1  # The key of a row, which is no column as any cell may wrap.

Columns = Mapping[str, tuple[FieldSpec, Sequence[Landmark]]]


@dataclass(eq=False)
class Row:
    """A field whose column the table lacks has no cell."""

    cells: dict[str, Found]
    landmarks: dict[str, Landmark]
    lines: list[TableLine]


@dataclass
class Header:
    """`titles` are those of all columns from left to right, wanted or not."""

    wording: Wording
    hits: dict[str, tuple[Hit, Landmark]]
    titles: list[Box]
    bottom: float

    def column_of(self, name: str) -> int:
        box = self.hits[name][0].box
        return max(range(len(self.titles)), key=lambda n: self.titles[n].x_overlap(box))


def rows_in(finder: Finder, columns: Columns, options: RecordOptions) -> Iterator[Row]:
    yield from _blocks(finder, columns)
    columns = {
        name: (spec, headed)
        for name, (spec, landmarks) in columns.items()
        if (headed := [landmark for landmark in landmarks if landmark.column])
    }
    for header, lines in _tables(finder, columns, options):
        sample = [line for line in lines if 2 * len(line.runs) >= len(header.titles)]
        # The first cuts only serve to find the rows, since other lines have columns too.
        for _ in range(2):
            cuts = find_cuts(header.titles, sample or lines)
            for line in lines:
                line.cells = cells_of(line, cuts)
                line.closes = _starts_row(line, header, columns)
                line.keys = {WHOLE_LINE} if line.closes else set()
            sample = [line for line in lines if line.closes]
        landmarks = {name: landmark for name, (_, landmark) in header.hits.items()}
        for row in joined(lines):
            if main := next((line for line in row if line.closes), None):
                cells = {
                    name: _cell(row, main, header, name, columns[name][0]) for name in landmarks
                }
                yield Row(cells, landmarks, row)


def _blocks(finder: Finder, columns: Columns) -> list[Row]:
    """A row ends where one of its labels comes again. Forms have blank rows to spare."""
    cells = []
    for name, (spec, landmarks) in columns.items():
        each = (mark for mark in landmarks if mark.choose == "each" and finder.applies(mark))
        found = ([(one, name, mark) for one in finder.everywhere(mark, spec.type)] for mark in each)
        cells += max(found, key=lambda listed: sum(one.is_value for one, *_ in listed), default=[])
    rows: list[Row] = []
    for one, name, landmark in sorted(cells, key=lambda cell: _position(cell[0])):
        if not rows or name in rows[-1].cells:
            rows.append(Row({}, {}, []))
        rows[-1].cells[name], rows[-1].landmarks[name] = one, landmark
    if len({frozenset(row.cells) for row in rows}) > 1:
        doubt = "its labels do not come equally often, so it may belong to another row"
        for row in rows:
            row.cells = {n: replace(one, doubt=one.doubt or doubt) for n, one in row.cells.items()}
    return [row for row in rows if any(one.is_value for one in row.cells.values())]


def _position(found: Found) -> tuple[int, float]:
    return found.page, (found.label or found.words)[0].box.y0


def headers_on(finder: Finder, wording: Wording, columns: Columns) -> list[Header]:
    """Where more than half of the columns are named side by side."""
    named = [
        (name, hit, landmark)
        for name, (_, landmarks) in columns.items()
        for landmark in landmarks
        if finder.applies(landmark)
        for hit in wording.find(landmark.column)
    ]
    headers: list[Header] = []
    for _, first, _ in sorted(named, key=lambda one: one[1].box.y_mid):
        top, reach = first.box.y_mid, HEADER_BAND * first.box.height
        if headers and top < headers[-1].bottom:
            continue
        level = [one for one in named if 0 <= one[1].box.y_mid - top <= reach]
        hits = {name: (hit, landmark) for name, hit, landmark in reversed(level)}
        if 2 * len(hits) > len(columns):
            headers.append(_header(wording, hits))
    return headers


def _header(wording: Wording, hits: dict[str, tuple[Hit, Landmark]]) -> Header:
    known = [hit for hit, _ in hits.values()]
    band = Box.around(hit.box for hit in known)
    boxes = [hit.box for hit in known]
    taken = {token for hit in known for token in hit.tokens}
    for phrase in wording.sheet.between(band.y0 - band.height / 4, band.y1 + band.height / 4):
        runs: list[list[Box]] = [[]]
        for token in phrase.tokens:
            if token in taken:
                runs.append([])
            elif token.key:
                runs[-1].append(token.box)
        is_remark = any(hit.phrase is phrase and hit.ends_alone for hit in known)
        boxes += [Box.around(run) for run in runs[: 1 if is_remark else None] if run]
    titles: list[Box] = []
    for box in sorted(boxes, key=lambda box: box.x0):
        is_stacked = titles and titles[-1].x_overlap(box) > 1
        titles.append(Box.around([titles.pop(), box]) if is_stacked else box)
    return Header(wording, hits, titles, band.y1)


def _tables(
    finder: Finder, columns: Columns, options: RecordOptions
) -> list[tuple[Header, list[TableLine]]]:
    """A table runs on over pages that have no header, until some words end it."""
    tables: list[tuple[Header, list[TableLine]]] = []
    is_open = False
    for wording in finder.wordings:
        headers = headers_on(finder, wording, columns)
        ends, skipped = (
            {hit.tokens[0] for words in listed for hit in wording.find(words)}
            for listed in (options.rows_until, options.not_rows)
        )
        is_open = is_open and not headers
        for line in lines_of(wording.sheet):
            while headers and line.y > headers[0].bottom:
                tables.append((headers.pop(0), []))
                is_open = True
            is_header = headers and line.y > headers[0].titles[0].y0
            is_open = is_open and ends.isdisjoint(line.tokens)
            if is_open and not is_header and skipped.isdisjoint(line.tokens):
                tables[-1][1].append(line)
    return tables


def _starts_row(line: TableLine, header: Header, columns: Columns) -> bool:
    """Most of its cells must fit, and of the required ones more than half."""
    fits: dict[str, bool] = {}
    for name, (_, landmark) in header.hits.items():
        if not landmark.skip:
            spec, cell = columns[name][0], line.cells.get(header.column_of(name))
            span = cell and pick(cell.text, landmark, spec.type)
            text = cell.text[slice(*span)] if cell and span else ""
            fits[name] = bool(text) and bool(re.fullmatch(spec.pattern or ".+", text))
    required = [name for name in fits if columns[name][0].required] or list(fits)
    telling = [n for n in required if columns[n][0].type != "text" or columns[n][0].pattern]
    return (
        2 * sum(fits[name] for name in required) > len(required)
        and 2 * sum(fits[name] for name in telling) >= len(telling)
        and (len(line.cells) > 1 or len(header.titles) == 1)
    )


def _cell(
    row: list[TableLine], main: TableLine, header: Header, name: str, spec: FieldSpec
) -> Found:
    (hit, landmark), column = header.hits[name], header.column_of(name)
    is_one_line = spec.type != "text" or landmark.lines or landmark.skip
    own = row[row.index(main) + landmark.skip :][: landmark.lines or 1] if is_one_line else row
    cells = [line.cells[column] for line in own if column in line.cells]
    cells = (
        cells or [line.cells[column] for line in row if column in line.cells][: not landmark.skip]
    )
    page = cells[0].page if cells else main.page
    tokens = [token for cell in cells if cell.page == page for token in cell.tokens]
    text = " ".join(token.text for token in tokens)[: end_of(tokens, landmark.until)].rstrip()
    label = [token.word for token in hit.tokens] if hit.wording.page == page else []
    found = Found(page, label=label)
    if span := pick(text, landmark, spec.type):
        is_cut = any(cell.page != page for cell in cells)
        words = words_in_span([token.word for token in tokens], *span)
        return replace(found, words=words, doubt="it goes on on the next page" * is_cut)
    is_empty = not key_of(text) or landmark.pattern or lexicon_of().has("form.nothing", text)
    return found if is_empty else replace(found, doubt=f"'{text}' cannot be read as its value")
