"""The Teach page, without a browser: its actions, and the spec and examples that they leave."""

import pytest

from gleanery.extract.spec.load import parse_spec
from gleanery.model.errors import GleaneryError
from gleanery.teach.examples import Example, Examples, Value, read_examples
from gleanery.ui.teaching.board import Board
from gleanery.ui.teaching.widget import Teacher
from taught_papers import analysis, application, certificate


class Hand:
    def __init__(self, taught, file="00.pdf"):
        self.taught, self.board = taught, Board(taught.course)
        self.do("open", file=file)

    def do(self, what, **details):
        self.board.act({"do": what, **details})
        self.view = self.board.view()
        return self.view

    def word(self, text):
        words = self.taught.samples[self.view["file"]].document.pages[0].words
        return next(word.box for word in words if word.text == text.split()[0])

    def click(self, text, dx=0):
        box = self.word(text)
        x = box.x0 + dx if dx else box.x_mid
        return self.do("select", box=[x, box.y_mid, x, box.y_mid])["selection"]

    def column(self, name):
        records = self.board.session.outcome.records.values()
        return [str(record.fields[name].value or "") for listed in records for record in listed]

    def true(self, name):
        return [row[name] for rows in self.taught.truth.values() for row in rows]


def test_one_click_and_a_name_give_a_column(papers):
    hand = Hand(papers(certificate, [0] * 5))
    customer = hand.true("customer")[0]
    selection = hand.click(customer)
    assert (selection["text"], selection["name"]) == (customer, "customer")
    view = hand.do("name", name="Client name")
    assert hand.column("Client_name") == hand.true("customer")
    assert (view["fields"][0]["read_in"], view["preview"]["accepted"]) == (5, 5)
    saved = parse_spec(hand.taught.course.spec_path.read_text())
    assert saved.records == hand.board.session.outcome.spec.records


def test_the_next_document_is_one_of_another_layout(papers):
    hand = Hand(papers(certificate, [0, 0, 0, 2, 0]))
    hand.click("Wrenfield")
    hand.do("name", name="laboratory")
    assert hand.do("confirm")["file"] == "03.pdf"
    hand.click("Ostrand")
    hand.do("name", name="laboratory")
    assert hand.column("laboratory") == hand.true("laboratory")


def test_a_dragged_row_gives_every_row(papers):
    hand = Hand(papers(analysis, [0] * 4))
    first = hand.word(hand.true("parameter")[0])
    cells = hand.do("select", box=[40, first.y0, 330, first.y1])["selection"]["cells"]
    assert [cell["name"] for cell in cells] == ["parameter", "result", "unit"]
    hand.do("row", names=["parameter", "result", ""])
    hand.click(hand.true("sample")[0])
    hand.do("name", name="sample")
    for name in ("parameter", "sample"):
        assert hand.column(name) == hand.true(name)
    assert [*map(float, hand.column("result"))] == [*map(float, hand.true("result"))]


def test_a_line_that_is_no_row_is_left_out_of_every_document(papers):
    hand = Hand(papers(analysis, [0] * 4))
    first = hand.word(hand.true("parameter")[0])
    hand.do("select", box=[40, first.y0, 330, first.y1])
    unwanted = hand.do("row", names=["parameter", "result", ""])["rows"][0]["values"]["parameter"]
    hand.do("no row", row=0)
    assert hand.column("parameter") == [one for one in hand.true("parameter") if one != unwanted]


def test_a_clicked_box_gives_yes_or_no(papers):
    hand = Hand(papers(application, [0] * 5))
    assert hand.click("I", dx=-11)["name"] == "will_live_aboard"
    hand.do("name", name="aboard")
    assert hand.column("aboard") == ["True" * (one == "yes") for one in hand.true("lives_aboard")]


def test_a_wrong_step_says_why_or_can_be_undone(papers):
    hand = Hand(papers(certificate, [0] * 3))
    assert "no word" in hand.do("select", box=[500, 600, 520, 620])["message"]
    hand.click(hand.true("number")[0])
    assert "needs a letter" in hand.do("name", name=" ? ")["message"]
    hand.do("name", name="number")
    text = hand.taught.course.spec_path.read_text()
    assert hand.do("drop", name="number")["fields"] == []
    assert hand.taught.course.spec_path.read_text() == ""
    hand.do("undo")
    assert hand.taught.course.spec_path.read_text() == text


def test_two_tabs_lose_none_of_each_others_marks(papers):
    taught = papers(certificate, [0] * 3)
    for hand, name in [(Hand(taught), "number"), (Hand(taught), "instrument")]:
        hand.click(hand.true(name)[0])
        hand.do("name", name=name)
    assert read_examples(taught.course.settings.store).fields == ["number", "instrument"]


def test_undo_takes_back_no_mark_of_another_tab(papers):
    taught = papers(certificate, [0] * 3)
    first, second = Hand(taught), Hand(taught)
    for hand, name in [(first, "number"), (second, "instrument")]:
        hand.click(hand.true(name)[0])
        hand.do("name", name=name)
    assert "taught elsewhere" in first.do("undo")["message"]
    assert read_examples(taught.course.settings.store).fields == ["number", "instrument"]


def test_a_table_keeps_the_marks_of_fields_that_it_lacks():
    def typed(number):
        return [Example(file="a.pdf", sha256="a", rows=[{"number": Value(number)}], table="t.csv")]

    marks = {"number": Value("1", 1), "owner": Value("Ada", 1)}
    examples = Examples(documents=[Example(file="a.pdf", sha256="a", rows=[marks])])
    for number in "23":
        examples.replace_typed(typed(number))
    assert [one.rows for one in examples.documents] == [[marks | {"number": Value("3")}]]


def test_a_notebook_marks_by_value(papers):
    taught = papers(certificate, [1] * 4)
    teacher = Teacher(Board(taught.course))
    teacher.mark("00.pdf", due=taught.truth["00.pdf"][0]["due"])
    assert [*teacher.table["due"]] == [rows[0]["due"] for rows in taught.truth.values()]
    with pytest.raises(GleaneryError, match="'Nobody' was not found"):
        teacher.mark("00.pdf", customer="Nobody")
