"""The roles that a spec gives to the fields of a record type."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from gleanery.extract.proposal import Source
from gleanery.extract.readers.quantities.options import FieldOptions, Parameter, RecordOptions
from gleanery.extract.readers.quantities.phrases import PARAMETER, QUANTITY, SUBJECT, Lexicon
from gleanery.extract.values.vocabulary import Vocabulary, vocabulary_of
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
        vocabularies[SUBJECT] = options.subjects
        vocabularies.setdefault(QUANTITY, Vocabulary({}))
        return cls(options, value_field, coordinates, totals, vocabularies)

    def lexicon(self) -> Lexicon:
        hints = self.coordinates.values()
        return Lexicon(
            self.vocabularies,
            neutral=vocabulary_of(tuple(self.options.neutral)),
            breakdowns=frozenset(self.totals),
            areas=frozenset(class_id for hint in hints for class_id in hint.named),
            labels_only=vocabulary_of(tuple(word for hint in hints for word in hint.labels_only)),
        )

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
