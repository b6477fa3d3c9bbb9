"""Turn printed words into text for reading."""

import re
from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple, Self
from unicodedata import combining, normalize

from msgspec.structs import replace

from gleanery.model.document import Document, Word
from gleanery.model.lexicon import lexicon_of

HYPHENS = "-‐‑"
_ORDINAL_ENDINGS = {word for word in lexicon_of().words("values.ordinal_endings") if len(word) > 1}
SUPERSCRIPTS = str.maketrans("0123456789+-−–()", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁽⁾")
_RAISED_NUMBER = re.compile(r"[\d+\-−–(),]*\d[),]?")
# Symbol fonts give their bullets codes from the private use area.
_PRIVATE_BULLET = re.compile("^[\uf0b7\uf0a7\uf0d8\uf076\uf06e\uf0a8\uf0fc\uf02d\uf0e0]")
_PUNCTUATION = ".,;:!?()[]\"“”„'’"
KNOWN_WORD = 0.9  # The least confidence in one.
MAX_TOUCHING_GAP = 0.15  # In units of the font size.


class Speller(NamedTuple):
    """Mends the accents of small lettering, which OCR drops or mistakes for each other."""

    language: str
    accented: dict[str, str]  # The document's words, by their spelling without accents.
    known: frozenset[str] = frozenset()  # All its longer words.

    @classmethod
    def of(cls, document: Document) -> Self:
        texts = {word.text for page in document.pages for word in page.words}
        words = (text.strip(_PUNCTUATION) for text in sorted(t for t in texts if not t.isascii()))
        accented = {p: w for w in words if (p := _plain(w)) not in texts}
        known = frozenset(text.strip(_PUNCTUATION) for text in texts if text[:4].isalpha())
        return cls(document.language, accented, known)

    def mended(self, word: Word) -> Word:
        """As the document spells it, or else with the one accent that its language has."""
        text = word.text.replace("ı", "i")
        accents = {_plain(own): own for own in lexicon_of(self.language).words("parse.accents")}
        usual = "".join(c if c.isascii() else accents.get(_plain(c), c) for c in text)
        text = self.accented.get(_plain(text), usual)
        # A misreading hardly gives a word that the document prints elsewhere.
        is_known = len(text) > 3 and text in self.known
        return replace(word, text=text, confidence=max(word.confidence, KNOWN_WORD * is_known))


def _plain(text: str) -> str:
    return "".join(letter for letter in normalize("NFD", text) if not combining(letter))


def compounds_of(words: Iterable[Word]) -> set[str]:
    """The words that a document spells with a hyphen in the middle of a line."""
    return {word.text.strip(_PUNCTUATION).lower() for word in words if "-" in word.text[1:-1]}


def is_split_compound(head: Word, tail: Word, compounds: Collection[str]) -> bool:
    return f"{head.text[:-1]}-{tail.text}".strip(_PUNCTUATION).lower() in compounds


def text_of(words: Sequence[Word], compounds: Collection[str] = ()) -> str:
    """Words in reading order as one line, with split words whole again."""
    if not words:
        return ""
    parts = [_PRIVATE_BULLET.sub("•", _printed(words[0]))]
    for before, word in pairwise(words):
        if before.text[-1] in HYPHENS and len(before.text) > 1 and _starts_line(before, word):
            if not is_split_compound(before, word, compounds):
                parts[-1] = _before_break(parts[-1], word.text)
        elif not ((word.raised or before.raised) and _is_attached(before, word)):
            parts.append(" ")
        parts.append(_printed(word) if word.raised else word.text)
    return "".join(parts)


def _printed(word: Word) -> str:
    if word.raised and _RAISED_NUMBER.fullmatch(word.text):
        return word.text.translate(SUPERSCRIPTS)
    return word.text


def _starts_line(before: Word, word: Word) -> bool:
    if word.angle in (90, 270):
        return word.box.x_overlap(before.box) < word.box.width / 2
    return word.box.y_overlap(before.box) < word.box.height / 2


def _before_break(head: str, tail: str) -> str:
    if tail in lexicon_of().words("common.after_shortened"):
        return head + " "
    stem = head[:-1]
    is_split = (stem[-1].isalpha() and tail[0].islower() and not stem[-2:].isupper()) or (
        stem.isalpha() and stem.isupper() and len(stem) > 3 and tail.isupper() and tail.isalpha()
    )
    return stem if is_split else head


def _is_attached(before: Word, word: Word) -> bool:
    """A mark stays apart from a number, so that no later tool reads it as one more digit."""
    if before.raised and word.text[0] not in _PUNCTUATION + "/":
        return False
    if before.text[-1].isdigit() and word.raised and word.text not in _ORDINAL_ENDINGS:
        return False
    gap = -min(word.box.x_overlap(before.box), word.box.y_overlap(before.box))
    return gap < MAX_TOUCHING_GAP * max(word.size, before.size)
