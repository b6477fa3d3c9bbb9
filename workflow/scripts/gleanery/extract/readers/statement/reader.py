"""One record from each amount of a financial statement or ledger."""

from __future__ import annotations

from collections.abc import Iterator

from gleanery.extract.geometry.entries import Row
from gleanery.extract.geometry.grid import grids_of
from gleanery.extract.geometry.sheet import sheet_of
from gleanery.extract.proposal import Claim, Proposal, Source
from gleanery.extract.readers.statement.columns import Span, claim_of
from gleanery.extract.readers.statement.figures import Figure
from gleanery.extract.readers.statement.notes import Notes
from gleanery.extract.readers.statement.options import RecordOptions
from gleanery.extract.readers.statement.scales import financial, settle_scales
from gleanery.extract.readers.statement.statement import Statement
from gleanery.extract.readers.transactions.account import only_currency, positive_side
from gleanery.model.record import Witness

SHARED_FIELDS = ("scale", "currency", "column", "title")
# With more unclear rows than these, the others of the table are not trusted either.
FEW_ROWS, UNCLEAR_SHARE = 2, 0.25


def read(source: Source) -> Iterator[Proposal]:
    lexicon = source.lexicon.plus("en")
    notes, positive = Notes(source, lexicon), positive_side(source)
    total_words = source.record_type.options(RecordOptions).total_words
    statements: list[Statement] = []
    for grid in grids_of(source.document, source.pages, source.decimal_mark):
        statement = Statement(grid, lexicon, positive)
        if statement.figures and not grid.table.figure:
            statement.work_out(notes, statements[-1] if statements else None, total_words)
            statements.append(statement)
    statements = financial(statements)
    settle_scales(statements, notes)
    for statement in statements:
        if statement.is_dated and not any(figure.currency for figure in statement.figures):
            currency = only_currency(source, sheet_of(source.pages[0]).lines)
            for figure in statement.figures:
                figure.currency = currency
        yield from _proposals(statement)


def _proposals(statement: Statement) -> Iterator[Proposal]:
    title = claim_of([Span.of(statement.title)] if statement.title else [])
    of_rows = {row: _row_claims(statement, row) for row in {f.row for f in statement.figures}}
    doubts = {row: list(_row_doubts(statement, row, of_rows[row])) for row in of_rows}
    unread = {f.row for f in statement.figures if not (f.number or f.has_unit)}
    unclear = [row for row in of_rows if row in unread or (row.labels and doubts[row])]
    if len(unclear) > max(FEW_ROWS, UNCLEAR_SHARE * len(of_rows)):
        statement.doubts.append("has many rows that could not be told apart")
    for figure in statement.figures:
        column = claim_of([Span.of(entry) for entry in reversed(figure.heads)])
        proposal = _proposal(statement, figure)
        proposal.claims |= of_rows[figure.row] | {"title": title, "column": column}
        proposal.claims["note"] = _footnotes(statement, figure)
        name, proposal.shared_fields = statement.grid.name, SHARED_FIELDS
        proposal.doubts += doubts[figure.row]
        proposal.shared_doubts += (f"{name} {doubt}" for doubt in statement.doubts)
        proposal.shared_doubts += (
            f"column {figure.column + 1} of {name} {doubt}" for doubt in figure.column_doubts
        )
        yield proposal


def _row_doubts(statement: Statement, row: Row, claims: dict[str, Claim]) -> Iterator[str]:
    if not (claims["label"].value or claims["code"].value or row.sums):
        yield "its row has no label"
    others = (other for other in statement.rows if other is not row and other.role != "heading")
    is_tall = row.labels and all(label.cell.row_span > 1 for label in row.labels)
    if is_tall and any(row.labels[-1] in other.labels for other in others):
        yield "its label stands beside several rows"
    if statement.columns.hides_amount(row):
        yield "there are amounts inside its label"


def _row_claims(statement: Statement, row: Row) -> dict[str, Claim]:
    code, label = statement.columns.code_and_label(row)
    headings = [[Span.of(entry) for entry in heading.labels] for heading in row.headings]
    headings += (
        [Span.of(e)]
        for e in row.labels[:1]
        if e.cell.row_span > 1 and all(s.entry is not e for s in label)
    )
    return {
        "heading": claim_of(headings[0] if headings else []),
        "segment": claim_of(headings[-1] if len(headings) > 1 else []),
        "code": claim_of(code),
        "label": claim_of(label),
    }


def _footnotes(statement: Statement, figure: Figure) -> Claim:
    around, entries = statement.grid.around, [figure.entry, *figure.row.labels, *figure.path]
    notes = (
        block for entry in entries if entry.marks for block in around.footnotes_of(entry).values()
    )
    passages = [around.passage(block) for block in {b.id: b for b in notes if b}.values()]
    return Claim([piece for p in passages for piece in p.evidence(0, len(p.text), "")])


def _proposal(statement: Statement, figure: Figure) -> Proposal:
    row, number, entry = figure.row, figure.number, figure.entry
    currency = figure.currency or Claim()
    amount = Claim(
        entry.passage.evidence(0, len(entry.figures), ""), unit=str(currency.value or "")
    )
    if figure.minus:
        amount.evidence = figure.minus.evidence() + amount.evidence
    if number:
        amount.value, amount.qualifier = number.value, number.qualifier
        amount.doubts = [number.doubt] if number.doubt else []
    amount.witnesses = list(_sums(figure))
    role = Claim(
        value="total" if row.role == "total" or figure.column in row.sums else "item",
        state="derived",
    )
    claims = {
        "amount": amount,
        "scale": figure.scale or Claim(),
        "currency": currency,
        "role": role,
    }
    if figure.column in row.agrees:
        claims["adds_up"] = Claim(value=row.agrees[figure.column], state="derived")
    is_proven = any(witness.agrees and witness.kind == "sum" for witness in amount.witnesses)
    proposal = Proposal(claims, doubts=figure.doubts + figure.suspicions * (not is_proven))
    if not number and not figure.has_unit:
        proposal.doubts.append(f"'{entry.text}' is no number")
        amount.state = "unanswered"
    elif figure.kind == "other":
        amount.state = "out_of_slice"
        proposal.refusal = (
            "a percentage, not an amount" if "%" in entry.text else "no amount of money"
        )
    return proposal


def _sums(figure: Figure) -> Iterator[Witness]:
    row, column = figure.row, figure.column
    if row.agrees.get(column):
        yield Witness("sum", "the sum of its rows")
    elif column in row.agrees:
        note = f"the rows above add up to {row.sums[column]:f}, not {figure.entry.text}"
        yield Witness("sum", note, agrees=False)
    total = row.total
    if total and column in row.values and column in total.agrees:
        printed = tuple(total.entries[column].evidence())
        if total.agrees[column]:
            yield Witness("sum", "a part of this total", printed)
        elif figure.entry.words[0].origin != "text":
            yield Witness(
                "sum", "it is read from a scan, and its total does not add up", printed, False
            )
