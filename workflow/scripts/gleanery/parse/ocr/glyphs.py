"""From a network's scores, a row for each step along a line, to characters and their confidence."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Scores = NDArray[np.float32]
Places = NDArray[np.intp]


class Glyph(NamedTuple):
    character: str
    x: float  # Pixels from the left of the strip.
    confidence: float


def glyphs_in(
    steps: Scores, alphabet: NDArray[np.str_], width: float, *, is_wary: bool
) -> list[Glyph]:
    """The steps span `width`. If `is_wary`, what may be left out counts too."""
    best = steps.argmax(axis=1)
    # A character is a run of equal steps; class 0 stands between characters.
    edges = np.flatnonzero(np.diff(best, prepend=-1, append=-1))
    is_character = best[edges[:-1]] > 0
    starts, ends = edges[:-1][is_character], edges[1:][is_character]
    if not len(starts):
        return []
    classes, middles = best[starts], (starts + ends) / 2
    characters = alphabet[classes]
    if is_wary:
        sure = _chance_of_just_these(steps, classes, starts, ends, characters == " ")
    else:
        sure = np.maximum.reduceat(steps[np.arange(len(best)), best], edges[:-1])[is_character]
    places = middles * width / len(steps)
    return [*map(Glyph, characters.tolist(), places.tolist(), sure.tolist())]


def _chance_of_just_these(
    steps: Scores, classes: Places, starts: Places, ends: Places, is_space: NDArray[np.bool_]
) -> Scores:
    """That each character is there, and that the steps nearest to it hold no further one."""
    count, places = len(classes), np.arange(len(steps))
    bounds = np.append(0, (ends[:-1] + starts[1:]) // 2)
    own = np.searchsorted(bounds, places, side="right") - 1
    other = (own + np.where(places < starts[own], -1, 1)).clip(0, count - 1)
    of_own, is_twin = steps[places, classes[own]], classes[other] == classes[own]
    # A character may begin a step early or end a step late, unless it runs into its twin there.
    is_near = (starts[own] - 1 <= places) & (places <= ends[own])
    is_joint = is_twin & (places == ends[np.minimum(own, other)]) & (other != own)
    is_joint &= places + 1 == starts[np.maximum(own, other)]
    explained = steps[:, 0] + of_own * (is_near & ~is_joint | is_space[own])
    explained += steps[places, classes[other]] * ~is_twin
    sure = 1 - np.multiply.reduceat(1 - of_own, bounds)
    sure *= (clear := np.multiply.reduceat(explained, bounds))
    # What was nearly read at a space belongs to the words beside it.
    sure[1:] *= np.where(is_space, clear, 1)[:-1]
    sure[:-1] *= np.where(is_space, clear, 1)[1:]
    return sure


def text_of(glyphs: Sequence[Glyph]) -> str:
    return "".join(glyph.character for glyph in glyphs)


def confidence(glyphs: Sequence[Glyph]) -> float:
    return fmean([glyph.confidence for glyph in glyphs if glyph.character != " "] or [0.0])
