"""The currency of a bill: that of its total, else the declared one, else that of its amounts."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from gleanery.extract.evidence import printed
from gleanery.extract.geometry.phrase import Line
from gleanery.extract.geometry.sheet import Sheet
from gleanery.extract.proposal import Claim, Source
from gleanery.extract.readers.form.roles.figures import Figure
from gleanery.model.lexicon import Lexicon
from gleanery.values.currencies import Currency, find_currencies, find_currency
from gleanery.values.names import currencies_of_country

# A declaration with more words before it is a sentence, and may be about something else.
LONGEST_CAPTION = 3

Printed = tuple[Line, Currency]


def currency_of(source: Source, sheets: Sequence[Sheet], total: Sequence[Figure]) -> Claim | None:
    """`total` has each place where the total is printed."""
    found = [one for figure in total for one in _beside(figure)][:1]
    found = found or _elsewhere(sheets, source.lexicon.union())
    ends = (phrase.text.rpartition(", ")[2] for phrase in sheets[0].phrases)
    of_countries = {code for end in ends for code in currencies_of_country(end)}
    claims = [_claim(source, line, currency, of_countries) for line, currency in found]
    if not claims:
        return None
    (value, _), *others = Counter(claim.value for claim in claims).most_common(2)
    claim = next(claim for claim in claims if claim.value == value)
    claim.doubts += [f"'{other}' is printed as well" for other, _ in others]
    return claim


def _beside(figure: Figure) -> Iterator[Printed]:
    """In the figure itself, next to it, or in its caption."""
    mention = figure.mention
    if own := find_currency(mention.text):
        same = (one for one in find_currencies(mention.phrase.text) if one.sign == own.sign)
        yield from ((mention.phrase, currency) for currency in same)
    near = [*mention.sheet.right_of(mention.box)[:1], *mention.left[:1]]
    signs = [phrase for phrase in near if not re.search(r"\d|\w{5}", phrase.text)]
    around = (mention.phrase, *mention.left, mention.above)
    captions = [p for p in around if p and figure.kind and figure.caption.text in p.text]
    for phrase in (*signs, *captions):
        yield from ((phrase, currency) for currency in find_currencies(phrase.text))


def _elsewhere(sheets: Sequence[Sheet], lexicon: Lexicon) -> list[Printed]:
    """A word such as `Euro` with no amount or caption beside it may be part of a name."""
    declared = lexicon.pattern(r"<invoice.currency>[\W\s]{0,8}$")
    heading = lexicon.pattern(r"(?:\(|<invoice.columns>|<invoice.totals>)\W{0,3}$")
    ranks: list[list[Printed]] = [[], [], [], []]
    for line in (line for sheet in sheets for line in sheet.lines):
        for one in find_currencies(line.text):
            before, after = line.text[: one.start], line.text[one.end :]
            if declared.search(before):
                ranks[len(before.split()) > LONGEST_CAPTION].append((line, one))
            elif re.search(r"\d[.,][\d-]{1,2} ?$", before) or re.match(
                r" ?-?[\d.,' ]+[.,]\d\d", after
            ):
                ranks[2].append((line, one))
            elif heading.search(before) or not one.sign.isalpha() or re.search(r"\d ?$", before):
                ranks[3].append((line, one))
    return next(filter(None, ranks), [])


def _claim(source: Source, line: Line, currency: Currency, of_countries: set[str]) -> Claim:
    evidence = line.evidence(currency.start, currency.end)
    claim = source.currency_claim(currency.sign, evidence)
    is_by_address = not currency.code and not find_currency(printed(claim.evidence, "unit"))
    # A bill that goes abroad may be in US dollars, whatever the sender's own dollar is.
    if is_by_address and claim.value != "USD" and of_countries - {str(claim.value)}:
        return Claim(evidence, currency.sign)
    return claim
