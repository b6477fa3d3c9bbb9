"""Whether a document writes the day or the month first."""

import re

from gleanery.values.dates import day_first_of

DAY_FIRST_LANGUAGES = frozenset({"de", "fr", "nl", "es", "it", "pt", "pl", "da"})

_US_ADDRESS = re.compile(r"[a-zA-Z],? (?:A[KLRZ]|C[AOT]|D[CE]|FL|GA|HI|I[ADLN]|K[SY]|LA|M[ADEINOST]"
    r"|N[CDEHJMVY]|O[HKR]|PA|RI|S[CD]|T[NX]|UT|V[AT]|W[AIVY]),? \d{5}\b")  # fmt: skip
# A form may have too few words for its language to be known.
_FOREIGN_DATE_LABEL = re.compile(r"datum\b|\b(?:fecha|date d[e'’u]|factur[ae]|fattura)", re.I)
_OTHER_CURRENCY = re.compile(r"[€£₹¥]|\b(?:EUR|GBP|INR|CHF|AUD|CAD)\b")


def is_day_first(text: str, language: str) -> bool | None:
    """Its own dates decide; failing that its language, or an address in the United States."""
    if (shown := day_first_of([text])) is not None:
        return shown
    if language[:2] in DAY_FIRST_LANGUAGES or _FOREIGN_DATE_LABEL.search(text):
        return True
    return False if _US_ADDRESS.search(text) and not _OTHER_CURRENCY.search(text) else None
