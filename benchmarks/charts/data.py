"""The charts to draw: seeded data, and how each is to look."""

from __future__ import annotations

import random
from collections.abc import Iterator
from dataclasses import dataclass

KINDS = ("column", "clustered", "stacked", "across", "negative", "line", "area", "pie", "ring")
CARRIERS = {
    "en": [
        "Natural gas",
        "Heating oil",
        "District heat",
        "Biomass",
        "Electricity",
        "Solar thermal",
    ],
    "de": ["Erdgas", "Heizöl", "Fernwärme", "Biomasse", "Strom", "Solarthermie"],
}
SECTORS = {
    "en": ["Private households", "Industry", "Trade and services", "Transport"],
    "de": ["Private Haushalte", "Industrie", "Gewerbe und Handel", "Verkehr"],
}
PALETTES = [
    ["#4472c4", "#ed7d31", "#a5a5a5", "#ffc000", "#5b9bd5"],
    ["#1b4f72", "#2e86c1", "#85c1e9", "#58d68d", "#f4d03f"],
    ["#66c2a5", "#fc8d62", "#8da0cb", "#e78ac3", "#a6d854"],
]


@dataclass
class Spec:
    """`series` maps each name to one value for each category. A lone series has no name."""

    kind: str
    language: str
    categories: list[str]
    series: dict[str, list[int]]
    colours: list[str]
    is_labelled: bool
    turn: int = 0  # Degrees by which the names of the categories are turned.
    unit: str = "GWh"

    @property
    def is_stacked(self) -> bool:
        return self.kind in ("stacked", "across", "area")

    @property
    def is_round(self) -> bool:
        return self.kind in ("pie", "ring")

    @property
    def span(self) -> int:
        join = sum if self.is_stacked else max
        return max(join(map(abs, values)) for values in zip(*self.series.values(), strict=True))

    def printed(self, value: float) -> str:
        text = f"{value:,.0f}"
        return text.replace(",", ".") if self.language == "de" else text


def specs(seed: str) -> Iterator[Spec]:
    """Each kind with and without data labels; a pie always has them and an area never."""
    chance = random.Random(seed)
    for kind in KINDS:
        for is_labelled in {"pie": [True], "ring": [True], "area": [False]}.get(
            kind, [True, False]
        ):
            yield _spec(kind, is_labelled, chance)


def _spec(kind: str, is_labelled: bool, chance: random.Random) -> Spec:
    language = chance.choice(["en", "de"])
    names = chance.sample(CARRIERS[language], 5)
    categories = [str(chance.randint(2018, 2023)), "2030", "2035", "2040", "2045"]
    if kind in ("column", "pie", "ring"):
        categories, names = names, [""]
    else:
        names = names[: chance.randint(2, 3 if kind == "line" else 4)]
    if kind == "across":
        categories = SECTORS[language]
    top = chance.choice([90, 400, 6000])
    series = {name: [chance.randint(top // 4, top) for _ in categories] for name in names}
    if kind == "negative":
        series[names[0]] = [-value for value in series[names[0]]]
    turn = chance.choice([0, 45, 90]) if kind == "column" else 0
    return Spec(kind, language, categories, series, chance.choice(PALETTES), is_labelled, turn)
