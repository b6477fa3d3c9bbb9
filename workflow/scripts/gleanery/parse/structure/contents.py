"""Mark tables of contents, and lists of figures and tables."""

import re
from itertools import pairwise

from gleanery.model.document import FURNITURE, Page, Word
from gleanery.parse.parts import Part

MIN_ENTRIES = 4
MIN_RISING_SHARE = 0.8
EDGE_SLACK = 8.0

_TITLE = re.compile(
    r"((table of )?contents|list of (figures|tables)|figures|tables|inhalt"
    r"|(inhalts|abbildungs|tabellen)(verzeichnis|übersicht))",
    re.IGNORECASE,
)
_LED_NUMBER = re.compile(r"(.*[.…]{3})?(\d{1,4})")


def is_contents_title(text: str) -> bool:
    return _TITLE.fullmatch(text) is not None


def mark_contents(by_page: list[list[Part]], pages: list[Page]) -> None:
    """Entries that point beyond the file, as in an excerpt, are all it has of them, and stay."""
    follows = False
    for parts, page in zip(by_page, pages, strict=True):
        body = [part for part in parts if part.block.kind not in FURNITURE]
        titles = [part for part in body if is_contents_title(part.block.text)]
        entries = _entries(page, needs_leaders=not (titles or follows))
        follows = len(entries) >= MIN_ENTRIES and min(n for n, _ in entries) <= len(pages) > 1
        if not follows:
            continue
        top = min(word.box.y0 for _, word in entries)
        bottom = max(word.box.y1 for _, word in entries)
        for part in body:
            box = part.block.box
            if part in titles or (part.block.kind != "figure" and box.y1 > top and box.y0 < bottom):
                _as_contents(part)


def _entries(page: Page, *, needs_leaders: bool) -> list[tuple[int, Word]]:
    """The page numbers that end lines at one edge, if they rise."""
    found = []
    for before, word in pairwise(page.words):
        if not word.text[-1].isdecimal() or not (match := _LED_NUMBER.fullmatch(word.text)):
            continue
        is_led = bool(match[1]) or before.text == "." or before.text.endswith(("...", "…"))
        if is_led or (not needs_leaders and word.box.x0 - before.box.x1 > word.size):
            found.append((int(match[2]), word))
    edge = max((word.box.x1 for _, word in found), default=0.0)
    found = [entry for entry in found if edge - entry[1].box.x1 < EDGE_SLACK]
    found.sort(key=lambda entry: entry[1].box.y0)
    rising = sum(a[0] <= b[0] for a, b in pairwise(found))
    return found if rising >= MIN_RISING_SHARE * (len(found) - 1) else []


def _as_contents(part: Part) -> None:
    if part.table:
        part.block.words = [word for cell in part.table.cells for word in cell.words]
        part.block.text = " ".join(cell.text for cell in part.table.cells if cell.text)
        part.table = None
    part.block.kind = "contents"
