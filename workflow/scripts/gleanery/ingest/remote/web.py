"""The documents behind links."""

import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import closing

from msgspec.structs import replace

from gleanery.ingest.ids import document_id
from gleanery.ingest.links import canonical, file_name, without_login
from gleanery.ingest.remote.parallel import download_all
from gleanery.ingest.remote.store import Downloads
from gleanery.model.catalog import Entry
from gleanery.model.settings.ingest import IngestSettings
from gleanery.model.settings.root import Settings


def linked_entries(
    links: Sequence[str], settings: Settings, *, fetch: bool
) -> dict[str, list[Entry]]:
    """For each link, every version that it has given, oldest first; or why there is none."""
    downloads = Downloads(settings.store)
    if fetch:
        refresh = settings.ingest.refresh
        wanted = [link for link in links if refresh or not downloads.link(canonical(link)).versions]
        if wanted:
            _fetch(wanted, downloads, settings.ingest)
    return {link: _stored(link, downloads) for link in links}


def _fetch(links: Sequence[str], downloads: Downloads, settings: IngestSettings) -> None:
    from gleanery.ingest.remote.client import Client

    downloads.prepare()
    with closing(Client(downloads, settings)) as client:
        failures = download_all(_hosts_in_turn(links), client.download, settings.connections)
    for link, error in sorted(failures.items()):
        downloads.note_failure(url := canonical(link), error)
        if downloads.link(url).versions:
            print(f"download: {url}: {error}; the stored file is kept", file=sys.stderr)


def _hosts_in_turn(links: Sequence[str]) -> list[str]:
    """Otherwise every thread would queue at the first host."""
    seen: Counter[str] = Counter()

    def turn(link: str) -> int:
        host = canonical(link).partition("//")[2].partition("/")[0]
        seen[host] += 1
        return seen[host]

    return sorted(links, key=turn)


def _stored(link: str, downloads: Downloads) -> list[Entry]:
    url, name, file = canonical(link), file_name(link), without_login(link)
    record = downloads.link(url)
    entry = Entry(id=document_id(url, name), file=file)
    if not record.versions:
        return [replace(entry, state=record.state, reason=record.reason)]
    *earlier, newest = record.versions
    if earlier:
        entry.group_key = url
    # The newest version has the link's own id, whatever history the store has seen.
    editions = [
        downloads.located(replace(entry, id=document_id(f"{url} {old.name}", name)), old)
        for old in earlier
    ]
    return [*editions, downloads.located(entry, newest)]
