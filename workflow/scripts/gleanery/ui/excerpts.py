"""The stretch of a passage that shows why a query found it."""

import re
from collections import Counter

from gleanery.index.terms import STOP_WORDS, WHOLE_TERM
from gleanery.model.lexicon import lexicon_of
from gleanery.ui.questions.question import keys_of

# The share of the stretch that lies before its best match.
LEAD = 0.2

Span = tuple[int, int]


def excerpt(text: str, query: str, length: int) -> tuple[str, list[Span]]:
    """About `length` characters around the query's rarest term, and where its terms are in them.

    `F-25088` is one term, which `F-25001` does not match.
    """
    wanted = {
        key
        for word in WHOLE_TERM.findall(query)
        if word.lower() not in STOP_WORDS
        for key in _keys(word)
    }
    matches = [match for match in WHOLE_TERM.finditer(text) if _is_wanted(match[0], wanted)]
    counts = Counter(match[0].lower() for match in matches)
    best = min(matches, key=lambda match: counts[match[0].lower()], default=None)
    first = min(best.start() - int(LEAD * length), len(text) - length) if best else 0
    start = text.rfind(" ", 0, max(first, 0)) + 1
    end = text.find(" ", max(start + length, best.end() if best else 0))
    end = len(text) if end < 0 else end
    lead = "… " if start else ""
    shift = len(lead) - start
    spans = [(m.start() + shift, m.end() + shift) for m in matches if start <= m.start() < end]
    return lead + text[start:end] + (" …" if end < len(text) else ""), spans


def _keys(word: str) -> set[str]:
    """Without synonyms, which search does not know."""
    return {key for key in keys_of(word, lexicon_of()) if not key.startswith("=")}


def _is_wanted(word: str, wanted: set[str]) -> bool:
    return any(_keys(piece) & wanted for piece in {word, *re.split("[-/]", word)} if piece)
