"""Go through items one at a time, each beside its page."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from gleanery.extract.review.apply import DISPUTED
from gleanery.extract.review.decisions import Decision
from gleanery.model.record import Record
from gleanery.model.text import counted
from gleanery.ui.app.deciding import Panel, withdraw
from gleanery.ui.app.outcomes import describe, is_applied, outcomes
from gleanery.ui.app.review_queue import Item, neighbour
from gleanery.ui.app.tabs import this_tab
from gleanery.ui.app.text import say
from gleanery.ui.app.viewer import show_page, show_record
from gleanery.ui.app.workspace import Workspace


def step_through(workspace: Workspace, name: str, items: list[Item], if_none: str) -> None:
    """What is reopened, and what can be undone, does not carry over to a list of another `name`."""
    if st.session_state.get("stepping") != name:
        st.session_state.update(stepping=name, made=[], shown=None, editing="", reopened="")
    item = _current(workspace, items)
    held = workspace.queue.held_by_others(this_tab())
    left, right = st.columns([0.8, 1], gap="medium")
    with left:
        _navigation(workspace, items, item)
        if item and item.key in held:
            say("Somebody else has this one on screen too.", "faint")
        if item:
            Panel(workspace, item, after=partial(_move_on, workspace, items, item)).draw()
        else:
            say(if_none, "title")
        _receipt(workspace, item)
        if count := sum(outcome.needs_attention for outcome in outcomes(workspace.standing)):
            say(f"{counted(count, 'decision')} could not be applied. See Decisions.", "warning")
    with right:
        if item and isinstance(item.subject, Record):
            others = workspace.queue.settled_with(item)
            show_record(workspace.results, item.entry, item.subject, item.key, others)
        elif item and not isinstance(item.subject, Record):
            show_page(workspace.results, item.entry, item.subject.first_page, item.key)


def _current(workspace: Workspace, items: list[Item]) -> Item | None:
    """An item that is reopened or being corrected stays, even if somebody decides it meanwhile."""
    state = st.session_state
    shown = state.get("shown")
    if shown and shown.key == state.get("editing"):
        return shown
    if shown and shown.key == state.get("reopened"):
        state.shown = workspace.queue.current(shown)
        return state.shown
    wanted, start = state.get("wanted", ""), state.get("start", "")
    state.shown = workspace.queue.offer(items, this_tab(), wanted, start) if items else None
    state.wanted = state.shown.key if state.shown else ""
    return state.shown


def _navigation(workspace: Workspace, items: list[Item], item: Item | None) -> None:
    keys = [other.key for other in items]
    place = f"{keys.index(item.key) + 1:,} of " if item and item.key in keys else ""
    with st.container(horizontal=True, vertical_alignment="center"):
        say(f"{place}{len(items):,} waiting", "faint")
        for name, shortcut, step in (("Previous", "K", -1), ("Next", "J", 1)):
            st.button(
                name,
                shortcut=shortcut,
                type="tertiary",
                disabled=not item,
                on_click=_step,
                args=[workspace, items, item, step],
            )
        st.button(
            "Undo",
            shortcut="Z",
            type="tertiary",
            disabled=not _made(workspace),
            on_click=_undo,
            args=[workspace],
        )


def _made(workspace: Workspace) -> list[tuple[Item, Decision]]:
    """This tab's decisions that have not been withdrawn, oldest first."""
    made = st.session_state.setdefault("made", [])
    while made and made[-1][1] not in workspace.queue.store.read(made[-1][1].sha256)[0]:
        made.pop()
    return made


def _receipt(workspace: Workspace, shown: Item | None) -> None:
    """Of this tab's last decision, as it stands now: a colleague may since have differed."""
    if undone := st.session_state.pop("undone", None):
        say(f"Withdrawn: {describe(undone)}.", "done")
    elif (made := _made(workspace)) and (not shown or made[-1][0].key != shown.key):
        item, decision = made[-1]
        others = [d for d in workspace.queue.decisions_on(item) if d.id != decision.id]
        sides = "; ".join(map(describe, [decision, *others]))
        if _is_disputed(workspace, item, decision):
            say(f"To be settled: {sides}. It is back in the queue.", "warning")
        elif others:
            say(f"{sides}. The later one holds.", "done")
        else:
            waits = not is_applied(decision, workspace.results.paths)
            say(f"{sides}." + " The next run applies it." * waits, "done")


def _is_disputed(workspace: Workspace, item: Item, decision: Decision) -> bool:
    return workspace.standing.of(item.entry).outcomes.get(decision.id) == DISPUTED


def _go_to(key: str) -> None:
    st.session_state.update(wanted=key, reopened="", editing="")


def _step(workspace: Workspace, items: Sequence[Item], item: Item, step: int) -> None:
    held = workspace.queue.held_by_others(this_tab()) - {item.key}
    _go_to(neighbour([other for other in items if other.key not in held], item, step))


def _move_on(workspace: Workspace, items: list[Item], item: Item, decision: Decision) -> None:
    """What the reviewer has skipped comes again at the end. A dispute stays on screen."""
    _made(workspace).append((item, decision))
    st.session_state.start = neighbour(items, item, 1)
    _go_to(item.key if _is_disputed(workspace, item, decision) else "")


def _undo(workspace: Workspace) -> None:
    """What was typed is not thrown away by one key: it is shown first, and can be edited."""
    state = st.session_state
    if not (made := _made(workspace)):
        return
    item, decision = made[-1]
    if state.get("reopened") == item.key or not (decision.corrections or decision.note):
        withdraw(workspace, decision)
        state.undone = None if "problem" in state else decision
    state.update(shown=item, reopened=item.key, wanted=item.key, editing="")
