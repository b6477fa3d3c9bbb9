"""The figures of a statement, and whether each is money, a count or something else."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cache, cached_property
from itertools import pairwise
from typing import Literal

from gleanery.extract.geometry.entries import Entry, Row
from gleanery.extract.proposal import Claim
from gleanery.model.lexicon import Lexicon, lexicon_of
from gleanery.values.currencies import find_currency
from gleanery.values.numbers import Number
from gleanery.values.scales import find_scale

Kind = Literal["money", "per_share", "count", "other"]

LARGEST_PER_SHARE = 10**4
LARGEST_PERCENT = 1000
# Times the size of a header.
TITLE_SIZE = 1.3
TITLE_GAP = 2.0

_AMOUNT = re.compile(r"\d[.,]\d")


@dataclass(eq=False)
class Figure:
    """A cell in a column of amounts. `path` has its headers, the nearest first."""

    entry: Entry
    row: Row
    path: list[Entry]
    number: Number | None
    minus: Entry | None = None
    kind: Kind = "money"
    scale: Claim | None = None
    """None while nothing that is printed gives one."""
    currency: Claim | None = None
    doubts: list[str] = field(default_factory=list)
    suspicions: list[str] = field(default_factory=list)
    """Doubts about its unit, which fall away if it adds up with other figures."""
    column_doubts: list[str] = field(default_factory=list)

    @property
    def column(self) -> int:
        return self.entry.cell.column

    @property
    def value(self) -> Decimal:
        return self.number.value if self.number else Decimal(0)

    @property
    def decimals(self) -> int:
        return -int(self.value.as_tuple().exponent)

    @property
    def sign(self) -> str:
        return self.number.sign if self.number else ""

    @property
    def has_unit(self) -> bool:
        is_change = lexicon_of().pattern("%|<statement.basis_points>$").search(self.entry.text)
        return self.entry.unit is not None or is_change is not None

    @cached_property
    def heads(self) -> list[Entry]:
        """Its path without a remark such as `(in thousands)`, or a title, larger or apart."""
        own = self.path[:1]
        for lower, upper in pairwise(self.path):
            level = (
                e
                for header in self.row.headers
                if lower in header.values()
                for e in header.values()
            )
            gap = min(entry.box.y0 for entry in (lower, *level)) - upper.box.y1
            if gap >= TITLE_GAP * lower.boxes[0].height:
                break
            is_title = upper.words[0].size > TITLE_SIZE * own[0].words[0].size
            own += [upper] * (not is_title and upper.cell.column > 0)
        return [entry for entry in own if not is_remark(entry)] or self.path

    @property
    def labels(self) -> list[str]:
        """Its row's, then those of the headings outwards."""
        return [self.row.text, *(heading.text for heading in reversed(self.row.headings))]


def is_remark(entry: Entry) -> bool:
    return entry.text.startswith("(") and len(entry.words) > 1 and bool(find_scale(entry.text))


def usual_decimals(figures: Sequence[Figure]) -> int:
    counts = Counter(
        figure.decimals for figure in figures if figure.value and figure.kind == "money"
    )
    return counts.most_common(1)[0][0] if counts else 0


class Kinds:
    """A figure's own sign decides, then the header of its column, its label and its headings."""

    def __init__(self, figures: Sequence[Figure], lexicon: Lexicon) -> None:
        self._figures = figures
        self._says = cache(lambda key, text: bool(lexicon.find(f"statement.{key}", text)))
        self._signed = {figure.column for figure in figures if figure.sign}
        self._first = {figure.column: figure for figure in reversed(figures)}

    def assign(self) -> None:
        for figure in self._figures:
            figure.kind = self._by_column(figure)
        self._spread_percent()
        usual = usual_decimals(self._figures)
        # Beside amounts with cents, a column of small whole numbers counts them.
        fine = {f.column for f in self._figures if f.decimals or abs(f.value) >= LARGEST_PERCENT}
        fine |= self._signed | {f.column for f in self._figures if not f.value}
        for figure in self._figures:
            if figure.kind == "money" and usual == 2 and figure.column not in fine:
                figure.kind = "other"
            elif figure.kind == "money":
                figure.kind = self._by_labels(figure, usual)

    def _by_column(self, figure: Figure) -> Kind:
        is_serial = re.fullmatch(r"\d{10,}", figure.entry.text)
        if figure.has_unit or is_serial or (figure.number and not figure.number.is_point):
            return "other"
        own = [entry for entry in figure.heads if not self._says("exception", entry.text)]
        # A year or a remark may stand under the head that names the column, and it may wrap.
        named = [e for e in own if re.search(r"[^\W\d]|%", e.text) or find_currency(e.text)]
        lines = (e.text for e in named[::-1] if e.cell.column_span == named[0].cell.column_span)
        head = " ".join(lines)
        if self._says("per_share", head) or self._says("price", head):
            return "per_share"
        # A sum of money may close a column of counts.
        is_count = self._says("count", head) and not (
            figure.sign or self._first[figure.column].sign
        )
        is_signed = figure.column in self._signed and not is_count
        if is_signed or self._says("amount", head) or find_currency(head):
            return "money"
        if any(self._says("percent", entry.text) for entry in own) or self._says("rate", head):
            return "other"
        return "count" if is_count else "money"

    def _spread_percent(self) -> None:
        """A per cent sign on the first figure of a column or a heading holds for the rest."""
        running: dict[tuple[int, Row | None], bool] = {}
        bare = {figure.column for figure in self._figures if figure.value and not figure.has_unit}
        in_percent = {figure.column for figure in self._figures if figure.has_unit} - bare
        opens = {c: first.has_unit and c not in self._signed for c, first in self._first.items()}
        for figure in self._figures:
            place = figure.column, next(reversed(figure.row.headings), None)
            if figure.sign:
                running[place] = False
            elif figure.value or figure.has_unit:
                running.setdefault(place, figure.has_unit or opens[figure.column])
            units = {entry.unit is not None for entry in figure.row.cells if entry.number}
            if running.get(place) and abs(figure.value) >= LARGEST_PERCENT:
                figure.suspicions.append("the figures above it are in per cent")
            elif running.get(place) or figure.column in in_percent or units == {True}:
                figure.kind = "other"

    def _by_labels(self, figure: Figure, usual_decimals: int) -> Kind:
        """Cents tell `Earnings per share` from `Dividends ($0.40 per share)` in millions."""
        is_small = abs(figure.value) < LARGEST_PER_SHARE and figure.decimals >= 2
        is_odd = is_small and figure.decimals != usual_decimals
        for label in figure.labels:
            per_share = self._says("per_share", label) and (is_odd or not _AMOUNT.search(label))
            if not figure.sign and self._says("other_unit", label):
                return "other"
            if not figure.sign and self._says("counted", label) and not (per_share and is_odd):
                return "count"
            is_own = label is figure.row.text and self._says("only_per_share", label)
            if per_share and (
                is_small or is_own or (not figure.value and self._is_small_row(figure))
            ):
                return "per_share"
        return "money"

    @staticmethod
    def _is_small_row(figure: Figure) -> bool:
        values = figure.row.values.values()
        return any(values) and all(not v or v != v.to_integral_value() for v in values)
