"""Tell the names of people from what stands beside them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from babel import Locale

from gleanery.extract.geometry.phrase import Line
from gleanery.model.lexicon import Lexicon
from gleanery.model.record import Evidence

MOST_WORDS = 6
WIDEST_LEADING = 1.6  # In heights of the text.
_BETWEEN_NAMES = (
    r"\([^()]*\)|\S*@\S*|[,;:|·•∙/&*∗⁎†‡§¶#✉()\[\]\d¹²³⁰-⁹]|\s[–—-]\s|<publication.degrees>"
    # Some words for `and` and `by` are also parts of names: `y`, `di`.
    r"|(?:(?!<publication.particles>)(?![A-Z]\b)(?:<common.and>|<publication.by>)"
    r"|<publication.between_names>)(?!\S*\w)"
)
_INITIALS = re.compile(r"(?:[^\W\d_]\.[\s-]?)+")
_NAME_WORD = re.compile(r"(?:d['’])?[^\W\d_][^\W\d_]*(?:[.'’‐‑-]+[^\W\d_]*)*")


@dataclass(frozen=True)
class Phrase:
    """Words between two separators. `is_open` if none follows it on its line."""

    text: str
    evidence: list[Evidence]
    is_open: bool
    starts_line: bool
    is_marked: bool  # Its line has raised marks, as of affiliations.
    lexicon: Lexicon

    @property
    def _particles(self) -> tuple[str, ...]:
        return self.lexicon.words("publication.particles")

    @property
    def is_person(self) -> bool:
        words = self.text.replace(",", "").split()
        capitalised = [word for word in words if word.lower() not in self._particles]
        return (
            2 <= len(words) <= MOST_WORDS
            and words[-1] not in self._particles
            and all(map(_is_name_word, capitalised))
            and not _INITIALS.fullmatch(self.text)
            and not self.is_institution
        )

    @property
    def is_institution(self) -> bool:
        is_country = self.text.casefold() in _countries(self.lexicon.words("values.locales"))
        return is_country or bool(self.lexicon.find("publication.no_person", self.text))

    @property
    def is_part_of_name(self) -> bool:
        words = [word for word in self.text.replace(",", "").split() if word not in self._particles]
        return (
            len(words) <= MOST_WORDS and all(map(_is_name_word, words)) and not self.is_institution
        )

    @property
    def has_initial(self) -> bool:
        return any(_INITIALS.fullmatch(word) for word in self.text.split())


def _is_name_word(word: str) -> bool:
    return (
        bool(_NAME_WORD.fullmatch(word))
        and word.removeprefix("d'").removeprefix("d’")[:1].isupper()
    )


def phrases_of(line: Line, lexicon: Lexicon) -> list[Phrase]:
    # Masking keeps every offset, so that each phrase finds its words again.
    text = " ".join(";" * len(word.text) if word.raised else word.text for word in line.words)
    masked = lexicon.pattern(_BETWEEN_NAMES).sub(lambda match: ";" * len(match[0]), text)
    spans = [match.span() for match in re.finditer(r"[^;\s](?:[^;]*[^;\s])?", masked)]
    return [
        Phrase(
            line.text[start:end],
            line.evidence(start, end),
            is_open=not masked[end:].strip(),
            starts_line=not masked[:start].strip(),
            is_marked=any(word.raised for word in line.words),
            lexicon=lexicon,
        )
        for start, end in _with_initials_joined(spans, text)
        if re.search(r"\w", text[start:end])
    ]


def _with_initials_joined(spans: list[tuple[int, int]], text: str) -> Iterator[tuple[int, int]]:
    """`Meyer, A.` is one name. A full stop after a whole word ends a sentence."""
    joined: list[tuple[int, int]] = []
    for start, end in spans:
        if joined and _INITIALS.fullmatch(text[start:end]) and text[joined[-1][1] : start] == ", ":
            is_surname = "." not in text[slice(*joined[-1])]
            start = joined.pop()[0] if is_surname else start
        joined.append((start, end))
    for start, end in joined:
        yield start, end - bool(re.search(r"\w{3}\.$", text[start:end]))


def across_lines(lines: Sequence[Line], lexicon: Lexicon) -> list[Phrase]:
    """The phrases of a list that wraps, with the names that a line end splits made whole."""
    phrases: list[Phrase] = []
    for above, line in zip([None, *lines], lines, strict=False):
        own = phrases_of(line, lexicon)
        is_next_row = above is not None and -0.5 < line.gap_below(above) < WIDEST_LEADING
        if is_next_row and phrases and own and _belong_together(phrases[-1], own[0]):
            head, tail = phrases.pop(), own[0]
            text, evidence = f"{head.text} {tail.text}", head.evidence + tail.evidence
            own[0] = replace(tail, text=text, evidence=evidence, starts_line=head.starts_line)
        phrases += own
    return phrases


def _belong_together(head: Phrase, tail: Phrase) -> bool:
    if not (head.is_open and tail.starts_line and head.is_part_of_name and tail.is_part_of_name):
        return False
    ends_in_initial = _INITIALS.fullmatch(head.text.split()[-1]) and "," not in head.text
    return not head.is_person or not tail.is_person or bool(ends_in_initial)


@cache
def _countries(locales: tuple[str, ...]) -> frozenset[str]:
    names = (name for code in locales for name in Locale.parse(code).territories.values())
    return frozenset(name.casefold() for name in names if " " in name)
