"""The documents under an S3 prefix."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace

from gleanery.ingest.formats import is_document_name, is_ignored_folder
from gleanery.ingest.ids import document_id
from gleanery.ingest.remote.parallel import download_all
from gleanery.ingest.remote.store import DownloadError, Downloads, require_size_within
from gleanery.model.catalog import Entry
from gleanery.model.errors import GleaneryError
from gleanery.model.settings.root import Settings

try:
    import s3fs
    from botocore.exceptions import BotoCoreError, ClientError
except ImportError:
    raise GleaneryError("To read from S3, install gleanery with its `s3` extra.") from None

S3_ERRORS = (OSError, BotoCoreError, ClientError, ValueError)
CHUNK_BYTES = 8 * 2**20


class Bucket:
    """A prefix, or one object. Credentials and the endpoint come from AWS's usual settings."""

    def __init__(self, url: str, *, is_public: bool = False) -> None:
        self.url = url
        self._root = url.removeprefix("s3://").strip("/")
        self._files = s3fs.S3FileSystem(
            anon=is_public, use_listings_cache=False, skip_instance_cache=True
        )
        self._keys: dict[str, str] = {}

    def objects(self) -> list[Entry]:
        """Every object, with its ETag as `stamp` and no `path` yet."""
        try:
            found = self._files.find(self._root, detail=True)
        except S3_ERRORS as error:
            raise GleaneryError(
                f"{self.url} cannot be listed: {error}. "
                "Check `pdfs=`, your AWS credentials and AWS_ENDPOINT_URL. "
                "A public bucket needs no credentials with `ingest.public_bucket=true`."
            ) from error
        entries = []
        for key, details in sorted(found.items()):
            file = key.removeprefix(f"{self._root}/") if key != self._root else key.split("/")[-1]
            self._keys[file] = key
            entries.append(
                Entry(id=document_id(file), file=file, size=details["size"], stamp=_tag(details))
            )
        return entries

    def documents(self) -> list[Entry]:
        return [entry for entry in self.objects() if _is_document(entry.file)]

    def stamp_of(self, file: str) -> str | None:
        """Changes with each upload, even of the same bytes; None if there is no such object."""
        try:
            return str(self._files.info(f"{self._root}/{file}").get("LastModified"))
        except FileNotFoundError:
            return None
        except S3_ERRORS as error:
            raise GleaneryError(f"{self.url} cannot be read: {error}.") from error

    def remove(self, file: str) -> None:
        try:
            self._files.rm_file(f"{self._root}/{file}")
        except S3_ERRORS as error:
            raise GleaneryError(f"{file} cannot be removed from {self.url}: {error}.") from error

    def url_of(self, entry: Entry) -> str:
        return f"s3://{self._keys[entry.file]}"

    def read(self, url: str) -> Iterator[bytes]:
        try:
            with self._files.open(url, "rb", cache_type="none") as file:
                yield from iter(partial(file.read, CHUNK_BYTES), b"")
        except S3_ERRORS as error:
            raise DownloadError(f"cannot be read from S3: {error}") from error


def mirror(bucket: Bucket, listed: list[Entry], settings: Settings, *, fetch: bool) -> list[Entry]:
    """Copy new and changed objects to the store. As in a folder, only today's bytes are listed."""
    downloads, limit_mb = Downloads(settings.store), settings.ingest.download_mb
    entries = {bucket.url_of(entry): entry for entry in listed}

    def download(url: str) -> None:
        require_size_within(entries[url].size, limit_mb)
        downloads.add(url, bucket.read(url), limit_mb, tag=entries[url].stamp)

    missing = [url for url, entry in entries.items() if not _stored(entry, url, downloads).path]
    if fetch and missing:
        downloads.prepare()
        for url, error in download_all(missing, download, settings.ingest.connections).items():
            downloads.note_failure(url, error)
    return [_stored(entry, url, downloads) for url, entry in entries.items()]


def _stored(entry: Entry, url: str, downloads: Downloads) -> Entry:
    record = downloads.link(url)
    for version in record.versions:
        if version.tag == entry.stamp:
            return downloads.located(entry, version)
    return replace(entry, size=0, stamp="", state=record.state, reason=record.reason)


def _tag(details: dict[str, Any]) -> str:
    return str(details.get("ETag") or details.get("LastModified")).strip('"')


def _is_document(file: str) -> bool:
    *folders, name = file.split("/")
    return is_document_name(name) and not any(map(is_ignored_folder, folders))
