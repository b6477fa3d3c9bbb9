"""Printed numbers and amounts of money, with sign, range, bound and scale."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache
from typing import Literal, cast

from gleanery.model.lexicon import LETTER, lexicon_of
from gleanery.model.start_up import lazy_pattern
from gleanery.values.currencies import CURRENCY, candidates_of, currency_among, named_currency_at
from gleanery.values.digits import DIGITS, DecimalMark, settle_digits
from gleanery.values.scales import PREFIX, SCALE, SUFFIX, TIMES_POWER, exponent_of, factor_of
from gleanery.values.spellings import any_of, meanings_of

Qualifier = Literal["", "about", "below", "at_most", "above", "at_least", "range"]
Side = Literal["", "credit", "debit"]

MAX_LENGTH = 120
DASHES = "-−–—‐‑‒―"

_WORDS = lexicon_of()
_QUALIFIER = f"(?P<qualifier>{_WORDS.regex('values.qualifiers')})"
_SIDES = meanings_of("values.sides")
_SIDE_LETTERS = meanings_of("values.side_letters")
_GROUPS = r"[1-9][0-9]{0,2}(?: [0-9]{3})+(?![0-9])"
_SPACED = rf"{_GROUPS}(?:[.,][0-9]+)?"
# `5 m` is a length, and `5 m €` or `$5m` are millions.
_SCALE = (
    rf"(?P<scale>\s?{TIMES_POWER}|\s*{SCALE}|\s?{PREFIX}(?=\s?{CURRENCY}(?!\s?[0-9]))"
    rf"|(?(money){SUFFIX}(?!\w)|(?!)))?"
)

_WHOLE = lazy_pattern(
    rf"(?:{_QUALIFIER}\s*)?"
    rf"(?P<before>(?:[\s(+{re.escape(DASHES)}]|(?P<money>{CURRENCY}))*)"
    rf"(?P<digits>{_SPACED}|{DIGITS}|\.[0-9]+)(?:[.,][{DASHES}]{{1,2}})?"
    rf"(?:\s*(?:[{DASHES}…]|\.\.\.|{_WORDS.regex('values.up_to')})\s*(?P<high>{_SPACED}|{DIGITS}))?"
    rf"{_SCALE}(?P<after>(?:[\s)+{re.escape(DASHES)}]|{CURRENCY})*)"
    rf"(?P<side>{any_of(_SIDES)}\.?|\({any_of(_SIDES)}\)|(?:(?<=[.,]\d\d)|(?<=[.,]\d\d\s)){any_of(_SIDE_LETTERS)})?\s*"
)
_LONE_DASH = lazy_pattern(rf"\s*(?:{CURRENCY}\s*)?[{DASHES}]{{1,3}}\s*(?:{CURRENCY}\s*)?")
_BARE = re.compile(DIGITS)


@cache
def _running(spaced_groups: bool) -> re.Pattern[str]:
    # Cents after a comma, or a currency, show that groups belong together.
    evident = rf"{_GROUPS}(?:,\d\d(?![.,]?\d)|(?=\s?{CURRENCY}))|(?(money){_SPACED}|(?!))"
    digits = f"{_SPACED if spaced_groups else evident}|{DIGITS}"
    return re.compile(
        rf"(?:(?<!\w){_QUALIFIER}\s*)?"
        rf"(?P<before>(?:(?<![\w)%])[-−–+](?={CURRENCY}))?(?P<money>(?:{CURRENCY}\s?){{1,2}})?"
        rf"(?:(?<![\w)%])[-−–+])?)"
        rf"(?:(?<![\w.,])|(?<=[A-Z]{{3}})|(?(money)|(?!)))(?P<digits>(?>{digits}))"
        rf"(?:\s?[-–—…]\s?(?P<high>(?>{digits})))?"
        rf"{_SCALE}(?P<after>(?:\s?{CURRENCY}(?!\s?[0-9])){{0,2}})"
        # `Dr` before a name is a title.
        rf"(?:(?:(?<=[.,]\d\d)|(?(money)|(?!)))\s?"
        rf"(?P<side>{any_of(_SIDES)})(?!{LETTER})(?!(?<=Dr)\.? [A-Z]))?"
    )


@dataclass(frozen=True, slots=True)
class Number:
    """`value` is as printed, not multiplied by `scale`; a range runs from it to `high`.

    With a `doubt`, the value is only the likelier reading and belongs in review.
    `start` and `end` enclose sign, digits and currency; the scale word ends at `stop`.
    `sign` is the currency as printed. `currency` is its code, and empty for one such as `$`.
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
    sign: str = ""
    side: Side = ""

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
    text: str,
    decimal_mark: DecimalMark | None = None,
    *,
    dash_is_zero: bool = False,
    positive: Side = "",
) -> Number | None:
    """Read a cell or box that holds one number or amount and nothing else.

    `positive` says which of `CR` and `DR` is above zero; without it, such an amount has a doubt.
    """
    if len(text) > MAX_LENGTH:
        return None
    if _BARE.fullmatch(text):
        return _bare_number(text, decimal_mark)
    if is_lone_dash(text):
        zero = _with_currency(Number(Decimal(0), 0, len(text), len(text)), text)
        return zero if dash_is_zero else None
    match = _WHOLE.fullmatch(text, len(text) - len(text.lstrip()))
    if not match or match["before"].count("(") != match["after"].count(")"):
        return None
    number = _number(match, decimal_mark, positive)
    return replace(number, end=len(text.rstrip())) if number and number.scale == 1 else number


def find_numbers(
    text: str,
    decimal_mark: DecimalMark | None = None,
    *,
    spaced_groups: bool = False,
    positive: Side = "",
) -> Iterator[Number]:
    """The numbers in running text, where brackets and a trailing dash are no signs.

    `spaced_groups` reads `1 050` with a plain space as one number. `14 305,27` always is one.
    """
    if _BARE.fullmatch(text):
        yield from filter(None, [_bare_number(text, decimal_mark)])
        return
    if not _BARE.search(text):
        return
    for match in _running(spaced_groups).finditer(text):
        if number := _number(match, decimal_mark, positive):
            named = named_currency_at(text, match.start("after") + 1)
            if named and named.end > number.stop:
                end = named.end if number.scale == 1 else number.end
                number = replace(
                    number, end=end, stop=named.end, currency=named.code, sign=named.sign
                )
            yield number


def _bare_number(text: str, mark: DecimalMark | None) -> Number | None:
    """Most cells are only digits, and need none of the long expressions."""
    settled = settle_digits(text, mark)
    return settled and Number(settled[0], 0, len(text), len(text), doubt=settled[1])


def _number(match: re.Match[str], mark: DecimalMark | None, positive: Side) -> Number | None:
    low = settle_digits(match["digits"], mark)
    high = settle_digits(match["high"], mark) if match["high"] else None
    around = match["before"] + match["after"]
    signs = sum(character in DASHES or character == "(" for character in around)
    is_heading = match["digits"] == "000" and around.strip()
    if low is None or (match["high"] and high is None) or signs > 1 or is_heading:
        return None
    scale = (match["scale"] or "").strip()
    # A scale is a whole number, so a negative power goes into the value.
    shift = min(exponent_of(scale), 0)
    factor = factor_of(scale) if scale and not shift else 1
    qualifier = match["qualifier"] and _WORDS.meaning("values.qualifiers", match["qualifier"])
    value = low[0].scaleb(shift) if shift else low[0]
    number = Number(
        value=value.copy_negate() if signs and value else value,
        start=match.start("before"),
        end=match.end("high" if high else "digits") if factor != 1 else match.end(),
        stop=match.end(),
        high=(high[0].scaleb(shift) if shift else high[0]) if high else None,
        qualifier="range" if high else cast(Qualifier, qualifier or ""),
        scale=factor,
        doubt=low[1] or (high[1] if high else ""),
    )
    if around:
        number = _with_currency(number, match.string, match.span("before"), match.span("after"))
    return _on_side(number, match["side"], positive) if match["side"] else number


def _with_currency(number: Number, text: str, *spans: tuple[int, int]) -> Number:
    found = currency_among(text, spans or [(0, len(text))])
    return replace(number, currency=found.code, sign=found.sign) if found else number


def _on_side(number: Number, mark: str, positive: Side) -> Number:
    """A credit lowers what a customer owes, and raises what a bank account holds."""
    side = cast(Side, (_SIDES | _SIDE_LETTERS)[mark.strip("().")])
    doubt = ""
    if number.value < 0:
        doubt = f"it has both a minus and '{mark}'"
    elif number.value and not positive:
        doubt = f"nothing says whether '{mark}' is above or below zero"
    elif not mark.isupper() and side == "credit" and "INR" in candidates_of(number.sign):
        doubt = f"'{mark}' may be a credit or crores"
    is_below = side != (positive or "debit") and number.value > 0
    value = number.value.copy_negate() if is_below else number.value
    return replace(number, value=value, side=side, doubt=number.doubt or doubt)
