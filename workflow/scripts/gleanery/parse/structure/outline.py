"""The depth of headings, from bookmarks, numbers and fonts, and the sections that they open."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from gleanery.model.document import FURNITURE, Block, Section
from gleanery.parse.parts import Part
from gleanery.parse.structure.headings import MAX_LINES, section_number

MAX_LEVEL = 6
LIST_INDENT = 6.0

Look = tuple[float, bool, bool, bool]


class Bookmark(NamedTuple):
    level: int
    title: str
    page: int


def set_levels(parts: list[Part], bookmarks: Sequence[Bookmark]) -> None:
    _follow_bookmarks(parts, bookmarks)
    _mark_title(parts)
    headings = [part for part in parts if part.block.kind == "heading"]
    for part in headings:
        if not part.block.level and (number := section_number(part.block.text)):
            part.block.level = len(number.rstrip(".").split("."))
    levels = _levels_of_looks(headings)
    for part in headings:
        part.block.level = min(part.block.level or levels[_look(part)], MAX_LEVEL)
    _set_list_levels(parts)


def sections_of(blocks: Sequence[Block], table_pages: dict[str, list[int]]) -> list[Section]:
    sections: list[Section] = []
    ancestors: list[Section] = []
    for block in (block for block in blocks if block.kind not in FURNITURE):
        name = f"s{len(sections) + 1}"
        if block.kind == "heading":
            ancestors = [section for section in ancestors if section.level < block.level]
            parent = ancestors[-1].id if ancestors else ""
            sections.append(Section(name, block.text, block.level, [], [], block.id, parent))
            ancestors.append(sections[-1])
        else:
            sections = sections or [Section(name, "", 0, [], [])]
            sections[-1].blocks.append(block.id)
        sections[-1].pages += table_pages.get(block.item, [block.page])
    for section in sections:
        section.pages = sorted(set(section.pages))
    return sections


def _key(text: str) -> str:
    return re.sub(r"\W", "", text.removeprefix(section_number(text))).casefold()


def _follow_bookmarks(parts: list[Part], bookmarks: Sequence[Bookmark]) -> None:
    levels = {(mark.page, _key(mark.title)): mark.level for mark in bookmarks}
    pages = {mark.page for mark in bookmarks}
    found = []
    for part in parts:
        block = part.block
        is_text = block.kind in ("paragraph", "list_item", "heading") and part.lines <= MAX_LINES
        if is_text and not part.is_entry and block.page in pages and (key := _key(block.text)):
            if level := levels.pop((block.page, key), 0):
                found.append((block, level))
    top = min((level for _, level in found), default=1)
    for block, level in found:
        block.kind, block.level = "heading", level - top + 1


def _look(part: Part) -> Look:
    """Sorts from the least prominent to the most."""
    return part.style.size, part.style.bold, part.block.text.isupper(), not part.style.italic


def _mark_title(parts: list[Part]) -> None:
    """The most prominent heading of the first page, if no other looks like it."""
    headings = [part for part in parts if part.block.kind == "heading"]
    first = max((part for part in headings if part.block.page == 1), key=_look, default=None)
    if not first or section_number(first.block.text):
        return
    if all(part.style.size < first.style.size for part in headings if part is not first):
        first.block.kind, first.block.level = "title", 0


def _levels_of_looks(headings: list[Part]) -> dict[Look, int]:
    """A look takes the level of the numbered headings that share it, or lies below larger ones."""
    known: dict[Look, Counter[int]] = {}
    for part in headings:
        if part.block.level:
            known.setdefault(_look(part), Counter())[part.block.level] += 1
    uses = Counter(map(_look, headings))
    levels: dict[Look, int] = {}
    above = 0
    for look in sorted(uses, reverse=True):
        levels[look] = known[look].most_common(1)[0][0] if look in known else above + 1
        # A look used once, as on a cover, pushes no other down.
        if look in known or uses[look] > 1 or len(headings) < 6:
            above = levels[look]
    return levels


def _set_list_levels(parts: list[Part]) -> None:
    indents: list[float] = []
    last: Part | None = None
    for part in parts:
        if part.block.kind != "list_item":
            indents = indents if part.block.kind in FURNITURE else []
            continue
        if last and part.box.x_overlap(last.box) < 0:
            indents = []
        indents = [x for x in indents if x < part.box.x0 - LIST_INDENT] + [part.box.x0]
        part.block.level, last = len(indents), part
