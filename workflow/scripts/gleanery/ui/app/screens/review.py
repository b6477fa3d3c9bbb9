"""The review queue: one item at a time, beside its page."""

import streamlit as st

from gleanery.ui.app.filters import choose_documents
from gleanery.ui.app.review_queue import among, kind_of
from gleanery.ui.app.runs import offer_update
from gleanery.ui.app.stepping import step_through
from gleanery.ui.app.workspace import Workspace


def draw(workspace: Workspace) -> None:
    results, state = workspace.results, st.session_state
    waiting = workspace.queue.waiting()
    with st.container(horizontal=True, key="filters"):
        types = st.multiselect(
            "Kinds",
            sorted({*map(kind_of, waiting), *state.get("kinds", ())}),
            key="kinds",
            placeholder="Parts and all record types",
            label_visibility="collapsed",
        )
        items = among(waiting, choose_documents(results, "all").entries(results), types)
    if_none = "Nothing waits for review" + (" with these filters." if waiting else ".")
    step_through(workspace, "queue", items, if_none)
    offer_update(workspace)
