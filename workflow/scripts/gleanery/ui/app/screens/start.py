"""Name the documents and what to read from them, and run."""

import os
from itertools import islice
from pathlib import Path

import streamlit as st

from gleanery.ingest.formats import SUFFIXES, is_document_name, is_ignored_folder
from gleanery.model.settings.load import load_settings, own_settings
from gleanery.model.text import counted, printable
from gleanery.ui.app.desk import Desk
from gleanery.ui.app.runs import start_run
from gleanery.ui.app.text import errors_shown, say
from gleanery.ui.starting import (
    earlier_results,
    free_name,
    keep_uploads,
    ready_corpora,
    start_collection,
    uploads_of,
)

DROP, FOLDER = "Drop files", "Pick a folder"
OWN_FIELDS = "default"
UP = ".. (up)"
# A look into a home folder must not take minutes.
FOLDERS_COUNTED = 2000


def draw(desk: Desk) -> None:
    if "awaited" in st.session_state:
        say("Your documents are being read. The results open when that is done.", "title")
        return
    left, right = st.columns([1.6, 1], gap="large")
    with left, errors_shown():
        _new_collection(desk)
    with right, errors_shown():
        _other_ways(desk)


def _new_collection(desk: Desk) -> None:
    say("Read your documents into a table", "title")
    say("1. The documents", "section")
    way = st.segmented_control(
        "Source", [DROP, FOLDER], default=DROP, required=True, label_visibility="collapsed"
    )
    folder = _choose_folder() if way == FOLDER else None
    files = _choose_files() if way == DROP else []
    say("2. What to read", "section")
    kinds = {OWN_FIELDS: "Fields of my own: I mark them on a few pages"}
    kinds |= {name: f"{name}: {said}" if said else name for name, said in ready_corpora().items()}
    kind = st.selectbox("What to read", kinds, 0, kinds.get, label_visibility="collapsed")
    say("3. A name for them", "section")
    suggested = free_name(folder.name if folder else "documents", folder)
    typed = st.text_input("Name", placeholder=suggested, label_visibility="collapsed")
    if way == DROP and earlier_results():
        say("To add them to files that you dropped before, give the same name.", "faint")
    name = typed.strip() or suggested
    is_ready = bool(folder or files) and not desk.runner.is_busy
    if st.button("Read", type="primary", disabled=not is_ready):
        overrides = start_collection(name, folder or uploads_of(name), kind)
        keep_uploads(((file.name, file.getvalue()) for file in files), uploads_of(name))
        _run(desk, overrides)


def _run(desk: Desk, overrides: dict[str, object]) -> None:
    given = {k: v for k, v in desk.overrides.items() if not (overrides and k == "register")}
    start_run(desk.runner, given | overrides, ["records"], then="Values")
    st.rerun()


def _choose_files() -> list[st.runtime.uploaded_file_manager.UploadedFile]:
    files = st.file_uploader(
        "Documents", sorted(SUFFIXES), accept_multiple_files=True, label_visibility="collapsed"
    )
    say("They are copied into this project's store.", "faint")
    return list(files)


def _choose_folder() -> Path | None:
    """One of the machine on which the app runs."""
    state = st.session_state
    state.setdefault("folder", str(Path.cwd()))
    with st.container(horizontal=True):
        typed = st.text_input("Folder", key="folder", label_visibility="collapsed")
        # File managers copy a path with quotes around it.
        folder = Path(os.path.expanduser(typed.strip().strip("\"'"))).resolve()  # noqa: PTH111
        _, inside, _ = next(os.walk(folder), ("", [], []))
        names = sorted(n for n in inside if not is_ignored_folder(n) and printable(n) == n)

        def go_into() -> None:
            name, state.inside = state.inside, None
            state.folder = str(folder.parent if name == UP else folder / (name or ""))

        st.selectbox(
            "Go to",
            [UP, *names],
            None,
            key="inside",
            placeholder="Go to …",
            label_visibility="collapsed",
            on_change=go_into,
            width=200,
        )
    found, is_all = _count_documents(folder)
    if not os.path.isdir(folder):  # noqa: PTH112
        say("There is no such folder on the machine that runs the app.", "warning")
    else:
        amount = ("" if is_all else "At least ") + counted(found, "document")
        say(f"{amount} in this folder and below it.", "faint")
    return folder if found else None


def _count_documents(folder: Path) -> tuple[int, bool]:
    """And whether those are all."""
    found, walk = 0, os.walk(folder)
    for _, folders, files in islice(walk, FOLDERS_COUNTED):
        folders[:] = [name for name in folders if not is_ignored_folder(name)]
        found += sum(map(is_document_name, files))
    return found, next(walk, None) is None


def _other_ways(desk: Desk) -> None:
    if earlier := earlier_results():
        say("Earlier results", "section")
        with st.container(horizontal=True):
            folder = st.selectbox(
                "Results", earlier, 0, lambda path: path.name, label_visibility="collapsed"
            )
            if st.button("Open"):
                desk.turn_to(folder)
                st.session_state.leads_to = "Values"
                st.rerun()
    settings = load_settings(desk.overrides)
    if not (source := settings.register_file or settings.pdfs):
        return
    is_named = {"corpus", "pdfs", "register"} & own_settings(desk.overrides).keys()
    say("This project" if is_named else "No documents at hand?", "section")
    said = f"Its settings name {source}, to be read as {settings.corpus}."
    say(said if is_named else "Four fictitious documents come with gleanery.", "faint")
    if st.button("Run it" if is_named else "Try the example", disabled=desk.runner.is_busy):
        _run(desk, {})
