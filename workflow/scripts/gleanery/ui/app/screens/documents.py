"""Every input with its pages and parts. It needs neither records nor an index."""

import pandas as pd
import streamlit as st

from gleanery.model.catalog import Entry
from gleanery.model.text import counted
from gleanery.ui.app.cards import name_of
from gleanery.ui.app.deciding import Panel
from gleanery.ui.app.review_queue import Item
from gleanery.ui.app.tables import pick_row
from gleanery.ui.app.text import say
from gleanery.ui.app.viewer import show_page
from gleanery.ui.app.workspace import Workspace


def draw(workspace: Workspace) -> None:
    table = workspace.corpus.documents
    if table.empty:
        say("This corpus has no documents.", "title")
        return
    left, right = st.columns(2, gap="medium")
    with left:
        read = (table["state"] == "ok").sum()
        say(f"{counted(len(table), 'document')}, of which {read:,} could be read", "title")
        row = table.iloc[pick_row(_shown(table), len(table))]
        entry = workspace.results.entry(row["id"])
        if row["reason"]:
            say(row["reason"], "warning")
        if row["warnings"]:
            say(row["warnings"], "warning")
        page = _choose_part(workspace, entry)
    with right:
        if entry.state == "ok":
            show_page(workspace.results, entry, page, f"{entry.id}:{page}")


def _shown(table: pd.DataFrame) -> pd.DataFrame:
    """Without the columns that tell no document from another."""
    idle = ["is_current"] * bool(table["is_current"].all())
    idle += [name for name in ("reason", "warnings") if not table[name].any()]
    return table.drop(columns=["id", "sha256", *idle])


def _choose_part(workspace: Workspace, entry: Entry) -> int:
    """A part can be corrected here even if it is not in the queue. Gives its first page."""
    if not workspace.results.paths.records_database.exists() or not workspace.spec().documents:
        return 1
    parts = {name_of(part): part for part in workspace.queue.parts(entry)}
    if not parts:
        return 1
    part = parts[st.selectbox("Parts of this file", parts, key=f"part:{entry.id}")]
    Panel(workspace, Item(entry, part)).draw()
    return part.first_page
