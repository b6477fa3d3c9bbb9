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
        rows = [_with_signs(row) for row in sheet_of(page).rows]
        for number, row in enumerate(rows):
            for place, label in enumerate(row):
                meanings = [m for m, _ in lexicon.find_meanings("statement.balances", label.text)]
                if not meanings and lexicon.find("statement.carried", label.text):
                    meanings = ["opening", "closing"]
                near = (
                    row[place:] + _under(label, rows[number + 1 : number + 4]) if meanings else []
                )
                for value, evidence in filter(None, (_amount(source, p, positive) for p in near)):
                    yield from (Balance(meaning, value, evidence) for meaning in meanings)


def _with_signs(row: list[Phrase]) -> list[Phrase]:
    """A sign or a side may stand apart after its amount, and a typed space parts its digits."""
    joined = row[:1]
    for phrase in row[1:]:
        gap = (phrase.box.x0 - joined[-1].box.x1) / phrase.size
        if gap < 0.7 or (len(phrase.text) < 4 and gap < REACH and not phrase.text.isdigit()):
            joined[-1] = Phrase(phrase.page, joined[-1].tokens + phrase.tokens)
        else:
            joined.append(phrase)
    return joined


def _under(label: Phrase, rows: list[list[Phrase]]) -> list[Phrase]:
    below = (phrase for row in rows for phrase in row if phrase.box.x_overlap(label.box) > 0)
    return [phrase for phrase in below if phrase.gap_below(label) < REACH]


def _amount(
    source: Source, phrase: Phrase, positive: Side
) -> tuple[Decimal, tuple[Evidence, ...]] | None:
    """The longest amount that ends a phrase."""
    for start in range(max(len(phrase.tokens) - MOST_WORDS_OF_AMOUNT, 0), len(phrase.tokens)):
        tokens = phrase.tokens[start:]
        text = text_of(tokens).removesuffix("+")
        number = parse_number(text, source.decimal_mark, positive=positive)
        if number and number.is_point and CENTS.search(text):
            return number.value, tuple(evidence_of(phrase.page, [token.word for token in tokens]))
    return None
