"""Whether printed words name a field, and nothing narrower or other."""

from __future__ import annotations

import re
from functools import lru_cache

import Stemmer

from gleanery.extract.proposal import Source
from gleanery.extract.readers.model.pointers import query_for
from gleanery.extract.values.vocabulary import fold
from gleanery.values.currencies import find_currencies
from gleanery.values.scales import find_scale
from gleanery.values.units import find_units

Terms = frozenset[str]

# A text is reduced to one letter for each word, so that its shape can be matched.
TERM, FOREIGN, DOUBT, VERB, STOP, ARTICLE, LINK = "T", "F", "D", "V", "S", "A", "L"
LETTERS = {"doubts": DOUBT, "verbs": VERB, "joints": STOP, "articles": ARTICLE, "links": LINK}
# `the rent is`, `for a rent of`, `pays a rent of`; not `garage rent`, `rise in rent`, `rent rose`.
_LABEL = re.compile(r"(?:(?:^|S)[AL]*|VA*|FA+)(T[TALV]*)$")
_TOKEN = re.compile(r"[^\W\d_]+|[,;:]|\.(?=\s+[^\W\d_]{2})")
_stem = lru_cache(maxsize=1 << 14)(lambda word: Stemmer.Stemmer("english").stemWord(fold(word)))


class Wording:
    """The ways in which a spec names one field: by its question, and by each of its labels."""

    def __init__(self, name: str, record_name: str, source: Source, *, by_name: bool) -> None:
        """With a question, the field's name counts only `by_name`: `date` is not any date."""
        field = source.record_type.fields[name]
        self._lexicon = source.lexicon.plus("en")
        self._telling = query_for(name, source)
        self._known = _stems(" ".join([record_name, field.question, *field.labels]))
        names = [name] if by_name or not field.question else []
        either = self._lexicon.pattern(r"(\w+)\s+<common.or>\s+(\w+)")
        questions = (either.sub(choice, field.question) for choice in (r"\1", r"\2"))
        spelt = map(self._telling_stems, (*names, *questions, *field.labels))
        # In a lease, `the start` is the lease's.
        self._ways = [terms - _stems(record_name) or terms for terms in spelt if terms]
        self._terms = frozenset().union(*self._ways)
        self._record = _stems(record_name)

    def terms_in(self, text: str) -> Terms:
        return _stems(text) & self._terms

    def says_more(self, label: str, other: str) -> bool:
        """As `Invoice date` does beside `Due date`."""
        names_record = _stems(label) & self._record > _stems(other) & self._record
        return names_record and self.terms_in(label) >= self.terms_in(other)

    def is_spelt(self, terms: Terms) -> bool:
        return any(way <= terms for way in self._ways)

    def leads_to_value(self, before: str) -> bool:
        """Whether the text ends in a label, which nothing in it denies or narrows."""
        shape = self.shape_of(before)
        return DOUBT not in shape and _LABEL.search(shape) is not None

    def is_plain_head(self, head: str) -> bool:
        """Whether a header says nothing but terms of the field, numbers and units."""
        spans = [(unit.start, unit.end) for unit in find_units(head)]
        spans += ((currency.start, currency.end) for currency in find_currencies(head))
        if scale := find_scale(head, is_head=True):
            spans.append((scale.start, scale.end))
        for start, end in spans:
            head = head[:start] + " " * (end - start) + head[end:]
        return not {FOREIGN, DOUBT} & set(self.shape_of(head))

    def is_narrowed_by(self, after: str) -> bool:
        """As by `for the garage` after a rent."""
        clause = re.split(r"[,;]", after, maxsplit=1)[0]
        narrowing = self._lexicon.find("model.restrictions", clause)
        return narrowing is not None and FOREIGN in self.shape_of(clause[narrowing.end() :])

    def shape_of(self, text: str) -> str:
        return "".join(map(self._letter, _TOKEN.findall(text)))

    def _letter(self, token: str) -> str:
        if not token.isalpha():
            return LINK if token == ":" else STOP
        if _stem(token) in self._terms:
            return TERM
        letter = LETTERS.get(self._lexicon.meaning("model.small", token) or "", FOREIGN)
        is_known = _stem(token) in self._known
        return ARTICLE if is_known and letter in (FOREIGN, DOUBT) else letter

    def _telling_stems(self, text: str) -> Terms:
        words = filter(str.isalpha, _TOKEN.findall(text))
        return frozenset(_stem(word) for word in words if self._is_telling(word))

    def _is_telling(self, word: str) -> bool:
        kind = self._lexicon.meaning("model.small", word)
        return bool(self._telling.terms_in(word)) and kind in (None, "articles")


def _stems(text: str) -> Terms:
    return frozenset(map(_stem, filter(str.isalpha, _TOKEN.findall(text))))
