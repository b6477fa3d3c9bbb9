"""Let the language model complete every document's harvest. One job, so that it loads once."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from gleanery.extract.notes import NOTES, Notes
from gleanery.extract.readers.model.asking import Harvest, ModelReader
from gleanery.jobs.harvest import (
    ARTEFACTS,
    Harvester,
    draft_folder,
    fail,
    read_result,
    with_warnings,
    write_result,
)
from gleanery.jobs.harvest_plan import harvest_settings, questions_digest, reader_prompts
from gleanery.jobs.hashing import require_unchanged
from gleanery.jobs.job import Job, Order
from gleanery.jobs.model_jobs import model_for
from gleanery.jobs.progress import Progress
from gleanery.jobs.runner import Step, run_step
from gleanery.llm.conversations import or_reason, with_completeness
from gleanery.llm.model import Conversation
from gleanery.model.catalog import Entry
from gleanery.model.digests import content_digest, digest
from gleanery.model.document import read_document
from gleanery.model.paths import HARVEST
from gleanery.model.settings.models import Role
from gleanery.model.settings.root import Settings


def run(job: Job) -> list[Entry]:
    """No harvest is written until every document has its answers."""
    harvester, entries = Harvester(job), job.catalog().entries
    with TemporaryDirectory(dir=job.paths.work) as scratch:
        asking = _Asking(
            job, ModelReader.of(harvester.spec, job.settings), harvester, Path(scratch)
        )
        with model_for(job, job.settings.models.text) as model:
            progress = Progress(job.paths, job.order.stage)
            for _ in model.converse(map(asking.answer, entries)):
                progress.advance()
        run_step(job, entries, Step(asking.key_to_finish, asking.finish, fail, owns=ARTEFACTS))
    return with_warnings(entries, job.paths.folder)


def ahead(
    settings: Settings, entries: Sequence[Entry]
) -> tuple[Role, Iterable[Conversation[object]]] | None:
    """For `gleanery estimate`, which also counts where no model is set yet."""
    if not entries:
        return None
    # As the harvest's own job, it reuses what the spec's readers have cached.
    order = Order("harvest", "", harvest_settings(settings), ["corpus_folders", "models", "store"])
    harvester = Harvester(Job(settings, order))
    reader = ModelReader.of(harvester.spec, settings)

    def conversation(entry: Entry) -> Conversation[object]:
        document = read_document(settings.paths.final_document(entry.id))
        records, notes = harvester.read(entry, document)
        return (yield from reader.read(document, Path(entry.path), Harvest(notes.parts, records)))

    return settings.models.text, (or_reason(conversation(e), e) for e in entries)


@dataclass
class _Asking:
    job: Job
    reader: ModelReader
    harvester: Harvester
    answered: Path
    """Holds a folder for each document, with its harvest before review decisions."""

    @cached_property
    def _questions(self) -> str:
        prompts = content_digest(reader_prompts(self.job.settings))
        return digest(questions_digest(self.harvester.spec), prompts)

    def key_to_finish(self, entry: Entry) -> object:
        return (
            content_digest([self.answered / entry.id]),
            entry.sha256,
            self.harvester.decided(entry),
            self._questions,
        )

    def finish(self, entry: Entry, folder: Path) -> None:
        self.harvester.finish(entry, *read_result(self.answered / entry.id), folder)

    def answer(self, entry: Entry) -> Conversation[None]:
        paths, cache = self.job.paths, self.job.cache()
        draft, folder = draft_folder(paths, entry.id), self.answered / entry.id
        inputs = content_digest([paths.final_document(entry.id), draft / HARVEST, draft / NOTES])
        key = digest(self.job.fingerprint, self._questions, inputs)
        if cache.restore(key, folder):
            return
        reading = or_reason(self._read(entry, draft, folder), entry)
        outcome, is_complete = yield from with_completeness(reading)
        if isinstance(outcome, str):
            records, notes = read_result(draft)
            notes.warnings.append(outcome)
            write_result(folder, records, notes)
        elif is_complete:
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
