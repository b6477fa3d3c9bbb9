"""Read a scanned page, or the pictures of text on a page that has text of its own."""

from collections.abc import Sequence
from contextlib import nullcontext
from functools import lru_cache
from typing import Literal

import numpy as np
import pymupdf
from msgspec.structs import replace

from gleanery.model.box import Box
from gleanery.model.document import Page, Reading, Word
from gleanery.parse.ocr import garble
from gleanery.parse.ocr.content import GLANCE_ZOOM, glance, ink_pixels
from gleanery.parse.ocr.layer import confirmed, layer_words, shown_and_buried
from gleanery.parse.ocr.marks import FEW_WORDS, FIGURE_LABELS, PICTURE_OF_TEXT
from gleanery.parse.ocr.picture import Picture, without_text
from gleanery.parse.ocr.second_look import looked_at_again
from gleanery.parse.ocr.sheet import ENGINE, Sheet, is_same
from gleanery.pdf.shapes import joined_rules

Mode = Literal["auto", "never", "redo"]

GOOD_LAYER = 0.96
# Whoever asks for Tesseract gets it, unless it fails outright, as on a sideways scan.
USABLE_LAYER = 0.6
POOR_LAYER_ODD_SHARE = 0.15
OWN_LAYER = Reading("OCR layer", "a scan with hidden text")
# In pixels of the preview. Less ink than a word's, and no text in it, is dirt on a blank sheet.
INK_OF_A_LETTER = 60
INK_OF_A_WORD = 500
OCR_IS_OFF = "OCR is off (ocr=never)"


def read_scan(
    pdf_page: pymupdf.Page, page: Page, hidden: list[Word], *, is_buried: bool, mode: Mode
) -> Page:
    """`hidden` are the invisible words; if `is_buried`, others may lie under the picture."""
    whole = Box(0, 0, page.width, page.height)
    with without_text(pdf_page) if page.words else nullcontext(pdf_page) as bare:
        preview = Picture.render(bare, whole, GLANCE_ZOOM)
        if is_buried:
            full = Picture.render(pdf_page, whole, GLANCE_ZOOM)
            shown, buried = shown_and_buried(page.words, full, preview)
            page, hidden = replace(page, words=shown), [*hidden, *buried]
        layer = layer_words(hidden, preview)
        if not _is_worth_reading(page, preview):
            return page
        if mode == "never":
            return _from_layer_alone(page, layer)
        picture = Picture.render(bare, whole)
    page = _from_sheet(page, layer, Sheet(picture), mode)
    if not page.words and ink_pixels(preview) < INK_OF_A_WORD:
        return replace(page, problem="")
    return replace(page, words=looked_at_again(picture, page.words))


def _from_sheet(page: Page, layer: list[Word], sheet: Sheet, mode: Mode) -> Page:
    agreement = sheet.agreement(layer) if layer else None
    if agreement is None:  # Unchecked, it counts only where there is writing, not on a photo.
        on_lines = {id(word) for words in sheet.lines_under(layer).values() for word in words}
        layer = [word for word in layer if id(word) in on_lines]
    if layer and mode == "redo" and (agreement is None or agreement >= USABLE_LAYER):
        page = _with_layer(page, layer, Reading("tesseract", "OCR was redone (ocr=redo)"))
        return _with_geometry(page, sheet)
    if layer and (agreement is None or agreement >= GOOD_LAYER):
        return _from_mended_layer(page, layer, sheet)
    reason = "a scan without text"
    if agreement is not None:
        reason = f"the scan's own text has only {agreement:.0%} of the words sampled"
    words = confirmed(sheet.words(sheet.lines), layer)
    page = _with_words(page, sheet, words, Reading(ENGINE, reason))
    return replace(page, problem=sheet.problem(page.words))


def read_regions(
    pdf_page: pymupdf.Page, page: Page, regions: Sequence[tuple[Box, str]], *, may_read: bool
) -> Page:
    """Read those of the regions that show text; each comes with the reason for looking."""
    with without_text(pdf_page) as bare:
        for box, reason in regions:
            seen = glance(Picture.render(bare, box, GLANCE_ZOOM))
            if not seen.shows_text:
                if not (seen.shows_labels and may_read and reason == PICTURE_OF_TEXT):
                    continue
                reason = FIGURE_LABELS
            if not may_read:
                return replace(page, problem=f"it has {reason}, and {OCR_IS_OFF}")
            picture = Picture.render(bare, box)
            sheet = _sheet_of(picture.pixels.tobytes(), len(picture.pixels), (*picture.to_page,))
            page = _with_words(page, sheet, sheet.words(sheet.lines), Reading(ENGINE, reason, box))
    return page


@lru_cache(maxsize=4)
def _sheet_of(pixels: bytes, rows: int, to_page: tuple[float, ...]) -> Sheet:
    """A letterhead is the same picture on every page."""
    grey = np.frombuffer(pixels, np.uint8).reshape(rows, -1)
    return Sheet(Picture(grey, pymupdf.Matrix(to_page)))


def _is_worth_reading(page: Page, preview: Picture) -> bool:
    """Not a blank sheet, nor a mere backdrop to the page's own text."""
    if len(page.words) <= FEW_WORDS:
        return ink_pixels(preview) > INK_OF_A_LETTER
    seen = glance(preview)
    return seen.shows_text or seen.shows_labels


def _from_layer_alone(page: Page, layer: list[Word]) -> Page:
    if not layer:
        return replace(page, problem=f"it is a picture, and {OCR_IS_OFF}")
    page = _with_layer(page, layer)
    if garble.odd_share(layer) > POOR_LAYER_ODD_SHARE:
        return replace(page, problem=f"the scan's own text is poor, and {OCR_IS_OFF}")
    return page


def _from_mended_layer(page: Page, layer: list[Word], sheet: Sheet) -> Page:
    """Read only the lines that the layer lacks, or on which it has a word that cannot be right."""
    under = sheet.lines_under(layer)
    flawed = [
        line
        for line, words in under.items()
        if (any(garble.is_misread(word.text) for word in words) or sheet.disputes(line, words))
        and sheet.is_sure_of(line)
    ]
    dropped = {id(word) for line in flawed for word in under[line]}
    kept = [word for word in layer if id(word) not in dropped]
    lines = [line for line in sheet.lines if line not in under or line in flawed]
    reading = Reading(ENGINE, "lines that the scan's own text lacks or misspells")
    return _with_words(
        _with_layer(page, kept), sheet, confirmed(sheet.words(lines), layer), reading
    )


def _with_layer(page: Page, layer: list[Word], reading: Reading = OWN_LAYER) -> Page:
    return replace(page, words=[*page.words, *layer], readings=[*page.readings, reading])


def _with_words(page: Page, sheet: Sheet, words: list[Word], reading: Reading) -> Page:
    if new := [word for word in words if not any(is_same(word, known) for known in page.words)]:
        page = replace(page, words=[*page.words, *new], readings=[*page.readings, reading])
    return _with_geometry(page, sheet)


def _with_geometry(page: Page, sheet: Sheet) -> Page:
    """A picture sets the page's skew only if most of the page's words are in it."""
    is_mostly_scan = 2 * sum(word.origin == "ocr" for word in page.words) > len(page.words)
    skew = round(sheet.picture.skew, 2) if is_mostly_scan else page.skew
    read = [word.box.padded(1) for word in page.words if word.origin == "ocr"]
    drawn = [rule for rule in page.rules if not any(_is_stem(rule, box) for box in read)]
    return replace(page, rules=joined_rules([*drawn, *sheet.rules]), skew=skew)


def _is_stem(rule: Box, word: Box) -> bool:
    """In text that is drawn as outlines, an l is a thin rectangle, as a rule is."""
    return rule.width < rule.height <= word.height and word.holds_centre_of(rule)
