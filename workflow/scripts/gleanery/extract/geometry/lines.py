"""A page's words as lines and phrases, for readers that go by geometry."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import itemgetter
from statistics import median

from gleanery.model.box import Box
from gleanery.model.document import Page, Word

# In ems. Words of one line differ less than this in height on the page.
SAME_LINE = 0.3
# In ems. A gap wider than this is no space between words.
WIDEST_SPACE = 0.6
THICKEST_RULE = 3.0


@dataclass(frozen=True, eq=False)
class Line:
    """Words side by side, from left to right: a whole line, or a phrase of one."""

    page: int
    words: Sequence[Word]

    @cached_property
    def box(self) -> Box:
        return Box.around([word.box for word in self.words])

    @cached_property
    def text(self) -> str:
        return " ".join([word.text for word in self.words])

    @cached_property
    def size(self) -> float:
        return median(map(size_of, self.words))

    @cached_property
    def y(self) -> float:
        return median(word.box.y_mid for word in self.words)

    @property
    def bold(self) -> bool:
        return all(word.bold for word in self.words if any(map(str.isalnum, word.text)))

    @cached_property
    def phrases(self) -> list[Line]:
        runs: list[list[Word]] = []
        for word in self.words:
            if runs and word.box.x0 - runs[-1][-1].box.x1 <= WIDEST_SPACE * self.size:
                runs[-1].append(word)
            else:
                runs.append([word])
        return [Line(self.page, run) for run in runs]


def size_of(word: Word) -> float:
    return word.size or word.box.height


def lines_of(page: Page, words: Iterable[Word] | None = None) -> list[Line]:
    """The upright words from top to bottom. Raised marks, such as of footnotes, are left out."""
    upright = (w for w in (page.words if words is None else words) if not w.angle and not w.raised)
    rows: list[list[Word]] = []
    last_y, last_size = -math.inf, 0.0
    for y, word in sorted([(word.box.y_mid, word) for word in upright], key=itemgetter(0)):
        size = size_of(word)
        if y - last_y <= SAME_LINE * min(size, last_size):
            rows[-1].append(word)
        else:
            rows.append([word])
        last_y, last_size = y, size
    return [Line(page.number, sorted(row, key=lambda word: word.box.x0)) for row in rows]


def level_rules(page: Page) -> list[Box]:
    return [rule for rule in page.rules if rule.height <= THICKEST_RULE < rule.width]
