"""Whether a document writes the day or the month first."""

import re

from gleanery.model.lexicon import lexicon_of
from gleanery.values.currencies import CURRENCY, candidates_of
from gleanery.values.dates import day_first_of

# Countries are known by their currency. In those of the second kind, both orders are in use.
MONTH_FIRST, EITHER_WAY = {"USD"}, {"CAD", "JPY", "CNY", "PHP", "ZAR"}

_NORTH_AMERICAN_PHONE = re.compile(r"\+1[ (.-]+\d{3}\b")


def is_day_first(text: str, language: str) -> bool | None:
    """Its own dates decide; failing that its language; then its addresses and currencies."""
    if (shown := day_first_of([text])) is not None:
        return shown
    words = lexicon_of()
    is_foreign = language[:2] not in ("", "en") and words is not lexicon_of(language)
    if is_foreign or words.find("values.day_first", text):
        return True
    homes = {code for code, _ in words.find_meanings("values.currency_homes", text)}
    signs = (candidates_of(sign[0]) for sign in re.finditer(CURRENCY, text))
    # Prices in US dollars are quoted all over the world.
    shown_by = homes | ({codes[0] for codes in signs if len(codes) == 1} - MONTH_FIRST)
    if shown_by and _NORTH_AMERICAN_PHONE.search(text):
        shown_by |= MONTH_FIRST
    if not shown_by or shown_by & EITHER_WAY or (shown_by & MONTH_FIRST and len(shown_by) > 1):
        return None
    return shown_by != MONTH_FIRST
