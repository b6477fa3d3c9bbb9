"""Tick boxes, by the words beside them."""

from __future__ import annotations

from functools import cache

from gleanery.extract.geometry.phrase import same_row
from gleanery.extract.readers.form.ticks import Marks, Tick
from gleanery.extract.readers.landmarks.finder import Finder, Found
from gleanery.extract.readers.landmarks.options import MORE, Landmark
from gleanery.extract.readers.landmarks.wording import Hit

# In heights of a line.
FARTHEST_LEFT, FARTHEST_RIGHT = 3.0, 25.0


class Boxes:
    def __init__(self, finder: Finder) -> None:
        self._finder = finder
        self.ticks_on = cache(lambda wording: Marks(wording.sheet, finder.ink_of).ticks)

    def find(self, landmark: Landmark) -> Found | None:
        if not self._finder.applies(landmark):
            return None
        choices = [self._choice(words, landmark) for words in landmark.ticked or [landmark.box]]
        printed = [choice for choice in choices if choice]
        if not printed:
            return None
        ticked = [(hit, tick) for hit, tick in printed if tick and tick.is_ticked]
        printed.sort(key=lambda one: one[1] is not None)
        hit, tick = ticked[0] if ticked else printed[0]
        words = [token.word for token in hit.tokens]
        if tick is None:
            return Found(hit.wording.page, label=words, doubt="its box could not be made out")
        mark = [tick.word] if tick.word else []
        if landmark.box:
            return Found(hit.wording.page, mark, words, tick.doubt, tick.is_ticked)
        if not ticked:
            return Found(hit.wording.page, label=words)
        doubt = "several of its boxes are ticked" if len(ticked) > 1 else tick.doubt
        return Found(hit.wording.page, words, mark, doubt)

    def tick_by(self, hit: Hit, side: str) -> Tick | None:
        """The nearest on that side, with no other words between."""
        box, step = hit.box, hit.box.height
        row = [t for p in hit.wording.sheet.row_of(box) for t in p.tokens if len(t.key) > 2]
        ticks = [tick for tick in self.ticks_on(hit.wording) if same_row(tick.box, box)]
        if side == "left":
            limit = max(
                [box.x0 - FARTHEST_LEFT * step, *(t.box.x0 for t in row if t.box.x1 < box.x0)]
            )
            near = [
                tick for tick in ticks if limit < tick.box.x1 and tick.box.x0 < box.x0 + step / 4
            ]
            return max(near, key=lambda tick: tick.box.x0, default=None)
        limit = min([box.x1 + FARTHEST_RIGHT * step, *(t.box.x1 for t in row if t.box.x0 > box.x1)])
        near = [tick for tick in ticks if tick.box.x0 < limit and tick.box.x1 > box.x1 - step / 4]
        return min(near, key=lambda tick: tick.box.x0, default=None)

    def _choice(self, words: str, landmark: Landmark) -> tuple[Hit, Tick | None] | None:
        # OCR reads a box as a letter, which then seems to be part of the words.
        hits = self._finder.hits(f"{MORE}{words.strip('.')}{MORE}", landmark.section)
        boxed = [(hit, self.tick_by(hit, landmark.side)) for hit in hits]
        return min(boxed, key=lambda one: (one[1] is None, not one[0].ends_alone), default=None)
