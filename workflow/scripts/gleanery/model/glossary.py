"""A field's terms: how they are written, where they stand and what they are made of."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator

from gleanery.model.errors import GleaneryError, nearest
from gleanery.model.formula import terms_in
from gleanery.model.lexicon import lexicon_of
from gleanery.model.yaml_file import YamlFile, where_among

FILE = "glossary.yaml"
SHIPPED = Path(__file__).parents[1] / "glossaries"
# An abbreviation this short is also a word or a name, unless it has its capitals.
LONGEST_CASED = 3
_WORD = re.compile(r"\w{1,2}[&/]\w\b|[^\W_]+(?:['’]s\b)?")

Terms = dict[str, dict[str, Any]]
"""As a file has them."""


class Term(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    names: list[str] = []
    """As documents print it, the best first."""
    also: list[str] = []
    """As only questions may put it. Search reads these as the first name."""
    table: str = Field("", alias="in")
    asked: bool = True
    formula: str = ""
    unit: str = ""
    see: list[str] = []

    @field_validator("formula")
    @classmethod
    def _is_formula(cls, formula: str) -> str:
        terms_in(formula)
        return formula

    @property
    def parts(self) -> list[str]:
        return [*(terms_in(self.formula) if self.formula else ()), *self.see]


class _File(BaseModel):
    model_config = ConfigDict(extra="forbid")

    version: Literal[1] = 1
    terms: dict[str, Term] = {}


@dataclass(frozen=True)
class Mention:
    term: str
    start: int
    end: int
    is_name: bool


class Glossary:
    """The shipped terms with a corpus's own, whose lists add to theirs."""

    def __init__(self, own: Terms | None = None) -> None:
        merged = _merged([*(file.data["terms"] for file in _shipped()), own or {}])
        self.terms = {key: Term.model_validate(term) for key, term in merged.items()}
        self._spelt = {
            words_of(text): (key, text)
            for key, term in self.terms.items()
            for text in (*term.also, *term.names)
            if term.asked
        }
        self._longest = max(map(len, self._spelt))

    def mentions(self, text: str) -> Iterator[Mention]:
        """From the left; of two that start together, the longer."""
        words, start = _telling_words(text), 0
        keys = [_key(word[0]) for word in words]
        while start < len(words):
            ends = range(min(start + self._longest, len(words)), start, -1)
            for end in (end for end in ends if tuple(keys[start:end]) in self._spelt):
                term, spelling = self._spelt[tuple(keys[start:end])]
                first, last = words[start].start(), words[end - 1].end()
                if _has_its_capitals(text[first:last], spelling):
                    yield Mention(term, first, last, spelling in self.terms[term].names)
                    start = end - 1
                    break
            start += 1

    def made_of(self, key: str) -> list[str]:
        """Its parts, and theirs."""
        found = [*dict.fromkeys(self.terms[key].parts)]
        for part in found:
            found += (inner for inner in self.terms[part].parts if inner not in found)
        return found

    def rows_of(self, table: str) -> list[str]:
        return [key for key, term in self.terms.items() if term.table == table]


def words_of(text: str) -> tuple[str, ...]:
    """Equal for spellings that differ in case, a plural's s, hyphens, `and` or `&`."""
    return tuple(_key(word[0]) for word in _telling_words(text))


def read_own_terms(paths: Iterable[Path]) -> Terms:
    """Of a corpus's files, its own first, checked against each other and the shipped ones."""
    files = [*map(YamlFile.read, paths)]
    layers = (file.validate(_File).model_dump(by_alias=True, exclude_unset=True) for file in files)
    own = _merged([layer.get("terms", {}) for layer in layers][::-1])
    terms = Glossary(own).terms
    for key in own:
        where = where_among(files, ["terms", key])
        if not all(map(words_of, terms[key].names or [""])):
            raise GleaneryError(f"{where}: `{key}` needs `names`, none of them empty.")
        for other in filter(None, (*terms[key].parts, terms[key].table)):
            if other not in terms:
                hint = f" Did you mean `{like}`?" if (like := nearest(other, terms)) else ""
                raise GleaneryError(f"{where}: there is no term `{other}`.{hint}")
    try:
        TopologicalSorter({key: term.parts for key, term in terms.items()}).prepare()
    except CycleError as error:
        circle = error.args[1]
        where = where_among(files, ["terms", next(key for key in circle if key in own)])
        raise GleaneryError(f"{where}: a term is made of itself: {', '.join(circle)}.") from None
    return own


@cache
def _shipped() -> list[YamlFile]:
    return [*map(YamlFile.read, sorted(SHIPPED.glob("*.yaml")))]


def _merged(layers: Iterable[Mapping[str, Mapping[str, Any]]]) -> Terms:
    merged: Terms = {}
    for layer in layers:
        for key, term in layer.items():
            known = merged.setdefault(key, {})
            for name, value in term.items():
                known[name] = [*known.get(name, ()), *value] if isinstance(value, list) else value
    return merged


def _telling_words(text: str) -> list[re.Match[str]]:
    joins = lexicon_of().words("common.and")
    return [word for word in _WORD.finditer(text) if len(word[0]) < 2 or word[0] not in joins]


def _key(word: str) -> str:
    plain = re.sub(r"['’]s$", "", unicodedata.normalize("NFKC", word).casefold())
    return plain.removesuffix("s") if len(plain) > LONGEST_CASED else plain


def _has_its_capitals(typed: str, spelling: str) -> bool:
    return typed == spelling or len(spelling) > LONGEST_CASED or not spelling.isalpha()
