"""What a spec says about record types and their fields."""

from __future__ import annotations

import builtins
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, Field

from gleanery.extract.bundles.document_type import DocumentType
from gleanery.extract.spec.answers import Answer
from gleanery.extract.spec.base import Name, Pattern, SpecModel, Texts
from gleanery.extract.values.vocabulary import Vocabulary
from gleanery.model.lexicon import WordFile
from gleanery.model.yaml_file import YamlFile
from gleanery.values.check_digits import known_scheme

FieldType = Literal["text", "number", "integer", "money", "quantity", "date", "class", "boolean"]
MEASURES = ("number", "money", "quantity")
Options = TypeVar("Options", bound=BaseModel)


class FieldSpec(SpecModel):
    """One value of a record. A reader that takes hints per field adds a key of its own name."""

    type: FieldType = "text"
    """How the printed text is read. A date keeps its time of day, if one is printed."""
    required: bool = False
    """A record without this value goes to review."""
    labels: Texts = []
    """What the document calls it: a column header, or the label in a form."""
    pattern: Pattern | None = None
    """The whole printed text must match, or the record goes to review."""
    vocabulary: str | None = None
    """The vocabulary of a class; by default the one named like the field."""
    unit: Texts = []
    """The unit that a quantity is converted to; of several, the one of its dimension."""
    bounds: bool | None = None
    """Whether tables have columns for `< 5` and `ca. 7`. By default quantities and numbers do."""
    day_first: bool | None = None
    """Whether `1/8/2024` is in August. By default the document's other dates must show it."""
    decimal_mark: Literal[".", ","] | None = None
    """Whether `1,250` has decimals, where the document's other numbers do not show it."""
    positive: Literal["credit", "debit"] | None = None
    """Which of `CR` and `DR` marks an amount above zero. Without it such amounts go to review."""
    default: bool | int | str | None = None
    """The value where the document states none. Its state is `derived`."""
    refuse_out: bool = False
    """An `out:` answer to this field refuses the record."""
    check: Annotated[str, AfterValidator(known_scheme)] | None = None
    """The scheme of its check digits, such as `iban` or `eu.vat`. A mismatch goes to review."""
    attached: list[Annotated[str, Field(pattern=r"^/?[\w.-]+(/[\w.-]+)*$")]] = []
    """Paths of elements that state it in XML inside the PDF. A difference goes to review."""
    question: str = ""
    """A plain question that this field answers."""

    @property
    def has_bounds(self) -> bool:
        if self.bounds is None:
            return self.type in ("quantity", "number")
        return self.bounds and self.type in (*MEASURES, "integer")

    def hints(self, kind: builtins.type[Options]) -> Options | None:
        """What the spec says under the key of the reader whose `FieldOptions` is `kind`."""
        return next((value for _, value in self if isinstance(value, kind)), None)


class RecordType(SpecModel):
    """One kind of record, and so one table."""

    read: SpecModel = SpecModel()
    """The readers that propose such records, with their options."""
    fields: dict[Name, FieldSpec] = Field(min_length=1)
    """The columns, in order."""
    document: Texts = []
    """The document types to read it from; all by default."""
    parent: str | None = None
    """The record type that each of these belongs to, as a line does to its invoice."""
    key: Texts = []
    """Fields that identify a fact. Records that share them but differ go to review."""
    repeats: Literal["keep", "merge"] = "keep"
    """Whether records that share their `key` and agree stay apart or become one."""

    def readers(self) -> list[str]:
        return [name for name, options in self.read if options is not None]

    def options(self, kind: type[Options]) -> Options:
        """The options of the reader whose `RecordOptions` is `kind`."""
        return next(options for _, options in self.read if isinstance(options, kind))

    def anchor_order(self) -> list[str]:
        """The fields by how well each says where a record stands: required measures first."""
        fields = self.fields
        return sorted(
            fields, key=lambda n: (not fields[n].required, fields[n].type not in MEASURES)
        )

    def free_text_keys(self) -> list[str]:
        return [name for name in self.key if self.fields[name].type == "text"]

    def vocabulary_names(self) -> dict[str, str]:
        """The name of the vocabulary of each class field."""
        classes = ((name, spec) for name, spec in self.fields.items() if spec.type == "class")
        return {name: spec.vocabulary or name for name, spec in classes}


@dataclass(frozen=True)
class Spec:
    """A corpus's spec, merged with those it extends. Parents come before their children."""

    records: Mapping[str, RecordType] = field(default_factory=dict)
    documents: Mapping[str, DocumentType] = field(default_factory=dict)
    vocabularies: Mapping[str, Vocabulary] = field(default_factory=dict)
    summaries: Mapping[str, str] = field(default_factory=dict)
    overlays: tuple[WordFile, ...] = ()
    """The corpus's own words, from its `language/` folder."""
    answers: tuple[Answer, ...] = ()
    """Those on words and fields are part of the above already."""
    files: tuple[YamlFile, ...] = field(default=(), compare=False, repr=False)
    """What it was merged from."""

    def vocabularies_of(self, record_type: RecordType) -> dict[str, Vocabulary]:
        """The vocabulary of each class field, by the name of the field."""
        names = record_type.vocabulary_names()
        return {name: self.vocabularies[vocabulary] for name, vocabulary in names.items()}
