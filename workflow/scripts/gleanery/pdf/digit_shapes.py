"""The shapes of the glyphs that a page's fonts call digits.

PyMuPDF tells a character or draws a page, but does not draw one glyph, so this goes to MuPDF.
"""

import ctypes
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import pymupdf
from numpy.typing import NDArray
from pymupdf import mupdf

ZERO, NINE = ord("0"), ord("9")
HEIGHT = 32
MISSING = 0  # The glyph of all that a font lacks: a box, which looks much like a 0.

_SYMBOL_FONT = re.compile("dings|dingbats", re.IGNORECASE)

Shape = NDArray[np.uint8]
"""About `HEIGHT` rows, cut to the ink, which is 255."""
NO_SHAPE: Shape = np.zeros((0, 0), np.uint8)


class ShownDigit(NamedTuple):
    character: str
    shape: Shape
    origins: list[tuple[float, float]]


def digits_of_font(page: pymupdf.Page, xref: int) -> list[tuple[str, Shape]]:
    """Whether or not they are used. Several glyphs may pass for one digit."""
    document = pymupdf._as_pdf_document(page.parent)
    resources = mupdf.pdf_page_resources(pymupdf._as_pdf_page(page))
    stack = mupdf.pdf_resource_stack()
    stack.resources = resources.m_internal  # A Type 3 font may draw on the page's.
    source = mupdf.pdf_new_indirect(document, xref, 0)
    font = mupdf.ll_pdf_load_font(document.m_internal, stack, source.m_internal)
    try:
        glyphs = {(mupdf.ll_pdf_font_cid_to_gid(font, cid), code) for cid, code in _digits(font)}
        shapes = [(chr(code), shape_of(font.font, glyph)) for glyph, code in sorted(glyphs)]
    finally:
        mupdf.ll_pdf_drop_font(font)
    return [(character, shape) for character, shape in shapes if shape.size]


def digits_on_page(page: pymupdf.Page) -> list[ShownDigit]:
    """With their places for a viewer. This goes through every character, and so is slow."""
    device = _DigitDevice()
    everywhere = mupdf.FzRect(mupdf.FzRect.Fixed_INFINITE)
    mupdf.fz_run_display_list(
        page.get_displaylist().this, device, mupdf.FzMatrix(), everywhere, mupdf.FzCookie()
    )
    mupdf.fz_close_device(device)
    return [digit for digit in device.found.values() if digit.shape.size]


def shape_of(font: Any, glyph: int) -> Shape:
    """Empty if the glyph is missing or blank, or its font one of symbols."""
    if _SYMBOL_FONT.search(mupdf.ll_fz_font_name(font)):
        return NO_SHAPE
    if glyph < 0 or (glyph == MISSING and not mupdf.ll_fz_font_t3_procs(font)):
        return NO_SHAPE
    # A Type 3 font has any scale that it likes.
    unit = mupdf.FzMatrix()
    bounds = mupdf.ll_fz_bound_glyph(font, glyph, unit.internal())
    width, height = bounds.x1 - bounds.x0, bounds.y1 - bounds.y0
    if not 0 < width < 4 * height:
        return NO_SHAPE
    matrix = mupdf.FzMatrix(HEIGHT / height, 0, 0, -HEIGHT / height, 0, 0)
    frame = mupdf.FzIrect(-(2**15), -(2**15), 2**15, 2**15)
    drawn = mupdf.ll_fz_render_glyph_pixmap(font, glyph, matrix.internal(), frame.internal(), 8)
    if not drawn:
        return NO_SHAPE
    pixmap = mupdf.FzPixmap(drawn)
    samples = np.frombuffer(bytes(pixmap.fz_pixmap_samples_memoryview()), np.uint8)
    ink = samples.reshape(pixmap.h(), pixmap.w(), pixmap.n())[:, :, -1]
    rows, columns = np.nonzero(ink > 64)
    if not len(rows):
        return NO_SHAPE
    return ink[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]


def _digits(font: Any) -> Iterator[tuple[int, int]]:
    """Character ids with their digits: by the font's own map, and by its encoding for the rest."""
    own = font.to_unicode
    by_encoding = _shorts(font.cid_to_ucs, font.cid_to_ucs_len)
    for cid in np.flatnonzero((by_encoding >= ZERO) & (by_encoding <= NINE)).tolist():
        if not own or mupdf.ll_pdf_lookup_cmap(own, cid) < 0:
            yield cid, int(by_encoding[cid])
    while own:
        ranges = _shorts(own.ranges and own.ranges.this, 3 * own.rlen).reshape(-1, 3).astype(int)
        for low, high, start in ranges[ranges[:, 2] <= NINE].tolist():
            for code in range(max(start, ZERO), min(start + high - low, NINE) + 1):
                yield low + code - start, code
        own = own.usecmap


def _shorts(pointer: Any, count: int) -> NDArray[np.uint16]:
    content = ctypes.string_at(int(pointer), 2 * count) if pointer and count else b""
    return np.frombuffer(content, np.uint16)


class _DigitDevice(mupdf.FzDevice2):
    def __init__(self) -> None:
        super().__init__()
        self.use_virtual_fill_text()
        self.use_virtual_stroke_text()
        self.found: dict[tuple[int, int, int], ShownDigit] = {}

    def stroke_text(self, context: Any, text: Any, _stroke: Any, matrix: Any, *_: Any) -> None:
        self.fill_text(context, text, matrix)

    def fill_text(self, _context: Any, text: Any, matrix: Any, *_: Any) -> None:
        span = text.head
        while span:
            for item in map(mupdf.FzTextSpan(span).items, range(span.len)):
                if ZERO <= item.ucs <= NINE:
                    self._add(span.font, item, matrix)
            span = span.next

    def _add(self, font: Any, item: Any, matrix: Any) -> None:
        key = int(font.this), item.gid, item.ucs
        if key not in self.found:
            self.found[key] = ShownDigit(chr(item.ucs), shape_of(font, item.gid), [])
        origin = mupdf.ll_fz_transform_point_xy(item.x, item.y, matrix)
        self.found[key].origins.append((origin.x, origin.y))
