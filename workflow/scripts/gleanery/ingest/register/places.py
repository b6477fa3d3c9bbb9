"""Where the document of a row is."""

import os
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from gleanery.ingest.links import canonical, caseless, completed, is_link
from gleanery.ingest.register.lines import LINK
from gleanery.ingest.register.rows import Row
from gleanery.model.errors import GleaneryError
from gleanery.model.settings.ingest import IngestSettings

PLACEHOLDER = re.compile(r"\{(\w+)\}")


def comparable(text: str) -> str:
    """Links and keys without the differences that people's typing brings."""
    if is_link(link := completed(text)):
        return canonical(link)
    return (text.lstrip("0") or "0") if text.isdecimal() else text


@dataclass(frozen=True)
class Place:
    file: str
    """The link, or the path from the register's folder."""
    path: Path | None = None

    @property
    def identity(self) -> str:
        return self.file if self.path else canonical(self.file)


class Places:
    def __init__(self, register: Path, settings: IngestSettings) -> None:
        self._settings = settings
        self._folder = settings.folder or register.parent
        self._overrides = {caseless(comparable(name)): name for name in settings.overrides}
        self.unused_overrides = set(settings.overrides)
        if not self._folder.is_dir():
            raise GleaneryError(f"`ingest.folder`: {self._folder} does not exist.")

    def override(self, row: Row) -> Place | None:
        for column in (LINK, self._settings.key):
            value = row.values.get(column or "")
            if value and (name := self._overrides.get(caseless(comparable(str(value))))):
                self.unused_overrides.discard(name)
                return self._local(self._settings.overrides[name])
        return None

    def named(self, row: Row) -> Place | None:
        """The first of `ingest.files` that is a file here; failing that, the first of all."""
        templates = [f"{{{LINK}}}"] if [*row.values] == [LINK] else self._settings.files
        texts = filter(None, (_filled_in(template, row) for template in templates))
        places = [*map(self._place, texts)]
        present = (place for place in places if place.path and os.path.lexists(place.path))
        return next(present, places[0] if places else None)

    def _place(self, text: str) -> Place:
        # Windows writes backslashes, and macOS takes umlauts apart.
        for spelling in (text, text.replace("\\", "/"), unicodedata.normalize("NFD", text)):
            if os.path.lexists(self._folder / spelling):
                return self._local(self._folder / spelling)
        return Place(link) if is_link(link := completed(text)) else self._local(self._folder / text)

    def _local(self, path: Path) -> Place:
        return Place(Path(os.path.relpath(path, self._folder)).as_posix(), path)


def _filled_in(template: str, row: Row) -> str | None:
    if any(row.values.get(name) is None for name in PLACEHOLDER.findall(template)):
        return None
    return PLACEHOLDER.sub(lambda match: str(row.values[match[1]]), template)
