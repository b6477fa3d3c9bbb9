"""Choose one value for a field among those that its labels have."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from gleanery.extract.evidence import evidence_of, printed
from gleanery.extract.geometry.phrase import key_of, text_of
from gleanery.extract.proposal import Claim
from gleanery.extract.readers.form.answers import LabelledSheet, Placed
from gleanery.extract.readers.form.doubts import about_blank, about_value
from gleanery.extract.readers.form.fitting import Shape
from gleanery.extract.readers.form.hints import FormHint
from gleanery.extract.readers.form.labels import Hit, LabelIndex, resembling
from gleanery.extract.readers.form.ticks import Marks
from gleanery.extract.spec.model import FieldSpec
from gleanery.model.document import FormField, Word
from gleanery.model.record import Evidence
from gleanery.values.dates import parse_date


@dataclass(frozen=True)
class Copy:
    """The labels of one copy of a form on one page."""

    page: LabelledSheet
    hits: Sequence[Hit]
    marks: Marks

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
            truths = (self._truth(*one) for keys in self._ranks for one in self._labels(form, keys))
            return next(filter(None, truths), None) or self._named_field(form)
        for keys in self._ranks:
            labels = self._labels(form, keys)
            if chosen := [one for one in labels if self._offers_choices(*one)]:
                return self._chosen(*chosen[0])
            if found := [one for copy, hit in labels for one in self._values(copy, hit)]:
                return self._claim(found)
        return self._named_field(form)

    def without_value(self, form: Sequence[Copy]) -> Claim | None:
        """None where the field's place is empty, or where a page of text does not ask for it."""
        if self._hint.role:
            return None
        labels = [one for keys in self._ranks for one in self._labels(form, keys)]
        for copy, hit in labels:
            if doubt := about_blank(copy.page.place_of(hit), self._shape, copy.marks):
                return Claim(_label_evidence(copy, hit), state="unanswered", doubts=[doubt])
        for copy in form if not labels else ():
            for key in sorted(self._ranks[0]):
                for words in resembling(copy.page.sheet, key, copy.page.hits):
                    evidence = evidence_of(copy.number, [t.word for t in words], role="label")
                    doubt = f"'{text_of(words)}' may be its label, misread"
                    return Claim(evidence, state="unanswered", doubts=[doubt])
        # OCR may have lost the label, so nothing shows that its place is empty.
        is_lost = (
            not labels and any(copy.page.sheet.is_scan for copy in form) and self._field.labels
        )
        is_optional = not self._field.required and self._field.default is None
        return Claim(state="unanswered") if is_lost and is_optional else None

    def _labels(self, form: Sequence[Copy], keys: set[str]) -> list[tuple[Copy, Hit]]:
        """Of the places where a label is printed, those where it is most of a label."""
        labels = [(copy, hit) for copy in form for hit in copy.hits if hit.key in keys]
        if not self._shape.is_free_text:
            return labels
        best = max((copy.page.place_of(hit).standing for copy, hit in labels), default=None)
        return [(copy, hit) for copy, hit in labels if copy.page.place_of(hit).standing == best]

    def _offers_choices(self, copy: Copy, hit: Hit) -> bool:
        place = copy.page.place_of(hit)
        runs = len(place.along) + sum(map(len, place.under))
        has_several = runs > 1 or any(not token.key for run in place.along for token in run)
        is_worded = self._field.type in ("text", "class") and not place.runs_on
        return is_worded and has_several and bool(copy.marks.choices(place))

    def _values(self, copy: Copy, hit: Hit) -> Iterator[Found]:
        values = copy.page.values_of(hit, self._shape)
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
        doubts += about_value(copy.page.place_of(placed.hit), placed, copy.marks)
        rivals = [other for _, other in found if other.value.identity != placed.value.identity]
        if rivals and self._hint.choose == "only":
            doubts.append(f"it is also given as '{_printed(rivals[0])}'")
        evidence = evidence_of(copy.number, placed.value.words, place=placed.place)
        evidence += self._joined_values(copy, placed)
        if placed.currency and placed.currency.word not in placed.value.words:
            evidence += evidence_of(copy.number, [placed.currency.word], role="unit")
        claim = Claim(evidence + _label_evidence(copy, placed.hit), doubts=doubts)
        if self._field.type == "date" and not parse_date(text := printed(evidence)):
            # One end of a period has its year, or its month too, from the other.
            claim.value = placed.value.identity
            doubts += [f"the order of day and month in '{text}' is unknown"] * _is_either_way(text)
        return claim

    def _joined_values(self, copy: Copy, first: Placed) -> list[Evidence]:
        evidence, read = [], first.value.words
        for hit in copy.hits:
            if hit.key in self._joined and hit.box.y_overlap(first.hit.box) > 0:
                for placed in copy.page.values_of(hit, self._shape)[:1]:
                    words = [word for word in placed.value.words if word not in read]
                    evidence += evidence_of(copy.number, words, place=placed.place)
        return evidence

    def _truth(self, copy: Copy, hit: Hit) -> Claim | None:
        """From the label's own box, or from a yes or no that is ticked or written in its place."""
        place, meaning = copy.page.place_of(hit), copy.page.captions.lexicon.meaning
        choices = copy.marks.choices(place)
        if any(meaning("common.truths", words[0].text.strip(",.")) for _, words in choices):
            claim = self._chosen(copy, hit)
            said = claim.evidence[0].text.split()[0].strip(",.")
        elif tick := copy.marks.tick_of(place):
            evidence = _evidence(copy, [tick.word] if tick.word else []) + _label_evidence(
                copy, hit
            )
            return Claim(evidence, tick.is_ticked, doubts=[tick.doubt] * bool(tick.doubt))
        else:
            words = [w for one in copy.page.values_of(hit, Shape()) for w in one.value.words]
            claim = Claim(_evidence(copy, words) + _label_evidence(copy, hit))
            said = printed(claim.evidence)
            if len(said) < 2 or not meaning("common.truths", said):
                return None
        truth = meaning("common.truths", said)
        return replace(claim, value=truth and truth == "true")

    def _chosen(self, copy: Copy, hit: Hit) -> Claim:
        """The words of the ticked ones among the choices that a label offers."""
        ticked = [one for one in copy.marks.choices(copy.page.place_of(hit)) if one[0].is_ticked]
        evidence = _evidence(copy, [token.word for _, words in ticked for token in words])
        doubts = [tick.doubt for tick, _ in ticked if tick.doubt]
        doubts += ["several of its boxes are ticked"] * (len(ticked) > 1)
        return Claim(evidence + _label_evidence(copy, hit), doubts=doubts)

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


def _is_either_way(day: str) -> bool:
    numbers = [int(number) for number in re.findall(r"\d+", day)]
    return "/" in day and len(set(numbers)) == 2 and max(numbers) <= 12


def _names(field: FormField) -> set[str]:
    return {key_of(field.label), key_of(field.name.rpartition(".")[2].partition("[")[0])}


def _printed(placed: Placed) -> str:
    return " ".join(word.text for word in placed.value.words)


def _evidence(copy: Copy, words: Sequence[Word]) -> list[Evidence]:
    return evidence_of(copy.number, words)


def _label_evidence(copy: Copy, hit: Hit) -> list[Evidence]:
    return evidence_of(copy.number, [token.word for token in hit.tokens], role="label")
