"""From text to the terms of the word index: folded, stemmed, without the commonest words."""

import re
import unicodedata
from functools import lru_cache

import Stemmer

from gleanery.model.lexicon import lexicon_of

# The language of a query is not known, so the lists hold no word that means much in another.
STOP_WORDS = frozenset(lexicon_of().words("question.stop_words"))
FALLBACK_LANGUAGE = "en"
LONGEST_TERM = 64
# Scripts that put no spaces between words are indexed by single characters.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
# `1.243,5` and `62,4` are one word each; a date such as `3.2.2025` is three.
_NUMBER = r"(?<!\d[.,])(?:\d{1,3}(?:[.,]\d{3})+(?:[.,]\d+)?|\d+[.,]\d+)(?![.,]?\d)"
_WORD = re.compile(rf"[{_UNSPACED}]|{_NUMBER}|[^\W_{_UNSPACED}]+")
# What a reader sees as one term: also `F-25088` and `2024/25`.
WHOLE_TERM = re.compile(
    rf"[{_UNSPACED}]|(?=[\w/-]{{0,{LONGEST_TERM}}}\d)[^\W_]+(?:[-/][^\W_]+)+(?![.,]\d)"
    rf"|{_NUMBER}|[^\W_{_UNSPACED}]+"
)


def words_in(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFKC", text).replace("\xad", "").lower())


def terms_in(text: str, language: str) -> list[str]:
    return [term_of(word, language) for word in words_in(text)]


@lru_cache(maxsize=200_000)
def term_of(word: str, language: str) -> str:
    word = word[:LONGEST_TERM]
    if not word.isalpha():
        # One term for a number in either convention, with a mark at which FTS5 does not split.
        return re.sub(r"[.,]", "·", re.sub(r"[.,](?=\d{3}\b)", "", word))
    # A stemmer must not be shared among threads, and costs little to make.
    stem = Stemmer.Stemmer(language, 0).stemWord(word)
    plain = unicodedata.normalize("NFD", stem.casefold())
    return "".join(letter for letter in plain if not unicodedata.combining(letter))


def stemming_language(language: str) -> str:
    """The two-letter code of a document's language, if there is a stemmer for it."""
    code = language[:2].lower()
    try:
        Stemmer.Stemmer(code, 0)
    except KeyError:
        return FALLBACK_LANGUAGE
    return code
