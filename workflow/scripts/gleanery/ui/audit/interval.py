"""An exact confidence interval for a sample that is drawn without replacement."""

from bisect import bisect_left
from math import exp, lgamma

LEVEL = 0.95


def wrong_in_population(wrong: int, sample: int, population: int) -> tuple[int, int]:
    """The least and the most wrong records that neither one-sided hypergeometric test rejects.

    For a population much larger than the sample, this is the interval of Clopper and Pearson.
    """
    right = sample - wrong
    return _least(wrong, sample, population), population - _least(right, sample, population)


def _least(found: int, sample: int, population: int) -> int:
    """The fewest of a kind in the population under which finding so many is plausible."""

    def is_plausible(marked: int) -> bool:
        counts = range(found, min(sample, marked) + 1)
        return sum(_chance(n, sample, marked, population) for n in counts) > (1 - LEVEL) / 2

    possible = range(found, population - (sample - found) + 1)
    return possible[bisect_left(possible, True, key=is_plausible)]


def _chance(found: int, sample: int, marked: int, population: int) -> float:
    ways = _log_choices(marked, found) + _log_choices(population - marked, sample - found)
    return exp(ways - _log_choices(population, sample))


def _log_choices(among: int, chosen: int) -> float:
    return lgamma(among + 1) - lgamma(chosen + 1) - lgamma(among - chosen + 1)
