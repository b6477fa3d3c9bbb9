"""Decide whether and where a page needs OCR. Most pages leave here without loading a library."""

import pymupdf
from msgspec.structs import replace

from gleanery.model.box import Box
from gleanery.model.document import Page
from gleanery.model.settings.root import Settings
from gleanery.parse.ocr import garble
from gleanery.parse.ocr.marks import Marks, find_marks

# A page number, a stamp or a fax header does not make a scan a page of text.
FEW_WORDS = 25
SCAN_COVER = 0.5
SMALLEST_PICTURE = 0.015  # Of the page.


def read_with_ocr(pdf_page: pymupdf.Page, page: Page, settings: Settings) -> Page:
    """Complete a page whose visible words are read with the text that it only shows."""
    may_read = settings.ocr != "never"
    whole = Box(0, 0, page.width, page.height)
    if _looks_garbled(page):
        page = _repaired(pdf_page, page) if may_read else _marked_garbled(page)
    if not may_read and len(page.words) > FEW_WORDS and not pdf_page.get_images():
        return page
    marks = find_marks(pdf_page)
    if marks.is_blank:
        return page
    is_covered = sum(picture.area for picture in marks.pictures) > SCAN_COVER * whole.area
    is_scan = not page.words or (is_covered and len(page.words) <= FEW_WORDS)
    regions = _regions(marks, whole) if may_read and settings.scans.pictures else []
    if not (is_scan or is_covered or regions):
        return page

    from gleanery.parse.ocr import reading

    if is_scan or is_covered:
        return reading.read_scan(pdf_page, page, may_read=may_read, is_certain=is_scan)
    return reading.read_regions(pdf_page, page, regions)


def _looks_garbled(page: Page) -> bool:
    return garble.odd_share(page.words) > garble.SUSPECT_SHARE or any(
        garble.is_unmapped(word.text) for word in page.words
    )


def _repaired(pdf_page: pymupdf.Page, page: Page) -> Page:
    from gleanery.parse.ocr.reading import read_garbled

    return read_garbled(pdf_page, page)


def _marked_garbled(page: Page) -> Page:
    unmapped = sum(garble.is_unmapped(word.text) for word in page.words)
    if garble.odd_share(page.words) > garble.CERTAIN_SHARE or unmapped >= garble.FEWEST_WORDS:
        return replace(page, problem="its text layer looks garbled, and OCR is off (ocr=never)")
    return page


def _regions(marks: Marks, whole: Box) -> list[tuple[Box, str]]:
    large = [box for box in marks.pictures if box.area > SMALLEST_PICTURE * whole.area]
    regions = [(box, "a picture of text") for box in large]
    if marks.outlines:
        regions.append((marks.outlines, "text drawn as outlines"))
    return regions
