"""The documents in a folder."""

# `os.path` answers False where `Path` raises, for a file that may not be looked at.
# ruff: noqa: PTH110, PTH112, PTH114

import os
from collections import deque
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from gleanery.ingest.formats import is_document_name, is_ignored_folder
from gleanery.ingest.ids import document_id
from gleanery.model.catalog import Entry, stamp_of
from gleanery.model.errors import GleaneryError
from gleanery.model.files import replacing
from gleanery.model.paths import Paths
from gleanery.model.settings.root import Settings

DOWNLOADS_MARKER = ".gleanery-downloads"
# By these, the results and downloads of any run are known, not only those of this one.
OUTPUT_MARKERS = (Paths(Path()).settings, Path(DOWNLOADS_MARKER))


def scan_source(source: Path, settings: Settings, *, save: bool = True) -> list[Entry]:
    """List one file, or the documents of a folder at any depth, without gleanery's own output."""
    try:
        if source.is_file():
            return [file_entry(source, source.name, settings.paths, save=save)]
        os.scandir(source).close()
    except FileNotFoundError:
        raise GleaneryError(f"The input folder {source} does not exist. Check `pdfs=`.") from None
    except OSError as error:
        raise GleaneryError(
            f"The input folder {source} cannot be read: {error.strerror}."
        ) from None
    return sorted(_walk(source, settings, save=save), key=lambda entry: entry.file)


def file_entry(path: Path, file: str, paths: Paths, *, save: bool) -> Entry:
    """The entry of a local file that is listed as `file`; `rejected` if there is none to read."""
    entry = Entry(id=document_id(file), file=_printable(file))
    try:
        stamp, size = stamp_of(path), path.stat().st_size
    except OSError as error:
        cause = "the symbolic link leads nowhere" if os.path.islink(path) else error.strerror
        return replace(entry, state="rejected", reason=f"cannot be opened: {cause}")
    if not path.is_file():
        # Opening a named pipe would wait for ever.
        return replace(entry, state="rejected", reason="not a regular file")
    usable = _usable_path(path.absolute(), paths, save=save)
    return replace(entry, path=usable, size=size, stamp=stamp)


def _walk(root: Path, settings: Settings, *, save: bool) -> Iterator[Entry]:
    paths = settings.paths
    own = (settings.results, paths.documents, settings.store, settings.cache)
    seen = {os.path.realpath(folder) for folder in own} - {os.path.realpath(root)}
    waiting = deque([root])
    while waiting:
        folder = waiting.popleft()
        if (real := os.path.realpath(folder)) in seen or (folder != root and _is_output(folder)):
            continue
        seen.add(real)
        try:
            children = sorted(os.scandir(folder), key=lambda child: child.name)
        except OSError as error:
            yield _unreadable_folder(folder.relative_to(root), error)
            continue
        for child in children:
            path = folder / child.name
            if not os.path.isdir(path):
                if is_document_name(child.name):
                    yield file_entry(path, path.relative_to(root).as_posix(), paths, save=save)
            elif not is_ignored_folder(child.name):
                # Links come last, so that a folder with two names is listed under its real one.
                (waiting.append if child.is_symlink() else waiting.appendleft)(path)


def _is_output(folder: Path) -> bool:
    return any(os.path.exists(folder / marker) for marker in OUTPUT_MARKERS)


def _unreadable_folder(folder: Path, error: OSError) -> Entry:
    file = f"{folder.as_posix()}/"
    reason = f"the folder cannot be read: {error.strerror}"
    return Entry(id=document_id(file), file=_printable(file), state="rejected", reason=reason)


def _printable(name: str) -> str:
    return os.fsencode(name).decode(errors="backslashreplace")


def _usable_path(path: Path, paths: Paths, *, save: bool) -> str:
    """A name that is not UTF-8 fits neither JSON nor the PDF libraries, so it gets an alias."""
    if _printable(str(path)) == str(path):
        return str(path)
    alias = (paths.work / "aliases" / f"{document_id(str(path))}{path.suffix}").absolute()
    if save and not alias.is_symlink():
        with replacing(alias) as link:
            link.symlink_to(path)
    return str(alias)
