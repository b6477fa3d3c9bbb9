"""One record from each amount of a financial statement or ledger."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from gleanery.extract.evidence import evidence_of
from gleanery.extract.geometry.lines import Line, level_rules, lines_of
from gleanery.extract.proposal import Claim, Proposal, Source
from gleanery.extract.readers.statement.blocks import Statement, find_statements
from gleanery.extract.readers.statement.cells import Cell, is_amount
from gleanery.extract.readers.statement.measures import Measures, notes_for_all
from gleanery.extract.readers.statement.options import RecordOptions
from gleanery.extract.readers.statement.outline import assign_headings, split_preamble
from gleanery.extract.readers.statement.rows import Row, rows_of
from gleanery.extract.readers.statement.sums import Adder, mark_carried_sums
from gleanery.values.digits import DecimalMark, decimal_mark_of
from gleanery.values.numbers import is_lone_dash, parse_number

_WHOLE = re.compile(r"\D*[1-9]\d{1,2}\D*")
_MARK = re.compile(r"(?<=\d)[.,](?=\d)")
_PAGE_COLUMN = re.compile(r"(?i)(?:page|seite|pagina)(?: no\.| number)?")
_CENTS = re.compile(r"\d[.,]\d\d\D*$")


def read(source: Source) -> Iterator[Proposal]:
    rules = {page.number: level_rules(page) for page in source.pages}
    adder = Adder(rules, source.record_type.options(RecordOptions).total_words)
    pages = [(page, lines_of(page)) for page in source.pages]
    statements = find_statements(pages)
    notes = notes_for_all(line for _, lines in pages for line in lines)
    language = source.document.language
    usual_mark = decimal_mark_of((t for each in statements for t in _amounts(each)), language)
    any_scaled = False
    for statement in statements:
        start = statement.body[0].line
        earlier = (n for n in notes[::-1] if (n.line.page, n.line.y) < (start.page, start.y))
        general = next(earlier, None)
        title, headings = split_preamble(statement)
        rows = rows_of(statement, headings)
        mark = decimal_mark_of(_amounts(statement)) or usual_mark or _mark_by_currency(statement)
        mark = mark or _mark_by_whole_numbers(rows)
        table = _Table(statement, title, rows, Measures(statement, rows, general), mark)
        table.work_out(adder)
        if table.is_financial():
            for proposal in table.proposals(others_are_scaled=any_scaled):
                if (sign := proposal.claims.get("currency")) and sign.evidence:
                    settled = source.currency_claim(str(sign.value), sign.evidence)
                    proposal.claims["currency"] = settled
                yield proposal
            any_scaled = any_scaled or table.measures.is_scaled


def _amounts(statement: Statement) -> list[str]:
    return [cell.text for line in statement.body for cell in line.cells]


def _mark_by_currency(statement: Statement) -> DecimalMark | None:
    """`$ 1,234` alone is ambiguous, but amounts of dollars and pounds have no three decimals."""
    text = " ".join(line.line.text for line in statement.body)
    is_headed = any(re.search(r"[$£]|\b(?:USD|GBP)\b", line.text) for line in statement.header)
    sign = "" if is_headed else r"[$£]\s*\(?"
    return "." if re.search(rf"{sign}\d{{1,3}},\d{{3}}\b", text) else None


def _mark_by_whole_numbers(rows: Sequence[Row]) -> DecimalMark | None:
    """A column has one number of decimals, so `12.480` above `312` is in thousands."""
    cells = [cell for row in rows for cell in row.cells if not cell.is_percent]
    whole = {cell.column for cell in cells if _WHOLE.fullmatch(cell.text)}
    marks = {mark for cell in cells if cell.column in whole for mark in _MARK.findall(cell.text)}
    if len(marks) != 1:
        return None
    return "," if marks == {"."} else "."


@dataclass
class _Table:
    statement: Statement
    title: Line | None
    rows: list[Row]
    measures: Measures
    mark: DecimalMark | None

    def work_out(self, adder: Adder) -> None:
        for row in self.rows:
            for cell in row.cells:
                number = parse_number(cell.text, self.mark, dash_is_zero=True)
                if number and not self.measures.is_percent(cell):
                    row.values[cell.column] = number.value
        # Figures per share stand between the rows of a sum without being part of it.
        for row in self.rows:
            aside = [cell for cell in row.cells if self.measures.is_per_share(row, cell)]
            for cell in aside if self.measures.is_scaled else ():
                row.values.pop(cell.column, None)
        adder.mark_totals(self.rows)
        mark_carried_sums(self.rows)
        assign_headings(self.rows)

    def is_financial(self) -> bool:
        """A table of contents has numbers in a column too, but no currency, cents or sums."""
        if any(
            _PAGE_COLUMN.fullmatch(line.text) for path in self.statement.headers for line in path
        ):
            return False
        labelled = [row for row in self.rows if row.cells and row.label]
        amounts = _amounts(self.statement)
        has_cents = 2 * sum(bool(_CENTS.search(text)) for text in amounts) > len(amounts)
        has_sums = any(row.first and row.sums == row.values for row in labelled)
        is_money = self.measures.has_currency or self.measures.is_scaled or has_cents or has_sums
        return is_money and len(labelled) >= (1 if self.statement.header else 2)

    def proposals(self, *, others_are_scaled: bool) -> Iterator[Proposal]:
        title = _text([self.title] if self.title else [])
        columns = [*map(_text, self.statement.headers)]
        rows = [row for row in self.rows if row.cells]
        mixed = sum(map(_has_amounts_in_label, rows))
        for row in rows:
            shared = {
                "title": title,
                "heading": _text(row.headings[0].label if row.headings else []),
                "segment": _text(row.headings[-1].label if len(row.headings) > 1 else []),
                "code": _text([row.code] if row.code else []),
                "label": _text(row.label),
            }
            for cell in row.cells:
                proposal = self._proposal(row, cell)
                proposal.claims |= shared | {"column": columns[cell.column]}
                is_stated = self.measures.is_scaled or proposal.claims["scale"].evidence
                if others_are_scaled and not is_stated and not _CENTS.search(cell.text):
                    proposal.doubts.append("other statements give a scale, and this one does not")
                if mixed > 1 and 2 * mixed >= len(rows):
                    proposal.doubts.append("its table may be two that stand side by side")
                yield proposal

    def _proposal(self, row: Row, cell: Cell) -> Proposal:
        scale, currency = self.measures.scale_and_currency(row, cell)
        amount = Claim(evidence_of(row.line.page, cell.words), unit=str(currency.value or ""))
        if is_lone_dash(cell.text):
            amount.value = Decimal(0)
        total = row.sums.get(cell.column)
        role = Claim(value="total" if row.first or total is not None else "item", state="derived")
        claims = {"amount": amount, "scale": scale, "currency": currency, "role": role}
        proposal = Proposal(claims, decimal_mark=self.mark, doubts=list(_doubts(row, cell)))
        proposal.doubts += self.measures.doubts(row, cell)
        if total is not None:
            claims["adds_up"] = Claim(value=total == row.values[cell.column], state="derived")
            if total != row.values[cell.column]:
                proposal.doubts.append(f"the rows above add up to {total:f}, not {cell.text}")
        if self.measures.is_percent(cell):
            amount.state, proposal.refusal = "out_of_slice", "a percentage, not an amount"
        return proposal


def _doubts(row: Row, cell: Cell) -> Iterator[str]:
    if cell.side:
        yield f"the amount is marked {cell.side}, which may reverse its sign"
    if sum(other.column == cell.column for other in row.cells) > 1:
        yield "two amounts of this row stand in one column"
    if _has_amounts_in_label(row):
        yield "there are amounts inside its label"


def _has_amounts_in_label(row: Row) -> bool:
    phrases = [phrase.text for line in row.label for phrase in line.phrases[1:]]
    numbers = [text for text in phrases if is_amount(text.rstrip(" $€£"))]
    return len(numbers) > 1 or any(not text.isdigit() for text in numbers)


def _text(lines: Sequence[Line]) -> Claim:
    evidence = [piece for line in lines for piece in evidence_of(line.page, line.words)]
    return Claim(evidence, " ".join(line.text for line in lines).rstrip(": ") or None)
