"""Whether the words by a label are a value of a field's type, and which of them are."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from gleanery.extract.evidence import words_in_span
from gleanery.extract.geometry.phrase import Token, key_of, text_of
from gleanery.extract.readers.text.ranking import value_span
from gleanery.extract.spec.model import FieldType
from gleanery.extract.values.vocabulary import Vocabulary
from gleanery.model.document import Word
from gleanery.values.currencies import CURRENCY
from gleanery.values.dates import find_dates
from gleanery.values.numbers import parse_number
from gleanery.values.periods import find_periods

MOST_AMOUNT_WORDS = 5
NUMERIC: frozenset[FieldType] = frozenset({"number", "integer", "money"})

_CURRENCY_ALONE = re.compile(rf"\(?{CURRENCY}\)?:?")
_CENTS = re.compile(r"\d[.,]\d\d(?!\d)")
_WEEKDAY = re.compile(r"(?:[^\W\d]{2,10}\.?,? )?")
_NOTE_MARKS = "*†"


@dataclass(frozen=True, slots=True)
class Value:
    """`words` are the printed value; `used` counts the tokens that were read to find it."""

    words: list[Word]
    used: int
    identity: str
    amount: Decimal | None = None
    is_evident: bool = True  # A bare whole number may as well be a count or a box's number.

    @property
    def size(self) -> Decimal:
        return abs(self.amount or Decimal(0))


@dataclass(frozen=True)
class Shape:
    """What a field's values look like."""

    type: FieldType = "text"
    pattern: str | None = None
    vocabulary: Vocabulary | None = None
    first_line: bool = False
    period_end: bool = False

    @property
    def is_free_text(self) -> bool:
        return self.type == "text" and not self.pattern

    def read(self, tokens: Sequence[Token]) -> Value | None:
        """The value that the tokens start with."""
        words = [token.word for token in tokens]
        if not self.pattern:
            return self._typed(words)
        text = text_of(tokens)
        match = re.match(rf"(?:{self.pattern})(?![\w/-]|[.,]\w)", text)
        if not match:
            return None
        matched = words_in_span(words, *value_span(match))
        value = self._typed(matched)
        if not value or (self.type in NUMERIC and value.used < len(matched)):
            return None
        used = len(words_in_span(words, 0, match.end()))
        return Value(value.words, used, value.identity, value.amount, value.is_evident)

    def _typed(self, words: list[Word]) -> Value | None:
        if self.type in NUMERIC:
            return _amount(words)
        text = " ".join(word.text for word in words)
        if self.type == "date":
            period = next(find_periods(text), None)
            date = period.first if period else next(find_dates(text), None)
            if date is None or not _WEEKDAY.fullmatch(text, 0, date.start):
                return None
            date = period.last if period and self.period_end else date
            return _span(words, date.start, date.end, date.day.isoformat())
        if self.vocabulary:
            first = self.vocabulary.find(text)[:1]
            return _span(words, first[0].start, first[0].end, first[0].id) if first else None
        if self.type == "quantity" and not any(map(str.isdigit, text)):
            return None
        return Value(words, len(words), key_of(text)) if key_of(text) else None


def is_currency(token: Token) -> bool:
    return len(token.text) < 9 and bool(_CURRENCY_ALONE.fullmatch(token.text))


def is_filler(token: Token) -> bool:
    """A colon, a leader or a preprinted currency sign: on its own it leaves a box blank."""
    return not token.key or is_currency(token)


def _span(words: list[Word], start: int, end: int, identity: str) -> Value:
    return Value(words_in_span(words, start, end), len(words_in_span(words, 0, end)), identity)


def _amount(words: list[Word]) -> Value | None:
    for count in range(min(len(words), MOST_AMOUNT_WORDS), 0, -1):
        text = " ".join(word.text for word in words[:count]).rstrip(_NOTE_MARKS)
        number = parse_number(text) if any(map(str.isdigit, text)) else None
        if number and number.is_point:
            if words[count:] and words[count].text.startswith("%"):
                return None
            is_evident = bool(number.sign or _CENTS.search(text))
            printed = words_in_span(words, 0, len(text))
            return Value(printed, count, str(number.scaled.normalize()), number.scaled, is_evident)
    return None
