"""The items of a form: rows with an amount, under a header and above the totals."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import dropwhile

from gleanery.extract.evidence import evidence_of
from gleanery.extract.geometry.phrase import Phrase, Token, rows_of
from gleanery.extract.geometry.sheet import Sheet, sheet_of
from gleanery.extract.proposal import Claim, Proposal, Source
from gleanery.extract.readers.form.fitting import NUMERIC, Shape, is_filler
from gleanery.extract.readers.form.labels import Hit, LabelIndex, label_index
from gleanery.extract.readers.lines.options import RecordOptions
from gleanery.model.box import Box
from gleanery.model.errors import GleaneryError

# In heights of a line.
WIDEST_GAP_IN_ITEM = 1.2
HEADER_REACH = 0.9
MOST_TAX_LINES = 5
_MONEY = Shape("money")


@dataclass(frozen=True)
class Column:
    """`field` is empty for a column that the spec does not read."""

    field: str
    box: Box


@dataclass
class Item:
    page: int
    amount: Decimal
    size: float
    cells: dict[str, list[Token]]
    bottom: float


def read(source: Source) -> Iterator[Proposal]:
    options, fields = source.record_type.options(RecordOptions), source.record_type.fields
    if options.amount not in fields:
        raise GleaneryError(f"The `lines` reader needs a field named `{options.amount}`.")
    index = label_index((*(s for field in fields.values() for s in field.labels), *options.until))
    names = {index.key(label): name for name, field in fields.items() for label in field.labels}
    ends = {index.key(label) for label in options.until}
    shapes = {
        name: Shape(f.type, None, source.vocabularies.get(name)) for name, f in fields.items()
    }
    items: list[Item] = []
    totals: set[Decimal] = set()
    running: list[Column] = []
    for sheet in map(sheet_of, source.pages):
        columns, rows = _under_header(sheet, index, names, options.amount)
        if not columns and running and not _add_up(items, totals):
            columns, rows = running, rows_of(sheet.phrases)
        rows = _from_first_figure(rows)
        end = next((n for n, row in enumerate(rows) if _ends(sheet, row, index, ends)), len(rows))
        items += _items(sheet.page.number, rows[:end], columns, shapes, options.amount)
        running = columns if end == len(rows) else []
        if items:
            totals |= _before_tax(rows[end:])
            totals |= _amounts(rows[end:] if columns else [sheet.phrases])
    doubts = [] if _add_up(items, totals) else ["the items add up to no total that is printed"]
    for item in items:
        yield Proposal(dict(_claims(item, shapes)), doubts=list(doubts))


def _under_header(
    sheet: Sheet, index: LabelIndex, names: Mapping[str, str], amount: str
) -> tuple[list[Column], list[list[Phrase]]]:
    """The columns of the first line that names the amount and another field, and the rows below."""
    hits = [hit for hit in index.find(sheet) if hit.key in names and not _has_figures(hit.phrase)]
    for anchor in (hit for hit in hits if names[hit.key] == amount):
        band = anchor.box.padded(HEADER_REACH * anchor.tokens[0].box.height)
        header = [hit for hit in hits if band.y0 < hit.box.y_mid < band.y1]
        phrases = [p for p in sheet.between(band.y0, band.y1) if not _has_figures(p)]
        if len({names[hit.key] for hit in header}) > 1:
            bottom = max(hit.box.y1 for hit in header)
            return _columns(header, phrases, names), rows_of(sheet.between(bottom, sheet.box.y1))
    return [], []


def _columns(header: list[Hit], phrases: list[Phrase], names: Mapping[str, str]) -> list[Column]:
    """Of two columns with labels of one field, as net and gross amounts are, the last is read."""
    last = {names[hit.key]: hit for hit in sorted(header, key=lambda hit: hit.box.x0)}
    columns = [Column(name, hit.box) for name, hit in last.items()]
    for phrase in phrases:
        named = [column.box for column in columns if column.field]
        rest = [t.box for t in phrase.tokens if all(box.x_overlap(t.box) <= 0 for box in named)]
        if rest and rest[0] is phrase.tokens[0].box:
            columns.append(Column("", rest[0] if len(rest) < len(phrase.tokens) else phrase.box))
    return sorted(columns, key=lambda column: column.box.x0)


def _has_figures(phrase: Phrase) -> bool:
    return phrase.tokens[-1].text[-1].isdigit()


def _ends(sheet: Sheet, row: list[Phrase], index: LabelIndex, ends: set[str]) -> bool:
    hits = (index.at(sheet, phrase, 0) for phrase in row)
    return any(hit and hit.key in ends and len(hit.rest) <= 3 for hit in hits)


def _from_first_figure(rows: list[list[Phrase]]) -> list[list[Phrase]]:
    """The `VAT` of a header's second line ends no items."""
    return [*dropwhile(lambda row: not any(c.isdigit() for p in row for c in p.text), rows)]


def _items(
    page: int,
    rows: list[list[Phrase]],
    columns: list[Column],
    shapes: Mapping[str, Shape],
    amount: str,
) -> list[Item]:
    items: list[Item] = []
    for row in rows:
        cells = _cells(row, columns, shapes)
        box = Box.around(phrase.box for phrase in row)
        value = _MONEY.read(cells.get(amount, []))
        if value and value.amount is not None and len(cells) > 1:
            items.append(Item(page, value.amount, value.words[-1].size, cells, box.y1))
        elif items and box.y0 - items[-1].bottom < WIDEST_GAP_IN_ITEM * box.height:
            items[-1].bottom = box.y1
            for name in cells.keys() & items[-1].cells.keys():
                if shapes[name].is_free_text:
                    items[-1].cells[name] += cells[name]
    return items


def _cells(
    row: list[Phrase], columns: list[Column], shapes: Mapping[str, Shape]
) -> dict[str, list[Token]]:
    cells: dict[str, list[Token]] = {}
    for phrase in row:
        tokens = phrase.tokens
        while tokens:
            is_words = any(token.text[0].isalpha() and not is_filler(token) for token in tokens)
            column = _column_of(
                tokens[0].box, columns, shapes, is_words and tokens[0].text[0].isalpha()
            )
            shape = shapes.get(column.field)
            # Narrow columns run into each other, as a quantity does into its description.
            value = (shape or _MONEY).read(tokens) if not (shape and shape.is_free_text) else None
            used = value.used if value else len(tokens)
            if shape:
                cells.setdefault(column.field, []).extend(tokens[:used])
            tokens = tokens[used:]
    return cells


def _column_of(
    box: Box, columns: list[Column], shapes: Mapping[str, Shape], is_text: bool
) -> Column:
    """The column over a word, or else the nearest. Text may start well left of its header."""

    def fit(column: Column) -> float:
        shape = shapes.get(column.field)
        is_wrong_kind = is_text and shape is not None and shape.type in NUMERIC
        return column.box.x_overlap(box) - (4 * box.height if is_wrong_kind else 0)

    return max(columns, key=fit)


def _amounts(rows: Sequence[Sequence[Phrase]]) -> set[Decimal]:
    values = (
        _MONEY.read(phrase.tokens[start:])
        for row in rows
        for phrase in row
        for start in range(max(len(phrase.tokens) - 3, 0), len(phrase.tokens))
        if phrase.tokens[start].text[-1].isdigit() or phrase.tokens[start].text[0].isdigit()
    )
    return {value.amount for value in values if value and value.amount is not None}


def _before_tax(rows: Sequence[Sequence[Phrase]]) -> set[Decimal]:
    """Where no subtotal is printed: each amount, less those between it and the items."""
    values = (_MONEY.read(row[-1].tokens) for row in rows[:MOST_TAX_LINES])
    amounts = [value.amount for value in values if value and value.amount is not None]
    return {amount - sum(amounts[:number]) for number, amount in enumerate(amounts)}


def _add_up(items: list[Item], totals: set[Decimal]) -> bool:
    """Items in smaller type may only break down the one above them."""
    largest = max((item.size for item in items), default=0)
    main = [item for item in items if item.size >= largest - 0.2]
    return any(sum(item.amount for item in some) in totals for some in (items, main))


def _claims(item: Item, shapes: Mapping[str, Shape]) -> Iterator[tuple[str, Claim]]:
    for name, shape in shapes.items():
        if value := shape.read(item.cells.get(name, [])):
            yield name, Claim(evidence_of(item.page, value.words))
