"""Learn rows that are no table: the same labels, printed again for each of them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from gleanery.extract.readers.landmarks.finder import identity
from gleanery.extract.readers.landmarks.options import Landmark
from gleanery.extract.spec.model import FieldSpec
from gleanery.teach.candidates import places_of, plainness, refinements_of
from gleanery.teach.columns import Shown, Table
from gleanery.teach.spots import Spot, spots_of

SPOTS_TRIED = 4


def table_or_blocks(table: Table, shown: Sequence[Shown]) -> Table:
    """Blocks, where they read more of the examples than the best table does."""
    if not (faults := _faults(table, shown)):
        return table
    specs = {name: FieldSpec(type=spec.type) for name, spec in table.specs.items()}
    blocks = Table(specs, {name: _landmarks(name, shown) for name in specs})
    return blocks if _faults(blocks, shown) < faults else table


def _spots(name: str, shown: Shown) -> list[list[Spot]]:
    values = (row[name] for row in shown.rows if name in row and row[name].text)
    return [*filter(None, (spots_of(shown.sample, value, shown.kinds[name]) for value in values))]


def _difference(name: str, shown: Shown, read: Sequence[str]) -> int:
    kind = shown.kinds[name]
    wanted = Counter(identity(spots[0].text, kind) for spots in _spots(name, shown))
    found = Counter(identity(text, kind) for text in read if text)
    return 2 * (wanted - found).total() + shown.is_whole * (found - wanted).total()


def _faults(table: Table, shown: Sequence[Shown]) -> int:
    return sum(
        _difference(name, one, [row.cells[name].text for row in rows if name in row.cells])
        for one, rows in ((one, table.rows(one.sample)) for one in shown)
        for name in table.specs
    )


def _landmarks(name: str, shown: Sequence[Shown]) -> tuple[Landmark, ...]:
    def faults(landmark: Landmark, one: Shown) -> int:
        found = one.sample.finder.everywhere(landmark, one.kinds[name])
        return _difference(name, one, [each.text for each in found if not each.doubt])

    chosen: list[Landmark] = []
    for one in shown:
        if all(faults(landmark, one) for landmark in chosen):
            tried = dict.fromkeys(_candidates(name, one))
            ranked = sorted(tried, key=lambda mark: (faults(mark, one), -plainness(mark, name)))
            is_useful = ranked and faults(ranked[0], one) < _difference(name, one, [])
            chosen += ranked[:1] if is_useful and ranked[0] not in chosen else []
    return tuple(chosen)


def _candidates(name: str, shown: Shown) -> Iterator[Landmark]:
    kind, located = shown.kinds[name], _spots(name, shown)
    texts = [spots[0].text for spots in located]
    for spot in islice((spot for spots in located for spot in spots), SPOTS_TRIED):
        for place in places_of(spot, kind):
            if place.words and len(shown.sample.finder.hits(place.words)) >= len(located):
                for more in [{}, *refinements_of(spot, kind, texts)]:
                    yield place.model_copy(update={"choose": "each", **more})
