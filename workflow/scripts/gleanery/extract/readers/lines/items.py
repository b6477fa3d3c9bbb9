"""Which rows of a table are items, by quantity times price and by their sum."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from itertools import product

from gleanery.extract.geometry.entries import Entry, Row
from gleanery.extract.geometry.sheet import Sheet
from gleanery.extract.geometry.sums import rounding_of
from gleanery.extract.readers.form.roles.figures import TOTALS, FigureReader, is_money, mark_of
from gleanery.extract.readers.form.roles.mentions import caption_of, has_digit, has_word
from gleanery.extract.readers.lines.tables import FIGURES, Table
from gleanery.model.heartbeat import beat
from gleanery.model.lexicon import Lexicon
from gleanery.model.record import Evidence, Witness
from gleanery.values.numbers import Number, find_numbers, parse_number

NO_COLUMN = -1
# A price may be that of so many.
PRICE_UNITS = (1, 100, 1000)
# However many items are rounded, their sum may miss the printed one by no more.
MOST_ROUNDING = Decimal("0.05")
ENDS = ("earlier", "net", "tax", "included", *TOTALS)

Columns = dict[str, int]


@dataclass(frozen=True)
class Cell:
    number: Number
    evidence: list[Evidence]


@dataclass(eq=False)
class Item:
    """`multiplies` is None unless it has a quantity and a price."""

    row: Row
    columns: Columns
    figures: dict[str, Cell]
    multiplies: bool | None
    unknown_heads: list[str]
    in_sum: Witness | None = None

    @property
    def size(self) -> float:
        return self.row.entries[self.columns["amount"]].words[0].size


class ItemReader:
    def __init__(self, sheets: Sequence[Sheet], lexicon: Lexicon, until: Sequence[str]) -> None:
        self._lexicon, self.decimal_mark = lexicon, mark_of(sheets)
        self._is_aside = lexicon.pattern(r"^\W*<common.of_which>|<invoice.carried>").search
        self._captions = FigureReader(lexicon, dict.fromkeys(until, "net"), {})
        self._printed = [(_place(f.mention.evidence()), f) for f in self._captions.read(sheets)]
        self._totals = {
            place
            for place, figure in self._printed
            if figure.kind in ("net", *TOTALS) and figure.caption.unknown < 2
            if not (figure.mention.above and figure.mention.above.text == figure.caption.text)
        }

    def read(self, tables: Iterable[Table]) -> list[Item]:
        """Once the items add up, a further table counts only if they add up with it too."""
        items: list[Item] = []
        for table in tables:
            beat()
            readings = [self._items(table, columns) for columns in _mappings(table)]
            own = max(readings, key=partial(self._merit, table), default=[])
            is_known = table.columns("amount") or table.columns("price")
            is_complete = self._sum_of(items)
            is_confirmed = (is_known or not is_complete) and self._sum_of(items + own)
            if is_confirmed or (is_known and not is_complete):
                items += own
        # Items in smaller type may only break down the one above them.
        largest = max((item.size for item in items), default=0)
        main = [item for item in items if item.size >= largest - 0.2]
        proven = [item for item in items if item.multiplies]
        counted = main + [item for item in items if "quantity" in item.figures]
        for parts, confirmed in ((items, items), (main, counted), (proven, proven)):
            if witness := self._sum_of(parts):
                for item in confirmed:
                    item.in_sum = witness
                break
        return items

    def _merit(self, table: Table, items: Sequence[Item]) -> tuple[int, bool]:
        """Once one is no proof that a column under another head holds prices."""
        proven = [item for item in items if item.multiplies]
        is_named = all(table.roles[item.columns["price"]] == "price" for item in proven)
        is_shown = is_named or any(item.figures["quantity"].number.value != 1 for item in proven)
        return len(proven) * is_shown, bool(self._sum_of(items))

    def _items(self, table: Table, columns: Columns) -> list[Item]:
        """After a total, a table goes on only with an item that proves itself."""
        items, is_open, has_cents, so_far = list[Item](), True, False, Decimal(0)
        for row in table.rows:
            cells = {role: self._cell(row, columns[role]) for role in FIGURES}
            figures = {role: cell for role, cell in cells.items() if cell}
            multiplies = self._multiplies(figures, row, table)
            if not multiplies and self._is_aside(row.cells[0].text):
                continue
            if not is_open and items and row.texts == items[0].row.texts:
                break  # A copy of the bill begins.
            # Under an unknown caption, a subtotal still is the sum so far.
            is_sum = [cell.number.value for cell in figures.values()] == [so_far] and bool(items)
            is_sum = is_sum and (len(items) > 2 or bool(items[-1].multiplies))
            if is_sum or (multiplies is None and self._is_total(row, figures, columns, table)):
                is_open &= not items and not any(has_digit(entry.text) for entry in row.cells)
            elif "amount" in figures and len(row.cells) > 1:
                is_amount = is_money(row.text_in(columns["amount"]))
                has_cents |= is_amount
                # The sum bears out no zero, so that must look like the item before.
                is_like = not items or figures.keys() == items[-1].figures.keys()
                is_amount = (is_amount or not has_cents) and bool(
                    figures["amount"].number.value or is_like
                )
                is_one = (
                    "price" in figures
                    and figures["price"].number.value == figures["amount"].number.value
                )
                if multiplies or ((is_open or is_one) and is_amount):
                    unknown = self._unknown_heads(row, columns, table)
                    own = columns | {"description": _description(row, columns, table)}
                    items.append(Item(row, own, figures, multiplies, unknown))
                    is_open = True
                    so_far += figures["amount"].number.value
        return items

    def _cell(self, row: Row, column: int) -> Cell | None:
        """The number that a cell starts with; a unit or further lines may follow it."""
        entry = row.own(column)
        text = entry.first_line if entry else ""
        number, end = parse_number(text, self.decimal_mark, positive="debit"), len(text)
        if not number and "%" not in text:
            first, *others = *find_numbers(text, self.decimal_mark, spaced_groups=True), None
            # In `2 x 40 ft`, the second number is a size.
            if first and not first.start and (not any(others) or text[first.end :][:3] == " x "):
                number, end = first, first.end
        return Cell(number, row.entries[column].passage.evidence(0, end, "")) if number else None

    def _unknown_heads(self, row: Row, columns: Columns, table: Table) -> list[str]:
        """Of the columns that could hold a quantity or a price that the row lacks."""
        if all(self._cell(row, columns[role]) for role in FIGURES):
            return []
        lacking = [c for c in (columns["quantity"], columns["price"]) if has_digit(row.text_in(c))]
        unknown = [c for c in table.columns("") if c > columns.get("description", NO_COLUMN)]
        unread = [c for c in unknown if c not in columns.values() and self._cell(row, c)]
        return [table.heads[c] for c in unread + [c for c in lacking if not self._cell(row, c)]]

    def _multiplies(self, figures: dict[str, Cell], row: Row, table: Table) -> bool | None:
        """With the row's discount and tax, each as a rate, as an amount or as that of one."""
        if figures.keys() != FIGURES:
            return None
        quantity, price, amount = (
            abs(figures[role].number.value) for role in ("quantity", "price", "amount")
        )
        slack = rounding_of([amount]) + (quantity * rounding_of([price]) if price % 1 else 0)
        results = {quantity * price / units for units in PRICE_UNITS}
        for sign, role in ((-1, "discount"), (1, "tax")):
            for column in table.columns(role)[:2]:
                if number := next(find_numbers(row.text_in(column), self.decimal_mark), None):
                    by = sign * abs(number.value)
                    results |= {r + c for r in results for c in (r * by / 100, by, by * quantity)}
        return any(abs(result - amount) <= slack for result in results)

    def _is_total(self, row: Row, figures: dict[str, Cell], columns: Columns, table: Table) -> bool:
        """Freight and discounts are items if they stand among the descriptions."""
        if len(figures) == 1 and any(_place(c.evidence) in self._totals for c in figures.values()):
            return True
        level = row.own(columns["amount"]) or row.cells[-1]
        described = columns.get("description", NO_COLUMN)
        for entry in row.cells:
            column, text = entry.cell.column, _level_with(entry, level)
            if not has_word(text) or (table.roles[column] == "tax" and entry is not row.cells[0]):
                continue
            kind = self._captions.kind_of(text)
            caption = caption_of(text, self._lexicon, "invoice.totals")
            if column == described:
                is_part = kind == "part" and caption.says("total") and len(row.cells) == 2
                is_tax = kind == "tax" and not any(table.heads)
                return is_part or is_tax or (kind in ENDS and not caption.unknown)
            if (kind in ENDS and caption.unknown < 2) or (kind and column > described):
                return True
        return False

    def _sum_of(self, items: Sequence[Item]) -> Witness | None:
        """They add up to a figure that is no item's own, or to a total less the taxes."""
        amounts = [item.figures["amount"].number.value for item in items]
        if not any(amounts):
            return None
        whole, slack = sum(amounts), min(rounding_of(amounts), MOST_ROUNDING)
        own = {_place(item.figures["amount"].evidence) for item in items}
        column = items[-1].row.entries[items[-1].columns["amount"]].cell.box
        others = [figure for place, figure in self._printed if place not in own]
        taxes = [figure.mention.value.value for figure in others if figure.kind == "tax"]
        added = {0, sum(taxes), sum(taxes[-1:]), sum(set(taxes))}
        for figure in others:
            is_under = len(items) > 1 and figure.mention.box.x_overlap(column) > 0
            if figure.kind in ("net", *TOTALS) or (is_under and figure.kind in ("", "part")):
                rest = figure.mention.value.value - whole
                gaps = added if figure.kind in TOTALS else {0}
                if any(abs(rest - gap) <= slack for gap in gaps):
                    return Witness("sum", "sum of the items", tuple(figure.mention.evidence()))
        return None


def _mappings(table: Table) -> Iterator[Columns]:
    """The ways to choose among columns of one kind, such as net and gross, the leftmost first."""
    first = {role: column for column, role in reversed(list(enumerate(table.roles)))}
    rows = [row for row in table.rows if row.role == "item"][:3]
    worded = [c for c in table.columns("") if any(has_word(row.text_in(c)) for row in rows)]
    if described := table.columns("description") or table.columns("article") or worded:
        first["description"] = max(
            described, key=lambda c: sum(map(str.isalpha, "".join(r.text_in(c) for r in rows)))
        )
    prices, amounts, unknown = map(table.columns, ("price", "amount", ""))
    # A column with an unknown or misleading head counts only if a witness speaks for it.
    last = prices[-1:] if prices[-1:] > amounts[-1:] else []
    counts = table.columns("quantity") or [NO_COLUMN, *amounts[:-1][:1], *unknown[-3:]]
    guesses = [] if amounts else sorted({*unknown, len(table.roles) - 1} - {*last})[::-1][:3]
    for amount in amounts + last + guesses:
        nearest = sorted(prices, key=lambda column: (column > amount, abs(column - amount)))
        others = [] if prices else [*amounts[:-1][:2], *unknown[-2:], *counts[1:2]]
        for price, quantity in product([*nearest, NO_COLUMN, *others], counts):
            if amount not in (price, quantity) and (price != quantity or price == NO_COLUMN):
                yield first | {"amount": amount, "price": price, "quantity": quantity}


def _description(row: Row, columns: Columns, table: Table) -> int:
    """A product's long name may stand beside a `Description` that holds only codes or nothing."""
    usual = columns.get("description", NO_COLUMN)
    weights = {usual: 2} | {column: 1 for column in table.columns("article") if column != usual}
    return max(weights, key=lambda c: weights[c] * sum(map(str.isalpha, row.text_in(c))))


def _place(evidence: Sequence[Evidence]) -> tuple[int, int]:
    return evidence[0].page, round(evidence[0].box.y0)


def _level_with(entry: Entry, other: Entry) -> str:
    """Those of its words that stand on the other's line."""
    words = zip(entry.words, entry.boxes, strict=True)
    return " ".join(word.text for word, box in words if box.y_overlap(other.box) > 0)
