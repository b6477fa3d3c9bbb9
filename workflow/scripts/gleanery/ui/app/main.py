"""The frame around every screen."""

import getpass
from collections.abc import Callable
from functools import partial
from pathlib import Path

import streamlit as st

from gleanery.ui.app.screens import ask, decisions, documents, review, search, values
from gleanery.ui.app.text import errors_shown
from gleanery.ui.app.workspace import Workspace

STYLE = Path(__file__).with_name("style.css")
# Or the next key would be typed into the name, instead of deciding.
LEAVE_NAME_ON_ENTER = """<script>
window.leaveName ??= (event) => {
  if (event.key === "Enter" && event.target.closest(".st-key-signature")) event.target.blur();
};
document.addEventListener("keydown", window.leaveName);
</script>"""
SCREENS = {
    "Search": search.draw,
    "Ask": ask.draw,
    "Values": values.draw,
    "Review": review.draw,
    "Decisions": decisions.draw,
    "Documents": documents.draw,
}


def draw(workspace: Workspace) -> None:
    st.set_page_config(f"{workspace.results.paths.root.name} · gleanery", layout="wide")
    st.html(STYLE)
    pages = [
        st.Page(partial(_screen, screen, workspace), title=title, url_path=title.lower())
        for title, screen in SCREENS.items()
    ]
    page = st.navigation(pages, position="top")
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
    page.run()


def _screen(screen: Callable[[Workspace], None], workspace: Workspace) -> None:
    with errors_shown():
        screen(workspace)
