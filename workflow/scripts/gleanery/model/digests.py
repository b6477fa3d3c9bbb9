"""Digests of values and files."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

import msgspec
from pydantic import BaseModel

from gleanery.model.files import sha256_of


def digest(*parts: object) -> str:
    """Hash anything that has a JSON form. Order counts, in mappings too."""
    return hashlib.sha256(msgspec.json.encode(parts, enc_hook=_plain)).hexdigest()


def _plain(value: object) -> object:
    if isinstance(value, BaseModel):
        return value.model_dump(mode="json")
    if isinstance(value, Path):
        return str(value)
    raise TypeError(f"cannot fingerprint a {type(value).__name__}")


def content_digest(paths: Iterable[Path]) -> str:
    """Hash files, and the files in folders, by content alone."""
    return digest([sha256_of(file) for path in paths for file in _files_at(path)])


def _files_at(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = (file for file in path.rglob("*") if file.is_file())
    return sorted(file for file in found if "__pycache__" not in file.parts)
