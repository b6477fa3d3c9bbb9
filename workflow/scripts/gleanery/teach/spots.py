"""Where a typed value is printed, and which type that shows it to have."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from decimal import Decimal
from functools import cached_property, lru_cache
from itertools import accumulate, islice

from rapidfuzz import fuzz

from gleanery.extract.evidence import words_in_span
from gleanery.extract.gate.values import truth_of
from gleanery.extract.geometry.phrase import Phrase, Token, box_of, key_of
from gleanery.extract.readers.landmarks.around import REACH_DOWN, running_on, vertically
from gleanery.extract.readers.landmarks.finder import MOST_LINES, identity
from gleanery.extract.readers.landmarks.picking import (
    NUMERIC,
    Span,
    date_spans,
    gist_of,
    number_spans,
)
from gleanery.extract.readers.landmarks.wording import Wording, has_digit
from gleanery.extract.spec.model import FieldType
from gleanery.ingest.register.cells import EXCEL_DAY_ZERO, EXCEL_SERIALS, EXPONENT
from gleanery.model.box import Box
from gleanery.model.document import Word
from gleanery.teach.examples import Value
from gleanery.teach.folder import Sample
from gleanery.values.dates import parse_date
from gleanery.values.numbers import parse_number

# Of 100: how like the print a text must be that was mistyped, or misread by OCR.
ALIKE, ALIKE_SCANNED = 90, 80
SHORTEST_MISSPELT, LONGEST_CODE = 5, 20
SHORTEST_LINE = 15
FAR = 10.0  # Heights of a line.
SHORTEST_CODE = 5  # So many digits without a mark name something, and count nothing.


@dataclass(eq=False)
class Spot:
    """The characters `span` of `tokens`, which start with all of `phrase`."""

    wording: Wording
    phrase: Phrase
    tokens: list[Token]
    span: Span

    @cached_property
    def words(self) -> list[Word]:
        return words_in_span([token.word for token in self.tokens], *self.span)

    @cached_property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @cached_property
    def range(self) -> range:
        """The positions of its own tokens."""
        ends = list(accumulate(len(token.text) + 1 for token in self.tokens))
        own = [n for n, end in enumerate(ends) if end - 1 > self.span[0]]
        return range(own[0], own[0] + len(self.words))

    @cached_property
    def own(self) -> list[Token]:
        return self.tokens[self.range.start : self.range.stop]

    @cached_property
    def box(self) -> Box:
        """Of its first line."""
        return box_of(token for token in self.own if token in self.phrase.tokens)

    @cached_property
    def last(self) -> Phrase:
        row = self.wording.sheet.row_of(self.own[-1].box)
        return next((phrase for phrase in row if self.own[-1] in phrase.tokens), self.phrase)

    @cached_property
    def is_captioned(self) -> bool:
        """Whether the words under it are much nearer than those over it, as on a signature line."""
        sheet, box = self.wording.sheet, self.last.box
        over = next(vertically(sheet, self.phrase.box, FAR, up=True), None)
        under = next(vertically(sheet, box, REACH_DOWN), None)
        if not under or not sheet.between(0, self.phrase.box.y0):
            return False
        gap = self.phrase.box.y0 - box_of(over).y1 if over else FAR * box.height
        return 2 * max(box_of(under).y0 - box.y1, box.height / 4) < gap

    @property
    def before(self) -> str:
        return self.phrase.text[: self.span[0]]

    @property
    def after(self) -> str:
        """The rest of its last phrase."""
        tokens = self.tokens[: self.tokens.index(self.last.tokens[-1]) + 1]
        return " ".join(token.text for token in tokens)[self.span[1] :]


def kind_of(given: Sequence[tuple[Sample, Value]]) -> FieldType:
    """The type as which most of the values are found on their pages."""
    filled = [(sample, value) for sample, value in given if value.text]
    texts = [value.text for _, value in filled]
    if texts and all(truth_of(text) is not None and not text.isdigit() for text in texts):
        return "boolean"
    kinds: list[FieldType] = ["date", "number", "text"]
    found = {kind: [spots_of(*one, kind) for one in filled] for kind in kinds}
    best = max(kinds, key=lambda kind: sum(map(bool, found[kind])))
    if best == "text":
        best = next((kind for kind in kinds if _is_mostly(kind, texts, found)), best)
    if not any(found[best]):
        return "boolean" if texts and set(texts) <= {"0", "1"} else "text"
    if best != "number":
        return best
    printed = [spots[0].text for spots in found[best] if spots]
    is_code = any(len(text) >= SHORTEST_CODE or re.match(r"0\d", text) for text in printed)
    if is_code and all(text.isdigit() for text in printed):
        return "text"
    numbers = filter(None, map(parse_number, [*printed, *texts]))
    return "money" if any(number.sign for number in numbers) else "number"


def _is_mostly(
    kind: FieldType, texts: Sequence[str], found: Mapping[FieldType, list[list[Spot]]]
) -> bool:
    """One value that is oddly printed, or misread, does not make texts of the others."""
    odd = [text for text, spots in zip(texts, found[kind], strict=True) if not spots]
    if kind == "date":
        return 3 * len(odd) <= len(texts) and all(has_digit(text) for text in odd)
    printed = (spot.text for spots in found["text"] for spot in spots[:1])
    has_codes = any(re.search(r"[^\W\d]|\d[-/]\d", text) for text in printed)
    return 2 * len(odd) < len(texts) and all(map(parse_number, odd)) and not has_codes


@lru_cache(maxsize=4096)
def spots_of(sample: Sample, value: Value, kind: FieldType) -> list[Spot]:
    """Every place where it is printed; of a marked one, that place."""
    wordings = [w for w in sample.finder.wordings if value.page in (0, w.page)]
    for is_strict in (True, False):
        spots = [s for wording in wordings for s in _spots(wording, value.text, kind, is_strict)]
        if marked := value.box:
            spots = [s for s in spots if any(marked.holds_centre_of(word.box) for word in s.words)]
        if spots:
            return spots
    return []


def agrees(value: Value, printed: str, spots: Sequence[Spot], kind: FieldType) -> bool:
    if kind == "boolean":
        return bool(truth_of(printed)) == bool(truth_of(value.text))
    wanted = {identity(spot.text, kind) for spot in spots} if value.text else {""}
    return identity(printed, kind) in wanted


@lru_cache(maxsize=1 << 15)
def readings(text: str, kind: FieldType) -> frozenset[str | Decimal]:
    """All that a date or number may mean, while nothing shows how it is written."""
    if kind == "date":
        if text.isdigit() and int(text[:6]) in EXCEL_SERIALS:
            return frozenset([str(EXCEL_DAY_ZERO + timedelta(days=int(text)))])
        dates = filter(None, (parse_date(text, order) for order in (True, False)))
        return frozenset(date.iso.removesuffix("T00:00:00") for date in dates)
    if EXPONENT.fullmatch(text):
        return frozenset([Decimal(text.replace(",", "."))])
    numbers = filter(None, [parse_number(text, "."), parse_number(text, ",")])
    return frozenset(number.scaled for number in numbers if number.is_point)


def _spots(wording: Wording, text: str, kind: FieldType, is_strict: bool) -> Iterator[Spot]:
    if kind == "boolean":
        for phrase in wording.sheet.phrases if is_strict else ():
            for word in re.finditer(r"[^\W\d]{2,}", phrase.text):
                if truth_of(word[0]) == truth_of(text):
                    yield Spot(wording, phrase, phrase.tokens, word.span())
    elif kind == "date" or kind in NUMERIC:
        yield from _measures(wording, text, kind, is_strict)
    elif key := key_of(text):
        yield from _texts(wording, key) if is_strict else _misspelt(wording, key)
    elif gist_of(text):
        for phrase in wording.sheet.phrases:
            for sign in re.finditer(rf"(?<!\S){re.escape(text)}(?!\S)", phrase.text):
                yield Spot(wording, phrase, phrase.tokens, sign.span())


def _measures(wording: Wording, text: str, kind: FieldType, is_strict: bool) -> Iterator[Spot]:
    """Less strictly, it may run over two lines, or be printed with a sign that was not typed."""
    if not (wanted := readings(text, kind)):
        return
    with_time = any("T" in str(one) for one in wanted)
    for phrase in wording.sheet.phrases:
        chains = [phrase.tokens] if is_strict or kind != "date" else _chains(wording, phrase, 1)
        for tokens in chains:
            line = " ".join(token.text for token in tokens)
            if not has_digit(line):
                continue
            spans = date_spans(line, with_time) if kind == "date" else number_spans(line)
            if kind != "date" and not is_strict:
                spans = [match.span() for match in re.finditer(r"\d(?:[\d.,']*\d)?", line)]
            for start, end in spans:
                if start < len(phrase.text) and wanted & readings(line[start:end], kind):
                    yield Spot(wording, phrase, tokens, (start, end))


def _chains(wording: Wording, phrase: Phrase, lines: int = MOST_LINES) -> list[list[Token]]:
    """How a text may go on: in the lines below, along its line, or along it and then below."""
    below = [t for run in islice(running_on(wording.sheet, phrase), lines) for t in run]
    beside = [t for other in wording.sheet.right_of(phrase.box) for t in other.tokens]
    return [[*phrase.tokens, *below], [*phrase.tokens, *beside, *below]][: 1 + bool(beside)]


def _letters(tokens: Sequence[Token]) -> tuple[str, str, list[int]]:
    """The text, its key, and where each character of the key is in the text."""
    text = " ".join(token.text for token in tokens)
    keys = [*map(key_of, text)]
    return text, "".join(keys), [n for n, key in enumerate(keys) for _ in key]


def _texts(wording: Wording, key: str) -> Iterator[Spot]:
    is_number = key.translate(str.maketrans("lo", "10")).isdigit()
    # A spreadsheet drops the zeros that a code starts with.
    sought = re.compile("o*" * is_number + re.escape(key))
    for phrase in wording.sheet.phrases:
        own = "".join(token.key for token in phrase.tokens)
        goes_on = any(own.endswith(key[:end]) for end in range(1, len(key)))
        if not (key in own or goes_on):
            continue
        spots: dict[int, Spot] = {}
        for tokens in _chains(wording, phrase) if goes_on else [phrase.tokens]:
            text, letters, places = _letters(tokens)
            for match in sought.finditer(letters):
                start, end = places[match.start()], places[match.end() - 1] + 1
                is_cut = text[start - 1 : start].isalnum() or text[end : end + 1].isalnum()
                if start < len(phrase.text) and not is_cut:
                    spots.setdefault(start, Spot(wording, phrase, tokens, (start, end)))
        yield from spots.values()


def _misspelt(wording: Wording, key: str) -> Iterator[Spot]:
    least = ALIKE_SCANNED if wording.sheet.is_scan else ALIKE
    # A code that differs in one place is another code.
    is_code = has_digit(key) and len(key) < LONGEST_CODE and not wording.sheet.is_scan
    if len(key) < SHORTEST_MISSPELT or is_code:
        return
    found = []
    for phrase in wording.sheet.phrases:
        for tokens in _chains(wording, phrase, len(key) // SHORTEST_LINE):
            keys = [token.key for token in tokens]
            if not fuzz.partial_ratio(key, "".join(keys), score_cutoff=least - 10):
                continue
            starts = [0, *accumulate(len(token.text) + 1 for token in tokens)]
            for first in range(len(phrase.tokens)):
                for end, spelt in enumerate(accumulate(keys[first:]), first + 1):
                    if keys[first] and (score := fuzz.ratio(key, spelt, score_cutoff=least)):
                        span = (starts[first], starts[end] - 1)
                        found.append((score, Spot(wording, phrase, tokens, span)))
    if found:
        yield max(found, key=lambda one: one[0])[1]
