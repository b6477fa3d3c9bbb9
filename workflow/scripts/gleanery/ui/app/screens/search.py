"""Search, with the page of a hit beside the list."""

import streamlit as st
from msgspec.structs import asdict

from gleanery.index.hit import Hit
from gleanery.index.layout import Layout
from gleanery.model.text import counted
from gleanery.ui.app.citations import card, show_cited, side_by_side
from gleanery.ui.app.filters import DocumentFilter, choose_documents
from gleanery.ui.app.runs import run_button
from gleanery.ui.app.text import say
from gleanery.ui.app.workspace import Workspace

HITS = 10
HITS_PER_FILE = 3


def draw(workspace: Workspace) -> None:
    if not Layout(workspace.results.paths).readable_database.exists():
        say("These results have no index yet. Building it may download a search model.", "note")
        run_button(workspace, "Build the index", then="", targets=["index"])
        return
    with st.container(horizontal=True, key="filters"):
        query = st.text_input(
            "Search",
            key="query",
            placeholder="Words or a question",
            icon=":material/search:",
            label_visibility="collapsed",
            persist_state="session",
        )
        chosen = choose_documents(workspace.results, "current")
    entries = chosen.entries(workspace.results)
    if not query.strip():
        pages = counted(sum(entry.pages for entry in entries), "page")
        say(f"Search {pages} in {counted(len(entries), 'document')}.", "title")
        say("Choose several documents to compare them side by side.", "faint")
        return
    found = _search(workspace, query, chosen)
    hits = [hit for hits in found.values() for hit in hits]
    if st.session_state.get("hit") not in map(asdict, hits):
        st.session_state.hit = asdict(hits[0]) if hits else None
    left, right = st.columns([1.5 if len(found) > 1 else 0.8, 1], gap="medium")
    with left:
        if len(found) > 1:
            side_by_side([*found], lambda file: _list(found[file], query))
        else:
            _list(hits, query)
    with right:
        show_cited(workspace.results, st.session_state.hit)


def _search(workspace: Workspace, query: str, chosen: DocumentFilter) -> dict[str, list[Hit]]:
    """The hits of each file, if several are chosen."""
    search = workspace.searcher.search
    if len(chosen.files) > 1:
        return {
            f: search(query, file=f, top=HITS_PER_FILE, where=chosen.where) for f in chosen.files
        }
    files = chosen.files or None
    return {"": search(query, file=files, top=HITS, where=chosen.where, editions=chosen.editions)}


def _list(hits: list[Hit], query: str) -> None:
    relevant = [hit for hit in hits if hit.relevant]
    if not relevant:
        say("Nothing fits this. The nearest pages:" if hits else "Nothing was found.", "note")
    for hit in relevant or hits[:HITS_PER_FILE]:
        card(asdict(hit), query, f"hit:{hit.document_id}:{hit.page}", "hit")
