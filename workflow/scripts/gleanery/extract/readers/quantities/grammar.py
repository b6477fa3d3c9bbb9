"""Parts of speech, and patterns over the lists that `languages/` has under `quantities`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, NamedTuple

from gleanery.model.lexicon import Lexicon, lexicon_of

YEAR = r"(?:19[5-9]\d|20\d\d|2100)"
WORD = r"[^\W\d_][\w’'-]*"
# What may stand between a preposition and its noun.
MODIFIERS = rf"(?:<article> )?(?:(?!<small> )(?:{WORD}|{YEAR}) ){{0,3}}"
# How far before a number the words stand that say what it does.
LOOK_BACK = 70
LONGEST_WORD, ENDING = 13, 7

Span = tuple[int, int]

_MODELS = {"de": "morphmodel_ger.pgz", "en": "morphmodel_en.pgz"}
# How the tags begin, in the German (STTS) and the English (C5) set.
_KINDS = {
    "noun": ("NN", "TRUNC", "UNC"),
    "name": ("NE", "NP0", "FM"),
    "adjective": ("ADJ(A)", "AJ", "ORD"),
    "verb": ("V",),
    "article": ("ART", "PDAT", "PIAT", "PPOSAT", "AT0", "DT0", "DPS", "POS"),
}
_REST_OF_A_BRACKET = re.compile(r"(?:[^()]*,[^()]*|[^()\d]*)(?=\))")
_TOKEN = re.compile(r"[^\W\d_][\w-]*|\d+(?:[.,]\d+)*|\S")


class Token(NamedTuple):
    start: int
    end: int
    text: str
    kind: str

    @property
    def is_noun(self) -> bool:
        return self.kind in ("noun", "name")


class Grammar:
    """In a template, `<by>` stands for any entry of the list `quantities.by`."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.names_may_follow = "after" in lexicon.words("quantities.narrowing_nouns")
        self.pattern = cache(self._pattern)
        self.tagged = lru_cache(maxsize=512)(self._tagged)

    def _pattern(self, template: str) -> re.Pattern[str]:
        return self.lexicon.pattern(re.sub(r"(?<!\?P)<(\w+)>", r"<quantities.\1>", template))

    def find(
        self, template: str, text: str, start: int = 0, end: int | None = None
    ) -> re.Match[str] | None:
        return self.pattern(template).search(text, start, len(text) if end is None else end)

    def fills(self, template: str, text: str, start: int = 0, end: int | None = None) -> bool:
        end = len(text) if end is None else end
        return start <= end and bool(self.pattern(template).fullmatch(text, start, end))

    def precedes(self, template: str, text: str, position: int) -> bool:
        return bool(self.find(f"(?:{template})$", text, max(position - LOOK_BACK, 0), position))

    def follows(self, template: str, text: str, position: int) -> re.Match[str] | None:
        return self.pattern(template).match(text, position)

    def marked(self, template: str, text: str, *, dated: bool = False) -> Iterator[Span]:
        """Each marker with the noun phrase that it governs, such as "without street lights"."""
        for marker in self.pattern(template).finditer(text):
            yield marker.start(), self.phrase_end(text, marker.end(), dated=dated)

    def phrase_end(self, text: str, start: int, *, dated: bool = False) -> int:
        """Where the noun phrase ends that begins here, with its attributes and what it lists."""
        bracket = _REST_OF_A_BRACKET.match(text, start)
        if bracket and not dated and text.rfind("(", 0, start) > text.rfind(")", 0, start):
            return bracket.end()
        end, has_noun = start, False
        for token in (token for token in self.tagged(text) if token.start >= start):
            if dated and re.fullmatch(YEAR, token.text):
                return token.end
            if text[token.start - 1 : token.end] in ("’s", "'s") or token.text in "’'":
                has_noun = False
            elif not has_noun and end > start and re.fullmatch(YEAR, token.text):
                continue
            elif token.is_noun:
                end, has_noun = token.end, True
            elif has_noun and self.fills("<of>|<common.and>|<common.or>|/", token.text):
                has_noun = False
            elif has_noun or not (token.kind in ("article", "adjective") or token.text == ":"):
                break
        return end

    def _tagged(self, text: str) -> tuple[Token, ...]:
        words, language = list(_TOKEN.finditer(text)), self._language_of(text)
        tags = (
            _tagger(language).tag_sent([_short(w[0]) for w in words], taglevel=0) if words else []
        )
        tokens: list[Token] = []
        for word, tag in zip(words, tags, strict=True):
            kind = next((kind for kind, starts in _KINDS.items() if tag.startswith(starts)), "")
            is_within = bool(tokens) and tokens[-1].text[0].isalnum()
            if is_within and word[0][0].isupper() and kind in ("verb", "adjective"):
                kind = "noun"
            tokens.append(Token(*word.span(), word[0], kind if word[0][0].isalpha() else ""))
        return tuple(tokens)

    def _language_of(self, text: str) -> str:
        """A summary or a quotation may be in another language than its document."""

        def frequent(language: str) -> int:
            return len(lexicon_of(language).pattern("common.frequent").findall(text))

        return max((code for code in self.lexicon.languages if code in _MODELS), key=frequent)


def _short(word: str) -> str:
    """The tagger's time grows with the square of a word, and its end tells its kind."""
    if word[0].isdigit():
        return "2"
    return word if len(word) <= LONGEST_WORD else word[0] + word[-ENDING:]


@lru_cache(maxsize=16)
def grammar_of(lexicon: Lexicon) -> Grammar:
    return Grammar(lexicon.plus("en"))


@cache
def _tagger(language: str) -> Any:
    from HanTa.HanoverTagger import HanoverTagger

    # Given a bare name, it would unpickle a file of that name from the working directory.
    return HanoverTagger(str(files("HanTa") / _MODELS[language]))
