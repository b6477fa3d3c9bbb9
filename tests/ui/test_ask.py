import json
import shutil

import pytest

import gleanery
from gleanery.index.search import Searcher
from gleanery.model.settings.load import load_settings
from gleanery.ui.excerpts import excerpt
from gleanery.ui.questions.answering import answer
from gleanery.ui.results import Results
from model_server import ModelServer, completion, user_text


@pytest.fixture(scope="module")
def corpus(example_results):
    return gleanery.open(example_results)


@pytest.mark.parametrize(
    ("question", "field", "values"),
    [
        ("How much district heating is planned for 2040?", "value", [85000]),
        ("What was the final energy consumption in 2023?", "value", [214600]),
        ("Natural gas used by households in 2023", "value", [78400]),
        ("What is the total of invoice 88412?", "total", [4815]),
        ("How high were the bank loans in 2024?", "amount", [6300]),
        ("How much district heating is planned for 2055?", "value", []),
        ("How much coal is used in 2030?", "value", []),
        ("What is the price of gas in 2030?", "value", []),
        ("How much energy is used in Berlin in 2030?", "value", []),
        ("What were the total liabilities in 2024?", "amount", []),
        ("What is the due date of invoice 88412?", "date", []),
        ("Who reported ticket F-25031?", "ticket", []),
        ("What is the number of the invoice from Larchfield Meters?", "number", ["88412"]),
        ("Which fault was reported on 12 January 2025?", "ticket", ["F-25034"]),
        ("Why was deep geothermal heat set aside?", "value", []),
    ],
)
def test_verified_records_answer_first(corpus, question, field, values):
    rows = corpus.ask(question).records.to_dict("records")
    assert [corpus.record(row).fields[field].value for row in rows] == values


def test_it_says_when_the_corpus_has_no_answer(corpus):
    response = corpus.ask("Who won the football world cup?")
    assert not response.found
    assert repr(response) == "The documents do not answer this."


def test_it_says_what_the_nearest_record_lacks(corpus):
    assert corpus.ask("How much hydrogen is used in 2030?").notes == [
        "No verified record matches the whole question. The nearest lacks “hydrogen”."
    ]


def test_an_amount_is_shown_with_its_scale_applied(corpus):
    (text,) = corpus.ask("What were the total assets in 2024?").records["text"]
    assert "amount: 12,420,000 EUR" in text
    assert "scale" not in text


def test_a_comparison_adds_no_records_of_another_type(corpus):
    files = ["invoices.pdf", "annual_accounts.pdf"]
    response = corpus.ask("What is the total of Weirside Pipeworks?", files)
    assert [*response.records["file"]] == ["invoices.pdf"]


def test_an_excerpt_shows_and_marks_the_whole_term():
    text = " ".join(f"F-{number} Leak" for number in range(25001, 25099))
    shown, spans = excerpt(text, "F-25088", 100)
    assert [shown[start:end] for start, end in spans] == ["F-25088"]


def test_a_document_that_could_not_be_read_is_named(example_results, tmp_path):
    results = shutil.copytree(example_results, tmp_path / "results")
    catalog = json.loads((path := results / ".work/catalog.json").read_bytes())
    (entry,) = (entry for entry in catalog["entries"] if entry["file"] == "invoices.pdf")
    entry |= {"state": "rejected", "reason": "it needs a password"}
    path.write_text(json.dumps(catalog))
    response = gleanery.open(results).ask("river", ["heat_plan.pdf", "invoices.pdf"])
    assert response.notes == ["invoices.pdf is rejected: it needs a password."]


def test_documents_are_compared_side_by_side(corpus):
    response = corpus.ask("deep geothermal drilling", ["heat_plan.pdf", "invoices.pdf"])
    assert set(response.passages["file"]) == {"heat_plan.pdf"}
    assert response.notes == ["invoices.pdf does not answer this."]


@pytest.mark.parametrize(
    "lie",
    [
        ("The river could give 53 GWh.", "a technical potential of 35 GWh"),
        ("The river could give 5 GWh.", "5 GWh"),
        ("The river could give 5 GWh.", "a technical potential of 3 5 GWh"),
        ("The river could give 35 MWh.", "a technical potential of 35 GWh"),
        ("The river is frozen.", "the river freezes over"),
        ("True, but from another passage.", "Renew the pipes under High Street"),
    ],
)
def test_only_statements_that_the_page_bears_out_are_kept(example_results, tmp_path, lie):
    def script(body):
        passages = json.loads(user_text(body))["passages"]
        number = next(p["passage"] for p in passages if "river Alder" in p["text"])
        claims = [("The river could give 35 GWh.", "A technical potential of -35 GWh"), lie]
        statements = [{"passage": number, "text": text, "quote": quote} for text, quote in claims]
        return completion({"statements": statements})

    with ModelServer(script) as server:
        settings = load_settings({"store": tmp_path, "llm_url": server.url, "llm_model": "liar"})
        results, searcher = Results(example_results), Searcher(example_results)
        response = answer(results, searcher, "What potential has the river?", settings=settings)
    (statement,) = response.statements.to_dict("records")
    assert (statement["text"], statement["page"]) == ("The river could give 35 GWh.", 1)
    assert statement["quote"] == "a technical potential of 35 GWh"
    assert response.notes[0].startswith("Left out: 1 ")
