"""Take a value of a field's type from the words in its place."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from rapidfuzz.distance import Levenshtein

from gleanery.extract.evidence import WIDEST_SPACE
from gleanery.extract.geometry.phrase import Token, key_of, same_row
from gleanery.extract.readers.landmarks.options import MORE, Landmark
from gleanery.extract.readers.landmarks.wording import typos_allowed
from gleanery.extract.spec.model import FieldType
from gleanery.values.currencies import CURRENCY
from gleanery.values.dates import find_dates, parse_date
from gleanery.values.numbers import find_numbers, parse_number
from gleanery.values.units import unit_at

Span = tuple[int, int]

NUMERIC: frozenset[FieldType] = frozenset({"number", "integer", "money"})
LONGEST_INITIALS = 2

_SIGN = re.compile("[%‰+€$£¥✓✔✗✘]")
_CURRENCY_ALONE = re.compile(rf"\(?{CURRENCY}\)?:?")
_LEADING = re.compile(r"(?:[\s:_,;|=•·…]|\.{2,}|[-–—.](?=\s))*+")
_TRAILING_BACKWARDS = re.compile(r"(?:[-–—/]\s|[\s_,;|•·]|\.{3,})*+")
_WEEKDAY = re.compile(r"\W*(?:[^\W\d]{2,10}\.?,? )?")
_CLOCK = re.compile(r"(?:T|,?\s+(?:[^\s\d]+\s+)?)\d\d?[:.h]\d\d(?![./]\d).*$")
# Digits that may be the rest of a number which a space has parted.
_GOES_ON = re.compile(r" ?[.,] ?\d| \d")
# A number that is part of a code or a time.
_JOINED_BEFORE, _JOINED_AFTER = re.compile(r"(?:\w[-/]|\d:)$"), re.compile(r"[-/:]\d")


def gist_of(text: str) -> str:
    """Its letters and digits, or else the signs that are a value by themselves."""
    return key_of(text) or "".join(_SIGN.findall(text))


def is_filler(tokens: Sequence[Token], kind: FieldType) -> bool:
    """A colon, a leader or a preprinted currency sign: by itself it leaves a place blank."""
    return all(
        not token.key or bool(_CURRENCY_ALONE.fullmatch(token.text))
        if kind in NUMERIC
        else not gist_of(token.text)
        for token in tokens
    )


def end_of(tokens: Sequence[Token], until: Sequence[str]) -> int | None:
    """Where the first of the closing words or marks starts, in the text of the tokens."""
    offset = 0
    for position, token in enumerate(tokens):
        ends = [at for stop in until if (at := _stop_in(tokens, position, stop)) is not None]
        if ends:
            return offset + min(ends)
        offset += len(token.text) + 1
    return None


def _stop_in(tokens: Sequence[Token], position: int, stop: str) -> int | None:
    token, key = tokens[position], key_of(stop)
    if not key:
        if stop == ".":
            is_end = token.text.endswith(".") and len(token.key) > LONGEST_INITIALS
            return len(token.text) - 1 if is_end else None
        is_outer = token.text.startswith(stop) or token.text.endswith(stop)
        return token.text.find(stop) if is_outer and (position or token.key) else None
    allowed = typos_allowed(key, is_scan=token.word.origin != "text")
    if not token.key or not (allowed or key.startswith(token.key)):
        return None
    spelt = ""
    for end in range(position + 1, len(tokens) + 1):
        spelt += tokens[end - 1].key
        if Levenshtein.distance(spelt, key, score_cutoff=allowed) <= allowed:
            starts = stop.startswith(MORE) or _is_parted(tokens, position)
            ends = stop.endswith(MORE) or _is_parted(tokens, end)
            if (starts and ends) or tokens[end - 1].text.endswith(":"):
                return 0
        if len(spelt) > len(key):
            break
    return None


def _is_parted(tokens: Sequence[Token], position: int) -> bool:
    if not 0 < position < len(tokens):
        return True
    a, b = tokens[position - 1 : position + 1]
    is_apart = not same_row(a.box, b.box) or b.box.x0 - a.box.x1 > WIDEST_SPACE * a.box.height
    return is_apart or not (a.key and b.key)


def pick(text: str, landmark: Landmark, kind: FieldType) -> Span | None:
    """Where the value is in the text of its place; None if that holds no such value."""
    start, end = 0, len(text)
    if landmark.pattern:
        if not (match := re.search(landmark.pattern, text)):
            return None
        start, end = match.span(1 if match.re.groups else 0)
    if kind != "date" and kind not in NUMERIC:
        part = text[start:end]
        start, end = start + _length(_LEADING, part), end - _length(_TRAILING_BACKWARDS, part[::-1])
        return (start, end) if gist_of(part) else None
    part = text[start:end]
    spans = date_spans(part, landmark.with_time) if kind == "date" else number_spans(part)
    if not spans or abs(landmark.nth) > len(spans):
        return None
    first, last = spans[landmark.nth - (landmark.nth > 0)]
    is_at_start = _WEEKDAY.fullmatch(part[:first]) if kind == "date" else not key_of(part[:first])
    if not landmark.nth and kind != "date" and _GOES_ON.match(part, last):
        return None
    return (start + first, start + last) if landmark.nth or is_at_start else None


def unit_after(text: str, end: int) -> str:
    """As it is printed."""
    rest = text[end:].lstrip()
    return rest[: unit.end] if rest and (unit := unit_at(rest, 0)) else ""


def _length(start: re.Pattern[str], text: str) -> int:
    return match.end() if (match := start.match(text)) else 0


@lru_cache(maxsize=1 << 15)
def date_spans(text: str, with_time: bool = False) -> list[Span]:
    spans = []
    for date in find_dates(text):
        clock = None if with_time or not date.time else _CLOCK.search(text, date.start, date.end)
        spans.append((date.start, clock.start() if clock else date.end))
    return spans or ([(0, len(text))] if parse_date(text) else [])


@lru_cache(maxsize=1 << 15)
def number_spans(text: str) -> list[Span]:
    """With their signs and bounds, so that the gate sees those."""
    if parse_number(text):
        return [(0, len(text))]
    return list(_numbers_among_words(text))


def _numbers_among_words(text: str) -> Iterator[Span]:
    dates = date_spans(text, with_time=True)
    for number in find_numbers(text, spaced_groups=True):
        start, end = number.start, max(number.end, number.stop)
        is_joined = _JOINED_BEFORE.search(text, 0, start) or _JOINED_AFTER.match(text, end)
        if is_joined or any(first <= start < last for first, last in dates):
            continue
        if number.qualifier not in ("", "range"):
            starts = (m.start() for m in re.finditer(r"\S+", text[:start]))
            start = next((at for at in starts if parse_number(text[at:end])), start)
        if text[:start].strip() == "(" and text[end:].startswith(")"):
            start, end = text.index("("), end + 1
        elif re.match(r"-(?!\S)", text[end:]):
            end += 1
        yield start, end
