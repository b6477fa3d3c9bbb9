"""Questions as analysts ask them."""

import pytest

from gleanery.index.query import with_whole_years, without_instructions
from index_builder import Results, document


def table(*labels):
    return [["", "2019", "2018"], *([label, "120", "110"] for label in labels)]


BALANCE = table(
    "Cash and cash equivalents",
    "Inventories",
    "Total current assets",
    "Property and equipment",
    "Total assets",
    "Accounts payable",
    "Total current liabilities",
)
INCOME = table("Net sales", "Cost of sales", "Gross profit", "Operating income", "Net income")
FILING = document(
    "The current year was better than the last. The ratio of women among our staff rose.",
    ["# Consolidated Statements of Operations", INCOME],
    ["# Consolidated Balance Sheets", BALANCE],
    ["# Notes", "Sales grow when goods ship. The income statement shows sales net of returns."],
    "Capital expenditures went into two kilns.",
    "If a measure does not suit such a company, the auditor must say so and give the reason.",
    "Inventories increased as the harbour was closed, which was the reason for late deliveries.",
    "The Warm Homes Programme (WHP) began in spring.",
    "Grants under the Warm Homes Programme came to 4 million.",
    "Dividends were raised in 2018.",
    "Dividends were raised in 2019.",
    *["Alder thanks its staff."] * 4,
)
OTHER = document(
    ["# Balance Sheet", BALANCE],
    "The Western Harbour Project (WHP) has no grants yet.",
    *["Birch thanks its staff."] * 4,
)


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    return Results(tmp_path_factory.mktemp("filings")).index({"alder": FILING, "birch": OTHER})


@pytest.mark.parametrize(
    ("question", "page"),
    [
        ("Is the current ratio better than last year?", 3),
        ("By how much did sales grow? Use the income statement.", 2),
        ("Where did capex go?", 5),
        ("What is PP&E?", 3),
        ("Were dividends raised in FY19?", 11),
        ("Why did inventories increase?", 7),
        ("What were the grants under the WHP?", 9),
        ("Any kilns? If this does not suit such a company, say so and give the reason.", 5),
    ],
)
def test_the_page_is_first(results, question, page):
    (hit,) = results.searcher.search(question, file="alder.pdf", top=1)
    assert (hit.page, hit.relevant) == (page, True)


def test_a_statement_is_shown_by_its_table_and_obeys_filters(results):
    (hit,) = results.searcher.search("quick ratio", file="birch.pdf")
    assert (hit.document_id, hit.page, hit.kind) == ("birch", 1, "table_text")


def test_of_many_statements_the_named_documents_is_first(results):
    assert results.found("What is the quick ratio of Birch?")[0] == ("birch", 1)
    assert results.found("What is the quick ratio of Alder?")[0] == ("alder", 3)


def test_an_abbreviation_that_documents_define_differently_is_not_written_out(results):
    assert set(results.found("WHP")) == {("alder", 8), ("birch", 2)}


@pytest.mark.parametrize(
    ("typed", "asked"),
    [
        ("Answer in euros. What is the yearly rent?", "What is the yearly rent?"),
        ("Calculate the rent. Round to tens.", "Calculate the rent."),
        (
            "Acme Inc. leases a hall. What is the rent?",
            "Acme Inc. leases a hall. What is the rent?",
        ),
        ("State aid", "State aid"),
        *(
            (typed, typed)
            for typed in (
                "Tell me about heat pumps. How many are planned?",
                "Calculate the quick ratio for Alder. Is it healthy?",
                "What was the yearly rent? Only that of 2021.",
                "Consider the report of Alder. What was the yearly rent?",
            )
        ),
    ],
)
def test_instructions_are_left_out_and_the_question_stays(typed, asked):
    assert without_instructions(typed) == asked


@pytest.mark.parametrize(
    ("query", "page"), [("PPE", 1), ("Where are the clients?", 2), ("Umsatz", 3)]
)
def test_a_word_that_the_documents_use_stays_as_typed(tmp_path, query, page):
    rules = document("Welders wear PPE.", "Mail clients run in the hall.", "Der Umsatz stieg.")
    (hit,) = Results(tmp_path).index({"rules": rules}).searcher.search(query, top=1)
    assert (hit.page, hit.relevant) == (page, True)


def test_short_years_are_written_out():
    assert with_whole_years("FY98, FY '07 or FY2021?").split() == ["1998,", "2007", "or", "2021?"]
