"""References as BibTeX, in which printed text stays text."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from gleanery.model.enriched import Reference

VERBATIM_FIELDS = ("doi", "url")
_AS_TEXT = str.maketrans(
    {sign: f"\\{sign}" for sign in "&%$#_"}
    | {"{": r"\textbraceleft{}", "}": r"\textbraceright{}", "\\": r"\textbackslash{}"}
    | {"~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
)
_AS_LINK = str.maketrans({"{": "%7B", "}": "%7D", "\\": "%5C", "^": "%5E", " ": ""})


def bibtex_of(references: Iterable[Reference]) -> str:
    uses: Counter[str] = Counter()
    entries = []
    for reference in references:
        key = _key(reference)
        uses[key] += 1
        entries.append(_entry(reference, key if uses[key] == 1 else f"{key}-{uses[key]}"))
    return "\n".join(entries)


def _entry(reference: Reference, key: str) -> str:
    fields = {"author": " and ".join(map(_author, reference.authors))} | {
        name: value.translate(_AS_LINK if name in VERBATIM_FIELDS else _AS_TEXT)
        for name, value in reference.fields.items()
    }
    lines = "".join(f"  {name} = {{{value}}},\n" for name, value in fields.items() if value)
    return f"@{reference.type}{{{key},\n{lines}}}\n"


def _author(name: str) -> str:
    """Braces keep BibTeX from taking the name of an institution apart."""
    escaped = name.translate(_AS_TEXT)
    return f"{{{escaped}}}" if name.count(",") > 1 or "and" in name.lower().split() else escaped


def _key(reference: Reference) -> str:
    name = next(iter(reference.authors), reference.fields["title"])
    plain = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    word = re.search(r"[a-z]{2,}", plain)
    return (word[0] if word else "reference") + reference.fields.get("year", "")
