"""Decimal numbers in SQLite, which has only binary ones of 15 digits."""

import math
from decimal import Context, Decimal

DIGITS_KEPT = 15
LARGEST_INTEGER = 2**63 - 1
_WIDE = Context(prec=100)


class Decimals:
    """A number with more digits travels as a float near it, which stands for it alone."""

    def __init__(self) -> None:
        self._meant: dict[float, Decimal] = {}

    def stored(self, number: Decimal) -> float:
        near = float(number)
        if self.meant(near) == number:
            return near
        way = math.inf if number > self.meant(near) else -math.inf
        while self._meant.get(near, number) != number or float(_rounded(near)) == near:
            near = math.nextafter(near, way)
        self._meant[near] = number
        return near

    def meant(self, number: float) -> Decimal:
        if number in self._meant:
            return self._meant[number]
        return Decimal(number) if isinstance(number, int) else _rounded(number)


def _rounded(number: float) -> Decimal:
    return Decimal(f"{number:.{DIGITS_KEPT}g}")


class ExactSum:
    """SQL's `sum`: an integer if all its terms are, and NULL if there are none."""

    def __init__(self, decimals: Decimals) -> None:
        self._decimals = decimals
        self._sum: Decimal | None = None
        self._is_whole = True

    def step(self, term: float | str | None) -> None:
        if term is not None:
            number = float(term or 0) if isinstance(term, str) else term
            self._sum = _WIDE.add(self._sum or 0, self._decimals.meant(number))
            self._is_whole &= isinstance(number, int)

    def finalize(self) -> float | None:
        if self._sum is None:
            return None
        if self._is_whole and self._sum == int(self._sum) and abs(self._sum) <= LARGEST_INTEGER:
            return int(self._sum)
        return self._decimals.stored(self._sum)
