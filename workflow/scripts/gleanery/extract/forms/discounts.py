"""A total that a discount follows is not yet what is charged."""

from __future__ import annotations

import re
from collections.abc import Sequence
from decimal import Decimal

from gleanery.extract.forms.fitting import Shape
from gleanery.extract.forms.places import Placed
from gleanery.extract.forms.sheet import Phrase, Sheet, rows_of

# How far under a total, in heights of its line, other amounts bear on it.
TOTALS_BLOCK = 12

_MONEY = Shape("money")


def after_discounts(
    sheet: Sheet, total: Placed, others: Sequence[Placed], discount: str
) -> tuple[Placed, str]:
    """Of a total and the other labelled ones on its sheet, the one charged, and any doubt."""
    box = total.box
    left, last = total.value.size, None
    for row in rows_of(sheet.between(box.y1, box.y1 + TOTALS_BLOCK * box.height)):
        if not (amount := _last_amount(row)):
            continue
        if re.search(discount, " ".join(phrase.text for phrase in row), re.IGNORECASE):
            left, last = left - amount, row[-1]
        elif last and amount == total.value.size:
            break
        elif last and amount == left:
            labelled = (one for one in others if one.box.y_overlap(row[-1].box) > 0)
            charged = next((one for one in labelled if one.value.size == left), None)
            return (charged, "") if charged else (total, f"a discount leaves {left}")
    later = [one for one in others if last and one.box.y_mid > last.box.y1]
    if later and all(one.value.size != total.value.size for one in later):
        return total, "a discount and another total follow it"
    return total, ""


def _last_amount(row: Sequence[Phrase]) -> Decimal | None:
    tokens = row[-1].tokens
    values = (_MONEY.read(tokens[start:]) for start in range(len(tokens)))
    return next((value.size for value in values if value and value.is_evident), None)
