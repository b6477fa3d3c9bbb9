"""Decide whether and where a page needs OCR.

Most pages need none, so what needs OpenCV and the networks is imported only when it is used.
"""

import pymupdf
from msgspec.structs import replace

from gleanery.model.box import Box
from gleanery.model.document import Page
from gleanery.model.settings.root import Settings
from gleanery.parse.ocr import garble, marks
from gleanery.pdf.characters import PageCharacters

# Shares of the page.
WHOLE_SHEET = 0.8
SCAN_COVER = 0.4
SMALLEST_PICTURE = 0.015


def read_with_ocr(
    pdf_page: pymupdf.Page, page: Page, settings: Settings, characters: PageCharacters
) -> Page:
    """Complete a page whose visible words are read with the text that it only shows."""
    may_read = settings.ocr != "never"
    if garble.is_suspect(page.words):
        page = _repaired(pdf_page, page) if may_read else _marked_if_garbled(page)

    whole = Box(0, 0, page.width, page.height)
    pictures = marks.joined_pictures(characters.images)
    cover = sum(picture.area for picture in pictures) / whole.area
    has_few_words = len(page.words) <= marks.FEW_WORDS
    may_look = settings.scans.pictures
    outlines = marks.outlined_area(characters.shapes, whole) if may_look else None
    is_buried = cover > SCAN_COVER and bool(page.words) and marks.paints_image_over_text(pdf_page)
    has_layer = is_buried or bool(pictures and characters.invisible_words)
    if has_few_words and cover > SCAN_COVER and not (may_read or has_layer):
        return replace(page, problem="it is mostly a picture, and OCR is off (ocr=never)")
    if (
        has_layer
        or any(picture.area > WHOLE_SHEET * whole.area for picture in pictures)
        or (has_few_words and (cover > SCAN_COVER or (outlines and may_read)))
        or (not page.words and (pictures or characters.shapes))
    ):
        from gleanery.parse.ocr.scan import read_scan

        hidden = characters.invisible_words
        return read_scan(pdf_page, page, hidden, is_buried=is_buried, mode=settings.ocr)

    large = [box for box in pictures if may_look and box.area > SMALLEST_PICTURE * whole.area]
    regions = [(box, marks.PICTURE_OF_TEXT) for box in large]
    if outlines:
        regions.append((outlines, marks.OUTLINES))
    if not regions:
        return page

    from gleanery.parse.ocr.scan import read_regions

    return read_regions(pdf_page, page, regions, may_read=may_read)


def _repaired(pdf_page: pymupdf.Page, page: Page) -> Page:
    from gleanery.parse.ocr.repair import read_garbled

    return read_garbled(pdf_page, page)


def _marked_if_garbled(page: Page) -> Page:
    if garble.is_certain(page.words):
        return replace(page, problem="its text layer looks garbled, and OCR is off (ocr=never)")
    return page
