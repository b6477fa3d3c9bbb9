"""Cards that each open a place on a page."""

from collections.abc import Callable, Mapping, Sequence
from html import escape
from typing import Any

import streamlit as st

from gleanery.model.box import Box
from gleanery.ui.app.text import block, errors_shown, say
from gleanery.ui.app.viewer import show_page, show_record
from gleanery.ui.drawing import Mark
from gleanery.ui.excerpts import excerpt
from gleanery.ui.results import Results

Row = Mapping[str, Any]
"""A hit, or a row of an answer."""

CHARACTERS_SHOWN = 400
MOST_COLUMNS = 3


def card(row: Row, query: str, key: str, slot: str) -> None:
    """Its button puts the row into this slot of the session's state."""

    def open_it() -> None:
        st.session_state[slot] = dict(row)

    is_open = st.session_state.get(slot) == dict(row)
    with st.container(border=True, gap="xsmall"):
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            say(" · ".join(filter(None, [row["file"], row.get("heading")])), "faint")
            kind = "primary" if is_open else "secondary"
            st.button(f"Page {row['page'] or 1}", key, type=kind, on_click=open_it)
        is_passage = "heading" in row
        text = marked(row["text"], query) if is_passage else escape(row["text"])
        quote = block(row["quote"], "quote") if "quote" in row else ""
        st.html(f'<div class="text passage">{text}</div>{quote}')


def marked(text: str, query: str) -> str:
    """HTML of the stretch that fits the query best, with the query's terms marked."""
    shown, spans = excerpt(text, query, CHARACTERS_SHOWN)
    html, position = "", 0
    for start, end in spans:
        html += f"{escape(shown[position:start])}<mark>{escape(shown[start:end])}</mark>"
        position = end
    return html + escape(shown[position:])


def side_by_side(files: Sequence[str], draw: Callable[[str], None]) -> None:
    for start in range(0, len(files), MOST_COLUMNS):
        columns = st.columns(min(len(files), MOST_COLUMNS))
        for column, file in zip(columns, files[start:], strict=False):
            with column:
                say(file, "title")
                draw(file)


def show_cited(results: Results, row: Row | None) -> None:
    if not row:
        return
    with errors_shown():
        entry = results.entry(row["document_id"])
        if "record_id" in row:
            show_record(results, entry, results.record(entry.id, row["record_id"]), repr(row))
        else:
            mark = Mark(row["page"], Box(*row["box"]))
            show_page(results, entry, mark.page, repr(row), [mark])
