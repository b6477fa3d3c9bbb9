"""Downloaded files, and what each link gave. Links rot, so nothing here is ever replaced."""

import hashlib
import os
import time
import uuid
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

import msgspec
from filelock import FileLock
from msgspec.structs import replace

from gleanery.ingest.folder import DOWNLOADS_MARKER
from gleanery.ingest.formats import HEAD_BYTES, suffix_of_content
from gleanery.model.catalog import Entry, stamp_of
from gleanery.model.errors import GleaneryError
from gleanery.model.files import require_known_version, write_if_changed

FORMAT_VERSION = 1
ABANDONED_SECONDS = 24 * 3600

FailedState = Literal["unreachable", "rejected"]


class DownloadError(Exception):
    """The message is the `reason` in `documents.csv`. The same fault gives the same words."""

    def __init__(self, reason: str, state: FailedState = "unreachable") -> None:
        super().__init__(reason)
        self.state: FailedState = state


class Version(msgspec.Struct):
    name: str  # The content's SHA-256 and a suffix.
    fetched: str
    tag: str = ""  # What a bucket calls this content.


class Link(msgspec.Struct, kw_only=True):
    format_version: int = FORMAT_VERSION
    url: str
    versions: list[Version] = []  # Oldest first.
    # The last failure, so that a dry run lists the link as the last real run did.
    state: FailedState = "unreachable"
    reason: str = "not downloaded yet"


class Downloads:
    """`files/` holds contents by their hash, `links/` one record per link."""

    def __init__(self, store: Path) -> None:
        self._root = (store / "downloads").absolute()

    def prepare(self) -> None:
        """Make the folders, and clear away what killed runs left half written."""
        try:
            (self._root / "files").mkdir(parents=True, exist_ok=True)
            (self._root / DOWNLOADS_MARKER).touch()
        except OSError as error:
            message = f"{self._root} cannot be written: {error.strerror}. Check `store=`."
            raise GleaneryError(message) from error
        for partial in self._root.glob("*.part"):
            with suppress(FileNotFoundError):  # Another run has just finished it.
                if time.time() - partial.stat().st_mtime > ABANDONED_SECONDS:
                    partial.unlink()

    def link(self, url: str) -> Link:
        """What is known of a link, without versions whose files have been deleted."""
        path = self._record(url)
        try:
            link = msgspec.json.decode(path.read_bytes(), type=Link)
        except FileNotFoundError:
            return Link(url=url)
        except msgspec.DecodeError as error:
            raise GleaneryError(f"{path} is damaged. Delete it to download {url} again.") from error
        require_known_version(path, link.format_version, FORMAT_VERSION)
        return replace(link, versions=[old for old in link.versions if self._file(old).exists()])

    def located(self, entry: Entry, version: Version) -> Entry:
        path = self._file(version)
        return replace(entry, path=str(path), size=path.stat().st_size, stamp=stamp_of(path))

    def add(self, url: str, chunks: Iterable[bytes], limit_mb: float, tag: str = "") -> None:
        """Stream a document into the store as the newest version of `url`."""
        partial = self._root / f"{uuid.uuid4().hex}.part"
        try:
            name = _receive(chunks, partial, limit_mb)
            version = Version(name, datetime.now(UTC).isoformat(timespec="seconds"), tag)
            with self._lock():
                # Writing an equal file again would change its stamp, and rerun its shard.
                if not self._file(version).exists():
                    partial.replace(self._file(version))
                known = self.link(url).versions
                if not known or (known[-1].name, known[-1].tag) != (name, tag):
                    others = [old for old in known if old.name != name]
                    self._write(Link(url=url, versions=[*others, version]))
        except OSError as error:
            raise DownloadError(f"cannot be stored: {error.strerror}") from error
        finally:
            partial.unlink(missing_ok=True)

    def note_failure(self, url: str, error: DownloadError) -> None:
        with self._lock():
            self._write(replace(self.link(url), state=error.state, reason=str(error)))

    def _write(self, link: Link) -> None:
        write_if_changed(self._record(link.url), msgspec.json.format(msgspec.json.encode(link)))

    def _lock(self) -> FileLock:
        return FileLock(self._root / ".lock")

    def _file(self, version: Version) -> Path:
        return self._root / "files" / version.name

    def _record(self, url: str) -> Path:
        return self._root / "links" / f"{hashlib.sha256(url.encode()).hexdigest()[:32]}.json"


def require_size_within(size: int, limit_mb: float) -> None:
    if size > limit_mb * 1e6:
        reason = f"the file is larger than {limit_mb:g} MB (ingest.download_mb)"
        raise DownloadError(reason, "rejected")


def _receive(chunks: Iterable[bytes], path: Path, limit_mb: float) -> str:
    """Write a stream and return its name in the store. Stops as soon as it is of no use."""
    digest, head = hashlib.sha256(), b""
    with path.open("wb") as file:
        for chunk in chunks:
            require_size_within(file.tell() + len(chunk), limit_mb)
            head += chunk[: HEAD_BYTES - len(head)]
            if len(head) == HEAD_BYTES:
                _suffix(head)
            digest.update(chunk)
            file.write(chunk)
        file.flush()
        os.fsync(file.fileno())
    return digest.hexdigest() + _suffix(head)


def _suffix(head: bytes) -> str:
    if suffix := suffix_of_content(head):
        return suffix
    if not head:
        raise DownloadError("the server sent an empty file", "rejected")
    if any(tag in head.lower() for tag in (b"<!doctype html", b"<html", b"<head", b"<body")):
        raise DownloadError("an HTML page, such as a login page, and not a PDF", "rejected")
    raise DownloadError("the server sent something that is not a PDF", "rejected")
