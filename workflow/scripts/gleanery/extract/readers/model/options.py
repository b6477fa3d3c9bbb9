"""Options of the model reader."""

from pydantic import PositiveInt

from gleanery.extract.spec.base import SpecModel


class RecordOptions(SpecModel):
    """A language model reads these records, if one is set. A type with no reader implies it."""

    question: str = ""
    """What one record is. It also helps to find the passages."""
    many: bool = True
    """Whether a document may hold several such records."""
    requests: PositiveInt = 3
    """The most requests per document for a type with `many`, each of about two pages of text."""


class FieldOptions(SpecModel):
    """How the model reader treats a field of a type with one record per document."""

    many: bool = False
    """The question may have several answers. Each further one makes a further record."""
