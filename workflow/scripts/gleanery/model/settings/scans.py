"""Settings under `scans`."""

from gleanery.model.settings.base import Section


class ScanSettings(Section):
    """How OCR is done."""

    pictures: bool = True
    """Whether pictures of text and tables on pages that have text of their own are read too."""
