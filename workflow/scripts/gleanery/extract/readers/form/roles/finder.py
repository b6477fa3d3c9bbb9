"""Answer the fields that have a `role`."""

from __future__ import annotations

from gleanery.extract.evidence import printed
from gleanery.extract.geometry.sheet import sheet_of
from gleanery.extract.proposal import Claim, Source
from gleanery.extract.readers.form.hints import FormHint
from gleanery.extract.readers.form.roles.currency import currency_of
from gleanery.extract.readers.form.roles.figures import FigureReader
from gleanery.extract.readers.form.roles.heading import Heading
from gleanery.extract.readers.form.roles.parties import sender_of
from gleanery.extract.readers.form.roles.totals import Total, total_of
from gleanery.extract.readers.text.running_text import RunningText
from gleanery.extract.spec.model import FieldSpec


class RoleFinder:
    """Bills mix languages and have few words, so the words of all languages are used."""

    def __init__(self, source: Source, text: RunningText) -> None:
        self._source, self._text, self._lexicon = source, text, source.lexicon.union()
        self._sheets = [sheet_of(page) for page in source.pages]
        self._totals: list[Total] = []
        self._number = ""

    def read(self, field: FieldSpec, hint: FormHint) -> Claim | None:
        match hint.role:
            case "number":
                claim = Heading(self._sheets, self._lexicon).number(hint.pattern)
                self._number = printed(claim.evidence) if claim else ""
                return claim
            case "date":
                day_first = self._text.day_first if field.day_first is None else field.day_first
                return Heading(self._sheets, self._lexicon).date(day_first, self._number)
            case "sender":
                return sender_of(self._sheets, self._lexicon)
            case "currency":
                total = self._totals[0] if self._totals else self._total(field, hint)
                return currency_of(self._source, self._sheets, total.same if total else [])
            case _:
                return self._total_claim(field, hint)

    def _total(self, field: FieldSpec, hint: FormHint) -> Total | None:
        labels = {label: "total" for rank in hint.fallbacks for label in rank}
        labels |= dict.fromkeys(field.labels, "gross") | dict.fromkeys(hint.not_labels, "part")
        kinds = {"discount": hint.reduced_by, "charge": hint.raised_by, "earlier": hint.without}
        patterns = {kind: pattern for kind, pattern in kinds.items() if pattern}
        figures = FigureReader(self._lexicon, labels, patterns).read(self._sheets)
        return total_of(figures, bool(self._lexicon.find("invoice.no_tax", self._text.text)))

    def _total_claim(self, field: FieldSpec, hint: FormHint) -> Claim | None:
        if (total := self._total(field, hint)) is None:
            return None
        self._totals.append(total)
        figure = total.same[0]
        evidence = figure.mention.evidence() + figure.mention.label(figure.caption)
        claim = Claim(evidence, doubts=total.doubts, witnesses=total.witnesses)
        currency = currency_of(self._source, self._sheets, total.same)
        if currency and not currency.doubts:
            claim.unit = str(currency.value)
        return claim
