"""Questions and their answers, newest first, with the cited page beside them."""

from dataclasses import dataclass

import streamlit as st

from gleanery.ui.app.citations import Row, card, show_cited, side_by_side
from gleanery.ui.app.filters import choose_files
from gleanery.ui.app.text import errors_shown, say
from gleanery.ui.app.workspace import Workspace
from gleanery.ui.questions.answering import answer
from gleanery.ui.questions.response import NO_ANSWER, Response

TURNS_KEPT = 10


@dataclass(frozen=True)
class Turn:
    number: int
    files: list[str]
    response: Response

    def sections(self, file: str = "") -> dict[str, list[Row]]:
        return {
            title: [row for row in table.to_dict("records") if file in ("", row["file"])]
            for title, table in self.response.parts().items()
        }


def draw(workspace: Workspace) -> None:
    with st.container(horizontal=True):
        question = st.chat_input("Ask a question")
        files = choose_files(workspace.results)
    turns: list[Turn] = st.session_state.setdefault("turns", [])
    if question:
        with errors_shown(), st.spinner("Looking for the answer"):
            turns[:] = [_ask(workspace, question, files, turns), *turns][:TURNS_KEPT]
    if not turns:
        say("Ask the corpus, one document, or several side by side.", "title")
        model = workspace.settings().models.text.model
        source = f"checked statements of {model}" if model else "no model, since none is set"
        say(f"Answers come from verified records and passages, with {source}.", "faint")
        return
    left, right = st.columns([1.5 if len(turns[0].files) > 1 else 0.8, 1], gap="medium")
    with left:
        for turn in turns:
            _show(turn)
    with right:
        show_cited(workspace.results, st.session_state.citation)


def _ask(workspace: Workspace, question: str, files: list[str], earlier: list[Turn]) -> Turn:
    file = files[0] if len(files) == 1 else files or None
    response = answer(workspace.results, workspace.searcher, question, file, workspace.settings())
    turn = Turn(earlier[0].number + 1 if earlier else 0, files, response)
    rows = (row for rows in turn.sections().values() for row in rows)
    st.session_state.citation = next(rows, None)
    return turn


def _show(turn: Turn) -> None:
    with st.chat_message("user"):
        say(turn.response.question, "title")
    if not turn.response.found:
        say(NO_ANSWER, "note")
    elif len(turn.files) > 1:
        side_by_side(turn.files, lambda file: _sections(turn, file))
    else:
        _sections(turn)
    for note in turn.response.notes:
        say(note, "note")


def _sections(turn: Turn, file: str = "") -> None:
    for title, rows in turn.sections(file).items():
        if rows:
            say(title, "section")
        for number, row in enumerate(rows):
            card(row, turn.response.question, f"{turn.number}:{file}:{title}:{number}", "citation")
