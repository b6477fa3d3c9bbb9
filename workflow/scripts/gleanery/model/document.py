"""The parsed document: what `document.json` holds.

A document depends on the bytes of its file alone, so identical files share one parse.
Each page lists its words once; blocks and cells refer to them by position in that list.
"""

from __future__ import annotations

from decimal import Decimal
from pathlib import Path
from typing import Literal

import msgspec

from gleanery.model.box import Box
from gleanery.model.chart import Chart
from gleanery.model.files import require_known_version, write_bytes

FORMAT_VERSION = 2

Origin = Literal["text", "ocr", "drawing", "model"]
BlockKind = Literal[
    "title",
    "heading",
    "paragraph",
    "list_item",
    "caption",
    "footnote",
    "formula",
    "table",
    "figure",
    "page_header",
    "page_footer",
    "page_number",
    "contents",
]
FURNITURE: frozenset[BlockKind] = frozenset(
    {"page_header", "page_footer", "page_number", "contents"}
)


class Word(msgspec.Struct, omit_defaults=True, gc=False):
    """Visible characters between two gaps, as printed. A raised mark is a word of its own."""

    text: str
    box: Box
    size: float = 0.0
    bold: bool = False
    italic: bool = False
    raised: bool = False
    angle: int = 0  # Degrees counter-clockwise; 90 reads from bottom to top.
    origin: Origin = "text"
    confidence: float = 1.0


class FormField(msgspec.Struct, omit_defaults=True):
    """An interactive field. The text of a filled one is also among the page's words."""

    name: str
    kind: Literal["text", "tick"]
    box: Box
    label: str = ""
    text: str = ""
    ticked: bool = False


class Reading(msgspec.Struct, omit_defaults=True):
    """Which engine read a page, or the region `box` of it, and why."""

    engine: str
    reason: str
    box: Box | None = None


class Page(msgspec.Struct, omit_defaults=True):
    """`words` holds all visible words, whatever block they ended in; `rules` the drawn lines."""

    number: int
    width: float
    height: float
    words: list[Word] = []
    struck: list[Word] = []  # Struck through, and so not among `words`.
    watermarks: list[Word] = []  # Printed across the text, and not among `words` either.
    rules: list[Box] = []
    form_fields: list[FormField] = []
    readings: list[Reading] = []
    problem: str = ""  # Why a page with ink on it stayed unreadable.
    skew: float = 0.0  # Degrees counter-clockwise by which a scan is askew.


class Block(msgspec.Struct, omit_defaults=True):
    """A run of text on one page, or the place of a table or figure in the reading order.

    `text` is for reading: split words are joined again. `words` gives the printed form.
    """

    id: str
    kind: BlockKind
    page: int
    box: Box
    text: str = ""
    words: list[int] = []
    level: int = 0  # Depth of a heading or list item, from 1.
    item: str = ""  # Id of the table or figure that this block stands for.
    confidence: float = 1.0


class Cell(msgspec.Struct, omit_defaults=True):
    """Rows and columns count from 0. Empty cells are listed too."""

    row: int
    column: int
    page: int
    box: Box
    text: str = ""
    words: list[int] = []
    row_span: int = 1
    column_span: int = 1
    # Set if `text` is not printed, but measured on the chart's mark at `box`.
    tolerance: Decimal | None = None

    @property
    def is_filled(self) -> bool:
        return bool(self.words) or self.tolerance is not None

    def covers_row(self, row: int) -> bool:
        return self.row <= row < self.row + self.row_span

    def covers_column(self, column: int) -> bool:
        return self.column <= column < self.column + self.column_span


class Region(msgspec.Struct):
    page: int
    box: Box


class Table(msgspec.Struct, omit_defaults=True):
    """One table, with a region on each page that it runs over. Cells are in row order."""

    id: str
    regions: list[Region]
    rows: int
    columns: int
    cells: list[Cell]
    header_rows: int = 0
    header_columns: int = 0
    caption: str = ""  # Block id.
    notes: list[str] = []  # Block ids.
    doubts: list[str] = []
    figure: str = ""  # Id of the figure, if the table is the reading of a chart in it.

    def header_paths(self) -> tuple[list[list[Cell]], list[list[Cell]]]:
        """The header cells of each row and of each column, outermost first."""
        of_rows: list[list[Cell]] = [[] for _ in range(self.rows)]
        of_columns: list[list[Cell]] = [[] for _ in range(self.columns)]
        for cell in self.cells:
            if cell.text and cell.row < self.header_rows:
                for path in of_columns[cell.column : cell.column + cell.column_span]:
                    path.append(cell)
            elif cell.text and cell.column < self.header_columns:
                for path in of_rows[cell.row : cell.row + cell.row_span]:
                    path.append(cell)
        return of_rows, of_columns


class Figure(msgspec.Struct, omit_defaults=True):
    id: str
    page: int
    box: Box
    caption: str = ""  # Block id.


class Section(msgspec.Struct, omit_defaults=True):
    """A heading and the body blocks up to the next. Text before the first has level 0."""

    id: str
    title: str
    level: int
    pages: list[int]
    blocks: list[str]
    heading: str = ""  # Block id.
    parent: str = ""  # Section id.


class Document(msgspec.Struct, kw_only=True):
    """Pages count from 1; blocks are in reading order. A rejected file has no pages."""

    format_version: int = FORMAT_VERSION
    sha256: str
    state: Literal["ok", "rejected", "unreachable"] = "ok"
    reason: str = ""
    meta: dict[str, str] = {}
    language: str = ""
    pages: list[Page] = []
    blocks: list[Block] = []
    sections: list[Section] = []
    tables: list[Table] = []
    figures: list[Figure] = []
    charts: list[Chart] = []

    def page(self, number: int) -> Page:
        return self.pages[number - 1]

    def words_of(self, holder: Block | Cell) -> list[Word]:
        """A measured cell has one word that is not on the page, of origin `drawing`."""
        if isinstance(holder, Cell) and holder.tolerance is not None:
            return [Word(holder.text, holder.box, origin="drawing")]
        words = self.page(holder.page).words
        return [words[position] for position in holder.words]


def read_document(path: Path) -> Document:
    document = msgspec.json.decode(path.read_bytes(), type=Document)
    require_known_version(path, document.format_version, FORMAT_VERSION)
    return document


def write_document(path: Path, document: Document) -> None:
    write_bytes(path, msgspec.json.encode(document))


def document_schema() -> dict[str, object]:
    """The JSON Schema of `document.json`."""
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return dialect | msgspec.json.schema(Document)
