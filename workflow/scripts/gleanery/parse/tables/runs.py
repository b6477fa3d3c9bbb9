"""Find labelled amounts that stand under each other, as in accounts. Distances are in font sizes.

Headings, blank lines and long labels break such a table into pieces for the other finders.
"""

from collections import Counter
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from gleanery.model.box import Box
from gleanery.parse.layout.lines import Phrase, Row
from gleanery.parse.tables.amounts import is_amount, is_money

MAX_GAP = 4.5
MAX_LINES_WITHOUT_AMOUNT = 6
# How far left of its amounts a header may be centred.
OVERHANG = 3.0
MIN_PROSE_WORDS = 9
MAX_MARK_LENGTH = 3
MIN_COLUMN_SHARE = 0.6
RECENT = 12
# The share of a sheet's height in which page numbers stand.
MARGIN = 0.1


@dataclass
class Entry:
    """Amounts side by side, with the text on their left."""

    label: list[Phrase]
    amounts: list[Phrase]


@dataclass(eq=False)
class Run:
    entries: list[Entry]
    between: list[Phrase] = field(default_factory=list)
    """The lines since its last amount."""
    is_open: bool = True

    def __post_init__(self) -> None:
        first = self.entries[0]
        self.box = Box.around(phrase.box for phrase in first.label[-1:] + first.amounts)
        self.left = first.amounts[0].x0
        """Where the amounts begin."""

    @property
    def amounts(self) -> list[Phrase]:
        return [amount for entry in self.entries for amount in entry.amounts]

    def extent(self) -> Box:
        """With the further columns of text that most of its rows have."""
        labelled = [entry for entry in self.entries if entry.label]
        starts = Counter(round(p.x0 / p.size) for entry in labelled for p in entry.label)
        boxes = [
            phrase.box
            for entry in labelled
            for phrase, following in pairwise(entry.label)
            if not _is_wordy(following)
            or (len(phrase.tokens) == 1 and following.x0 - phrase.x1 < MAX_GAP * phrase.size)
            or starts[round(phrase.x0 / phrase.size)] > MIN_COLUMN_SHARE * len(labelled)
        ]
        return Box.around([self.box, *boxes])

    def takes(self, entry: Entry) -> bool:
        first, last = entry.amounts[0], entry.amounts[-1]
        bottom = self.between[-1].y1 if self.between else self.box.y1
        is_under = first.x0 < self.box.x1 + OVERHANG * first.size and last.x1 > self.left
        is_beside = (
            bool(entry.label) and entry.label[-1].x0 > self.left and _is_wordy(entry.label[-1])
        )
        if is_beside or not is_under or not -first.size < first.y0 - bottom < MAX_GAP * first.size:
            return False
        ends = [amount.x1 for above in self.entries[-RECENT:] for amount in above.amounts]
        flush = sum(any(abs(a.x1 - x) < first.size for x in ends) for a in entry.amounts)
        if any(map(self._is_long, self.between)):
            return flush == len(entry.amounts) >= len(self.entries[-1].amounts) - 1
        # A page's number may stand anywhere under a table.
        is_lone = not entry.label and first is last and not is_money(first.text)
        return not is_lone or (flush > 0 and first.y0 - bottom < first.size)

    def add(self, entry: Entry) -> None:
        self.entries.append(entry)
        self.box = Box.around([self.box, *(p.box for p in entry.label[-1:] + entry.amounts)])
        self.left = min(self.left, entry.amounts[0].x0) if entry.label else self.left
        self.between = []

    def passes(self, row: Row) -> None:
        """A header or a paragraph ends it."""
        inside = [phrase for phrase in row if phrase.box.x_overlap(self.box) > 0]
        if not inside:
            return
        line, before = inside[-1], self.between[-1:]
        is_prose = self._is_long(line) and (
            line.text.endswith(".") or ". " in line.text or any(map(self._is_long, before))
        )
        is_header = (
            is_over(line, self.left)
            and not is_amount(line.text)
            and line.x0 > self.box.x0 + OVERHANG * line.size
        )
        self.between.append(line)
        self.is_open = not (is_prose or is_header or len(self.between) > MAX_LINES_WITHOUT_AMOUNT)

    def _is_long(self, line: Phrase) -> bool:
        return line.x1 > self.left and len(line.tokens) >= MIN_PROSE_WORDS


def _is_wordy(phrase: Phrase) -> bool:
    return sum(map(str.isalpha, phrase.text)) > MAX_MARK_LENGTH


def is_over(phrase: Phrase, left: float) -> bool:
    """Whether it stands over amounts that begin at `left`."""
    return phrase.box.x_mid > left - OVERHANG * phrase.size


def amount_runs(rows: list[Row], prose: set[int], height: float) -> list[Run]:
    """`prose` has the indexes of the words of running text."""
    runs: list[Run] = []
    for number, row in enumerate(rows):
        idle = [run for run in runs if run.is_open]
        for entry in [] if is_running_line(rows, number, height) else _entries(row, prose):
            if run := next((run for run in idle if run.takes(entry)), None):
                run.add(entry)
                idle.remove(run)
            else:
                runs.append(Run([entry]))
        for run in idle:
            run.passes(row)
    return runs


def is_running_line(rows: list[Row], number: int, height: float) -> bool:
    """A line in the margin or a lone last one, apart, with no number but that of a page."""
    row, size = rows[number], rows[number][0].size
    is_last = number + 1 == len(rows) and len(row) == 1 and row[0].text.isdigit()
    if number and (is_last or row[0].y > (1 - MARGIN) * height):
        gap = row[0].y0 - rows[number - 1][0].y1
    elif row[0].y < MARGIN * height and number + 1 < len(rows):
        gap = rows[number + 1][0].y0 - row[0].y1
    else:
        return False
    numbers = [phrase.text.strip("-– ") for phrase in row if is_amount(phrase.text)]
    return gap > size and len(numbers) < 2 and all(n.isdigit() and len(n) < 4 for n in numbers)


def _entries(row: Row, prose: set[int]) -> list[Entry]:
    entries: list[Entry] = []
    label: list[Phrase] = []
    for are_amounts, group in groupby(row, lambda phrase: is_amount(phrase.text)):
        phrases = list(group)
        if are_amounts and (label or len(phrases) > 1 or phrases[0] is row[-1]):
            if entries and all(len(phrase.text) <= MAX_MARK_LENGTH for phrase in label):
                entries[-1].amounts += phrases
            else:
                entries.append(Entry(label, phrases))
            label = []
        else:
            label += phrases
    for entry in entries:
        own = [phrase for phrase in entry.label[:-1] if phrase.tokens[0].index not in prose]
        entry.label = own + entry.label[-1:]
    return entries
