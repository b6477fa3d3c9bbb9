"""Settings under `export`."""

from typing import Literal

from pydantic import Field

from gleanery.model.settings.base import Section

Format = Literal["csv", "parquet", "xlsx", "jsonl"]


class ExportSettings(Section):
    """Where a run posts its accepted records whenever they have changed."""

    url: str = Field("", pattern=r"^(https?://[^@/]+(/.*)?)?$")
    """It gets one POST for each record type. With none, nothing is sent."""
    format: Format = "jsonl"
    """The format of each body."""
    editions: Literal["all", "current"] = "all"
    """Which editions' records are sent."""
    key_variable: str = ""
    """The environment variable that holds a bearer token for the URL."""
