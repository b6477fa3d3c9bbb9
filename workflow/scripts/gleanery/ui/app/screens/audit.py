"""Draw a random sample of accepted records, check it, and read the error rate."""

from collections.abc import Sequence

import streamlit as st

from gleanery.model.catalog import stamp_of
from gleanery.ui.app.review_queue import Item
from gleanery.ui.app.runs import offer_update
from gleanery.ui.app.stepping import step_through
from gleanery.ui.app.text import errors_shown, say
from gleanery.ui.app.workspace import Workspace
from gleanery.ui.audit import sample as sampling
from gleanery.ui.audit.figure import Figure
from gleanery.ui.audit.verdicts import changed_since, check
from gleanery.ui.standing import Standing

SAMPLES_KEPT = 16


def draw(workspace: Workspace) -> None:
    standing = workspace.standing
    if not (types := workspace.corpus.record_types):
        say("This corpus has no record types, so there is nothing to audit.", "note")
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        name = st.selectbox("Record type", types, width=220, label_visibility="collapsed")
        if not (samples := sampling.samples_of(standing).get(name)):
            say("Check a random sample of the accepted records, for an error rate.", "faint")
        else:
            checked = check(samples[-1], standing)
            stamp = stamp_of(workspace.results.paths.records_database)
            changed = _changed(standing, samples[-1], samples[-1].id, stamp)
            figure = Figure.of(samples, checked, changed)
            say(f"{figure.right} right, {figure.wrong} wrong, {figure.unchecked} to go", "faint")
            with st.popover("Another sample", key=f"another-{len(samples)}"):
                _offer_draw(standing, name, samples)
    if not samples:
        _offer_draw(standing, name, [])
        return
    items = [Item(c.entry, c.now) for c in checked if c.verdict == "open" and c.entry and c.now]
    if changed:
        say("The records have changed since this sample was drawn. Draw another.", "warning")
    if not items:
        say("For a paper's methods", "section")
        say(figure.paragraph, "note")
    step_through(workspace, samples[-1].id, items, "No record of this sample waits for a verdict.")
    offer_update(workspace)


def _offer_draw(standing: Standing, name: str, earlier: Sequence[sampling.Sample]) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        size = st.number_input("Records", 1, sampling.LARGEST_SIZE, sampling.SIZE, width=140)
        seed = st.number_input("Seed", value=sampling.next_seed(earlier), width=140)
        is_wanted = st.button("Draw", type="primary")
    say("No error among 100 shows a rate below 3.7%; among 400, below 1%.", "faint")
    if is_wanted:
        with errors_shown():
            sampling.draw(standing, name, size, seed)
            st.rerun()


@st.cache_resource(max_entries=SAMPLES_KEPT, show_spinner=False)
def _changed(_standing: Standing, _sample: sampling.Sample, sample_id: str, stamp: str) -> int:
    """It reads every record, so only once for each run."""
    return changed_since(_sample, _standing)
