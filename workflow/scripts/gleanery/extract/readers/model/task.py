"""What the ways of asking have in common."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import msgspec

from gleanery.extract.gate.judge import Gate
from gleanery.extract.proposal import Proposal, Source
from gleanery.extract.readers.model.excerpts import Excerpt, Excerpts
from gleanery.extract.readers.model.retrieval import fold_text
from gleanery.llm.messages import Answer, Request
from gleanery.llm.prompts import read_prompt
from gleanery.model.record import Part, Record
from gleanery.model.settings.root import Settings
from gleanery.values.digits import DecimalMark, decimal_mark_of

READER = "model"


class Prompts(msgspec.Struct, frozen=True):
    """`reader` holds the rules of every request; each of the others adds one kind of task."""

    reader: str
    fields: str
    records: str
    coordinates: str
    pages: str

    @classmethod
    def of(cls, settings: Settings) -> Prompts:
        return cls(*(read_prompt(settings, f"model_{name}") for name in cls.__struct_fields__))


@dataclass
class Scope:
    """One record type in one part of a document, with what has been read of it."""

    gate: Gate
    part: Part
    records: list[Record]
    prompts: Prompts
    cutter: Excerpts
    added: list[Record] = field(default_factory=list)
    promoted: list[Record] = field(default_factory=list)
    """Records that were in review and that the model's answer completed."""
    suggested: list[Record] = field(default_factory=list)
    """Each holds one field for an accepted record, and waits for a reviewer."""
    warnings: list[str] = field(default_factory=list)

    @property
    def source(self) -> Source:
        return self.gate.source

    @cached_property
    def excerpts(self) -> list[Excerpt]:
        return self.cutter.of_pages(range(self.part.first_page, self.part.last_page + 1))

    @cached_property
    def folded_text(self) -> str:
        return fold_text(" ".join(word.text for page in self.source.pages for word in page.words))

    @cached_property
    def decimal_mark(self) -> DecimalMark | None:
        texts = (span.text for excerpt in self.excerpts for span in excerpt.body)
        return decimal_mark_of(texts, self.source.document.language)

    def instructions(self, task: str, lines: Sequence[str]) -> str:
        return "\n\n".join([self.prompts.reader, task, "\n".join(lines)])

    def judge(self, proposal: Proposal, reader: str = READER) -> Record:
        if self.part.needs_review:
            proposal.doubts.append("the type or the pages of its document are uncertain")
        return self.gate.judge(proposal, reader)

    def judge_field(self, name: str, proposal: Proposal) -> Record:
        """The gate's verdict on one field, as if the record had no other."""
        kind = self.source.record_type
        alone = kind.model_copy(update={"fields": {name: kind.fields[name]}})
        gate = replace(self.gate, source=replace(self.source, record_type=alone))
        return gate.judge(proposal, READER)


@dataclass(frozen=True)
class Task:
    """A request, and what to do with its answer."""

    request: Request
    apply: Callable[[Answer], None]
