"""Settings under `records`."""

from pydantic import Field, PositiveFloat

from gleanery.model.settings.base import Section


class RecordSettings(Section):
    """How records are read and judged."""

    confidence: float = Field(0.7, ge=0, le=1)
    """A record whose reader is less sure than this goes to review."""
    ocr_confidence: float = Field(0.85, ge=0, le=1)
    """A value with a word of which OCR is less sure than this goes to review."""
    summary_seconds: PositiveFloat = 300
    """How long the query of one summary may run."""
