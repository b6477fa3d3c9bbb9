"""Mark what belongs to the page and not to the text: running lines and page numbers."""

import re
from collections import Counter
from collections.abc import Iterator

from gleanery.model.document import Page
from gleanery.model.lexicon import lexicon_of
from gleanery.parse.parts import Part

# Shares of the page's height.
MARGIN = 0.14
SAME_HEIGHT = 4.0
NEIGHBOURS = (-2, -1, 1, 2)
MAX_LINES = 4
MIN_SLOT_USES = 4

_DIGITS = re.compile(r"\d{1,9}")
_PAGE_NUMBER = lexicon_of().pattern(
    r"(?i)[-–—|\s]*(<common.page>[-–\s]*)?(\d{1,4}|[ivx]{1,6})"
    r"(\s*(/|<common.page_of>)\s*\d{1,4})?[-–—|\s]*"
)


def mark_furniture(by_page: list[list[Part]], pages: list[Page], body_size: float) -> None:
    """A line is running if a page nearby repeats it at the same height."""
    margins = [list(_in_margins(parts, page)) for parts, page in zip(by_page, pages, strict=True)]
    running = {
        part
        for number, parts in enumerate(margins)
        for part in parts
        if any(
            _repeats(part, other, step)
            for step in NEIGHBOURS
            if 0 <= number + step < len(margins)
            for other in margins[number + step]
        )
    }
    # A header that names the chapter changes its words, but not its place and style.
    slots = Counter(_slot(part) for part in running)
    for parts, in_margin, page in zip(by_page, margins, pages, strict=True):
        marked = [
            part
            for part in in_margin
            if _is_page_number(part, body_size)
            or part in running
            or (slots[_slot(part)] >= MIN_SLOT_USES and part.style.size < body_size)
        ]
        _mark_outermost(marked, parts, page, body_size)


def _in_margins(parts: list[Part], page: Page) -> Iterator[Part]:
    for part in parts:
        box = part.block.box
        is_beside = part.is_turned and min(box.x1, page.width - box.x0) < MARGIN * page.width
        is_near_edge = min(box.y1, page.height - box.y0) < MARGIN * page.height
        is_short = 0 < part.lines <= MAX_LINES and part.block.kind != "caption"
        if is_short and (is_near_edge or is_beside):
            yield part


def _slot(part: Part) -> tuple[object, ...]:
    return round(part.block.box.y0), part.style


def _is_page_number(part: Part, body_size: float) -> bool:
    return bool(_PAGE_NUMBER.fullmatch(part.block.text)) and part.style.size < 1.5 * body_size


def _repeats(part: Part, other: Part, step: int) -> bool:
    """The same words; a number may differ only as the page's number does."""
    a, b = part.block, other.block
    if abs(a.box.y0 - b.box.y0) > SAME_HEIGHT:
        return False
    if sorted(_DIGITS.sub("0", a.text).split()) != sorted(_DIGITS.sub("0", b.text).split()):
        return False
    numbers = zip(_DIGITS.findall(a.text), _DIGITS.findall(b.text), strict=True)
    return all(int(there) - int(here) in (0, step) for here, there in numbers)


def _mark_outermost(marked: list[Part], parts: list[Part], page: Page, body_size: float) -> None:
    """Nothing of the body lies between furniture and the edge."""
    body = [
        p.block.box
        for p in parts
        if p not in marked and not p.is_turned and p.block.kind != "figure"
    ]
    for part in marked:
        box = part.block.box
        is_top = box.y_mid < page.height / 2
        beyond = [b for b in body if (b.y1 < box.y0 if is_top else b.y0 > box.y1)]
        if _is_page_number(part, body_size):
            if not any(b.x_overlap(box) > 0 for b in beyond):
                part.block.kind = "page_number"
        elif not beyond or part.is_turned:
            part.block.kind = "page_header" if is_top else "page_footer"
