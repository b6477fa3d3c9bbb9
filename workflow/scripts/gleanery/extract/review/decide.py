"""Make review decisions: what a review screen or a notebook calls."""

from __future__ import annotations

import getpass
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from gleanery.extract.bundles.classify import examples_of
from gleanery.extract.gate.values import Conventions, UnreadableError, type_text
from gleanery.extract.review.decisions import Action, Decision, DecisionStore, Seen
from gleanery.extract.spec.model import Spec
from gleanery.model.catalog import Entry
from gleanery.model.document import Document
from gleanery.model.errors import GleaneryError, nearest
from gleanery.model.record import Part, Record

CORRECTED = "repaired"


@dataclass(frozen=True)
class Reviewer:
    """Stores one person's decisions. They reach the tables and the graph on the next run."""

    store: DecisionStore
    spec: Spec
    name: str = field(default_factory=getpass.getuser)

    def accept(self, entry: Entry, record: Record, note: str = "") -> Decision:
        return self._decide(entry, record, "accept", {}, note)

    def reject(self, entry: Entry, record: Record, note: str = "") -> Decision:
        return self._decide(entry, record, "reject", {}, note)

    def correct(
        self, entry: Entry, record: Record, values: Mapping[str, object], note: str = ""
    ) -> Decision:
        """Accept the record with these values. Text is read by the field's type; None clears."""
        typed = {name: self._typed(record, name, value) for name, value in values.items()}
        return self._decide(entry, record, "correct", typed, note)

    def agree(self, entry: Entry, record: Record, other: Decision) -> Decision:
        """Settle a dispute as one of its sides had it."""
        return self._decide(entry, record, other.action, other.corrections, other.note)

    def withdraw(self, decision: Decision) -> Decision:
        """From now on it is as if the decision, anybody's, had never been made."""
        withdrawal = Decision(
            sha256=decision.sha256,
            file=decision.file,
            reviewer=self.name,
            action="withdraw",
            record=decision.record,
            part=decision.part,
            withdraws=decision.id,
        )
        return self.store.add(withdrawal)

    def set_part(
        self,
        entry: Entry,
        document: Document,
        document_type: str | None,
        first_page: int,
        last_page: int,
    ) -> Decision:
        """Declare these pages one document of this type; with None, pages not to be read."""
        if not 1 <= first_page <= last_page <= len(document.pages):
            raise GleaneryError(f"{entry.file} has no pages {first_page} to {last_page}.")
        if document_type is not None and document_type not in self.spec.documents:
            guess = nearest(document_type, self.spec.documents)
            hint = f" Did you mean `{guess}`?" if guess else ""
            raise GleaneryError(f"There is no document type `{document_type}`.{hint}")
        examples = examples_of(document_type or "", document.pages[first_page - 1 : last_page])
        decision = Decision(
            sha256=entry.sha256,
            file=entry.file,
            reviewer=self.name,
            action="correct" if document_type else "reject",
            part=Part(document_type or "", first_page, last_page),
            page_terms=[sorted(example.terms) for example in examples],
        )
        return self.store.add(decision)

    def _decide(
        self, entry: Entry, record: Record, action: Action, values: dict[str, Any], note: str
    ) -> Decision:
        location, fields = record.location, record.fields.items()
        earlier = {name: field.value for name, field in fields if CORRECTED in field.flags}
        earlier |= self._unapplied_corrections(entry, record)
        seen = Seen(
            id=record.id,
            type=record.type,
            page=record.page,
            box=location.box if location else None,
            values=record.values,
            decision=record.decision,
            question=record.question if record.status == "review" else "",
        )
        decision = Decision(
            sha256=entry.sha256,
            file=entry.file,
            reviewer=self.name,
            action=action,
            record=seen,
            corrections={} if action == "reject" else earlier | values,
            note=note,
        )
        return self.store.add(decision)

    def _unapplied_corrections(self, entry: Entry, record: Record) -> dict[str, Any]:
        """This person's own, which the record would show if there had been a run since."""
        for decision in reversed(self.store.read(entry.sha256, "record")[0]):
            seen = decision.record
            is_own = decision.reviewer == self.name and decision.id > record.decision
            if is_own and seen and seen.id == record.id:
                return decision.corrections if decision.vouches_for(record.values) else {}
        return {}

    def _typed(self, record: Record, name: str, value: object) -> Any:
        kind = self.spec.records[record.type]
        if name not in kind.fields:
            guess = nearest(name, kind.fields)
            raise GleaneryError(f"`{record.type}` has no field `{name}`. Did you mean `{guess}`?")
        spec, vocabulary = kind.fields[name], self.spec.vocabularies_of(kind).get(name)
        if value is None:
            return None
        # Python writes its numbers with a point; a person's `1.234` stays ambiguous.
        conventions = Conventions(None if isinstance(value, str) else ".")
        try:
            return type_text(
                str(value).strip(), spec, conventions, vocabulary, record.fields[name].unit
            )
        except UnreadableError as error:
            raise GleaneryError(f"{name}: {error}.") from None
