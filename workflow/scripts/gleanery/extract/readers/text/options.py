"""Options of the `text` reader."""

from gleanery.extract.readers.text.hints import TextHint
from gleanery.extract.spec.base import SpecModel


class RecordOptions(SpecModel):
    """Reads the fields that have a `text` key from running text, by patterns and cues."""


FieldOptions = TextHint
