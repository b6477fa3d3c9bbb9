"""Find known labels on a sheet, however they are spaced, wrapped or misread."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from gleanery.extract.evidence import part_of_word
from gleanery.extract.geometry.phrase import Phrase, Token, box_of, key_of
from gleanery.extract.geometry.sheet import Sheet
from gleanery.model.box import Box

OPEN_END = ("...", "…")
# OCR may get one character in this many wrong. Shorter labels must be exact.
CHARACTERS_PER_TYPO = 9
MOST_TYPOS = 3
MOST_LABEL_WORDS = 10
MOST_LABEL_LINES = 4

# OCR reads a 1 as a letter.
BOX_NUMBER = re.compile(r"\d{1,2}[a-f]?[.),]?|\d\.\d\d?\.?|[a-f](/[a-f])?[.)]?|[Il]\.")
# A label may end inside a word: "Address(es)", or on a scan "NationalityIrish".
_GLUED = re.compile(r"(?<=\w)(?=\()"), re.compile(r"(?<=\w)(?=\()|(?<=[a-z.])(?=[A-Z\d])")


def label_key(label: str) -> str:
    return key_of(label) + ("…" if label.endswith(OPEN_END) else "")


@dataclass(slots=True, eq=False)
class Hit:
    """A label as printed. `phrase` holds its first word, at `start`; `rest` follows its last."""

    key: str
    tokens: list[Token]
    phrase: Phrase
    start: int
    rest: list[Token]
    is_misread: bool = False

    @property
    def box(self) -> Box:
        return box_of(self.tokens)

    @property
    def line_height(self) -> float:
        return self.tokens[-1].box.height or 1.0

    @property
    def is_open(self) -> bool:
        return self.key.endswith("…")


class LabelIndex:
    """Finds the longest label that starts at each word, in time linear in the words."""

    def __init__(self, labels: Iterable[str]) -> None:
        # Of an open and a closed label with the same words, the open one sorts last and stays.
        self._keys = {key.rstrip("…"): key for key in sorted(map(label_key, labels))}
        self._starts = {key[:end] for key in self._keys for end in range(1, len(key) + 1)}
        self._long = [key for key in self._keys if len(key) >= CHARACTERS_PER_TYPO]
        self._by_shape: dict[tuple[str, int], list[str]] = {}
        for key in (key for key in self._keys if len(key) >= 2 * CHARACTERS_PER_TYPO):
            self._by_shape.setdefault((key[:2], len(key)), []).append(key)

    def key(self, label: str) -> str:
        """The key of the hits of a label."""
        return self._keys[key_of(label)]

    def find(self, sheet: Sheet) -> list[Hit]:
        """Hits from top to bottom. No word is in two."""
        hits: list[Hit] = []
        taken: set[Token] = set()
        for phrase in sheet.phrases:
            for start, token in enumerate(phrase.tokens):
                if token in taken or not (sheet.is_scan or token.key[:3] in self._starts):
                    continue
                hit = self.at(sheet, phrase, start)
                is_word = token.key and not BOX_NUMBER.fullmatch(token.text)
                if sheet.is_scan and is_word and (hit is None or hit.rest):
                    hit = _longer(hit, self._misread(phrase, start))
                elif hit is None and start == 0:
                    hit = self._lacking_a_letter(sheet, phrase)
                if hit:
                    hits.append(hit)
                    taken.update(hit.tokens)
        return hits

    def at(self, sheet: Sheet, phrase: Phrase, start: int) -> Hit | None:
        """The longest label that is spelt exactly from a word on."""
        hit, spelt = None, ""
        tokens: list[Token] = []
        for line, position in _read_on(sheet, phrase, start):
            token = line.tokens[position]
            if spelt + token.key not in self._starts:
                for head, tail in _halves(sheet, token):
                    if spelt + head.key in self._keys:
                        rest = [tail, *line.tokens[position + 1 :]]
                        return Hit(
                            self._keys[spelt + head.key], [*tokens, head], phrase, start, rest
                        )
                break
            spelt += token.key
            tokens.append(token)
            if token.key and spelt in self._keys:
                hit = Hit(self._keys[spelt], tokens[:], phrase, start, line.tokens[position + 1 :])
            if token.text.endswith(":") and spelt in self._keys:
                break
        return hit

    def _lacking_a_letter(self, sheet: Sheet, phrase: Phrase) -> Hit | None:
        """Visible text may be a scan's OCR too. A changed letter could be another label."""
        spelt, tokens = "", list(phrase.tokens)
        if "".join([token.key for token in tokens]) in self._starts:
            # The missing letter may leave a gap that parts the phrase.
            for beside in sheet.right_of(phrase.box)[:1]:
                tokens += beside.tokens * (beside.box.x0 - phrase.box.x1 < 2 * phrase.box.height)
        for end, token in enumerate(tokens[:MOST_LABEL_WORDS], 1):
            spelt += token.key
            for key in self._by_shape.get((spelt[:2], len(spelt) + 1), ()):
                if not key.startswith(spelt) and Levenshtein.distance(key, spelt) == 1:
                    return Hit(self._keys[key], tokens[:end], phrase, 0, tokens[end:])
        return None

    def _misread(self, phrase: Phrase, start: int) -> Hit | None:
        best, most_right, spelt = None, 0, ""
        for end in range(start, min(start + MOST_LABEL_WORDS, len(phrase.tokens))):
            spelt += phrase.tokens[end].key
            if not (allowed := min(len(spelt) // CHARACTERS_PER_TYPO, MOST_TYPOS)):
                continue
            match = process.extractOne(
                spelt, self._long, scorer=Levenshtein.distance, score_cutoff=allowed
            )
            # "If present citizenship" is no misreading: it has a word more.
            has_more = match and spelt == phrase.tokens[start].key + match[0]
            if match and not has_more and (right := len(match[0]) - 2 * int(match[1])) > most_right:
                tokens, rest = phrase.tokens[start : end + 1], phrase.tokens[end + 1 :]
                best, most_right = (
                    Hit(self._keys[match[0]], tokens, phrase, start, rest, True),
                    right,
                )
        return best


@lru_cache(maxsize=64)
def label_index(labels: tuple[str, ...]) -> LabelIndex:
    return LabelIndex(labels)


def resembling(sheet: Sheet, key: str, hits: Iterable[Hit]) -> Iterator[list[Token]]:
    """Phrases of a scan that start somewhat like a label, though too unlike to be taken for it."""
    known = {hit.phrase for hit in hits}
    for phrase in (p for p in sheet.phrases if sheet.is_scan and p not in known):
        first = phrase.tokens[0]
        words = phrase.tokens[not first.key or bool(BOX_NUMBER.fullmatch(first.text)) :]
        for end, spelt in enumerate(accumulate(t.key for t in words[:MOST_LABEL_WORDS]), 1):
            is_label = words[0].text[0].isupper() or end == len(words)
            if is_label and 0 < Levenshtein.distance(spelt, key) <= len(key) // 4:
                yield words[:end]


def _halves(sheet: Sheet, token: Token) -> Iterator[list[Token]]:
    for seam in _GLUED[sheet.is_scan].finditer(token.text):
        spans = (0, seam.start()), (seam.start(), len(token.text))
        yield [sheet.token(part_of_word(token.word, *span)) for span in spans]


def _longer(exact: Hit | None, misread: Hit | None) -> Hit | None:
    if exact is None or (misread and len(misread.key) > len(exact.key) + MOST_TYPOS):
        return misread
    return exact


def _read_on(sheet: Sheet, phrase: Phrase, start: int) -> Iterator[tuple[Phrase, int]]:
    """The places of the words from `start` on, and then of those on the lines below."""
    line: Phrase | None = phrase
    for _ in range(MOST_LABEL_LINES):
        if line is None:
            return
        for position in range(start, len(line.tokens)):
            yield line, position
        # A label with a value beside it has ended, whatever stands on the next line.
        beside = sheet.right_of(line.box)[:1]
        if beside and _is_figure(beside[0]):
            return
        line, start = sheet.next_line(line.box), 0


def _is_figure(phrase: Phrase) -> bool:
    text = phrase.text
    return sum(map(str.isdigit, text)) > max(2, sum(map(str.isalpha, text)))
