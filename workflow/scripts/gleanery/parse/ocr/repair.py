"""Replace a text layer whose stored characters are not the ones that the page shows."""

import pymupdf
from msgspec.structs import replace

from gleanery.model.box import Box
from gleanery.model.document import Page, Reading
from gleanery.parse.ocr import garble
from gleanery.parse.ocr.picture import Picture
from gleanery.parse.ocr.sheet import ENGINE, Sheet, is_same

SOUND_FONT = 0.6


def read_garbled(pdf_page: pymupdf.Page, page: Page) -> Page:
    """Odd spelling alone may be codes or formulas, so a sample read by OCR has the last word."""
    sheet = Sheet(Picture.render(pdf_page, Box(0, 0, page.width, page.height)))
    wrong = [word for word in page.words if garble.is_unmapped(word.text)]
    lines = list(sheet.lines_under(wrong))
    if garble.odd_share(page.words) > garble.SUSPECT_SHARE:
        agreement = sheet.agreement(page.words)
        if agreement is not None and agreement < SOUND_FONT:
            wrong, lines = page.words, sheet.lines
    if not wrong:
        return page
    read = sheet.words(lines)
    # Short words of the broken font go with it; words of a sound font keep their own characters.
    on_lines = [word for words in sheet.lines_under(page.words, lines).values() for word in words]
    wrong = [*wrong, *(word for word in on_lines if garble.has_unmapped(word.text))]
    dropped = {id(word) for word in wrong if not any(is_same(word, other) for other in read)}
    kept = [word for word in page.words if id(word) not in dropped]
    new = [word for word in read if not any(other.box.holds_centre_of(word.box) for other in kept)]
    reading = Reading(ENGINE, "the stored characters are not the ones shown")
    return replace(
        page,
        words=[*kept, *new],
        readings=[*page.readings, reading],
        problem=sheet.problem([*kept, *new]) if len(dropped) > len(kept) else "",
    )
