"""From the settings to the list of documents.

This runs whenever the Snakefile loads, so each kind of source imports its own libraries.
"""

from pathlib import Path

from gleanery.ingest.arrivals import only_arrived
from gleanery.ingest.folder import scan_source
from gleanery.ingest.links import is_link, is_web_link
from gleanery.ingest.tables import derive_tables
from gleanery.model.catalog import Catalog, Entry
from gleanery.model.errors import GleaneryError
from gleanery.model.settings.root import Settings


def collect(settings: Settings, *, fetch: bool) -> Catalog:
    """List every input. With `fetch`, first bring what is remote into the store."""
    if settings.register_file:
        from gleanery.ingest.register.documents import collect_register

        return collect_register(settings.register_file, settings, fetch=fetch)
    if settings.pdfs is None:
        raise GleaneryError(
            f"The corpus `{settings.corpus}` needs documents: set `pdfs=FOLDER` or `register=FILE`."
        )
    entries = _entries_at(settings.pdfs, settings, fetch=fetch)
    if not entries:
        raise GleaneryError(f"The input folder {settings.pdfs} holds no PDF. Check `pdfs=`.")
    return Catalog(entries=entries, tables=derive_tables(settings.ingest))


def list_offline(settings: Settings) -> Catalog | None:
    """Without the network, and changing no result and no store. None if that is not enough."""
    if not settings.register_file and (settings.pdfs or "").startswith("s3://"):
        return None
    catalog = collect(settings, fetch=False)
    aliases = str(settings.paths.work.absolute())
    for entry in catalog.entries:
        if is_link(entry.file) and (settings.ingest.refresh or not entry.path):
            return None
        if entry.path.startswith(aliases) and not Path(entry.path).exists():
            return None
    return catalog


def _entries_at(source: str, settings: Settings, *, fetch: bool) -> list[Entry]:
    if "://" not in source:
        found = scan_source(Path(source), settings, save=fetch)
        return only_arrived(found, settings.ingest.arrivals)
    if source.startswith("s3://"):
        from gleanery.ingest.remote.bucket import Bucket, mirror

        bucket = Bucket(source, is_public=settings.ingest.public_bucket)
        listed = only_arrived(bucket.documents(), settings.ingest.arrivals)
        return mirror(bucket, listed, settings, fetch=fetch)

    from gleanery.ingest.editions import chain_editions
    from gleanery.ingest.remote.web import linked_entries

    if not is_web_link(source):
        raise GleaneryError(
            f"`pdfs=` takes a folder, a file, or an http, https or s3 URL: {source}"
        )
    return chain_editions(linked_entries([source], settings, fetch=fetch)[source])
