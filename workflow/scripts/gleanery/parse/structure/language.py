"""The language of a text, by its most frequent words."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from gleanery.model.lexicon import lexicon_of

MIN_HITS = 3
# A text in two languages has none, and is read with the words of all.
MIN_LEAD = 1.5


def language_of(words: Iterable[str]) -> str:
    """A two-letter code, or nothing where the text does not tell."""
    telling = _telling_words()
    # Short words in capitals are codes: `EL`, `AT`, `DI`.
    spelt = (word.strip(".,:;()") for word in words)
    hits = Counter(telling.get(w.lower()) for w in spelt if len(w) > 3 or not w.isupper())
    del hits[None]
    (code, first), (_, second) = [*hits.most_common(2), ("", 0), ("", 0)][:2]
    return code if code and first >= max(MIN_HITS, MIN_LEAD * second) else ""


@cache
def _telling_words() -> dict[str, str]:
    """The frequent words that only one language has."""
    languages: dict[str, list[str]] = {}
    for code in lexicon_of().languages:
        for word in lexicon_of(code).words("common.frequent"):
            languages.setdefault(word, []).append(code)
    return {word: codes[0] for word, codes in languages.items() if len(codes) == 1}
