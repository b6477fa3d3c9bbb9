"""The printed values of a glossary's terms in one document."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, cached_property

from gleanery.extract.harvest import harvest_document
from gleanery.extract.spec.load import load_spec
from gleanery.extract.spec.model import MEASURES, Spec
from gleanery.index.search import Searcher
from gleanery.model.document import Document
from gleanery.model.glossary import Glossary, words_of
from gleanery.model.record import Part, Record
from gleanery.model.settings.load import load_settings
from gleanery.ui.questions.choosing import Candidate, Choice
from gleanery.ui.questions.matching import Matcher, Subject
from gleanery.ui.questions.question import YEAR, Question
from gleanery.ui.questions.wording import scaled
from gleanery.ui.results import Results

STATEMENT = "statement"


@dataclass(frozen=True, eq=False)
class Printed:
    term: str
    record: Record
    label: str
    period: str
    year: int
    scope: object
    """What tells it from the term's other values of that year."""
    span: tuple[str, ...] = ()
    """The words that make its period less than a year."""

    @property
    def value(self) -> Decimal:
        return Decimal(scaled(self.record, self.record.anchor))

    @property
    def unit(self) -> str:
        currency = self.record.values.get("currency")
        return self.record.fields[self.record.anchor].unit or currency or ""


@dataclass
class Ingredients:
    """Only accepted records count. `question` has what they must match besides the term."""

    results: Results
    searcher: Searcher
    spec: Spec
    candidate: Candidate
    document: Document
    question: Question

    def __post_init__(self) -> None:
        self.of = cache(self._of)
        self._rows = cache(self._rows_of)

    @cached_property
    def glossary(self) -> Glossary:
        return self.searcher.glossary()

    def _of(self, term: str) -> list[Printed]:
        found = self._in_table(term) if self.glossary.terms[term].table else self._matched(term)
        return [one for one in found if not one.record.is_measured]

    def _in_table(self, term: str) -> Iterator[Printed]:
        """The one row that has a name of the term. Of several, only a total can be meant."""
        names = [*map(self._plain, self.glossary.terms[term].names)]
        rows = self._rows(self.glossary.terms[term].table)
        named = [row for row in rows if self._plain(row.values["label"]) in names]
        if totals := [row for row in named if self._is_total(row.values["label"])]:
            best = min(names.index(self._plain(row.values["label"])) for row in totals)
            named = [row for row in totals if self._plain(row.values["label"]) == names[best]]
        if len({row.values["column"] for row in named}) == len(named):
            for row in named:
                label, column = row.values["label"], row.values["column"]
                if row.status == "accepted" and (year := _year_of(row)):
                    scope = re.sub(r"\b\d+\b|\W", "", YEAR.sub(" ", column)).casefold()
                    yield Printed(term, row, label, column, year, scope, self._span(row))

    def latest_year(self, term: str) -> int:
        """Of the term's table, even if the term has no accepted value in that year."""
        table = self.glossary.terms[term].table
        return max(map(_year_of, self._rows(table) if table else ()), default=0)

    def _span(self, row: Record) -> tuple[str, ...]:
        texts = (row.values.get(name) or "" for name in ("column", "title"))
        found = (self.question.lexicon.find("question.part_of_year", text) for text in texts)
        return next((words_of(match[0]) for match in found if match), ())

    def _plain(self, label: str) -> tuple[str, ...]:
        """`Total receivables (note 4), net of allowances` are receivables."""
        lexicon = self.question.lexicon
        label = lexicon.pattern(r"\(.*?\)|^<common.total>").sub(" ", label)
        return words_of(lexicon.pattern(r"(?<=\w)\s*[,–—-]\s*<question.netted>").split(label)[0])

    def _is_total(self, label: str) -> bool:
        return self.question.lexicon.pattern("common.total").match(label) is not None

    def _rows_of(self, table: str) -> list[Record]:
        entry = self.candidate.entry
        page = self.searcher.page_of(table, entry.id)
        if page is None:
            return []
        # A long statement runs over to the next page, under the same title.
        last = min(page + 1, len(self.document.pages))
        records = self.candidate.records
        if not any(STATEMENT in kind.readers() for kind in self.spec.records.values()):
            parts, pdf = [Part("document", page, last)], self.results.pdf(entry)
            records = harvest_document(self.document, _statements(), pdf=pdf, parts=parts)
        rows = [
            record
            for record in records
            if record.reader == STATEMENT
            and record.status != "refused"
            and record.values.get("label")
            and record.values.get("column")
        ]
        return [
            row
            for row in rows
            if row.page == page or (row.page == last and self._is_titled(row, table))
        ]

    def _is_titled(self, row: Record, table: str) -> bool:
        return any(m.term == table for m in self.glossary.mentions(row.values.get("title") or ""))

    def _matched(self, term: str) -> Iterator[Printed]:
        """As Ask would find it, had the question named the term."""
        for name in self.glossary.terms[term].names:
            question = Question.read(f"{name} {self.question.text}", self.question.lexicon)
            found = Choice(question, self.spec, [self.candidate]).best(self.candidate.entry)
            found = [record for record in found if self._is_called(record, name)]
            for record in found:
                kind, year = self.spec.records[record.type], record.values.get("year")
                if record.anchor and kind.fields[record.anchor].type in MEASURES and year:
                    yield Printed(term, record, name, str(year), year, self._scope(record, term))
            if found:
                return

    def _is_called(self, record: Record, name: str) -> bool:
        """By its own words: a title that speaks of emissions makes no other value one."""
        matcher = Matcher(Question.read(name, self.question.lexicon), record.type, self.spec)
        untitled = Subject(frozenset(), frozenset(), has_one_record=False)
        return not matcher.fit(record, untitled).lacks

    def _scope(self, record: Record, term: str) -> object:
        """The record's key, without what only tells the terms of one formula apart."""
        kind, terms = self.spec.records[record.type], self.glossary.terms
        beside = (one.parts for one in terms.values() if one.formula and term in one.parts)
        names = [name for key in {term}.union(*beside) for name in terms[key].names]
        vocabularies = self.spec.vocabularies_of(kind)
        naming = {n for n, classes in vocabularies.items() if any(map(classes.find, names))}
        return tuple(
            record.values[field]
            for field in kind.key
            if field not in (*naming, "year", record.anchor)
            and (record.fields[field].evidence or kind.fields[field].default is not None)
        )


def _year_of(row: Record) -> int:
    years = [int(match[0]) for match in YEAR.finditer(row.values["column"])]
    return years[-1] if years else 0


@cache
def _statements() -> Spec:
    return load_spec(load_settings({"corpus": "statements", "pdfs": "."}))
