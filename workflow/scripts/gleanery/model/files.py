"""Writing and hashing files so that no reader sees half of one."""

import csv
import hashlib
import uuid
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import TextIO

from gleanery.model.errors import GleaneryError

PARTIAL_PATTERN = f".*.{'[0-9a-f]' * 8}.part"
"""Matches the temporary files of `replacing`, which a killed process leaves behind."""


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a temporary path that takes the place of `path` if the block succeeds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{uuid.uuid4().hex[:8]}.part")
    try:
        yield partial
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


@contextmanager
def replacing_text(path: Path) -> Iterator[TextIO]:
    with replacing(path) as partial, partial.open("w", encoding="utf-8", newline="") as file:
        yield file


def write_bytes(path: Path, content: bytes) -> None:
    with replacing(path) as partial:
        partial.write_bytes(content)


def write_if_changed(path: Path, content: bytes) -> None:
    """Leave an equal file alone, so that its age tells Snakemake that nothing changed."""
    if not path.exists() or path.read_bytes() != content:
        write_bytes(path, content)


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with replacing_text(path) as file:
        write_rows(file, chain([header], rows))


def write_rows(file: TextIO, rows: Iterable[Sequence[object]]) -> None:
    csv.writer(file, lineterminator="\n").writerows(map(_csv_cell, row) for row in rows)


def _csv_cell(cell: object) -> object:
    return str(cell).lower() if isinstance(cell, bool) else cell


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def require_known_version(path: Path, found: int, newest: int) -> None:
    if found > newest:
        raise GleaneryError(
            f"{path} has format version {found}, and this gleanery reads up to {newest}. "
            "Upgrade gleanery to open it."
        )
