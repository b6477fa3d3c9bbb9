"""Read one page: its words, then its layout, by the cheapest reader that is sure."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import pymupdf

from gleanery.model.document import Block, Cell, Page, Reading, Region
from gleanery.model.settings.root import Settings
from gleanery.parse.digits import correct_digits
from gleanery.parse.engine import Engine, Proposal
from gleanery.parse.layout.analysis import Analysis, analyse
from gleanery.parse.layout.sheet import NO_FACE, Artwork, Sheet
from gleanery.parse.ocr.marks import FIGURE_LABELS
from gleanery.parse.ocr.page import read_with_ocr
from gleanery.parse.ocr.skew import as_shown, levelled
from gleanery.parse.parts import Part, parts_of
from gleanery.parse.pymupdf_engine import PyMuPDFEngine, can_read
from gleanery.parse.routing import doubts_about
from gleanery.parse.wording import as_meant, with_powers
from gleanery.pdf.characters import PageCharacters
from gleanery.pdf.forms import form_fields_of

UPRIGHT_WEIGHT = 3


def read_page(
    pdf_page: pymupdf.Page, settings: Settings, engine: Engine | None
) -> tuple[Page, list[Part]]:
    page, artwork = read_words(pdf_page, settings)
    return page, read_layout(pdf_page, page, artwork, settings.parse.preset, engine)


def read_words(pdf_page: pymupdf.Page, settings: Settings) -> tuple[Page, Artwork]:
    characters = PageCharacters(pdf_page)
    readings = correct_digits(pdf_page, characters)
    struck = characters.find_struck()
    page = Page(
        number=pdf_page.number + 1,
        width=round(pdf_page.rect.width, 2),
        height=round(pdf_page.rect.height, 2),
        words=with_powers(characters.words),
        struck=struck,
        watermarks=characters.watermarks,
        rules=characters.rules,
        form_fields=form_fields_of(pdf_page),
        readings=readings,
    )
    page = read_with_ocr(pdf_page, page, settings, characters)
    faces = {id(run.word): (run.font, run.colour) for run in characters.runs}
    of_words = [faces.get(id(word), NO_FACE) for word in page.words]
    charts = [r.box for r in page.readings if r.box and r.reason == FIGURE_LABELS]
    return page, Artwork(characters.shapes, characters.images, of_words, charts)


def read_layout(
    pdf_page: pymupdf.Page, page: Page, artwork: Artwork, preset: str, engine: Engine | None
) -> list[Part]:
    """The parts of a page in reading order. Adds to `page.readings` who read it, and why."""
    parts = _read_levelled(pdf_page, page, artwork, preset, engine)
    if page.skew:
        for part in parts:
            table = part.table
            holders: list[Block | Cell | Region] = [part.block]
            for holder in holders + ([*table.regions, *table.cells] if table else []):
                holder.box = as_shown(holder.box, page)
    return as_meant(parts, page)


def _read_levelled(
    pdf_page: pymupdf.Page, shown: Page, artwork: Artwork, preset: str, engine: Engine | None
) -> list[Part]:
    page = levelled(shown) if shown.skew else shown
    words = list(range(len(page.words)))
    sheet = Sheet(page, artwork, _main_angle(page, words), words)
    found = analyse(sheet)
    shown.readings = [*shown.readings, Reading("geometry", "the first reader of every page")]
    parts = parts_of(found)
    if reason := _reason_for_engine(found, parts, pdf_page.parent.page_count, preset, engine):
        engine = engine or PyMuPDFEngine()
        found = analyse(sheet, _turned(_ask(engine, pdf_page, shown, reason), sheet))
        parts = parts_of(found)
    while words := _unplaced(found):
        found = analyse(Sheet(page, Artwork(faces=artwork.faces), _main_angle(page, words), words))
        parts += [replace(part, is_turned=True) for part in parts_of(found)]
    return parts


def _reason_for_engine(
    draft: Analysis, parts: list[Part], page_count: int, preset: str, engine: Engine | None
) -> str:
    if engine:
        return "chosen for every page"
    if preset == "fast" or draft.sheet.angle or not can_read(draft.sheet.page):
        return ""
    return (
        "preset thorough"
        if preset == "thorough"
        else "; ".join(doubts_about(draft, parts, page_count))
    )


def _ask(engine: Engine, pdf_page: pymupdf.Page, page: Page, reason: str) -> list[Proposal]:
    """A model that fails on one odd page must not cost the document, whose draft stands."""
    try:
        proposals = engine.propose(pdf_page, page)
    except (ArithmeticError, LookupError, RuntimeError, ValueError) as error:
        proposals, reason = [], f"{reason}; it failed ({type(error).__name__}), so the draft stands"
    page.readings.append(Reading(engine.name, reason))
    return proposals


def _main_angle(page: Page, words: Sequence[int]) -> int:
    """Upright text keeps its place unless turned text far outweighs it."""
    turned = [page.words[index] for index in words if page.words[index].angle]
    if not turned:
        return 0
    counts = Counter(word.angle for word in turned)
    counts[0] = UPRIGHT_WEIGHT * (len(words) - len(turned))
    square = [angle for angle, count in counts.most_common() if count and angle % 90 == 0]
    return square[0] if square else turned[0].angle


def _turned(proposals: list[Proposal], sheet: Sheet) -> list[Proposal]:
    if not sheet.angle:
        return proposals
    return [replace(p, box=sheet.turned(p.box), grid=None) for p in proposals]


def _unplaced(found: Analysis) -> list[int]:
    placed = {token.index for token in found.taken}
    placed |= {token.index for picture in found.pictures for token in picture.tokens}
    return [t.index for t in found.sheet.tokens if not t.upright and t.index not in placed]
