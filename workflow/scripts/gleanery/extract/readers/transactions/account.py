"""What kind of account a document is of, and the balances that it states."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from gleanery.extract.geometry.heads import CENTS, TableLine
from gleanery.extract.geometry.phrase import Line
from gleanery.extract.proposal import Claim, Source
from gleanery.extract.readers.transactions.amounts import Amounts
from gleanery.model.lexicon import Lexicon
from gleanery.model.record import Evidence
from gleanery.values.currencies import candidates_of, find_currencies
from gleanery.values.numbers import Side

# In ems: how far under its label a balance may stand.
REACH = 3.0
LINES_BELOW = 6
# An annual report has dated rows too, and somewhere speaks of an opening balance.
OPENING_PAGES = 2


@dataclass(frozen=True)
class Balance:
    """`meaning` is `opening` or `closing`."""

    meaning: str
    value: Decimal
    evidence: tuple[Evidence, ...]


def opens_with(source: Source, key: str) -> bool:
    text = " ".join(word.text for page in source.pages[:OPENING_PAGES] for word in page.words)
    return bool(source.lexicon.plus("en").find(f"statement.{key}", text))


def positive_side(source: Source) -> Side:
    """Credits raise the balance of a bank account; debits that of a card or a ledger."""
    return "credit" if opens_with(source, "bank") and not opens_with(source, "card") else "debit"


def only_currency(source: Source, lines: Sequence[Line]) -> Claim | None:
    found = [
        (c, line) for line in lines for c in find_currencies(line.text) if not c.sign.islower()
    ]
    exact = [(c, line) for c, line in found if len(candidates_of(c.sign)) == 1] or found
    if len({currency.code or currency.sign for currency, _ in exact}) != 1:
        return None
    currency, line = exact[0]
    return source.currency_claim(currency.sign, line.evidence(currency.start, currency.end))


def balances_named(text: str, lexicon: Lexicon) -> list[str]:
    meanings = [meaning for meaning, _ in lexicon.find_meanings("statement.balances", text)]
    return meanings or ["opening", "closing"] * bool(lexicon.find("statement.carried", text))


def stated_balances(
    lines: Sequence[TableLine], lexicon: Lexicon, amounts: Amounts
) -> Iterator[Balance]:
    """Each amount beside or under a label such as `Opening balance`, in a table or not."""
    for number, line in enumerate(lines):
        for label in line.runs if balances_named(line.text, lexicon) else ():
            meanings = balances_named(label.text, lexicon)
            for other in lines[number : number + LINES_BELOW] if meanings else ():
                for piece, amount in amounts.pieces(other.runs):
                    is_beside = abs(other.y - line.y) < line.size and piece.box.x1 > label.box.x0
                    is_under = piece.box.x_overlap(label.box) > 0 and piece.gap_below(label) < REACH
                    if amount and CENTS.search(piece.text) and (is_beside or is_under):
                        evidence = tuple(piece.evidence(0, len(piece.text)))
                        yield from (Balance(one, amount.value, evidence) for one in meanings)
