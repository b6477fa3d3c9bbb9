"""Small tools for building the grammar from lists of spellings."""

import re
import unicodedata
from collections.abc import Iterable

from gleanery.model.lexicon import lexicon_of


def any_of(spellings: Iterable[str]) -> str:
    """A group that matches any of them exactly, the longest first."""
    ordered = sorted(set(spellings), key=lambda spelling: (-len(spelling), spelling))
    return f"(?:{'|'.join(map(re.escape, ordered)) or '(?!)'})"


def meanings_of(key: str) -> dict[str, str]:
    """What each spelling under a key of the lexicon means, in any language."""
    meanings = lexicon_of().meanings(key).items()
    return {spelling: meaning for meaning, spellings in meanings for spelling in spellings}


def folded(text: str) -> str:
    """In lower case and without accents."""
    if text.isascii():
        return text.lower()
    signs = unicodedata.normalize("NFD", text.casefold())
    return "".join(sign for sign in signs if not unicodedata.combining(sign))
