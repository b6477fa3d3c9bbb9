"""Open a file as a PDF, or say in plain words why it cannot be read."""

import mmap
import re
from pathlib import Path

import pymupdf

from gleanery.model.errors import RejectedError
from gleanery.pdf.images import image_as_pdf, is_image

# Viewers accept this much junk before the `%PDF-` line.
HEAD_BYTES = 1024
# The format's own limit is 200 inches; plotters and maps go beyond it with a user unit.
MAX_PAGE_SIDE = 200_000

_METADATA = {key: key for key in ("title", "author", "subject", "keywords", "creator", "producer")}
_METADATA |= {"creationDate": "created", "modDate": "modified"}
_DATE = re.compile(r"(?:D:)?(\d{4})-?(\d\d)?-?(\d\d)?")
_OBJECT_START = re.compile(rb"\d\s+\d+\s+obj\b")
_MARKUP = re.compile(rb"<(!doctype\s+html|html|head|body|script|meta)\b", re.IGNORECASE)

pymupdf.TOOLS.mupdf_display_errors(False)


def open_pdf(path: Path, max_pages: int | None = None) -> pymupdf.Document:
    """Raises `RejectedError` for a file that is not a whole, readable PDF."""
    try:
        with path.open("rb") as file:
            head = file.read(HEAD_BYTES)
    except OSError as error:
        raise RejectedError(f"the file cannot be opened: {error.strerror}") from error
    try:
        pdf = image_as_pdf(path) if is_image(path) else _open_whole(path, head)
        _require_readable(pdf, max_pages)
    except (RuntimeError, pymupdf.mupdf.FzErrorBase) as error:
        raise RejectedError("the PDF is damaged beyond repair") from error
    return pdf


def load_page(pdf: pymupdf.Document, number: int) -> pymupdf.Page:
    """The page with this number, counted from 1."""
    try:
        page = pdf[number - 1]
    except (RuntimeError, ValueError, IndexError, pymupdf.mupdf.FzErrorBase) as error:
        raise RejectedError(f"the PDF is damaged: page {number} cannot be loaded") from error
    if (side := max(page.rect.width, page.rect.height)) > MAX_PAGE_SIDE:
        raise RejectedError(
            f"page {number} is {side:,.0f} points long; the limit is {MAX_PAGE_SIDE:,}"
        )
    return page


def metadata_of(pdf: pymupdf.Document) -> dict[str, str]:
    """What the file says of itself. Dates are in ISO 8601, without their time."""
    stated = {name: storable(pdf.metadata.get(key) or "") for key, name in _METADATA.items()}
    for name in ("created", "modified"):
        date = _DATE.match(stated[name])
        stated[name] = "-".join(filter(None, date.groups())) if date else ""
    return {name: text for name, text in stated.items() if text}


def storable(text: str) -> str:
    """Broken strings reach Python as lone surrogates, which JSON cannot hold."""
    return " ".join(text.encode(errors="replace").decode().replace("\x00", "").split())


def _open_whole(path: Path, head: bytes) -> pymupdf.Document:
    _require_pdf(head)
    _require_whole(path)
    return pymupdf.open(path, filetype="pdf")


def _require_pdf(head: bytes) -> None:
    if not head:
        raise RejectedError("the file is empty")
    if b"%PDF-" in head:
        return
    if _MARKUP.search(head):
        raise RejectedError("the file is a web page (HTML), not a PDF; download it again")
    if head.startswith(b"PK\x03\x04"):
        raise RejectedError("the file is a ZIP archive or an office document, not a PDF")
    raise RejectedError("the file is not a PDF")


def _require_whole(path: Path) -> None:
    """MuPDF would open a cut file and show the lost pages as blank, or not at all.

    A wrong index or junk after the end loses nothing, so only objects without an end count.
    """
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        end = content.rfind(b"startxref")
        end = max(end, content.rfind(b"%%EOF", max(end, 0)))
        is_cut = end < 0 or _OBJECT_START.search(content, end) is not None
    if is_cut:
        raise RejectedError("the PDF is truncated: its end is missing; download or copy it again")


def _require_readable(pdf: pymupdf.Document, max_pages: int | None) -> None:
    if pdf.needs_pass:
        raise RejectedError("the PDF is locked with a password; save a copy without one")
    if pdf.page_count == 0:
        raise RejectedError("the PDF has no pages, or is damaged beyond repair")
    if max_pages is not None:
        require_pages_within(pdf.page_count, max_pages)


def require_pages_within(count: int, limit: int) -> None:
    if count > limit:
        raise RejectedError(f"the PDF has {count:,} pages; the limit is {limit:,} (limits.pages)")
