"""What the values of a field look like."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from gleanery.extract.geometry.phrase import key_of
from gleanery.extract.readers.landmarks.wording import has_digit

MOST_PARTS = 9
_PARTS = re.compile(r"\d+|[^\W\d_]+|.")


def escaped(text: str) -> str:
    """Unlike `re.escape`, this leaves spaces and hyphens readable."""
    return re.sub(r"[\\.^$*+?{}\[\]|()]", r"\\\g<0>", text)


@lru_cache(maxsize=1 << 14)
def outline(text: str) -> tuple[str, ...]:
    """An expression for each run of digits or of letters, and for each other character."""
    return tuple(
        r"\d" if part.isdigit() else _letters(part) if part.isalpha() else escaped(part)
        for part in _PARTS.findall(text)
    )


def _letters(word: str) -> str:
    return "[A-Z]" if word.isascii() and word.isupper() else r"[^\W\d]"


def code_pattern(texts: Sequence[str], *, is_exact: bool = True) -> str:
    r"""`AB-\d{4}` for codes that are all built alike; else nothing."""
    outlines = {outline(text) for text in texts}
    if len(outlines) != 1 or not has_digit(texts[0]) or len(classes := outlines.pop()) > MOST_PARTS:
        return ""
    pattern = ""
    for expression, *parts in zip(classes, *map(_PARTS.findall, texts), strict=True):
        lengths = set(map(len, parts))
        if not parts[0].isalnum():
            # A sheet parts words after these signs, and a record has them whole.
            pattern += expression + "?" * (expression == " " and pattern[-1:] in "#°º:.")
        elif is_exact and len(set(parts)) == 1 and parts[0].isalpha():
            pattern += parts[0]
        elif is_exact and len(lengths) == 1:
            pattern += expression + f"{{{len(parts[0])}}}" * (len(parts[0]) > 1)
        else:
            pattern += f"{expression}+"
    return pattern


def usual_pattern(texts: Sequence[str], share: float, *, is_exact: bool = True) -> str:
    """The narrowest pattern that this share of the texts fit."""
    for exact in (True, False)[not is_exact :]:
        groups: dict[object, list[str]] = {}
        for text in texts:
            groups.setdefault((outline(text), exact and len(text)), []).append(text)
        most = max(groups.values(), key=len, default=[])
        if len(most) >= share * len(texts) and (pattern := code_pattern(most, is_exact=exact)):
            return pattern
    return ""


@dataclass(frozen=True)
class Looks:
    """Judges further values by those that are known."""

    texts: Sequence[str]

    @cached_property
    def _keys(self) -> set[str]:
        return set(map(key_of, self.texts))

    @cached_property
    def _words(self) -> Counter[str]:
        return Counter(word for text in set(self.texts) for word in _words_of(text))

    @cached_property
    def code(self) -> str:
        """Their pattern, if hardly any other value would fit it."""
        pattern = usual_pattern(self.texts, 0.8)
        return pattern if len(outline(self.texts[0] if self.texts else "")) > 1 else ""

    @cached_property
    def _builds(self) -> set[tuple[bool, bool, bool]]:
        return set(map(_build, self.texts))

    @cached_property
    def _lengths(self) -> tuple[float, float]:
        lengths = [*map(len, self.texts)] or [0]
        return min(lengths) / 3, max(lengths) * 2.5 + 6

    def may_be(self, text: str) -> bool:
        return self._lengths[0] <= len(text) <= self._lengths[1] and _build(text) in self._builds

    def is_known(self, text: str) -> bool:
        return key_of(text) in self._keys

    def shares_a_word(self, text: str) -> bool:
        return any(word in self._words for word in _words_of(text))


def _words_of(text: str) -> Iterable[str]:
    return {key_of(word) for word in text.split() if len(word) > 2 and not has_digit(word)} - {""}


def _build(text: str) -> tuple[bool, bool, bool]:
    digits = sum(map(str.isdigit, text))
    return digits > 0 and 4 * digits > len(text), any(map(str.isalpha, text)), "@" in text
