"""Which places of a table's grid make one cell."""

from itertools import pairwise

from gleanery.parse.layout.lines import Phrase
from gleanery.parse.tables.amounts import is_amount, is_money
from gleanery.parse.tables.columns import columns_of
from gleanery.parse.tables.heads import Columns, Heads
from gleanery.parse.tables.rows import MAX_LEADING, Line
from gleanery.parse.tables.ruling import Ruling, covered
from gleanery.parse.tables.slot import Slot

MIN_RULED_SHARE = 0.5
MIN_LABELLED_SHARE = 0.6
MAX_FURTHER_HEADS = 2


class Spanner:
    """`ruled` says for each border of `ys` whether a rule, of any width, made it."""

    def __init__(
        self, xs: list[float], ys: list[float], ruled: list[bool], ruling: Ruling, header: int
    ) -> None:
        self.xs, self.ys, self.ruled, self.header = xs, ys, ruled, header
        self.across = [
            ruling.at_height(y) if drawn else [] for y, drawn in zip(ys, ruled, strict=True)
        ]
        middles = [(top + bottom) / 2 for top, bottom in pairwise(ys)]
        sides = [ruling.at_side(x) for x in xs]
        self.walls = [[any(r.y0 < y < r.y1 for r in side) for side in sides] for y in middles]
        self.is_walled = [
            sum(column) >= len(middles) / 2 for column in zip(*self.walls, strict=True)
        ]
        body = ruled[header + 1 : -1]
        self.has_row_rules = bool(body) and sum(body) >= MIN_RULED_SHARE * len(body)
        # Row rules that begin after the first columns leave those to labels of several rows.
        starts = [min(rule.x0 for rule in rules) for rules in self.across[header + 1 :] if rules]
        self.unruled_columns = sum(x < max(starts, default=0) + 2 for x in xs[1:3])

    def slots(self, groups: list[list[Line]], labels: list[Slot]) -> list[Slot]:
        """`labels` are cells of the first column that are placed already."""
        rows = [self._placed(number, lines) for number, lines in enumerate(groups)]
        for label in labels:
            rows[label.top].insert(0, label)
        valued = [row for row in rows if any(is_money(slot.text) for slot in row)]
        if 3 * len(valued) > len(rows) and self.unruled_columns and not any(self.is_walled[1:-1]):
            # The rules of accounts underline the amounts alone.
            self.has_row_rules = self.has_row_rules and not self._is_labelled(rows)
        self._widen(rows)
        return self._stacked(rows)

    def _widen(self, rows: list[list[Slot]]) -> None:
        count = self._head_lines(rows)
        body: list[list[Slot]] = [[] for _ in self.xs[1:]]
        for slot in (slot for row in rows[count:] for slot in row if len(slot.columns) == 1):
            body[slot.left].append(slot)
        for row in rows:
            for slot in row:
                self._widen_to_walls(slot, row)
        if count > 1:
            heads = Heads(rows[:count], self.across[1:], Columns(self.xs, body, rows[count - 1]))
            for row in reversed(rows[:count]):
                heads.widen({slot: range(*self._room(slot, row)) for slot in row})

    def _head_lines(self, rows: list[list[Slot]]) -> int:
        """With the lines of words over figures that a rule parts from the header's first."""
        figures = {slot.left for row in rows for slot in row if slot.left and slot.is_figure}
        # A lone line that comes again further down heads only the rows up to there.
        has_sections = sum(len(row) == 1 and row[0].left > 0 for row in rows[self.header :]) > 1
        count = self.header
        for row in rows[count : min(count + MAX_FURTHER_HEADS, len(rows) - 1)]:
            later = [slot for slot in row if slot.left]
            are_heads = all(slot.left in figures and not slot.is_figure for slot in later)
            if not later or not are_heads or (has_sections and len(row) == 1):
                break
            count += 1
        return count

    def _is_labelled(self, rows: list[list[Slot]]) -> bool:
        """Whether most rows have a label of their own."""
        labelled = sum(bool(row) and row[0].left < self.unruled_columns for row in rows)
        return labelled > MIN_LABELLED_SHARE * len(rows)

    def _placed(self, number: int, lines: list[Line]) -> list[Slot]:
        slots: list[Slot] = []
        phrases = [phrase for line in lines for phrase in line.phrases]
        amounts = [self._columns(p, number).start for p in phrases if is_amount(p.text)]
        for phrase in sorted(phrases, key=lambda phrase: phrase.x0):
            columns = self._columns(phrase, number)
            if number >= self.header and not phrase.is_value:
                # The first line of a wrapped label may run over the amounts on its last.
                stop = min([columns.stop, *(c for c in amounts if c > columns.start)])
                columns = range(columns.start, stop)
            if slots and columns.start < slots[-1].right:
                last = slots[-1]
                if columns.stop > last.right and len(lines) == 1 and len(last.columns) == 1:
                    slots.append(Slot(number, number + 1, last.right, columns.stop, [phrase]))
                elif last.right - last.left > 1 and columns.start > last.left and len(lines) == 1:
                    last.right = columns.start
                    slots.append(Slot(number, number + 1, columns.start, columns.stop, [phrase]))
                else:
                    last.right = max(last.right, columns.stop)
                    last.phrases.append(phrase)
            else:
                slots.append(Slot(number, number + 1, columns.start, columns.stop, [phrase]))
        place = {id(phrase): position for position, phrase in enumerate(phrases)}
        for slot in slots:
            slot.phrases.sort(key=lambda phrase: place[id(phrase)])
        return slots

    def _columns(self, phrase: Phrase, row: int) -> range:
        """Text that runs over a rule, and a long number, stay in one column."""
        columns = columns_of(phrase, self.xs)
        is_body_value = phrase.is_value and row >= self.header
        if len(columns) > 1 and (is_body_value or any(self.walls[row][c] for c in columns[1:])):
            best = max(
                columns, key=lambda c: min(phrase.x1, self.xs[c + 1]) - max(phrase.x0, self.xs[c])
            )
            return range(best, best + 1)
        return columns

    def _room(self, slot: Slot, row: list[Slot]) -> tuple[int, int]:
        """How far a cell could grow before it meets a neighbour or a rule."""
        walls = self.walls[slot.top]
        first = max((other.right for other in row if other.right <= slot.left), default=0)
        last = min((o.left for o in row if o.left >= slot.right), default=len(self.xs) - 1)
        left = next((c for c in range(slot.left, first, -1) if walls[c]), first)
        return left, next((c for c in range(slot.right, last) if walls[c]), last)

    def _widen_to_walls(self, slot: Slot, row: list[Slot]) -> None:
        left, right = self._room(slot, row)
        walls = self.walls[slot.top]
        is_closed = (left == 0 or walls[left]) and (right == len(self.xs) - 1 or walls[right])
        if is_closed and slot.bottom == slot.top + 1 and all(self.is_walled[left + 1 : right]):
            slot.left, slot.right = left, right

    def _stacked(self, rows: list[list[Slot]]) -> list[Slot]:
        """Join cells downwards, and fill what is left with empty ones."""
        grid: list[list[Slot | None]] = [[None] * (len(self.xs) - 1) for _ in rows]
        slots = []
        for number, row in enumerate(rows):
            for slot in row:
                top = number
                while self._is_open(top, slot) and not any(grid[top - 1][slot.left : slot.right]):
                    top -= 1
                above = grid[top - 1][slot.left] if self._is_open(top, slot) else None
                if above and self._runs_on(above, slot):
                    above.phrases += slot.phrases
                    above.bottom, slot = slot.bottom, above
                else:
                    slot.top = number if above and number >= self.header else top
                    slots.append(slot)
                _claim(grid, slot)
        for slot in slots:
            while self._is_open(slot.bottom, slot) and not any(
                grid[slot.bottom][slot.left : slot.right]
            ):
                slot.bottom += 1
            _claim(grid, slot)
        return slots + [
            Slot(top, top + 1, left, left + 1)
            for top, places in enumerate(grid)
            for left, place in enumerate(places)
            if place is None
        ]

    def _is_open(self, border: int, slot: Slot) -> bool:
        """Whether a cell may reach over the border above the row of this number."""
        if border in (0, len(self.ys) - 1):
            return False
        if covered(self.across[border], self.xs[slot.left], self.xs[slot.right]) > 0.45:
            return False
        if border < self.header:
            return True
        if not self.has_row_rules or border == self.header:
            return False
        if self.ruled[border]:
            return covered(self.across[border], self.xs[0], self.xs[-1]) > 0.25
        return slot.right <= self.unruled_columns

    def _runs_on(self, upper: Slot, lower: Slot) -> bool:
        if (upper.left, upper.right) != (lower.left, lower.right):
            return False
        if lower.top < self.header:
            return True
        last, first = upper.phrases[-1], lower.phrases[0]
        is_close = first.y0 - last.y1 < 0.6 * MAX_LEADING * first.size
        return is_close and not (upper.is_value or lower.is_value)


def _claim(grid: list[list[Slot | None]], slot: Slot) -> None:
    for places in grid[slot.top : slot.bottom]:
        places[slot.left : slot.right] = [slot] * (slot.right - slot.left)
