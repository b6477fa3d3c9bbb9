import pytest
from benchmarks.parsing import markdown_scores, table_scores, text_scores
from benchmarks.parsing.sets import open_set

PIPES = "| a | b |\n|---|---|\n| 1 | 2 |\n"


def test_a_table_scores_the_same_in_either_markup_and_less_with_a_wrong_cell():
    truth = "<table><tr><td>a</td><td>b</td></tr><tr><td>1</td><td>2</td></tr></table>"

    assert markdown_scores.score(truth, PIPES)["tables"] == 1
    assert markdown_scores.score(truth, PIPES.replace("2", "3"))["tables"] == pytest.approx(6 / 7)


def test_neighbouring_cells_give_precision_and_recall(tmp_path):
    cells = [(0, 0, "a"), (0, 1, "b"), (1, 0, "1"), (1, 1, "2")]
    markup = "".join(
        f'<cell start-row="{row}" start-col="{column}"><content>{text}</content></cell>'
        for row, column, text in cells
    )
    (truth := tmp_path / "a-str.xml").write_text(f"<table><region>{markup}</region></table>")

    assert table_scores.score(truth, PIPES + "| 3 | 4 |\n") == pytest.approx((4 / 7, 1))


def test_words_count_across_a_line_break_and_lone_digits_only_as_tokens():
    scores = text_scores.words_found("0 heat net-\nworks grow fast", "- Heat networks grow")

    assert scores == {"words": 3 / 4, "tokens": 3 / 5}


def test_every_third_file_is_held_out(tmp_path):
    for name in "fedcba":
        (tmp_path / f"{name}.pdf").touch()
        (tmp_path / f"{name}.md").touch()

    assert [pdf.stem for pdf in open_set(tmp_path).held_out] == ["c", "f"]
