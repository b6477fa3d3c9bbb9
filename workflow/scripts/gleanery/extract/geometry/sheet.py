"""A page turned upright: its phrases and lines, and the rules between them."""

from __future__ import annotations

import math
import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from msgspec.structs import replace

from gleanery.extract.evidence import part_of_word
from gleanery.extract.geometry.phrase import Line, Phrase, Token, key_of, rows_of, same_row
from gleanery.model.box import Box
from gleanery.model.document import Page, Word

# Distances are in heights of a line.
WIDEST_SPACE, WIDEST_SPACE_IN_PROSE = 0.8, 1.2
PLAIN_SPACE = 0.3
TYPED_SPACE = 1.6  # In widths of a letter.
LONGEST_MARK = 4  # Characters. A longer raised word is only set off the line.
BASELINE_DRIFT = 0.35
SIZE_JUMP = 1.6
BAND = 3.0  # Points. Lines are looked up by the band that their middle falls in.
RULE_REACH = 1.5  # Points by which a rule may stop short of where it counts.

# Where a label is glued to its value, as in "Date:28/11/2022", "n°5620" or "Total....12.00".
_SEAM = re.compile(
    r"(?<=[^\W\d]:)(?=\S)|(?<=[#°º])(?=\w)|(?<=[Nn][or]\.)(?=\d)|(?<=[._]{3})(?=[^._])"
    r"|(?<=[^_])(?=___)|(?<=^\d\.)(?=[A-Z][a-z])|(?<=[□☐☑☒])(?=.)|(?<=.)(?=[□☐☑☒])"
)
_SEAM_MARKS = re.compile(r"[:#°º._□☐☑☒].|.[□☐☑☒]")


class Sheet:
    """The words that run in the page's main direction, as phrases from top to bottom.

    A label is parted from a value that is glued to it, and raised marks are kept aside in `marks`.
    With `is_prose`, words stay whole, marks stay in their lines, and spaces may be stretched.
    """

    def __init__(self, page: Page, *, is_prose: bool = False) -> None:
        self.page = page
        self._is_prose = is_prose
        angles = Counter([word.angle for word in page.words])
        self._angle = angles.most_common(1)[0][0] if angles else 0
        self.box = self._turned(Box(0, 0, page.width, page.height))
        self.is_scan = any(word.origin != "text" for word in page.words)
        rules = [self.upright(rule) for rule in page.rules]
        self._walls = sorted((r.x_mid, r.y0, r.y1) for r in rules if r.height > r.width)
        self._floors = sorted((r.y_mid, r.x0, r.x1) for r in rules if r.width >= r.height)
        self.phrases = sorted(self._chain(), key=lambda phrase: (phrase.box.y_mid, phrase.box.x0))
        self._middles = [phrase.box.y_mid for phrase in self.phrases]

    @cached_property
    def rows(self) -> list[list[Phrase]]:
        """The phrases of each line, from left to right."""
        return rows_of(self.phrases)

    @cached_property
    def lines(self) -> list[Line]:
        """Each row as one line across the page."""
        return [Line(self.page.number, [t for p in row for t in p.tokens]) for row in self.rows]

    @cached_property
    def marks(self) -> list[Token]:
        """The raised words, such as the signs of footnotes."""
        return [self.token(word) for word in self.page.words if _is_mark(word)]

    def token(self, word: Word) -> Token:
        return Token(word, self.upright(word.box), key_of(word.text))

    def upright(self, box: Box) -> Box:
        """Where a box would be if the page were neither turned nor askew."""
        return self._turned(_straightened(box, self.page) if self.page.skew else box)

    def _turned(self, box: Box) -> Box:
        width, height = self.page.width, self.page.height
        if self._angle == 90:
            return Box(height - box.y1, box.x0, height - box.y0, box.x1)
        if self._angle == 180:
            return Box(width - box.x1, height - box.y1, width - box.x0, height - box.y0)
        if self._angle == 270:
            return Box(box.y0, width - box.x1, box.y1, width - box.x0)
        return box

    def between(self, top: float, bottom: float) -> list[Phrase]:
        """The phrases whose middles lie between two heights."""
        return self.phrases[bisect_left(self._middles, top) : bisect_right(self._middles, bottom)]

    def row_of(self, box: Box) -> list[Phrase]:
        """The phrases on the line of `box`, from left to right."""
        near = self.between(box.y0 - box.height / 2, box.y1 + box.height / 2)
        return sorted((p for p in near if same_row(p.box, box)), key=lambda p: p.box.x0)

    def right_of(self, box: Box) -> list[Phrase]:
        return [phrase for phrase in self.row_of(box) if phrase.box.x0 > box.x1 - box.height / 2]

    def next_line(self, box: Box, reach: float = 1.0) -> Phrase | None:
        """The phrase into which the text in `box` would wrap."""
        for phrase in self.between(box.y_mid + box.height / 2, box.y1 + reach * box.height):
            if phrase.box.x_overlap(box) > 0:
                return phrase
        return None

    def walls_between(self, left: float, right: float, y: float) -> list[float]:
        return list(_crossing(_within(self._walls, left, right), y))

    def floors_between(self, top: float, bottom: float, x: float) -> list[float]:
        return list(_crossing(_within(self._floors, top, bottom), x))

    def line_after(self, box: Box, reach: float) -> Box | None:
        """The line to write on that follows some words, and does not run under them too."""
        for y, start, end in _within(self._floors, box.y_mid, box.y1 + box.height * 2 / 3):
            is_long = end > max(start, box.x1) + 2 * box.height
            follows = box.x1 - box.height < start < box.x1 + reach * box.height
            if is_long and follows and not self.walls_between(box.x1, start + BAND, box.y_mid):
                return Box(start, y, end, y)
        return None

    def _tokens(self) -> Iterator[Token]:
        # An interactive box draws its tick with a character, often a digit of a symbol font.
        ticks = [field.box for field in self.page.form_fields if field.ticked]
        for word in self.page.words:
            if word.angle != self._angle or (_is_mark(word) and not self._is_prose):
                continue
            if ticks and any(tick.holds_centre_of(word.box) for tick in ticks):
                continue
            if self._is_prose or not _SEAM_MARKS.search(word.text):
                yield self.token(word)
                continue
            start = 0
            for end in [*(seam.start() for seam in _SEAM.finditer(word.text)), len(word.text)]:
                part, start = part_of_word(word, start, end), end
                yield self.token(part)

    def _chain(self) -> list[Phrase]:
        runs: list[list[Token]] = []
        open_runs: dict[int, list[Token]] = {}
        for token in sorted(self._tokens(), key=lambda token: token.box.x0):
            band = int((token.box.y0 + token.box.y1) / (2 * BAND))
            for offset in (0, -1, 1, -2, 2, -3, 3):
                run = open_runs.get(band + offset)
                if run and self._continues(run[-1], token):
                    run.append(token)
                    break
            else:
                run = [token]
                runs.append(run)
            open_runs[band] = run
        return [Phrase(self.page.number, run) for run in runs]

    def _continues(self, last: Token, token: Token) -> bool:
        a, b = last.box, token.box
        low, high = a.y1 - a.y0, b.y1 - b.y0
        if low > high:
            low, high = high, low
        gap = b.x0 - a.x1
        widest = WIDEST_SPACE_IN_PROSE if self._is_prose else WIDEST_SPACE
        if token.word.origin == "ocr":
            # A typewriter's space is as wide as its letters, which the height does not show.
            pitch = (a.width + b.width) / (len(last.text) + len(token.text))
            widest = max(widest, min(TYPED_SPACE * pitch / (high or 1), WIDEST_SPACE_IN_PROSE))
        if not -low / 2 <= gap <= widest * high:
            return False
        if last.word.raised or token.word.raised:
            return a.y_overlap(b) > 0
        if high > SIZE_JUMP * low or abs(a.y0 + a.y1 - b.y0 - b.y1) > 2 * BASELINE_DRIFT * low:
            return False
        return gap < PLAIN_SPACE * low or not self.walls_between(a.x1, b.x0, b.y_mid)


def rejoined(words: Iterable[Word]) -> list[Word]:
    """With those whole again that a sheet has parted, such as `°C` and `PO#12`."""
    whole: list[Word] = []
    for word in words:
        last = whole[-1] if whole else None
        touches = last and (last.box.x1, last.box.y0) == (word.box.x0, word.box.y0)
        if last and touches and _SEAM.match(last.text + word.text, len(last.text)):
            box = Box.around([last.box, word.box])
            whole[-1] = replace(last, text=last.text + word.text, box=box)
        else:
            whole.append(word)
    return whole


def _is_mark(word: Word) -> bool:
    return word.raised and (len(word.text) <= LONGEST_MARK or not word.text[0].isalpha())


def _straightened(box: Box, page: Page) -> Box:
    """The box keeps its size; its centre turns about the page's."""
    sine, cosine = math.sin(math.radians(page.skew)), math.cos(math.radians(page.skew))
    x, y = box.x_mid - page.width / 2, box.y_mid - page.height / 2
    dx, dy = x * cosine - y * sine - x, x * sine + y * cosine - y
    return Box(box.x0 + dx, box.y0 + dy, box.x1 + dx, box.y1 + dy)


_Rule = tuple[float, float, float]  # Its position, and where it starts and ends.


def _within(rules: Sequence[_Rule], low: float, high: float) -> Sequence[_Rule]:
    return rules[bisect_left(rules, (low,)) : bisect_left(rules, (high,))]


def _crossing(rules: Iterable[_Rule], at: float) -> Iterator[float]:
    """Where rules cross a line. A thick or double rule counts once."""
    last = None
    for position, start, end in rules:
        if start - RULE_REACH <= at <= end + RULE_REACH:
            if last is None or position - last > BAND:
                yield position
            last = position


_RECENT_SHEETS = 16
_recent: dict[int, Sheet] = {}


def sheet_of(page: Page) -> Sheet:
    """The sheet of a page, kept for the next reader that asks for it."""
    # A sheet holds its page, so the page's id is not reused while it is here.
    if id(page) not in _recent:
        if len(_recent) >= _RECENT_SHEETS:
            del _recent[next(iter(_recent))]
        _recent[id(page)] = Sheet(page)
    return _recent[id(page)]
