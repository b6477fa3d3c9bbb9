"""From text to the terms of the word index: folded, stemmed, without the commonest words."""

import re
import unicodedata
from functools import lru_cache

import Stemmer

STOP_WORDS = frozenset(
    """
    a about an and any are as at be been by can did do does for from had has have how if in into is
    it its many much of on or than that the their there these they this to was were what when where
    which who whom why will with would
    aber als am auch auf aus bei beim bis da das dass dem den der des die diese dieser dieses durch
    ein eine einem einen einer eines er es für gibt haben hat im ist mit nach noch oder sich sie
    sind so soll sollen über um und viel viele vom von wann waren warum welche welchem welchen
    welcher welches wer werden wie wieviel wird wo wurde wurden zu zum zur
    """.split()  # noqa: SIM905
)
FALLBACK_LANGUAGE = "en"
LONGEST_TERM = 64
# Scripts that put no spaces between words are indexed by single characters.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
# `1.243,5` and `62,4` are one word each; a date such as `3.2.2025` is three.
_NUMBER = r"(?<!\d[.,])(?:\d{1,3}(?:[.,]\d{3})+(?:[.,]\d+)?|\d+[.,]\d+)(?![.,]?\d)"
_WORD = re.compile(rf"[{_UNSPACED}]|{_NUMBER}|[^\W_{_UNSPACED}]+")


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
