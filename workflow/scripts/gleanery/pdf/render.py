"""Pictures of pages and their parts."""

import math
from pathlib import Path

import pymupdf

from gleanery.model.box import Box
from gleanery.model.document import Region
from gleanery.model.errors import GleaneryError
from gleanery.pdf.files import load_page, open_pdf

CROP_MARGIN = 4.0
MAX_PIXELS = 40_000_000


def render_png(path: Path, page: int, box: Box | None = None, dpi: float = 150) -> bytes:
    """A page, or the part of it in `box`, as a viewer shows it."""
    with open_pdf(path) as pdf:
        if not 1 <= page <= pdf.page_count:
            raise GleaneryError(f"{path.name} has pages 1 to {pdf.page_count}, not {page}.")
        return render(load_page(pdf, page), box, dpi).tobytes("png")


def crop_png(path: Path, region: Region, dpi: float = 150) -> bytes:
    """A figure, or a table's part of one page, with a margin."""
    return render_png(path, region.page, region.box.padded(CROP_MARGIN), dpi)


def render(
    page: pymupdf.Page, box: Box | None = None, dpi: float = 150, *, grey: bool = False
) -> pymupdf.Pixmap:
    """A huge area gets a lower resolution than asked for, so that its picture fits in memory."""
    area = page.rect if box is None else pymupdf.Rect(*box) & page.rect
    if area.is_empty:
        raise GleaneryError(f"{box} covers nothing of page {page.number + 1}.")
    zoom = min(dpi / 72, math.sqrt(MAX_PIXELS / (area.width * area.height)))
    colours = pymupdf.csGRAY if grey else pymupdf.csRGB
    return page.get_pixmap(matrix=pymupdf.Matrix(zoom, zoom), clip=area, colorspace=colours)
