"""The roles that a spec gives to the fields of a record type."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property

from gleanery.extract.proposal import Source
from gleanery.extract.readers.quantities.options import FieldOptions, Parameter, RecordOptions
from gleanery.extract.readers.quantities.phrases import (
    BASIS,
    GENERAL,
    OTHER,
    PARAMETER,
    QUANTITY,
    SUBJECT,
    UNLIKE,
)
from gleanery.extract.values.vocabulary import Mention, Vocabulary, fold
from gleanery.values.units import Unit, is_convertible


@dataclass(frozen=True)
class Scheme:
    options: RecordOptions
    value_field: str
    coordinates: dict[str, FieldOptions]
    """The class fields besides the parameter and the quantity."""
    totals: dict[str, str]
    """For each coordinate with a default, that default: a value is broken down along these."""
    vocabularies: dict[str, Vocabulary]
    _parameters: dict[tuple[str, str], tuple[str, Parameter] | None] = field(default_factory=dict)

    @classmethod
    def of(cls, source: Source) -> Scheme:
        fields = source.record_type.fields
        value_field = next(name for name, spec in fields.items() if spec.type == "quantity")
        options = source.record_type.options(RecordOptions)
        vocabularies = {name: v for name, v in source.vocabularies.items() if name != PARAMETER}
        coordinates = {
            name: fields[name].hints(FieldOptions) or FieldOptions()
            for name in vocabularies
            if name != QUANTITY
        }
        totals = {name: str(fields[name].default) for name in coordinates if fields[name].default}
        general = {name: parameter.general for name, parameter in options.parameters.items()}
        vocabularies |= {SUBJECT: options.subjects, BASIS: options.bases}
        vocabularies[GENERAL] = Vocabulary(general | {UNLIKE: options.other_units})
        vocabularies.setdefault(QUANTITY, Vocabulary({}))
        return cls(options, value_field, coordinates, totals, vocabularies)

    @cached_property
    def timed(self) -> str:
        """The coordinate that tells today's state from projections, if there is one."""
        return next((name for name, hints in self.coordinates.items() if hints.present), "")

    @cached_property
    def present(self) -> str:
        return self.coordinates[self.timed].present if self.timed else ""

    @cached_property
    def reached(self) -> dict[str, str]:
        return self.coordinates[self.timed].reached if self.timed else {}

    @cached_property
    def variant(self) -> str:
        """The class of a scenario that a report names itself, if the spec has one."""
        return next(iter(self.coordinates[self.timed].variants.ids), "") if self.timed else ""

    @cached_property
    def broad(self) -> str:
        """The coordinate whose classes divide all that a place does, if there is one."""
        return next((name for name, hints in self.coordinates.items() if hints.broad), "")

    @cached_property
    def placed(self) -> str:
        """The coordinate that tells the whole place from its named parts, if there is one."""
        found = self.coordinates.items()
        return next((name for name, hints in found if hints.assumed or hints.named), "")

    @cached_property
    def places(self) -> FieldOptions:
        return self.coordinates.get(self.placed, FieldOptions())

    @cached_property
    def answers(self) -> dict[str, dict[str, str]]:
        return {fold(word): answer for word, answer in self.options.answers.items()}

    @cached_property
    def _ambiguous(self) -> frozenset[str]:
        return frozenset(map(fold, self.options.ambiguous))

    def is_ambiguous(self, mention: Mention, text: str) -> bool:
        """Whether its words may name a class of this coordinate or of another."""
        return mention.id == OTHER or fold(text[mention.start : mention.end]) in self._ambiguous

    def classes_of(self, name: str) -> list[str]:
        """The quantities that a parameter measures. Its own name stands for its general words."""
        return [*self.options.parameters[name].quantities, name]

    def kind_of(self, mention: Mention) -> str:
        """The parameter that a word for a quantity names. Any other word names its own class."""
        names = (name for name in self.options.parameters if mention.id in self.classes_of(name))
        return next(names, mention.id)

    def wholes_of(self, share: Parameter) -> dict[str, str]:
        """What a share may be a share of, each with its parameter."""
        return {
            class_id: name
            for name, parameter in self.options.parameters.items()
            if set(parameter.quantities) & set(share.whole)
            for class_id in (*(one for one in parameter.quantities if one in share.whole), name)
        }

    def parameter_of(self, unit: Unit) -> tuple[str, Parameter] | None:
        """The parameter that a unit measures, even if it does so per area or per head."""
        if (unit.symbol, unit.per) not in self._parameters:
            self._parameters[unit.symbol, unit.per] = self._find_parameter(unit)
        return self._parameters[unit.symbol, unit.per]

    def _find_parameter(self, unit: Unit) -> tuple[str, Parameter] | None:
        for candidate in (unit, replace(unit, per="")):
            for name, parameter in self.options.parameters.items():
                if is_convertible(candidate, parameter.unit):
                    return name, parameter
        return None

    def has_class(self, name: str, class_id: str) -> bool:
        return name in self.vocabularies and class_id in self.vocabularies[name].root
