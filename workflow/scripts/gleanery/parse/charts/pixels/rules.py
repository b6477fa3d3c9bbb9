"""Axes, grid lines and tick marks in a picture's ink."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby

import cv2
import numpy as np

from gleanery.model.box import Box
from gleanery.parse.charts.pixels.regions import Image, Mask

FAINT = 10
THICKEST = 6
SHORTEST = 90
WIDEST_GAP = 24
LONGEST_TICK = 20
HALF_BAND = 3


def take_rules(ink: Image, solid: Mask) -> tuple[list[Box], Image]:
    """The level and upright lines with their tick marks, and the ink that is left."""
    level, upright = [*_level_rules(ink, solid)], [*_level_rules(ink.T.copy(), solid.T)]
    rest = ink.copy()
    level_ticks = [tick for rule in upright for tick in _erase(rule, ink.T, rest.T, solid.T)]
    upright_ticks = [tick for rule in level for tick in _erase(rule, ink, rest, solid)]
    swapped = [Box(b.y0, b.x0, b.y1, b.x1) for b in (*upright, *level_ticks)]
    return [*level, *upright_ticks, *swapped], rest


def _level_rules(ink: Image, solid: Mask) -> Iterator[Box]:
    """They may be dashed, or hidden here and there by bars."""
    seen = (ink > FAINT).astype(np.uint8)
    thick = cv2.morphologyEx(seen, cv2.MORPH_OPEN, np.ones((THICKEST + 1, 1), np.uint8))
    thin = cv2.morphologyEx(seen - thick, cv2.MORPH_OPEN, np.ones((1, 4), np.uint8))
    counts = thin.sum(axis=1)
    is_peak = counts > 0.6 * cv2.dilate(counts.astype(np.float32), np.ones((7, 1)))[:, 0]
    for rows in _runs(np.flatnonzero(is_peak & (counts > 0.06 * ink.shape[1])).tolist()):
        if len(rows) > THICKEST:
            continue
        line = thin[rows].any(axis=0)
        hidden = solid[max(rows[0] - 3, 0) : rows[-1] + 4].any(axis=0)
        # The strokes of letters line up too, but have more ink around them.
        around = ink[max(rows[0] - 8, 0) : rows[-1] + 9] > 4 * FAINT
        tall = (around.sum(axis=0) > THICKEST).astype(np.uint8)
        crowded = cv2.dilate(tall[None], np.ones((1, 11), np.uint8))[0] > 0
        places = np.flatnonzero((line & ~crowded) | hidden)
        for piece in np.split(places, np.flatnonzero(np.diff(places) > WIDEST_GAP) + 1):
            span = np.s_[piece[0] : piece[-1] + 1] if len(piece) else np.s_[:0]
            shown, free = line[span].sum(), (line | ~hidden)[span].sum()
            is_clear = (crowded & line)[span].sum() < 0.45 * shown
            if len(line[span]) > SHORTEST and shown > max(0.42 * free, 30) and is_clear:
                start, end = _ends(seen[rows].max(axis=0) > 0, int(piece[0]), int(piece[-1]))
                y = (rows[0] + rows[-1] + 1) / 2
                yield Box(start, y, end + 1, y)


def _ends(line: Mask, start: int, end: int) -> tuple[int, int]:
    """Up to the corner, where another rule crowds it."""
    before = int(np.cumprod(line[:start][::-1][:8]).sum())
    return start - before, end + int(np.cumprod(line[end + 1 :][:8]).sum())


def _erase(rule: Box, ink: Image, rest: Image, solid: Mask) -> list[Box]:
    """Take a level rule out of `rest`, and give its tick marks. What crosses it is darker."""
    x0, x1 = max(int(rule.x0) - 2, 0), int(rule.x1) + 2
    y0, y1 = max(round(rule.y0) - HALF_BAND, 0), round(rule.y0) + HALF_BAND
    band, on_marks = rest[y0:y1, x0:x1], solid[y0:y1, x0:x1].min(axis=0)
    for columns, share in (on_marks, 50), (~on_marks, 85):
        if columns.any():
            usual = np.percentile(ink[y0:y1, x0:x1][:, columns], share, axis=1, keepdims=True)
            band[(band < 1.2 * usual + 12) & columns] = 0
    ticks = []
    for side, rows in (-1, np.s_[:y0]), (1, np.s_[y1:]):
        beyond = (ink[rows, x0:x1] > 25)[::side][:LONGEST_TICK]
        lengths = np.cumprod(beyond, axis=0).sum(axis=0)
        stubs = [run for run in _runs(np.flatnonzero(lengths >= 2).tolist()) if len(run) <= 5]
        length = int(np.median([lengths[run].max() for run in stubs] or [0]))
        stubs = [run for run in stubs if lengths[run].max() >= length - 1]
        stubs = [run for run in stubs if not on_marks[run[0]]]
        if not _are_even([run[0] for run in stubs]) or length >= LONGEST_TICK:
            continue
        for run in stubs:
            # It ends where it meets its label.
            is_wide = beyond[:, max(run[0] - 3, 0) : run[-1] + 4].sum(axis=1) > len(run) + 1
            is_wide[0] = False
            own = min(length + 1, int(np.argmax(is_wide)) if is_wide.any() else LONGEST_TICK)
            top, bottom = (max(y0 - own, 0), y1) if side < 0 else (y0, y1 + own)
            rest[top:bottom, max(x0 + run[0] - 1, 0) : x0 + run[-1] + 2] = 0
            x = x0 + (run[0] + run[-1] + 1) / 2
            ticks.append(Box(x, top, x, bottom))
    return ticks


def _are_even(places: list[int]) -> bool:
    """Unlike the strokes of letters that cross a rule."""
    distances = np.diff(places)
    if len(distances) < 2 or (usual := np.median(distances)) < LONGEST_TICK:
        return False
    return bool((np.abs(distances - usual) < 3).mean() >= 0.5)


def _runs(places: list[int]) -> Iterator[list[int]]:
    for _, run in groupby(enumerate(places), key=lambda pair: pair[1] - pair[0]):
        yield [place for _, place in run]
