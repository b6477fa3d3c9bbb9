"""A proposed value, with what it takes to judge it among the others of its document."""

from __future__ import annotations

from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from gleanery.extract.proposal import Claim, Proposal
from gleanery.extract.readers.quantities.context import Context
from gleanery.extract.readers.quantities.phrases import SUBJECT, UNIT, UNKNOWN
from gleanery.values.units import convert

# Two numbers further apart than this are no roundings of each other, however few digits one has.
ROUNDING = Decimal("0.03")


@dataclass(eq=False)
class Reading:
    proposal: Proposal
    context: Context
    value: Claim
    measures: str = ""
    """Its parameter; of a share, that of its whole."""
    projection: Claim | None = None
    """The scenario that holds if its year lies ahead."""

    def said(self, name: str) -> object:
        claim = self.proposal.claims.get(name)
        return claim.value if claim else None

    @property
    def unknown_words(self) -> list[str]:
        doubts = self.proposal.claims[SUBJECT].doubts if self.said(SUBJECT) else []
        return [doubt.removeprefix(UNKNOWN) for doubt in doubts if doubt.startswith(UNKNOWN)]

    @property
    def known_subject(self) -> str | None:
        words = str(self.said(SUBJECT) or "").split(", ")
        return ", ".join(word for word in words if word not in self.unknown_words) or None

    @property
    def is_sure(self) -> bool:
        doubts = self.proposal.doubts or any(c.doubts for c in self.proposal.claims.values())
        return self.context.measure.number.is_point and not doubts

    @property
    def is_measured(self) -> bool:
        """Whether it is taken from a chart's geometry. The gate lets a printed value win."""
        return self.value.evidence[0].origin == "drawing"

    @property
    def adds_up(self) -> bool:
        return any(witness.kind != "repeat" for witness in self.value.witnesses)

    @cached_property
    def amount(self) -> Decimal:
        """The value in its parameter's unit."""
        return self._converted(self.context.measure.number.value)

    @cached_property
    def step(self) -> Decimal:
        """What its last digit is worth. The zeros that end a large number are not counted."""
        printed = self.context.measure.number.value
        if self.context.unit.symbol != "percent" and printed == printed.to_integral_value():
            printed = printed.normalize() if printed.as_tuple().exponent == 0 else printed
        return self._converted(Decimal(1).scaleb(int(printed.as_tuple().exponent)))

    @property
    def digits(self) -> int:
        return len((self.amount / self.step).to_integral_value().as_tuple().digits)

    def _converted(self, number: Decimal) -> Decimal:
        unit = self.context.unit
        return convert(number * self.value.scale / unit.scale, unit, str(self.said(UNIT)))

    def agrees_with(self, amount: Decimal, step: Decimal = Decimal(0)) -> bool:
        """Whether either is the other, rounded or cut short."""
        miss, coarser = abs(self.amount - amount), max(self.step, step)
        is_near = self.context.unit.symbol == "percent" or miss <= ROUNDING * abs(amount)
        return not miss or (miss < coarser and is_near) or miss <= min(self.step, step) / 2
