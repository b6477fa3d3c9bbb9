"""Find the records that a question asks for.

A record must have every class and number that the question names, and most of its other words.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gleanery.extract.spec.model import RecordType, Spec
from gleanery.extract.values.vocabulary import is_out
from gleanery.index.terms import STOP_WORDS, term_of, words_in
from gleanery.model.catalog import Entry
from gleanery.model.record import Record
from gleanery.ui.views import worded

LEAST_SHARE = 0.6
LEAST_MATCHES = 2
YEAR = re.compile(r"(19|20)\d\d")
# Words that ask for a value without saying which.
ASKING = frozenset(
    """
    high large big amount number value expected planned give show list tell me all get reach
    hoch groß beträgt betrug liegt lag wert zahl geplant erwartet jahr year
    """.split()  # noqa: SIM905
)


def terms(text: str) -> set[str]:
    """In both languages' stems, since a question's language is not known."""
    words = words_in(text.replace("_", " "))
    return {term_of(word, language) for word in words for language in ("en", "de")}


class Fit(NamedTuple):
    """Of two in one document, the greater is the better."""

    score: int
    breadth: int
    """Falls with each class that narrows the record and that the question did not ask for."""
    names: int
    """How many of the question's words are in its document's name or metadata."""


@dataclass(frozen=True)
class Question:
    """A question as it reads to one record type."""

    kind: RecordType
    classes: dict[str, set[str]]
    spellings: dict[str, set[str]]
    numbers: list[set[str]]
    words: list[set[str]]
    of_the_type: set[str]

    @classmethod
    def read(cls, text: str, name: str, spec: Spec) -> "Question":
        kind = spec.records[name]
        classes: dict[str, set[str]] = {}
        spellings: dict[str, set[str]] = {}
        rest = list(text)
        for field, vocabulary in spec.vocabularies_of(kind).items():
            for mention in vocabulary.find(text):
                # `Ist` names the present state in a table, and nothing in `Wie hoch ist`.
                if text[mention.start : mention.end].lower() not in STOP_WORDS:
                    classes.setdefault(field, set()).add(mention.id)
                    rest[mention.start : mention.end] = " " * (mention.end - mention.start)
            spellings[field] = set()
            if (ids := classes.get(field)) and (total := kind.fields[field].default):
                # The total of natural gas is not the total of all carriers.
                classes[field] = ids - {total} or ids
                spellings[field] = {s for i in ids - {total} for s in vocabulary.root[i]}
        words = [word for word in words_in("".join(rest)) if word not in STOP_WORDS | ASKING]
        # A class's question lists alternatives, of which a record has only one.
        questions = [f"{f.question} {f.labels}" for f in kind.fields.values() if f.type != "class"]
        return cls(
            kind,
            classes,
            spellings,
            [terms(word) for word in words if not word.isalpha()],
            [terms(word) for word in words if word.isalpha() and len(word) > 1],
            terms(" ".join([name, *kind.fields, *questions])),
        )

    def fit(self, record: Record, entry: Entry) -> Fit | None:
        if not self._has_classes(record):
            return None
        own = terms(" ".join(_texts(record)))
        document = terms(" ".join(map(str, [entry.file, *entry.metadata.values()])))
        known = own | self.of_the_type | document
        # The year in a file's name says nothing of a record that has a year of its own.
        foreign_years = _years(known - own) if _years(own) else set()
        if not all(number & (known - foreign_years) for number in self.numbers):
            return None
        met = sum(bool(word & known) for word in self.words)
        specific = len(self.classes) + sum(bool(w & own) for w in (*self.numbers, *self.words))
        matches = len(self.classes) + len(self.numbers) + met
        asked = len(self.classes) + len(self.numbers) + len(self.words)
        if not specific or matches < max(LEAST_MATCHES, LEAST_SHARE * asked):
            return None
        names = sum(bool(word & document) and not word & own for word in self.words)
        return Fit(matches + specific, -self._unasked(record), names)

    def _has_classes(self, record: Record) -> bool:
        """A word that divides totals in two ways, as carrier and technology, need fit only one."""
        met = {name for name, ids in self.classes.items() if self._class_of(record, name) in ids}
        spelt = {spelling for name in met for spelling in self.spellings[name]}
        return all(name in met or spelt & self.spellings[name] for name in self.classes)

    def _class_of(self, record: Record, name: str) -> object:
        return record.fields[name].value or self.kind.fields[name].default

    def _unasked(self, record: Record) -> int:
        """A question that names no sector asks for the total, if there is one."""
        return sum(
            spec.default is not None and self._class_of(record, name) != spec.default
            for name, spec in self.kind.fields.items()
            if spec.type == "class" and name not in self.classes
        )


def best_of(documents: Sequence[Sequence[tuple[Fit | None, Record]]]) -> list[list[Record]]:
    """Each document's best records. One that the question names puts the others aside."""
    bests = [max((fit for fit, _ in fits if fit), default=None) for fits in documents]
    names = max((best.names for best in bests if best), default=0)
    return [
        [record for fit, record in fits if fit == best] if best and best.names == names else []
        for fits, best in zip(documents, bests, strict=True)
    ]


def describe(record: Record, spec: Spec) -> str:
    """Each value; a class whose id is a code goes by its printed wording, or is left out."""
    classes = spec.vocabularies_of(spec.records[record.type])
    parts = []
    for name, field in record.fields.items():
        text = worded(field)
        if name in classes and any(map(str.isdigit, text)):
            text = " ".join(piece.text for piece in field.evidence if piece.role == "value")
        if text and not is_out(field.value):
            parts.append(f"{name}: {text}")
    return f"{record.type}: {', '.join(parts)}"


def _years(found: set[str]) -> set[str]:
    return {term for term in found if YEAR.fullmatch(term)}


def _texts(record: Record) -> Iterator[str]:
    for field in record.fields.values():
        yield "" if field.value is None else f"{field.value} {field.unit}"
        yield from (piece.text for piece in field.evidence)
