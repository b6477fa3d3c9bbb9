"""A model's word accepts nothing: a label or header must govern the value that it points at."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from gleanery.extract.proposal import Claim
from gleanery.extract.readers.model.excerpts import Excerpt, Span
from gleanery.extract.readers.model.labels import Label, as_on_a_form, column_heads, row_head
from gleanery.extract.readers.model.pointers import Place
from gleanery.extract.readers.model.task import Scope
from gleanery.extract.readers.model.wording import (
    ARTICLE,
    DOUBT,
    FOREIGN,
    LINK,
    STOP,
    TERM,
    VERB,
    Terms,
    Wording,
)
from gleanery.extract.spec.model import MEASURES
from gleanery.model.record import Witness
from gleanery.values.dates import find_dates
from gleanery.values.numbers import find_numbers

NUMBERS = (*MEASURES, "integer")
_WORD = re.compile(r"\S+")
_YEAR = re.compile(r"(1[89]|2[01])\d\d")


class Candidate(NamedTuple):
    """A value of the field's type. Its label can only start at `reach`, after the one before."""

    place: Place
    value: object
    reach: int


@dataclass
class Witnesses:
    """For one field. Each `judge` gives a claim its witness, or else a doubt."""

    name: str
    scope: Scope
    in_list: bool = False

    def judge_single(self, claim: Claim, place: Place, home: Excerpt) -> None:
        """No other value in the document may have as good a label."""
        chosen = self._chosen(claim, place)
        labels = self._labels(chosen, home)
        terms = self._wording.terms_in(f"{self._around(chosen, home)} {self._sentence(chosen)}")
        rivals = self._rivals(chosen, labels, terms, self.scope.excerpts)
        rival = next(rivals, None)
        self._note(claim, chosen, labels, rival)

    def judge_one_of_many(self, claim: Claim, place: Place, home: Excerpt) -> None:
        chosen = self._chosen(claim, place)
        self._note(claim, chosen, self._labels(self._first_of_its_series(chosen), home), None)

    def judge_in_record(self, claim: Claim, place: Place, anchor: Span, home: Excerpt) -> None:
        """`anchor` is where the record stands, in the excerpt `home`."""
        chosen, span = self._chosen(claim, place), place.span
        heads = [*column_heads(anchor, home), *home.around]
        if span in heads:
            labels = self._as_only_coordinate(chosen, heads)
        elif span.cell:
            labels = self._in_row(chosen, home)
        else:
            labels = self._leading(chosen)
        rivals: Iterator[Candidate]
        if span.cell:
            own = self._column_terms(span, home)
            row = (s for s in home.body if s.cell and s.cell.covers_row(span.cell.row))
            better = (s for s in row if self._column_terms(s, home) - own and span not in heads)
            rivals = (other for s in better for other in self.candidates(s))
        else:
            terms = self._wording.terms_in(span.text)
            rivals = self._rivals(chosen, labels, terms, [Excerpt(0, [span], [])])
        self._note(claim, chosen, labels, next(rivals, None))

    def _note(
        self, claim: Claim, chosen: Candidate, labels: list[Label], rival: Candidate | None
    ) -> None:
        if not labels:
            claim.doubts.append(f"only the model says so: no label governs '{chosen.place.text}'")
        elif rival:
            claim.doubts.append(f"only the model prefers it to '{rival.place.text}'")
        else:
            note = " ".join(label.text.strip() for label in labels)
            evidence = tuple(piece for label in labels for piece in label.evidence)
            claim.witnesses.append(Witness("label", note, evidence))

    @cached_property
    def _wording(self) -> Wording:
        return self._wording_of(self.name)

    def _wording_of(self, name: str) -> Wording:
        return Wording(name, self.scope.gate.name, self.scope.source, by_name=self.in_list)

    @cached_property
    def _kind(self) -> str:
        return self.scope.source.record_type.fields[self.name].type

    @property
    def _is_text(self) -> bool:
        return self._kind not in (*NUMBERS, "date", "class")

    def candidates(self, span: Span) -> Iterator[Candidate]:
        """Text has no bounds of its own, so it may start at any word that is no small one."""
        reach = span.start
        for start, end, value in self._values_in(span.text):
            yield Candidate(Place(span, span.start + start, span.start + end), value, reach)
            if not self._is_text:
                reach = span.start + end

    def _values_in(self, text: str) -> list[tuple[int, int, object]]:
        if self._is_text:
            words = (w for w in _WORD.finditer(text) if self._may_start_text(w[0]))
            return [(word.start(), len(text), text[word.start() :]) for word in words]
        if self._kind == "class":
            vocabulary = self.scope.source.vocabularies[self.name]
            return [(found.start, found.end, found.id) for found in vocabulary.find(text)]
        dates = [*find_dates(text)]
        if self._kind == "date":
            return [(date.start, date.end, date.iso) for date in dates]
        return [
            (number.start, number.stop, number.scaled)
            for number in find_numbers(text, self.scope.decimal_mark, spaced_groups=True)
            if not any(date.start <= number.start < date.end for date in dates)
        ]

    def _may_start_text(self, word: str) -> bool:
        return FOREIGN in self._wording.shape_of(word) or any(map(str.isdigit, word))

    def _chosen(self, claim: Claim, place: Place) -> Candidate:
        """Of the values that the model's words hold, the one that was read."""
        at = claim.evidence[0].box
        for one in () if self._is_text else self.candidates(place.span):
            boxes = (piece.box.padded(1) for piece in one.place.evidence())
            is_there = place.overlaps(one.place.start, one.place.end)
            if is_there and any(box.holds_centre_of(at) for box in boxes):
                return one
        # With nothing before it, a number or date that was not found again has no label.
        return Candidate(place, place.text, place.span.start if self._is_text else place.start)

    def _first_of_its_series(self, chosen: Candidate) -> Candidate:
        """In `Ada Quill and Ben Roe`, the label of the first holds for the second."""
        span, text = chosen.place.span, chosen.place.span.passage.text
        if self._wording.shape_of(text[chosen.place.end : span.end]).startswith(VERB):
            return chosen
        before = self._wording.shape_of(text[span.start : chosen.place.start])
        if not before.rstrip(ARTICLE).endswith(STOP):
            return chosen
        for earlier in self.candidates(span):
            between = self._wording.shape_of(text[earlier.place.start : chosen.place.start])
            if between and not {VERB, LINK, DOUBT} & set(between):
                place = Place(span, earlier.place.start, chosen.place.end)
                return Candidate(place, chosen.value, earlier.reach)
        return chosen

    def _labels(self, one: Candidate, home: Excerpt) -> list[Label]:
        span = one.place.span
        if (leading := self._leading(one)) or not span.cell:
            return leading
        heads = [*row_head(span, home), *column_heads(span, home)]
        return self._naming(heads) if self._fills_its_cell(one) else []

    def _leading(self, one: Candidate) -> list[Label]:
        return self._before(one) if self._is_whole(one) else []

    def _before(self, one: Candidate) -> list[Label]:
        """The label before a value, in its sentence or as on a form."""
        span, wording = one.place.span, self._wording
        before = span.passage.text[span.start : one.place.start]
        is_stated = DOUBT not in wording.shape_of(before) and self._stands_out(one, before)
        has_room = one.reach < one.place.start
        own = [Label.of(span, one.reach, one.place.start)] if has_room and is_stated else []
        beside = () if span.cell else as_on_a_form(one.place, self.scope.source.document)
        for label in (*own, *beside):
            is_spelt = wording.is_spelt(wording.terms_in(f"{label.text} {self._sentence(one)}"))
            if is_spelt and wording.leads_to_value(label.text):
                return [label]
        return []

    def _stands_out(self, one: Candidate, before: str) -> bool:
        """In a sentence, only a name or a count does: `The tenant is liable` names nobody."""
        if not self._is_text or before.rstrip().endswith(":"):
            return True
        counts = self.scope.source.lexicon.plus("en").pattern("model.counts")
        return not one.place.text[:1].islower() or counts.match(one.place.text) is not None

    def _sentence(self, one: Candidate) -> str:
        """From the value before it to the end of its clause."""
        span = one.place.span
        after = re.split(r"[,;:]", span.passage.text[one.place.end : span.end], maxsplit=1)[0]
        return span.passage.text[one.reach : one.place.end] + after

    def _is_whole(self, one: Candidate) -> bool:
        """Whether what follows leaves the value as it is; `2 garages` is no amount."""
        place, wording = one.place, self._wording
        after = place.span.passage.text[place.end : place.span.end]
        if wording.is_narrowed_by(after):
            return False
        runs_on = wording.shape_of(after).startswith(FOREIGN) and not re.match(r"[\s\w]+:", after)
        if self._is_text:
            own = wording.shape_of(place.text)
            return not (runs_on or own.startswith(TERM) or VERB in own or DOUBT in own)
        is_bare = re.fullmatch(r"[\d\s.,'-]+", place.text) is not None
        return not (self._kind == "money" and is_bare and runs_on)

    def _fills_its_cell(self, one: Candidate) -> bool:
        place, text = one.place, one.place.span.text
        rest = f"{text[: place.start]} {text[place.end :]}"
        return not rest.strip() if self._is_text else self._wording.is_plain_head(rest)

    def _naming(self, heads: list[Span]) -> list[Label]:
        """The headers that name the field, unless one of them says more."""
        naming = [head for head in heads if self._wording.terms_in(head.text)]
        terms = self._wording.terms_in(" ".join(head.text for head in naming))
        is_plain = all(self._wording.is_plain_head(head.text) for head in naming)
        return [*map(Label.of, naming)] if is_plain and self._wording.is_spelt(terms) else []

    def _in_row(self, one: Candidate, home: Excerpt) -> list[Label]:
        span = one.place.span
        if not self._fills_its_cell(one):
            return []
        columns = column_heads(span, home)
        if labels := self._naming(columns):
            return labels
        if self._kind not in NUMBERS or not all(
            self._wording.is_plain_head(c.text) for c in columns
        ):
            return []
        # Over columns of years, the row or the caption says what the numbers are.
        fields = self.scope.source.record_type.fields
        others = [name for name, f in fields.items() if name != self.name and f.type in MEASURES]
        captions = [other for other in home.around if other.place == "caption"]
        for head in (*row_head(span, home), *captions):
            is_shared = any(self._wording_of(name).terms_in(head.text) for name in others)
            is_spelt = self._wording.is_spelt(self._wording.terms_in(head.text))
            if is_spelt and not is_shared and not self._is_year:
                return [Label.of(head)]
        return []

    @property
    def _is_year(self) -> bool:
        field, lexicon = self.scope.source.record_type.fields[self.name], self.scope.source.lexicon
        said = " ".join([self.name.replace("_", " "), field.question, *field.labels])
        return self._kind == "integer" and lexicon.union().find("model.year", said) is not None

    def _as_only_coordinate(self, one: Candidate, heads: list[Span]) -> list[Label]:
        """A year, date or class over the record, if what is nearest names no other."""
        if not (self._is_year or self._kind in ("date", "class")):
            return self._leading(one)
        for head in sorted(heads, key=lambda head: head.cell is None):
            found = [*self.candidates(head)]
            values = {c.value for c in found if not self._is_year or _YEAR.fullmatch(c.place.text)}
            if values and head.place != "note":
                return [Label.of(head)] if values == {one.value} else []
        return []

    def _column_terms(self, span: Span, home: Excerpt) -> Terms:
        return self._wording.terms_in(" ".join(head.text for head in column_heads(span, home)))

    def _around(self, one: Candidate, home: Excerpt) -> str:
        """All that may label it, however loosely."""
        span = one.place.span
        texts = [span.passage.text[one.reach : one.place.start]]
        if span.cell:
            texts += (head.text for head in (*row_head(span, home), *column_heads(span, home)))
        else:
            texts += (label.text for label in as_on_a_form(one.place, self.scope.source.document))
        return " ".join(texts)

    def _rivals(
        self, chosen: Candidate, labels: list[Label], terms: Terms, excerpts: Iterable[Excerpt]
    ) -> Iterator[Candidate]:
        """The other values that the field's words may as well mean."""
        wording, own = self._wording, " ".join(label.text for label in labels)
        for home in self._speaking(excerpts if labels else []):
            for other, around in (one for span in home.body for one in self._labelled(span, home)):
                theirs = wording.terms_in(around)
                is_named = wording.is_spelt(theirs) or theirs - terms
                if is_named and self._contradicts(other, chosen, home):
                    is_outdone = wording.says_more(own, around) and not self._labels(other, home)
                    if not is_outdone:
                        yield other

    def _labelled(self, span: Span, home: Excerpt) -> Iterator[tuple[Candidate, str]]:
        """In `700, or 750`, the second has the label of the first."""
        around = ""
        for one in self.candidates(span):
            between = self._wording.shape_of(span.passage.text[one.reach : one.place.start])
            goes_on = FOREIGN not in between.rpartition(STOP)[2]
            own = self._around(one, home)
            around = around if goes_on and not self._wording.terms_in(own) else own
            yield one, around

    def _speaking(self, excerpts: Iterable[Excerpt]) -> Iterator[Excerpt]:
        """Those with a term of the field, and each next one, since a label may stand apart."""
        follows = False
        for excerpt in excerpts:
            speaks = bool(self._wording.terms_in(" ".join(span.text for span in excerpt.body)))
            if speaks or follows:
                yield excerpt
            follows = speaks

    def _contradicts(self, other: Candidate, chosen: Candidate, home: Excerpt) -> bool:
        if not self._is_text:
            return other.value != chosen.value
        span, start = other.place.span, other.place.start
        is_part = span is chosen.place.span and chosen.place.overlaps(start, start + 1)
        if is_part or other.place.text.casefold().startswith(chosen.place.text.casefold()):
            return False
        if span.cell and start == span.start:
            return bool(self._labels(other, home))
        return bool(self._before(other))
