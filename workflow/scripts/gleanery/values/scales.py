"""Words that multiply a number: `Tsd.`, `Mio.`, "in millions"."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import lru_cache

_SCALES = {
    10**3: r"(?i:tsd\b\.?|tausend\b|thousands?\b|milliers?\b|duizend(?:en)?\b|migliaia\b"
    r"|miles(?= de ))",
    10**5: r"(?i:lakhs?\b|lacs\b)",
    10**6: r"(?i:mio\b\.?|mill\.|mln\b\.?|mn\b|million(?:en|s)?\b|miljoen(?:en)?\b"
    r"|millones\b|milioni\b)",
    10**7: r"(?i:crores?\b)",
    10**9: r"(?i:mrd\b\.?|mia\b\.?|mld\b\.?|bn\b|milliard(?:en|e|s)?\b|miljard(?:en)?\b)"
    r"|billions?\b|Billions\b|BILLIONS?\b",
    # The German Billion is the English trillion.
    10**12: r"(?i:bio\.|billionen\b|trillions?\b)",
}
SCALE = "(?:" + "|".join(_SCALES.values()) + ")"
# Only a header says this: beside a number, `1.000` is a number.
THOUSAND_IN_DIGITS = r"1[.,'’‘ \u00a0\u2009\u202f]?000(?![.,]?\d)"

_WORDS = {factor: re.compile(pattern) for factor, pattern in _SCALES.items()}
_CODE = r"(?:(?:EUR|CHF|USD|GBP|SEK|NOK|DKK|PLN|CZK|AUD|CAD)\b|[$€£])"
_STATED = re.compile(
    rf"(?<![^\W\d])(?P<word>{SCALE})"
    rf"|(?:(?<=\bin )|(?<=\ben )|(?<=\bx )|(?<=[(\[])){THOUSAND_IN_DIGITS}"
    rf"|(?:\bx|×|\bin) ?{_CODE} ?{THOUSAND_IN_DIGITS}(?=\)|$)"
    r"|(?<![\d.,])['’‘]?000['’]?s\b|(?<!\d)['’‘$€£]000\b"
    rf"|\b[TkK]{_CODE}|{_CODE} ?[kK]\b(?![.-])"
    rf"|(?P<million>\b[Mm]{_CODE}|{_CODE} ?[Mm]\b(?![.-]))"
)
_NUMBER_BEFORE = re.compile(r"\d\s?$")
_YEAR_BEFORE = re.compile(r"\b(?:19|20)\d\d\s$")


@dataclass(frozen=True, slots=True)
class Scale:
    factor: int
    start: int
    end: int


def factor_of(word: str) -> int:
    """The factor of text that matched `SCALE` or `THOUSAND_IN_DIGITS`."""
    return next((factor for factor, words in _WORDS.items() if words.fullmatch(word)), 1000)


@lru_cache(maxsize=1024)
def find_scale(text: str) -> Scale | None:
    """The scale that a header or caption sets for other numbers. "$5 million" sets none."""
    for match in _STATED.finditer(text):
        before = text[max(match.start() - 6, 0) : match.start()]
        if _NUMBER_BEFORE.search(before) and not _YEAR_BEFORE.search(before):
            continue
        factor = 10**6 if match["million"] else factor_of(match["word"] or "")
        return Scale(factor, match.start(), match.end())
    return None
