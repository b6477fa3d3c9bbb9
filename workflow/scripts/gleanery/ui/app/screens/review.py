"""The review queue: one item at a time, beside its page."""

import streamlit as st

from gleanery.ui.app.filters import choose_documents
from gleanery.ui.app.review_queue import Item, among, kind_of
from gleanery.ui.app.runs import offer_update
from gleanery.ui.app.stepping import step_through
from gleanery.ui.app.text import say
from gleanery.ui.app.workspace import Workspace
from gleanery.ui.causes.groups import Group


def draw(workspace: Workspace) -> None:
    results, state = workspace.results, st.session_state
    groups = workspace.queue.groups()
    group = next((group for group in groups if group.key == state.get("cause")), None)
    waiting = [Item(*one).alone() for one in group.members] if group else workspace.queue.waiting()
    with st.container(horizontal=True, key="filters"):
        types = st.multiselect(
            "Kinds",
            sorted({*map(kind_of, waiting), *state.get("kinds", ())}),
            key="kinds",
            placeholder="Parts and all record types",
            label_visibility="collapsed",
        )
        items = among(waiting, choose_documents(results, "all").entries(results), types)
    _name_cause(group, groups)
    if_none = "Nothing waits for review" + (" with these filters." if waiting else ".")
    step_through(workspace, "queue", items, if_none)
    offer_update(workspace)


def _name_cause(chosen: Group | None, groups: list[Group]) -> None:
    state = st.session_state
    largest = next((g for g in groups if g.kind != "alike" and len(g.members) > 1), None)
    if group := chosen or largest:
        with st.container(horizontal=True, vertical_alignment="center"):
            say(f"{group.title}.", "faint")
            if chosen:
                st.button("Whole queue", on_click=state.pop, args=["cause"])
            else:
                st.button("Answer once", on_click=state.update, args=[{"leads_to": "Causes"}])
