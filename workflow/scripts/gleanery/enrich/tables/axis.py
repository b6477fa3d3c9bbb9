"""Where the rows, or the columns, of a transcription lie on the page."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from statistics import median

Span = tuple[float, float]


@dataclass(frozen=True)
class Axis:
    """A band for each row or column: where its text usually starts and ends."""

    bands: list[Span]
    limits: Span

    @classmethod
    def through(cls, spans: Mapping[int, Sequence[Span]], count: int, limits: Span) -> Axis:
        """Those of which nothing was found on the page share the room between their neighbours."""
        found = {
            number: (median(start for start, _ in own), median(end for _, end in own))
            for number, own in spans.items()
        }
        bands: list[Span] = []
        for is_found, group in groupby(range(count), key=found.__contains__):
            numbers = [*group]
            if is_found:
                bands += (found[number] for number in numbers)
                continue
            start = bands[-1][1] if bands else limits[0]
            end = found[numbers[-1] + 1][0] if numbers[-1] + 1 < count else limits[1]
            step = (end - start) / len(numbers)
            bands += ((start + n * step, start + (n + 1) * step) for n in range(len(numbers)))
        return cls(bands, limits)

    def distance(self, number: int, at: float) -> float:
        start, end = self.bands[number]
        return max(start - at, at - end, 0)

    def nearest(self, at: float) -> int:
        return min(range(len(self.bands)), key=lambda number: self.distance(number, at))

    def holding(self, at: float) -> set[int]:
        return {number for number, (start, end) in enumerate(self.bands) if start <= at <= end}

    def is_in_order(self, narrowest: float) -> bool:
        """Whether each band has room, and lies wholly beyond the middle of the one before."""
        has_room = all(end - start >= narrowest for start, end in self.bands)
        return has_room and all(
            sum(a) / 2 < b[0] and a[1] < sum(b) / 2 for a, b in pairwise(self.bands)
        )

    def extent(self, first: int, last: int) -> Span:
        """From the middle of the gap before `first` to that of the gap after `last`."""
        bands = self.bands
        start = (bands[first - 1][1] + bands[first][0]) / 2 if first else self.limits[0]
        is_last = last + 1 == len(bands)
        return start, self.limits[1] if is_last else (bands[last][1] + bands[last + 1][0]) / 2
