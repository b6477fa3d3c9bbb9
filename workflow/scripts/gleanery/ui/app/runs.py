"""Start a run from a screen, and show how far it is."""

from collections.abc import Mapping, Sequence
from typing import Any

import streamlit as st

from gleanery.jobs.progress import read_progress
from gleanery.model.errors import GleaneryError
from gleanery.model.paths import Paths
from gleanery.model.text import counted
from gleanery.ui.app.outcomes import unapplied
from gleanery.ui.app.text import say
from gleanery.ui.app.workspace import Workspace
from gleanery.ui.background import Run, Runner, as_overrides

SECONDS_BETWEEN_LOOKS = 0.7
# With the share of the bar that each takes.
STAGES = {"parse": ("Reading the pages", 0.75), "harvest": ("Reading the values", 0.2)}


def start_run(
    runner: Runner, overrides: Mapping[str, Any], targets: Sequence[str], then: str = ""
) -> None:
    """`then` is the screen to which this tab turns once the run has succeeded."""
    try:
        st.session_state.awaited = runner.start(overrides, targets), then
    except (GleaneryError, OSError) as error:
        st.session_state.run_problem = str(error)


def run_button(
    workspace: Workspace, name: str, then: str = "Values", targets: Sequence[str] = ()
) -> None:
    """Repeats the last run, by default as far as that went."""

    def start() -> None:
        wanted = targets or _targets_so_far(workspace.results.paths)
        start_run(workspace.runner, as_overrides(workspace.settings()), wanted, then)

    st.button(name, type="primary", on_click=start, disabled=workspace.runner.is_busy)


def offer_update(workspace: Workspace) -> None:
    count = unapplied(workspace.standing)
    new = [counted(count, "decision")] * bool(count) + ["the answers"] * workspace.standing.is_stale
    if workspace.runner.is_busy or not new:
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        say(f"The tables do not show {' and '.join(new)} yet.", "faint")
        run_button(workspace, "Update the tables", then="")


def _targets_so_far(paths: Paths) -> list[str]:
    """So that no index, graph or report is left behind the tables."""
    made = {"index": paths.database, "graph": paths.graph, "reports": paths.report("overview")}
    return ["records", *(target for target, path in made.items() if path.exists())]


@st.fragment(run_every=SECONDS_BETWEEN_LOOKS)
def show_progress(run: Run) -> None:
    if not run.is_going:
        st.rerun()
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.progress(*_progress(run))
        st.button("Stop", on_click=run.stop, disabled=run.is_stopped)


def _progress(run: Run) -> tuple[float, str]:
    if run.is_stopped or not run.has_begun:
        return 0.0, "Stopping" if run.is_stopped else "Listing the documents"
    before, later = 0.0, {status.stage: status for status in read_progress(run.paths)}
    for stage, (doing, weight) in STAGES.items():
        if not later:
            return before, doing
        if (status := later.pop(stage, None)) and status.done < status.total:
            return before + weight * status.share, str(status).replace(stage, doing, 1)
        before += weight
    going = (str(status) for status in later.values() if status.done < status.total)
    return before, next(going, f"Writing the {', '.join(run.targets)}")
