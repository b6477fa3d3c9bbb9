"""Which currency a shared sign such as `$` stands for, by what the document itself prints."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from gleanery.extract.evidence import evidence_of, words_in_span
from gleanery.model.document import Page
from gleanery.model.lexicon import lexicon_of
from gleanery.model.record import Evidence
from gleanery.values.currencies import Currency, candidates_of, find_currencies
from gleanery.values.scales import find_scale

MAJORITY = 0.8
# A longer document names foreign currencies in passing.
MAX_PAGES_FOR_MENTIONS = 3
# So many characters before a currency may say that the amounts are in it.
REACH = 48


@dataclass(frozen=True)
class Witness:
    """A currency's code, and the words that show it. Their role is `unit`."""

    code: str
    evidence: tuple[Evidence, ...]


class Currencies:
    def __init__(self, pages: Sequence[Page]) -> None:
        self._texts = [(page, " ".join(word.text for word in page.words)) for page in pages]

    def meant_by(self, sign: str, page: int = 0) -> Witness | None:
        """A declaration decides, first one on this page; then a code; then addresses."""
        codes = candidates_of(sign)
        if len(codes) < 2:
            return Witness(codes[0], ()) if codes else None
        declared, mentioned = self._named
        near = [witness for witness in declared if witness.evidence[0].page == page]
        for witnesses in (near, declared, mentioned, self._homes):
            if fitting := [witness for witness in witnesses if witness.code in codes]:
                [(code, count)] = Counter(witness.code for witness in fitting).most_common(1)
                agreeing = (witness for witness in fitting if witness.code == code)
                surest = max(agreeing, key=lambda witness: witness.evidence[0].confidence)
                return surest if count >= MAJORITY * len(fitting) else None
        return None

    @cached_property
    def _named(self) -> tuple[list[Witness], list[Witness]]:
        declared, mentioned = [], []
        for page, text in self._texts:
            for currency in (each for each in find_currencies(text) if each.code):
                witness = _witness(currency.code, page, currency.start, currency.end)
                if _is_declared(currency, text):
                    declared.append(witness)
                elif len(self._texts) <= MAX_PAGES_FOR_MENTIONS and _is_code(currency, text):
                    mentioned.append(witness)
        return declared, mentioned

    @cached_property
    def _homes(self) -> list[Witness]:
        return [witness for page, text in self._texts for witness in _homes_in(page, text)]


def _is_declared(currency: Currency, text: str) -> bool:
    """`expressed in Singapore dollars`, `in thousands of US dollars`, `S$'000`."""
    words = lexicon_of()
    before = text[max(currency.start - REACH, 0) : currency.start]
    declares = r"(?:<values.currency_declared>|<values.stated_in> <values.scales>)"
    if words.pattern(rf"{declares}(?: ?[^\W\d]+){{0,3}}[ (:]*$").search(before):
        return True
    scale = find_scale(text[currency.start : currency.end + len(" '000 ")].strip())
    return bool(scale and scale.start == 0 and not re.search(r"\d[.,]?\d{0,3} $", before[-2:]))


def _is_code(currency: Currency, text: str) -> bool:
    """Not a name in prose, and not `US$5 million`, which tells itself from a bare `$`."""
    rest = text[currency.end : currency.end + REACH]
    is_aside = lexicon_of().pattern(r" ?[\d.,]+ ?(?:<values.scales>|[mb]\b)").match(rest)
    return not any(map(str.islower, currency.sign)) and not is_aside


def _homes_in(page: Page, text: str) -> Iterator[Witness]:
    for code, match in lexicon_of().find_meanings("values.currency_homes", text):
        yield _witness(code, page, match.start(), match.end())


def _witness(code: str, page: Page, start: int, end: int) -> Witness:
    words = words_in_span(page.words, start, end)
    return Witness(code, tuple(evidence_of(page.number, words, role="unit")))
