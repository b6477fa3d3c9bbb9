"""Printed numbers and amounts of money, with sign, range, bound and scale."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache
from typing import Literal

from gleanery.values.currencies import CURRENCY, code_of
from gleanery.values.digits import DIGITS, DecimalMark, settle_digits
from gleanery.values.scales import SCALE, factor_of

Qualifier = Literal["", "about", "below", "at_most", "above", "at_least", "range"]

MAX_LENGTH = 120
DASHES = "-−–—‐‑‒―"

_QUALIFIERS: dict[Qualifier, str] = {
    "at_most": r"≤|<=|bis zu|höchstens|maximal|max\.|up to|at most|no more than|au plus",
    "at_least": r"≥|>=|mindestens|mind\.|at least|au moins",
    "below": r"<|weniger als|(?:knapp )?unter|less than|below|under|moins de|minder dan",
    "above": r">|mehr als|(?:knapp )?über|more than|above|over|plus de|meer dan",
    "about": r"~|≈|ca\.?|circa|zirka|rd\.|rund|etwa|ungefähr|knapp|gut|fast|annähernd|nahezu"
    r"|about|around|approx\.?|approximately|roughly|nearly|almost|environ|ongeveer",
}
_QUALIFIER = "|".join(f"(?P<{name}>(?i:{words}))" for name, words in _QUALIFIERS.items())
_SPACED = r"[1-9][0-9]{0,2}(?: [0-9]{3})+(?![0-9])(?:[.,][0-9]+)?"

_WHOLE = re.compile(
    rf"(?:(?:{_QUALIFIER})\s*)?"
    rf"(?P<before>(?:[\s(+{re.escape(DASHES)}]|{CURRENCY})*)"
    rf"(?P<digits>{_SPACED}|{DIGITS}|\.[0-9]+)(?:[.,][{DASHES}]{{1,2}})?"
    rf"(?:\s*(?:[{DASHES}…]|\.\.\.|bis|to|à|tot)\s*(?P<high>{_SPACED}|{DIGITS}))?"
    rf"\s*(?P<scale>{SCALE})?"
    rf"(?P<after>(?:[\s){re.escape(DASHES)}]|{CURRENCY})*)"
)
_LONE_DASH = re.compile(rf"\s*(?:{CURRENCY}\s*)?[{DASHES}]{{1,3}}\s*(?:{CURRENCY}\s*)?")
_CURRENCY = re.compile(CURRENCY)
_BARE = re.compile(DIGITS)


@cache
def _running(spaced_groups: bool) -> re.Pattern[str]:
    digits = f"{_SPACED}|{DIGITS}" if spaced_groups else DIGITS
    return re.compile(
        rf"(?:(?<!\w)(?:{_QUALIFIER})\s*)?"
        rf"(?P<before>(?:{CURRENCY}\s?)?(?:(?<![\w)%])[-−–+](?:{CURRENCY})?)?)"
        rf"(?:(?<![\w.,])|(?<=[A-Z]{{3}}))(?P<digits>(?>{digits}))"
        rf"(?:\s?[-–—…]\s?(?P<high>(?>{digits})))?"
        rf"(?:\s?(?P<scale>{SCALE}))?"
        rf"(?P<after>(?:\s?{CURRENCY}(?!\s?[0-9]))?)"
    )


@dataclass(frozen=True, slots=True)
class Number:
    """`value` is as printed, not multiplied by `scale`; a range runs from it to `high`.

    With a `doubt`, the value is only the likelier reading and belongs in review.
    `start` and `end` enclose sign, digits and currency; the scale word ends at `stop`.
    """

    value: Decimal
    start: int = 0
    end: int = 0
    stop: int = 0
    high: Decimal | None = None
    qualifier: Qualifier = ""
    scale: int = 1
    currency: str = ""
    doubt: str = ""

    @property
    def scaled(self) -> Decimal:
        return self.value * self.scale

    @property
    def is_point(self) -> bool:
        """Whether it states one value, exact or rounded, and not a range or a bound."""
        return self.qualifier in ("", "about")


def is_lone_dash(text: str) -> bool:
    return bool(_LONE_DASH.fullmatch(text))


def parse_number(
    text: str, decimal_mark: DecimalMark | None = None, *, dash_is_zero: bool = False
) -> Number | None:
    """Read a cell or box that holds one number or amount and nothing else."""
    if len(text) > MAX_LENGTH:
        return None
    if _BARE.fullmatch(text):
        return _bare_number(text, decimal_mark)
    if is_lone_dash(text):
        zero = Number(Decimal(0), 0, len(text), len(text), currency=_currency_in(text))
        return zero if dash_is_zero else None
    match = _WHOLE.fullmatch(text, len(text) - len(text.lstrip()))
    if not match or match["before"].count("(") != match["after"].count(")"):
        return None
    number = _number(match, decimal_mark)
    return replace(number, end=len(text.rstrip())) if number and not match["scale"] else number


def find_numbers(
    text: str, decimal_mark: DecimalMark | None = None, *, spaced_groups: bool = False
) -> Iterator[Number]:
    """The numbers in running text, where brackets and a trailing dash are no signs.

    `spaced_groups` reads `1 050` with a plain space as one number.
    """
    if _BARE.fullmatch(text):
        yield from filter(None, [_bare_number(text, decimal_mark)])
        return
    for match in _running(spaced_groups).finditer(text):
        if number := _number(match, decimal_mark):
            yield number


def _bare_number(text: str, mark: DecimalMark | None) -> Number | None:
    """Most cells are only digits, and need none of the long expressions."""
    settled = settle_digits(text, mark)
    return settled and Number(settled[0], 0, len(text), len(text), doubt=settled[1])


def _number(match: re.Match[str], mark: DecimalMark | None) -> Number | None:
    low = settle_digits(match["digits"], mark)
    high = settle_digits(match["high"], mark) if match["high"] else None
    around = match["before"] + match["after"]
    signs = sum(character in DASHES or character == "(" for character in around)
    if low is None or (match["high"] and high is None) or signs > 1:
        return None
    qualifier: Qualifier = next((name for name in _QUALIFIERS if match[name]), "")
    digits_end = match.end("high" if high else "digits")
    return Number(
        value=low[0].copy_negate() if signs and low[0] else low[0],
        start=match.start("before"),
        end=digits_end if match["scale"] else match.end(),
        stop=match.end(),
        high=high[0] if high else None,
        qualifier="range" if high else qualifier,
        scale=factor_of(match["scale"]) if match["scale"] else 1,
        currency=_currency_in(around),
        doubt=low[1] or (high[1] if high else ""),
    )


def _currency_in(text: str) -> str:
    match = _CURRENCY.search(text)
    return code_of(match[0]) if match else ""
