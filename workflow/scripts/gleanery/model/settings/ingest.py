"""Settings under `ingest`."""

from gleanery.model.settings.base import Section


class IngestSettings(Section):
    """How documents are found and fetched."""
