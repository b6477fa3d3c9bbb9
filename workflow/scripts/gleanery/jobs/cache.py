"""Finished work, kept under a key made from content, settings and code."""

import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path

from filelock import BaseFileLock, FileLock

from gleanery.model.files import replacing


@dataclass(frozen=True)
class Cache:
    """Each entry is one zip file: written at once, and checked by its CRCs when read."""

    folder: Path

    def _entry(self, key: str) -> Path:
        return self.folder / key[:2] / f"{key}.zip"

    def lock(self, key: str) -> BaseFileLock:
        """Makes a second job with an identical file wait instead of doing the work again."""
        return FileLock(self._entry(key).with_suffix(".lock"))

    def restore(self, key: str, into: Path) -> bool:
        """Unpack an entry; a missing or damaged one is no entry."""
        try:
            with zipfile.ZipFile(self._entry(key)) as archive:
                files = {name: archive.read(name) for name in archive.namelist()}
        except (OSError, EOFError, ValueError, RuntimeError, zipfile.BadZipFile, zlib.error):
            return False
        for name, content in files.items():
            (into / name).parent.mkdir(parents=True, exist_ok=True)
            (into / name).write_bytes(content)
        return True

    def keep(self, key: str, folder: Path) -> None:
        with (
            replacing(self._entry(key)) as partial,
            zipfile.ZipFile(partial, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        ):
            for file in sorted(path for path in folder.rglob("*") if path.is_file()):
                archive.write(file, file.relative_to(folder))
