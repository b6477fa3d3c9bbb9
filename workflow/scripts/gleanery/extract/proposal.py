"""What a reader is given, and what it hands to the gate.

A shipped reader is a package `readers/<name>/` with two modules. `options.py` has the pydantic
model `RecordOptions`, and `FieldOptions` if it takes hints per field; the Snakefile imports it, so
it stays light. `reader.py` has `read(source: Source) -> Iterable[Proposal]`.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from typing import TYPE_CHECKING, Literal

import msgspec

from gleanery.extract.spec.model import RecordType
from gleanery.extract.values.currency import Currencies, Meaning
from gleanery.extract.values.vocabulary import Vocabulary
from gleanery.model.document import Document, Page
from gleanery.model.lexicon import Lexicon, WordFile, lexicon_of
from gleanery.model.record import Cause, Evidence, Record, State, Witness
from gleanery.values.dates import day_first_of
from gleanery.values.digits import DecimalMark, decimal_mark_of_document
from gleanery.values.numbers import Qualifier

if TYPE_CHECKING:
    from gleanery.pdf.ink import PageInk


@dataclass(frozen=True)
class Source:
    """One part of a document, to be read for one record type. A reader uses nothing else."""

    document: Document
    pages: Sequence[Page]
    document_type: str
    record_type: RecordType
    vocabularies: Mapping[str, Vocabulary]
    """The vocabulary of each class field, by the name of the field."""
    parents: Sequence[Record] = ()
    """This part's records of the `parent` type."""
    overlays: tuple[WordFile, ...] = ()
    ink_of: Callable[[int], PageInk] | None = None
    """What the page of a number shows besides its words."""

    @cached_property
    def lexicon(self) -> Lexicon:
        """The words of the document's language, with those that the corpus adds."""
        return lexicon_of(self.document.language, self.overlays)

    @cached_property
    def _currencies(self) -> Currencies:
        return Currencies(self.pages)

    def currency_of(self, sign: str, page: int = 0) -> Meaning | None:
        """The code of a currency that is printed on this page; None if nothing settles a `$`."""
        return self._currencies.meant_by(sign, page)

    def currency_claim(self, sign: str, evidence: Sequence[Evidence]) -> Claim:
        """For a field that holds a currency: its code, or else the sign as it is printed."""
        if meant := self.currency_of(sign, evidence[0].page):
            return Claim([*evidence, *meant.evidence], meant.code)
        return Claim(list(evidence), sign)

    @cached_property
    def decimal_mark(self) -> DecimalMark | None:
        """Of this part alone: the documents in a bundle need not agree."""
        part = msgspec.structs.replace(
            self.document,
            blocks=[block for block in self.document.blocks if self.has_page(block.page)],
            tables=[t for t in self.document.tables if self.has_page(t.regions[0].page)],
        )
        return decimal_mark_of_document(part)

    @cached_property
    def day_first(self) -> bool | None:
        return day_first_of(" ".join(word.text for word in page.words) for page in self.pages)

    def has_page(self, number: int) -> bool:
        return self.pages[0].number <= number <= self.pages[-1].number


@dataclass
class Claim:
    """A reader's answer to one field: where it is printed.

    The gate reads the value from the evidence whose role is `value`, the unit or currency from
    that of role `unit` and the scale from that of role `scale`.
    """

    evidence: list[Evidence] = field(default_factory=list)
    value: Decimal | int | bool | str | None = None
    """Set where reading takes context. A number is given as printed, before scale and unit."""
    unit: str = ""
    """The printed unit in a spelling that pint knows, or the code of a currency."""
    scale: Decimal | int = 1
    qualifier: Qualifier = ""
    """For a word such as `about` that stands outside the evidence; a range runs to `high`."""
    high: Decimal | None = None
    state: State = "read"
    """`derived` for a value that is not printed; a state of absence for none."""
    flags: list[str] = field(default_factory=list)
    """Remarks that are kept with the field."""
    doubts: list[str] = field(default_factory=list)
    """Each is a reason to send the record to review."""
    witnesses: list[Witness] = field(default_factory=list)
    """They are kept with the field. One that disagrees is a doubt, in the words of its note."""

    def signature(self) -> tuple[Hashable, ...]:
        """Equal for claims that say the same; `1.0` and `1` do not."""
        numbers = repr((self.value, self.scale, self.high))
        lists = tuple(self.evidence), tuple(self.flags), tuple(self.doubts), tuple(self.witnesses)
        return numbers, self.unit, self.qualifier, self.state, *lists


@dataclass
class Proposal:
    """A record before the gate. A field without a claim is `unstated`, or takes its default."""

    claims: dict[str, Claim]
    confidence: float = 1.0
    decimal_mark: Literal[".", ","] | None = None
    """The convention of the table that it stands in; by default the document's."""
    doubts: list[str] = field(default_factory=list)
    """Each is a reason to send the record to review."""
    shared_doubts: list[str] = field(default_factory=list)
    """Doubts about a whole table or column, each of which names it. They are asked once."""
    shared_fields: Sequence[str] = ()
    """The fields whose correction, in answer to those doubts, holds for the other records too."""
    causes: list[Cause] = field(default_factory=list)
    """Those of the shared doubts that are this record's own."""
    refusal: str = ""
    """Why the reader knows that this is no such record. It is kept as `refused`."""
