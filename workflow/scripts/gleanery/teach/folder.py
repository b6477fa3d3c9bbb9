"""The parsed documents that a lesson looks at, and the wording that they share."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from gleanery.extract.readers.landmarks.boxes import Boxes
from gleanery.extract.readers.landmarks.finder import Finder, Found
from gleanery.extract.readers.landmarks.options import Landmark
from gleanery.extract.readers.landmarks.wording import has_digit
from gleanery.extract.spec.model import FieldType
from gleanery.model.document import Document
from gleanery.pdf.files import load_page, open_pdf

if TYPE_CHECKING:
    from gleanery.pdf.ink import PageInk

# Two documents that share this much of their recurring words have one layout.
SAME_LAYOUT, TWIN_LAYOUT = 0.55, 0.68
PAGES_OF_A_LAYOUT = 2
FINDINGS_KEPT, CANDIDATES = 5000, 20


@dataclass(eq=False)
class Sample:
    file: str
    path: Path
    document: Document
    finder: Finder = field(init=False)
    boxes: Boxes = field(init=False)

    def __post_init__(self) -> None:
        self.finder = Finder(self.document.pages, lru_cache(maxsize=1)(self._ink))
        self.boxes = Boxes(self.finder)
        self.find = lru_cache(FINDINGS_KEPT)(self._find)

    @cached_property
    def words(self) -> set[str]:
        wordings = self.finder.wordings[:PAGES_OF_A_LAYOUT]
        tokens = (phrase.tokens[at] for wording in wordings for phrase, at in wording.slots)
        return {token.key for token in tokens if not has_digit(token.text)}

    @property
    def is_scan(self) -> bool:
        return any(wording.sheet.is_scan for wording in self.finder.wordings)

    def _find(self, landmark: Landmark, kind: FieldType) -> Found | None:
        if landmark.box or landmark.ticked:
            return self.boxes.find(landmark)
        return self.finder.find(landmark, kind)

    def _ink(self, number: int) -> PageInk:
        from gleanery.pdf.ink import PageInk

        with open_pdf(self.path) as pdf:
            return PageInk(load_page(pdf, number), self.document.page(number).words)


class Folder:
    def __init__(self, samples: Sequence[Sample]) -> None:
        self.samples = list(samples)
        self._likeness: dict[tuple[Sample, Sample], float] = {}

    def prepare(self) -> None:
        """Do now what any first question would have to wait for."""
        for sample in self.samples:
            self.likeness(sample, sample)

    def most_typical(self) -> Sample:
        """The one whose layout most documents have."""
        return max(self.samples[:CANDIDATES], key=lambda sample: len(self.like([sample])))

    @cached_property
    def _recurring(self) -> set[str]:
        counts = Counter(word for sample in self.samples for word in sample.words)
        return {word for word, count in counts.items() if count > 1}

    def likeness(self, a: Sample, b: Sample) -> float:
        """From 0 to 1. A word that no other document has is a value, and does not count."""
        if (a, b) not in self._likeness:
            own = sum(len(one.words & self._recurring) for one in (a, b))
            shared = 2 * len(a.words & b.words & self._recurring) / (own or 1)
            self._likeness[a, b] = 1.0 if a is b else shared
        return self._likeness[a, b]

    def like(self, samples: Iterable[Sample], least: float = SAME_LAYOUT) -> list[Sample]:
        """The documents that have the layout of any of these."""
        models = list(samples)
        return [s for s in self.samples if any(self.likeness(m, s) >= least for m in models)]

    def presence(self, words: str, model: Sample) -> float:
        """The share of the other documents of a layout that have these words; 0.5 with none."""
        others = [sample for sample in self.like([model]) if sample is not model]
        having = sum(bool(sample.finder.hits(words)) for sample in others)
        return having / len(others) if others else 0.5
