"""Which of several totals is charged: not one before a discount or tax, nor one with old debts."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

from gleanery.extract.geometry.phrase import Phrase, rows_of
from gleanery.extract.geometry.sheet import Sheet
from gleanery.extract.readers.form.fitting import Shape
from gleanery.extract.readers.form.hints import FormHint
from gleanery.extract.readers.form.places import Placed

# How far from a total, in heights of its line, other amounts bear on it.
TOTALS_BLOCK = 12

_MONEY = Shape("money")


def charged(
    sheet: Sheet, total: Placed, labelled: Sequence[Placed], hint: FormHint
) -> tuple[Placed, str]:
    """Of a total and all labelled ones on its sheet, the one to read, and any doubt."""
    box, reach = total.box, TOTALS_BLOCK * total.box.height
    for row, amount in _rows(sheet, box.y0 - reach, box.y0):
        if _says(row, hint.without):
            own = (one for one in labelled if one.value.size + amount == total.value.size)
            total = next(own, total)
    return _carried_down(sheet, total, labelled, hint)


def _carried_down(
    sheet: Sheet, total: Placed, labelled: Sequence[Placed], hint: FormHint
) -> tuple[Placed, str]:
    box, start = total.box, total.value.size
    running, discount = start, None
    for row, amount in _rows(sheet, box.y1, box.y1 + TOTALS_BLOCK * box.height):
        if amount == start:
            break
        if amount == running:
            beside = (one for one in labelled if one.box.y_overlap(row[-1].box) > 0)
            last = next((one for one in beside if one.value.size == running), None)
            return (last, "") if last else (total, f"the lines under it come to {running}")
        if _says(row, hint.reduced_by):
            running, discount = running - amount, row[-1]
        elif _says(row, hint.raised_by):
            running += amount
    later = [one for one in labelled if discount and one.box.y_mid > discount.box.y1]
    if later and all(one.value.size != start for one in later):
        return total, "a discount and another total follow it"
    return total, ""


def _rows(sheet: Sheet, top: float, bottom: float) -> Iterator[tuple[list[Phrase], Decimal]]:
    """The lines that end in an amount, with its size."""
    for row in rows_of(sheet.between(top, bottom)):
        tokens = row[-1].tokens
        values = (_MONEY.read(tokens[start:]) for start in range(len(tokens)))
        if amount := next((value.size for value in values if value and value.is_evident), None):
            yield row, amount


def _says(row: Sequence[Phrase], pattern: str | None) -> bool:
    return bool(pattern and re.search(pattern, " ".join(p.text for p in row), re.IGNORECASE))
