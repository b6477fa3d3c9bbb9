"""A page with marks on it, scrolled to the first of them."""

import threading
from base64 import b64encode
from collections.abc import Sequence
from functools import lru_cache
from html import escape
from pathlib import Path, PurePosixPath

import streamlit as st

from gleanery.model.catalog import Entry
from gleanery.model.record import Record
from gleanery.pdf.files import load_page, open_pdf
from gleanery.pdf.render import render
from gleanery.ui.app.text import errors_shown, say
from gleanery.ui.drawing import CHART_COLOURS, COLOURS, Mark, chart_marks
from gleanery.ui.results import Results

LONGER_SIDE_PIXELS = 2000
PAGES_KEPT = 32
OTHERS, GREY = "another value with this doubt", "#9aa0a8"
# Each browser tab has a thread, and PyMuPDF allows one at a time.
PYMUPDF = threading.Lock()
SCROLL_TO_MARK = """<script>
for (const mark of document.querySelectorAll(".sheet .mark:first-of-type")) {
  const frame = mark.closest(".frame");
  frame.scrollTop = mark.offsetTop - Math.max(frame.clientHeight - mark.offsetHeight, 0) / 2;
}
</script>"""


def colours_of(record: Record) -> dict[str, str]:
    located = [name for name, field in record.fields.items() if field.evidence]
    return {name: COLOURS[number % len(COLOURS)] for number, name in enumerate(located)}


def show_record(
    results: Results, entry: Entry, record: Record, key: str, others: Sequence[Record] = ()
) -> None:
    """`others` are marked in grey."""
    pieces = [(name, piece) for name, field in record.fields.items() for piece in field.evidence]
    pieces.sort(key=lambda named: named[1] != record.location)
    marks = [Mark(piece.page, piece.box, name) for name, piece in pieces]
    drawn = [mark for field in record.fields.values() for mark in chart_marks(field.chart)]
    spots = (other.location for other in others if other.id != record.id)
    drawn += [Mark(spot.page, spot.box, OTHERS) for spot in spots if spot]
    colours = colours_of(record) | CHART_COLOURS | {OTHERS: GREY}
    show_page(results, entry, record.page or 1, key, marks + drawn, colours)


def show_page(
    results: Results,
    entry: Entry,
    page: int,
    key: str,
    marks: Sequence[Mark] = (),
    colours: dict[str, str] | None = None,
) -> None:
    """Opens at `page`, and again whenever `key` changes."""
    state = st.session_state
    if state.get("viewed") != key:
        state.viewed, state.page = key, page
    number = max(min(state.page, entry.pages), 1)
    with errors_shown():
        pdf = results.pdf(entry)
        _toolbar(entry, pdf, number, sorted({mark.page for mark in marks} - {number}))
        picture, width, height = _picture(pdf, entry.sha256, number)
        boxes = "".join(
            _box(mark, (colours or {}).get(mark.label, COLOURS[0]), width, height)
            for mark in marks
            if mark.page == number
        )
        st.html(
            f'<div class="frame"><div class="sheet" style="aspect-ratio:{width}/{height}">'
            f'<img alt="Page {number}" src="data:image/png;base64,{picture}">{boxes}</div></div>'
            + SCROLL_TO_MARK,
            unsafe_allow_javascript=True,
        )


def _toolbar(entry: Entry, pdf: Path, number: int, also_marked: list[int]) -> None:
    def turn_to(page: int) -> None:
        st.session_state.page = page

    with st.container(horizontal=True, vertical_alignment="center"):
        also = f" · more marks on page {', '.join(map(str, also_marked))}" if also_marked else ""
        say(f"{entry.file} · page {number} of {entry.pages}{also}", "faint")
        for name, shortcut, page in (
            ("Back", "Left", number - 1),
            ("Forward", "Right", number + 1),
        ):
            st.button(
                name,
                shortcut=shortcut,
                type="tertiary",
                disabled=not 1 <= page <= entry.pages,
                on_click=turn_to,
                args=[page],
            )
        name = PurePosixPath(entry.file).name
        st.download_button(
            "PDF",
            pdf.read_bytes,
            name if name.lower().endswith(".pdf") else f"{entry.id}.pdf",
            "application/pdf",
            icon=":material/download:",
            on_click="ignore",
        )


@lru_cache(maxsize=PAGES_KEPT)
def _picture(pdf: Path, sha256: str, number: int) -> tuple[str, float, float]:
    """The PNG in Base64 and the page's size in points. `sha256` tells versions of a file apart."""
    with PYMUPDF, open_pdf(pdf) as opened:
        page = load_page(opened, number)
        width, height = page.rect.width, page.rect.height
        png = render(page, dpi=72 * LONGER_SIDE_PIXELS / max(width, height)).tobytes("png")
        del page  # Freeing it calls PyMuPDF too.
    return b64encode(png).decode(), width, height


def _box(mark: Mark, colour: str, width: float, height: float) -> str:
    x0, y0, x1, y1 = mark.box.padded(1.5)
    place = (
        f"left:{x0 / width:.3%};top:{y0 / height:.3%};"
        f"width:{(x1 - x0) / width:.3%};height:{(y1 - y0) / height:.3%}"
    )
    return f'<span class="mark" title="{escape(mark.label)}" style="{place};color:{colour}"></span>'
