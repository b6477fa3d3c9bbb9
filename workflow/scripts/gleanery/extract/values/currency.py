"""Which currency a shared sign such as `$` stands for, by what the document itself prints."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from gleanery.extract.evidence import evidence_of, words_in_span
from gleanery.model.document import Page
from gleanery.model.lexicon import lexicon_of
from gleanery.model.record import Evidence
from gleanery.values.currencies import Currency, candidates_of, find_currencies

MAJORITY = 0.8
# A longer document names foreign currencies in passing.
MAX_PAGES_FOR_MENTIONS = 3
# So many characters before a currency may say that the amounts are in it.
REACH = 48


@dataclass(frozen=True)
class Meaning:
    """A currency's code, and the words that show it. Their role is `unit`."""

    code: str
    evidence: tuple[Evidence, ...]


class Currencies:
    def __init__(self, pages: Sequence[Page]) -> None:
        self._texts = [(page, " ".join(word.text for word in page.words)) for page in pages]
        self.meant_by = cache(self._meant_by)

    def _meant_by(self, sign: str, page: int) -> Meaning | None:
        """A declaration decides, first one on this page; then a code; then addresses."""
        codes = candidates_of(sign)
        if len(codes) < 2:
            return Meaning(codes[0], ()) if codes else None
        declared, mentioned = self._named
        near = [meaning for meaning in declared if meaning.evidence[0].page == page]
        for shown in (near, declared, mentioned, self._homes):
            if fitting := [meaning for meaning in shown if meaning.code in codes]:
                [(code, count)] = Counter(meaning.code for meaning in fitting).most_common(1)
                agreeing = (meaning for meaning in fitting if meaning.code == code)
                surest = max(agreeing, key=lambda meaning: meaning.evidence[0].confidence)
                return surest if count >= MAJORITY * len(fitting) else None
        return None

    @cached_property
    def _named(self) -> tuple[list[Meaning], list[Meaning]]:
        declared, mentioned = [], []
        for page, text in self._texts:
            for currency in (each for each in find_currencies(text) if each.code):
                meaning = _meaning(currency.code, page, currency.start, currency.end)
                if _is_declared(currency, text):
                    declared.append(meaning)
                elif len(self._texts) <= MAX_PAGES_FOR_MENTIONS and _is_code(currency, text):
                    mentioned.append(meaning)
        return declared, mentioned

    @cached_property
    def _homes(self) -> list[Meaning]:
        return [meaning for page, text in self._texts for meaning in _homes_in(page, text)]


def _is_declared(currency: Currency, text: str) -> bool:
    """`expressed in Singapore dollars`, `in thousands of US dollars`, `S$'000`."""
    declares = r"(?:<values.currency_declared>|<values.stated_in> <values.scales>)"
    before = lexicon_of().pattern(rf"{declares}(?: [^\W\d][\w'’]*){{0,3}}[ (:'’]*$")
    after = lexicon_of().pattern(r" ?(?:['’‘]?000(?![.,]?\d)|<values.scales>|m\b)")
    start = max(currency.start - REACH, 0)
    return bool(before.search(text[start : currency.start]) or after.match(text, currency.end))


def _is_code(currency: Currency, text: str) -> bool:
    """Not a name in prose, and not `US$5 million`, which tells itself from a bare `$`."""
    rest = text[currency.end : currency.end + REACH]
    is_aside = lexicon_of().pattern(r" ?[\d.,]+ ?(?:<values.scales>|[mb]\b)").match(rest)
    return not any(map(str.islower, currency.sign)) and not is_aside


def _homes_in(page: Page, text: str) -> Iterator[Meaning]:
    for code, match in lexicon_of().find_meanings("values.currency_homes", text):
        yield _meaning(code, page, match.start(), match.end())


def _meaning(code: str, page: Page, start: int, end: int) -> Meaning:
    words = words_in_span(page.words, start, end)
    return Meaning(code, tuple(evidence_of(page.number, words, role="unit")))
