"""Options of the `form` reader."""

from gleanery.extract.readers.form.hints import FormHint, Labels
from gleanery.extract.spec.base import SpecModel


class RecordOptions(SpecModel):
    """Reads each field by its `labels`, or failing those by its `text` key."""

    other_labels: Labels = []
    """Labels of boxes that are not read, so that none is taken for its neighbour's value."""


FieldOptions = FormHint
