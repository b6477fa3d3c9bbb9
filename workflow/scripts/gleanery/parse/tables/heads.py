"""Over which columns each head of a table stands. Distances are in font sizes."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from statistics import mean, median_low

from gleanery.model.box import Box
from gleanery.parse.patterns import YEAR, is_number
from gleanery.parse.tables.ruling import covered
from gleanery.parse.tables.slot import Slot

# How far the middle of a head may be from that of its columns.
MAX_OFF_CENTRE = 1.2
# A head may be this much further off centre for each column that it gains.
COLUMN_WORTH = 0.5
FLUSH = 0.3
PADDING = 0.5
MAX_LEADING = 0.4
# Heads stand beside each other if their lines are closer than those of one head.
MIN_LINE_PITCH = 0.85

Extent = tuple[float, float]
Options = dict[range, float]
"""The runs of columns that a head may stand over, each with how far it is off their centre."""


@dataclass
class Columns:
    """Where the text of each column lies, from which the middle of a run of them follows."""

    xs: list[float]
    body: list[list[Slot]]
    lowest: list[Slot]

    def __post_init__(self) -> None:
        self.extents = [self._extent(n, own) for n, own in enumerate(self.body)]
        headed = [
            own + [head for head in self.lowest if head.columns == range(n, n + 1)]
            for n, own in enumerate(self.body)
        ]
        self._headed = [self._extent(n, own) for n, own in enumerate(headed)]
        self._sides = [_flush_sides(own) for own in headed]

    def _extent(self, column: int, slots: list[Slot]) -> Extent:
        phrases = [phrase for slot in slots for phrase in slot.phrases]
        if not phrases:
            return self.xs[column], self.xs[column + 1]
        return min(p.tokens[0].box.x0 for p in phrases), max(p.x1 for p in phrases)

    def middle(self, column: int) -> float:
        return sum(self.extents[column]) / 2

    def off_centre(self, head: Slot, run: range) -> float:
        """A head is centred over the text of its columns, or over their cells."""
        first, last = run[0], run[-1]
        middles = [(e[first][0] + e[last][1]) / 2 for e in (self.extents, self._headed)]
        starts, ends = zip(*self.extents, strict=True)
        padding, sides = PADDING * head.size, set.intersection(*self._sides[first : last + 1])
        # The room of a flush column reaches to its neighbour, or is as wide as the next one's.
        if "right" in sides and first and len(run) > 1:
            edge = ends[first - 1]
            if "right" not in self._sides[first - 1]:
                edge = max(edge, 2 * ends[first] - ends[first + 1])
            middles.append((edge + ends[last]) / 2 + padding)
        if "left" in sides and len(run) > 1:
            edge = starts[last + 1] if run.stop < len(starts) else 2 * starts[-1] - starts[-2]
            middles.append((starts[first] + edge) / 2 - padding)
        size = min([head.size, *(own[0].size for own in self.body[first : last + 1] if own)])
        return min(abs(middle - head.middle) for middle in middles) / size


def _flush_sides(slots: list[Slot]) -> set[str]:
    """Entries of one width are flush on either side."""
    phrases = [phrase for slot in slots for phrase in slot.phrases]
    places = {
        "middle": [phrase.box.x_mid for phrase in phrases],
        "right": [phrase.x1 for phrase in phrases],
        "left": [phrase.x0 for phrase in phrases],
    }
    spreads = {side: _spread(own) for side, own in places.items() if own}
    return {side for side, spread in spreads.items() if spread == min(spreads.values())}


def _spread(places: list[float]) -> int:
    """How many lie off the usual place."""
    usual = median_low(places)
    return sum(abs(x - usual) > 1 for x in places)


class Heads:
    """`lines` are those of the header; `rules` has those under each, if it is ruled off."""

    def __init__(self, lines: list[list[Slot]], rules: list[list[Box]], columns: Columns) -> None:
        self._lines, self._rules, self._columns = lines, rules, columns
        self._of_full_height = _centred_in_height(lines)

    def widen(self, rooms: dict[Slot, range]) -> None:
        """The heads of one line, each within its room. The lines under it are done."""
        for head in rooms:
            self._give_way(head)
        options = [self._options(head, self._free(head, room)) for head, room in rooms.items()]
        for head, run in zip(rooms, _best(options), strict=True):
            head.left, head.right = run.start, run.stop

    def _give_way(self, head: Slot) -> None:
        """A long head may reach into the column of another that stands beside it."""
        for other in (slot for line in self._lines for slot in line):
            if abs(other.phrases[0].y - head.phrases[0].y) < MIN_LINE_PITCH * head.size:
                if other.x1 < head.x0 and other.right in head.columns[1:]:
                    head.left = other.right
                elif other.x0 > head.x1 and other.left in head.columns[1:]:
                    head.right = other.left

    def _under(self, head: Slot, column: int) -> Slot | None:
        lower = (slot for line in self._lines[head.top + 1 :] for slot in line)
        return next((slot for slot in lower if column in slot.columns), None)

    def _free(self, head: Slot, room: range) -> range:
        """The lines of heads side by side need not be level with each other."""
        y = head.phrases[0].y
        under = [slot for column in head.columns if (slot := self._under(head, column))]
        lower = [slot.phrases[0].y - y for slot in under]
        pitch = min(max(0.6 * min(lower, default=0), MIN_LINE_PITCH * head.size), 1.2 * head.size)
        beside = [s for line in self._lines for s in line if abs(s.phrases[0].y - y) < pitch]
        level = {slot.top for slot in under}
        beside += [s for s in self._of_full_height if s.top > head.top and {s.top} != level]
        left = max(
            [room.start, min(head.left, 1), *(s.right for s in beside if s.right <= head.left)]
        )
        return range(left, min([room.stop, *(s.left for s in beside if s.left >= head.right)]))

    def _options(self, head: Slot, room: range) -> Options:
        if head.columns == range(1):
            return {head.columns: 0}
        if head.top + 1 == len(self._lines):
            return self._as_unit(head, room)
        run = self._underlined(head, room)
        if not run and (period := self._period(head, room)):
            # Groups of unlike width may repeat some of their heads by chance.
            return self._centred(head, room) | {period: 0}
        run = run or self._shared(head, room) or self._flush(head, room) or self._years(head, room)
        # Its own columns remain, should a neighbour claim one of the run.
        return {head.columns: MAX_OFF_CENTRE, run: 0} if run else self._centred(head, room)

    def _is_alone(self, head: Slot) -> bool:
        return not any(other.left for other in self._lines[head.top] if other is not head)

    def _underlined(self, head: Slot, room: range) -> range | None:
        for rule in self._rules[head.top]:
            over = [other for other in self._lines[head.top] if rule.x0 < other.middle < rule.x1]
            if over == [head] and rule.x0 > min(self._columns.extents[0][1], self._columns.xs[1]):
                under = [c for c in room if rule.x0 < self._columns.middle(c) < rule.x1]
                return range(min([head.left, *under]), max([head.right - 1, *under]) + 1)
        return None

    def _period(self, head: Slot, room: range) -> range | None:
        """Where the heads under it repeat, each round has a head of its own over it."""
        count = len(self._columns.extents)
        texts = [slot.text if (slot := self._under(head, c)) else "" for c in range(count)]
        line, found = self._lines[head.top], []
        for rounds in _rounds(texts):
            over = [
                [s for s in line if s.left < run.stop and s.right > run.start] for run in rounds
            ]
            names = {own[0].text for own in over if len(own) == 1}
            if len(names) == len(rounds) and [head] in over:
                found.append(rounds[over.index([head])])
        fitting = [run for run in found if _holds(room, run) and _holds(run, head.columns)]
        return min(fitting, key=lambda run: self._columns.off_centre(head, run), default=None)

    def _shared(self, head: Slot, room: range) -> range | None:
        """The upper line of a head over several columns."""
        for lower in self._lines[head.top + 1] if not self._rules[head.top] else ():
            is_centred = abs(lower.middle - head.middle) < FLUSH * head.size
            if is_centred and _are_tight(head, lower) and len(lower.columns) > 1:
                return lower.columns if _holds(room, lower.columns) else None
        return None

    def _flush(self, head: Slot, room: range) -> range | None:
        """A lone head at an end of the columns of values, or the upper line of a wrapped one."""
        phrase, extents, xs = head.phrases[0], self._columns.extents, self._columns.xs
        if len(head.columns) > 1:
            gap = min(abs(phrase.x0 - extents[1][0]), abs(phrase.x1 - extents[-1][1]))
            return room if self._is_alone(head) and gap < 1 else None
        lower = self._under(head, head.left)
        if not lower or covered(self._rules[head.top], xs[head.left], xs[head.right]) >= 0.2:
            return None
        is_tight = _are_tight(head, lower)
        if lower.left != head.left or not (is_tight or lower.top == head.top + 1):
            return None
        is_flush = _are_flush(head, lower, FLUSH if is_tight else FLUSH / 3)
        return head.columns if is_flush and not self._is_amid(head, lower, room) else None

    def _is_amid(self, head: Slot, other: Slot, room: range) -> bool:
        """Centred on the middle one of several heads, it is that of all, unless a wrapped line."""
        around = [s for s in self._lines[other.top] if abs(s.left - other.left) < 2]
        around = [slot for slot in around if slot.left in room]
        if len(around) < 3 or abs(head.middle - other.middle) > FLUSH * head.size:
            return False
        upper, lower = sorted((head, other), key=lambda slot: slot.top)
        are_years = all(YEAR.fullmatch(slot.text) for slot in around)
        return are_years or (not _are_tight(upper, lower) and other.text[0].isalnum())

    def _years(self, head: Slot, room: range) -> range | None:
        lower = self._lines[head.top + 1]
        years = [slot for slot in lower if YEAR.fullmatch(slot.text) and slot.left in room]
        if self._is_alone(head) and len(years) > 1 and years[0].left <= head.left <= years[-1].left:
            return range(years[0].left, max(years[-1].right, head.right))
        return None

    def _centred(self, head: Slot, room: range) -> Options:
        lower = [slot for line in self._lines[head.top + 1 :] for slot in line]
        inner = {column for slot in lower for column in slot.columns[1:]}
        runs = (
            range(first, stop)
            for first in range(room.start, head.left + 1)
            for stop in range(head.right, room.stop + 1)
            if not {first, stop} & inner
        )
        offsets = {run: self._columns.off_centre(head, run) for run in runs}
        near = {run: offset for run, offset in offsets.items() if offset < MAX_OFF_CENTRE}
        return {head.columns: MAX_OFF_CENTRE} | near

    def _as_unit(self, head: Slot, room: range) -> Options:
        """A unit may stand under the heads of several columns, in a line of its own."""
        upper = (slot for line in reversed(self._lines[: head.top]) for slot in line)
        over = next((slot for slot in upper if head.left in slot.columns), None)
        if not over or self._lines[head.top][0].left == 0 or is_number(head.text):
            return {head.columns: 0}
        is_own = _are_tight(over, head) or _are_flush(over, head, FLUSH / 3)
        if is_own and not (self._is_alone(head) and self._is_amid(head, over, room)):
            return {head.columns: 0}
        return self._centred(head, room)


def _centred_in_height(lines: list[list[Slot]]) -> list[Slot]:
    """The heads that stand midway between the first line and the last, with none over them."""
    middle = (lines[0][0].phrases[0].y + lines[-1][0].phrases[0].y) / 2
    inner = [slot for line in lines[1:-1] for slot in line]
    taken = {column for slot in lines[0] + lines[-1] for column in slot.columns}
    centred = []
    for slot in inner:
        heights = [other.phrases[0].y for other in inner if other.left == slot.left]
        if slot.left not in taken and abs(mean(heights) - middle) < FLUSH * slot.size / 2:
            centred.append(slot)
    return centred


def _rounds(texts: list[str]) -> Iterator[list[range]]:
    """Each stretch in which several different texts repeat, cut into its rounds."""
    for width in range(2, len(texts) // 2 + 1):
        same = {c: texts[c] == texts[c + width] != "" for c in range(1, len(texts) - width)}
        for repeats, group in groupby(same, same.get):
            own = list(group)
            start, stop = own[0], own[-1] + width + 1
            if repeats and len(own) >= width == len(set(texts[start : start + width])):
                for first in {start, start + (stop - start) % width}:
                    yield [range(c, c + width) for c in range(first, stop - width + 1, width)]


def _holds(outer: range, inner: range) -> bool:
    return outer.start <= inner.start and inner.stop <= outer.stop


def _are_tight(upper: Slot, lower: Slot) -> bool:
    return lower.phrases[0].y0 - upper.phrases[0].y1 < MAX_LEADING * upper.size


def _are_flush(upper: Slot, lower: Slot, slack: float = FLUSH) -> bool:
    offsets = upper.x0 - lower.x0, upper.x1 - lower.x1, upper.middle - lower.middle
    return min(map(abs, offsets)) < slack * upper.size


def _best(options: list[Options]) -> list[range]:
    """One run for each head, so that together they cover much and are well centred."""
    chains: list[tuple[float, list[range]]] = [(0.0, [])]
    for own in options:
        longer = []
        for run, offset in own.items():
            fitting = [c for c in chains if not c[1] or c[1][-1].stop <= run.start]
            if fitting:
                score, runs = max(fitting, key=lambda chain: chain[0])
                longer.append((score + COLUMN_WORTH * len(run) - offset, [*runs, run]))
        chains = longer
    return max(chains, key=lambda chain: chain[0])[1]
