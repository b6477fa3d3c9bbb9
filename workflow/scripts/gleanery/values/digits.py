"""Digits with their group and decimal marks, and which convention a text follows."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache
from typing import Literal

from babel.numbers import get_decimal_symbol, get_group_symbol

from gleanery.model.document import FURNITURE, Document
from gleanery.model.lexicon import lexicon_of
from gleanery.model.start_up import lazy_pattern
from gleanery.values.currencies import CURRENCY
from gleanery.values.scales import SCALE

DecimalMark = Literal[".", ","]

MAX_DIGITS = 40
# A convention is settled when this share of the telling numbers follows it.
MAJORITY = 0.8
# So many numbers that all end in three digits are thousands, if the language groups that way.
MIN_GROUPED = 3

APOSTROPHES = "'’‘ʼ′´`"
THIN_SPACES = "\u00a0\u2007\u2009\u200a\u202f"
DIGITS = rf"[0-9]+(?:[.,{APOSTROPHES}{THIN_SPACES}][0-9]+)*"

_NEUTRAL = rf"(?:[{APOSTROPHES}{THIN_SPACES} ]\d{{3}})+"
_SHAPES: dict[DecimalMark, re.Pattern[str]] = {
    # The third form is the Indian grouping, 12,34,567.
    ".": re.compile(
        rf"(\d*|[1-9]\d{{0,2}}(?:(?:,\d{{3}})+|{_NEUTRAL})|[1-9]\d?(?:,\d\d)+,\d{{3}})(?:\.(\d+))?"
    ),
    ",": re.compile(rf"(\d+|[1-9]\d{{0,2}}(?:(?:\.\d{{3}})+|{_NEUTRAL}))(?:,(\d+))?"),
}
_MARKED = re.compile(rf"(?<![\w.,/:])[0-9]+(?:[.,{APOSTROPHES}][0-9]+)+(?![/:]|[.,]?[0-9])")
_LIKE_A_REFERENCE = re.compile(r"\d{1,2}[.,]\d{1,2}")
_MEASURE_AFTER = lazy_pattern(
    rf"\s?(?:%|[kMGTP](?:Wh?|J|t)|(?:t|kg|km|m)\b|{CURRENCY}|{SCALE}"
    rf"|{lexicon_of().regex('values.percent')})"
)
_CURRENCY_BEFORE = lazy_pattern(rf"{CURRENCY}\s?$")


@lru_cache(maxsize=4096)
def read_digits(digits: str, mark: DecimalMark) -> Decimal | None:
    """The value of unsigned digits, or None if they do not fit the convention."""
    match = _SHAPES[mark].fullmatch(digits) if 0 < len(digits) <= MAX_DIGITS else None
    if not match:
        return None
    whole = re.sub(r"\D", "", match[1]) or "0"
    return Decimal(f"{whole}.{match[2]}" if match[2] else whole)


def settle_digits(digits: str, mark: DecimalMark | None) -> tuple[Decimal, str] | None:
    """The value and, where it cannot be relied on, why."""
    with_point, with_comma = read_digits(digits, "."), read_digits(digits, ",")
    if with_point is not None and with_comma is not None:
        if mark or with_point == with_comma:
            return (with_comma if mark == "," else with_point), ""
        small, large = sorted((with_point, with_comma))
        return large, f"'{digits}' may be {large} or {small}: nothing shows the decimal mark"
    value = with_comma if with_point is None else with_point
    if value is None:
        return None
    if mark and read_digits(digits, mark) is None:
        return value, f"'{digits}' does not fit the decimal mark '{mark}' used around it"
    return value, ""


def decimal_mark_of(texts: Iterable[str], language: str = "") -> DecimalMark | None:
    """The mark that the numbers in these cells or paragraphs show, or None if they do not."""
    votes: Counter[DecimalMark] = Counter()
    open_numbers: set[str] = set()
    for text in texts:
        for match in _MARKED.finditer(text):
            fits = [mark for mark in _SHAPES if read_digits(match[0], mark) is not None]
            if len(fits) == 2:
                open_numbers.add(match[0])
            elif fits and _is_telling(match):
                votes[fits[0]] += 1
    if votes:
        mark, count = votes.most_common(1)[0]
        return mark if count >= MAJORITY * votes.total() else None
    if any(set(number) & set(APOSTROPHES) for number in open_numbers):
        return "."
    usual = _usual_mark(language[:2].lower())
    if usual and len(open_numbers) >= MIN_GROUPED and not any(usual in n for n in open_numbers):
        return usual
    return None


def decimal_mark_of_document(document: Document) -> DecimalMark | None:
    """Headings and page furniture are left out: their numbers count sections."""
    texts = [
        block.text
        for block in document.blocks
        if block.kind not in FURNITURE and block.kind not in ("heading", "table")
    ]
    texts += [cell.text for t in document.tables if not t.figure for cell in t.cells]
    return decimal_mark_of(texts, document.language)


@lru_cache(maxsize=64)
def _usual_mark(language: str) -> DecimalMark | None:
    """The mark of a language, unless its countries differ, as Spain and Mexico do."""
    if language not in lexicon_of().languages:
        return None
    # Where thousands have apostrophes, the numbers themselves show it.
    locales = lexicon_of(language).words("values.locales")
    telling = (locale for locale in locales if get_group_symbol(locale) not in APOSTROPHES)
    marks = set(map(get_decimal_symbol, telling))
    return "." if marks == {"."} else "," if marks == {","} else None


def _is_telling(match: re.Match[str]) -> bool:
    """`3.1` may be a section and `1,2` two footnotes, unless it measures something."""
    text = match.string
    return bool(
        not _LIKE_A_REFERENCE.fullmatch(match[0])
        or text.strip(" ()+-−") == match[0]
        or _MEASURE_AFTER.match(text, match.end())
        or _CURRENCY_BEFORE.search(text[max(match.start() - 4, 0) : match.start()])
    )
