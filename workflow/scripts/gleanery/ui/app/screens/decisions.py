"""All decisions and what became of each. Those that no longer match anything come first."""

import pandas as pd
import streamlit as st

from gleanery.extract.review.decisions import WITHDRAWN, Decision
from gleanery.model.text import counted
from gleanery.ui.app.deciding import withdraw_button
from gleanery.ui.app.outcomes import VERBS, Outcome, describe, outcomes, time_of
from gleanery.ui.app.tables import pick_row
from gleanery.ui.app.text import say
from gleanery.ui.app.viewer import show_page
from gleanery.ui.app.workspace import Workspace
from gleanery.ui.drawing import Mark
from gleanery.ui.results import Results


def draw(workspace: Workspace) -> None:
    found = outcomes(workspace.standing)
    if not found:
        say("Nothing has been decided yet.", "title")
        return
    left, right = st.columns(2, gap="medium")
    with left:
        trouble = sum(outcome.needs_attention for outcome in found)
        say(
            f"{counted(len(found), 'decision')}, of which {trouble:,} could not be applied", "title"
        )
        order = [outcome.decision and outcome.decision.id for outcome in found]
        outcome = found[pick_row(pd.DataFrame(map(_row, found)), order, 12)]
        say(outcome.text, "warning" if outcome.needs_attention else "note")
        if not (decision := outcome.decision):
            return
        say(f"{describe(decision)}.")
        if problem := st.session_state.pop("problem", ""):
            say(problem, "warning")
        if not outcome.text.startswith(WITHDRAWN):
            withdraw_button(workspace, decision)
        if seen := decision.record:
            values = (
                f"{name}: {value}" for name, value in seen.values.items() if value is not None
            )
            say(f"It then read {', '.join(values)}", "faint")
    with right:
        _show_place(workspace.results, decision)


def _row(outcome: Outcome) -> dict[str, object]:
    row: dict[str, object] = {"outcome": outcome.text.partition(":")[0]}
    if decision := outcome.decision:
        subject = decision.record or decision.part
        row |= {"decision": VERBS[decision.action], "type": subject.type if subject else ""}
        row |= {"file": decision.file, "reviewer": decision.reviewer, "time": time_of(decision)}
    return row


def _show_place(results: Results, decision: Decision) -> None:
    entry = next((e for e in results.chosen(None) if e.sha256 == decision.sha256), None)
    if entry is None:
        say("The file that this was decided on is no longer in the corpus.", "note")
    elif decision.part:
        show_page(results, entry, decision.part.first_page, decision.id)
    elif (seen := decision.record) and seen.page and seen.box:
        show_page(results, entry, seen.page, decision.id, [Mark(seen.page, seen.box)])
