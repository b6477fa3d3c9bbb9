"""Tell text from what a font without a character map, or poor OCR, makes of it."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from gleanery.model.document import Word

SHORTEST_WORD = 3
FEWEST_WORDS = 6
SAMPLE_WORDS = 150
SUSPECT_SHARE = 0.3
CERTAIN_SHARE = 0.6

_UNMAPPED = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ue000-\uf8ff\ufffd]")
_NUMBER = re.compile(r"[\W\d_]*\d[\W\d_]*")
_ACCENTED = re.compile(r"[\xa1-\u024f]")
_LATIN = re.compile(r"[A-Za-z]")
_ODD = re.compile(
    r"[A-Za-z][!#$%&*;<=>?@\[\\\]^`{|}~][A-Za-z]"  # A sign between letters.
    r"|[a-z][A-Z]+[a-z]+[A-Z]"  # A case that keeps changing.
    r"|[A-Za-z]\d+[A-Za-z]{2}"
    r"|^\d[A-Z]{3}"
)
_SPECK = re.compile(r"\w[~·^\\■]|[~·^\\■]\w|[a-z]{3}[A-Z]\b")
_VOWEL = re.compile(r"[aeiouy]", re.IGNORECASE)
_CONSONANTS = re.compile(r"[qwxzjvk][qxzjv]|q[^u]|[b-df-hj-np-tv-xz]{7}", re.IGNORECASE)


def is_suspect(words: Sequence[Word]) -> bool:
    if odd_share(words) > SUSPECT_SHARE:
        return True
    texts = [word.text for word in words]
    return has_unmapped("".join(texts)) and any(map(is_unmapped, texts))


def is_certain(words: Sequence[Word]) -> bool:
    """Whether to warn of a page that OCR cannot check."""
    unmapped = sum(is_unmapped(word.text) for word in words)
    return odd_share(words) > CERTAIN_SHARE or unmapped >= FEWEST_WORDS


def is_misread(text: str) -> bool:
    """Whether a word shows the slips of an OCR program."""
    return bool(_ODD.search(text) or _SPECK.search(text))


def has_unmapped(text: str) -> bool:
    return bool(_UNMAPPED.search(text))


def is_unmapped(text: str) -> bool:
    """Whether a word is mostly codes without a character. A lone one is a bullet or a symbol."""
    return len(text) >= SHORTEST_WORD and 2 * len(_UNMAPPED.findall(text)) >= len(text)


def odd_share(words: Sequence[Word]) -> float:
    """The share of words that no language spells so. Codes and formulas count as odd too."""
    sample = (word.text for word in words[:: len(words) // SAMPLE_WORDS + 1])
    texts = [text for text in sample if len(set(text)) >= SHORTEST_WORD]
    texts = [text for text in texts if not _NUMBER.fullmatch(text)]
    return sum(map(_is_odd, texts)) / len(texts) if len(texts) >= FEWEST_WORDS else 0.0


@lru_cache(maxsize=50_000)
def _is_odd(text: str) -> bool:
    if _UNMAPPED.search(text) or _ODD.search(text):
        return True
    if len(_ACCENTED.findall(text)) > 0.7 * len(text):
        return True
    plain = unicodedata.normalize("NFKD", text)
    if not _LATIN.search(plain):
        return not any(character.isalnum() for character in text)
    return not _VOWEL.search(plain) or bool(_CONSONANTS.search(plain))
