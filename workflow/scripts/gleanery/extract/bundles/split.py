"""Cut a file into the documents inside it, in one pass over its pages."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from gleanery.extract.bundles.boundaries import OpenPart, Seen, odds_of_start
from gleanery.extract.bundles.classify import Classifier, Example, terms_of
from gleanery.extract.bundles.cues import cues_of
from gleanery.extract.bundles.document_type import DocumentType
from gleanery.extract.geometry.sheet import sheet_of
from gleanery.model.document import Document, Page
from gleanery.model.heartbeat import beat
from gleanery.model.record import Part

DEFAULT_TYPE = "generic_form"
THRESHOLD = 0.7


@dataclass
class _Draft:
    """A part while its pages are added. Pages without words join the part before them."""

    first_page: int
    last_page: int
    open: OpenPart | None = None
    type_confidence: float = 0.0
    odds: list[float] = field(default_factory=list)

    def add(self, page: Seen) -> None:
        if self.open is None:
            self.open = OpenPart(page.type, page, page)
        else:
            self.open.type = self.open.type or page.type
            self.open.last = page
            self.open.length += 1
        if page.type == self.open.type:
            self.type_confidence = max(self.type_confidence, page.verdict.confidence)

    def finish(self, default_type: str, threshold: float) -> Part:
        """A part is as sure as the weakest of its type, its ends and the joints inside it."""
        joints = (1 / (1 + math.exp(-abs(odds))) for odds in self.odds)
        confidence = min([self.type_confidence, *joints])
        kind = (self.open and self.open.type) or default_type
        return Part(
            type=kind,
            first_page=self.first_page,
            last_page=self.last_page,
            confidence=round(confidence, 2),
            needs_review=confidence < threshold or kind == default_type,
        )


def split_document(
    document: Document,
    types: Mapping[str, DocumentType],
    *,
    examples: Iterable[Example] = (),
    decided: Iterable[Part] = (),
    default_type: str = DEFAULT_TYPE,
    threshold: float = THRESHOLD,
) -> list[Part]:
    """Parts that cover every page once, in order.

    `decided` are parts that a person has settled; of two that overlap, the later counts.
    """
    classifier = Classifier(types, examples)
    parts, start = [], 1
    for settled in [*_without_overlaps(decided, len(document.pages)), None]:
        pages = document.pages[start - 1 : settled.first_page - 1 if settled else None]
        drafts = _drafts(pages, classifier, types, threshold)
        parts += [draft.finish(default_type, threshold) for draft in drafts]
        if settled:
            parts.append(settled)
            start = settled.last_page + 1
    return parts


def _drafts(
    pages: Sequence[Page],
    classifier: Classifier,
    types: Mapping[str, DocumentType],
    threshold: float,
) -> Iterator[_Draft]:
    if not pages:
        return
    draft = _Draft(pages[0].number, pages[0].number)
    for page in pages:
        beat()
        if seen := _look_at(page, classifier, threshold):
            if draft.open:
                odds = odds_of_start(seen, draft.open, types)
                draft.odds.append(odds)
                if odds > 0:
                    yield draft
                    draft = _Draft(page.number, page.number, odds=[odds])
            draft.add(seen)
        elif page.problem:
            # A page that could not be read may have started a document.
            draft.odds.append(0.0)
        draft.last_page = page.number
    yield draft


def _look_at(page: Page, classifier: Classifier, threshold: float) -> Seen | None:
    sheet = sheet_of(page)
    if not (terms := terms_of(sheet)):
        return None
    verdict = classifier.classify(sheet, terms)
    sure_type = verdict.type if verdict.confidence >= threshold else ""
    return Seen(sure_type, verdict, cues_of(sheet), terms)


def _without_overlaps(decided: Iterable[Part], page_count: int) -> list[Part]:
    kept, taken = [], set[int]()
    for part in reversed(list(decided)):
        pages = range(part.first_page, part.last_page + 1)
        if 1 <= part.first_page <= part.last_page <= page_count and taken.isdisjoint(pages):
            taken.update(pages)
            kept.append(part)
    return sorted(kept, key=lambda part: part.first_page)
