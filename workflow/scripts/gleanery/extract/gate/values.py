"""Turn printed text into the value of a field's type."""

from __future__ import annotations

import dataclasses
import datetime
import re
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from typing import Any

from gleanery.extract.evidence import printed
from gleanery.extract.proposal import Claim
from gleanery.extract.spec.model import MEASURES, FieldSpec
from gleanery.extract.values.vocabulary import Vocabulary
from gleanery.model.box import Box
from gleanery.model.lexicon import lexicon_of
from gleanery.model.record import Evidence, Field
from gleanery.values.currencies import find_currency
from gleanery.values.dates import parse_date
from gleanery.values.digits import DecimalMark
from gleanery.values.numbers import Number, find_numbers, is_lone_dash, parse_number
from gleanery.values.scales import find_scale
from gleanery.values.units import Unit, convert, find_units, is_convertible, parse_unit

_NO_UNIT = Unit("", 0, 0)


class UnreadableError(ValueError):
    """The text is no value of the field's type."""


class WrongUnitError(ValueError):
    """The value is readable, but measures something else than the field."""


@dataclass(frozen=True)
class Conventions:
    """How the text around a value writes numbers and dates, where it shows that."""

    decimal_mark: DecimalMark | None = None
    day_first: bool | None = None


@dataclass
class Typed:
    field: Field
    doubts: list[str] = dataclasses.field(default_factory=list)


def type_claim(
    claim: Claim, spec: FieldSpec, conventions: Conventions, vocabulary: Vocabulary | None = None
) -> Typed:
    text = printed(claim.evidence)
    typed = Typed(Field(claim.state, None, evidence=claim.evidence, flags=list(claim.flags)))
    if claim.value is None and (not text or (spec.type != "text" and is_lone_dash(text))):
        typed.field.state = "unstated"
    elif spec.type in (*MEASURES, "integer"):
        _read_measure(typed, claim, spec, conventions)
    elif spec.type == "date":
        day_first = conventions.day_first if spec.day_first is None else spec.day_first
        _read_date(typed, claim, day_first)
    elif spec.type == "boolean":
        typed.field.value = _truth(text if claim.value is None else str(claim.value))
    elif vocabulary is not None:
        typed.field.value = _class(claim, vocabulary)
    else:
        typed.field.value = text if claim.value is None else str(claim.value)
    return typed


def type_text(
    text: str,
    spec: FieldSpec,
    conventions: Conventions,
    vocabulary: Vocabulary | None = None,
    unit: str = "",
) -> Any:
    """The value of text that a person typed. A bare number is meant in `unit`."""
    if vocabulary and (ids := [id for id in vocabulary.ids if id.casefold() == text.casefold()]):
        return ids[0]
    claim = Claim([Evidence(0, Box(0, 0, 0, 0), text, "text")])
    if spec.type == "quantity" and _split_unit(text)[1] is None:
        spec = spec.model_copy(update={"type": "quantity" if unit else "number"})
        claim.unit = unit
    try:
        typed = type_claim(claim, spec, conventions, vocabulary)
    except WrongUnitError as error:
        raise UnreadableError(error) from None
    if typed.doubts:
        raise UnreadableError(typed.doubts[0])
    return typed.field.value


def _read_date(typed: Typed, claim: Claim, day_first: bool | None) -> None:
    if claim.value is not None:
        try:
            datetime.datetime.fromisoformat(str(claim.value))
        except ValueError:
            raise UnreadableError(f"'{claim.value}' is no date") from None
        typed.field.value = claim.value
    elif date := parse_date(text := printed(claim.evidence), day_first):
        typed.field.value = date.iso
        typed.doubts += filter(None, [date.doubt])
    else:
        raise UnreadableError(f"'{text}' is no date")


def truth_of(text: str) -> bool | None:
    answer = lexicon_of().meaning("common.truths", text)
    return None if answer is None else answer == "true"


def _truth(text: str) -> bool:
    if (answer := truth_of(text)) is None:
        raise UnreadableError(f"'{text}' is neither yes nor no")
    return answer


def _class(claim: Claim, vocabulary: Vocabulary) -> str:
    text = printed(claim.evidence)
    answer = vocabulary.classify(text) if claim.value is None else str(claim.value)
    if answer is None or answer not in (*vocabulary.ids, "out:unstated"):
        raise UnreadableError(f"'{answer or text}' is not one class of the vocabulary")
    return answer


def _read_measure(typed: Typed, claim: Claim, spec: FieldSpec, conventions: Conventions) -> None:
    text, unit = printed(claim.evidence), None
    if spec.type == "quantity":
        text, unit = _split_unit(text)
    number = _number(claim, text, conventions.decimal_mark or spec.decimal_mark, spec)
    typed.doubts += filter(None, [number.doubt])
    if not number.is_point:
        typed.doubts.append(f"'{text}' is a range or a bound, not one value")
    elif number.qualifier and not spec.has_bounds:
        typed.doubts.append(f"'{text}' is an estimate, which only a field with `bounds` can show")
    if spec.type == "quantity":
        unit = _claimed_unit(claim) or unit
    scale = _scale(claim, number, unit or _NO_UNIT)
    values = [value * scale for value in (number.value, number.high) if value is not None]
    if spec.type == "quantity":
        values, typed.field.unit = _converted(values, unit, spec)
    elif spec.type == "money":
        typed.field.unit = claim.unit or _currency(number, printed(claim.evidence, "unit"))
    typed.field.value = _whole(values[0], text) if spec.type == "integer" else values[0]
    typed.field.high = values[1] if len(values) > 1 else None
    typed.field.qualifier = number.qualifier


def _currency(number: Number, beside: str) -> str:
    """A code, or else the sign."""
    stated = find_currency(f"{number.sign} {beside}")
    return stated.code or stated.sign if stated else ""


def _split_unit(text: str) -> tuple[str, Unit | None]:
    """`12,5 GWh/a` as its number and its unit."""
    for unit in find_units(text):
        if unit.start and unit.end == len(text):
            return text[: unit.start].strip(), unit
    return text, None


def _number(claim: Claim, text: str, mark: DecimalMark | None, spec: FieldSpec) -> Number:
    number = parse_number(text, mark, positive=spec.positive or "")
    if claim.value is None:
        if number is None:
            raise UnreadableError(f"'{text}' is no number")
        return number
    try:
        value = Decimal(claim.value)
    except InvalidOperation:
        raise UnreadableError(f"'{claim.value}' is no number") from None
    # A number in words has no digits to compare.
    has_digits = claim.state == "read" and any(find_numbers(text))
    if has_digits and _significant(f"{value:f}") not in _significant(text):
        scale = find_scale(text)
        # `£'000` says 1000 without the 1.
        if not scale or scale.factor != value:
            raise UnreadableError(f"{value} is not what '{text}' says")
    if number is None or number.value != value:
        number = Number(value, sign=number.sign if number else "")
    qualifier, high = claim.qualifier or number.qualifier, claim.high or number.high
    return Number(value, high=high, qualifier=qualifier, sign=number.sign)


def _significant(text: str) -> str:
    return re.sub(r"\D", "", text).strip("0")


def _claimed_unit(claim: Claim) -> Unit | None:
    text = claim.unit or printed(claim.evidence, "unit")
    unit = parse_unit(text) or next(find_units(text), None)
    if text and unit is None:
        raise WrongUnitError(f"'{text}' is no known unit")
    return unit


def _scale(claim: Claim, number: Number, unit: Unit) -> Decimal | int:
    """One scale applies, the nearest. That of `Mio. t` is applied in converting the unit."""
    if claim.scale != 1 or claim.value is not None:
        return claim.scale
    if number.scale != 1 or unit.scale != 1:
        return number.scale
    stated = find_scale(printed(claim.evidence, "scale"))
    return stated.factor if stated else 1


def _converted(
    values: list[Decimal], unit: Unit | None, spec: FieldSpec
) -> tuple[list[Decimal], str]:
    if unit is None:
        raise WrongUnitError("no unit is printed")
    name = f"{unit.symbol} {unit.per}".strip().replace(" /", "/")
    if not spec.unit:
        return [value * unit.scale for value in values], name
    for target in spec.unit:
        if is_convertible(unit, target):
            return [convert(value, unit, target) for value in values], target
    raise WrongUnitError(f"{name} does not convert to {' or '.join(spec.unit)}")


def _whole(value: Decimal, text: str) -> int:
    if value != value.to_integral_value():
        raise UnreadableError(f"'{text}' is no whole number")
    return int(value)
