"""From the settings to the list of documents."""

from pathlib import Path

from gleanery.ingest.folder import scan_folder
from gleanery.model.catalog import Catalog
from gleanery.model.errors import GleaneryError
from gleanery.model.settings.root import Settings


def collect(settings: Settings, *, fetch: bool) -> Catalog:
    """List every input. With `fetch`, first bring what is remote into the store."""
    if settings.pdfs is None:
        raise GleaneryError(f"The corpus `{settings.corpus}` needs documents: set `pdfs=FOLDER`.")
    own_output = {path.resolve() for path in (settings.results, settings.store, settings.cache)}
    return Catalog(entries=scan_folder(Path(settings.pdfs), own_output))
