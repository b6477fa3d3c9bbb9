"""Assets beside liabilities are two tables; a column of remarks between amounts is not."""

from gleanery.model.lexicon import lexicon_of
from gleanery.parse.patterns import YEAR
from gleanery.parse.tables.amounts import is_amount, is_money
from gleanery.parse.tables.grid import Layout
from gleanery.parse.tables.slot import Slot

MIN_ROWS = 3


def cut_between_panels(table: Layout) -> float | None:
    """Where the second of two tables begins."""
    slots = [slot for row in table.amount_rows for slot in row]
    for column in range(2, table.columns - 1):
        labels = [slot for slot in slots if slot.left == column and _is_label(slot)]
        if len(labels) >= MIN_ROWS and _are_apart(table, *_halves(slots, column)):
            # A column of numerals such as `A.` belongs to the labels after it.
            before = [slot.text for slot in table.filled if slot.left == column - 1]
            if 2 * sum(text.endswith(".") for text in before) > len(before):
                return table.xs[column - 1]
            return min(slot.phrases[0].x0 for slot in labels) - 1
    return None


def _halves(slots: list[Slot], column: int) -> tuple[list[Slot], list[Slot]]:
    return [s for s in slots if s.left < column], [s for s in slots if s.left >= column]


def _is_label(slot: Slot) -> bool:
    return sum(map(str.isalpha, slot.text)) > 3


def _is_statement(half: list[Slot]) -> bool:
    labelled = {slot.top for slot in half if _is_label(slot)}
    valued = {slot.top for slot in half if is_amount(slot.text)}
    has_money = any(is_money(slot.text) for slot in half)
    return has_money and len(labelled & valued) >= max(2, len(valued) / 2)


def _are_apart(table: Layout, left: list[Slot], right: list[Slot]) -> bool:
    """Each has its totals, the same years or the same last amount, or their rows differ."""
    if not (_is_statement(left) and _is_statement(right)):
        return False
    total = lexicon_of().pattern("<common.total>|<statement.total>")
    heads = [s for s in table.filled if s.top < table.header_rows and YEAR.search(s.text)]
    years = [[s.text for s in half] for half in _halves(heads, min(slot.left for slot in right))]
    rows = [{slot.top for slot in half if _is_label(slot)} for half in (left, right)]
    lasts = {[slot.text for slot in half if is_money(slot.text)][-1] for half in (left, right)}
    return (
        all(any(total.search(slot.text) for slot in half) for half in (left, right))
        or (len(years[0]) > 1 and years[0] == years[1])
        or len(lasts) == 1
        or min(len(rows[0] - rows[1]), len(rows[1] - rows[0])) > 1
    )
