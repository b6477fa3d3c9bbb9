"""Settings under `limits`."""

from pydantic import PositiveFloat, PositiveInt

from gleanery.model.settings.base import Section


class Limits(Section):
    """Past these, a document is rejected and the run goes on."""

    page_seconds: PositiveFloat = 300
    """How long work on a document may go on without finishing a page."""
    memory_mb: PositiveInt = 4000
    """Memory for work on one document."""
    file_mb: PositiveFloat = 2000
    """Size of one file."""
    pages: PositiveInt = 20_000
    """Pages in one file."""
