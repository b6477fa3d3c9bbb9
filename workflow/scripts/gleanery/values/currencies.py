"""Currency signs, codes and names, as ISO 4217 codes."""

from __future__ import annotations

import re
from dataclasses import dataclass

_CODES = [
    "USD", "EUR", "GBP", "CHF", "JPY", "CNY", "INR", "CAD", "AUD", "NZD", "SGD", "HKD", "SEK",
    "NOK", "DKK", "PLN", "CZK", "HUF", "RON", "BGN", "TRY", "RUB", "BRL", "MXN", "ZAR", "KRW",
    "ILS", "AED", "SAR", "THB", "IDR", "MYR",
]  # fmt: skip
_SIGNS = {
    "US$": "USD", "CA$": "CAD", "C$": "CAD", "AU$": "AUD", "A$": "AUD", "NZ$": "NZD",
    "HK$": "HKD", "S$": "SGD", "R$": "BRL", "$": "USD", "€": "EUR", "£": "GBP", "¥": "JPY",
    "₹": "INR", "₩": "KRW", "₪": "ILS", "₺": "TRY", "zł": "PLN", "Kč": "CZK",
    "Rs.": "INR", "Rs": "INR", "SFr.": "CHF", "Fr.": "CHF", "Franken": "CHF",
    "Euro": "EUR", "Euros": "EUR", "EURO": "EUR", "euro": "EUR", "euros": "EUR", "Eur": "EUR",
    "Dollar": "USD", "Dollars": "USD", "dollars": "USD",
}  # fmt: skip
_SPELLINGS = _SIGNS | {code: code for code in _CODES}


def _pattern(spelling: str) -> str:
    before = r"(?<![^\W\d])" if spelling[0].isalpha() else ""
    after = r"(?![^\W\d])" if spelling[-1].isalpha() else ""
    return before + re.escape(spelling) + after


CURRENCY = "(?:" + "|".join(map(_pattern, sorted(_SPELLINGS, key=len, reverse=True))) + ")"
_ANY = re.compile(rf"{CURRENCY}|(?<=\b[TkKmM])(?:{'|'.join(_CODES)})\b")


@dataclass(frozen=True, slots=True)
class Currency:
    code: str
    start: int
    end: int


def code_of(spelling: str) -> str:
    """The code of text that matched `CURRENCY`. A bare `$` counts as the US dollar."""
    return _SPELLINGS[spelling]


def find_currency(text: str) -> Currency | None:
    match = _ANY.search(text)
    return Currency(code_of(match[0]), match.start(), match.end()) if match else None
