"""Currency signs, codes and names, as ISO 4217 codes. CLDR gives most, and the lexicon the rest."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from babel import Locale
from babel.core import get_global
from babel.numbers import get_currency_name

from gleanery.model.lexicon import LETTER, lexicon_of
from gleanery.model.start_up import lazy_pattern
from gleanery.values.spellings import any_of, folded, meanings_of

# Currencies that ended before this year are left out. It is fixed so that results do not age.
FIRST_YEAR = 2001
# Shorter spellings, and those with a sign, match only in their own letter case.
MIN_ANY_CASE = 4
MAX_NAME_WORDS = 6

_WORDS = lexicon_of()
_FAMILIES = _WORDS.meanings("values.currency_families")
_CODES = {
    code
    for periods in get_global("territory_currencies").values()
    for code, _, end, is_tender in periods
    if is_tender and (end is None or end[0] >= FIRST_YEAR)
}
_RARE = {code: code for code in _CODES} | meanings_of("values.currencies_beside_amounts")


def _signs() -> dict[str, str]:
    """The signs that mean one currency wherever CLDR has them: `CA$`, `$ US`, `₹`."""
    meant: dict[str, set[str]] = {}
    for locale in _WORDS.words("values.locales"):
        for code, sign in Locale.parse(locale).currency_symbols.items():
            if code in _CODES and any(unicodedata.category(each) == "Sc" for each in sign):
                meant.setdefault(" ".join(sign.split()), set()).add(code)
    return {sign: codes.pop() for sign, codes in meant.items() if len(codes) == 1}


def _spellings() -> dict[str, str]:
    """The code or the family of each short spelling."""
    found = _signs() | {code: code for code in _WORDS.words("values.currency_codes")}
    for spelling, meaning in meanings_of("values.currencies").items():
        found[spelling] = meaning
        if len(spelling) >= MIN_ANY_CASE and spelling[-1].isalpha() and "$" not in spelling:
            cases = spelling.upper(), spelling.title(), spelling[0].upper() + spelling[1:]
            found |= dict.fromkeys(cases, meaning)
    return found | {f"{sign[:-1]} $": found[sign] for sign in found if re.fullmatch(r"..+\$", sign)}


def _expression(spellings: Iterable[str]) -> str:
    # A scale may touch a currency: `TEUR`, `Mkr`.
    prefixes = "".join(meanings_of("values.scale_prefixes"))
    start = rf"(?:(?<!{LETTER})|(?<=(?<!{LETTER})[{prefixes}])|(?!{LETTER}))"
    end = rf"(?:(?<!{LETTER})|(?!{LETTER})|(?=[kKmM](?!{LETTER})))"
    rare = any_of(_RARE.keys() - set(spellings))
    beside_amount = (
        r"(?:(?<=[.,]\d\d )|(?<=[.,]\d{3} )|(?<=\b[ie]n )|(?=[A-Z]+\s?(?:\d+[.,' ]\d\d|['’]?000)))"
    )
    first = re.escape("".join(sorted({spelling[0] for spelling in spellings})))
    return rf"(?:(?=[A-Z{first}]){start}(?:{any_of(spellings)}|{beside_amount}{rare}){end})"


_SPELLINGS = _spellings()
CURRENCY = _expression(list(_SPELLINGS))
_ANY = lazy_pattern(CURRENCY)
_WORD = re.compile(rf"{LETTER}+")
_JOINT = re.compile(r"[-\s'’]")


@dataclass(frozen=True, slots=True)
class Currency:
    """`sign` is as printed. `code` is empty where several currencies share it, as they do `$`."""

    code: str
    start: int
    end: int
    sign: str = ""


def candidates_of(sign: str) -> tuple[str, ...]:
    """The codes that a printed currency may stand for."""
    meaning = _SPELLINGS.get(sign) or _RARE.get(sign) or _names().get(_key(sign), "")
    return _FAMILIES.get(meaning) or ((meaning,) if meaning else ())


def find_currency(text: str) -> Currency | None:
    """The first currency in a text. Of `$ in thousands of Canadian dollars`, it is the name."""
    return _most_exact(list(find_currencies(text)))


def find_currencies(text: str) -> Iterator[Currency]:
    """Every sign, code and name, from left to right."""
    found = [_currency(match) for match in _ANY.finditer(text)]
    found += filter(None, (named_currency_at(text, word.start()) for word in _WORD.finditer(text)))
    reached = 0
    for currency in sorted(found, key=lambda currency: (currency.start, -currency.end)):
        if currency.start >= reached:
            reached = currency.end
            yield currency


def currency_among(text: str, spans: Iterable[tuple[int, int]]) -> Currency | None:
    """The currency that stands at these places around an amount: of `$5 CAD`, the code."""
    matches = (_ANY.match(text, position) for span in spans for position in range(*span))
    return _most_exact([_currency(match) for match in matches if match])


def named_currency_at(text: str, start: int) -> Currency | None:
    """The longest name of several words that starts here: `Canadian dollars`, `francs suisses`."""
    found, position, words = None, start, list[str]()
    while len(words) < MAX_NAME_WORDS and (word := _WORD.match(text, position)):
        words.append(folded(word[0]))
        if words[0] not in _first_words():
            break
        if code := _names().get(tuple(words)):
            found = Currency(code, start, word.end(), text[start : word.end()])
        position = word.end() + bool(_JOINT.match(text, word.end()))
    return found


def _currency(match: re.Match[str]) -> Currency:
    meaning = _SPELLINGS.get(match[0]) or _RARE[match[0]]
    return Currency("" if meaning in _FAMILIES else meaning, match.start(), match.end(), match[0])


def _most_exact(found: list[Currency]) -> Currency | None:
    if not found or found[0].code:
        return found[0] if found else None
    family = candidates_of(found[0].sign)
    return next((currency for currency in found if currency.code in family), found[0])


def _key(name: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(folded(name)))


@cache
def _names() -> dict[tuple[str, ...], str]:
    """A name of one word, such as `Real` or `Sol`, is too often something else."""
    names = {}
    for locale in map(Locale.parse, _WORDS.words("values.locales")):
        for code in sorted(_CODES):
            for count in (None, 1, 2):
                name = get_currency_name(code, count, locale)
                if "(" not in name and len(key := _key(name)) > 1:
                    names[key] = code
    return names


@cache
def _first_words() -> frozenset[str]:
    return frozenset(name[0] for name in _names())
