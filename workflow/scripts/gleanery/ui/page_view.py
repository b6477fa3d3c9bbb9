"""What the parser made of a page, drawn over the page."""

import io
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any, get_args

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from PIL import Image

from gleanery.model.box import Box
from gleanery.model.document import FURNITURE, Block, BlockKind, Document, Page, read_document
from gleanery.model.errors import GleaneryError, nearest
from gleanery.parse.layout.order import column_gaps
from gleanery.pdf.characters import PageCharacters
from gleanery.pdf.files import load_page, open_pdf
from gleanery.pdf.render import render_png
from gleanery.ui.drawing import COLOURS, Picture
from gleanery.ui.results import Results

LAYERS = ("characters", "rules", "blocks", "gaps", "cells", "order")
VERMILION, BLUE, GREEN, PINK, ORANGE, SKY, GREY = COLOURS
BLOCK_COLOURS: dict[BlockKind, str] = (
    dict.fromkeys(get_args(BlockKind), BLUE)
    | dict.fromkeys(FURNITURE, GREY)
    | {"title": VERMILION, "heading": VERMILION, "table": GREEN, "figure": PINK, "caption": PINK}
)
LONG_SIDE_INCHES = 11
DPI = 110
LEGEND_INCHES = 0.6
DOCUMENTS_SEARCHED = 20


def draw_page(
    pdf: Path, document: Document, number: int, layers: str | Sequence[str] = LAYERS
) -> Picture:
    """Draw page `number` with the chosen ones of `LAYERS` over it."""
    layers = _known([layers] if isinstance(layers, str) else layers)
    page = _page(document, number)
    blocks = [block for block in document.blocks if block.page == number]
    body = [block for block in blocks if block.kind not in FURNITURE]
    canvas = _Canvas(pdf, page)
    if "characters" in layers:
        canvas.boxes(_characters(pdf, page), "characters", SKY, width=0.25, fill=0.1)
        scanned = [word.box for word in page.words if word.origin != "text"]
        canvas.boxes(scanned, "words from OCR", ORANGE, width=0.4, fill=0.15)
    if "gaps" in layers:
        canvas.boxes(
            column_gaps([block.box for block in body]), "column gaps", "#F0E442", width=0, fill=0.45
        )
    if "cells" in layers:
        _draw_cells(canvas, document, number)
    if "rules" in layers:
        canvas.boxes(page.rules, "rules", "#8B00C9", width=0.9)
    if "blocks" in layers:
        _draw_blocks(canvas, blocks)
    if "order" in layers:
        _draw_order(canvas, body)
    return Picture(canvas.png(), f"{pdf.name}, page {number}")


def readings_of(document: Document) -> pd.DataFrame:
    """Which engine read what on each page, and why."""
    rows = [
        (page.number, reading.engine, reading.reason, reading.box and [*reading.box], page.problem)
        for page in document.pages
        for reading in page.readings
    ]
    return pd.DataFrame(rows, columns=["page", "engine", "reason", "box", "problem"])


def choose_page(results: str, file: str | None, number: int) -> tuple[str, Document, int]:
    """The page asked for; without a file, one worth looking at, which is one with a table."""
    run = Results(Path(results))
    readable = [entry for entry in run.entries() if entry.state == "ok"]
    entries = [run.entry(file)] if file else readable[:DOCUMENTS_SEARCHED]
    if not entries:
        raise GleaneryError(f"No document in {results} could be read.")
    for entry in entries:
        document = read_document(run.paths.document(entry.id))
        if document.tables and not file:
            return entry.file, document, document.tables[0].regions[0].page
    return entry.file, document, number


def blocks_of(document: Document, number: int) -> pd.DataFrame:
    """The blocks of a page in reading order, under the numbers that `draw_page` gives them."""
    blocks = [block for block in document.blocks if block.page == _page(document, number).number]
    body = [block for block in blocks if block.kind not in FURNITURE]
    order = {block.id: str(position) for position, block in enumerate(body, 1)}
    rows = [(order.get(b.id, ""), b.kind, b.level or "", b.confidence, b.text) for b in blocks]
    return pd.DataFrame(rows, columns=["order", "kind", "level", "confidence", "text"])


class _Canvas:
    """The page, paled, on axes that count in its points."""

    def __init__(self, pdf: Path, page: Page) -> None:
        inches_per_point = LONG_SIDE_INCHES / max(page.width, page.height)
        width, height = page.width * inches_per_point, page.height * inches_per_point
        self._figure = Figure((width, height + LEGEND_INCHES), dpi=DPI)
        legend_share = LEGEND_INCHES / (height + LEGEND_INCHES)
        self.axes: Axes = self._figure.add_axes((0, legend_share, 1, 1 - legend_share))
        png = render_png(pdf, page.number, dpi=72 * DPI * inches_per_point)
        extent = (0, page.width, page.height, 0)
        self.axes.imshow(Image.open(io.BytesIO(png)), extent=extent, alpha=0.75)
        self.axes.set(xticks=[], yticks=[], autoscale_on=False)
        self._legend: list[Patch] = []

    def boxes(
        self, boxes: Sequence[Box], name: str, colour: str, *, width: float, fill: float = 0.0
    ) -> None:
        style: dict[str, Any] = {"edgecolor": colour, "facecolor": (colour, fill)}
        corners = [[(x0, y0), (x1, y0), (x1, y1), (x0, y1)] for x0, y0, x1, y1 in boxes]
        self.axes.add_collection(PolyCollection(corners, linewidth=width, **style), autolim=False)
        if boxes and name:
            self._legend.append(Patch(label=name, **style))

    def png(self) -> bytes:
        if self._legend:
            self._figure.legend(
                handles=self._legend, loc="lower center", ncols=4, fontsize=8, frameon=False
            )
        buffer = io.BytesIO()
        self._figure.savefig(buffer, format="png", metadata={"Software": None})
        return buffer.getvalue()


def _known(layers: Sequence[str]) -> Sequence[str]:
    for layer in layers:
        if layer not in LAYERS:
            raise GleaneryError(
                f"There is no layer `{layer}`; did you mean `{nearest(layer, LAYERS)}`? "
                f"The layers are {', '.join(LAYERS)}."
            )
    return layers


def _page(document: Document, number: int) -> Page:
    if document.state != "ok":
        raise GleaneryError(f"This document was not read: {document.reason}.")
    if not 1 <= number <= len(document.pages):
        raise GleaneryError(f"This document has pages 1 to {len(document.pages)}, not {number}.")
    return document.page(number)


def _characters(pdf: Path, page: Page) -> list[Box]:
    """`document.json` stores words; their characters come from the PDF."""
    used = {word.box for word in page.words if word.origin == "text"}
    with open_pdf(pdf) as opened:
        runs = PageCharacters(load_page(opened, page.number)).runs
    return [Box(*glyph["bbox"]) for run in runs if run.word.box in used for glyph in run.glyphs]


def _draw_cells(canvas: _Canvas, document: Document, number: int) -> None:
    heads, others = list[Box](), list[Box]()
    for table in document.tables:
        for cell in table.cells:
            if cell.page == number:
                is_head = cell.row < table.header_rows or cell.column < table.header_columns
                (heads if is_head else others).append(cell.box.padded(-0.8))
    canvas.boxes(heads, "header cells", GREEN, width=0.6, fill=0.25)
    canvas.boxes(others, "cells", GREEN, width=0.6)


def _draw_blocks(canvas: _Canvas, blocks: Sequence[Block]) -> None:
    for block in blocks:
        colour, box = BLOCK_COLOURS[block.kind], block.box.padded(1.5)
        canvas.boxes([box], "", colour, width=1.1)
        name = f"{block.kind} {block.level or ''}".strip()
        canvas.axes.text(box.x1, box.y0, name, color=colour, size=6, ha="right", va="bottom")


def _draw_order(canvas: _Canvas, blocks: Sequence[Block]) -> None:
    corners = [(block.box.x0, block.box.y0) for block in blocks]
    arrow = {"arrowstyle": "->", "color": "#333333", "linewidth": 0.7, "shrinkA": 6, "shrinkB": 6}
    beside: dict[str, Any] = {
        "xytext": (-9, -4),
        "textcoords": "offset points",
        "ha": "center",
        "va": "center",
    }
    for start, end in pairwise(corners):
        canvas.axes.annotate("", end, start, arrowprops=arrow)
    badge = {"boxstyle": "circle,pad=0.2", "facecolor": "#333333", "linewidth": 0}
    for position, corner in enumerate(corners, 1):
        canvas.axes.annotate(str(position), corner, color="white", size=6.5, bbox=badge, **beside)
