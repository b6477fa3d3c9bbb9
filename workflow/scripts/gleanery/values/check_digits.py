"""Numbers that carry their own check: IBANs, tax numbers, payment references."""

import re
from collections.abc import Iterator
from importlib import import_module
from types import ModuleType

_CODED = re.compile(r"\b[A-Z]{2} ?[A-Z]?\d[\dA-Z .-]{5,38}")


def known_scheme(scheme: str) -> str:
    """A scheme is named as its module of python-stdnum is."""
    try:
        if re.fullmatch(r"\w+(\.\w+)?", scheme) and hasattr(_module(scheme), "is_valid"):
            return scheme
    except ImportError:
        pass
    raise ValueError(f"`{scheme}` is no scheme of python-stdnum, such as `iban` or `eu.vat`")


def passes(scheme: str, number: str) -> bool:
    return bool(_module(scheme).is_valid(number))


def _module(scheme: str) -> ModuleType:
    return import_module(f"stdnum.{scheme}")


def checked_numbers(text: str) -> Iterator[tuple[int, int]]:
    """The spans of the IBANs and European VAT numbers whose check digits are right."""
    for match in _CODED.finditer(text):
        ends = [word.end() for word in re.finditer(r"\w+", match[0])]
        for end in reversed(ends):
            if passes("iban", match[0][:end]) or passes("eu.vat", match[0][:end]):
                yield match.start(), match.start() + end
                break
