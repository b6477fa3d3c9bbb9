"""What kind of account a document is of, and the balances that it states."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from gleanery.extract.evidence import evidence_of
from gleanery.extract.geometry.phrase import Phrase, text_of
from gleanery.extract.geometry.sheet import sheet_of
from gleanery.extract.proposal import Source
from gleanery.model.record import Evidence
from gleanery.values.numbers import Side, parse_number

# In heights of the type: how far under its label a balance may stand.
REACH = 3.0
MOST_WORDS_OF_AMOUNT = 5

CENTS = re.compile(r"\d[.,]\d\d(?![\d%]|[.,/]\d| ?%)")


@dataclass(frozen=True)
class Balance:
    """`meaning` is `opening` or `closing`."""

    meaning: str
    value: Decimal
    evidence: tuple[Evidence, ...]


def positive_side(source: Source) -> Side:
    """Credits raise the balance of a bank account; debits that of a card or a ledger."""
    text = " ".join(word.text for page in source.pages[:2] for word in page.words)
    lexicon = source.lexicon.plus("en")
    is_card = lexicon.find("statement.card", text)
    return "credit" if lexicon.find("statement.bank", text) and not is_card else "debit"


def stated_balances(source: Source, positive: Side) -> Iterator[Balance]:
    """Each amount beside or under a label such as `Opening balance`, in a table or not."""
    lexicon = source.lexicon.plus("en")
    for page in source.pages:
        rows = sheet_of(page).rows
        for number, row in enumerate(rows):
            for place, phrase in enumerate(row):
                meanings = [m for m, _ in lexicon.find_meanings("statement.balances", phrase.text)]
                if not meanings and lexicon.find("statement.carried", phrase.text):
                    meanings = ["opening", "closing"]
                for meaning in meanings:
                    below = (p for lower in rows[number + 1 : number + 4] for p in lower)
                    under = [
                        p
                        for p in below
                        if p.box.x_overlap(phrase.box) > 0 and p.gap_below(phrase) < REACH
                    ]
                    for candidate in (phrase, *row[place + 1 :], *under):
                        if found := _closing_amount(source, candidate, row, positive):
                            yield Balance(meaning, *found)


def _closing_amount(
    source: Source, phrase: Phrase, row: list[Phrase], positive: Side
) -> tuple[Decimal, tuple[Evidence, ...]] | None:
    """The amount that ends a phrase, with a sign or a side that stands apart after it."""
    after = (
        [p.tokens for p in row[row.index(phrase) + 1 :][:1] if len(p.text) < 4]
        if phrase in row
        else []
    )
    for tail in (*after, []):
        for start in range(max(len(phrase.tokens) - MOST_WORDS_OF_AMOUNT, 0), len(phrase.tokens)):
            tokens = phrase.tokens[start:] + tail
            text = text_of(tokens).removesuffix("+")
            number = CENTS.search(text) and parse_number(
                text, source.decimal_mark, positive=positive
            )
            if number and number.is_point:
                return number.value, tuple(evidence_of(phrase.page, [t.word for t in tokens]))
    return None
