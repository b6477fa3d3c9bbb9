"""The error rate of one record type, and the paragraph that states it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor

from gleanery.model.text import counted
from gleanery.ui.audit.interval import LEVEL, wrong_in_population
from gleanery.ui.audit.sample import Sample, samples_of
from gleanery.ui.audit.verdicts import Checked, changed_since, check
from gleanery.ui.standing import Standing

COLUMNS = ["type", "seed", "accepted", "drawn", "right", "wrong", "unchecked", "changed_since"]
RATES = ["error_rate", "low", "high"]


@dataclass(frozen=True)
class Figure:
    type: str
    seed: int
    accepted: int
    documents: int
    right: int
    wrong: int
    unchecked: int
    changed_since: int
    earlier_samples: int

    @classmethod
    def of(cls, samples: Sequence[Sample], checked: Sequence[Checked], changed: int) -> Figure:
        """Of the last of one type's samples."""
        sample, counts = samples[-1], Counter(one.verdict for one in checked)
        return cls(
            type=sample.type,
            seed=sample.seed,
            accepted=len(sample.population),
            documents=len({name.partition("/")[0] for name in sample.population}),
            right=counts["right"],
            wrong=counts["wrong"],
            unchecked=counts["open"] + counts["changed"],
            changed_since=changed,
            earlier_samples=len(samples) - 1,
        )

    @property
    def drawn(self) -> int:
        return self.right + self.wrong + self.unchecked

    @property
    def error_rate(self) -> Fraction | None:
        """None while records are unchecked: people skip the hard ones, not a random part."""
        return None if self.unchecked else Fraction(self.wrong, self.drawn)

    @property
    def low(self) -> Fraction:
        least, _ = wrong_in_population(self.wrong, self.drawn, self.accepted)
        return Fraction(least, self.accepted)

    @property
    def high(self) -> Fraction:
        """An unchecked record may be wrong."""
        _, most = wrong_in_population(self.wrong + self.unchecked, self.drawn, self.accepted)
        return Fraction(most, self.accepted)

    def row(self) -> dict[str, object]:
        rates = {name: getattr(self, name) for name in RATES}
        counts = {name: getattr(self, name) for name in COLUMNS}
        return counts | {name: None if r is None else float(r) for name, r in rates.items()}

    @property
    def paragraph(self) -> str:
        return " ".join(filter(None, [self._method(), self._result(), *self._caveats()]))

    def _method(self) -> str:
        return (
            f"From the {counted(self.accepted, 'accepted record')} of the type {self.type} in "
            f"{counted(self.documents, 'document')}, {self.drawn:,} "
            f"{'was' if self.drawn == 1 else 'were'} drawn at random without replacement (seed "
            f"{self.seed}) to be compared with their pages. A record counted as wrong if it was "
            "rejected or any of its fields had to be corrected."
        )

    def _result(self) -> str:
        bounds = f"{_percent(self.low, floor)} to {_percent(self.high, ceil)}"
        interval = f"exact hypergeometric {LEVEL:.0%} confidence interval"
        found = f"{self.wrong:,} {'was' if self.wrong == 1 else 'were'} wrong"
        if self.error_rate is None:
            return (
                f"The audit is incomplete: {self.unchecked:,} of them had no verdict, and of the "
                f"other {self.right + self.wrong:,}, {found}. Whatever the missing verdicts are, "
                f"the {interval} of the error rate lies within {bounds}."
            )
        rate = f"Of these, {found}, an error rate of {_percent(self.error_rate, round)}"
        if self.drawn == self.accepted:
            return f"{rate}. As every record was checked, the rate has no sampling error."
        return f"{rate} ({interval}: {bounds})."

    def _caveats(self) -> list[str]:
        changed = (
            f"Since the draw, {counted(self.changed_since, 'accepted record')} "
            f"{'has' if self.changed_since == 1 else 'have'} been added, changed or removed, so "
            "the figure describes an earlier state of the data."
        )
        earlier = f"It follows {counted(self.earlier_samples, 'earlier sample')} of this type."
        return [
            "The rate is that before these errors were corrected or removed." * bool(self.wrong),
            "It does not cover values that were missed, refused or left in review.",
            earlier * bool(self.earlier_samples),
            changed * bool(self.changed_since),
        ]


def figures(standing: Standing) -> list[Figure]:
    """One for each record type that has a sample."""
    types = standing.results.record_types()
    return [
        Figure.of(samples, check(samples[-1], standing), changed_since(samples[-1], standing))
        for name, samples in samples_of(standing).items()
        if name in types
    ]


def _percent(share: Fraction, rounded: Callable[[Fraction], int]) -> str:
    """Bounds are rounded outwards, and a small rate is not rounded to none."""
    places = 2 if 0 < share < Fraction(1, 100) else 1
    return f"{rounded(share * 100 * 10**places) / 10**places:.{places}f}%"
