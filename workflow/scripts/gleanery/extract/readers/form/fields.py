"""Choose one value for a field among those that its labels have."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gleanery.extract.evidence import evidence_of
from gleanery.extract.geometry.phrase import key_of
from gleanery.extract.proposal import Claim
from gleanery.extract.readers.form.fitting import Shape
from gleanery.extract.readers.form.hints import FormHint
from gleanery.extract.readers.form.labels import Hit, LabelIndex
from gleanery.extract.readers.form.places import LabelledSheet, Placed
from gleanery.extract.readers.form.ticks import tick_of, ticks_of
from gleanery.extract.spec.model import FieldSpec
from gleanery.model.document import FormField
from gleanery.model.record import Evidence


@dataclass(frozen=True)
class Copy:
    """The labels of one copy of a form on one page."""

    page: LabelledSheet
    hits: Sequence[Hit]

    @property
    def number(self) -> int:
        return self.page.sheet.page.number


Found = tuple[Copy, Placed]


def labels_of(field: FieldSpec) -> list[str]:
    hint = field.hints(FormHint) or FormHint()
    fallbacks = [label for rank in hint.fallbacks for label in rank]
    return [*field.labels, *fallbacks, *hint.not_labels, *hint.joined_with, *hint.not_under]


class FieldReader:
    """Reads one field from the pages of one form."""

    def __init__(self, field: FieldSpec, shape: Shape, index: LabelIndex) -> None:
        self._field, self._shape = field, shape
        self._hint = field.hints(FormHint) or FormHint()
        ranks = [field.labels, *self._hint.fallbacks]
        self._ranks = [{index.key(label) for label in rank} for rank in ranks]
        self._joined = {index.key(label) for label in self._hint.joined_with}
        self._not_under = {index.key(label) for label in self._hint.not_under}

    def read(self, form: Sequence[Copy]) -> Claim | None:
        """None where the form has no value for the field."""
        if self._field.type == "boolean":
            return next(self._ticks(form), None) or self._named_field(form)
        for keys in self._ranks:
            if found := [one for copy in form for one in self._values(copy, keys)]:
                return self._claim(found)
        return self._named_field(form)

    def _values(self, copy: Copy, keys: set[str]) -> Iterator[Found]:
        for hit in copy.hits:
            values = copy.page.values_of(hit, self._shape) if hit.key in keys else []
            wanted = [placed for placed in values if not self._is_in_other_column(copy, placed)]
            most = None if self._hint.choose == "largest" else 1
            yield from ((copy, placed) for placed in (wanted or values)[:most])

    def _is_in_other_column(self, copy: Copy, placed: Placed) -> bool:
        headers = (hit.box for hit in copy.hits if hit.key in self._not_under)
        return any(box.y1 < placed.box.y_mid and box.x_overlap(placed.box) > 0 for box in headers)

    def _claim(self, found: list[Found]) -> Claim:
        found = [one for one in found if not one[1].doubt] or found
        found = [one for one in found if one[1].value.is_evident] or found
        copy, placed = found[0]
        if self._hint.choose == "largest":
            copy, placed = max(found, key=lambda one: one[1].value.size)
        doubts = [placed.doubt] if placed.doubt else []
        rivals = [other for _, other in found if other.value.identity != placed.value.identity]
        if rivals and self._hint.choose == "only":
            doubts.append(f"it is also given as '{_printed(rivals[0])}'")
        evidence = evidence_of(copy.number, placed.value.words, place=placed.place)
        evidence += self._joined_values(copy, placed)
        if placed.currency and placed.currency.word not in placed.value.words:
            evidence += evidence_of(copy.number, [placed.currency.word], role="unit")
        return Claim(evidence + _label_evidence(copy, placed.hit), doubts=doubts)

    def _joined_values(self, copy: Copy, first: Placed) -> list[Evidence]:
        evidence, read = [], first.value.words
        for hit in copy.hits:
            if hit.key in self._joined and hit.box.y_overlap(first.hit.box) > 0:
                for placed in copy.page.values_of(hit, self._shape)[:1]:
                    words = [word for word in placed.value.words if word not in read]
                    evidence += evidence_of(copy.number, words, place=placed.place)
        return evidence

    def _ticks(self, form: Sequence[Copy]) -> Iterator[Claim]:
        for copy in form:
            sheet = copy.page.sheet
            hits = [hit for hit in copy.hits if any(hit.key in keys for keys in self._ranks)]
            ticks = ticks_of(sheet) if hits else []
            for hit in hits:
                if tick := tick_of(sheet, ticks, hit.box, hit.tokens[0].box.height):
                    mark = evidence_of(copy.number, [tick.word] if tick.word else [])
                    yield Claim(mark + _label_evidence(copy, hit), tick.is_ticked)

    def _named_field(self, form: Sequence[Copy]) -> Claim | None:
        """An interactive field whose name or tooltip is the label, where none is printed."""
        keys = {key.rstrip("…") for key in self._ranks[0]}
        for copy in form:
            page = copy.page.sheet.page
            if any(hit.key in self._ranks[0] for hit in copy.page.hits):
                continue
            for field in page.form_fields:
                if field.kind == "text" and not keys.isdisjoint(_names(field)):
                    words = [word for word in page.words if field.box.holds_centre_of(word.box)]
                    if words:
                        return Claim(evidence_of(page.number, words, place="field"))
        return None


def _names(field: FormField) -> set[str]:
    return {key_of(field.label), key_of(field.name.rpartition(".")[2].partition("[")[0])}


def _printed(placed: Placed) -> str:
    return " ".join(word.text for word in placed.value.words)


def _label_evidence(copy: Copy, hit: Hit) -> list[Evidence]:
    return evidence_of(copy.number, [token.word for token in hit.tokens], role="label")
