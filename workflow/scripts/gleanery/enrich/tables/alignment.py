"""Lay a transcription over the page's words.

The model gives the grid; the page gives the characters. Each printed word must end in the cell
where it stands, so a transcription can neither lose a value nor move it to another row or column.
"""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from gleanery.enrich.tables.axis import Axis, Span
from gleanery.enrich.tables.checks import MisfitError, Rows
from gleanery.model.box import Box
from gleanery.model.document import Word

# In points: no legible row is lower, and no column narrower.
LOWEST_ROW = 3.0
NARROWEST_COLUMN = 1.0
ROUNDS = 2
# Rows lie closer together than columns, so a point of height counts for more.
ROW_WEIGHT = 5

Place = tuple[int, int]
Placed = dict[Place, list[int]]


@dataclass
class Slot:
    """A cell: the positions of its words on the page, and what the model read in it."""

    row: int
    column: int
    box: Box
    said: str
    words: list[int] = field(default_factory=list)
    row_span: int = 1
    column_span: int = 1


@dataclass
class Alignment:
    rows: Rows
    header_rows: int
    words: dict[int, Word]
    box: Box

    def slots(self) -> list[Slot]:
        """In row order. Raises `MisfitError` if the grid is not that of the page."""
        placed = self._anchors()
        for _ in range(ROUNDS):
            placed = self._matched(*self._axes(placed))
        down, across = self._axes(placed)
        if not (down.is_in_order(LOWEST_ROW) and across.is_in_order(NARROWEST_COLUMN)):
            raise MisfitError("its rows or columns are not those of the page, or not in its order")
        self._place_the_rest(placed, down, across)
        if strays := [*self._strays(placed, down, across)]:
            raise MisfitError("these stand in another row or column", strays)
        return [*self._slots(placed, down, across)]

    def _tokens(self) -> Iterator[tuple[Place, str]]:
        for row, cells in enumerate(self.rows):
            for column, cell in enumerate(cells):
                yield from (((row, column), _plain(token)) for token in cell.split())

    def _positions(self) -> dict[str, list[int]]:
        positions = defaultdict(list)
        for position, word in self.words.items():
            positions[_plain(word.text)].append(position)
        return positions

    def _anchors(self) -> Placed:
        """The tokens that stand once in the transcription and once on the page."""
        positions, uses = self._positions(), Counter(token for _, token in self._tokens())
        placed: Placed = defaultdict(list)
        for place, token in self._tokens():
            if uses[token] == len(positions[token]) == 1:
                placed[place] += positions[token]
        return placed

    def _matched(self, down: Axis, across: Axis) -> Placed:
        """Each token takes the nearest word that spells it; those of one row keep their order."""
        positions, tokens = self._positions(), [*self._tokens()]

        def cost(place: Place, box: Box) -> float:
            off_row = down.distance(place[0], box.y_mid)
            return ROW_WEIGHT * off_row + across.distance(place[1], box.x_mid)

        offers = sorted(
            (cost(place, self.words[position].box), number, position)
            for number, (place, token) in enumerate(tokens)
            for position in positions[token]
        )
        alike: dict[tuple[int, str], list[tuple[int, int]]] = defaultdict(list)
        served, taken = set(), set()
        for _, number, position in offers:
            if number not in served and position not in taken:
                (row, column), token = tokens[number]
                alike[row, token].append((column, position))
                served.add(number)
                taken.add(position)
        placed: Placed = defaultdict(list)
        for (row, _), pairs in alike.items():
            columns, found = zip(*pairs, strict=True)
            from_left = sorted(found, key=lambda position: self.words[position].box.x0)
            for column, position in zip(sorted(columns), from_left, strict=True):
                placed[row, column].append(position)
        return placed

    def _axes(self, placed: Placed) -> tuple[Axis, Axis]:
        """A cell that may span says little about where its own row or column lies."""
        heights: dict[int, dict[bool, list[Span]]] = defaultdict(lambda: defaultdict(list))
        widths: dict[int, dict[bool, list[Span]]] = defaultdict(lambda: defaultdict(list))
        for (row, column), positions in placed.items():
            box = self._around(positions)
            rows, columns = self._reach(row, column)
            heights[row][len(rows) > 1].append((box.y0, box.y1))
            widths[column][len(columns) > 1].append((box.x0, box.x1))
        ys, xs = ({n: own[min(own)] for n, own in spans.items()} for spans in (heights, widths))
        return (
            Axis.through(ys, len(self.rows), (self.box.y0, self.box.y1)),
            Axis.through(xs, len(self.rows[0]), (self.box.x0, self.box.x1)),
        )

    def _reach(self, row: int, column: int) -> tuple[range, range]:
        """Headers and labels may span the empty cells under them, or to their right."""
        rows, cells, is_header = self.rows, self.rows[row], row < self.header_rows
        bottom, right = row + 1, column + 1
        lowest = self.header_rows if is_header else len(rows) if column == 0 else bottom
        while bottom < lowest and not rows[bottom][column]:
            bottom += 1
        is_subheading = column == 0 and not any(cells[1:])
        while (is_header or is_subheading) and right < len(cells) and not cells[right]:
            right += 1
        return range(row, bottom), range(column, right)

    def _place_the_rest(self, placed: Placed, down: Axis, across: Axis) -> None:
        """What the model misread or skipped goes where it stands, if that is in a row."""
        taken = {position for positions in placed.values() for position in positions}
        lines = [
            (row, self.words[position].box)
            for (row, _), positions in placed.items()
            for position in positions
        ]
        missing = []
        for position, word in self.words.items():
            if position in taken:
                continue
            middle = word.box.y_mid
            rows = down.holding(middle) or {row for row, on in lines if on.y0 <= middle <= on.y1}
            place = min(rows, default=0), across.nearest(word.box.x_mid)
            if rows and not self._adds_a_number(word, place, placed):
                placed.setdefault(place, []).append(position)
            elif any(map(str.isalnum, word.text)):
                missing.append(word.text)
        if missing:
            raise MisfitError("it lacks these", missing)

    def _adds_a_number(self, word: Word, place: Place, placed: Placed) -> bool:
        """One more number in a cell that has all of its own is the sign of a skipped column."""
        is_full = len(placed.get(place, ())) >= len(self.rows[place[0]][place[1]].split()) > 0
        return is_full and not word.raised and any(map(str.isdigit, word.text))

    def _strays(self, placed: Placed, down: Axis, across: Axis) -> Iterator[str]:
        for (row, column), positions in placed.items():
            rows, columns = self._reach(row, column)
            for word in (self.words[position] for position in positions):
                in_rows, in_columns = down.holding(word.box.y_mid), across.holding(word.box.x_mid)
                if len(positions) == 1:
                    in_rows = in_rows or {down.nearest(word.box.y_mid)}
                    in_columns = in_columns or {across.nearest(word.box.x_mid)}
                if _is_outside(in_rows, rows) or _is_outside(in_columns, columns):
                    yield word.text

    def _slots(self, placed: Placed, down: Axis, across: Axis) -> Iterator[Slot]:
        covered: set[Place] = set()
        for row, cells in enumerate(self.rows):
            for column, said in enumerate(cells):
                if (row, column) in covered:
                    continue
                positions = self._in_reading_order(placed.get((row, column), []))
                rows, columns = range(row, row + 1), range(column, column + 1)
                if positions:
                    wide = self._spanned(row, column, self._around(positions), down, across)
                    more = {(r, c) for r in wide[0] for c in wide[1]} - {(row, column)}
                    if not any(p in placed or p in covered or self.rows[p[0]][p[1]] for p in more):
                        rows, columns = wide
                        covered |= more
                (x0, x1), (y0, y1) = across.extent(column, columns[-1]), down.extent(row, rows[-1])
                box = Box.rounded(x0, y0, x1, y1)
                yield Slot(row, column, box, said, positions, len(rows), len(columns))

    def _spanned(
        self, row: int, column: int, text: Box, down: Axis, across: Axis
    ) -> tuple[range, range]:
        """A cell spans if its text is printed beyond its own row or column."""
        rows, columns = self._reach(row, column)
        goes_down = text.y_mid > down.bands[row][1]
        goes_right = text.x1 > across.extent(column, column)[1]
        return rows if goes_down else rows[:1], columns if goes_right else columns[:1]

    def _in_reading_order(self, positions: list[int]) -> list[int]:
        """A PDF may write a currency sign after its amount."""
        lines: list[list[int]] = []
        for position in sorted(positions, key=lambda position: self.words[position].box.y_mid):
            box = self.words[position].box
            if not lines or box.y_overlap(self.words[lines[-1][-1]].box) < box.height / 3:
                lines.append([])
            lines[-1].append(position)
        return [p for line in lines for p in sorted(line, key=lambda p: self.words[p].box.x0)]

    def _around(self, positions: list[int]) -> Box:
        return Box.around(self.words[position].box for position in positions)


def _is_outside(found: set[int], allowed: range) -> bool:
    return bool(found) and found.isdisjoint(allowed)


def _plain(token: str) -> str:
    return unicodedata.normalize("NFKC", token).casefold().replace("−", "-").replace("–", "-")
