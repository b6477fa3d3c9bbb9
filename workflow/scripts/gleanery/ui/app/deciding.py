"""A record or a part, with the keys that accept, reject and correct it."""

import getpass
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import streamlit as st

from gleanery.extract.review.apply import DISPUTED
from gleanery.extract.review.decide import Reviewer
from gleanery.extract.review.decisions import Decision
from gleanery.model.document import read_document
from gleanery.model.errors import GleaneryError
from gleanery.model.record import Part, Record
from gleanery.model.text import counted
from gleanery.ui.app.cards import field_text, fields_html, summary_html
from gleanery.ui.app.outcomes import describe, is_applied
from gleanery.ui.app.review_queue import Item
from gleanery.ui.app.text import label, say
from gleanery.ui.app.workspace import Workspace
from gleanery.ui.class_names import class_names, with_spelling

# Streamlit cannot move the focus, and the form may be drawn after this script.
FOCUS_FIRST_FIELD = """<script>
(function focus(tries) {
  if (document.activeElement.closest('[data-testid="stForm"]')) return;
  const input = document.querySelector('[data-testid="stForm"] input');
  if (input) { input.focus(); input.select(); }
  else if (tries) setTimeout(focus, 50, tries - 1);
})(200);
</script>"""


def reviewer_name() -> str:
    return st.session_state.get("reviewer", "").strip() or getpass.getuser()


def withdraw_button(workspace: Workspace, decision: Decision) -> None:
    st.button("Withdraw", f"withdraw:{decision.id}", on_click=withdraw, args=[workspace, decision])


def withdraw(workspace: Workspace, decision: Decision) -> None:
    try:
        workspace.reviewer(reviewer_name()).withdraw(decision)
    except (GleaneryError, OSError) as error:
        st.session_state.problem = f"Not withdrawn. {error}"


@dataclass(frozen=True)
class Panel:
    """Its widgets carry the item's key, so that a key pressed twice decides no unseen item."""

    workspace: Workspace
    item: Item
    after: Callable[[Decision], None] = lambda _: None

    def draw(self) -> None:
        subject, state = self.item.subject, st.session_state
        is_editing = state.get("editing") == self.item.key
        st.html(summary_html(subject))
        if not is_editing:
            self._decisions()
        if problem := state.pop("problem", ""):
            say(problem, "warning")
        if others := self.workspace.queue.settled_with(self.item):
            also = f"{counted(len(others), 'other value')} with this doubt"
            say(f"Accept and Correct also accept {also}, marked in grey.", "faint")
        if is_editing:
            self._form()
            return
        self._buttons()
        if isinstance(subject, Record):
            st.html(fields_html(subject, class_names(self.workspace.spec(), subject.type)))

    def _decisions(self) -> None:
        workspace, entry, subject = self.workspace, self.item.entry, self.item.subject
        decisions = workspace.queue.decisions_on(self.item)
        for decision in decisions:
            is_disputed = workspace.standing.of(entry).outcomes.get(decision.id) == DISPUTED
            waits = not is_disputed and not is_applied(decision, workspace.results.paths)
            with st.container(horizontal=True, vertical_alignment="center"):
                say(f"{describe(decision)}." + " The next run applies it." * waits, "note")
                if is_disputed and isinstance(subject, Record):
                    agree = partial(Reviewer.agree, entry=entry, record=subject, other=decision)
                    st.button("Agree", f"agree:{decision.id}", on_click=self._store, args=[agree])
                withdraw_button(workspace, decision)

    def _key(self, name: str) -> str:
        return f"{name}:{self.item.key}"

    def _buttons(self) -> None:
        subject = self.item.subject
        # Pages that fit no document type have none to accept.
        is_untyped = (
            isinstance(subject, Part) and subject.type not in self.workspace.spec().documents
        )
        with st.container(horizontal=True):
            st.button(
                "Accept",
                self._key("accept"),
                shortcut="A",
                type="primary",
                disabled=is_untyped,
                on_click=self._store,
                args=[self._accept],
            )
            st.button(
                "Reject",
                self._key("reject"),
                shortcut="X",
                on_click=self._store,
                args=[self._reject],
            )
            st.button(
                "Correct", self._key("edit"), shortcut="E", on_click=_edit, args=[self.item.key]
            )

    def _form(self) -> None:
        with st.form(self._key("form")):
            if isinstance(self.item.subject, Record):
                self._record_inputs(self.item.subject)
            else:
                self._part_inputs(self.item.subject)
            with st.container(horizontal=True):
                st.form_submit_button(
                    "Save",
                    type="primary",
                    shortcut="Ctrl+Enter",
                    on_click=self._store,
                    args=[self._correct],
                )
                st.form_submit_button("Cancel", shortcut="Esc", on_click=_edit, args=[""])
        st.html(FOCUS_FIRST_FIELD, unsafe_allow_javascript=True)

    def _record_inputs(self, record: Record) -> None:
        spec = self.workspace.spec()
        kind = spec.records.get(record.type)
        vocabularies = spec.vocabularies_of(kind) if kind else {}
        for name, field in record.fields.items():
            title, key = label(f"{name} {field.unit}"), self._key(f"field-{name}")
            if name in vocabularies:
                choices = [*dict.fromkeys([field_text(field), *vocabularies[name].ids, ""])]
                spelt = partial(with_spelling, vocabularies[name])
                st.selectbox(title, choices, format_func=spelt, key=key)
            else:
                st.text_input(title, field_text(field), key=key, autocomplete="off")
        own = (d for d in self.workspace.queue.decisions_on(self.item) if d.id == record.decision)
        note = next((d.note for d in own if d.reviewer == reviewer_name()), "")
        st.text_input("Note", note, key=self._key("note"), autocomplete="off")

    def _part_inputs(self, part: Part) -> None:
        types, pages = [*self.workspace.spec().documents], self.item.entry.pages
        index = types.index(part.type) if part.type in types else None
        st.selectbox("Type", types, index, key=self._key("type"))
        with st.container(horizontal=True):
            st.number_input("First page", 1, pages, part.first_page, key=self._key("first"))
            st.number_input("Last page", 1, pages, part.last_page, key=self._key("last"))

    def _store(self, decide: Callable[[Reviewer], Decision]) -> None:
        state = st.session_state
        try:
            decision = decide(self.workspace.reviewer(reviewer_name()))
        except (GleaneryError, OSError) as error:
            state.problem = f"Not saved. {error}"
            return
        state.editing = ""
        self.after(decision)

    def _accept(self, reviewer: Reviewer) -> Decision:
        subject = self.item.subject
        if isinstance(subject, Record):
            return reviewer.accept(self.item.entry, subject)
        return self._set_part(reviewer, subject.type, subject.first_page, subject.last_page)

    def _reject(self, reviewer: Reviewer) -> Decision:
        subject = self.item.subject
        if isinstance(subject, Record):
            return reviewer.reject(self.item.entry, subject)
        return self._set_part(reviewer, None, subject.first_page, subject.last_page)

    def _correct(self, reviewer: Reviewer) -> Decision:
        record, state = self.item.subject, st.session_state
        if isinstance(record, Part):
            kind, first, last = (state[self._key(name)] for name in ("type", "first", "last"))
            if kind is None:
                raise GleaneryError("Choose a type.")
            return self._set_part(reviewer, kind, first, last)
        if record.type not in reviewer.spec.records:
            raise GleaneryError(f"The spec no longer has `{record.type}`. Run again.")
        typed = {name: (state[self._key(f"field-{name}")] or "").strip() for name in record.fields}
        changes = {
            n: text or None for n, text in typed.items() if text != field_text(record.fields[n])
        }
        note = state[self._key("note")].strip()
        if not changes:
            return reviewer.accept(self.item.entry, record, note)
        return reviewer.correct(self.item.entry, record, changes, note)

    def _set_part(self, reviewer: Reviewer, kind: str | None, first: int, last: int) -> Decision:
        entry = self.item.entry
        document = read_document(self.workspace.results.paths.document(entry.id))
        return reviewer.set_part(entry, document, kind, first, last)


def _edit(key: str) -> None:
    st.session_state.editing = key
