"""Read the records of one shard's documents."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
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
from gleanery.extract.spec.load import load_spec
from gleanery.extract.spec.model import Spec
from gleanery.jobs.cache import Cache
from gleanery.jobs.fingerprint import digest
from gleanery.jobs.harvest_examples import decided_examples, examples_in_files
from gleanery.jobs.harvest_plan import parts_digest, type_digests
from gleanery.jobs.hashing import require_unchanged
from gleanery.jobs.job import Job
from gleanery.jobs.runner import Step, run_step
from gleanery.model.catalog import Entry
from gleanery.model.document import read_document
from gleanery.model.files import sha256_of
from gleanery.model.paths import HARVEST
from gleanery.model.record import Record, read_harvest, write_harvest

PARTS_FOLDER = "parts"


def run(job: Job) -> None:
    harvester = _Harvester(job, load_spec(job.settings), DecisionStore(job.settings.store))
    entries = job.entries_after("parse")
    step = Step(harvester.key, harvester.build, _fail, owns=[HARVEST, NOTES, PARTS_FOLDER])
    run_step(job, entries, step)
    notes = (read_notes(job.paths.folder(entry.id) / NOTES) for entry in entries)
    job.write_receipt(
        [replace(entry, warnings=note.warnings) for entry, note in zip(entries, notes, strict=True)]
    )


@dataclass
class _Harvester:
    job: Job
    spec: Spec
    decisions: DecisionStore

    @cached_property
    def _types(self) -> dict[str, str]:
        return type_digests(self.spec)

    @cached_property
    def _splitting(self) -> str:
        taught = [file.name for file in self.decisions.files(subject="part")]
        return digest(parts_digest(self.spec), taught)

    @cached_property
    def _examples(self) -> list[Example]:
        return [
            *examples_in_files(self.spec, self.job),
            *decided_examples(self.spec, self.decisions),
        ]

    def key(self, entry: Entry) -> object:
        decided = [file.name for file in self.decisions.files(entry.sha256)]
        return sha256_of(self.job.paths.document(entry.id)), self._splitting, self._types, decided

    def build(self, entry: Entry, folder: Path) -> None:
        path = self.job.paths.document(entry.id)
        document = read_document(path)
        decisions = self.decisions.read(entry.sha256)[0] if document.pages else []
        settings = self.job.settings.records
        decided = [decision.part for decision in decisions if decision.part]
        examples = self._examples if document.pages else []
        parts = find_parts(document, self.spec, settings, examples=examples, decided=decided)
        notes = Notes(parts=parts)
        if parts and self.spec.documents:
            typed = [part for part in parts if part.type]
            write_parts(Path(entry.path), entry.sha256, typed, folder / PARTS_FOLDER)
        records = harvest_document(
            document,
            self.spec,
            pdf=Path(entry.path),
            settings=settings,
            parts=parts,
            recall=partial(self._recall, entry, digest(sha256_of(path), parts)),
        )
        note_part_decisions(decisions, notes)
        apply_to_records(records, decisions, notes)
        if document.pages and self.spec.records and not records:
            notes.warnings.append("the spec finds no records in it")
        write_harvest(folder / HARVEST, records)
        write_notes(folder / NOTES, notes)

    def _recall(
        self, entry: Entry, content: str, name: str, read: Callable[[], list[Record]]
    ) -> list[Record]:
        """Each record type is cached alone, so that a change to one reads no other again."""
        cache = Cache(self.job.settings.cache / "records")
        key = digest(self.job.fingerprint, content, self._types[name])
        with TemporaryDirectory() as scratch:
            if not cache.restore(key, Path(scratch)):
                print(f"reading {name} in {entry.id}", file=sys.stderr)
                write_harvest(Path(scratch, HARVEST), read())
                require_unchanged(entry)
                cache.keep(key, Path(scratch))
            return read_harvest(Path(scratch, HARVEST))


def _fail(entry: Entry, folder: Path, reason: str) -> None:
    write_harvest(folder / HARVEST, [])
    write_notes(folder / NOTES, Notes(warnings=[f"no records were read: {reason}"]))
