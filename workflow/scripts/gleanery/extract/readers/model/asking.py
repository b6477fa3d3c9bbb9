"""The conversation about one document: its doubtful parts first, then what is open in each."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from gleanery.extract.gate.identity import link_parents
from gleanery.extract.gate.judge import Gate
from gleanery.extract.gate.places import Places
from gleanery.extract.gate.verify import Verifier
from gleanery.extract.harvest import harvest_document
from gleanery.extract.proposal import Source
from gleanery.extract.readers.model.coordinates import ask_coordinates
from gleanery.extract.readers.model.excerpts import Excerpts
from gleanery.extract.readers.model.fields import ask_fields
from gleanery.extract.readers.model.lists import ask_list
from gleanery.extract.readers.model.merge import merged, name_new_records
from gleanery.extract.readers.model.options import RecordOptions
from gleanery.extract.readers.model.pages import PartQuestion
from gleanery.extract.readers.model.task import READER, Prompts, Scope, Task
from gleanery.extract.spec.model import Spec
from gleanery.llm.model import Conversation
from gleanery.model.document import Document
from gleanery.model.record import Part, Record
from gleanery.model.settings.records import RecordSettings
from gleanery.model.settings.root import Settings
from gleanery.pdf.characters import PageCharacters
from gleanery.pdf.files import load_page, open_pdf

# These see every row, so an empty cell or a missing table is their answer.
ROW_READERS = frozenset({"listing", "lines", "statement", "pairs"})


@dataclass
class Harvest:
    """What has been read of one document."""

    parts: Sequence[Part]
    records: list[Record]
    warnings: Sequence[str] = ()


@dataclass(frozen=True)
class ModelReader:
    spec: Spec
    prompts: Prompts
    settings: RecordSettings

    @classmethod
    def of(cls, spec: Spec, settings: Settings) -> ModelReader:
        return cls(spec, Prompts.of(settings), settings.records)

    def read(self, document: Document, pdf: Path, before: Harvest) -> Conversation[Harvest]:
        """Complete the spec readers' harvest, whose records it may change in place."""
        cutter, records = Excerpts(document), before.records
        parts = yield from self._settle_parts(document, before.parts, cutter)
        if parts != list(before.parts):
            records = harvest_document(
                document, self.spec, pdf=pdf, settings=self.settings, parts=parts
            )
        with open_pdf(pdf) as opened:
            verifier = Verifier(lambda number: PageCharacters(load_page(opened, number)))
            scopes = list(self.scopes(document, parts, records, verifier, cutter))
            tasks = [task for scope in scopes for task in _tasks(scope)]
            answers = yield [task.request for task in tasks]
            for task, answer in zip(tasks, answers, strict=True):
                task.apply(answer)
        warnings = [warning for scope in scopes for warning in scope.warnings]
        if problems := [answer.problem for answer in answers if answer.problem]:
            warnings.append(
                f"{len(problems)} of {len(tasks)} requests are unanswered: {problems[0]}"
            )
        return Harvest(parts, _gathered(scopes), warnings)

    def _settle_parts(
        self, document: Document, parts: Sequence[Part], cutter: Excerpts
    ) -> Conversation[list[Part]]:
        doubtful = (part for part in parts if part.needs_review and part.type)
        every = {p: PartQuestion(p, document, self.spec.documents, cutter) for p in doubtful}
        questions = {part: question for part, question in every.items() if question.can_be_asked}
        answers = yield [question.request(self.prompts) for question in questions.values()]
        settled = {p: questions[p].parts(a) for p, a in zip(questions, answers, strict=True)}
        return [new for part in parts for new in settled.get(part, [part])]

    def scopes(
        self,
        document: Document,
        parts: Sequence[Part],
        records: Sequence[Record],
        verifier: Verifier,
        cutter: Excerpts,
    ) -> Iterator[Scope]:
        places = Places(document)
        part_of = {n: part for part in parts for n in range(part.first_page, part.last_page + 1)}
        for name, kind in self.spec.records.items():
            read: dict[Part, list[Record]] = {
                part: []
                for part in parts
                if part.type and (not kind.document or part.type in kind.document)
            }
            part = next(iter(read), None)
            for record in (record for record in records if record.type == name):
                # A record with no evidence stays with the one before it.
                part = part_of[record.page] if record.page else part
                read.setdefault(part or parts[0], []).append(record)
            for part, own in read.items():
                pages = document.pages[part.first_page - 1 : part.last_page]
                vocabularies, overlays = self.spec.vocabularies_of(kind), self.spec.overlays
                source = Source(document, pages, part.type, kind, vocabularies, overlays=overlays)
                gate = Gate(name, source, verifier, places, self.settings)
                yield Scope(gate, part, own, self.prompts, cutter)


def _tasks(scope: Scope) -> Iterator[Task]:
    kind = scope.source.record_type
    readers = set(kind.readers())
    options = kind.options(RecordOptions) if READER in readers else RecordOptions()
    is_left_to_model = not readers or (READER in readers and not scope.records)
    if "quantities" in readers:
        yield from ask_coordinates(scope)
    elif is_left_to_model and options.many:
        yield from ask_list(scope, options)
    elif len(scope.records) <= 1 and not readers & ROW_READERS:
        yield from ask_fields(scope)


def _gathered(scopes: Sequence[Scope]) -> list[Record]:
    """Parents come before their children among the scopes, as in the spec."""
    found: dict[str, dict[Part, list[Record]]] = {}
    for scope in scopes:
        found.setdefault(scope.gate.name, {})[scope.part] = merged(scope) + scope.suggested
    for by_part in found.values():
        name_new_records([record for records in by_part.values() for record in records])
    for scope in scopes:
        parents = found.get(scope.source.record_type.parent or "", {}).get(scope.part, [])
        orphans = [record for record in found[scope.gate.name][scope.part] if not record.parent]
        link_parents(orphans, [p for p in parents if p.status != "refused" and not p.completes])
    return [r for by_part in found.values() for records in by_part.values() for r in records]
