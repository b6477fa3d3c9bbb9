"""Settings under `scans`."""

from gleanery.model.settings.base import Section


class ScanSettings(Section):
    """How OCR is done."""
