"""Finished work, kept under a key made from content, settings and code."""

import os
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import BaseFileLock, FileLock

from gleanery.model.digests import digest
from gleanery.model.files import replacing, write_bytes, write_if_changed
from gleanery.model.paths import Paths

ENTRY_PATTERN = f"*/??/{'[0-9a-f]' * 64}"
USERS = "users"


@dataclass(frozen=True)
class Cache:
    """Each entry is one zip file: written at once, and checked by its CRCs when read."""

    folder: Path
    used: Path
    """Lists the keys that a job has asked for, whose entries cleaning therefore keeps."""

    def _entry(self, key: str) -> Path:
        return self.folder / key[:2] / f"{key}.zip"

    def lock(self, key: str) -> BaseFileLock:
        """Makes a second job with an identical file wait instead of doing the work again."""
        return FileLock(self._entry(key).with_suffix(".lock"))

    def read(self, key: str) -> dict[str, bytes] | None:
        """An entry's files by name. A missing or damaged one is no entry."""
        self.used.parent.mkdir(parents=True, exist_ok=True)
        with self.used.open("a", encoding="ascii") as used:
            used.write(f"{key}\n")
        try:
            with zipfile.ZipFile(self._entry(key)) as archive:
                return {name: archive.read(name) for name in archive.namelist()}
        except (OSError, EOFError, ValueError, RuntimeError, zipfile.BadZipFile, zlib.error):
            return None

    def write(self, key: str, files: Iterable[tuple[str, bytes]]) -> None:
        with (
            replacing(self._entry(key)) as partial,
            zipfile.ZipFile(partial, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        ):
            for name, content in files:
                archive.writestr(name, content)

    def restore(self, key: str, into: Path) -> bool:
        if (files := self.read(key)) is None:
            return False
        for name, content in files.items():
            (into / name).parent.mkdir(parents=True, exist_ok=True)
            (into / name).write_bytes(content)
        return True

    def keep(self, key: str, folder: Path) -> None:
        files = sorted(path for path in folder.rglob("*") if path.is_file())
        self.write(key, ((str(file.relative_to(folder)), file.read_bytes()) for file in files))


@contextmanager
def using_cache(cache: Path, paths: Paths, used: Path) -> Iterator[None]:
    """The keys of a job's earlier runs are forgotten only once it has succeeded."""
    # Several results folders may share a cache, so each leaves its address there.
    results = os.fsencode(paths.root.resolve())
    write_if_changed(cache / USERS / digest(results), results)
    earlier = used.stat().st_size if used.exists() else 0
    yield
    if earlier:
        write_bytes(used, used.read_bytes()[earlier:])


def keys_in_use(cache: Path, paths: Paths) -> set[str]:
    """By these results, and by all others that have used the cache and still exist."""
    others = [Paths(Path(os.fsdecode(user.read_bytes()))) for user in cache.glob(f"{USERS}/*")]
    files = (file for user in (paths, *others) for file in user.manifests.glob("*/*.keys"))
    return {key for file in files for key in file.read_text(encoding="ascii").split()}
