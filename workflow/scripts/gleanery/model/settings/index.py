"""Settings under `index`."""

from gleanery.model.settings.base import Section


class IndexSettings(Section):
    """How the search index is built."""
