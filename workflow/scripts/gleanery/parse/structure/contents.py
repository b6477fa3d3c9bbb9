"""Settle which tables of contents are kept out of the body."""

from gleanery.parse.layout.entries import page_of
from gleanery.parse.parts import Part
from gleanery.parse.patterns import is_contents_title


def mark_contents(by_page: list[list[Part]]) -> None:
    """Entries that point beyond the file, as in an excerpt, are all it has of them, and stay."""
    pages = [page_of(p.block.text) for parts in by_page for p in parts if p.is_entry]
    if len(by_page) == 1 or not any(page and page <= len(by_page) for page in pages):
        return
    for parts in by_page:
        if any(part.is_entry for part in parts):
            for part in parts:
                if part.is_entry or is_contents_title(part.block.text):
                    part.block.kind = "contents"
