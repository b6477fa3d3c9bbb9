"""The documents that the cells of a table name."""

from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath

from gleanery.ingest.register.cells import Cell, text_of
from gleanery.model.errors import GleaneryError, nearest


def documents_named(
    cells: Sequence[Cell], origins: Sequence[str], files: Sequence[str]
) -> list[str]:
    """A file may be named without its folder or suffix, where that leaves no doubt."""
    by_name: dict[str, set[str]] = {}
    for file in files:
        path = PurePosixPath(file.casefold())
        for spelling in (str(path), path.name, path.stem):
            by_name.setdefault(spelling, set()).add(file)
    known = set(files)
    return [
        text if (text := text_of(cell)) in known else _file(text, origin, by_name)
        for cell, origin in zip(cells, origins, strict=True)
    ]


def _file(text: str, origin: str, by_name: Mapping[str, set[str]]) -> str:
    path = PurePosixPath(text.replace("\\", "/").casefold())
    found = by_name.get(str(path)) or by_name.get(path.name, set())
    if len(found) == 1:
        return next(iter(found))
    if found or not text:
        raise GleaneryError(f"{origin}: `file` does not name one document: '{text}'.")
    guess = nearest(text, by_name)
    raise GleaneryError(f"{origin}: there is no document `{text}`. Did you mean `{guess}`?")
