"""Find the totals of a statement and check them.

Rows wait on a stack until a total covers them, and the total then waits in their place. So a grand
total finds its subtotals, and `Net income` finds the income before taxes and the tax.
"""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache
from itertools import pairwise, product, takewhile

from gleanery.extract.readers.statement.rows import Row
from gleanery.model.box import Box

TOTAL_WORDS = (
    *(
        r"(?:sub-?)?total",
        "totals",
        "totaal",
        "sum",
        r"\w*summe",
        r"gesamt(?:betrag)?",
        "insgesamt",
    ),
    *("übertrag", "(?:carried|brought) forward"),
)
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

_OF_WHICH = re.compile(r"(?i)\W*(?:of which|thereof|davon|darunter|dont)\b")


@dataclass(frozen=True)
class _Match:
    count: int
    sums: dict[int, Decimal]
    agreeing: int
    odds: float
    """How unlikely it is that so many columns agree by chance."""
    is_signed: bool = False


class Adder:
    def __init__(self, rules: Mapping[int, Sequence[Box]], total_words: Sequence[str]) -> None:
        self._rules = rules
        words = "|".join([*TOTAL_WORDS, *map(re.escape, total_words)])
        self._total_word = re.compile(rf"(?i)^\W*(?:grand )?(?:{words})\b|\b(?:{words})\W*$")

    def mark_totals(self, rows: Sequence[Row]) -> None:
        stack: list[Row] = []
        openers = {b for a, b in pairwise(rows) if not a.cells}
        hidden: set[Row] = set()
        for number, row in enumerate(rows):
            if not row.values or row in hidden or _OF_WHICH.match(row.text):
                continue
            previous = rows[number - 1] if number else row
            match = self._match(row, previous, stack, openers)
            if match and match.is_signed and _is_last_part(rows, number, stack):
                match = None
            is_sound = match is not None and match.agreeing == len(row.values)
            if not is_sound and (parts := _parts_below(rows, number)):
                row.first, row.sums = row, dict(row.values)
                hidden.update(parts)
            elif match:
                top = stack[-match.count]
                row.first, row.sums = top.first or top, match.sums
                del stack[-match.count :]
            stack.append(row)

    def _match(self, row: Row, previous: Row, stack: list[Row], openers: set[Row]) -> _Match | None:
        is_named = bool(self._total_word.search(row.text))
        is_ruled = self._is_ruled(row, previous)
        is_bold = row.line.bold and not previous.line.bold
        looks_total = is_named or is_ruled or row.line.bold or not row.label
        stands_out = is_named or (is_ruled and (is_bold or not row.label))
        matches = list(_plain_matches(row, stack, len(stack) if stands_out else MOST_PARTS))
        whole = [m for m in matches if m.agreeing == len(row.values)]
        whole = [m for m in whole if stands_out or (m.count > 1 and _is_proof(m, looks_total))]
        if is_ruled and not whole and _repeats(row, previous):
            return matches[0]
        if whole:
            # Rows of zeros above the parts belong to the sum as far up as their heading.
            opening = (m for m in whole if (stack[-m.count].first or stack[-m.count]) in openers)
            return next(opening, whole[0])
        signed = list(_signed_matches(row, stack, MOST_SIGNED_PARTS if looks_total else 2))
        for match in signed:
            if match.agreeing == len(row.values) and _is_proof(match, looks_total):
                return match
        partial = [m for m in matches + signed if m.count > 1 and _is_proof(m, looks_total=False)]
        partial = [m for m in partial if 2 * m.agreeing >= len(row.values)]
        if partial and looks_total:
            return max(partial, key=lambda match: match.agreeing)
        if not previous.cells:
            return None
        if stands_out:
            # If nothing comes close, it was meant to add up the items since the last total.
            items = sum(1 for _ in takewhile(lambda part: not part.first, reversed(stack)))
            return _near(row, matches + signed) or next(iter(matches[items - 1 :]), None)
        if not (is_ruled or is_bold) or previous.first:
            return None
        several = [match for match in matches if match.count > 1]
        return _near(row, several) or _near(row, signed[:1])

    def _is_ruled(self, row: Row, previous: Row) -> bool:
        """Whether a rule lies over its amounts that is not the underline of a total above."""
        line, box = row.line, row.cells[-1].box
        top = previous.line.y if previous.line.page == line.page else 0
        top = max(top, line.y - 1.5 * line.size) if previous.first else top
        rules = self._rules[line.page]
        return any(top < rule.y_mid < line.y and rule.x_overlap(box) > 0 for rule in rules)


def _repeats(row: Row, previous: Row) -> bool:
    """A subtotal of one item. Diluted figures often equal the basic ones without being one."""
    is_same = row.values == previous.values and any(row.values.values())
    return is_same and not previous.first and "diluted" not in row.text.lower()


def mark_carried_sums(rows: Sequence[Row]) -> None:
    """German accounts print the sum of an inner column beside its last item, one column on."""
    for number, row in enumerate(rows):
        for column in [] if row.first else [c for c in row.values if c - 1 in row.values]:
            total = row.values[column - 1]
            for part in reversed(rows[max(number - MOST_PARTS, 0) : number]):
                if column in part.values or column - 1 not in part.values:
                    break
                total += part.values[column - 1]
                if total == row.values[column] != row.values[column - 1]:
                    row.sums[column] = total


def _is_last_part(rows: Sequence[Row], number: int, stack: Sequence[Row]) -> bool:
    """The last item of equity is also the assets less all else, but the next row adds it up."""
    following = (row for row in rows[number + 1 : number + MOST_PARTS] if any(row.values.values()))
    total = next(following, None)
    return total is not None and any(
        match.count > 1 and match.agreeing == len(total.values)
        for match in _plain_matches(total, [*stack[-MOST_PARTS:], rows[number]], MOST_PARTS)
    )


def _is_proof(match: _Match, looks_total: bool) -> bool:
    return match.odds >= (HINT if looks_total else PROOF)


def _near(row: Row, matches: Sequence[_Match]) -> _Match | None:
    """The sum that a total misses narrowly: a plain one if there is any."""
    size = sum(map(abs, row.values.values()))
    near = [match for match in matches if _miss(row, match) < NEAR * size]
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


def _plain_matches(row: Row, stack: Sequence[Row], most: int) -> Iterator[_Match]:
    sums = dict.fromkeys(row.values, Decimal(0))
    terms = 0
    for count in range(1, min(len(stack), most) + 1):
        part = stack[-count]
        sums = {column: sums[column] + _value(part, column, row) for column in sums}
        terms += any(part.values.values())
        yield _compare(row, count, sums, tries=count if terms > 1 else math.inf)


def _signed_matches(row: Row, stack: Sequence[Row], most: int) -> Iterator[_Match]:
    """The first part less some of the others; of many others, less one or less all."""
    for count in range(2, min(len(stack), 2 * most) + 1):
        first, *others = stack[-count:]
        terms = {c: [_value(part, c, row) for part in others] for c in row.values}
        mixes = _mixes(count - 1, every=count <= most)
        for signs in mixes:
            sums = {
                column: _value(first, column, row) + sum(map(Decimal.__mul__, values, signs))
                for column, values in terms.items()
            }
            has_terms = any(first.values.values()) and any(map(any, terms.values()))
            tries = count * len(mixes) if has_terms else math.inf
            yield replace(_compare(row, count, sums, tries), is_signed=True)


@cache
def _mixes(count: int, *, every: bool) -> list[tuple[int, ...]]:
    if every:
        return [*product((-1, 1), repeat=count)][:-1]
    single = (tuple(-1 if n == minus else 1 for n in range(count)) for minus in range(count))
    return [(-1,) * count, *single]


def _compare(row: Row, count: int, sums: dict[int, Decimal], tries: float) -> _Match:
    agreeing = [value for column, value in row.values.items() if sums[column] == value]
    # Trailing zeros are left out: round amounts agree by chance far more often.
    digits = sum(len(value.normalize().as_tuple().digits) for value in set(agreeing) if value)
    return _Match(count, sums, len(agreeing), 10 ** min(digits, 30) / tries)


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
    return direct if len(direct) > 1 and sums == total.values and any(sums.values()) else []
