"""Browse the records of one type. Any of them can be decided, whatever its status."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args

import pandas as pd
import streamlit as st

from gleanery.export.writers import export
from gleanery.model.catalog import stamp_of
from gleanery.model.record import Status
from gleanery.model.text import counted
from gleanery.ui.app.deciding import Panel
from gleanery.ui.app.filters import choose_documents
from gleanery.ui.app.review_queue import Item
from gleanery.ui.app.runs import offer_update
from gleanery.ui.app.tables import pick_row
from gleanery.ui.app.text import label, say
from gleanery.ui.app.viewer import show_record
from gleanery.ui.app.workspace import Workspace
from gleanery.ui.class_names import Names, class_names, named
from gleanery.ui.frames import records_frame
from gleanery.ui.results import Results

MOST_ROWS = 100_000
TABLES_KEPT = 4
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def draw(workspace: Workspace) -> None:
    results = workspace.results
    if not (types := workspace.corpus.record_types):
        say("This corpus has no record types. Teach it some, or write them into its spec.", "note")
        return
    with st.container(horizontal=True, key="filters"):
        kept = {"label_visibility": "collapsed", "persist_state": "session"}
        name = st.selectbox("Record type", types, key="type", width=220, **kept)
        statuses = st.segmented_control(
            "Status",
            get_args(Status),
            selection_mode="multi",
            default=["accepted", "review"],
            key="statuses",
            **kept,
        )
        ids = [entry.id for entry in choose_documents(results, "all").entries(results)]
        st.download_button(
            "Excel",
            partial(_workbook, results, name, statuses, ids),
            f"{name}.xlsx",
            XLSX,
            icon=":material/download:",
            on_click="ignore",
        )
    offer_update(workspace)
    _name_unread(results)
    contents = (name, statuses, ids, stamp_of(results.paths.records_database))
    table, total = _table(results, *contents)
    left, right = st.columns(2, gap="medium")
    with left:
        if total > len(table):
            say(f"Only the first {len(table):,} of {total:,}. Choose fewer documents.", "warning")
        names = class_names(workspace.spec(), name)
        classes = _choose_classes(name, table, names)
        for field, wanted in classes.items():
            table = table[table[field].isin(wanted)]
        if table.empty:
            say("No record fits these filters.", "note")
            return
        row = table.iloc[pick_row(_shown(table, names), (contents, classes), wraps=False)]
        say(
            f"{counted(len(table), 'record')} in {counted(table['file'].nunique(), 'document')}",
            "faint",
        )
        entry = results.entry(row["document_id"])
        record = results.record(entry.id, row["record_id"])
        record = workspace.standing.of(entry).records.get(record.id, record)
        item = Item(entry, record)
        Panel(workspace, item).draw()
    with right:
        show_record(results, entry, record, item.key, workspace.queue.settled_with(item))


def _name_unread(results: Results) -> None:
    if unread := sum(entry.state != "ok" for entry in results.entries()):
        say(f"{counted(unread, 'document')} could not be read. Documents says why.", "warning")


def _workbook(results: Results, name: str, statuses: list[str], ids: list[str]) -> bytes:
    with TemporaryDirectory() as folder, results.select(name, statuses, ids) as selection:
        return export(selection, Path(folder), "xlsx").read_bytes()


@st.cache_resource(max_entries=TABLES_KEPT, show_spinner=False)
def _table(
    _results: Results, name: str, statuses: list[str], ids: list[str], stamp: str
) -> tuple[pd.DataFrame, int]:
    """`stamp` ends the cached table when a run replaces the records."""
    with _results.select(name, statuses, ids) as selection:
        rows = selection.rows(limit=MOST_ROWS)
        return records_frame(selection.columns(), rows), selection.count()


def _choose_classes(name: str, table: pd.DataFrame, names: Names) -> dict[str, list[str]]:
    if not (fields := [field for field in names if field in table]):
        return {}
    with st.container(horizontal=True, gap="xsmall", key="classes"):
        chosen = {
            field: st.multiselect(
                label(field),
                sorted(table[field].dropna().unique()),
                format_func=partial(named, field=field, names=names),
                key=f"class:{name}:{field}",
                placeholder=field,
                label_visibility="collapsed",
            )
            for field in fields
        }
    return {field: wanted for field, wanted in chosen.items() if wanted}


def _shown(table: pd.DataFrame, names: Names) -> pd.DataFrame:
    """The values first, since the page beside them names the file."""
    place = ["status", "file", "page"]
    ids = ["document_id", "record_id", "parent_id"]
    table = table.replace({field: words for field, words in names.items() if words})
    return table[[*table.columns.drop([*place, *ids], errors="ignore"), *place]]
