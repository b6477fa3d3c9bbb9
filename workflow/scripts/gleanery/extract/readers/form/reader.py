"""Forms: one record for each filled copy that differs from the others."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from gleanery.extract.evidence import printed
from gleanery.extract.geometry.phrase import key_of
from gleanery.extract.geometry.sheet import sheet_of
from gleanery.extract.proposal import Claim, Proposal, Source
from gleanery.extract.readers.form.answers import LabelledSheet
from gleanery.extract.readers.form.copies import MOST_COPIES, copies_of
from gleanery.extract.readers.form.fields import Copy, FieldReader, labels_of
from gleanery.extract.readers.form.fitting import Shape
from gleanery.extract.readers.form.hints import FormHint
from gleanery.extract.readers.form.labels import label_index
from gleanery.extract.readers.form.options import RecordOptions
from gleanery.extract.readers.form.roles.finder import RoleFinder
from gleanery.extract.readers.form.ticks import Marks
from gleanery.extract.readers.text.hints import TextHint
from gleanery.extract.readers.text.ranking import claims_in
from gleanery.extract.readers.text.running_text import RunningText
from gleanery.model.heartbeat import beat
from gleanery.values.dates import parse_date
from gleanery.values.digits import DecimalMark, decimal_mark_of

Claims = dict[str, Claim]

_GROUP_MARK = re.compile(r"(?<=\d)[.,](?=\d{3}\b)")


def read(source: Source) -> Iterator[Proposal]:
    reader = _FormReader(source)
    filled = _distinct([reader.by_labels(form) for form in reader.forms()])
    if len(filled) < 2:
        filled = list(filter(None, [reader.with_roles(filled[0] if filled else {})]))
    for claims in filled or [{}]:
        # What is only found in the text, such as the year, is preprinted on a blank form too.
        if (complete := reader.completed(claims)) and (claims or not reader.is_blank_form):
            yield Proposal(complete, decimal_mark=reader.decimal_mark(complete))


class _FormReader:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._fields = source.record_type.fields
        labels = [label for field in self._fields.values() for label in labels_of(field)]
        index = label_index((*labels, *source.record_type.options(RecordOptions).other_labels))
        self._readers = {
            name: FieldReader(field, self._shape(name), index)
            for name, field in self._fields.items()
        }
        self._pages = []
        for page in source.pages:
            beat()
            sheet = sheet_of(page)
            self._pages.append(LabelledSheet(sheet, index.find(sheet), source.lexicon.union()))

    @property
    def is_blank_form(self) -> bool:
        return 2 * len({key for page in self._pages for key in page.by_key}) >= len(self._fields)

    def forms(self) -> list[list[Copy]]:
        """Pages with one copy make one form together; each copy of any other page is its own."""
        marked = ((page, Marks(page.sheet, self._source.ink_of)) for page in self._pages)
        pages = [[Copy(page, hits, marks) for hits in copies_of(page)] for page, marks in marked]
        whole = [copies[0] for copies in pages if len(copies) == 1]
        return [*([copy] for copies in pages if len(copies) > 1 for copy in copies), whole]

    def by_labels(self, form: Sequence[Copy]) -> Claims:
        claims = {
            name: reader.read(form) or reader.without_value(form)
            for name, reader in self._readers.items()
        }
        return {name: claim for name, claim in claims.items() if claim}

    def with_roles(self, labelled: Claims) -> Claims:
        """What a label gives stands in where a role finds nothing, but not for a total."""
        claims = dict(labelled)
        for name, field in self._fields.items():
            if (hint := field.hints(FormHint)) and hint.role:
                if hint.role == "total":
                    claims.pop(name, None)
                found = self._roles.read(field, hint)
                if found and (name not in claims or _outranks(found, claims[name], field.labels)):
                    claims[name] = found
        return claims

    def completed(self, labelled: Claims) -> Claims:
        """The claims in the order of the fields, with those of the text and with dates settled."""
        claims: Claims = {}
        for name, field in self._fields.items():
            if claim := labelled.get(name):
                is_open_date = field.type == "date" and field.day_first is None
                claims[name] = self._dated(claim) if is_open_date else claim
            if (not claim or claim.state != "read") and (hint := field.hints(TextHint)):
                vocabulary = self._source.vocabularies.get(name)
                if found := claims_in(self._text, field, hint, vocabulary):
                    claims[name] = found[0]
        return claims

    def decimal_mark(self, claims: Claims) -> DecimalMark | None:
        """What the form's amounts show. Money has at most two decimals, so `2,600` groups."""
        money = (name for name in claims if self._fields[name].type == "money")
        amounts = [printed(claims[name].evidence) for name in money]
        groups = {mark for amount in amounts for mark in _GROUP_MARK.findall(amount)}
        if shown := decimal_mark_of(amounts):
            return shown
        if len(groups) != 1:
            return None
        return decimal_mark_of([self._text.text]) or ("." if groups == {","} else ",")

    @cached_property
    def _roles(self) -> RoleFinder:
        return RoleFinder(self._source, self._text)

    @cached_property
    def _text(self) -> RunningText:
        """Each phrase is a line, whatever the layout analysis made of the form."""
        runs = (
            (page.sheet.page.number, [token.word for token in phrase.tokens])
            for page in self._pages
            for row in page.sheet.rows
            for phrase in row
        )
        return RunningText(runs, self._source.document.language, sentences_run_on=False)

    def _dated(self, claim: Claim) -> Claim:
        date = parse_date(printed(claim.evidence))
        if date and date.doubt:
            date = parse_date(printed(claim.evidence), self._text.day_first)
        if date and not date.doubt and claim.value is None:
            claim.value = date.iso
        return claim

    def _shape(self, name: str) -> Shape:
        field = self._fields[name]
        hint = field.hints(FormHint) or FormHint()
        vocabulary = self._source.vocabularies.get(name)
        return Shape(field.type, hint.pattern, vocabulary, hint.first_line, hint.period_end)


def _outranks(found: Claim, labelled: Claim, labels: Sequence[str]) -> bool:
    """What a role finds gives way to a different value under one of the spec's own labels."""
    own = {key_of(label) for label in labels}
    is_own = [key_of(printed(one.evidence, "label")) in own for one in (found, labelled)]
    is_same = key_of(printed(found.evidence)) == key_of(printed(labelled.evidence))
    return bool(found.evidence) and (is_own[0] or is_same or not is_own[1])


def _distinct(copies: list[Claims]) -> list[Claims]:
    """Neighbouring copies that agree wherever both are filled are one form."""
    forms: list[Claims] = []
    for copy in (one for one in copies if any(claim.evidence for claim in one.values())):
        same = next((form for form in forms[-MOST_COPIES:] if _agree(form, copy)), None)
        if same is None:
            forms.append(copy)
        else:
            same |= copy | {name: claim for name, claim in same.items() if claim.state == "read"}
    return forms


def _agree(a: Claims, b: Claims) -> bool:
    return all(
        (a[name].value, key_of(printed(a[name].evidence)))
        == (b[name].value, key_of(printed(b[name].evidence)))
        for name in a.keys() & b.keys()
        if a[name].state == b[name].state == "read"
    )
