"""Take a question apart. A record answers it only if it matches every part."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from typing import Literal

from gleanery.extract.values.vocabulary import fold
from gleanery.index.terms import STOP_WORDS, WHOLE_TERM, stemming_language, term_of
from gleanery.model.lexicon import Lexicon
from gleanery.values.currencies import candidates_of, find_currencies
from gleanery.values.dates import find_dates, month_of
from gleanery.values.digits import read_digits
from gleanery.values.units import find_units

YEAR = re.compile(r"(19|20)\d\d")
SHORTEST_PIECE = 3
LONGEST_COMPOUND = 48

Kind = Literal["word", "year", "number", "date", "unit", "currency"]
Terms = frozenset[str]


@dataclass(frozen=True)
class Part:
    """A record matches it by having one of its `keys`."""

    kind: Kind
    text: str
    start: int
    end: int
    keys: Terms


@dataclass(frozen=True)
class Question:
    text: str
    parts: tuple[Part, ...]
    wants: str
    """What its question word asks for: a meaning of `question.wants`, or nothing."""
    lexicon: Lexicon

    @classmethod
    def read(cls, text: str, lexicon: Lexicon) -> Question:
        parts: list[Part] = []
        for part in _parts(text, lexicon):
            if all(part.end <= other.start or other.end <= part.start for other in parts):
                parts.append(part)
        ordered = sorted((part for part in parts if part.keys), key=lambda part: part.start)
        return cls(text, tuple(ordered), wanted_by(text, lexicon), lexicon)

    @property
    def has_alternatives(self) -> bool:
        joins = self.lexicon.pattern("<common.and>|<common.or>|<question.versus>|,")
        return any(len(join[0]) > 1 or join[0] == "," for join in joins.finditer(self.text))

    def is_name(self, part: Part) -> bool:
        """Whoever types no capitals types none for names. What is measured is never one."""
        if not part.text.isalpha() or part.text[0].isupper():
            return True
        return self.text.islower() and not self.lexicon.has("question.synonyms", part.text)


def wanted_by(text: str, lexicon: Lexicon) -> str:
    return next((name for name, _ in lexicon.find_meanings("question.wants", text)), "")


def is_filler(word: str, lexicon: Lexicon) -> bool:
    """A word that says nothing of which value is meant."""
    if lexicon.has("question.restricting", word):
        return False
    return (len(word) < 2 and word.isalpha()) or _fillers(lexicon).fullmatch(word) is not None


@lru_cache(maxsize=16)
def _fillers(lexicon: Lexicon) -> re.Pattern[str]:
    return lexicon.pattern("<question.stop_words>|<question.asking>")


@lru_cache(maxsize=100_000)
def keys_of(word: str, lexicon: Lexicon) -> Terms:
    """A word's stems in the lexicon's languages, with the name of its group of synonyms."""
    if any(map(str.isdigit, word)) and not any(map(str.isalpha, word)):
        values = (read_digits(word, mark) for mark in (".", ","))
        numbers = {number_key(value) for value in values if value is not None}
        # A leading zero makes it a code.
        if numbers and not re.match(r"0\d", word):
            return frozenset(numbers)
    if not word.isalpha():
        return frozenset([re.sub(r"\W", "", fold(word))])
    languages = set(map(stemming_language, lexicon.languages))
    keys = {term_of(word.lower(), language) for language in languages} | {fold(word)}
    if group := lexicon.meaning("question.synonyms", word):
        keys.add(f"={group}")
    return frozenset(keys)


def number_key(value: Decimal | int) -> str:
    return f"{abs(Decimal(value)).normalize():f}"


def words_of(text: str) -> list[str]:
    return WHOLE_TERM.findall(text.replace("_", " "))


@lru_cache(maxsize=20_000)
def terms_of(text: str, lexicon: Lexicon) -> Terms:
    """What a text of a record or of the spec can match. `F-25088` also matches `25088`."""
    words = words_of(text)
    pieces = [piece for word in words if "-" in word for piece in word.split("-")]
    days = {key for date in find_dates(text) for key in day_keys(date.day.isoformat())}
    return frozenset(days).union(*(keys_of(word, lexicon) for word in words + pieces))


def day_keys(iso: str) -> Terms:
    """A date matches its year, its month in any year, its month and its day."""
    return frozenset([iso[:4], f"-{iso[5:7]}", iso[:7], iso[:10]])


def is_among(word: str, terms: Terms, lexicon: Lexicon) -> bool:
    """Whether the terms have the word, or both halves of it, as of `Erdgasverbrauch`."""

    def has(piece: str) -> bool:
        return len(piece) >= SHORTEST_PIECE and not terms.isdisjoint(keys_of(piece, lexicon))

    def is_known(piece: str) -> bool:
        return has(piece) or lexicon.has("question.asking", piece)

    pieces = word.split("-")
    if len(pieces) > 1 and all(piece[:1].isalpha() for piece in pieces):
        return all(has(piece) or is_among(piece, terms, lexicon) for piece in pieces)
    return has(word) or any(
        (has(head) and is_known(tail)) or (has(tail) and is_among(head, terms, lexicon))
        for head, tail in halves_of(word)
    )


def halves_of(word: str) -> Iterator[tuple[str, str]]:
    """Each way to cut a compound in two, also without a joining s."""
    if word.isalpha() and len(word) <= LONGEST_COMPOUND:
        for cut in range(SHORTEST_PIECE, len(word) - SHORTEST_PIECE + 1):
            for head in {word[:cut], word[:cut].removesuffix("s")}:
                yield head, word[cut:]


def _is_a_name(word: re.Match[str]) -> bool:
    """A stop word with a capital inside a sentence, as the town of `Au`."""
    before = word.string[: word.start()].split()
    has_capital = len(word[0]) > 1 and word[0][0].isupper() and word[0].lower() in STOP_WORDS
    return has_capital and any(map(str.islower, before[-1:])) and before[-1][-1].isalnum()


def _parts(text: str, lexicon: Lexicon) -> Iterator[Part]:
    """Of two that overlap, the first counts. One without keys only takes up its place."""

    def part(kind: Kind, start: int, end: int, *keys: str) -> Part:
        return Part(kind, text[start:end], start, end, frozenset(keys))

    for date in find_dates(text):
        # A date with two readings keeps its printed form, which only its like matches.
        keys = keys_of(text[date.start : date.end], lexicon) if date.doubt else [date.iso[:10]]
        yield part("date", date.start, date.end, *keys)
    for match in re.finditer(r"([^\W\d]{3,})\.? ((?:19|20)\d\d)\b", text):
        if month := month_of(match[1]):
            yield part("date", *match.span(), f"{match[2]}-{month:02}")
    for match in lexicon.pattern("question.phrases").finditer(text):
        yield part("word", *match.span())
    for currency in find_currencies(text):
        codes = (*candidates_of(currency.sign), currency.sign)
        yield part("currency", currency.start, currency.end, *codes)
    for unit in find_units(text):
        if unit.end - unit.start > 1 or unit.symbol == "percent":
            # `Meters` may as well be a name.
            yield part("unit", unit.start, unit.end, *keys_of(text[unit.start : unit.end], lexicon))
    for match in WHOLE_TERM.finditer(text):
        word = match[0]
        is_idle = is_filler(word, lexicon) and not _is_a_name(match)
        keys = frozenset() if is_idle else keys_of(word, lexicon)
        if keys and word[0].isupper() and len(word) > SHORTEST_PIECE and month_of(word):
            keys |= {f"-{month_of(word):02}"}
        kind: Kind = "year" if YEAR.fullmatch(word) else "word" if word.isalpha() else "number"
        yield part(kind, *match.span(), *keys)
