"""Decide whether and where a page needs OCR. Most pages leave here without loading a library."""

import pymupdf
from msgspec.structs import replace

from gleanery.model.box import Box
from gleanery.model.document import Page
from gleanery.model.settings.root import Settings
from gleanery.parse.ocr import garble
from gleanery.parse.ocr.marks import (
    FEW_WORDS,
    OUTLINES,
    PICTURE_OF_TEXT,
    joined_pictures,
    outlined_area,
    paints_image_over_text,
)
from gleanery.pdf.characters import PageCharacters

# Shares of the page.
SCAN_COVER = 0.5
SMALLEST_PICTURE = 0.015


def read_with_ocr(
    pdf_page: pymupdf.Page, page: Page, settings: Settings, characters: PageCharacters
) -> Page:
    """Complete a page whose visible words are read with the text that it only shows."""
    may_read = settings.ocr != "never"
    if garble.is_suspect(page.words):
        page = _repaired(pdf_page, page) if may_read else _marked_if_garbled(page)
    has_few_words = len(page.words) <= FEW_WORDS
    pictures = joined_pictures(characters.images)
    area = page.width * page.height
    is_covered = sum(picture.area for picture in pictures) > SCAN_COVER * area
    is_scan = (is_covered and has_few_words) or bool(
        not page.words and (pictures or characters.shapes)
    )
    is_buried = is_covered and bool(page.words) and paints_image_over_text(pdf_page)
    has_layer = is_buried or bool(pictures and characters.invisible_words)

    regions = []
    if settings.scans.pictures and (may_read or has_few_words):
        regions = [(box, PICTURE_OF_TEXT) for box in pictures if box.area > SMALLEST_PICTURE * area]
        if outlines := outlined_area(characters.shapes):
            regions.append((outlines, OUTLINES))
            is_scan |= may_read and has_few_words

    if is_scan or has_layer:
        from gleanery.parse.ocr.scan import read_scan

        hidden = characters.invisible_words
        return read_scan(pdf_page, page, hidden, is_buried=is_buried, mode=settings.ocr)
    return _with_regions(pdf_page, page, regions, may_read) if regions else page


def _repaired(pdf_page: pymupdf.Page, page: Page) -> Page:
    from gleanery.parse.ocr.repair import read_garbled

    return read_garbled(pdf_page, page)


def _with_regions(
    pdf_page: pymupdf.Page, page: Page, regions: list[tuple[Box, str]], may_read: bool
) -> Page:
    from gleanery.parse.ocr.scan import read_regions

    return read_regions(pdf_page, page, regions, may_read=may_read)


def _marked_if_garbled(page: Page) -> Page:
    if garble.is_certain(page.words):
        return replace(page, problem="its text layer looks garbled, and OCR is off (ocr=never)")
    return page
