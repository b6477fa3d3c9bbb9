"""The amounts on a line of a bank statement, each with the sign or side that stands apart."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gleanery.extract.geometry.heads import CENTS
from gleanery.extract.geometry.phrase import Line
from gleanery.values.digits import DecimalMark
from gleanery.values.numbers import Number, Side, parse_number

MOST_WORDS = 5
LONGEST_SIGN = 3
# In ems: how far before and after an amount its sign may stand.
REACH_BEFORE, REACH_AFTER = 1.5, 3.0


@dataclass(frozen=True)
class Amounts:
    mark: DecimalMark | None
    positive: Side

    def number(self, text: str) -> Number | None:
        number = parse_number(text.removesuffix("+").strip(), self.mark, positive=self.positive)
        return number if number and number.is_point else None

    def pieces(self, runs: Sequence[Line]) -> Iterator[tuple[Line, Number | None]]:
        """The runs, with an amount in cents cut off the end of a text."""
        for run in self._with_signs(runs):
            if number := self.number(run.text):
                yield run, number
                continue
            starts = range(max(len(run.tokens) - MOST_WORDS, 1), len(run.tokens))
            ends = (Line(run.page, run.tokens[start:]) for start in starts)
            end = next((e for e in ends if CENTS.search(e.text) and self.number(e.text)), None)
            yield Line(run.page, run.tokens[: -len(end.tokens)]) if end else run, None
            if end:
                yield end, self.number(end.text)

    def _with_signs(self, runs: Sequence[Line]) -> list[Line]:
        if any(run.text == "=" for run in runs):
            return list(runs)  # The signs of an equation belong to no amount.
        found = list(runs[:1])
        for run in runs[1:]:
            last, gap = found[-1], (run.box.x0 - found[-1].box.x1) / run.size
            is_near = (_is_sign(last) and gap < REACH_BEFORE) or (
                _is_sign(run) and gap < REACH_AFTER
            )
            if is_near and self.number(f"{last.text} {run.text}"):
                found[-1] = Line(run.page, last.tokens + run.tokens)
            else:
                found.append(run)
        return found


def _is_sign(run: Line) -> bool:
    return len(run.text) <= LONGEST_SIGN and not any(map(str.isdigit, run.text))
