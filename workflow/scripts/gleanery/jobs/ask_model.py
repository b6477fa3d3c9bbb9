"""Let the language model complete every document's harvest. One job, so that it loads once."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from gleanery.extract.notes import NOTES, Notes
from gleanery.extract.readers.model.asking import Harvest, ModelReader
from gleanery.extract.review.decisions import DecisionStore
from gleanery.extract.spec.load import load_spec
from gleanery.jobs.cache import Cache, UsedKeys
from gleanery.jobs.conversations import or_reason
from gleanery.jobs.fingerprint import content_digest, digest
from gleanery.jobs.harvest import (
    ARTEFACTS,
    Harvester,
    fail,
    read_result,
    with_warnings,
    write_result,
)
from gleanery.jobs.harvest_plan import draft_folder
from gleanery.jobs.hashing import require_unchanged
from gleanery.jobs.job import Job, Ticket
from gleanery.jobs.model_jobs import model_for
from gleanery.jobs.progress import Progress
from gleanery.jobs.runner import Step, run_step
from gleanery.llm.model import Conversation
from gleanery.model.catalog import Catalog, Entry, read_catalog, write_catalog
from gleanery.model.document import read_document
from gleanery.model.paths import HARVEST
from gleanery.model.settings.models import Role
from gleanery.model.settings.root import Settings


def run(job: Job) -> None:
    """No harvest is written until every document has its answers."""
    spec = load_spec(job.settings)
    receipts = sorted(job.paths.receipt("parse", "").parent.glob("*.json"))
    shards = {path.stem: read_catalog(path).entries for path in receipts}
    harvester = Harvester(job, spec, DecisionStore(job.settings.store))
    with TemporaryDirectory(dir=job.paths.work) as scratch:
        asking = _Asking(job, ModelReader.of(spec, job.settings), harvester, Path(scratch))
        asking.ask(entry for entries in shards.values() for entry in entries)
        step = Step(asking.key_to_finish, asking.finish, fail, owns=ARTEFACTS)
        for shard, entries in shards.items():
            finishing = replace(job, ticket=Ticket("finish_harvest", job.fingerprint, {}, shard))
            run_step(finishing, entries, step)
            receipt = Catalog(entries=with_warnings(entries, job.paths))
            write_catalog(job.paths.receipt("harvest", shard), receipt)


def ahead(
    settings: Settings, entries: Sequence[Entry]
) -> tuple[Role, Iterable[Conversation[object]]] | None:
    """For `gleanery estimate`, which also counts where no model is set yet."""
    if not entries:
        return None
    spec = load_spec(settings)
    # The harvest's own ticket lets it reuse what the spec's readers have cached.
    ticket = max(settings.paths.ticket("harvest", "").parent.glob("*.json"), key=os.path.getmtime)
    job = replace(Job.load(ticket, threads=1), settings=settings)
    harvester = Harvester(job, spec, DecisionStore(settings.store))
    reader = ModelReader.of(spec, settings)

    def conversation(entry: Entry) -> Conversation[object]:
        document = read_document(settings.paths.final_document(entry.id))
        records, notes = harvester.read(entry, document)
        return (yield from reader.read(document, Path(entry.path), Harvest(notes.parts, records)))

    return settings.models.text, (or_reason(conversation(e), e) for e in entries)


@dataclass(frozen=True)
class _Asking:
    job: Job
    reader: ModelReader
    harvester: Harvester
    answered: Path
    """Holds a folder for each document, with its harvest before review decisions."""

    def ask(self, entries: Iterable[Entry]) -> None:
        progress = Progress(self.job.paths, self.job.ticket.stage)
        used = UsedKeys(self.job.settings.cache, self.job.paths, self.job.name)
        with model_for(self.job, self.job.settings.models.text) as model:
            for _ in model.converse(self._answer(entry, used) for entry in entries):
                progress.advance()
        used.forget_earlier()

    def key_to_finish(self, entry: Entry) -> object:
        return (
            content_digest([self.answered / entry.id]),
            entry.sha256,
            self.harvester.decided(entry),
        )

    def finish(self, entry: Entry, folder: Path) -> None:
        self.harvester.finish(entry, *read_result(self.answered / entry.id), folder)

    def _answer(self, entry: Entry, used: UsedKeys) -> Conversation[None]:
        paths, cache = self.job.paths, Cache(self.job.settings.cache / self.job.ticket.stage)
        draft, folder = draft_folder(paths, entry.id), self.answered / entry.id
        inputs = content_digest([paths.final_document(entry.id), draft / HARVEST, draft / NOTES])
        key = digest(self.job.fingerprint, inputs)
        used.add(key)
        if cache.restore(key, folder):
            return
        outcome = yield from or_reason(self._read(entry, draft, folder), entry)
        if isinstance(outcome, str):
            records, notes = read_result(draft)
            notes.warnings.append(outcome)
            write_result(folder, records, notes)
        else:
            cache.keep(key, folder)

    def _read(self, entry: Entry, draft: Path, folder: Path) -> Conversation[None]:
        records, notes = read_result(draft)
        if notes.parts:
            document = read_document(self.job.paths.final_document(entry.id))
            before = Harvest(notes.parts, records)
            after = yield from self.reader.read(document, Path(entry.path), before)
            require_unchanged(entry)
            records = after.records
            notes = Notes(parts=list(after.parts), warnings=[*notes.warnings, *after.warnings])
        write_result(folder, records, notes)
