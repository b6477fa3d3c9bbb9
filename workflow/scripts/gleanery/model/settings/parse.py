"""Settings under `parse`."""

from gleanery.model.settings.base import Section


class ParseSettings(Section):
    """How pages are read."""
