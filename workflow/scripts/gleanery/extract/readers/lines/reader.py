"""One record for each item of a bill, with the witnesses that its figures have."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from gleanery.extract.geometry.sheet import sheet_of
from gleanery.extract.proposal import Claim, Proposal, Source
from gleanery.extract.readers.form.roles.mentions import has_word
from gleanery.extract.readers.lines.items import NO_COLUMN, Item, ItemReader
from gleanery.extract.readers.lines.options import RecordOptions
from gleanery.extract.readers.lines.tables import FIGURES, ItemTables
from gleanery.extract.readers.transactions.amounts import Amounts
from gleanery.model.errors import GleaneryError
from gleanery.model.record import Witness


def read(source: Source) -> Iterator[Proposal]:
    options, fields = source.record_type.options(RecordOptions), source.record_type.fields
    if options.amount not in fields:
        raise GleaneryError(f"The `lines` reader needs a field named `{options.amount}`.")
    known = {getattr(options, role): role for role in (*FIGURES, "description")}
    roles = {name: known.get(name, f"field {name}") for name in fields}
    labels = {label: roles[name] for name, field in fields.items() for label in field.labels}
    lexicon, sheets = source.lexicon.union(), [sheet_of(page) for page in source.pages]
    reader, tables = ItemReader(sheets, lexicon, options.until), ItemTables(lexicon, labels)
    items, doubts = reader.read(tables.on(source.document, sheets)), []
    if not items:
        amounts = Amounts(reader.decimal_mark, "debit")
        items = reader.read(tables.without_heads(source.document, sheets, amounts))
        if len(items) == 1 or len(sheets) > 1:
            doubts = ["what stands under no heads may be a summary of the items"]
    for item in items:
        claims = dict(_claims(item, roles))
        claims[options.amount].witnesses += _witnesses(item)
        yield Proposal(
            claims, decimal_mark=reader.decimal_mark, shared_doubts=[*doubts, *_doubts(item)]
        )


def _claims(item: Item, roles: Mapping[str, str]) -> Iterator[tuple[str, Claim]]:
    for name, role in roles.items():
        entry = item.row.own(item.columns.get(role, NO_COLUMN))
        if cell := item.figures.get(role):
            # A product settles which mark is the decimal one.
            is_settled = item.multiplies and cell.number.doubt
            yield name, Claim(cell.evidence, cell.number.value if is_settled else None)
        elif entry and role not in FIGURES:
            yield name, Claim(entry.evidence())


def _witnesses(item: Item) -> Iterator[Witness]:
    if item.in_sum:
        yield item.in_sum
    if item.multiplies is not None:
        note = "quantity × price" if item.multiplies else "quantity × price is not the amount"
        yield Witness("product", note, agrees=item.multiplies)


def _doubts(item: Item) -> Iterator[str]:
    if not (item.in_sum or item.multiplies):
        yield "the items add up to no total that is printed"
    described = item.columns.get("description", NO_COLUMN)
    if not has_word(item.row.text_in(described)):
        yield "nothing says what some items are"
    yield from (f"the column '{head}' is not understood" for head in item.unknown_heads)
