"""The unit of search."""

import hashlib
import re
from typing import Literal

import msgspec

from gleanery.model.box import Box

# The image kinds are for embedders that see: `page` and `box` say what to draw.
Kind = Literal[
    "section_text", "section_title", "table_text", "table_image", "figure_text", "figure_image"
]
CELL_SEPARATOR = " | "
_LETTER = re.compile(r"[^\W\d_]")


class Passage(msgspec.Struct, frozen=True):
    """A piece of one page, short enough to be about one thing."""

    kind: Kind
    page: int
    box: Box
    text: str
    heading: str = ""  # The headings above it, outermost first.
    section: str = ""  # Section id.
    item: str = ""  # Table or figure id.
    pictured_in: str = ""  # For the image kinds: the SHA-256 of the file.

    @property
    def gist(self) -> str:
        """What is embedded. A table's figures would cost most of the time and say nothing."""
        text = self.text
        if self.kind == "table_text":
            rows = (filter(_says_something, row.split(CELL_SEPARATOR)) for row in text.split("\n"))
            text = "\n".join(filter(None, map(", ".join, rows))) or text
        return f"{self.heading}\n{text}".strip()

    @property
    def key(self) -> str:
        """Passages with one key have one vector."""
        picture = f"{self.pictured_in} {self.page} {[*self.box]}" if self.pictured_in else ""
        return hashlib.sha256((picture + self.gist).encode()).hexdigest()[:32]


def _says_something(cell: str) -> bool:
    return bool(_LETTER.search(cell) or re.fullmatch(r"(19|20)\d\d", cell))
