"""The items of a bill, confirmed by quantity times price and by their sum."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from itertools import product

from gleanery.extract.evidence import evidence_of
from gleanery.extract.geometry.grid import grids_of
from gleanery.extract.geometry.phrase import key_of
from gleanery.extract.geometry.sheet import sheet_of
from gleanery.extract.geometry.sums import adds_up, rounding_of
from gleanery.extract.proposal import Claim, Proposal, Source
from gleanery.extract.readers.form.roles.figures import TOTALS, FigureReader, is_money, mark_of
from gleanery.extract.readers.form.roles.mentions import caption_of, has_digit, has_word
from gleanery.extract.readers.lines.options import RecordOptions
from gleanery.extract.readers.lines.tables import FIGURES, Row, Table, from_grid, from_heads
from gleanery.model.errors import GleaneryError
from gleanery.model.heartbeat import beat
from gleanery.model.record import Evidence, Witness
from gleanery.values.numbers import Number, find_numbers, parse_number

LONGEST_HEAD = 6
# A price may be that of so many.
PRICE_UNITS = (1, 100, 1000)


@dataclass(frozen=True)
class Cell:
    number: Number
    evidence: list[Evidence]


@dataclass
class Item:
    """`multiplies` is None unless it has a quantity and a price."""

    row: Row
    columns: dict[str, int]
    figures: dict[str, Cell]
    multiplies: bool | None
    unknown_heads: list[str]
    in_sum: Witness | None = None

    @property
    def amount(self) -> Decimal:
        return self.figures["amount"].number.value


def read(source: Source) -> Iterator[Proposal]:
    reader = _ItemReader(source)
    grids = grids_of(source.document, source.pages)
    readings = [
        reader.items([table for grid in grids for table in from_grid(grid, reader.role_of)]),
        reader.items(from_heads(reader.sheets, reader.role_of)),
    ]
    for item in max(readings, key=_merit):
        yield reader.proposal(item)


def _merit(items: Sequence[Item]) -> tuple[int, ...]:
    confirmed = [item for item in items if item.in_sum or item.multiplies]
    return (
        sum(bool(item.in_sum) + bool(item.multiplies) for item in items),
        sum(
            len(item.figures) + has_word(item.row.text(item.columns.get("description")))
            for item in confirmed
        ),
    )


class _ItemReader:
    def __init__(self, source: Source) -> None:
        options, self._fields = source.record_type.options(RecordOptions), source.record_type.fields
        if options.amount not in self._fields:
            raise GleaneryError(f"The `lines` reader needs a field named `{options.amount}`.")
        roles = {getattr(options, role): role for role in (*FIGURES, "description")}
        self._roles = {name: roles.get(name, f"field {name}") for name in self._fields}
        self._labels = {
            key_of(label): self._roles[name]
            for name, f in self._fields.items()
            for label in f.labels
        }
        self._lexicon = source.lexicon.union()
        self.sheets = [sheet_of(page) for page in source.pages]
        self._mark = mark_of(self.sheets)
        self._captions = FigureReader(self._lexicon, dict.fromkeys(options.until, "net"), {})
        self._printed = self._captions.read(self.sheets)
        sums = (f for f in self._printed if f.kind in ("net", *TOTALS) and f.caption.unknown < 2)
        self._sums = {
            _place(f.mention.evidence())
            for f in sums
            if f.caption.text != getattr(f.mention.above, "text", "")
        }
        self.role_of = cache(self._role_of)

    def _role_of(self, head: str) -> str:
        if labelled := self._labels.get(key_of(head)):
            return labelled
        caption = caption_of(head, self._lexicon, "invoice.columns")
        if len(head.split()) > LONGEST_HEAD and caption.unknown > 1:
            return ""
        if caption.says("tax") and not caption.says("net", "gross"):
            return "tax"
        known = ("description", "discount", "price", "amount", "quantity", "code", "article")
        role = next((role for role in known if caption.says(role)), "")
        return role or ("amount" if caption.meanings and not caption.unknown else "")

    def items(self, tables: Iterable[Table]) -> list[Item]:
        """After a total, a table goes on only with an item that proves itself."""
        items: list[Item] = []
        for table in tables:
            beat()
            if items and self._add_up(items) and not table.columns("quantity"):
                break
            readings = [self._items(table, columns) for columns in _mappings(table)]
            own = max(
                readings, key=lambda some: (_products(some), bool(self._add_up(some))), default=[]
            )
            if not items or not self._add_up(items) or (own and self._add_up(items + own)):
                items += own
        smaller = [item for item in items if _size(item) < max(map(_size, items)) - 0.2]
        proven = [item for item in items if item.multiplies]
        # Items in smaller type may only break down the one above them.
        for some in (items, [item for item in items if item not in smaller], proven):
            if witness := self._add_up(some):
                for item in some + smaller * (some is not proven):
                    item.in_sum = witness
                break
        return items

    def _items(self, table: Table, columns: dict[str, int]) -> list[Item]:
        items, is_open = list[Item](), True
        for row in table.rows:
            cells = {role: self._cell(row, columns.get(role)) for role in FIGURES}
            figures = {role: cell for role, cell in cells.items() if cell}
            multiplies = self._multiplies(figures, row, table)
            is_sum = len(figures) == 1 and any(
                _place(c.evidence) in self._sums for c in figures.values()
            )
            if is_sum or (not multiplies and self._is_total(row, columns, table)):
                is_head = not items and not any(has_digit(line.text) for line in row.lines)
                is_open = is_open and (is_head or self._is_carried(row))
            elif "amount" in figures and len(row.cells) > 1 and (is_open or multiplies):
                is_alike = any(is_money(i.row.text(columns["amount"])) for i in items)
                if multiplies or is_money(row.text(columns["amount"])) or not is_alike:
                    unread = [
                        c
                        for c in table.columns("")
                        if c not in columns.values() and self._cell(row, c)
                    ]
                    is_short = -1 in (columns["quantity"], columns["price"])
                    heads = [
                        table.heads[c]
                        for c in unread
                        if is_short and c > columns.get("description", -1)
                    ]
                    items.append(Item(row, columns, figures, multiplies, heads))
                    is_open = True
        return items

    def _cell(self, row: Row, column: int | None) -> Cell | None:
        """The number that a cell starts with; a unit may follow it."""
        for line in row.cells.get(-1 if column is None else column, []):
            whole = parse_number(line.text, self._mark, positive="debit")
            numbers = (
                [whole] if whole else [*find_numbers(line.text, self._mark, spaced_groups=True)]
            )
            if len(numbers) == 1 and not numbers[0].start and "%" not in line.text:
                return Cell(
                    numbers[0], line.evidence(0, len(line.text) if whole else numbers[0].end)
                )
        return None

    def _multiplies(self, figures: dict[str, Cell], row: Row, table: Table) -> bool | None:
        if not figures.keys() >= FIGURES:
            return None
        quantity, price, amount = (
            abs(figures[r].number.value) for r in ("quantity", "price", "amount")
        )
        slack = quantity * rounding_of([price]) * (price % 1 != 0) + rounding_of([amount])
        results = {quantity * price / units for units in PRICE_UNITS}
        for column, role in table.roles.items():
            sign = {"discount": -1, "tax": 1}.get(role, 0)
            for number in find_numbers(row.text(column) if sign else "", self._mark):
                change = sign * abs(number.value)
                changes = [(one * change / 100, change, change * quantity) for one in results]
                results |= {
                    one + by for one, own in zip(results, changes, strict=True) for by in own
                }
                break
        return any(abs(result - amount) <= slack for result in results)

    def _is_total(self, row: Row, columns: dict[str, int], table: Table) -> bool:
        """Freight and discounts are items if they stand among the descriptions."""
        figure = row.cells.get(columns["amount"], row.lines)[0].box
        lines = [(column, line) for column in sorted(row.cells) for line in row.cells[column]]
        texts = [(c, line.text) for c, line in lines if line.box.y_overlap(figure) > 0]
        if texts and table.roles.get(texts[0][0]) != "tax":
            texts = [(c, text) for c, text in texts if table.roles.get(c) != "tax"]
        for column, text in (one for one in texts if re.search(r"[^\W\d]{3}", one[1])):
            kind = self._captions.kind_of(text)
            caption = caption_of(text, self._lexicon, "invoice.totals")
            is_described = column == columns.get("description")
            if kind in ("net", "tax", "included", "paid", *TOTALS) and caption.unknown <= (
                not is_described
            ):
                return not (is_described and kind == "paid")
            if is_described:
                return self._is_carried(row) or (
                    kind == "part" and caption.says("total") and len(row.cells) == 2
                )
            if kind and column > columns.get("description", column):
                return True
        return self._is_carried(row)

    def _is_carried(self, row: Row) -> bool:
        return any(self._lexicon.find("invoice.carried", line.text) for line in row.lines)

    def _add_up(self, items: Sequence[Item]) -> Witness | None:
        """To a figure that is no item's own, or to a total less the taxes."""
        amounts = [item.amount for item in items]
        own = {_place(item.figures["amount"].evidence) for item in items}
        others = [f for f in self._printed if _place(f.mention.evidence()) not in own]
        taxes = [one.mention.value.value for one in others if one.kind == "tax"]
        for figure in others if items else []:
            mention, total = figure.mention, figure.mention.value.value
            if figure.kind in ("net", *TOTALS) or (len(items) > 1 and figure.kind in ("", "part")):
                added = [[], *([taxes, taxes[-1:], [*{*taxes}]] if figure.kind in TOTALS else [])]
                if any(adds_up(amounts + more, total) for more in added):
                    return Witness("sum", "sum of the items", tuple(mention.evidence()))
        return None

    def proposal(self, item: Item) -> Proposal:
        claims = {}
        for name, role in self._roles.items():
            if cell := item.figures.get(role):
                # A product settles which mark is the decimal one.
                is_settled = item.multiplies and cell.number.doubt
                claims[name] = Claim(cell.evidence, cell.number.value if is_settled else None)
            elif role not in FIGURES and (lines := item.row.cells.get(item.columns.get(role, -1))):
                claims[name] = Claim(
                    [e for line in lines for e in evidence_of(line.page, line.words)]
                )
        amount = next(claims[name] for name, role in self._roles.items() if role == "amount")
        amount.witnesses += filter(None, [item.in_sum])
        if item.multiplies is not None:
            note = "quantity × price" + ("" if item.multiplies else " is not the amount")
            amount.witnesses.append(Witness("product", note, agrees=item.multiplies))
        is_confirmed = item.in_sum or item.multiplies
        doubts = [] if is_confirmed else ["the items add up to no total that is printed"]
        doubts += [f"the column '{head}' is not understood" for head in item.unknown_heads]
        return Proposal(claims, decimal_mark=self._mark, shared_doubts=doubts)


def _mappings(table: Table) -> Iterator[dict[str, int]]:
    """The ways to choose among columns of one kind, such as net and gross, the leftmost first."""
    first = {role: column for column, role in reversed(table.roles.items())}
    if described := table.columns("description") or table.columns("article"):
        first["description"] = max(described, key=lambda c: sum(len(r.text(c)) for r in table.rows))
    prices, amounts = table.columns("price"), table.columns("amount")
    # A price may be the last column, and an amount that of one.
    last = prices[-1:] if not amounts or prices[-1:] > amounts[-1:] else []
    # A column with an unknown or misleading head counts only if the products come out.
    unknown = table.columns("")
    counts = table.columns("quantity") or [-1, *amounts[:-1][:1], *unknown]
    for amount, price, quantity in product(
        amounts + last, [*prices, -1] if prices else [-1, *amounts[:-1], *unknown], counts
    ):
        if len({amount, price, quantity} - {-1}) == 3 - (price, quantity).count(-1):
            yield first | {"amount": amount, "price": price, "quantity": quantity}


def _place(evidence: Sequence[Evidence]) -> tuple[int, int]:
    return evidence[0].page, round(evidence[0].box.y0)


def _products(items: Sequence[Item]) -> int:
    return sum(bool(item.multiplies) for item in items)


def _size(item: Item) -> float:
    return item.row.cells[item.columns["amount"]][0].size
