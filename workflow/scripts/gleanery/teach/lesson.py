"""From examples to a record type."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from gleanery.extract.readers.landmarks.options import Landmark
from gleanery.extract.spec.model import FieldType
from gleanery.ingest.register.cells import PLACEHOLDERS
from gleanery.teach.blocks import table_or_blocks
from gleanery.teach.choosing import Case, Choice, Chooser
from gleanery.teach.columns import Shown, Table, TableLearner
from gleanery.teach.examples import Example, Examples, Value
from gleanery.teach.folder import Folder, Sample
from gleanery.teach.guessing import Draft, Guesser
from gleanery.teach.headers import with_reworded_headers
from gleanery.teach.keys import Keys, conventions, keys_of, plain
from gleanery.teach.spots import kind_of, spots_of

# A document this like an example lacks no label but by design.
KNOWN_LAYOUT = 0.8

Given = tuple[Sample, Example]


@dataclass
class Learnt:
    """`record_type` is as a spec has it. `guessed` are the landmarks that no example has."""

    record_type: dict[str, Any]
    kinds: dict[str, FieldType]
    columns: list[str]
    drafts: list[Draft]
    guessed: dict[str, list[Keys]] = field(default_factory=dict)


class Learner:
    """Keeps what it chose for each field, so that a new mark costs only its own field."""

    def __init__(self, folder: Folder, searched: int) -> None:
        self.folder, self._searched = folder, searched
        self._choices: dict[object, Choice] = {}
        self._guesses: dict[object, Draft] = {}
        self._tables: dict[object, Table] = {}

    def learn(self, examples: Examples) -> Learnt:
        given = self.given(examples)
        kinds = {name: kind_of([*_values(given, name)]) for name in examples.fields}
        columns = _columns(given, kinds, examples.columns)
        drafts = [
            self._draft(name, kind, given) for name, kind in kinds.items() if name not in columns
        ]
        for draft in drafts:
            Guesser(draft, drafts, self.folder).extend(
                self._searched, self._guesses.get(key := _key(draft))
            )
            self._guesses[key] = draft
        typed = {value.text.casefold() for name in kinds for _, value in _values(given, name)}
        fields = {draft.name: keys_of(draft, self.folder, typed) for draft in drafts}
        guessed = {d.name: fields[d.name]["landmarks"][len(d.choice.chosen) :] for d in drafts}
        options: Keys = {"may_lack": [draft.name for draft in drafts if self._may_lack(draft)]}
        if columns:
            table = self._table(columns, kinds, given)
            fields |= {name: self._column_keys(table, name, given) for name in columns}
            guessed |= {
                n: [plain(m) for m in table.landmarks[n] if m in table.guessed] for n in columns
            }
            options |= table.options.model_dump(exclude_defaults=True)
        options = {key: value for key, value in options.items() if value}
        record_type = {
            "read": {"landmarks": options} if options else "landmarks",
            "fields": {name: fields[name] for name in kinds},
        }
        return Learnt(record_type, kinds, columns, drafts, guessed)

    def given(self, examples: Examples) -> list[Given]:
        """The examples whose documents are in the folder, under whatever name."""
        samples = {sample.document.sha256: sample for sample in reversed(self.folder.samples)}
        return [(samples[one.sha256], one) for one in examples.documents if one.sha256 in samples]

    def _draft(self, name: str, kind: FieldType, given: Sequence[Given]) -> Draft:
        values = [(sample, single_value(one, name)) for sample, one in given]
        cases = [Case(s, as_meant(s, value, kind), kind) for s, value in values if value]
        key = (name, kind, tuple((case.sample, case.value) for case in cases))
        if key not in self._choices:
            self._choices[key] = Chooser(name, cases, self.folder).choose() if cases else Choice()
        return Draft(name, kind, cases, self._choices[key])

    def _may_lack(self, draft: Draft) -> bool:
        """An example shows it, or documents of a known layout that have nothing in its place."""
        if any(case.is_blank and not draft.find(case.sample) for case in draft.cases):
            return True
        models = [case.sample for case in draft.cases]
        lacking = [sample for sample in self.folder.samples if not draft.find(sample)]
        return bool(draft.labels and lacking and not draft.may_be_reworded) and all(
            not sample.is_scan
            and sample not in models
            and any(self._is_part_of(sample, model) for model in models)
            for sample in lacking
        )

    def _is_part_of(self, sample: Sample, model: Sample) -> bool:
        return self.folder.likeness(sample, model) >= KNOWN_LAYOUT

    def _table(
        self, columns: list[str], kinds: dict[str, FieldType], given: Sequence[Given]
    ) -> Table:
        shown = _shown(given, columns, kinds)
        key = repr([(one.sample.file, one.rows, one.is_whole) for one in shown])
        if key not in self._tables:
            table = TableLearner(columns, shown, self.folder).learn()
            best = table_or_blocks(table, shown)
            self._tables[key] = with_reworded_headers(table, self.folder) if best is table else best
        return self._tables[key]

    def _column_keys(self, table: Table, name: str, given: Sequence[Given]) -> Keys:
        spec = table.specs[name]
        rows = (row for sample in self.folder.samples for row in table.rows(sample))
        spelt = (
            [(row.cells[name].text, "") for row in rows if name in row.cells]
            if spec.type != "text"
            else []
        )
        for sample, value in _values(given, name):
            spelt += [(spot.text, value.text) for spot in spots_of(sample, value, spec.type)[:1]]
        keys = conventions(spec.type, spelt)
        keys |= {"required": True} if spec.required else {}
        keys |= {"pattern": spec.pattern} if spec.pattern else {}
        landmarks: Sequence[Landmark] = table.landmarks[name]
        return keys | {"landmarks": [*map(plain, landmarks)]}


def _key(draft: Draft) -> object:
    """An example that is read as it should be leaves the guesses as they are."""
    chosen = tuple(rule.landmark for rule in draft.choice.chosen)
    return draft.name, draft.kind, chosen, frozenset(c.sample for c in draft.cases if c.is_blank)


def single_value(example: Example, name: str) -> Value | None:
    """What holds for a whole document may be typed on its first row alone."""
    values = [row[name] for row in example.rows if name in row]
    return max(values, key=lambda value: bool(value.text), default=None)


def as_meant(sample: Sample, value: Value, kind: FieldType) -> Value:
    """A dash or `n/a` is a blank, unless it is a text that the document prints."""
    is_printed = kind == "text" and spots_of(sample, value, kind)
    return Value("") if value.text.casefold() in PLACEHOLDERS and not is_printed else value


def _values(given: Sequence[Given], name: str) -> Iterator[tuple[Sample, Value]]:
    values = ((s, row[name]) for s, example in given for row in example.rows if name in row)
    return iter(dict.fromkeys(one for one in values if one[1].text.casefold() not in PLACEHOLDERS))


def _columns(
    given: Sequence[Given], kinds: dict[str, FieldType], marked: Sequence[str]
) -> list[str]:
    """The fields that differ between the rows of a document, or are printed on each of them."""
    several = [(sample, example) for sample, example in given if len(example.rows) > 1]

    def varies(name: str, example: Example) -> bool:
        texts = [row[name].text for row in example.rows if name in row]
        return len(set(filter(None, texts))) > 1 or (any(texts) and not texts[0])

    varying = [n for n in kinds if n in marked or any(varies(n, one) for _, one in several)]
    shown = _shown(several, list(kinds), kinds) if varying else []
    return [n for n in kinds if n in varying or any(one.is_on_every_row(n) for one in shown)]


def _shown(
    given: Sequence[Given], names: Sequence[str], kinds: dict[str, FieldType]
) -> list[Shown]:
    shown = []
    for sample, example in given:
        rows = [
            {n: as_meant(sample, row[n], kinds[n]) for n in names if n in row}
            for row in example.rows
        ]
        rows = [row for row in rows if any(value.text for value in row.values())]
        shown.append(Shown(sample, rows, kinds, example.is_whole))
    return shown
