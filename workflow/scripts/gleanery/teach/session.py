"""Teach a corpus one mark at a time. Each change is learnt from, and saved, at once."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import deepcopy

from gleanery.extract.evidence import printed
from gleanery.model.box import Box
from gleanery.model.errors import GleaneryError
from gleanery.model.record import Field, Record
from gleanery.teach.course import Course, Outcome
from gleanery.teach.examples import Example, Examples, Value, read_examples
from gleanery.teach.folder import Sample
from gleanery.teach.marks import NO, YES
from gleanery.teach.table import MOST_FIELDS, field_name

UNDONE = 30


class Session:
    def __init__(self, course: Course) -> None:
        self.course = course
        self.examples = read_examples(course.settings.store)
        self.outcome: Outcome | None = course.learn(self.examples) if self.examples.fields else None
        self._earlier: list[Examples] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def example_of(self, sample: Sample) -> Example | None:
        sha256 = sample.document.sha256
        return next((one for one in self.examples.documents if one.sha256 == sha256), None)

    def mark(self, sample: Sample, name: str, value: Value) -> None:
        """An empty value says that the document has none."""
        with self._changing(sample) as example:
            name = self._named(name)
            if self.outcome and name in self.outcome.learnt.columns:
                self._put_row(example, {name: value})
            else:
                example.rows = [{n: v for n, v in row.items() if n != name} for row in example.rows]
                example.rows[0][name] = value

    def mark_row(self, sample: Sample, cells: Sequence[tuple[str, Value]]) -> None:
        with self._changing(sample) as example:
            row = {self._named(name): value for name, value in cells}
            if not row or len(row) < len(cells):
                raise GleaneryError("Give each column that you want a name of its own.")
            self.examples.columns = list(dict.fromkeys([*self.examples.columns, *row]))
            self._put_row(example, row)

    def confirm(self, sample: Sample, without_row: int | None = None) -> None:
        """What is read in a document is right. What could not be read stays open."""
        if not self.outcome:
            raise GleaneryError("Mark a value first.")
        columns, records = self.outcome.learnt.columns, self.outcome.records[sample]
        rows = [values_in(record) for at, record in enumerate(records) if at != without_row]
        with self._changing(sample) as example:
            given = {n: v for row in example.rows for n, v in row.items() if n not in columns}
            own = {
                n: v
                for row in map(values_in, records[:1])
                for n, v in row.items()
                if n not in columns
            }
            cells = [{n: v for n, v in row.items() if n in columns} for row in rows]
            first, *others = [*filter(None, cells)] or [{}]
            example.rows, example.is_whole = [own | given | first, *others], bool(columns)

    def drop(self, name: str) -> None:
        with self._changing():
            self.examples.columns = [one for one in self.examples.columns if one != name]
            for row in (row for example in self.examples.documents for row in example.rows):
                row.pop(name, None)

    def undo(self) -> None:
        if self._earlier and self._is_behind(read_examples(self.course.settings.store)):
            self._earlier = []
            raise GleaneryError("The corpus has since been taught elsewhere, so nothing is undone.")
        if self._earlier:
            earlier = self._earlier[-1]
            with self._changing():
                self.examples.documents, self.examples.columns = earlier.documents, earlier.columns
            del self._earlier[-2:]

    def _is_behind(self, stored: Examples) -> bool:
        return [one.rows for one in stored.documents] != [
            one.rows for one in self.examples.documents
        ]

    @contextmanager
    def _changing(self, sample: Sample | None = None) -> Iterator[Example]:
        """Starts from what is stored, since another tab may have taught the corpus meanwhile."""
        before = read_examples(self.course.settings.store)
        if self._is_behind(before):
            self._earlier = []
        self.examples = deepcopy(before)
        try:
            yield self._example(sample) if sample else Example(file="", sha256="", rows=[])
            self.examples.documents = [one for one in self.examples.documents if any(one.rows)]
            outcome = self.course.learn(self.examples) if self.examples.fields else None
            self.course.save(self.examples, outcome)
        except BaseException:
            self.examples = before
            raise
        self.outcome, self._earlier = outcome, [*self._earlier[-UNDONE:], before]

    def _example(self, sample: Sample) -> Example:
        if not (example := self.example_of(sample)):
            example = Example(file=sample.file, sha256=sample.document.sha256, rows=[{}])
            self.examples.documents.append(example)
        example.table = ""  # So that the next table of examples does not replace it.
        return example

    def _named(self, typed: str) -> str:
        if not (name := field_name(typed)):
            raise GleaneryError("A field's name needs a letter or a digit.")
        known = {field.lower(): field for field in self.examples.fields}
        if name.lower() not in known and len(known) >= MOST_FIELDS:
            raise GleaneryError(f"A corpus is taught at most {MOST_FIELDS} fields.")
        return known.get(name.lower(), name)

    def _put_row(self, example: Example, cells: Mapping[str, Value]) -> None:
        """Into the row that was marked on the same line, or else into a new one."""
        columns = self.outcome.learnt.columns if self.outcome else []
        for row in example.rows:
            others = [value for name, value in row.items() if name in columns]
            if not others or any(_is_level(a, b) for a in others for b in cells.values()):
                row |= cells
                return
        example.rows.append(dict(cells))
        example.is_whole = False


def _is_level(a: Value, b: Value) -> bool:
    return bool(a.box and b.box and a.page == b.page and a.box.y_overlap(b.box) > 0)


def values_in(record: Record) -> dict[str, Value]:
    values = {name: _value(field) for name, field in record.fields.items()}
    return {name: value for name, value in values.items() if value is not None}


def _value(field: Field) -> Value | None:
    if field.value is None:
        return Value("") if field.state == "unstated" else None
    pieces = [piece for piece in field.evidence if piece.role == "value"]
    text = (
        (YES if field.value else NO) if isinstance(field.value, bool) else printed(field.evidence)
    )
    if not pieces:
        return Value(text)
    page = pieces[0].page
    return Value(text, page, Box.around(piece.box for piece in pieces if piece.page == page))
