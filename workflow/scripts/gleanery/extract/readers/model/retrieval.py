"""Find the excerpts of one document that speak of a question, by their words alone."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, zip_longest

import numpy as np
import Stemmer

from gleanery.extract.readers.model.excerpts import SHEET_SIZE, Excerpt
from gleanery.extract.values.vocabulary import fold
from gleanery.model.bm25 import damping_of, saturated
from gleanery.model.lexicon import lexicon_of

# A shorter stem would match the start of many words, so it matches whole words only.
MIN_PREFIX = 4
LENGTH_WEIGHT = 0.75  # BM25's usual b.
# An excerpt that scores less than this share of the best is not about the question.
RELEVANT_SHARE = 0.5
# In characters. Titles, parties and dates stand here without any word that announces them.
OPENING = 1200

# Without the cache of `fold`, which is for words and would hold on to whole documents.
fold_text = fold.__wrapped__

_WORD = re.compile(r"[^\W\d_]{2,}")
_IS_SMALL = lexicon_of().pattern("<quantities.small>|<question.instructions>").fullmatch
_ENDING = "|".join(lexicon_of().words("question.cut_endings"))


@dataclass(frozen=True)
class Query:
    """The telling words of a question, with those of its labels and spellings."""

    texts: tuple[str, ...]

    def terms_in(self, text: str) -> list[str]:
        return self._pattern.findall(fold_text(text)) if self._pattern else []

    @cached_property
    def _pattern(self) -> re.Pattern[str] | None:
        words = {word.lower() for text in self.texts for word in _WORD.findall(text)}
        telling = (fold(word) for word in words if not _IS_SMALL(word))
        stems = {stem.removesuffix("i") for stem in Stemmer.Stemmer("english").stemWords(telling)}
        patterns = sorted(s if len(s) >= MIN_PREFIX else rf"{s}(?=(?:{_ENDING})?\b)" for s in stems)
        return re.compile(rf"\b(?:{'|'.join(patterns)})") if patterns else None


def ranked(excerpts: Sequence[Excerpt], query: Query, length_weight: float) -> list[Excerpt]:
    """The relevant excerpts by BM25, the best first."""
    found = [Counter(query.terms_in(excerpt.text)) for excerpt in excerpts]
    damping = damping_of(np.array([excerpt.size for excerpt in excerpts]), length_weight)
    scores = np.zeros(len(excerpts))
    for term in sorted(set().union(*found)):
        counts = np.array([terms[term] for terms in found])
        # Not the rarity of search: other passages would be another request, to be paid again.
        scores += np.log1p(len(counts) / np.count_nonzero(counts)) * saturated(counts, damping)
    is_relevant = (scores > 0) & (scores >= RELEVANT_SHARE * scores.max(initial=0))
    return [excerpts[place] for place in np.argsort(-scores, kind="stable") if is_relevant[place]]


def for_questions(
    excerpts: Sequence[Excerpt], queries: Iterable[Query]
) -> tuple[list[Excerpt], list[bool]]:
    """One sheet of excerpts; and for each query, whether all that is relevant is on it."""
    rankings = [ranked(excerpts, query, LENGTH_WEIGHT) for query in queries]
    ends = accumulate(excerpt.size for excerpt in excerpts)
    opening = [e for e, end in zip(excerpts, ends, strict=True) if end - e.size < OPENING]
    in_turn = [excerpt for rank in zip_longest(*rankings, opening) for excerpt in rank if excerpt]
    chosen: dict[Excerpt, None] = {}
    room = SHEET_SIZE
    is_short = _size_of(excerpts) <= SHEET_SIZE
    for excerpt in excerpts if is_short else dict.fromkeys(in_turn):
        if is_short or excerpt.size <= room or not chosen:
            chosen[excerpt] = None
            room -= excerpt.size
    # Where no word matches, as in another language, nothing shows that the rest is silent.
    is_covered = [is_short or bool(found and chosen.keys() >= set(found)) for found in rankings]
    return list(chosen), is_covered


def for_list(excerpts: Sequence[Excerpt], query: Query) -> list[Excerpt]:
    """What may hold the items of a list. Length is no fault here: a long table has many."""
    found = ranked(excerpts, query, length_weight=0)
    return list(excerpts) if found and _size_of(excerpts) <= SHEET_SIZE else found


def _size_of(excerpts: Iterable[Excerpt]) -> int:
    return sum(excerpt.size for excerpt in excerpts)
