"""Settings under `enrich`."""

from gleanery.model.settings.base import Section


class EnrichSettings(Section):
    """What models may do to a parsed document. See docs/models.md."""

    refine: bool = False
    """Let `models.text` mend sections and captions, and write bibliographies as BibTeX."""
    tables: bool = True
    """Let `models.vision`, if it is set, transcribe the tables that the parser doubts."""
    figures: bool = True
    """Let `models.vision`, if it is set, describe figures."""
    charts: bool = True
    """Let `models.vision`, if it is set, propose the points of unread charts for review."""
