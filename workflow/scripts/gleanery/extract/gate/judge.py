"""Accept a proposed record, send it to review or refuse it."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

import msgspec

from gleanery.extract.evidence import printed
from gleanery.extract.gate.charts import ChartValues
from gleanery.extract.gate.places import Places
from gleanery.extract.gate.values import Conventions, UnreadableError, WrongUnitError, type_claim
from gleanery.extract.gate.verify import Verifier
from gleanery.extract.proposal import Claim, Proposal, Source
from gleanery.extract.spec.model import MEASURES, FieldSpec
from gleanery.extract.values.vocabulary import is_out
from gleanery.model.record import Cause, Evidence, Field, Record, Witness
from gleanery.model.settings.records import RecordSettings
from gleanery.values.check_digits import passes
from gleanery.values.currencies import candidates_of

ANSWERED = ("read", "derived")
OPEN = ("unanswered", "exhausted", "unbacked")
WEAKENING_FLAGS = ("computed", "repaired", "not_located", "conflict")
SHARED = "shared"
_NO_CLAIM = Claim()


@dataclass
class _Findings:
    doubts: list[str] = field(default_factory=list)
    refusals: list[str] = field(default_factory=list)


@dataclass
class Gate:
    """Judges what readers propose for one record type in one part of a document."""

    name: str
    source: Source
    verifier: Verifier
    places: Places
    settings: RecordSettings
    _judged: dict[Hashable, tuple[Field, _Findings]] = field(default_factory=dict, init=False)

    def judge(self, proposal: Proposal, reader: str) -> Record:
        findings = _Findings(list(proposal.doubts), list(filter(None, [proposal.refusal])))
        names = self.source.record_type.fields
        fields = {name: self._field(name, proposal, findings) for name in names}
        anchor = next((name for name in self._anchors if printed(fields[name].evidence)), "")
        record = Record(
            type=self.name,
            confidence=round(proposal.confidence, 3),
            reader=reader,
            anchor=anchor,
            fields=fields,
        )
        findings.doubts += self._doubts(record)
        findings.refusals += self._refusals(record)
        if shared := tuple(proposal.shared_doubts):
            # A reader may say of a whole table what the gate finds in each record.
            findings.doubts = [
                d for d in findings.doubts if not any(s.startswith(d) for s in shared)
            ]
        if proposal.shared_doubts and not findings.doubts and not findings.refusals:
            asked = "|".join([self.name, *proposal.shared_doubts])
            record.question = hashlib.sha256(asked.encode()).hexdigest()[:12]
            for name in fields.keys() & set(proposal.shared_fields):
                fields[name].flags = [*fields[name].flags, SHARED]
        own = [
            Cause("own", doubt, "", cause.place)
            for cause in proposal.causes[:1]
            for doubt in findings.doubts
        ]
        findings.doubts += proposal.shared_doubts
        record.status = (
            "refused" if findings.refusals else "review" if findings.doubts else "accepted"
        )
        record.causes = [*proposal.causes, *own] if record.status == "review" else []
        record.reason = proposal.refusal or "; ".join(
            dict.fromkeys(findings.refusals or findings.doubts)
        )
        grade(record)
        return record

    def _field(self, name: str, proposal: Proposal, findings: _Findings) -> Field:
        """Many records share a header or a heading, which is judged once."""
        claim = proposal.claims.get(name) or _NO_CLAIM
        key = (name, proposal.decimal_mark, *claim.signature())
        if key not in self._judged:
            own = _Findings()
            self._judged[key] = self._read(name, claim, proposal, own), own
        judged, own = self._judged[key]
        findings.doubts += own.doubts
        findings.refusals += own.refusals
        return msgspec.structs.replace(judged)

    def _read(self, name: str, claim: Claim, proposal: Proposal, findings: _Findings) -> Field:
        spec = self.source.record_type.fields[name]
        findings.doubts += (f"{name}: {doubt}" for doubt in claim.doubts)
        findings.doubts += (witness.note for witness in claim.witnesses if not witness.agrees)
        if claim.state not in ANSWERED:
            return Field(claim.state, None, evidence=claim.evidence, flags=claim.flags)
        try:
            if (confirmed := [*map(self._confirmed, claim.evidence)]) != claim.evidence:
                claim = replace(claim, evidence=confirmed)
            if claim.state == "read" and claim.value is not None and not claim.evidence:
                raise UnreadableError(f"'{claim.value}' has no evidence")
            conventions = self._conventions(spec.type, proposal)
            typed = type_claim(claim, spec, conventions, self.source.vocabularies.get(name))
            if self.source.document.charts and spec.type in (*MEASURES, "integer"):
                typed.doubts += self._charted(typed.field, claim, spec)
        except (UnreadableError, WrongUnitError) as error:
            listed = findings.refusals if isinstance(error, WrongUnitError) else findings.doubts
            listed.append(f"{name}: {error}")
            return Field("unbacked", None, evidence=claim.evidence, flags=claim.flags)
        findings.doubts += (f"{name}: {doubt}" for doubt in typed.doubts)
        typed.field.witnesses = claim.witnesses
        text = printed(claim.evidence)
        if spec.pattern and text and not re.fullmatch(spec.pattern, text):
            findings.doubts.append(f"{name}: '{text}' does not match its pattern")
        if spec.check and text:
            agrees = passes(spec.check, text)
            note = spec.check if agrees else f"{name}: the check digits of '{text}' are wrong"
            typed.field.witnesses = [*claim.witnesses, Witness("check_digit", note, agrees=agrees)]
            findings.doubts += [] if agrees else [note]
        if typed.field.value is None and spec.default is not None:
            default = Claim(value=spec.default, state="derived")
            return type_claim(default, spec, conventions, self.source.vocabularies.get(name)).field
        if spec.type == "money" and len(candidates_of(typed.field.unit)) > 1:
            self._settle_currency(typed.field)
        return typed.field

    def _charted(self, value: Field, claim: Claim, spec: FieldSpec) -> list[str]:
        def typed(other: Claim) -> Field:
            return type_claim(other, spec, Conventions(".")).field

        doubts = self._charts.complete(value, claim, typed)
        if value.tolerance is not None and not spec.has_bounds:
            doubts.append("it is measured on a chart, which only a field with `bounds` can show")
        return doubts

    @cached_property
    def _charts(self) -> ChartValues:
        return ChartValues(self.source.document)

    def _settle_currency(self, money: Field) -> None:
        page = money.evidence[0].page if money.evidence else 0
        if meant := self.source.currency_of(money.unit, page):
            shown = filter(None, map(self.verifier.confirm, meant.evidence))
            money.unit, money.evidence = meant.code, [*money.evidence, *shown]

    def _confirmed(self, evidence: Evidence) -> Evidence:
        if not 1 <= evidence.page <= len(self.source.document.pages):
            raise UnreadableError(f"there is no page {evidence.page}")
        if confirmed := self.verifier.confirm(evidence):
            return confirmed
        found = self.verifier.text_at(evidence)
        raise UnreadableError(f"the box of '{evidence.text}' holds '{found}'")

    def _doubts(self, record: Record) -> Iterator[str]:
        location = record.location
        for name, value in record.fields.items():
            if self.source.record_type.fields[name].required and value.state == "unstated":
                yield f"{name} is missing"
            for evidence in value.evidence:
                if evidence.role != "label" and evidence.confidence < self.settings.ocr_confidence:
                    yield f"{name}: OCR is unsure of '{evidence.text}'"
                if evidence.origin == "model" and re.search(r"\d", evidence.text):
                    yield f"{name}: only a model saw '{evidence.text}'"
                if evidence.place and location and not self.places.governs(evidence, location):
                    place = evidence.place.replace("_", " ")
                    yield f"{name}: the {place} '{evidence.text}' does not govern the value"
        if record.confidence < self.settings.confidence:
            yield f"the reader's confidence is only {record.confidence:g}"

    def _refusals(self, record: Record) -> Iterator[str]:
        specs = self.source.record_type.fields
        for name, value in record.fields.items():
            if specs[name].refuse_out and is_out(value.value):
                yield f"{name} is {value.value}"
                for other in record.fields.values():
                    if other.state == "unstated":
                        other.state = "out_of_slice"
        needed = [name for name, spec in specs.items() if spec.required] or list(specs)
        states = {record.fields[name].state for name in needed}
        if "unbacked" in states and "read" not in states:
            yield "none of its values could be confirmed on the page"

    def _conventions(self, field_type: str, proposal: Proposal) -> Conventions:
        if field_type == "date":
            return Conventions(day_first=self.source.day_first)
        if field_type in ("text", "class", "boolean"):
            return Conventions()
        return Conventions(proposal.decimal_mark or self.source.decimal_mark)

    @cached_property
    def _anchors(self) -> list[str]:
        return self.source.record_type.anchor_order()


def grade(record: Record) -> None:
    """A: the PDF's own characters. B: a transcription. C: something is missing or at odds."""
    fields = record.fields.items()
    causes = [f"{value.state}:{name}" for name, value in fields if value.state in OPEN]
    causes += (flag for _, value in fields for flag in value.flags if flag in WEAKENING_FLAGS)
    origins = {evidence.origin for _, value in fields for evidence in value.evidence}
    if causes or not origins:
        record.trust, record.trust_cause = "C", ", ".join(dict.fromkeys(causes or ["not_located"]))
    elif transcribed := sorted(origins - {"text"}):
        record.trust, record.trust_cause = "B", ", ".join(transcribed)
    else:
        record.trust, record.trust_cause = "A", "text"
