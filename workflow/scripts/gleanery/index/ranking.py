"""Fuse what words and vectors say about passages into an order of pages.

Both kinds of score are on a fixed scale, and so are added as they are. Fusing ranks would let the
best of many poor word matches count as much as a perfect one.
"""

from dataclasses import dataclass

import numpy as np

from gleanery.index.scope import Scope

NEEDED_TABLE = 0.4


@dataclass(frozen=True)
class Signal:
    """What one kind of search says; each array has a place for every passage."""

    score: np.ndarray  # From 0 to 1.
    found: np.ndarray
    relevant: np.ndarray


@dataclass(frozen=True)
class Ranked:
    place: int  # Of the page's best passage.
    score: float
    relevant: bool


def best_pages(
    signals: list[tuple[float, Signal]],
    prior: np.ndarray,
    tables: np.ndarray,
    allowed: np.ndarray,
    scope: Scope,
    top: int,
) -> list[Ranked]:
    """A page gets each signal's best passage, by its weight.

    Two things then close a share of its gap to 1: its `prior`, and its weight among the `tables`
    that the query needs. Such a page is found even if it has no word of the query.
    """
    total = sum(weight for weight, _ in signals)
    fused = sum(weight * _best_by_page(signal.score, scope) for weight, signal in signals)
    scores = 1 - (1 - fused / total) * (1 - prior) * (1 - tables)
    is_needed = tables >= NEEDED_TABLE
    found = np.logical_or.reduce([signal.found for _, signal in signals])
    found |= is_needed[scope.page] & allowed
    pages = np.flatnonzero(np.bincount(scope.page[found]))
    if len(pages) > top:
        pages = pages[scores[pages] >= np.partition(scores[pages], -top)[-top]]

    def ranked(page: int) -> Ranked:
        places = np.arange(*scope.page_bounds[page : page + 2])
        places = places[found[places]]
        fits = np.sum([weight * signal.score[places] for weight, signal in signals], axis=0)
        fits += is_needed[page] * scope.is_table[places]
        relevant = bool(is_needed[page]) or any(s.relevant[places].any() for _, s in signals)
        return Ranked(int(places[fits.argmax()]), round(float(scores[page]), 4), relevant)

    return [ranked(page) for page in pages[np.argsort(-scores[pages], kind="stable")][:top]]


def _best_by_page(scores: np.ndarray, scope: Scope) -> np.ndarray:
    best = np.zeros(len(scope.document_of_page))
    np.maximum.at(best, scope.page, scores)
    return best
