"""The queue by cause, largest first: answer once, see what would change, and confirm."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import partial
from typing import Any

import pandas as pd
import streamlit as st

from gleanery.extract.readers.quantities.phrases import SUBJECT
from gleanery.extract.review.settle import UNKNOWN_WORDS, column_of
from gleanery.extract.spec.answers import Answer
from gleanery.extract.spec.model import MEASURES
from gleanery.model.catalog import Entry
from gleanery.model.errors import GleaneryError
from gleanery.model.record import Record
from gleanery.model.text import counted
from gleanery.ui.app.cards import fields_html
from gleanery.ui.app.deciding import reviewer_name
from gleanery.ui.app.runs import offer_update
from gleanery.ui.app.tables import pick_row
from gleanery.ui.app.text import errors_shown, label, say
from gleanery.ui.app.viewer import PYMUPDF, show_record
from gleanery.ui.app.workspace import Workspace
from gleanery.ui.causes.answers_file import add_answer, own_answers, remove_answer
from gleanery.ui.causes.effects import Effects, effects_of
from gleanery.ui.causes.groups import Group
from gleanery.ui.causes.meanings import meanings_of, suggest
from gleanery.ui.class_names import Names, class_names, named, with_spelling

RIGHT, IDLE_WORDS, APART, OTHER_VALUE, SCALED, REFUSE = WAYS = (
    "They are read right",
    "The unknown words narrow nothing here",
    "Their rows' or columns' heads tell them apart",
    "A field has another value",
    "They are in thousands, or another scale",
    "They are no such records",
)
PLAIN_ANSWERS: dict[str, dict[str, Any]] = {
    RIGHT: {},
    IDLE_WORDS: {"narrows": False},
    REFUSE: {"refuse": True},
}
SCALES = {
    Decimal(1000): "thousands",
    Decimal(10**6): "millions",
    Decimal(10**9): "billions",
    Decimal("0.001"): "thousandths",
}
WORDS_NAMED = 12
ORDERS = {True: "The day comes first", False: "The month comes first"}

Shown = Sequence[tuple[Entry, Record]]
"""The first is shown with its page, and the others are marked there."""


def draw(workspace: Workspace) -> None:
    left, right = st.columns(2, gap="medium")
    with left:
        if problem := st.session_state.pop("problem", ""):
            say(problem, "warning")
        effects = st.session_state.get("effects")
        shown = _preview(workspace, effects) if effects else _choose_cause(workspace)
        if not shown:
            return
        entry, record = shown[0]
        st.html(fields_html(record, class_names(workspace.standing.spec(), record.type)))
    with right:
        others = [other for file, other in shown if file.id == entry.id]
        show_record(workspace.results, entry, record, f"{entry.id}/{record.id}", others)


def _choose_cause(workspace: Workspace) -> Shown:
    offer_update(workspace)
    _earlier_answers(workspace)
    if not (groups := workspace.queue.groups()):
        say("No value waits for an answer.", "title")
        return []
    rows = ({"values": len(g.members), "wait on": g.cause} for g in groups)
    keys = [group.key for group in groups]
    group = groups[pick_row(pd.DataFrame(rows), keys, most_rows=4)]
    say(group.title, "title")
    if group.kind in ("word", "order") and (more := len(group.members) - group.alone):
        say(f"Of these, {more:,} also wait on something else.", "faint")
    with errors_shown():
        _ask(workspace, group)
    return group.members


def _ask(workspace: Workspace, group: Group) -> None:
    state = st.session_state
    forms = {"word": _about_word, "place": _about_place, "order": _about_order}
    said = forms[group.kind](workspace, group) if group.kind in forms else None
    if group.kind not in forms:
        say("Their doubts are alike, but each has an answer of its own.", "faint")
    with st.container(horizontal=True):
        is_asked = group.kind in forms and st.button(
            "Show what would change", type="primary", disabled=said is None
        )
        one_by_one = {"cause": group.key, "leads_to": "Review"}
        st.button("Decide them one by one", on_click=state.update, args=[one_by_one])
    if is_asked and said is not None:
        with st.spinner("Reading the documents with this answer"), PYMUPDF:
            state.effects = effects_of(group.answer(**said), group, workspace.standing)
        st.rerun()


def _about_word(workspace: Workspace, group: Group) -> dict[str, Any] | None:
    state, key = st.session_state, f"means:{group.key}"
    meanings = {meaning.label: meaning for meaning in meanings_of(group, workspace.standing.spec())}
    with st.container(horizontal=True, vertical_alignment="bottom"):
        chosen = st.selectbox("What does it mean?", meanings, None, key=key)
        is_asked = st.button("Suggest")
    if is_asked:
        with errors_shown(), st.spinner("Asking the model"):
            found = suggest(group, [*meanings.values()], workspace.results, workspace.settings())
            state[f"suggested:{group.key}"] = [meaning.label for meaning in found]
    if (suggested := state.get(f"suggested:{group.key}")) is not None:
        say("The model suggests:" if suggested else "The model suggests none.", "faint")
        with st.container(horizontal=True, gap="xsmall"):
            for name in suggested:
                st.button(label(name), on_click=state.update, args=[{key: name}])
    return None if chosen is None else {"means": meanings[chosen].means}


def _about_order(_: Workspace, group: Group) -> dict[str, Any] | None:
    question = "In all documents of this corpus"
    day_first = st.radio(question, ORDERS, None, ORDERS.get, f"order:{group.key}", horizontal=True)
    return None if day_first is None else {"day_first": day_first}


def _about_place(workspace: Workspace, group: Group) -> dict[str, Any] | None:
    doubts = _choose_doubts(group)
    kind, first = workspace.standing.spec().records[group.record_type], group.members[0][1]
    is_measure = first.anchor in kind.fields and kind.fields[first.anchor].type in MEASURES
    free = sorted(kind.free_text_keys(), key=lambda name: name != SUBJECT)
    fits = {SCALED: is_measure, IDLE_WORDS: UNKNOWN_WORDS in doubts, APART: bool(free)}
    ways = [way for way in WAYS if fits.get(way, True)]
    columns = [*filter(None, dict.fromkeys(column_of(record) for _, record in group.members))]
    with st.container(horizontal=True):
        way = st.selectbox("Your answer", ways, None, key=f"way:{group.key}")
        column = len(columns) > 1 and st.selectbox(
            "Column", columns, None, key=f"column:{group.key}", placeholder="All columns"
        )
    said = PLAIN_ANSWERS.get(way or "")
    if way == SCALED:
        said = {"times": st.selectbox("Scale", SCALES, 0, SCALES.get, f"scale:{group.key}")}
    elif way == APART:
        said = {"apart": st.selectbox("Add the heads to", free, key=f"apart:{group.key}")}
    elif way == OTHER_VALUE:
        said = _other_values(workspace, group, [n for n in kind.fields if n != first.anchor])
    if said is None or not doubts:
        return None
    return {"doubts": doubts} | ({"column": column} if column else {}) | said


def _choose_doubts(group: Group) -> list[str]:
    """Those that the answer is to settle."""
    words = ", ".join(group.words[:WORDS_NAMED]) + " …" * (len(group.words) > WORDS_NAMED)
    chosen, shared = [], group.shared_doubts
    for doubt, count in group.doubts.most_common():
        said = f"unknown words: {words}" if doubt == UNKNOWN_WORDS else doubt
        title = label(f"{said} ({counted(count, 'value')})")
        chosen += [doubt] * st.checkbox(title, doubt in shared, f"doubt:{group.key}:{doubt}")
    return chosen


def _other_values(workspace: Workspace, group: Group, names: list[str]) -> dict[str, Any] | None:
    spec, values = workspace.standing.spec(), {}
    vocabularies = spec.vocabularies_of(spec.records[group.record_type])
    for name in st.multiselect("Fields", names, key=f"fields:{group.key}"):
        key = f"value:{group.key}:{name}"
        if vocabulary := vocabularies.get(name):
            spelt = {one: with_spelling(vocabulary, one) for one in vocabulary.ids}
            values[name] = st.selectbox(label(name), spelt, None, spelt.get, key)
        else:
            typed = st.text_input(label(name), key=key, placeholder="none", autocomplete="off")
            values[name] = typed.strip() or None
    is_whole = all(value or name not in vocabularies for name, value in values.items())
    return {"values": values} if values and is_whole else None


def _preview(workspace: Workspace, effects: Effects) -> Shown:
    state = st.session_state

    def confirm() -> None:
        add_answer(workspace.settings(), effects.answer, reviewer_name())
        del state.effects

    say(described(effects.answer, effects.names), "title")
    is_risky = any(change.statuses[0] == "accepted" for change in effects.found)
    say(effects.summary, "warning" if is_risky else "note")
    with st.container(horizontal=True):
        st.button("Confirm", type="primary", on_click=_attempt, args=[confirm])
        st.button("Change the answer", on_click=state.pop, args=["effects", None])
    if not effects.found:
        return []
    picked = effects.found[pick_row(_outcomes(effects), effects.answer, 5, wraps=False)]
    if moved := picked.moved(effects.names):
        say(moved)
    if picked.after and picked.after.reason:
        say(picked.after.reason, "warning")
    return [(change.entry, change.record) for change in (picked, *effects.found)]


def _outcomes(effects: Effects) -> pd.DataFrame:
    """Each record as it would be, by the fields that tell it from the others."""
    records = [change.record for change in effects.found]
    fields = pd.DataFrame(
        {name: named(value, name, effects.names) for name, value in record.values.items()}
        for record in records
    )
    telling = [name for name in fields if name == records[0].anchor or fields[name].nunique() > 1]
    statuses = pd.Series([" → ".join(c.statuses) for c in effects.found], name="status")
    return pd.concat([statuses, fields[telling], effects.changes[["page", "file"]]], axis=1)


def _earlier_answers(workspace: Workspace) -> None:
    settings, spec = workspace.settings(), workspace.standing.spec()
    if not (answers := own_answers(settings)):
        return
    with st.expander(f"{counted(len(answers), 'answer')} in the corpus", key="answers"):
        for number, answer in reversed([*enumerate(answers)]):
            with st.container(horizontal=True, vertical_alignment="center"):
                signed = ", ".join(str(part) for part in (answer.by, answer.date) if part)
                said = described(answer, class_names(spec, answer.record))
                say(said + f" ({signed})" * bool(signed))
                undo = partial(remove_answer, settings, answer)
                st.button("Undo", f"undo:{number}:{answer}", on_click=_attempt, args=[undo])


def _attempt(change: Callable[[], None]) -> None:
    try:
        change()
    except (GleaneryError, OSError) as error:
        st.session_state.problem = f"Not saved. {error}"


def described(answer: Answer, names: Names) -> str:
    if answer.field:
        return f"{answer.field}: {ORDERS[bool(answer.day_first)].lower()}"
    given = (answer.means or answer.values).items()
    said = [f"{name} is {named(value, name, names)}" for name, value in given]
    if answer.word:
        return f"“{answer.word}”: {', '.join(said) or 'narrows nothing'}"
    said += [f"in {SCALES.get(answer.times, f'units of {answer.times}')}"] * (answer.times != 1)
    said += ["its unknown words narrow nothing"] * (not answer.narrows)
    said += [f"its heads go into {answer.apart}"] * bool(answer.apart)
    said += ["no such records"] * answer.refuse
    where = [answer.column and f"column {answer.column}", answer.place or answer.doubts[0]]
    return f"{answer.file}, {', '.join(filter(None, where))}: {', '.join(said) or 'read right'}"
