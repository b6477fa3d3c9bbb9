"""What multiplies a number: `Tsd.`, "in millions", `k€`, `CHF 000`, `10⁶`."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from gleanery.model.lexicon import LETTER, lexicon_of
from gleanery.model.start_up import lazy_pattern
from gleanery.values.currencies import CURRENCY
from gleanery.values.spellings import any_of, meanings_of

_WORDS = lexicon_of()
_PREFIXES = meanings_of("values.scale_prefixes")
_SUFFIXES = meanings_of("values.scale_suffixes")

SCALE = _WORDS.regex("values.scales")
PREFIX = any_of(_PREFIXES)
SUFFIX = any_of(_SUFFIXES)
POWER = r"10(?:⁻?[⁰¹²³⁴⁵⁶⁷⁸⁹]{1,2}|\^[-−]?[0-9]{1,2}(?![0-9]))"
TIMES = "[·⋅∙•×x*]"
TIMES_POWER = rf"(?:{TIMES}\s?{POWER}|(?<=\d)[Ee][-−+][0-9]{{1,2}}(?![0-9]))"
_GROUP = r"[.,'’‘ \u00a0\u2009\u202f]"
# Only a header says this: beside a number, `1.000` is a number.
THOUSAND_IN_DIGITS = rf"1{_GROUP}?000(?:{_GROUP}000)?(?![.,]?\d)"

_IN = rf"(?:{_WORDS.regex('values.stated_in')}|\bx|×)"
_ZEROS = rf"000(?:{_GROUP}000)?(?:['’]?s\b)?(?![.,]?\d)"
# In each form, the one group holds what gives the factor.
_STATED = lazy_pattern(
    "|".join(
        (
            rf"{_IN} ?(?:{CURRENCY} ?)?1 ({SCALE})",
            rf"(?<!{LETTER})({SCALE})",
            rf"(?<![\d.,])({POWER})",
            rf"(?:(?<=\b[IiEe]n )|(?<=\bx )|(?<=\bx)|(?<=× )|(?<=[(\[×]))({THOUSAND_IN_DIGITS})",
            rf"{_IN} ?{CURRENCY} ?({THOUSAND_IN_DIGITS})(?=[),]|$)",
            rf"{CURRENCY} ?[/(]?['’‘]?({_ZEROS})",
            rf"(?<![\d.,])(?<!\d{_GROUP})(?:['’‘(]|(?=000['’]?s\b|000 ?{CURRENCY}))({_ZEROS})",
            rf"(?<![\w/])({PREFIX})(?:{CURRENCY}|(?:(?<=\b[IiEe]n .)|(?<=\(.)|(?<=^.)) {CURRENCY})",
            rf"{CURRENCY}[ '’]?((?<! ){SUFFIX}|[kKmM]|MM)\b(?![./-]\w|-)",
        )
    )
)
_THOUSAND_ALONE = lazy_pattern(
    rf"[(\[]?(?:{CURRENCY} ?({THOUSAND_IN_DIGITS})|({THOUSAND_IN_DIGITS}) ?{CURRENCY})[)\]]?"
)
_EXPONENT = re.compile(r"(?:10\^?|[Ee])([-−+]?\d+)$")
_POWER = re.compile(f"{POWER}$|^[Ee][-−+]")
_NUMBER_BEFORE = re.compile(rf"\d\s?(?:{TIMES}\s?)?$")
_DATE_BEFORE = re.compile(r"(?:\b(?:19|20)\d\d(?:[/–-]\d\d)?|\d[./]\d\d[./]\d\d)\s$")


@dataclass(frozen=True, slots=True)
class Scale:
    factor: int
    start: int
    end: int


def exponent_of(text: str) -> int:
    """The exponent of text that matched `POWER` or `TIMES_POWER`; 0 for any other."""
    match = _POWER.search(text) and _EXPONENT.search(unicodedata.normalize("NFKC", text))
    return int(match[1].replace("−", "-")) if match else 0


@lru_cache(maxsize=1024)
def factor_of(text: str) -> int:
    """The factor of text that matched one of this module's expressions."""
    if _POWER.search(text):
        return 10 ** max(exponent_of(text), 0)
    if "000" in text:
        return 10 ** text.count("0")
    # What matched only for the words around it, as `miles` does, means thousands.
    meaning = (_PREFIXES | _SUFFIXES).get(text) or _WORDS.meaning("values.scales", text)
    return int(meaning or 1000)


@lru_cache(maxsize=1024)
def find_scale(text: str, *, is_head: bool = False) -> Scale | None:
    """The scale that a header or caption sets for other numbers. "$5 million" sets none.

    `is_head` says that the text is no amount, so that `CHF 1,000` alone is a scale too.
    """
    if is_head and (alone := _THOUSAND_ALONE.fullmatch(text.strip())):
        return Scale(factor_of(alone[1] or alone[2]), 0, len(text))
    for match in _STATED.finditer(text):
        before = text[max(match.start() - 9, 0) : match.start()]
        if _NUMBER_BEFORE.search(before) and not _DATE_BEFORE.search(before):
            continue
        if (factor := factor_of(match[match.lastindex or 0])) > 1:
            return Scale(factor, match.start(), match.end())
    return None
