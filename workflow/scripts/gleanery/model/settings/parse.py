"""Settings under `parse`."""

from typing import Literal

from gleanery.model.settings.base import Section
from gleanery.model.settings.doclayout import DocLayoutSettings


class ParseSettings(Section):
    """How pages are read."""

    preset: Literal["fast", "balanced", "thorough"] = "balanced"
    """Which pages the layout model looks at: none, the doubtful ones, or all."""
    engine: Literal["pymupdf", "doclayout"] = "pymupdf"
    """The layout model: that of PyMuPDF, or PP-DocLayoutV3 on every page."""
    doclayout: DocLayoutSettings = DocLayoutSettings()
