"""The lines of a listing, and the row of heads that they stand under. Distances are in ems."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import pairwise, takewhile

from gleanery.extract.geometry.phrase import Line, Phrase
from gleanery.extract.geometry.sheet import Sheet
from gleanery.model.heartbeat import beat
from gleanery.values.currencies import CURRENCY

# The lines of a centred cell are further than this from the row's own.
SAME_LINE = 0.3
WIDEST_SPACE = 0.42
HEADER_PITCH = 1.6
MOST_HEADER_LINES = 5
WORDS_OF_HEAD = 8

CENTS = re.compile(r"(?<!\d[./]\d)(?<!\d[./])\d[.,]\d\d(?![\d%]|[.,/]\d| ?%)")


@dataclass(eq=False)
class TableLine(Line):
    """`runs` are its words as far as they are one space apart."""

    runs: list[Line]
    sheet: Sheet
    cells: dict[int, Line] = field(default_factory=dict)
    keys: set[int] = field(default_factory=set)
    """The columns in which it has what a row has only once, such as a date or a quantity."""
    closes: bool = False
    """Whether it has what no row is without, such as the amount."""

    @cached_property
    def y(self) -> float:
        return self.box.y_mid

    @property
    def is_rule(self) -> bool:
        """A typed one."""
        return not self.text.strip("-=_* ")


@dataclass
class Listing:
    """A head that the reader does not know has an empty role."""

    heads: list[Line]
    roles: list[str]
    lines: list[TableLine] = field(default_factory=list)

    @property
    def places(self) -> list[tuple[str, int]]:
        return [(role, round(h.box.x0)) for role, h in zip(self.roles, self.heads, strict=True)]


class HeadFinder:
    """A reader says what a head means, and which of those meanings make a header of its own."""

    def __init__(
        self, role_of: Callable[[str], str], is_header: Callable[[Sequence[str]], bool]
    ) -> None:
        self._role_of, self._is_header = cache(role_of), is_header

    def listings(self, sheets: Iterable[Sheet]) -> list[Listing]:
        """The first has no heads. A header that is repeated in place continues its listing."""
        found = [Listing([], [])]
        for sheet in sheets:
            beat()
            lines, reached = lines_of(sheet), 0
            headers = [self._header_at(lines, start) for start in range(len(lines))]
            for start, (header, following) in enumerate(pairwise([*headers, Listing([], [])])):
                # A title over the header adds no head to it.
                if start >= reached and _known(header) > _known(following):
                    reached = start + len(header.lines)
                    if header.places != found[-1].places:
                        found.append(Listing(header.heads, header.roles))
                elif start >= reached:
                    found[-1].lines.append(lines[start])
        return found

    def _header_at(self, lines: Sequence[TableLine], start: int) -> Listing:
        """Of as many lines as name the most columns."""
        best, runs = Listing([], []), list[Line]()
        own = list(takewhile(self._is_wordy, lines[start : start + MOST_HEADER_LINES]))
        below = lines[start + 1 : start + 2 * MOST_HEADER_LINES] if own else []
        data = next((x.runs for x in below if len(x.runs) > 1 and not self._is_wordy(x)), [])
        for count, line in enumerate(own):
            if count and line.y - own[count - 1].y > HEADER_PITCH * line.size:
                break
            runs += (part for run in line.runs for part in self._parted(run, data))
            heads = _stacked(runs)
            header = Listing(heads, [self._role(head) for head in heads], own[: count + 1])
            is_better = _known(header) + (len(line.runs) > 1) > _known(best)
            if is_better and self._is_header(header.roles):
                best = header
        return best

    def _role(self, head: Line) -> str:
        return self._role_of(head.text) if len(head.tokens) <= WORDS_OF_HEAD else ""

    def _is_wordy(self, line: TableLine) -> bool:
        """A head may be a year or a rate, but no amount."""
        figures = sum(run.text[-1].isdigit() and not self._role(run) for run in line.runs)
        return 3 * figures < len(line.runs) and not CENTS.search(line.text)

    def _parted(self, run: Line, data: Sequence[Line]) -> list[Line]:
        """Heads may nearly touch: then they mean nothing as one, or stand over different cells."""
        for cut in range(1, min(len(run.tokens), WORDS_OF_HEAD)):
            left, right = Line(run.page, run.tokens[:cut]), Line(run.page, run.tokens[cut:])
            under = [{c for c in data if c.box.x_overlap(part.box) > 0} for part in (left, right)]
            are_apart = all(under) and under[0].isdisjoint(under[1])
            if self._role(left) and (are_apart or not self._role(run)):
                others = self._parted(right, data)
                if all(map(self._role, others)):
                    return [left, *others]
        return [run]


def lines_of(sheet: Sheet) -> list[TableLine]:
    levels: list[list[Phrase]] = []
    for one in sheet.phrases:
        if levels and one.box.y_mid - levels[-1][-1].box.y_mid <= SAME_LINE * one.tokens[0].size:
            levels[-1].append(one)
        else:
            levels.append([one])
    ordered = (sorted(level, key=lambda one: one.box.x0) for level in levels)
    rows = ([run for phrase in level for run in _runs(phrase)] for level in ordered)
    number = sheet.page.number
    return [TableLine(number, [t for run in row for t in run.tokens], row, sheet) for row in rows]


def _runs(phrase: Phrase) -> Iterator[Line]:
    """Narrow columns are not set far apart. A typewriter's space is wide, as is a currency's."""
    start = 0
    for end, (left, right) in enumerate(pairwise(phrase.tokens), start=1):
        gap = right.box.x0 - left.box.x1
        if gap > WIDEST_SPACE * left.size:
            is_typed = all(abs(t.box.width / len(t.text) - gap) < 0.2 for t in (left, right))
            if not is_typed and not any(re.fullmatch(CURRENCY, t.text) for t in (left, right)):
                yield Line(phrase.page, phrase.tokens[start:end])
                start = end
    yield Line(phrase.page, phrase.tokens[start:]) if start else phrase


def _known(header: Listing) -> int:
    """How many columns it names, and how many kinds of column."""
    roles = list(filter(None, header.roles))
    return len(roles) + len(set(roles))


def _stacked(runs: Sequence[Line]) -> list[Line]:
    """Runs above one another as one head each."""
    stacks: list[list[Line]] = []
    for run in sorted(runs, key=lambda run: run.box.x0):
        if stacks and any(run.box.x_overlap(other.box) > 0 for other in stacks[-1]):
            stacks[-1].append(run)
        else:
            stacks.append([run])
    ordered = (sorted(stack, key=runs.index) for stack in stacks)
    return [Line(runs[0].page, [t for run in stack for t in run.tokens]) for stack in ordered]
