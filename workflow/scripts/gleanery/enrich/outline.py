"""Edits of the outline. None touches a block's text, words or box."""

import re
from dataclasses import dataclass

from gleanery.enrich.replies import as_printed, squeezed
from gleanery.model.document import Block, Document, Figure, Section, Table

LONGEST_HEADING = 200
LONGEST_CAPTION = 500
DEEPEST_LEVEL = 6
TEXT_KINDS = ("paragraph", "list_item", "caption")
_NUMBER = re.compile(r"\d{1,2}(\.\d{1,2})*(?=\.?\s)")
_ENTRY = re.compile(r"(?P<title>.+?)([ .](?P<page>\d{1,5}))?")


class RefusedError(Exception):
    """The edit does not fit the document."""


@dataclass
class Outline:
    """Each edit is done whole, or raises `RefusedError`. Call `settle` after the last."""

    document: Document

    def __post_init__(self) -> None:
        self._blocks = {block.id: block for block in self.document.blocks}
        items: list[Table | Figure] = [*self.document.tables, *self.document.figures]
        self._items = {item.id: item for item in items}

    def section_under(self, heading: str) -> Section:
        for section in self.document.sections:
            if section.heading == heading:
                return section
        raise RefusedError("it is no heading")

    def merge(self, heading: str) -> None:
        """The heading was none: it and its text belong to the section before."""
        sections, section = self.document.sections, self.section_under(heading)
        block = self._blocks[heading]
        block.kind, block.level = "paragraph", 0
        if position := sections.index(section):
            sections[position - 1].blocks += [heading, *sections.pop(position).blocks]
        else:
            sections[0] = Section(section.id, "", 0, [], [heading, *section.blocks])

    def split(self, block_id: str) -> None:
        """The block is a heading."""
        block, sections = self._blocks[block_id], self.document.sections
        if block.kind not in TEXT_KINDS or len(block.text) > LONGEST_HEADING:
            raise RefusedError("only a short text can be a heading")
        if any(item.caption == block_id for item in self._items.values()):
            raise RefusedError("it is a caption")
        before = next(section for section in sections if block_id in section.blocks)
        number = _NUMBER.match(block.text)
        level = min(number[0].count(".") + 1, DEEPEST_LEVEL) if number else max(before.level, 1)
        block.kind, block.level = "heading", level
        cut = before.blocks.index(block_id)
        new = Section(f"s_{block_id}", block.text, level, [], before.blocks[cut + 1 :], block_id)
        sections.insert(sections.index(before) + 1, new)
        del before.blocks[cut:]

    def drop(self, heading: str) -> None:
        """The section only lists others. Its blocks stay, as a table of contents does."""
        section = self.section_under(heading)
        body = [self._blocks[name] for name in section.blocks]
        titles = [
            squeezed(block.text)
            for block in self.document.blocks
            if block.kind in ("heading", "caption") and block.id not in section.blocks
        ]
        if not all(self._points_at(block, titles) for block in body):
            raise RefusedError("it holds more than a list of headings or captions")
        for block in (self._blocks[heading], *body):
            block.kind, block.level = "contents", 0
        self.document.sections.remove(section)

    def _points_at(self, block: Block, titles: list[str]) -> bool:
        entry = _ENTRY.fullmatch(block.text)
        if block.item or not entry or int(entry["page"] or 0) > len(self.document.pages):
            return False
        return any(squeezed(entry["title"]) in title for title in titles)

    def retitle(self, heading: str, title: str) -> None:
        """For a heading that is cut short, or has stray words."""
        section = self.section_under(heading)
        opening = " ".join(self._blocks[name].text for name in (heading, *section.blocks[:1]))
        if not (printed := as_printed(title, opening[: 2 * LONGEST_HEADING])):
            raise RefusedError("the title is not printed there")
        section.title = printed

    def caption(self, block_id: str, item_id: str) -> None:
        block, item = self._blocks[block_id], self._items.get(item_id)
        if item is None or block.page not in _pages_of(item):
            raise RefusedError("its page has no such table or figure")
        if block.kind not in TEXT_KINDS or len(block.text) > LONGEST_CAPTION:
            raise RefusedError("only a short text can be a caption")
        for other in self._items.values():
            if other.caption == block_id:
                other.caption = ""
        block.kind, block.level, item.caption = "caption", 0, block_id

    def settle(self) -> None:
        """Bring parents and pages in line with the edits."""
        self.document.sections = [s for s in self.document.sections if s.heading or s.blocks]
        latest_at: dict[int, str] = {}
        for section in self.document.sections:
            latest_at = {level: s for level, s in latest_at.items() if 0 < level < section.level}
            section.parent = next(reversed(latest_at.values()), "")
            latest_at[section.level] = section.id
            blocks = [self._blocks[name] for name in (section.heading, *section.blocks) if name]
            pages = (_pages_of(self._items.get(block.item) or block) for block in blocks)
            section.pages = sorted(set().union(*pages))


def _pages_of(item: Table | Figure | Block) -> set[int]:
    return {region.page for region in item.regions} if isinstance(item, Table) else {item.page}
