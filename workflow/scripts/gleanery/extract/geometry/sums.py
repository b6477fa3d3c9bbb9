"""Whether figures add up, and which rows of a grid are totals.

Rows wait on a stack until a total covers them, and the total then waits in their place. So a grand
total finds its subtotals, and `Net income` finds the income before taxes and the tax.
"""

from __future__ import annotations

import math
import re
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache
from itertools import pairwise, product, takewhile

from gleanery.extract.geometry.entries import Row, upright
from gleanery.model.document import Document
from gleanery.model.lexicon import Lexicon

# Of a row that is not marked as a total, so that a long ledger is not added up at every row.
MOST_PARTS = 40
# Costs are often printed without a sign. Each mix of signs is tried for so many parts.
MOST_SIGNED_PARTS = 7
# A match counts as proof if it is this many times less likely than chance, or the next if the row
# looks like a total anyway.
PROOF = 2000
HINT = 5
# A ruled row that misses the sum above it by less than this share was meant to be that sum.
NEAR = Decimal("0.1")
MOSTLY = 0.8
FEW_ROWS = 3
FEW_COLUMNS = 2

_NUMBERED = re.compile(r"\w{1,4}[.)](?: |$)")


def rounding_of(figures: Iterable[Decimal]) -> Decimal:
    """How far from zero rounding alone can take a sum of these figures, as they are printed."""
    units = (Decimal(1).scaleb(int(figure.as_tuple().exponent)) for figure in figures if figure)
    return sum(units, Decimal(0)) / 2


def adds_up(parts: Sequence[Decimal], total: Decimal, *, rounded: bool = True) -> bool:
    """Each figure may be off by half of its last printed place, unless they are exact."""
    miss = abs(sum(parts, Decimal(0)) - total)
    return not miss or (rounded and miss < rounding_of([*parts, total]))


def mark_totals(
    document: Document,
    rows: Sequence[Row],
    lexicon: Lexicon,
    *,
    rounded: bool,
    signed: bool = True,
    total_words: Sequence[str] = (),
) -> None:
    """Set `role`, `first`, `sums` and `agrees` of the totals, and `total` of their parts.

    Take out of `Row.values` first what is no part of any sum, such as shares in per cent.
    Unless `signed`, no part is ever subtracted.
    """
    _Adder(document, lexicon, total_words, rounded=rounded, signed=signed).mark_totals(rows)
    _mark_carried_sums(rows)


@dataclass(frozen=True)
class _Match:
    count: int
    sums: dict[int, Decimal]
    agreeing: frozenset[int]
    odds: float
    """How unlikely it is that so many columns agree by chance."""
    is_signed: bool = False


class _Adder:
    def __init__(
        self,
        document: Document,
        lexicon: Lexicon,
        total_words: Sequence[str],
        *,
        rounded: bool,
        signed: bool,
    ) -> None:
        self._document = document
        self._rounded = rounded
        self._signed = signed
        self._ruled: set[Row] = set()
        own = "".join(rf"|(?i:\b{re.escape(word)}\b)" for word in total_words)
        words = f"(?:<common.total>|<common.subtotal>|<statement.total>{own})"
        self._total_word = lexicon.pattern(rf"^\W*{words}|{words}\W*$")
        self._is_part = lexicon.pattern(r"\W*<common.of_which>").match

    def mark_totals(self, rows: Sequence[Row]) -> None:
        stack: list[Row] = []
        openers = {b for a, b in pairwise(rows) if a.role == "heading"}
        hidden: set[Row] = set()
        pairs = [(above, row) for above, row in pairwise(rows) if row.values]
        self._ruled = {row for above, row in pairs if self._is_ruled(row, above)}
        if len(self._ruled) > max(MOSTLY * len(pairs), FEW_ROWS):
            # Where every row is ruled, a rule marks no total.
            self._ruled = set()
        for number, row in enumerate(rows):
            if not row.values or row in hidden or self._is_part(row.text):
                continue
            previous = rows[number - 1] if number else row
            match = self._match(row, previous, stack, openers)
            if match and match.is_signed and _is_last_part(rows, number, stack):
                match = None
            is_sound = match is not None and len(match.agreeing) == len(row.values)
            if not is_sound and (parts := _parts_below(rows, number)):
                _make_total(row, row, parts, dict(row.values), row.values)
                hidden.update(parts)
            elif match:
                top = stack[-match.count]
                _make_total(
                    row, top.first or top, stack[-match.count :], match.sums, match.agreeing
                )
                del stack[-match.count :]
            elif self._total_word.search(row.text):
                row.role = "total"
            stack.append(row)

    def _match(self, row: Row, previous: Row, stack: list[Row], openers: set[Row]) -> _Match | None:
        is_named = bool(self._total_word.search(row.text))
        is_ruled = row in self._ruled
        is_bold = row.bold and not previous.bold
        looks_total = is_named or is_ruled or row.bold or not row.labels
        stands_out = is_named or (is_ruled and (is_bold or not row.labels))
        rounded = self._rounded and looks_total
        matches = list(
            _plain_matches(row, stack, len(stack) if stands_out else MOST_PARTS, rounded)
        )
        whole = [m for m in matches if len(m.agreeing) == len(row.values)]
        whole = [m for m in whole if stands_out or (m.count > 1 and _is_proof(m, looks_total))]
        if is_ruled and not whole and _repeats(row, previous):
            return matches[0]
        if whole:
            whole = [m for m in whole if m.sums == row.values] or whole
            # Rows of zeros above the parts belong to the sum as far up as their heading.
            opening = (m for m in whole if (stack[-m.count].first or stack[-m.count]) in openers)
            return next(opening, whole[0])
        most = (MOST_SIGNED_PARTS if looks_total else 2) * self._signed
        signed = list(_signed_matches(row, stack, most, rounded))
        for match in sorted(signed, key=lambda match: match.sums != row.values):
            if len(match.agreeing) == len(row.values) and _is_proof(match, looks_total):
                return match
        partial = [m for m in matches + signed if m.count > 1 and _is_proof(m, looks_total=False)]
        partial = [m for m in partial if 2 * len(m.agreeing) >= len(row.values)]
        if partial and looks_total:
            return max(partial, key=lambda match: len(match.agreeing))
        if previous.role == "heading":
            return None
        if stands_out:
            # If nothing comes close, it was meant to add up the items since the last total.
            items = sum(1 for _ in takewhile(lambda part: not part.first, reversed(stack)))
            meant = next(iter(matches[items - 1 :]), None)
            # A misprint spoils one column. Where all fail, its parts are not the rows above.
            is_misprint = bool(meant and (meant.agreeing or len(row.values) == 1))
            is_misprint &= all(not v or (meant and meant.sums[c]) for c, v in row.values.items())
            is_misprint = is_misprint and (
                is_ruled or is_bold or (items > 1 and previous.role == "item")
            )
            return _near(row, matches + signed) or (meant if is_misprint else None)
        if not (is_ruled or is_bold) or previous.first:
            return None
        several = [match for match in matches if match.count > 1]
        return _near(row, several) or _near(row, signed[:1])

    def _is_ruled(self, row: Row, previous: Row) -> bool:
        """Whether a rule lies over its amounts that is not the underline of a total above."""
        box, above = row.entries[max(row.values)].box, previous.cells[-1].box
        top = above.y1 - previous.size / 2 if previous.page == row.page else 0
        top = max(top, box.y_mid - 1.5 * row.size) if previous.first else top
        angle = row.cells[-1].words[0].angle
        turned = (upright(rule, angle) for rule in self._document.page(row.page).rules)
        rules = (rule for rule in turned if rule.width > rule.height)
        return any(top < rule.y_mid < box.y_mid and rule.x_overlap(box) > 0 for rule in rules)


def _make_total(
    row: Row, first: Row, parts: Sequence[Row], sums: dict[int, Decimal], agreeing: Container[int]
) -> None:
    """A column that is blank in all parts but one, as in a roll-forward, was never a sum."""
    filled = {c: sum(c in part.values for part in parts) for c in sums}
    is_sum = {c: len(parts) < 2 or (filled[c] != 1 and bool(filled[c] or sums[c])) for c in sums}
    row.role, row.first, row.sums = "total", first, sums
    row.agrees = {c: c in agreeing for c in sums if c in agreeing or is_sum[c]}
    for part in parts:
        part.total = row


def _repeats(row: Row, previous: Row) -> bool:
    """A subtotal of one item."""
    is_same = row.values == previous.values and any(row.values.values())
    return is_same and not previous.first


def _mark_carried_sums(rows: Sequence[Row]) -> None:
    """German accounts print the sum of an inner column beside its last item, one column on."""
    for number, row in enumerate(rows):
        for column in [] if row.first else [c for c in row.values if c - 1 in row.values]:
            total = row.values[column - 1]
            for part in reversed(rows[max(number - MOST_PARTS, 0) : number]):
                if column in part.values or column - 1 not in part.values:
                    break
                total += part.values[column - 1]
                if total == row.values[column] != row.values[column - 1]:
                    row.sums[column], row.agrees[column] = total, True


def _is_last_part(rows: Sequence[Row], number: int, stack: Sequence[Row]) -> bool:
    """The last item of equity is also the assets less all else, but the next row adds it up."""
    following = (row for row in rows[number + 1 : number + MOST_PARTS] if any(row.values.values()))
    total = next(following, None)
    return total is not None and any(
        match.count > 1 and len(match.agreeing) == len(total.values)
        for match in _plain_matches(total, [*stack[-MOST_PARTS:], rows[number]], MOST_PARTS, False)
    )


def _is_proof(match: _Match, looks_total: bool) -> bool:
    return match.odds >= (HINT if looks_total else PROOF)


def _near(row: Row, matches: Sequence[_Match]) -> _Match | None:
    """The sum that a total misses narrowly: a plain one if there is any."""
    size = sum(map(abs, row.values.values()))
    near = [match for match in matches if _miss(row, match) < NEAR * size]
    # A misprint does not spoil each of many columns.
    near = [match for match in near if match.agreeing or len(row.values) <= FEW_COLUMNS]
    return min(near, key=lambda match: (match.is_signed, _miss(row, match)), default=None)


def _miss(row: Row, match: _Match) -> Decimal:
    return sum(
        (abs(match.sums[column] - value) for column, value in row.values.items()), Decimal(0)
    )


def _value(part: Row, column: int, total: Row) -> Decimal:
    """Items may stand in an inner column, and their total in the next."""
    if len(total.values) == len(part.values) == 1 and column - 1 in part.values:
        return part.values[column - 1]
    return part.values.get(column, Decimal(0))


def _plain_matches(row: Row, stack: Sequence[Row], most: int, rounded: bool) -> Iterator[_Match]:
    sums = dict.fromkeys(row.values, Decimal(0))
    slack = (
        {column: rounding_of([value]) for column, value in row.values.items()} if rounded else {}
    )
    terms = 0
    for count in range(1, min(len(stack), most) + 1):
        part = stack[-count]
        sums = {column: sums[column] + _value(part, column, row) for column in sums}
        slack = {c: so_far + rounding_of([_value(part, c, row)]) for c, so_far in slack.items()}
        terms += any(part.values.values())
        yield _compare(row, count, sums, slack, tries=count if terms > 1 else math.inf)


def _signed_matches(row: Row, stack: Sequence[Row], most: int, rounded: bool) -> Iterator[_Match]:
    """The first part less some of the others; of many others, less one or less all."""
    for count in range(2, min(len(stack), 2 * most) + 1):
        first, *others = stack[-count:]
        terms = {c: [_value(part, c, row) for part in others] for c in row.values}
        mixes = _mixes(count - 1, every=count <= most)
        figures = {c: [row.values[c], _value(first, c, row), *terms[c]] for c in terms}
        slack = {column: rounding_of(figures[column]) for column in figures if rounded}
        for signs in mixes:
            sums = {
                column: _value(first, column, row) + sum(map(Decimal.__mul__, values, signs))
                for column, values in terms.items()
            }
            has_terms = any(first.values.values()) and any(map(any, terms.values()))
            tries = count * len(mixes) if has_terms else math.inf
            yield replace(_compare(row, count, sums, slack, tries), is_signed=True)


@cache
def _mixes(count: int, *, every: bool) -> list[tuple[int, ...]]:
    if every:
        return [*product((-1, 1), repeat=count)][:-1]
    single = (tuple(-1 if n == minus else 1 for n in range(count)) for minus in range(count))
    return [(-1,) * count, *single]


def _compare(
    row: Row, count: int, sums: dict[int, Decimal], slack: dict[int, Decimal], tries: float
) -> _Match:
    misses = {column: abs(sums[column] - value) for column, value in row.values.items()}
    agreeing = frozenset(c for c, miss in misses.items() if not miss or miss < slack.get(c, 0))
    # Trailing zeros are left out: round amounts agree by chance far more often.
    values = {row.values[column] for column in agreeing}
    digits = sum(len(value.normalize().as_tuple().digits) for value in values if value)
    tries *= (count + 1) ** sum(bool(misses[column]) for column in agreeing)
    return _Match(count, sums, agreeing, 10 ** min(digits, 30) / tries)


def _parts_below(rows: Sequence[Row], number: int) -> list[Row]:
    """Some statements print a total first, and its parts indented under it."""
    total, parts = rows[number], []
    for position in range(number + 1, len(rows)):
        row = rows[position]
        if not row.values or row.indent <= total.indent + 1:
            break
        parts.append(row)
    direct = [row for row in parts if row.indent <= parts[0].indent + 1]
    sums = {c: sum((row.values.get(c, 0) for row in direct), Decimal(0)) for c in total.values}
    # A lone row below may as well be the total, unless both are numbered as in an outline.
    is_telling = len(direct) > 1 or all(_NUMBERED.match(r.texts[0]) for r in (total, *direct))
    return direct if is_telling and sums == total.values and any(sums.values()) else []
