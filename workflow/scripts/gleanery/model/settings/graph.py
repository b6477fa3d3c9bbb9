"""Settings under `graph`."""

from gleanery.model.settings.base import Section


class GraphSettings(Section):
    """How the graph is written."""
