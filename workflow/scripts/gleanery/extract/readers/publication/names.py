"""Tell the names of people from what stands beside them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from gleanery.extract.geometry.phrase import Line
from gleanery.model.record import Evidence

MOST_WORDS = 6
WIDEST_LEADING = 1.6  # In heights of the text.
PARTICLES = {
    *("al", "auf", "ben", "bin", "da", "das", "de", "del", "della", "den", "der", "di", "do"),
    *("dos", "du", "el", "la", "le", "ten", "ter", "van", "von", "y", "zu", "zur"),
}
_BETWEEN_NAMES = re.compile(
    r"\([^()]*\)|\S*@\S*|[,;:|·•∙/&*∗⁎†‡§¶#✉()\[\]\d¹²³⁰-⁹]|\s[–—-]\s"
    r"|(?i:\b(?:and|und|by|with|et al\b\.?"
    r"|(?:senior |student |life )?(?:member|fellow)|IEEE)(?!\S*\w))"
    r"|\b(?:Prof|Dr|Dipl|Mag|Ing|rer|nat|pol|habil)\.(?:-\w+\.)*"
    r"|\b(?:Ph\.?D|[MB]\. ?Sc|MSc|MD|ID|iD)\b\.?"
)
_INITIALS = re.compile(r"(?:[^\W\d_]\.[\s-]?)+")
_NAME_WORD = re.compile(r"(?:d['’])?[^\W\d_][^\W\d_]*(?:[.'’‐‑-]+[^\W\d_]*)*")
_NO_PERSON = re.compile(
    r"\b(?:universi\w+|\w*institu\w+|depart\w+|dept|school|college|facult\w+|fakultät|\w*cent(?:er|re)"
    r"|\w*zentrum|\w*hochschule|labs?|laborator\w+|academy|agency|\w*agentur|ministry|\w*ministerium"
    r"|\w*samt|\w*büro|office|council|commission|committee|foundation|stiftung|association|\w*verband"
    r"|group|team|bank|division|programme|project|projekt\w*|research|sciences?|engineering|tech"
    r"|technolog\w+|consult\w+|analytics|partners|company|corporation|gmbh|ag|inc|ltd|llc|ai|usa|uk"
    r"|stadt|gemeinde|landkreis|city|street|\w*stra(?:ß|ss)e|road|avenue|international|national"
    r"|\w*bericht|reports?|papers?|stud(?:y|ie)|edition|version|volume|series|summary|abstract"
    r"|\w*fassung|\w*konzept|\w*planung|\w*leitung|outlook|review|article|journal|access|draft"
    r"|energ\w+|climate|klima\w+|polic(?:y|ies)|scenarios?|pathways?|authors?|editors?|correspond\w+"
    r"|received|accepted|published|keywords|the|of|for|in|on|to|für|im"
    r"|our|your|we|what|why|how|after|no)\b",
    re.I,
)


@dataclass(frozen=True)
class Phrase:
    """Words between two separators. `is_open` if none follows it on its line."""

    text: str
    evidence: list[Evidence]
    is_open: bool
    starts_line: bool
    is_marked: bool  # Its line has raised marks, as of affiliations.

    @property
    def is_person(self) -> bool:
        words = self.text.replace(",", "").split()
        capitalised = [word for word in words if word.lower() not in PARTICLES]
        return (
            2 <= len(words) <= MOST_WORDS
            and words[-1] not in PARTICLES
            and all(map(_is_name_word, capitalised))
            and not _INITIALS.fullmatch(self.text)
            and not self.is_institution
        )

    @property
    def is_institution(self) -> bool:
        return bool(_NO_PERSON.search(self.text)) or self.text.casefold() in _countries()

    @property
    def is_part_of_name(self) -> bool:
        words = [word for word in self.text.replace(",", "").split() if word not in PARTICLES]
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


def phrases_of(line: Line) -> list[Phrase]:
    # Masking keeps every offset, so that each phrase finds its words again.
    text = " ".join(";" * len(word.text) if word.raised else word.text for word in line.words)
    masked = _BETWEEN_NAMES.sub(lambda match: ";" * len(match[0]), text)
    spans = [match.span() for match in re.finditer(r"[^;\s](?:[^;]*[^;\s])?", masked)]
    return [
        Phrase(
            line.text[start:end],
            line.evidence(start, end),
            is_open=not masked[end:].strip(),
            starts_line=not masked[:start].strip(),
            is_marked=any(word.raised for word in line.words),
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


def across_lines(lines: Sequence[Line]) -> list[Phrase]:
    """The phrases of a list that wraps, with the names that a line end splits made whole."""
    phrases: list[Phrase] = []
    for above, line in zip([None, *lines], lines, strict=False):
        own = phrases_of(line)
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
def _countries() -> frozenset[str]:
    from babel import Locale

    names = (name for code in ("en", "de") for name in Locale(code).territories.values())
    return frozenset(name.casefold() for name in names if " " in name)
