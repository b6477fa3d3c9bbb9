"""Teaching one corpus: its examples, its spec, and what that reads in its documents."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from gleanery.extract.harvest import harvest_document
from gleanery.extract.spec.load import RESERVED_TABLES, SPEC_FILE, merge_specs
from gleanery.extract.spec.model import Spec
from gleanery.model.catalog import Entry
from gleanery.model.document import read_document
from gleanery.model.errors import GleaneryError
from gleanery.model.files import write_bytes
from gleanery.model.record import Record
from gleanery.model.settings.root import Settings
from gleanery.model.yaml_file import YamlFile, as_saved
from gleanery.teach.examples import Examples, values_of, write_examples
from gleanery.teach.folder import Folder, Sample
from gleanery.teach.lesson import Learner, Learnt
from gleanery.teach.spec_file import with_learnt, without
from gleanery.teach.table import field_name
from gleanery.teach.trial import Miss, check, preview

# Besides the examples, so many are looked at.
MOST_DOCUMENTS, MOST_PAGES = 200, 1200
# Documents in which a field's reworded label is sought. Who marks pages waits, and can mark more.
SEARCHED, SEARCHED_WHILE_MARKING = 16, 3


def folder_of(entries: Sequence[Entry], settings: Settings, wanted: Iterable[str]) -> Folder:
    """The documents with these hashes, and others from all over the corpus."""
    hashes = set(wanted)
    read = {
        entry.sha256: entry for entry in reversed(entries) if entry.state == "ok" and entry.pages
    }
    chosen: list[Entry] = []
    pages = 0
    for entry in sorted(
        read.values(), key=lambda entry: (entry.sha256 not in hashes, entry.sha256)
    ):
        if entry.sha256 in hashes or (
            len(chosen) < MOST_DOCUMENTS and pages + entry.pages <= MOST_PAGES
        ):
            chosen.append(entry)
            pages += entry.pages
    paths = settings.paths
    return Folder(
        [
            Sample(entry.file, Path(entry.path), read_document(paths.final_document(entry.id)))
            for entry in sorted(chosen, key=lambda entry: entry.file)
        ]
    )


@dataclass
class Outcome:
    """What the examples lead to. `text` is that of the spec's file."""

    name: str
    learnt: Learnt
    text: str
    spec: Spec
    records: dict[Sample, list[Record]]
    misses: list[Miss]
    taught: set[Sample]

    @cached_property
    def statuses(self) -> Counter[str]:
        return Counter(record.status for records in self.records.values() for record in records)

    def read_in(self, name: str) -> int:
        """In how many documents a field has a value."""
        return sum(any(values_of(records, name)) for records in self.records.values())

    def least_sure(self) -> list[Sample]:
        """The documents in which an example would teach most, with doubt in them."""
        doubts = {
            sample: self._doubt(sample) for sample in self.records if sample not in self.taught
        }
        return sorted((s for s in doubts if doubts[s]), key=lambda sample: -doubts[sample])

    def _doubt(self, sample: Sample) -> float:
        records = self.records[sample]
        fields = records[0].fields.values() if records else []
        doubt = 2.0 * any(record.status != "accepted" for record in records)
        doubt += sum(field.value is None for field in fields) / 2
        for draft in self.learnt.drafts:
            found = draft.find(sample)
            doubt += any(found is sample.find(guess, draft.kind) for guess in draft.guessed)
            others = [
                f
                for rule in draft.choice.others
                if (f := sample.find(rule.landmark, draft.kind)) and f.is_value
            ]
            differing = [
                one
                for one in others
                if not found or one.identity(draft.kind) != found.identity(draft.kind)
            ]
            doubt += len(differing) / (len(others) + 1) / 2
        return doubt


class Course:
    def __init__(
        self,
        settings: Settings,
        folder: Folder,
        corpus: Path,
        starter: str = "",
        searched: int = SEARCHED,
    ) -> None:
        """`corpus` is the folder of the spec, which is replaced if it is just the `starter`."""
        self._starter = starter
        self.settings, self.folder = settings, folder
        self.spec_path = as_saved(corpus / SPEC_FILE)
        self._learner = Learner(folder, searched)

    @property
    def spec_name(self) -> str:
        return os.path.relpath(self.spec_path)

    def learn(self, examples: Examples) -> Outcome:
        """Changes no file."""
        name = examples.type = examples.type or _type_name(self.settings.corpus)
        learnt = self._learner.learn(examples)
        text = with_learnt(self._text(), name, learnt, examples.written)
        inherited = [
            path
            for path in self.settings.corpus_files(SPEC_FILE)
            if path != self.spec_path.absolute()
        ]
        spec = merge_specs(
            [YamlFile.parse(text, str(self.spec_path)), *map(YamlFile.read, inherited)]
        )
        if "landmarks" not in spec.records[name].readers():
            raise GleaneryError(f"{self.spec_path}: `{name}` is no longer read by `landmarks`.")
        records = {s: preview(s, spec, name, self.settings.records) for s in self.folder.samples}
        given = self._learner.given(examples)
        misses = [miss for s, one in given for miss in check(s, one, records[s], learnt)]
        return Outcome(name, learnt, text, spec, records, misses, {s for s, _ in given})

    def verify(self, examples: Examples, outcome: Outcome) -> None:
        """Read the examples as a run will, from the PDFs' own characters."""
        alone = replace(outcome.spec, records={outcome.name: outcome.spec.records[outcome.name]})
        outcome.misses = []
        for sample, example in self._learner.given(examples):
            records = harvest_document(
                sample.document, alone, pdf=sample.path, settings=self.settings.records
            )
            outcome.records[sample] = records
            outcome.misses += check(sample, example, records, outcome.learnt)

    def save(self, examples: Examples, outcome: Outcome | None) -> None:
        """The examples are written first, as the spec can be learnt from them again."""
        write_examples(self.settings.store, examples)
        text = outcome.text if outcome else without(self._text(), examples.type, examples.written)
        write_bytes(self.spec_path, (text or self._starter).encode())
        examples.written = outcome.learnt.record_type if outcome else {}
        write_examples(self.settings.store, examples)

    def _text(self) -> str:
        try:
            text = self.spec_path.read_text("utf-8-sig") if self.spec_path.exists() else ""
        except UnicodeError:
            raise GleaneryError(f"{self.spec_name} is not UTF-8 text. Save it as that.") from None
        return "" if text == self._starter else text


def _type_name(corpus: str) -> str:
    name = field_name(corpus) or "record"
    return f"{name}_" if name.lower() in RESERVED_TABLES else name
