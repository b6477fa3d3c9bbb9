"""Words for class ids. An ontology's `OEO_00000292` tells a reviewer nothing."""

from collections.abc import Mapping

from gleanery.extract.spec.model import Spec
from gleanery.extract.tables import plain
from gleanery.extract.values.vocabulary import Vocabulary

Names = Mapping[str, Mapping[str, str]]
"""By field, then by class id."""


def class_names(spec: Spec, record_type: str) -> Names:
    """The first spelling of each class whose id is a code. Other ids speak for themselves."""
    kind = spec.records.get(record_type)
    return {
        field: {
            class_id: spellings[0].strip("*")
            for class_id, spellings in vocabulary.root.items()
            if spellings and any(map(str.isdigit, class_id))
        }
        for field, vocabulary in (spec.vocabularies_of(kind) if kind else {}).items()
    }


def named(value: object, field: str, names: Names) -> str:
    text = "none" if value is None else str(plain(value))
    return names.get(field, {}).get(text, text)


def with_spelling(vocabulary: Vocabulary, class_id: str) -> str:
    spellings = vocabulary.root.get(class_id)
    return f"{class_id} ({spellings[0].strip('*')})" if spellings else class_id
