"""The results that one app has open. Each browser tab looks at one of them, or at none yet."""

import threading
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import streamlit as st

from gleanery.ui.app.workspace import Workspace
from gleanery.ui.background import Runner


class Desk:
    """`overrides` are those of the command line."""

    def __init__(self, overrides: Mapping[str, Any]) -> None:
        self.overrides, self.runner = overrides, Runner()
        self._open: dict[Path, Workspace] = {}
        self._latest: Workspace | None = None
        self._lock = threading.Lock()

    def open(self, folder: Path, changes: Mapping[str, Any] | None = None) -> Workspace:
        """New tabs start with the results that were opened last."""
        with self._lock:
            if (folder := folder.resolve()) not in self._open:
                self._open[folder] = Workspace(folder, changes or {}, self.runner)
            self._latest = self._open[folder]
            return self._latest

    def of_this_tab(self) -> Workspace | None:
        if not st.session_state.get("workspace"):
            st.session_state.workspace = self._latest
        return st.session_state.workspace

    def turn_to(self, folder: Path) -> Workspace:
        """What the tab has chosen and filtered means nothing in other results."""
        state, workspace = st.session_state, self.open(folder)
        if workspace is not state.get("workspace"):
            for key in state.keys() - {"reviewer"}:
                del state[key]
            state.workspace = workspace
        return workspace
