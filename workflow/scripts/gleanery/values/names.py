"""The names of firms and persons in the lines of an address, a letterhead or a footer."""

from __future__ import annotations

import datetime
import re
from collections.abc import Iterator
from functools import cache

from babel import Locale
from babel.numbers import get_territory_currencies

from gleanery.model.lexicon import Lexicon, lexicon_of
from gleanery.values.spellings import folded

MOST_WORDS = 8
# It is fixed so that results do not age.
_TODAY = datetime.date(2025, 1, 1)

POSTCODE = re.compile(
    r"(?<![\d.,/])\b(?:\d{4,5}(?: ?[A-Z]{2})?,? +\(?[A-ZÀ-Ý'][^\W\d]{2}"
    r"|[^\W\d]{2},? (?!20[0-3]\d\b)\d{4,6}(?![\d.,/]|-\d{1,3}\b)(?:-\d{4})?"
    r"|[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b|[A-Z]\d[A-Z] \d[A-Z]\d\b)"
)

_NOT_IN_NAMES = re.compile(r"[@:#%*©]|\(c\)|www|//|\d{5}")
_STRONG_DIVIDER = r"\s*[·•●|∙▪⋅]\s*|\s[-–—/]\s"
_DIVIDER = (
    rf"{_STRONG_DIVIDER}|:\s|[,;]\s(?!<invoice.legal_forms>)"
    r"|\s(?=\w{9})(?=<invoice.streets>\.? \d)"
)
# In a sentence, a name is the capitalised words before a legal form.
_FIRM = r"(?:(?:[A-ZÀ-Ý][\w&.'’+-]*,?|&) ){1,5}<invoice.legal_forms>\.?"


def hosts_in(text: str, lexicon: Lexicon) -> list[str]:
    """Of addresses for mail and the web, each without its top-level domain."""
    endings = "|".join(lexicon.plus("en").words("invoice.top_level_domains"))
    marked = r"(?:(?<=@)|(?<=www\.)|(?<=//)(?!www))(?:[\w-]+\.)+(?=[a-z]{2})"
    bare = rf"(?<![\w.@-])[\w-]{{3,}}\.(?=(?-i:{endings})\b(?!\S*@))"
    return re.findall(f"{marked}|{bare}", text, re.I)


def names_in(text: str, lexicon: Lexicon) -> Iterator[tuple[int, int]]:
    """The span of the text's first part if that may be a name, and of any firm further on."""
    text = text.rstrip(" ,")
    # A dash may be part of a name, unless that ends in a legal form before it.
    first, *others = re.split(_STRONG_DIVIDER, text)
    is_one = not others or (len(others) == 1 and " - " in text and not legal_form(first, lexicon))
    if is_one and is_name(text, lexicon):
        yield 0, len(text)
        return
    start = 0
    for divider in [*lexicon.pattern(_DIVIDER).finditer(text), None]:
        end = divider.start() if divider else len(text)
        part, is_caption = text[start:end], divider is not None and ":" in divider[0]
        firm = lexicon.pattern(_FIRM).search(part)
        if is_name(part, lexicon) and not is_caption and (not start or legal_form(part, lexicon)):
            yield start, end
        elif firm and is_name(firm[0], lexicon):
            yield start + firm.start(), start + firm.end()
        start = divider.end() if divider else end


def is_name(text: str, lexicon: Lexicon) -> bool:
    words = text.split()
    if not identity_of(text, lexicon) or len(words) > MOST_WORDS or _NOT_IN_NAMES.search(text):
        return False
    is_prose = sum(word.islower() and len(word) > 3 for word in words[1:]) > 1
    is_caption = lexicon.pattern("<invoice.heading.title>|<invoice.registers>").search(text)
    # `AB Systems` is a name, but `Ltd T/a Alder` the end of one.
    is_caption = is_caption or lexicon.pattern(r"(?-i:(?=\w[a-z]))<invoice.legal_forms> ").match(
        text
    )
    if is_prose or is_caption or (text[0].isdigit() and is_address(text, lexicon)):
        return False
    if firm := lexicon.find("invoice.legal_forms", text):
        return not re.search(r"[,\d]", text[firm.end() :])
    if lexicon.find("invoice.not_names", text) or folded(text) in _countries():
        return False
    has_number = any(map(str.isdigit, words[-1])) or re.search(r"\d{4}", text)
    street = lexicon.pattern(r"^(?=\w{3})<invoice.streets>\.? | <invoice.streets>\.?$")
    is_street = street.search(text) or is_address(text, lexicon)
    is_ended = text.endswith(("!", "?")) or re.search(r"[a-zà-ÿ]{5}\.$", text)
    is_sentence = is_ended or (text[0].islower() and len(words) > 2)
    return text[0].isalpha() and not (has_number or is_street or is_sentence)


def legal_form(text: str, lexicon: Lexicon) -> bool:
    return lexicon.find("invoice.legal_forms", text) is not None


def is_address(text: str, lexicon: Lexicon) -> bool:
    """Its first parts decide: numbers further on may be those of a phone or a register."""
    text = lexicon.pattern(r"^<invoice.parties.link> ?:").sub("", text)
    start = " ".join(text.partition(":")[0].split()[: 2 * MOST_WORDS])
    is_prose = sum(word.islower() and len(word) > 3 for word in start.split()) > 3
    has_place = POSTCODE.search(start) or lexicon.find("invoice.streets", start)
    return any(map(str.isdigit, start)) and bool(has_place) and not is_prose


def identity_of(name: str, lexicon: Lexicon) -> str:
    """Equal for the ways in which one name is printed."""
    letters = letters_of(lexicon.pattern("invoice.legal_forms").sub("", name))
    return letters if len(letters) > 1 else ""


def letters_of(name: str) -> str:
    """A domain spells `ü` as `ue`, and `&` as a word or not at all."""
    return re.sub(r"[\W_]|(?<=[aou])e", "", folded(name))


def spellings_of(domain: str, text: str) -> Iterator[tuple[int, int]]:
    """Where a text has the name that a domain spells: `Alder Tools` for `aldertools`."""
    letters = "[ -]?".join(map(re.escape, domain.replace("-", "")))
    more = r"(?:(?: [A-Z]\w*){1,2}(?=,))?"
    for match in re.finditer(rf"(?<![\w@./-])(?=[A-Z])(?i:{letters})(?![\w@-]|\.\w){more}", text):
        yield match.span()


def currencies_of_country(name: str) -> set[str]:
    """None for a text that is not the name of a country."""
    country = _countries().get(folded(name))
    return set(get_territory_currencies(country, _TODAY)) if country else set()


@cache
def _countries() -> dict[str, str]:
    locales = map(Locale.parse, lexicon_of().words("values.locales"))
    return {folded(name): code for locale in locales for code, name in locale.territories.items()}
