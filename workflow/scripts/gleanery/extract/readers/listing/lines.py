"""The lines of a page as a listing sees them: whole, and with the phrases in each."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from gleanery.extract.geometry import phrase
from gleanery.extract.geometry.sheet import Sheet

# In heights of the type. The lines of a centred cell overlap the row's own by more than this.
SAME_LINE = 0.3


@dataclass(eq=False)
class Line(phrase.Line):
    phrases: Sequence[phrase.Phrase] = ()

    @cached_property
    def y(self) -> float:
        return self.box.y_mid


def lines_of(sheet: Sheet) -> list[Line]:
    rows: list[list[phrase.Phrase]] = []
    for one in sheet.phrases:
        if rows and one.box.y_mid - rows[-1][-1].box.y_mid <= SAME_LINE * one.tokens[0].size:
            rows[-1].append(one)
        else:
            rows.append([one])
    ordered = (sorted(row, key=lambda one: one.box.x0) for row in rows)
    return [Line(sheet.page.number, [t for p in row for t in p.tokens], row) for row in ordered]
