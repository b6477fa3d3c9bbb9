"""From the parts of all pages to one document."""

from collections.abc import Sequence
from itertools import pairwise

from gleanery.model.document import Block, Cell, Document, Figure
from gleanery.parse.parts import Part, body_style
from gleanery.parse.spelling import HYPHENS, compounds_of, is_split_compound, text_of
from gleanery.parse.structure.captions import attach_captions
from gleanery.parse.structure.contents import mark_contents
from gleanery.parse.structure.furniture import mark_furniture
from gleanery.parse.structure.headings import with_headings
from gleanery.parse.structure.language import language_of
from gleanery.parse.structure.outline import Bookmark, sections_of, set_levels
from gleanery.parse.tables.continued import join_continued
from gleanery.parse.tables.stray_rows import gather_stray_rows


def assemble(document: Document, by_page: list[list[Part]], bookmarks: Sequence[Bookmark]) -> None:
    """Fill in the blocks, tables, figures, sections and language of a document that has pages."""
    pages = document.pages
    body = body_style([part for parts in by_page for part in parts])
    mark_furniture(by_page, pages, body.size)
    mark_contents(by_page)
    gather_stray_rows(by_page, pages)
    for parts in by_page:
        attach_captions(parts, body.size)
    parts = join_continued([part for parts in by_page for part in parts], pages)
    parts = with_headings(parts, body)
    set_levels(parts, bookmarks)
    for number, part in enumerate(parts, start=1):
        part.block.id = f"b{number}"
    for part in parts:
        _add(document, part)
    _keep_compounds(document)
    table_pages = {t.id: [region.page for region in t.regions] for t in document.tables}
    document.sections = sections_of(document.blocks, table_pages)
    document.language = language_of(word.text for page in pages for word in page.words)


def _add(document: Document, part: Part) -> None:
    block = part.block
    caption = part.caption.block.id if part.caption else ""
    if table := part.table:
        block.item = table.id = f"t{len(document.tables) + 1}"
        table.caption, table.notes = caption, [note.block.id for note in part.notes]
        document.tables.append(table)
    elif block.kind == "figure":
        block.item = f"f{len(document.figures) + 1}"
        document.figures.append(Figure(block.item, block.page, block.box, caption))
    document.blocks.append(block)


def _keep_compounds(document: Document) -> None:
    """A hyphen at a line's end stays in a word that has one elsewhere too."""
    compounds = compounds_of(word for page in document.pages for word in page.words)
    holders: list[Block | Cell] = [*document.blocks, *(c for t in document.tables for c in t.cells)]
    for holder in holders:
        words = document.words_of(holder)
        if any(
            is_split_compound(*pair, compounds)
            for pair in pairwise(words)
            if pair[0].text[-1] in HYPHENS
        ):
            holder.text = text_of(words, compounds)
