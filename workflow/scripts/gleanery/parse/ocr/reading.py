"""The three uses of OCR: a scan, a picture on a page of text, and a broken text layer."""

from collections.abc import Sequence

import pymupdf
from msgspec.structs import replace

from gleanery.model.box import Box
from gleanery.model.document import Page, Reading, Word
from gleanery.parse.ocr import garble
from gleanery.parse.ocr.content import GLANCE_ZOOM, glance, has_ink
from gleanery.parse.ocr.layer import layer_words
from gleanery.parse.ocr.picture import Picture, without_text
from gleanery.parse.ocr.sheet import Sheet

ENGINE = "rapidocr"
LAYER = "text layer"

GOOD_LAYER = 0.9
SOUND_FONT = 0.6
MOSTLY_DOUBTFUL = 0.5


def read_scan(pdf_page: pymupdf.Page, page: Page, *, may_read: bool, is_certain: bool) -> Page:
    """Read a page that is a picture. Unless `is_certain`, that may be a mere backdrop."""
    whole = Box(0, 0, page.width, page.height)
    with without_text(pdf_page) as bare:
        preview = Picture.render(bare, whole, GLANCE_ZOOM)
        layer = layer_words(pdf_page, page.words, preview)
        if not layer and not (glance(preview).shows_text or (is_certain and has_ink(preview))):
            return page
        if not may_read:
            return _from_layer_alone(page, layer)
        sheet = Sheet(Picture.render(bare, whole))
    agreement = sheet.agreement(layer) if layer else None
    if layer and (agreement is None or agreement >= GOOD_LAYER):
        page = _with_layer(page, layer)
        covered = sheet.lines_under(layer)
        words = sheet.words([line for line in sheet.lines if line not in covered])
        return _with_words(page, sheet, words, Reading(ENGINE, "lines that the layer lacks"))
    reason = "a scan without text"
    if agreement is not None:
        reason = f"the scan's own text has only {agreement:.0%} of the words sampled"
    page = _with_words(page, sheet, sheet.words(sheet.lines), Reading(ENGINE, reason))
    return _judged(page, sheet)


def read_regions(pdf_page: pymupdf.Page, page: Page, regions: Sequence[tuple[Box, str]]) -> Page:
    """Read those of the regions that show text; each comes with the reason for looking."""
    with without_text(pdf_page) as bare:
        for box, reason in regions:
            if glance(Picture.render(bare, box, GLANCE_ZOOM)).shows_text:
                sheet = Sheet(Picture.render(bare, box))
                words = sheet.words(sheet.lines)
                page = _with_words(page, sheet, words, Reading(ENGINE, reason, box))
    return page


def read_garbled(pdf_page: pymupdf.Page, page: Page) -> Page:
    """Replace the lines whose stored characters are not the ones that the page shows."""
    sheet = Sheet(Picture.render(pdf_page, Box(0, 0, page.width, page.height)))
    wrong = [word for word in page.words if garble.is_unmapped(word.text)]
    if garble.odd_share(page.words) > garble.SUSPECT_SHARE:
        agreement = sheet.agreement(page.words)
        if agreement is not None and agreement < SOUND_FONT:
            wrong = page.words
    if not wrong:
        return page
    read = sheet.words(list(sheet.lines_under(wrong)))
    # Where a sound font shares the page, its own characters are better than OCR's.
    confirmed = [word for word in wrong if any(_is_same(word, other) for other in read)]
    dropped = {id(word) for word in wrong} - {id(word) for word in confirmed}
    kept = [word for word in page.words if id(word) not in dropped]
    new = [word for word in read if not any(other.box.holds_centre_of(word.box) for other in kept)]
    reading = Reading(ENGINE, "the stored characters are not the ones shown")
    page = replace(page, words=[*kept, *new], readings=[*page.readings, reading])
    return _judged(page, sheet) if 2 * len(dropped) > len(kept) else page


def _from_layer_alone(page: Page, layer: list[Word]) -> Page:
    if not layer:
        return replace(page, problem="it is a picture, and OCR is off (ocr=never)")
    page = _with_layer(page, layer)
    if garble.odd_share(layer) > garble.POOR_LAYER_SHARE:
        return replace(page, problem="the scan's own text is poor, and OCR is off (ocr=never)")
    return page


def _with_layer(page: Page, layer: list[Word]) -> Page:
    reading = Reading(LAYER, "a scan with invisible text")
    return replace(page, words=[*page.words, *layer], readings=[*page.readings, reading])


def _with_words(page: Page, sheet: Sheet, words: list[Word], reading: Reading) -> Page:
    new = [word for word in words if not any(_is_same(word, known) for known in page.words)]
    return replace(
        page,
        words=[*page.words, *new],
        rules=[*page.rules, *sheet.rules],
        readings=[*page.readings, reading] if new else page.readings,
    )


def _is_same(word: Word, other: Word) -> bool:
    return word.text == other.text and word.box.holds_centre_of(other.box)


def _judged(page: Page, sheet: Sheet) -> Page:
    if not page.words:
        return replace(page, problem="it has ink, but OCR found no legible text")
    if sheet.doubtful_share > MOSTLY_DOUBTFUL:
        return replace(page, problem=f"OCR is unsure of {sheet.doubtful_share:.0%} of its text")
    return page
