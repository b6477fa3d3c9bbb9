"""Mark values on a few pages, and see what is read in the others."""

import streamlit as st

from gleanery.model.catalog import stamp_of
from gleanery.teach.course import Course
from gleanery.ui.app.runs import run_button, start_run
from gleanery.ui.app.text import say
from gleanery.ui.app.viewer import PYMUPDF
from gleanery.ui.app.workspace import Workspace
from gleanery.ui.background import as_overrides
from gleanery.ui.teaching.board import SCRIPT, STYLE, Board, open_course

MOUNT = """
export default function ({ data, parentElement, setStateValue }) {
  parentElement.board ??= new Board(parentElement);
  parentElement.board.show(data, (action) => setStateValue("action", action));
}
"""
READ_ALL = "Read all documents"
HEIGHT = ".board { --board-height: calc(100vh - 9.5rem); }"


def draw(workspace: Workspace) -> None:
    state, paths = st.session_state, workspace.results.paths
    course = _course(workspace, str(paths.root), stamp_of(paths.catalog))
    # Tabs share the course, whose tick boxes are read with PyMuPDF too.
    with PYMUPDF:
        if "board" not in state or state.board.session.course is not course:
            state.board = Board(course)
        action = state.get("teaching", {}).get("action")
        if action and action["turn"] != state.get("taught_turn"):
            state.taught_turn = action["turn"]
            state.board.act(action)
        view = state.board.view() | {"turn": state.get("taught_turn")}
    st.components.v2.component("board", js=SCRIPT + MOUNT, css=STYLE + HEIGHT)(
        key="teaching", data=view, on_action_change=lambda: None
    )
    if view["fields"]:
        with st.container(horizontal=True, vertical_alignment="center"):
            say(f"Every mark is saved in {course.spec_name}.", "faint")
            _offer_run(workspace, course)


def _offer_run(workspace: Workspace, course: Course) -> None:
    if course.settings.results == workspace.results.paths.root:
        run_button(workspace, READ_ALL)
    else:
        order = (workspace.runner, as_overrides(course.settings), ["records"], "Values")
        is_busy = workspace.runner.is_busy
        st.button(READ_ALL, type="primary", on_click=start_run, args=order, disabled=is_busy)


@st.cache_resource(max_entries=2, show_spinner="Opening the documents")
def _course(_workspace: Workspace, results: str, stamp: str) -> Course:
    """`stamp` ends the cached course when a run changes the documents."""
    return open_course(_workspace.results, _workspace.settings())
