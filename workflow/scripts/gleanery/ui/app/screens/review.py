"""The review queue: one item at a time, beside its page."""

import streamlit as st

from gleanery.model.record import Record
from gleanery.model.text import counted
from gleanery.ui.app.deciding import Panel, reviewer_name
from gleanery.ui.app.filters import choose_documents
from gleanery.ui.app.outcomes import outcomes
from gleanery.ui.app.review_queue import Item, among, kind_of, neighbour
from gleanery.ui.app.text import say
from gleanery.ui.app.viewer import show_page, show_record
from gleanery.ui.app.workspace import Workspace


def draw(workspace: Workspace) -> None:
    results, queue, state = workspace.results, workspace.queue, st.session_state
    waiting = queue.waiting()
    with st.container(horizontal=True):
        types = st.multiselect(
            "Kinds",
            sorted({*map(kind_of, waiting), *state.get("kinds", ())}),
            key="kinds",
            placeholder="Parts and all record types",
            label_visibility="collapsed",
        )
        items = among(waiting, choose_documents(results, "all").entries(results), types)
    item = _current(workspace, items)
    left, right = st.columns([0.8, 1], gap="medium")
    with left:
        _navigation(items, item)
        if item:
            Panel(workspace, item, after=lambda: _move_on(items, item)).draw()
        else:
            say("Nothing waits for review" + (" with these filters." if waiting else "."), "title")
        if state.get("decided"):
            say(f"{state.receipt}. The next run applies it.", "done")
        if count := sum(o.needs_attention for o in outcomes(results.paths, queue.store)):
            say(f"{counted(count, 'decision')} could not be applied. See Decisions.", "warning")
    with right:
        if item and isinstance(item.subject, Record):
            show_record(results, item.entry, item.subject, item.key)
        elif item and not isinstance(item.subject, Record):
            show_page(results, item.entry, item.subject.first_page, item.key)


def _current(workspace: Workspace, items: list[Item]) -> Item | None:
    """An item that is reopened or being corrected stays, even if somebody decides it meanwhile."""
    state = st.session_state
    shown = state.get("shown")
    if shown and shown.key in (state.get("reopened"), state.get("editing")):
        return shown
    wanted, start = state.get("wanted", ""), state.get("start", "")
    state.shown = workspace.queue.offer(items, reviewer_name(), wanted, start) if items else None
    state.wanted = state.shown.key if state.shown else ""
    return state.shown


def _navigation(items: list[Item], item: Item | None) -> None:
    keys = [other.key for other in items]
    place = f"{keys.index(item.key) + 1:,} of " if item and item.key in keys else ""
    with st.container(horizontal=True, vertical_alignment="center"):
        say(f"{place}{len(items):,} waiting", "faint")
        for name, shortcut, step in (("Previous", "K", -1), ("Next", "J", 1)):
            key = neighbour(items, item, step) if item else ""
            st.button(
                name,
                shortcut=shortcut,
                type="tertiary",
                disabled=not item,
                on_click=_go_to,
                args=[key],
            )
        st.button(
            "Reopen last",
            shortcut="Z",
            type="tertiary",
            disabled=not st.session_state.get("decided"),
            on_click=_reopen,
        )


def _go_to(key: str) -> None:
    st.session_state.update(wanted=key, reopened="", editing="")


def _move_on(items: list[Item], item: Item) -> None:
    """What the reviewer has skipped comes again at the end."""
    st.session_state.update(decided=item, start=neighbour(items, item, 1))
    _go_to("")


def _reopen() -> None:
    state = st.session_state
    if item := state.get("decided"):
        state.update(shown=item, reopened=item.key, decided=None)
