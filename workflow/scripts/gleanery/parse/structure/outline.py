"""The depth of headings, from bookmarks, numbers and fonts, and the sections that they open."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from gleanery.model.document import FURNITURE, Block, Section
from gleanery.parse.parts import Part
from gleanery.parse.structure.headings import MAX_LINES, section_number

MAX_LEVEL = 6
MIN_CHAPTER_SIZE = 0.9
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
    _set_heading_levels(headings)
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
        if is_text and not part.is_entry and block.page in pages:
            key = _key(block.text)
            if key and (level := levels.pop((block.page, key), 0)):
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


def _set_heading_levels(headings: list[Part]) -> None:
    """Bookmarks and numbers state a depth. Any other heading lies under the last stronger one."""
    depths = {part: part.block.level or _depth(part) for part in headings}
    chapters = Counter(_look(part) for part in headings if depths[part] == 1)
    chapter = max(chapters, key=lambda look: (chapters[look] > 1, look), default=None)
    uses = Counter(map(_look, headings))
    above: list[tuple[Part, bool]] = []
    for part in headings:
        depth, look = depths[part], _look(part)
        if chapter and not part.block.level:
            # A numbered list in small bold type does not begin new chapters.
            if depth == 1 and look[0] < MIN_CHAPTER_SIZE * chapter[0]:
                depth = 0
            elif not depth and look >= chapter:
                depth = 1
        while above and not _lies_under(part, depth, *above[-1]):
            above.pop()
        part.block.level = min(depth or (above[-1][0].block.level + 1 if above else 1), MAX_LEVEL)
        # What stands once on the cover heads no section.
        if depth or uses[look] > 1 or part.block.page > 1 or headings[-1].block.page == 1:
            above.append((part, bool(depth)))


def _depth(part: Part) -> int:
    number = section_number(part.block.text)
    return len(number.rstrip(".").split(".")) if number else 0


def _lies_under(part: Part, depth: int, other: Part, is_stated: bool) -> bool:
    if depth:
        return other.block.level < depth
    return is_stated or _look(other) > _look(part)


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
