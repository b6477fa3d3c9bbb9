"""Find the records that a question asks for.

A record must have every class and number that the question names, and most of its other words.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from gleanery.extract.spec.model import RecordType, Spec
from gleanery.index.terms import STOP_WORDS, term_of, words_in
from gleanery.model.catalog import Entry
from gleanery.model.record import Record

LEAST_SHARE = 0.6
LEAST_MATCHES = 2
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


@dataclass(frozen=True)
class Question:
    """A question as it reads to one record type."""

    kind: RecordType
    classes: dict[str, set[str]]
    numbers: list[set[str]]
    words: list[set[str]]
    of_the_type: set[str]

    @classmethod
    def read(cls, text: str, name: str, spec: Spec) -> "Question":
        kind = spec.records[name]
        classes: dict[str, set[str]] = {}
        rest = list(text)
        for field, vocabulary in spec.vocabularies_of(kind).items():
            for mention in vocabulary.find(text):
                classes.setdefault(field, set()).add(mention.id)
                rest[mention.start : mention.end] = " " * (mention.end - mention.start)
        words = [word for word in words_in("".join(rest)) if word not in STOP_WORDS | ASKING]
        described = [name, *(f"{n} {f.question} {f.labels}" for n, f in kind.fields.items())]
        return cls(
            kind,
            classes,
            [terms(word) for word in words if not word.isalpha()],
            [terms(word) for word in words if word.isalpha() and len(word) > 1],
            terms(" ".join(described)),
        )

    def fit(self, record: Record, entry: Entry) -> tuple[int, int] | None:
        """How much of the question a record meets, and how little narrower it is."""
        if any(record.fields[name].value not in ids for name, ids in self.classes.items()):
            return None
        own = terms(" ".join(_texts(record)))
        known = (
            own
            | self.of_the_type
            | terms(" ".join(map(str, [entry.file, *entry.metadata.values()])))
        )
        met = sum(bool(word & known) for word in self.words)
        if not all(number & known for number in self.numbers):
            return None
        specific = len(self.classes) + sum(bool(w & own) for w in (*self.numbers, *self.words))
        matches = len(self.classes) + len(self.numbers) + met
        asked = len(self.classes) + len(self.numbers) + len(self.words)
        if not specific or matches < max(LEAST_MATCHES, LEAST_SHARE * asked):
            return None
        return matches + specific, -self._unasked(record)

    def _unasked(self, record: Record) -> int:
        """A question that names no sector asks for the total, if there is one."""
        return sum(
            spec.default is not None and record.fields[name].value not in (spec.default, None)
            for name, spec in self.kind.fields.items()
            if spec.type == "class" and name not in self.classes
        )


def best_of(fits: Iterable[tuple[tuple[int, int] | None, Record]]) -> list[Record]:
    fitting = [(fit, record) for fit, record in fits if fit]
    best = max((fit for fit, _ in fitting), default=None)
    return [record for fit, record in fitting if fit == best]


def describe(record: Record) -> str:
    """Each value, with the printed wording where the value is only a class's id."""
    parts = []
    for name, field in record.fields.items():
        if field.value is not None and not str(field.value).startswith("out:"):
            printed = " ".join(piece.text for piece in field.evidence if piece.role == "value")
            is_id = isinstance(field.value, str) and "_" in field.value and printed
            parts.append(f"{name}: {printed if is_id else field.value} {field.unit}".rstrip())
    return f"{record.type}: {', '.join(parts)}"


def _texts(record: Record) -> Iterator[str]:
    for field in record.fields.values():
        yield "" if field.value is None else f"{field.value} {field.unit}"
        yield from (piece.text for piece in field.evidence)
