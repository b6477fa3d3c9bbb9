"""Three examples, and the right values in all other documents."""

import pytest

from gleanery.extract.readers.landmarks.options import Landmark
from gleanery.extract.readers.landmarks.picking import pick
from taught_papers import Paper, analysis, application, certificate, diploma, register, ticket


@pytest.mark.parametrize(
    ("make", "layouts"),
    [
        pytest.param(certificate, [0] * 6, id="after labels"),
        pytest.param(certificate, [1] * 6, id="under labels"),
        pytest.param(certificate, [2] * 6, id="in two columns"),
        pytest.param(certificate, [0, 1, 2] * 3, id="three layouts"),
        pytest.param(diploma, [0, 1] * 5, id="in sentences"),
        pytest.param(analysis, [0] * 6, id="rows"),
        pytest.param(analysis, [0, 0, 0, 1, 1, 0, 1, 0], id="rows under other headers"),
        pytest.param(register, [0] * 5, id="rows that repeat their labels"),
        pytest.param(register, [1] * 5, id="rows under repeated labels"),
        pytest.param(application, [0] * 6, id="boxes in a row"),
        pytest.param(application, [1] * 6, id="boxes in a column"),
    ],
)
def test_three_examples_read_the_rest(papers, make, layouts):
    taught = papers(make, layouts)
    outcome = taught.teach()
    assert (outcome.misses, taught.faults(outcome)) == ([], []), outcome.text


def test_labels_that_no_example_has_are_followed(papers):
    taught = papers(certificate, [0, 0, 0, 0, (0, 1), (0, 1), (0, 2), (0, 2), (0, 1), (0, 2)])
    outcome = taught.teach()
    assert taught.faults(outcome) == [], outcome.text
    assert "{after: Client} # in no example" in outcome.text


def test_a_caption_names_the_figure_over_it_and_another_unit_is_doubted(papers):
    taught = papers(ticket, ["kg"] * 4 + ["lb"])
    outcome = taught.teach()
    assert "{above: PALLETS}" in outcome.text
    [(file, reason)] = taught.faults(outcome)
    assert file == "04.pdf"
    assert reason.endswith("is in lb, not in kg")


def test_a_misprint_in_its_place_is_not_passed_over_for_a_neighbour(papers):
    def card(rng, is_misprinted):
        paper, cases = Paper(), rng.randrange(100, 999)
        paper.text(60, 100, "Cases")
        paper.text(60, 115, f"1019 {cases}" if is_misprinted else cases)
        paper.text(200, 100, "75" * is_misprinted)
        return paper.pdf, [{"cases": cases}]

    outcome = papers(card, [False, False, False, True]).teach()
    assert [record.status for [record] in outcome.records.values()] == ["accepted"] * 3 + ["review"]


def test_an_example_that_stops_typing_ends_no_table(papers):
    taught = papers(analysis, [0] * 6)
    given = {file: rows[:2] for file, rows in [*taught.truth.items()][:3]}
    outcome = taught.course.learn(taught.examples(given))
    assert taught.faults(outcome) == []
    assert {miss.field for miss in outcome.misses} == {"rows"}


@pytest.mark.parametrize("name", ["fee", "customer"])
def test_a_value_that_was_not_typed_is_read_and_named(papers, name):
    taught = papers(certificate, [0] * 6)
    given = {file: [{name: row[name]}] for file, [row] in [*taught.truth.items()][:3]}
    outcome = taught.course.learn(taught.examples(given | {"00.pdf": [{name: ""}]}))
    assert taught.faults(outcome) == []
    assert [(miss.file, miss.wanted) for miss in outcome.misses] == [("00.pdf", "")]


def test_a_value_that_is_on_no_page_is_named_and_not_taken_for_a_blank(papers):
    taught = papers(certificate, [0] * 3)
    row = {"number": taught.truth["00.pdf"][0]["number"], "colour": "Magenta"}
    outcome = taught.course.learn(taught.examples({"00.pdf": [row]}))
    assert [*map(str, outcome.misses)] == [
        "00.pdf: colour: 'Magenta' was not found in the document"
    ]
    assert {r.fields["colour"].state for [r] in outcome.records.values()} == {"unanswered"}


@pytest.mark.parametrize(
    ("text", "kind", "value"),
    [
        ("04 JAN 2017 13:15", "date", "04 JAN 2017"),
        ("Mon, 4.1.2017 um 13:15", "date", "4.1.2017"),
        ("1028 421", "number", None),
        ("12.50 each", "number", "12.50"),
        (f"{'.' * 80} Ada Quill {'.' * 80} x", "text", f"Ada Quill {'.' * 80} x"),
    ],
)
def test_a_value_is_taken_whole_or_not_at_all(text, kind, value):
    span = pick(text, Landmark(after="Label"), kind)
    assert (span and text[slice(*span)]) == value
