import pytest

from gleanery.index.evaluation import Question, hit_rates, measure, read_questions
from gleanery.model.document import Word
from gleanery.model.errors import GleaneryError
from index_builder import SMALL_MODEL, Results, document, model_named


@pytest.mark.parametrize(
    "content",
    [
        'question,file,pages\n"Who, and why?",a.pdf,3 4\n',
        "\ufeff\r\nFile; Pages ;QUESTION\r\n;;\r\na.pdf;3, 4;Who, and why?\r\n",
    ],
)
def test_questions_are_read_as_spreadsheets_save_them(tmp_path, content):
    (tmp_path / "q.csv").write_text(content, encoding="utf-8", newline="")
    assert read_questions(tmp_path / "q.csv") == [Question("Who, and why?", "a.pdf", {3, 4}, {})]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("question,page\nWho?,3", "must name the columns"),
        ("question,file,pages\nWho?,a.pdf,3-5", "line 2: give a file with its pages"),
        ("question,file,pages\nWho, and why?,a.pdf,3", "line 2 has more cells"),
    ],
)
def test_unclear_question_is_refused(tmp_path, content, message):
    (tmp_path / "q.csv").write_text(content)
    with pytest.raises(GleaneryError, match=message):
        read_questions(tmp_path / "q.csv")


@pytest.mark.system
def test_hit_rate_is_given_for_each_method(tmp_path):
    parsed = document("Physicians treated them.", *(f"Lot {n} was sold." for n in range(8)))
    for page, block in zip(parsed.pages, parsed.blocks, strict=True):
        page.words = [Word(text, block.box) for text in block.text.split()]
    Results(tmp_path).index({"a": parsed}, model_named(SMALL_MODEL))
    asked = [Question(text, "a.pdf", {1}, {}) for text in ("physicians", "treating", "doctors")]
    rates = hit_rates(measure(tmp_path, [*asked, Question("volcano", "", set(), {})]))
    assert rates.loc["corpus"].to_dict() == pytest.approx(
        {"questions": 3, "page BM25": 1 / 3, "words": 2 / 3, "vectors": 1, "default": 1}
    )
