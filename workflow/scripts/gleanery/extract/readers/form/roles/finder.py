"""Answer the fields that have a `role`."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property

from gleanery.extract.evidence import printed
from gleanery.extract.geometry.phrase import Line
from gleanery.extract.geometry.sheet import sheet_of
from gleanery.extract.proposal import Claim, Source
from gleanery.extract.readers.form.hints import FormHint
from gleanery.extract.readers.form.roles.figures import Figure, FigureReader, is_money
from gleanery.extract.readers.form.roles.heading import own_date, own_number
from gleanery.extract.readers.form.roles.parties import sender_of
from gleanery.extract.readers.form.roles.totals import Total, total_of
from gleanery.extract.spec.model import FieldSpec
from gleanery.values.currencies import Currency, find_currencies, find_currency
from gleanery.values.date_order import is_day_first
from gleanery.values.names import currencies_of_country

Printed = tuple[Line, Currency]


class RoleFinder:
    """Bills mix languages and have few words, so the words of all languages are used."""

    def __init__(self, source: Source) -> None:
        self._source, self._lexicon = source, source.lexicon.union()
        self._sheets = [sheet_of(page) for page in source.pages]
        self._lines = [line for sheet in self._sheets for line in sheet.lines]

    def read(self, field: FieldSpec, hint: FormHint) -> Claim | None:
        match hint.role:
            case "number":
                return own_number(self._sheets, self._lexicon, hint.pattern)
            case "date":
                text = "\n".join(line.text for line in self._lines)
                shown = is_day_first(text, self._source.document.language)
                day_first = shown if field.day_first is None else field.day_first
                return own_date(self._sheets, self._lexicon, day_first)
            case "sender":
                return sender_of(self._sheets, self._lexicon)
            case "currency":
                return self._currency_claim()
            case _:
                return self._total_claim(self._total_of(field, hint))

    def _total_of(self, field: FieldSpec, hint: FormHint) -> Total | None:
        labels = {label: "total" for rank in hint.fallbacks for label in rank}
        labels |= dict.fromkeys(field.labels, "gross") | dict.fromkeys(hint.not_labels, "part")
        kinds = {"discount": hint.reduced_by, "charge": hint.raised_by, "earlier": hint.without}
        patterns = {kind: pattern for kind, pattern in kinds.items() if pattern}
        self._total = total_of(FigureReader(self._lexicon, labels, patterns).read(self._sheets))
        return self._total

    @cached_property
    def _total(self) -> Total | None:
        return self._total_of(FieldSpec(), FormHint())

    def _total_claim(self, total: Total | None) -> Claim | None:
        if total is None:
            return None
        mention = total.figure.mention
        evidence = mention.evidence() + mention.label(total.figure.caption)
        claim = Claim(evidence, doubts=total.doubts, witnesses=total.witnesses)
        if (currency := self._currency_claim()) and not currency.doubts:
            claim.unit = str(currency.value)
        return claim

    def _currency_claim(self) -> Claim | None:
        """That of the total; else the one that is declared; else the one of the other amounts."""
        figures = [self._total.figure, *self._total.same] if self._total else []
        own = next(filter(None, map(self._beside, figures)), [])
        shown = [(line, one) for line in self._lines for one in find_currencies(line.text)]
        declared = self._lexicon.pattern(r"<invoice.currency>[\W\s]{0,8}$")
        priced = [
            (line, one)
            for line, one in shown
            if is_money(line.text[: one.start] + line.text[one.end :])
        ]
        stated = [(line, one) for line, one in shown if declared.search(line.text[: one.start])]
        captioned = [(line, one) for line, one in stated if len(line.text[: one.start].split()) < 4]
        for found in filter(None, (own, captioned, stated, priced, shown)):
            return self._one_of(found)
        return None

    def _beside(self, figure: Figure) -> list[Printed]:
        """In the figure itself, next to it, or in its caption."""
        mention = figure.mention
        signs = [*mention.sheet.right_of(mention.box)[:1], *mention.left[:1]]
        captions = (
            p for p in (*mention.left, mention.above) if p and p.text == figure.caption.text
        )
        for phrase in [
            mention.phrase,
            *(p for p in signs if not re.search(r"\d|\w{5}", p.text)),
            *captions,
        ]:
            own = find_currency(mention.text) if phrase is mention.phrase else None
            found = (one for one in find_currencies(phrase.text) if not own or one.sign == own.sign)
            if currency := next(found, None):
                return [(phrase, currency)]
        return []

    def _one_of(self, found: Sequence[Printed]) -> Claim:
        claims = list(self._claims(found))
        counts = Counter(claim.value for claim in claims).most_common()
        claim = next(claim for claim in claims if claim.value == counts[0][0])
        claim.doubts += [f"'{other}' is printed as well" for other, _ in counts[1:2]]
        return claim

    def _claims(self, found: Sequence[Printed]) -> Iterator[Claim]:
        for line, currency in found:
            evidence = line.evidence(currency.start, currency.end)
            claim = self._source.currency_claim(currency.sign, evidence)
            is_by_address = not currency.code and not find_currency(printed(claim.evidence, "unit"))
            # A bill that goes abroad may be in US dollars, whatever the sender's own dollar is.
            if is_by_address and claim.value != "USD" and self._abroad - {claim.value}:
                claim = Claim(evidence, currency.sign)
            yield claim

    @cached_property
    def _abroad(self) -> set[str]:
        """The currencies of the countries in its addresses."""
        ends = (phrase.text.rpartition(", ")[2] for phrase in self._sheets[0].phrases)
        return {code for end in ends for code in currencies_of_country(end)}
