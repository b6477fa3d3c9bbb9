"""Settings under `parse`."""

from typing import Literal

from gleanery.model.settings.base import Section


class ParseSettings(Section):
    """How pages are read."""

    preset: Literal["fast", "balanced", "thorough"] = "balanced"
    """Which pages the layout model looks at: none, the doubtful ones, or all."""
