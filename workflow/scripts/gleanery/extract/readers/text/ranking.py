"""Find the candidates for a field in running text, and rank them by their cues."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from gleanery.extract.proposal import Claim
from gleanery.extract.readers.text.hints import Cue, TextHint
from gleanery.extract.readers.text.restrictions import restrictions_on
from gleanery.extract.readers.text.running_text import RunningText
from gleanery.extract.spec.model import FieldSpec
from gleanery.extract.values.vocabulary import Vocabulary, fold
from gleanery.values.dates import find_dates
from gleanery.values.numbers import find_numbers

ACCEPT_FROM = 1.0
REVIEW_FROM = 0.5
# By how much the best value must beat the next.
CLEAR_LEAD = 0.2
BEFORE, NEAR_BEFORE, AFTER, NEAR_AFTER = 160, 400, 200, 100

# Every date has a year in it; looking for years first is much faster than for dates.
_YEAR = re.compile(r"[12]\d{3}|[./-] ?\d\d\b")
_DATE_REACH = 40


@dataclass(slots=True)
class Candidate:
    """`value` is None where the gate can type the printed text alone."""

    start: int
    end: int
    printed: str
    value: str | None = None
    doubt: str = ""
    score: float = 0.0

    @property
    def identity(self) -> str:
        return "".join(filter(str.isalnum, fold(self.value or self.printed)))


def claims_in(
    text: RunningText, field: FieldSpec, hint: TextHint, vocabulary: Vocabulary | None
) -> list[Claim]:
    """The best value, or with `many` all good ones in the order of the text."""
    ranked = rank(text, field, hint, vocabulary)
    if hint.many:
        chosen = [(found, _doubts(found, None)) for found in sorted(ranked, key=lambda c: c.start)]
    else:
        chosen = [(best, _doubts(best, next(iter(ranked[1:]), None))) for best in ranked[:1]]
    return [
        Claim(
            text.evidence(one.start, one.end),
            one.value,
            doubts=doubts + restrictions_on(text, one.start, one.end, field),
        )
        for one, doubts in chosen
        if not doubts or hint.if_unsure == "review"
    ]


def rank(
    text: RunningText, field: FieldSpec, hint: TextHint, vocabulary: Vocabulary | None
) -> list[Candidate]:
    """The best place of each value that is worth a review, best first."""
    candidates = list(_candidates(text, field, hint, vocabulary))
    counts = Counter(candidate.identity for candidate in candidates)
    best: dict[str, Candidate] = {}
    for candidate in candidates:
        identity = candidate.identity
        weights = [c.weight for c in hint.cues if _holds(c, text, candidate, counts[identity])]
        candidate.score = round(sum(weights), 6) if hint.cues else ACCEPT_FROM
        if identity not in best or candidate.score > best[identity].score:
            best[identity] = candidate
    worthy = (candidate for candidate in best.values() if candidate.score >= REVIEW_FROM)
    return sorted(worthy, key=lambda candidate: (-candidate.score, candidate.start))


def value_span(match: re.Match[str]) -> tuple[int, int]:
    """The first group that took part in a match, or all of it."""
    group = next((n for n, text in enumerate(match.groups(), 1) if text is not None), 0)
    return match.span(group)


def _doubts(found: Candidate, rival: Candidate | None) -> list[str]:
    doubts = [found.doubt] if found.doubt else []
    if found.score < ACCEPT_FROM:
        doubts.append(f"the cues for '{found.printed}' are weak")
    elif rival and round(found.score - rival.score, 6) < CLEAR_LEAD:
        doubts.append(f"'{rival.printed}' fits as well as '{found.printed}'")
    return doubts


def _candidates(
    running: RunningText, field: FieldSpec, hint: TextHint, vocabulary: Vocabulary | None
) -> Iterator[Candidate]:
    text = running.text
    if hint.patterns:
        spans = _matched(text, hint.patterns)
    else:
        spans = _around_years(text) if field.type == "date" else [(0, len(text))]
    for start, end in spans:
        piece = text[start:end]
        if field.type == "date":
            yield from _dates(running, start, piece, field.day_first)
        elif vocabulary:
            for m in vocabulary.find(piece):
                yield Candidate(start + m.start, start + m.end, piece[m.start : m.end], m.id)
        elif hint.patterns:
            yield Candidate(start, end, piece, _rewritten(piece, hint) if hint.rewrite else None)
        elif field.type in ("number", "integer", "money"):
            yield from (
                Candidate(n.start, n.stop, text[n.start : n.stop]) for n in find_numbers(text)
            )


def _dates(
    text: RunningText, start: int, piece: str, day_first: bool | None
) -> Iterator[Candidate]:
    dates = list(find_dates(piece, day_first))
    if any(date.doubt for date in dates):
        dates = list(find_dates(piece, text.day_first))
    for date in dates:
        printed = piece[date.start : date.end]
        yield Candidate(start + date.start, start + date.end, printed, date.iso, date.doubt)


def _matched(text: str, patterns: list[str]) -> list[tuple[int, int]]:
    """Where matches overlap, the earlier pattern's stays."""
    spans, taken = [], bytearray(len(text))
    for pattern in patterns:
        for match in re.finditer(pattern, text):
            start, end = value_span(match)
            if start < end and not any(taken[start:end]):
                taken[start:end] = b"\1" * (end - start)
                spans.append((start, end))
    return sorted(spans)


def _around_years(text: str) -> list[tuple[int, int]]:
    spans: list[tuple[int, int]] = []
    for year in _YEAR.finditer(text):
        start, end = max(year.start() - _DATE_REACH, 0), year.end() + _DATE_REACH
        if spans and start <= spans[-1][1]:
            start = spans.pop()[0]
        spans.append((start, end))
    return spans


def _rewritten(printed: str, hint: TextHint) -> str:
    value = " ".join(printed.split())
    for pattern, replacement in hint.rewrite.items():
        value = _compiled(pattern).sub(replacement, value)
    return value


def _holds(cue: Cue, text: RunningText, found: Candidate, count: int) -> bool:
    if count < cue.repeated or 0 < cue.opening <= found.start:
        return False
    string, start, end = text.text, found.start, found.end
    if cue.value and not _compiled(cue.value).search(found.printed):
        return False
    if cue.after and not _compiled(cue.after, " ?(?:{})").match(string, end, end + AFTER):
        return False
    if cue.before and not _compiled(cue.before, r"(?:{}) ?\Z").search(
        string, start - BEFORE, start
    ):
        return False
    sentence = string[slice(*text.sentence_span(start, end))] if cue.sentence else ""
    if not _compiled(cue.sentence).search(sentence):
        return False
    near = _compiled(cue.near)
    return bool(near.search(string, start - NEAR_BEFORE, end + NEAR_AFTER))


@cache
def _compiled(pattern: str, frame: str = "{}") -> re.Pattern[str]:
    return re.compile(frame.format(pattern.removeprefix("(?i)")), re.IGNORECASE)
