"""Faults in the reader's options that would refuse every value without saying why."""

from collections.abc import Iterator, Mapping

from gleanery.extract.readers.quantities.options import FieldOptions, RecordOptions
from gleanery.extract.readers.quantities.phrases import BASIS, SUBJECT
from gleanery.extract.spec.model import RecordType
from gleanery.extract.values.vocabulary import Vocabulary
from gleanery.model.errors import nearest
from gleanery.model.yaml_file import KeyPath

READER = "quantities"


def problems_of(
    kind: RecordType, vocabularies: Mapping[str, Vocabulary]
) -> Iterator[tuple[KeyPath, str]]:
    """Each fault, with its keys below the record type. `vocabularies` are by field."""
    if sum(field.type == "quantity" for field in kind.fields.values()) != 1:
        yield ["read", READER], f"the reader `{READER}` needs exactly one field of type quantity."
    for keys, field, class_id in _named_classes(kind):
        known = vocabularies[field].ids if field in vocabularies else []
        if class_id not in known:
            hint = f" Did you mean `{guess}`?" if (guess := nearest(class_id, known)) else ""
            yield keys, f"`{class_id}` is not in the vocabulary of the field `{field}`.{hint}"


def _named_classes(kind: RecordType) -> Iterator[tuple[KeyPath, str, str]]:
    """Where the options name a class, of which field, and the class."""
    for name, parameter in kind.options(RecordOptions).parameters.items():
        at = ["read", READER, "parameters", name]
        yield from (([*at, "quantities"], "quantity", one) for one in parameter.quantities)
        yield from (([*at, "whole"], "quantity", one) for one in parameter.whole)
        for field, class_id in parameter.derived.items():
            if field in kind.fields:
                yield [*at, "derived", field], field, class_id
    for word, answer in kind.options(RecordOptions).answers.items():
        classes = ((field, one) for field, one in answer.items() if field not in (SUBJECT, BASIS))
        yield from ((["read", READER, "answers", word], *named) for named in classes)
    for field, spec in kind.fields.items():
        hints = spec.hints(FieldOptions) or FieldOptions()
        named = (
            hints.present,
            hints.assumed,
            *hints.named,
            *hints.reached.values(),
            *hints.wide,
        )
        for class_id in filter(
            None,
            (*named, *hints.headers.ids, *hints.among.ids, *hints.variants.ids, *hints.titles.ids),
        ):
            yield ["fields", field, READER], field, class_id
