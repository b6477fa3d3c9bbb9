"""Options of the `pairs` reader."""

from gleanery.extract.spec.base import SpecModel


class RecordOptions(SpecModel):
    """Reads every label and its value on a form of unknown kind, into `label` and `value`."""
