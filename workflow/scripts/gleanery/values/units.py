"""Printed units, and exact conversion through pint."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, lru_cache
from typing import Any

from gleanery.model.lexicon import LETTER, lexicon_of
from gleanery.model.start_up import lazy_pattern
from gleanery.values.scales import POWER, SCALE, THOUSAND_IN_DIGITS, exponent_of, factor_of
from gleanery.values.spellings import any_of, meanings_of

# pint's own list takes longer to load than a document takes to read, and there `kt` is a knot.
_DEFINITIONS = """
m- = 1e-3
c- = 1e-2
k- = 1e3
M- = 1e6
G- = 1e9
T- = 1e12
P- = 1e15
E- = 1e18
J = [energy]
Wh = 3600 * J
toe = 41868e6 * J
Btu = 1055.05585262 * J
MMBtu = 1e6 * Btu
therm = 1e5 * Btu
W = [power]
g = [mass]
t = 1e6 * g
lb = 453.59237 * g
short_ton = 2000 * lb
m = [length]
m2 = m ** 2
km2 = 1e6 * m2
ha = 1e4 * m2
m3 = m ** 3
l = 1e-3 * m3
Pa = [pressure]
bar = 1e5 * Pa
percent = [fraction]
ppm = 1e-4 * percent
percentage_point = [difference]
"""
_SYMBOLS = [
    "Wh", "kWh", "MWh", "GWh", "TWh", "PWh", "kJ", "MJ", "GJ", "TJ", "PJ", "EJ", "toe", "ktoe",
    "Mtoe", "W", "kW", "MW", "GW", "TW", "mg", "g", "kg", "t", "kt", "Mt", "Gt", "Gg", "Tg", "lb",
    "mm", "cm", "m", "km", "m2", "km2", "ha", "m3", "ml", "l", "Pa", "kPa", "MPa", "mbar", "bar",
    "ppm",
]  # fmt: skip
_PREFIXED = ("Wh", "W", "J", "t")

_WORDS = lexicon_of()
_NAMES = meanings_of("values.units") | dict.fromkeys(_WORDS.words("values.percent"), "percent")
_SPELLED = _NAMES | {
    prefix + name: letter + symbol
    for prefix, letter in meanings_of("values.unit_prefixes").items()
    for name, symbol in _NAMES.items()
    if symbol in _PREFIXED
}
# In American inventories `MTCO2e` is metric tons and `MMTCO2e` millions of them; `Mt` is mega.
# Before a gas, a capital T is no tesla.
_METRIC_TONS = {"MT": "t", "mt": "t", "MMT": "Mt", "T": "t", "kT": "kt", "KT": "kt", "Kt": "kt"}

_GAS = (
    rf"(?:CO\s?[2₂](?:\s?[-‐‑_,]?\s?{_WORDS.regex('values.equivalent')})?"
    rf"|{any_of(_WORDS.words('values.greenhouse_gas'))})(?!{LETTER}|-\w)"
)
_SUBSCRIPT = rf"{any_of(_WORDS.words('values.unit_subscripts'))}(?!{LETTER})"
_PER = rf"(?:\s?/\s?|\s{_WORDS.regex('values.per')}\s)"
_YEAR = rf"{any_of(_WORDS.words('values.year'))}(?!{LETTER})"
_AND_PER = rf" {_WORDS.regex('common.and')} (?={any_of(_WORDS.words('values.per_head'))}|m[²2])"
_UNIT = lazy_pattern(
    rf"(?:(?P<scale>{POWER}|{SCALE}|{THOUSAND_IN_DIGITS})\s?)?"
    rf"(?P<base>(?i:{any_of(_SPELLED)})|{any_of(_SYMBOLS)}|{any_of(_METRIC_TONS)}(?=[\s_]?CO))"
    rf"(?:[\s_,]?(?P<subscript>{_SUBSCRIPT}))?"
    rf"(?:[\s_]?(?P<substance>{_GAS})|(?!{LETTER}|[²³]))"
    rf"(?P<period>{_PER}{_YEAR}|\s?p\.\s?a\.|\s{_WORDS.regex('values.yearly')})?"
    rf"(?:\s(?P<late_substance>{_GAS}))?"
    rf"(?P<per>(?:{_PER}|(?<=a)\s?[*·]\s?|(?(period){_AND_PER}|(?!)))"
    rf"(?:\([^()]{{1,20}}\)|{LETTER}[\w²³*·]*))?"
)
_CANDIDATE = re.compile(rf"(?<!{LETTER})(?<![/-])(?:{LETTER}|1)|%")


class WrongDimensionError(ValueError):
    """A unit measures something else than the one asked for."""


@dataclass(frozen=True, slots=True)
class Unit:
    """`Tsd. t CO2e/a` has the symbol `t`, the scale 1000, a substance and is annual."""

    symbol: str
    start: int
    end: int
    scale: Decimal | int = 1
    subscript: str = ""  # As in kWth, kWel, kWp.
    substance: str = ""
    annual: bool = False
    per: str = ""  # Any other denominator, as printed: `/m²`, `pro Kopf`.


def unit_at(text: str, position: int = 0) -> Unit | None:
    """The unit that starts at this position, or after one space."""
    match = _UNIT.match(text, position + text[position : position + 1].isspace())
    if not match:
        return None
    base = match["base"]
    return Unit(
        symbol=base if base in _SYMBOLS else _METRIC_TONS.get(base) or _SPELLED[base.lower()],
        start=match.start(),
        end=match.end(),
        scale=_factor(match["scale"] or ""),
        subscript=match["subscript"] or "",
        substance=match["substance"] or match["late_substance"] or "",
        annual=bool(match["period"]),
        per=(match["per"] or "").strip(),
    )


def _factor(scale: str) -> Decimal | int:
    if (exponent := exponent_of(scale)) < 0:
        return Decimal(10) ** exponent
    return factor_of(scale) if scale else 1


def parse_unit(text: str) -> Unit | None:
    """Read text that is one unit and nothing else."""
    unit = unit_at(text.strip())
    return unit if unit and unit.end == len(text.strip()) else None


def find_units(text: str) -> Iterator[Unit]:
    """Every unit in a header, caption or sentence."""
    reached = 0
    for candidate in _CANDIDATE.finditer(text):
        if candidate.start() >= reached and (unit := unit_at(text, candidate.start())):
            reached = unit.end
            yield unit


def is_convertible(unit: Unit, target: str) -> bool:
    """Whether both measure the same; a period of one year makes no difference."""
    return _ratio_to(unit, target) is not None


def convert(value: Decimal, unit: Unit, target: str) -> Decimal:
    """The value in the target unit: exact, unless a division by 3.6 does not end."""
    ratio = _ratio_to(unit, target)
    if ratio is None:
        raise WrongDimensionError(f"{unit.symbol}{unit.per} cannot be converted to {target}")
    result = (value * unit.scale * ratio[0] / ratio[1]).normalize()
    return Decimal(f"{result:f}")


def _ratio_to(unit: Unit, target: str) -> tuple[Decimal, Decimal] | None:
    wanted = _target(target)
    if wanted is None or _plain(unit.per) != _plain(wanted.per):
        return None
    if unit.symbol == wanted.symbol:
        return Decimal(1), Decimal(wanted.scale)
    (size, root), (wanted_size, wanted_root) = _in_root(unit.symbol), _in_root(wanted.symbol)
    return (size, wanted_size * wanted.scale) if root == wanted_root else None


_target = cache(parse_unit)


@lru_cache(maxsize=256)
def _plain(denominator: str) -> str:
    return _WORDS.pattern(r"^<values.per>\s|[\s/()*·]").sub("", denominator).replace("²", "2")


@cache
def _in_root(symbol: str) -> tuple[Decimal, str]:
    factor, root = _registry().get_root_units(symbol)
    return Decimal(factor), str(root)


@cache
def _registry() -> Any:
    import pint

    registry = pint.UnitRegistry(None, non_int_type=Decimal)
    registry.load_definitions(_DEFINITIONS.strip().splitlines())
    return registry
