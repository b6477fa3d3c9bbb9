"""Names that differ only in spelling, and the UUIDs minted from them."""

import re
import unicodedata
import uuid
from collections.abc import Sequence
from functools import cache


def mint(base: str, collection: str, name: str) -> str:
    return str(uuid.uuid5(_namespace(base, collection), name))


@cache
def _namespace(base: str, collection: str) -> uuid.UUID:
    return uuid.uuid5(uuid.uuid5(uuid.NAMESPACE_URL, base), collection)


def normalise(name: str, legal_forms: Sequence[str] = ()) -> str:
    """Casefolded words without punctuation and one trailing legal form; umlauts stay."""
    folded = unicodedata.normalize("NFC", name).casefold()
    return without_legal_form(" ".join(re.findall(r"\w+", folded)), legal_forms)


def without_legal_form(name: str, legal_forms: Sequence[str]) -> str:
    """The name as printed, less one trailing legal form; `e v` also matches `e.V.`."""
    return _legal_form(tuple(legal_forms)).sub("", name) if legal_forms else name


@cache
def _legal_form(legal_forms: tuple[str, ...]) -> re.Pattern[str]:
    forms = "|".join(r"\W+".join(map(re.escape, form.split())) for form in legal_forms)
    return re.compile(rf"(?<=\S)[\s,]{{1,4}}(?:{forms})\.?\s*$", re.IGNORECASE)
