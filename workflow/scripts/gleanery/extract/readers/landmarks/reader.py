"""One record for a document, or for each row of its table, by the wording around each value."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gleanery.extract.evidence import evidence_of, printed
from gleanery.extract.geometry.sheet import rejoined
from gleanery.extract.proposal import Claim, Proposal, Source
from gleanery.extract.readers.form import reader as form
from gleanery.extract.readers.form.options import RecordOptions as FormOptions
from gleanery.extract.readers.landmarks.boxes import Boxes
from gleanery.extract.readers.landmarks.finder import UNREADABLE, Finder, Found
from gleanery.extract.readers.landmarks.options import FieldOptions, Landmark, RecordOptions
from gleanery.extract.readers.landmarks.rows import rows_in
from gleanery.extract.readers.landmarks.wording import has_digit
from gleanery.extract.spec.model import FieldSpec
from gleanery.values.dates import parse_date

NOT_FOUND = "none of its landmarks is in the document"


def read(source: Source) -> Iterator[Proposal]:
    return read_with(source, Finder(source.pages, source.ink_of))


def read_with(source: Source, finder: Finder) -> Iterator[Proposal]:
    """For a caller that tries many specs on one document, and keeps its `finder`."""
    reader = _Reader(source, finder)
    fields = source.record_type.fields
    columns = {
        name: (spec, headed)
        for name, spec in fields.items()
        if (headed := [landmark for landmark in landmarks_of(spec) if landmark.makes_rows])
    }
    shared = {name: reader.claim(name) for name in fields if name not in columns}
    rows = list(rows_in(finder, columns, reader.options)) if columns else []
    for row in rows:
        own = {
            name: reader.of_found(row.cells[name], spec, row.landmarks[name])
            if name in row.cells
            else reader.claim(name)
            for name, (spec, _) in columns.items()
        }
        yield Proposal(shared | own)
    if not rows:
        yield Proposal(shared, doubts=["no rows were found in it"] if columns else [])


def landmarks_of(spec: FieldSpec) -> Sequence[Landmark]:
    return hints.root if (hints := spec.hints(FieldOptions)) else []


class _Reader:
    def __init__(self, source: Source, finder: Finder) -> None:
        self._source, self._finder, self._boxes = source, finder, Boxes(finder)
        self.options = source.record_type.options(RecordOptions)

    def claim(self, name: str) -> Claim:
        spec = self._source.record_type.fields[name]
        empty = []
        for landmark in landmarks_of(spec):
            if found := self._find(landmark, spec):
                if found.is_value:
                    return self.of_found(found, spec, landmark)
                empty.append(self.of_found(found, spec, landmark))
        labelled = self._by_labels(name, spec)
        if labelled and (printed(labelled.evidence) or labelled.doubts):
            # Figures in its place are likelier its value, misprinted, than is one further off.
            doubts = (doubt for claim in empty for doubt in claim.doubts)
            labelled.doubts += (
                one for one in doubts if one.endswith(UNREADABLE) and has_digit(one)
            )
            return labelled
        may_lack = name in self.options.may_lack or not landmarks_of(spec)
        if empty or (may_lack and not all(landmark.review for landmark in landmarks_of(spec))):
            return max(empty, key=lambda claim: bool(claim.doubts), default=Claim())
        return Claim(state="unanswered", doubts=[] if may_lack else [NOT_FOUND])

    def of_found(self, found: Found, spec: FieldSpec, landmark: Landmark) -> Claim:
        evidence = evidence_of(found.page, rejoined(found.words))
        evidence += evidence_of(found.page, found.label, role="label")
        claim = Claim(evidence, found.truth, doubts=[found.doubt] if found.doubt else [])
        if not found.is_value:
            claim.state = "unanswered" if found.doubt else "read"
        elif landmark.review:
            by = f"'{landmark.words}'" if landmark.words else "its place"
            claim.doubts.append(f"it is found by {by}, which the spec does not trust")
        if spec.type == "date" and (date := parse_date(found.text)) and date.doubt:
            orders = (self._source.day_first, landmark.day_first)
            order = next((order for order in orders if order is not None), None)
            if order is not None and (date := parse_date(found.text, order)):
                claim.value = date.iso
        return claim

    def _find(self, landmark: Landmark, spec: FieldSpec) -> Found | None:
        if landmark.box or landmark.ticked:
            return self._boxes.find(landmark)
        # Where a place is blank, what comes next may be the label of another field.
        fields = self._source.record_type.fields.values()
        others = [label for other in fields if other is not spec for label in other.labels]
        landmark = landmark.model_copy(update={"until": (*landmark.until, *others)})
        found = None if landmark.makes_rows else self._finder.find(landmark, spec.type)
        # Words that may not be its label at all say nothing by standing there without a value.
        return None if landmark.review and not (found and found.is_value) else found

    def _by_labels(self, name: str, spec: FieldSpec) -> Claim | None:
        """The `form` reader follows a value that has moved, and sees ink that was not read."""
        wordings = self._finder.wordings
        pages = [w.sheet.page for w in wordings if any(w.find(label) for label in spec.labels)]
        if not pages:
            return None
        kind = self._source.record_type
        stops = {stop for landmark in landmarks_of(spec) for stop in landmark.until}
        stops |= {label for other in kind.fields.values() for label in other.labels}
        others = sorted(stop for stop in stops - {*spec.labels} if any(map(str.isalnum, stop)))
        readers = kind.read.model_copy(update={"form": FormOptions(other_labels=others)})
        alone = kind.model_copy(update={"read": readers, "fields": {name: spec}})
        proposals = form.read(replace(self._source, pages=pages, record_type=alone))
        claims = [proposal.claims[name] for proposal in proposals if name in proposal.claims]
        if len(claims) > 1:
            claims[0].doubts.append("its label has several values")
        return next((claim for claim in claims if claim.evidence), None)
