"""The frame around every screen."""

import getpass
from collections.abc import Callable
from functools import partial
from pathlib import Path

import streamlit as st

from gleanery.ui.app.desk import Desk
from gleanery.ui.app.runs import show_progress
from gleanery.ui.app.screens import (
    ask,
    audit,
    causes,
    decisions,
    documents,
    review,
    search,
    start,
    teach,
    values,
)
from gleanery.ui.app.text import errors_shown, say
from gleanery.ui.app.workspace import Workspace

START = "Start"
STYLE = Path(__file__).with_name("style.css")
# Or the next key would be typed into the name, instead of deciding.
LEAVE_NAME_ON_ENTER = """<script>
window.leaveName ??= (event) => {
  if (event.key === "Enter" && event.target.closest(".st-key-signature")) event.target.blur();
};
document.addEventListener("keydown", window.leaveName);
</script>"""
SCREENS = {
    "Teach": teach.draw,
    "Search": search.draw,
    "Ask": ask.draw,
    "Values": values.draw,
    "Review": review.draw,
    "Causes": causes.draw,
    "Audit": audit.draw,
    "Decisions": decisions.draw,
    "Documents": documents.draw,
}


def draw(desk: Desk) -> None:
    state = st.session_state
    _finish_awaited_run(desk)
    workspace = desk.of_this_tab()
    name = f"{workspace.results.paths.root.name} · " if workspace else ""
    st.set_page_config(f"{name}gleanery", layout="wide")
    st.html(STYLE)
    screens = {START: partial(start.draw, desk)}
    if workspace:
        screens |= {title: partial(screen, workspace) for title, screen in SCREENS.items()}
    pages = {
        title: st.Page(partial(_screen, screen), title=title, url_path=title.lower())
        for title, screen in screens.items()
    }
    home = st.Page(lambda: None, title="Home", default=True, visibility="hidden")
    page = st.navigation([home, *pages.values()], position="top")
    if wanted := state.pop("leads_to", "") or (page.title == home.title and _home_of(workspace)):
        st.switch_page(pages[_instead_of(wanted, workspace)])
    with st.container(key="signature"):
        st.text_input(
            "Reviewer",
            key="reviewer",
            placeholder=f"Reviewing as {getpass.getuser()}",
            icon=":material/person:",
            label_visibility="collapsed",
            bind="query-params",
        )
        st.html(LEAVE_NAME_ON_ENTER, unsafe_allow_javascript=True)
    with st.container(key="run"):
        if desk.runner.last and desk.runner.is_busy:
            show_progress(desk.runner.last)
        if problem := state.pop("run_problem", ""):
            say(problem, "warning")
    page.run()


def _finish_awaited_run(desk: Desk) -> None:
    """The tab that started a run turns to its results."""
    state = st.session_state
    run, then = state.get("awaited", (None, ""))
    if run is None or run.is_going:
        return
    del state.awaited
    if run.problem:
        state.run_problem = run.problem
    elif then:
        desk.turn_to(run.paths.root)
        state.leads_to = then


def _home_of(workspace: Workspace | None) -> str:
    if workspace is None:
        return START
    return "Search" if workspace.results.paths.database.exists() else "Values"


def _instead_of(title: str, workspace: Workspace | None) -> str:
    """A corpus has no values until it has been taught what to read."""
    if workspace and title == "Values":
        has_run = workspace.results.paths.records_database.exists()
        if not (has_run and workspace.corpus.record_types):
            return "Teach"
    return title


def _screen(screen: Callable[[], None]) -> None:
    with errors_shown():
        screen()
