"""The screens without a browser."""

import json
from dataclasses import replace
from decimal import Decimal
from html import escape

import pandas as pd
import pytest
from streamlit.testing.v1 import AppTest

from gleanery.extract.values.vocabulary import Vocabulary
from gleanery.model.record import Part
from gleanery.ui.app.cards import fields_html
from gleanery.ui.app.citations import marked
from gleanery.ui.app.main import SCREENS
from gleanery.ui.app.screens.ask import Turn
from gleanery.ui.app.text import label
from gleanery.ui.app.workspace import Workspace
from gleanery.ui.class_names import class_names, with_spelling
from gleanery.ui.questions.response import Response


def script(screen, workspace):
    from gleanery.ui.app.text import errors_shown

    with errors_shown():
        screen(workspace)


def open_screen(run, title, **state):
    app = AppTest.from_function(
        script, args=(SCREENS[title], Workspace(run.paths.root, {})), default_timeout=120
    )
    for key, value in state.items():
        app.session_state[key] = value
    return app.run()


def html(app):
    assert not app.exception
    return "".join(element.proto.body for element in app.get("html"))


def rows_of(app):
    table = json.loads(app.get("bidi_component")[0].proto.json)
    return [dict(zip(table["columns"], cells, strict=True)) for _, cells in table["rows"]]


def press(app, name):
    return next(button for button in app.button if button.label == name).click().run()


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("Search", "no index yet"),
        ("Ask", "Ask the corpus"),
        ("Values", "--target records"),
        ("Review", "--target records"),
        ("Decisions", "Nothing has been decided"),
        ("Documents", "new.pdf · page 1 of 4"),
    ],
)
def test_a_corpus_that_is_only_parsed_says_what_to_run(run, title, expected):
    assert expected in html(open_screen(run, title, query="bill"))


@pytest.mark.parametrize(
    ("state", "amounts"),
    [
        ({}, [1, 2, 4]),
        ({"statuses": ["refused"]}, [3]),
        ({"class:fee:fuel": ["oil"]}, [2]),
        ({"editions-all": "current"}, [1, 2]),
        ({"where-town": ["Rye"]}, [4]),
        ({"files": ["old.pdf"], "editions-all": "current"}, [4]),
    ],
)
def test_values_are_filtered(run, state, amounts):
    fees = [run.fee("a", "1"), run.fee("b", "2", fuel="oil"), run.fee("c", "3", status="refused")]
    run.harvest(*fees, old=[run.fee("d", "4")])
    assert [int(row["amount"]) for row in rows_of(open_screen(run, "Values", **state))] == amounts


def test_a_correction_that_cannot_be_read_is_refused_and_can_be_mended(run):
    run.harvest(run.fee("a"))
    app = press(open_screen(run, "Review"), "Correct")
    app.text_input(key="field-amount:new/a").input("1.234")
    assert "Not saved" in html(press(app, "Save"))
    assert run.store.files() == []
    app.text_input(key="field-amount:new/a").input("1,234.50")
    assert "Nothing waits for review" in html(press(app, "Save"))
    assert run.store.read()[0][0].corrections == {"amount": Decimal("1234.50")}


def test_a_part_gets_other_pages(run):
    run.harvest(run.doubtful_part(1, 1), run.doubtful_part(2, 4))
    app = press(open_screen(run, "Review"), "Correct")
    app.number_input[1].set_value(4)
    assert "Nothing waits for review" in html(press(app, "Save"))
    assert run.store.read()[0][0].part == Part("bill", 1, 4)


def test_a_slip_is_reopened_and_decided_again(run):
    run.harvest(*(records := [run.fee("a"), run.fee("b")]))
    app = press(press(open_screen(run, "Review", reviewer="first"), "Reject"), "Undo")
    assert "Withdrawn: first rejected fee" in html(app)
    assert "1 of 1 waiting" in html(press(app, "Accept"))
    run.harvest(*records)
    assert Workspace(run.paths.root, {}).results.record("new", "a").status == "accepted"


def test_a_key_decides_the_item_on_screen_even_if_another_reviewer_was_quicker(run):
    run.harvest(record := run.fee("a"), run.fee("b"))
    app = open_screen(run, "Review", reviewer="first")
    run.reviewer("second").reject(run.new, record)
    assert "second rejected fee" in html(press(app, "Accept"))
    assert [decision.record.id for decision in run.store.read()[0]] == ["a", "a"]


def test_no_mark_is_drawn_on_a_file_that_has_changed(run):
    run.harvest(run.fee("a"))
    assert 'class="mark"' in html(open_screen(run, "Review"))
    with run.paths.root.with_name("new.pdf").open("ab") as pdf:
        pdf.write(b"\n")
    shown = html(open_screen(run, "Review"))
    assert "has changed since it was read" in shown
    assert 'class="mark"' not in shown


def test_a_models_statement_stays_text_and_its_quote_is_marked(run):
    place = {"file": "new.pdf", "document_id": "new", "page": 2, "box": [297.5, 60, 400, 75]}
    statements = pd.DataFrame([place | {"text": "<img src=a>", "quote": "<b>Bill</b>"}])
    response = Response("<u>Why?", pd.DataFrame(), statements, pd.DataFrame(), [], pd.DataFrame())
    shown = html(
        press(open_screen(run, "Ask", turns=[Turn(0, [], response)], citation=None), "Page 2")
    )
    assert all(escape(text) in shown for text in ("<img src=a>", "<b>Bill</b>", "<u>Why?"))
    assert "page 2 of 4" in shown
    assert 'style="left:49.748%' in shown


def test_an_excerpt_is_cut_around_the_match_and_escaped():
    shown = marked(f"{'far ' * 200}the <b>pipes</b> {'away ' * 200}", "the pipe")
    assert "the &lt;b&gt;<mark>pipes</mark>&lt;/b&gt;" in shown
    assert (shown[0], shown[-1]) == ("…", "…")
    assert len(shown) < 500


def test_a_class_is_offered_with_its_spelling():
    vocabulary = Vocabulary({"OEO_00000292": ["Erdgas*"], "share": []})
    offered = [with_spelling(vocabulary, choice) for choice in (*vocabulary.ids, "")]
    assert offered == ["OEO_00000292 (Erdgas)", "share", ""]


def test_a_card_names_a_class_whose_id_is_a_code(run):
    spec = replace(run.spec, vocabularies={"fuel": Vocabulary({"E7": ["Erdgas*"], "oil": ["Öl"]})})
    names = class_names(spec, "fee")
    assert "<b>Erdgas</b>" in fields_html(run.fee("a", fuel="E7"), names)
    assert "<b>oil</b>" in fields_html(run.fee("a", fuel="oil"), names)


def test_a_label_cannot_leave_its_code_span():
    assert label("a`\n\n![b](c)") == "`a ![b](c)`"
