"""Read the records of one shard's documents."""

import sys
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from gleanery.extract.bundles.classify import Example
from gleanery.extract.bundles.parts import write_parts
from gleanery.extract.harvest import find_parts, harvest_document
from gleanery.extract.notes import NOTES, Notes, read_notes, write_notes
from gleanery.extract.review.apply import apply_to_records, note_part_decisions
from gleanery.extract.review.decisions import DecisionStore
from gleanery.extract.review.settle import answers_on, settle
from gleanery.extract.spec.load import load_spec
from gleanery.jobs.harvest_examples import decided_examples, examples_in_files
from gleanery.jobs.harvest_plan import (
    asks_model,
    decisions_digest,
    example_files,
    parts_digest,
    type_digests,
)
from gleanery.jobs.hashing import require_unchanged
from gleanery.jobs.job import Job
from gleanery.jobs.runner import Step, run_step
from gleanery.model.catalog import Entry
from gleanery.model.digests import content_digest, digest
from gleanery.model.document import Document, read_document
from gleanery.model.files import sha256_of
from gleanery.model.paths import HARVEST, Paths
from gleanery.model.record import Record, read_harvest, write_harvest

PARTS_FOLDER = "parts"
ARTEFACTS = [HARVEST, NOTES, PARTS_FOLDER]


def run(job: Job) -> list[Entry]:
    """With a language model, the result is a draft that the job `ask_model` finishes."""
    harvester, entries = Harvester(job), job.parsed()
    into = partial(draft_folder, job.paths) if harvester.is_draft else job.paths.folder
    run_step(job, entries, Step(harvester.key, harvester.build, fail, owns=ARTEFACTS), into)
    return with_warnings(entries, into)


def draft_folder(paths: Paths, document_id: str) -> Path:
    """Where the spec readers' harvest waits for the model reader."""
    return paths.work / "before_model" / document_id


def with_warnings(entries: list[Entry], folder: Callable[[str], Path]) -> list[Entry]:
    found = (replace(e, warnings=read_notes(folder(e.id) / NOTES).warnings) for e in entries)
    return [entry for entry in found if entry.warnings]


class Harvester:
    def __init__(self, job: Job) -> None:
        self.job, self.spec = job, load_spec(job.settings)
        self.decisions = DecisionStore(job.settings.store)
        self.is_draft = asks_model(job.settings, self.spec)
        self._types = type_digests(self.spec)

    @cached_property
    def _splitting(self) -> str:
        taught = decisions_digest(self.decisions.files(subject="part"))
        parses = [self.job.paths.example(sha256_of(path)) for path in example_files(self.spec)]
        return digest(parts_digest(self.spec), content_digest(parses), taught)

    @cached_property
    def _examples(self) -> list[Example]:
        return [
            *examples_in_files(self.spec, self.job.paths),
            *decided_examples(self.spec, self.decisions),
        ]

    def key(self, entry: Entry) -> object:
        document = sha256_of(self.job.paths.final_document(entry.id))
        return document, self._splitting, self._types, self.decided(entry), self.is_draft

    def decided(self, entry: Entry) -> str:
        answers = answers_on(self.spec, entry.sha256)
        return digest(decisions_digest(self.decisions.files(entry.sha256)), answers)

    def build(self, entry: Entry, folder: Path) -> None:
        records, notes = self.read(entry, read_document(self.job.paths.final_document(entry.id)))
        if self.is_draft:
            write_result(folder, records, notes)
        else:
            self.finish(entry, records, notes, folder)

    def read(self, entry: Entry, document: Document) -> tuple[list[Record], Notes]:
        """What the spec's readers find, before any decision on a record."""
        if not document.pages:
            return [], Notes()
        settings = self.job.settings.records
        decided = [d.part for d in self.decisions.read(entry.sha256)[0] if d.part]
        parts = find_parts(document, self.spec, settings, examples=self._examples, decided=decided)
        content = digest(sha256_of(self.job.paths.final_document(entry.id)), parts)
        records = harvest_document(
            document,
            self.spec,
            pdf=Path(entry.path),
            settings=settings,
            parts=parts,
            recall=partial(self._recall, entry, content),
        )
        return records, Notes(parts=parts)

    def finish(self, entry: Entry, records: list[Record], notes: Notes, folder: Path) -> None:
        """Cut out the parts, let reviewers have the last word, and write the harvest."""
        if notes.parts:
            if self.spec.documents:
                typed = [part for part in notes.parts if part.type]
                write_parts(Path(entry.path), entry.sha256, typed, folder / PARTS_FOLDER)
            decisions = self.decisions.read(entry.sha256)[0]
            note_part_decisions(decisions, notes)
            document = self.job.paths.final_document(entry.id)
            settle(records, self.spec, entry.sha256, document, decisions, notes)
            apply_to_records(records, decisions, notes)
            if self.spec.records and not records:
                notes.warnings.append("the spec finds no records in it")
        write_result(folder, records, notes)

    def _recall(
        self, entry: Entry, content: str, name: str, read: Callable[[], list[Record]]
    ) -> list[Record]:
        """Each record type is cached alone, so that a change to one reads no other again."""
        cache = self.job.cache("records")
        key = digest(self.job.fingerprint, content, self._types[name])
        with TemporaryDirectory() as scratch:
            if not cache.restore(key, Path(scratch)):
                print(f"reading {name} in {entry.id}", file=sys.stderr)
                write_harvest(Path(scratch, HARVEST), read())
                require_unchanged(entry)
                cache.keep(key, Path(scratch))
            return read_harvest(Path(scratch, HARVEST))


def write_result(folder: Path, records: list[Record], notes: Notes) -> None:
    write_harvest(folder / HARVEST, records)
    write_notes(folder / NOTES, notes)


def read_result(folder: Path) -> tuple[list[Record], Notes]:
    return read_harvest(folder / HARVEST), read_notes(folder / NOTES)


def fail(entry: Entry, folder: Path, reason: str) -> None:
    write_result(folder, [], Notes(warnings=[f"no records were read: {reason}"]))
