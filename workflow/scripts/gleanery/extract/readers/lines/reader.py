"""One record for each item of a bill, from the reading of its table that has most witnesses."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from gleanery.extract.evidence import evidence_of
from gleanery.extract.geometry.grid import grids_of
from gleanery.extract.geometry.sheet import sheet_of
from gleanery.extract.proposal import Claim, Proposal, Source
from gleanery.extract.readers.form.roles.mentions import has_word
from gleanery.extract.readers.lines.heads import FIGURES, HeadReader
from gleanery.extract.readers.lines.items import NO_COLUMN, Item, ItemReader
from gleanery.extract.readers.lines.options import RecordOptions
from gleanery.extract.readers.lines.tables import ends_open, from_grid, from_heads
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
    heads, reader = HeadReader(lexicon, labels), ItemReader(sheets, lexicon, options.until)
    grids = grids_of(source.document, source.pages)
    readings = [
        reader.read(table for grid in grids for table in from_grid(grid, heads)),
        reader.read(from_heads(sheets, heads)),
    ]
    for item in max(readings, key=_merit):
        claims = dict(_claims(item, roles))
        claims[options.amount].witnesses += _witnesses(item)
        yield Proposal(claims, decimal_mark=reader.decimal_mark, shared_doubts=[*_doubts(item)])


def _merit(items: Sequence[Item]) -> tuple[int, ...]:
    """Witnesses count first, then what is read of the items that have one, then whole texts."""
    confirmed = [item for item in items if item.in_sum or item.multiplies]
    texts = [item.row.text(item.columns.get("description", NO_COLUMN)) for item in confirmed]
    witnesses = sum(bool(item.in_sum) + bool(item.multiplies) for item in items)
    cells = sum(len(item.figures) for item in confirmed) + sum(map(has_word, texts))
    torn = sum(text[:1].islower() + ends_open(text) for text in texts)
    return witnesses, cells, -torn, len("".join(texts).replace(" ", "")), bool(items)


def _claims(item: Item, roles: Mapping[str, str]) -> Iterator[tuple[str, Claim]]:
    for name, role in roles.items():
        lines = item.row.cells.get(item.columns.get(role, NO_COLUMN))
        if cell := item.figures.get(role):
            # A product settles which mark is the decimal one.
            is_settled = item.multiplies and cell.number.doubt
            yield name, Claim(cell.evidence, cell.number.value if is_settled else None)
        elif lines and role not in FIGURES:
            yield name, Claim([e for line in lines for e in evidence_of(line.page, line.words)])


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
    if not item.multiplies and not has_word(item.row.text(described)):
        yield "nothing says what some items are"
    yield from (f"the column '{head}' is not understood" for head in item.unknown_heads)
