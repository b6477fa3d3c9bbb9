"""The type of one page, from the spec's words and from example pages."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from gleanery.extract.bundles.document_type import DocumentType
from gleanery.extract.geometry.sheet import Sheet, sheet_of
from gleanery.extract.readers.form.answers import LabelledSheet
from gleanery.extract.readers.form.fitting import Shape
from gleanery.extract.readers.form.labels import Hit, LabelIndex
from gleanery.model.document import Page

# A title and two words, or seven words alone, give a confidence of 0.7.
TITLE_SCORE = 3.0
SECOND_TITLE_SCORE = 1.0
WORD_SCORE_WITHOUT_TITLE = 0.65
SCORE_SCALE = 3.5
# So does an example page that shares half of its wording.
CHANCE_LIKENESS = 0.15
LIKENESS_SCORE = 13.0
# More words than these around a hit make it part of a sentence.
WORDS_AROUND_TITLE = 3
WORDS_AROUND_WORD = 7
# With this many of its words, a page with instructions holds the form itself too.
WORDS_OF_A_FORM = 4

_IDENTIFIER = Shape("text", r"(?:\S+ ){0,2}\S*\d.*")


@dataclass(frozen=True)
class Example:
    """A page whose type is known."""

    type: str
    terms: frozenset[str]
    is_first: bool


@dataclass(frozen=True)
class Verdict:
    """What a page looks like by itself. `type` is the likeliest, however low the confidence."""

    type: str
    confidence: float
    has_title: bool
    words: Mapping[str, frozenset[str]]
    continues: frozenset[str]
    identifiers: Mapping[str, Mapping[str, str]]
    example: Example | None


def examples_of(type_name: str, pages: Sequence[Page]) -> list[Example]:
    """What is learnt from the pages of one document, be it an example file or a reviewed part."""
    return [
        Example(type_name, terms, is_first=position == 0)
        for position, page in enumerate(pages)
        if (terms := terms_of(sheet_of(page)))
    ]


def terms_of(sheet: Sheet) -> frozenset[str]:
    """A page's words and pairs of words. Figures differ from copy to copy and are left out."""
    terms: set[str] = set()
    for phrase in sheet.phrases:
        keys = [t.key for t in phrase.tokens if len(t.key) > 2 and t.word.text[0].isalpha()]
        terms.update(keys, map(" ".join, pairwise(keys)))
    return frozenset(terms)


def likeness(a: frozenset[str], b: frozenset[str]) -> float:
    return len(a & b) / math.sqrt(len(a) * len(b)) if a and b else 0.0


class Classifier:
    def __init__(self, types: Mapping[str, DocumentType], examples: Iterable[Example]) -> None:
        self._types = types
        self._examples = list(examples)
        self._index = LabelIndex(label for kind in types.values() for label in kind.labels)
        self._titles = {name: self._keys(kind.titles) for name, kind in types.items()}
        self._not_titles = {name: self._keys(kind.not_titles) for name, kind in types.items()}
        self._words = {name: self._keys(kind.words) for name, kind in types.items()}
        self._sequels = {name: self._keys(kind.continued_by) for name, kind in types.items()}
        self._identifying = {name: self._keys(kind.identified_by) for name, kind in types.items()}

    def classify(self, sheet: Sheet, terms: frozenset[str]) -> Verdict:
        hits = self._index.find(sheet)
        headings = {hit.key for hit in hits if _words_around(hit) <= WORDS_AROUND_TITLE}
        # A bold "Invoice no. 17" is a title as well as a label.
        headings |= {hit.tokens[0].key for hit in hits if _is_bold_line(hit)}
        labels = frozenset(hit.key for hit in hits if _words_around(hit) <= WORDS_AROUND_WORD)
        words = {name: labels & keys for name, keys in self._words.items()}
        continues = frozenset(
            name
            for name, keys in self._sequels.items()
            if keys & headings and len(words[name]) < WORDS_OF_A_FORM
        )
        scores = {
            name: 0.0 if name in continues else self._score(name, headings, len(words[name]))
            for name in self._types
        }
        nearest = self._nearest_examples(terms)
        for name, (alike, _) in nearest.items():
            scores[name] = scores.get(name, 0) + LIKENESS_SCORE * (alike - CHANCE_LIKENESS)
        best = max(scores, key=lambda name: scores[name], default="")
        second = max((score for name, score in scores.items() if name != best), default=0.0)
        return Verdict(
            type=best,
            confidence=_confidence(scores.get(best, 0.0), second),
            has_title=not headings.isdisjoint(self._titles.get(best, ())),
            words=words,
            continues=continues,
            identifiers=self._identifiers(sheet, hits),
            example=nearest[best][1] if best in nearest else None,
        )

    def _keys(self, labels: Iterable[str]) -> frozenset[str]:
        return frozenset(map(self._index.key, labels))

    def _score(self, name: str, headings: set[str], words: int) -> float:
        if titles := len(self._titles[name] & headings):
            return TITLE_SCORE + SECOND_TITLE_SCORE * (titles > 1) + words
        if self._not_titles[name] & headings:
            return 0.0
        return words * (WORD_SCORE_WITHOUT_TITLE if self._titles[name] else 1)

    def _nearest_examples(self, terms: frozenset[str]) -> dict[str, tuple[float, Example]]:
        nearest: dict[str, tuple[float, Example]] = {}
        for example in self._examples:
            alike = likeness(terms, example.terms)
            if alike > nearest.get(example.type, (CHANCE_LIKENESS,))[0]:
                nearest[example.type] = alike, example
        return nearest

    def _identifiers(self, sheet: Sheet, hits: list[Hit]) -> dict[str, dict[str, str]]:
        """For each type, the first value of each of its identifying labels."""
        page = LabelledSheet(sheet, hits)
        return {
            name: {
                key: placed.value.identity
                for key in keys & page.by_key.keys()
                for placed in page.values_of(page.by_key[key][0], _IDENTIFIER)[:1]
            }
            for name, keys in self._identifying.items()
        }


def _words_around(hit: Hit) -> int:
    return hit.start + (0 if hit.is_open else len(hit.rest))


def _is_bold_line(hit: Hit) -> bool:
    return hit.start == 0 and bool(hit.rest) and all(t.word.bold for t in hit.phrase.tokens)


def _confidence(best: float, second: float) -> float:
    """How much speaks for the best type, times how clearly it beats the next."""
    lead = 1 / (1 + math.exp(max(second - best, -30)))
    return (1 - math.exp(-best / SCORE_SCALE)) * lead
