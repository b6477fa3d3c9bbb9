"""Settings under `records`."""

from gleanery.model.settings.base import Section


class RecordSettings(Section):
    """How records are read and judged."""
