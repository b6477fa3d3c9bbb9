"""How far a record matches a question: which of its parts it lacks, and how closely it fits."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from gleanery.extract.spec.model import MEASURES, FieldSpec, Spec
from gleanery.extract.values.vocabulary import Mention, is_out
from gleanery.model.record import Field, Record
from gleanery.ui.questions.question import (
    YEAR,
    Part,
    Question,
    Terms,
    day_keys,
    halves_of,
    is_among,
    is_filler,
    keys_of,
    number_key,
    terms_of,
    wanted_by,
    words_of,
)
from gleanery.ui.questions.wording import scaled
from gleanery.values.dates import month_of
from gleanery.values.units import is_convertible, parse_unit

# A smaller number in a question means a record's value only if its field is named too.
TELLING_NUMBER = 1000
LEAST_OF_A_LABEL = 0.5
NUMERIC = (*MEASURES, "integer")
TYPES_THAT_GIVE = {"amount": MEASURES, "date": ("date",)}


class Subject(NamedTuple):
    """Whom or what the document of a record is about, by its name, metadata and letterhead."""

    terms: Terms
    topics: Terms
    """What its title says that all of it is about: the `heat` of a heat plan."""
    has_one_record: bool
    heading: str = ""


@dataclass(frozen=True)
class Fit:
    lacks: tuple[Part, ...]
    """The parts of the question that the record does not match."""
    names: tuple[Part, ...]
    """Those that only its document matches."""
    is_apt: bool
    """Whether it is singled out by what it matches, and has the kind of value that is wanted."""
    rank: tuple[float, ...]
    """Of two in one document, the greater is the better."""


class Matcher:
    """A question as it reads to one record type."""

    def __init__(self, question: Question, name: str, spec: Spec) -> None:
        self._question, self._lexicon = question, question.lexicon
        self._kind = kind = spec.records[name]
        self._vocabularies = spec.vocabularies_of(kind)
        self._asked = frozenset().union(*(part.keys for part in question.parts))
        self._of_fields = {name: self._describing(name, f) for name, f in kind.fields.items()}
        documents = [spec.documents[each] for each in kind.document]
        words = [name, *kind.document, *(title for each in documents for title in each.titles)]
        self._of_type = terms_of(" ".join(words), self._lexicon)

    def fit(self, record: Record, subject: Subject) -> Fit:
        fields = {name: each for name, each in record.fields.items() if each.value is not None}
        is_measure = self._anchor_type(record) in MEASURES
        held = {name: self._held(name, record, is_measure) for name in fields}
        given = {name for name, terms in held.items() if self._touches(terms)}
        own = frozenset().union(*held.values())
        described = (self._of_fields[n] for n in fields if n in given or self._may_be_asked(n))
        known = own.union(self._of_type, subject.topics, *described)
        if self._anchor_type(record) == "money" and self._share_asked(subject.heading) == 1:
            known |= terms_of(subject.heading, self._lexicon)
        has_year = any(map(YEAR.fullmatch, own))
        lacks: list[Part] = []
        names: list[Part] = []
        for part in self._question.parts:
            if not self._matches(part, record, known):
                # The year in a file's name says nothing of a record that has a year of its own.
                may_name = self._question.is_name(part) and not (part.kind == "year" and has_year)
                is_name = may_name and part.keys & subject.terms and not self._mentions_at(part)
                (names if is_name else lacks).append(part)
        if self._question.has_alternatives:
            years = [part for part in self._question.parts if part.kind == "year"]
            if any(year not in lacks for year in years):
                lacks = [part for part in lacks if part.kind != "year"]
        is_singled_out = bool(given or self._classes) or subject.has_one_record
        is_apt = is_singled_out and self._gives_what_is_wanted(fields, given)
        return Fit(tuple(lacks), tuple(names), is_apt, self._rank(record, given))

    def _matches(self, part: Part, record: Record, known: Terms) -> bool:
        if part.kind == "unit" and not part.keys & known:
            asked, units = parse_unit(part.text), (field.unit for field in record.fields.values())
            return asked is not None and any(is_convertible(asked, unit) for unit in units if unit)
        if part.kind == "currency":
            return any(f.unit in part.keys or f.value in part.keys for f in record.fields.values())
        if mentions := self._mentions_at(part):
            # `Gas*` also spells `Gaspreis`, whose other half the record must have too.
            spelt = (s for name, m in mentions for s in self._vocabularies[name].root[m.id])
            known |= terms_of(" ".join(spelt), self._lexicon)
            if not all(self._has_class(record, *mention) for mention in mentions):
                return False
        return bool(part.keys & known) or is_among(part.text, known, self._lexicon)

    @cached_property
    def _mentions(self) -> list[tuple[str, Mention]]:
        """`Ist` names the present state in a table, and nothing in `Wie hoch ist`."""
        text = self._question.text
        found = [
            (name, mention)
            for name, mention in self._spelt_in(text)
            if not is_filler(text[mention.start : mention.end], self._lexicon)
        ]
        return found + [each for part in self._question.parts for each in self._halves(part)]

    def _spelt_in(self, text: str) -> list[tuple[str, Mention]]:
        return [(name, m) for name, each in self._vocabularies.items() for m in each.find(text)]

    def _halves(self, part: Part) -> Iterator[tuple[str, Mention]]:
        """The classes in `Erdgas-verbrauch`; none in `Strom-berg`, whose rest means nothing."""
        for halves in halves_of(part.text):
            spelt = [[each for each in self._spelt_in(h) if not each[1].tail_only] for h in halves]
            is_known = (self._lexicon.has("question.synonyms", half) for half in halves)
            if all(own or known for own, known in zip(spelt, is_known, strict=True)):
                # The first half is the more exact: `Primärenergie-verbrauch`.
                for name, mention in dict((*spelt[1], *spelt[0])).items():
                    yield name, Mention(mention.id, part.start, part.end)

    def _mentions_at(self, part: Part) -> list[tuple[str, Mention]]:
        return [(name, m) for name, m in self._mentions if m.start <= part.start < m.end]

    @cached_property
    def _classes(self) -> dict[str, set[str]]:
        classes: dict[str, set[str]] = {}
        vague: dict[str, set[str]] = {}
        for name, mention in self._mentions:
            # In `primary energy consumption`, the last word names no further class.
            word = self._question.text[mention.start : mention.end]
            named = vague if self._lexicon.has("question.synonyms", word) else classes
            named.setdefault(name, set()).add(mention.id)
        classes = vague | classes
        # The total of natural gas is not the total of all carriers.
        return {n: ids - {self._kind.fields[n].default} or ids for n, ids in classes.items()}

    def _has_class(self, record: Record, name: str, mention: Mention) -> bool:
        """A word that divides totals in two ways, as carrier and technology, need fit only one."""
        if self._class_of(record, name) in self._classes[name]:
            # `consumption per head` names two classes of one field, and not as alternatives.
            is_other = is_out(mention.id) and mention.id != self._kind.fields[name].default
            return not is_other or self._class_of(record, name) == mention.id
        spellings = set(self._vocabularies[name].root[mention.id])
        dividing = {n for n, field in self._kind.fields.items() if field.default is not None}
        return mention.id != self._kind.fields[name].default and any(
            self._class_of(record, field) == other.id
            and spellings.intersection(self._vocabularies[field].root[other.id])
            for field, other in self._mentions
            if {name, field} <= dividing
        )

    def _class_of(self, record: Record, name: str) -> object:
        return record.fields[name].value or self._kind.fields[name].default

    def _anchor_type(self, record: Record) -> str:
        return self._kind.fields[record.anchor].type if record.anchor else ""

    def _touches(self, terms: Terms) -> bool:
        return not self._asked.isdisjoint(terms)

    def _describing(self, name: str, field: FieldSpec) -> Terms:
        """A label counts whole: `Total with tax` is not the tax."""
        labels = (label for label in field.labels if self._share_asked(label, otherwise=1) == 1)
        # A class's question lists alternatives, of which a record has only one.
        question = self._head(field.question.partition(",")[0]) if field.type != "class" else ""
        return terms_of(" ".join([name, *labels, question]), self._lexicon)

    def _held(self, name: str, record: Record, is_measure: bool) -> Terms:
        """What a field's value can match."""
        field, kind = record.fields[name], self._kind.fields[name].type
        if kind == "date":
            return day_keys(field.value)
        if kind in NUMERIC:
            is_year = bool(YEAR.fullmatch(number_key(field.value)))
            is_telling = abs(field.value) >= TELLING_NUMBER or field.value % 1
            if is_year if kind in MEASURES else name == "scale":
                return frozenset()
            may_match = is_telling or self._touches(self._of_fields[name])
            values = (field.value, scaled(record, name)) if may_match else ()
            return frozenset(map(number_key, values))
        if kind == "boolean":
            return frozenset()
        texts = [str(field.value)]
        texts += (piece.text for piece in field.evidence if kind == "class")
        if kind == "text" and is_measure and not self._is_meant(texts[0], record):
            return frozenset(key for key in terms_of(texts[0], self._lexicon) if key[-1].isdigit())
        return terms_of(" ".join(texts), self._lexicon)

    def _is_meant(self, label: str, record: Record) -> bool:
        """`Cost of sales` are no sales, and `Liabilities and equity` no liabilities."""
        sides = self._lexicon.pattern(r" (?=\w\w)<common.and> | & ").split(self._head(label))
        # A statement's long headings have a word or two of almost any question.
        least = LEAST_OF_A_LABEL if record.reader == "statement" else 0
        shares = (self._share_asked(side, otherwise=1) for side in sides)
        return all(share > 0 and share >= least for share in shares)

    def _head(self, label: str) -> str:
        return self._lexicon.pattern(r"(?<=\w) <question.after_head> ").split(label)[0]

    def _telling(self, text: str) -> list[str]:
        words = (word for word in words_of(text) if not is_filler(word, self._lexicon))
        return [word for word in words if not self._lexicon.has("common.total", word)]

    def _may_be_asked(self, name: str) -> bool:
        """`When is it due?` does not ask for the field that is labelled `Amount due`."""
        is_class = self._kind.fields[name].type == "class"
        return is_class or not self._question.wants or name in self._giving or name == "year"

    @cached_property
    def _giving(self) -> set[str]:
        """The fields whose values are of the kind that the question wants."""
        return {name for name in self._kind.fields if self._question.wants in self._gives(name)}

    def _gives(self, name: str) -> Iterator[str]:
        field = self._kind.fields[name]
        yield from (wants for wants, types in TYPES_THAT_GIVE.items() if field.type in types)
        if field.type in ("integer", "number") and self._touches(self._of_fields[name]):
            yield from ("amount", "count")
        if field.type == "quantity" and any(part.kind == "unit" for part in self._question.parts):
            yield "count"
        if field.type == "money" and any(part.kind == "currency" for part in self._question.parts):
            yield "count"
        if field.type == "integer" and name == "year":
            yield "date"
        if field.type in ("text", "class"):
            texts = (name.replace("_", " "), *field.labels, field.question)
            yield from {wanted_by(text, self._lexicon) for text in texts} - {"amount", "count"}

    def _gives_what_is_wanted(self, fields: dict[str, Field], given: set[str]) -> bool:
        if not self._question.wants:
            return True
        giving = self._giving & fields.keys()
        return bool(giving if self._question.wants in ("amount", "count") else giving - given)

    def _rank(self, record: Record, given: set[str]) -> tuple[float, ...]:
        """A question that names no sector asks for the total, and `cash` not for `Cash flow`."""
        specs = self._kind.fields
        narrowing = sum(
            spec.default is not None and self._class_of(record, name) != spec.default
            for name, spec in specs.items()
            if spec.type == "class" and name not in self._classes
        )
        kind, fields = self._anchor_type(record), record.fields.items()
        texts = {n: f.value for n, f in fields if specs[n].type == "text" and f.value}
        shares = [self._share_asked(texts[n]) for n in given & texts.keys() if kind in MEASURES]
        narrowing += len(texts.keys() - given) if kind == "quantity" else 0
        return shares.count(1), min(filter(None, shares), default=0), -narrowing

    def _share_asked(self, text: str, otherwise: float = 0) -> float:
        """The share of its telling words that the question has; `otherwise` if none is telling."""
        words = [word for word in self._telling(text) if word.isalpha() and not month_of(word)]
        asked = sum(self._touches(keys_of(word, self._lexicon)) for word in words)
        return asked / len(words) if words else otherwise
