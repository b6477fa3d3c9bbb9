"""Ask, for measures that no page prints."""

from decimal import Decimal

import pymupdf
import pytest

import gleanery
from record_pages import statement_pdf

pytestmark = pytest.mark.system

BALANCE = [
    "*Alder Tools Balance Sheet",
    "(in thousands of EUR)",
    "*|2024|2023",
    "Cash and cash equivalents|300|200",
    "Accounts receivable, net of allowances|500|400",
    "Inventories|400|300",
    "*_Total current assets|1,200|900",
    "Property and equipment|1,000|900",
    "*_Total assets|2,200|1,800",
    "Accounts payable|500|450",
    "Accrued liabilities|300|300",
    "*_Total current liabilities|800|750",
]
INCOME = [
    "*Alder Tools Income Statement",
    "(in thousands of EUR)",
    "*|2024|2023",
    "Net sales|5,000|4,000",
    "Cost of sales|(3,000)|(2,600)",
    "*_Gross profit|2,000|1,400",
    "Research and development|(1,500)|(1,100)",
    "*_Operating income|500|300",
    "Income tax expense|(100)|(60)",
    "*_Net income|400|240",
]
# Its equity is negative, and its cash of 2024 is not printed.
DEFICIT = [
    "*Cedar Mills Balance Sheet",
    "(in EUR)",
    "*|2024|2023",
    "Cash and cash equivalents||2",
    "Inventories|4,000|3,998",
    "*_Total current assets|4,000|4,000",
    "Accounts payable|5,000|4,500",
    "Accrued liabilities|1,000|500",
    "*_Total current liabilities|6,000|5,000",
    "*_Total equity|(2,000)|(1,000)",
]
LOSS = [
    "*Cedar Mills Income Statement",
    "(in EUR)",
    "*|2024|2023",
    "Net sales|5,000|4,000",
    "Cost of sales|(3,000)|(2,600)",
    "*_Gross profit|2,000|1,400",
    "Research and development|(3,000)|(1,500)",
    "*_Net income|(1,000)|(100)",
]
PLAN = [
    "The tables show how much energy the town uses, and what it emits.",
    "",
    "*Table 1: Final energy consumption in MWh",
    "*Energy carrier|2021|2022",
    "Natural gas|60000|30000",
    "Electricity|20000|20000",
    "*_Total|80000|50000",
    "",
    "",
    "*Table 2: Greenhouse gas emissions in t",
    "*Energy carrier|2021|2022",
    "Natural gas|14000|7000",
    "Electricity|10000|3000",
    "*_Total|24000|10000",
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("accounts")
    (folder / "pdfs").mkdir()
    statement_pdf(BALANCE, INCOME).save(folder / "pdfs/accounts.pdf")
    statement_pdf(DEFICIT, LOSS).save(folder / "pdfs/deficit.pdf")
    balance, income = ([line.replace("Alder", "Elm") for line in p] for p in (BALANCE, INCOME))
    income[2] = "*|Q1 2024|Q1 2023"
    statement_pdf(balance, income).save(folder / "pdfs/interim.pdf")
    statement_pdf(PLAN).save(folder / "pdfs/plan.pdf")
    (folder / "own").mkdir()
    (folder / "own/corpus.yaml").write_text("extends: kwp")
    return folder


@pytest.fixture(scope="module")
def run(folder, snakemake):
    def run():
        settings = {"corpus": "own", "pdfs": "pdfs", "results": "results", "vectors": False}
        snakemake(folder, "records", "index", **settings)
        return gleanery.open(folder / "results")

    return run


@pytest.fixture(scope="module")
def corpus(run):
    return run()


def calculated(response):
    rows = response.calculations.query("origin == 'calculated'")
    return [*zip(rows["value"], rows["unit"], strict=True)]


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("Is the current ratio better than last year?", [("1.5", ""), ("1.2", "")]),
        ("What is the working capital?", [("400000", "EUR"), ("150000", "EUR")]),
        ("What was the ROA of Alder Tools in FY24?", [("20", "%")]),
        ("What is the gross margin?", [("40", "%"), ("35", "%")]),
        ("What was the carbon intensity of energy in 2021?", [("0.3", "t/MWh")]),
        ("carbon intensity of energy of electricity in 2022", [("0.15", "t/MWh")]),
        ("What is the current ratio of Birch Labs?", []),
        ("What was the current ratio in 2019?", []),
        ("What is the gross margin of the export segment?", []),
        ("What is the gross margin of cloud services?", []),
        ("What is the gross margin? Use adjusted figures.", []),
        ("What is the ROA? Only for Birch.", []),
        ("Birch current ratio", []),
        ("what is birch's current ratio?", []),
        ("What is the current ratio of 3M?", []),
        ("What is the current ratio of AL?", []),
        ("What was the gross margin in Q2 2024?", []),
        ("What was the gross margin in the second quarter?", []),
        ("What was the current ratio on 31 December 2019?", []),
        ("What was the ROA in 2023?", []),
        ("Alder's revenue growth from 2023 to 2024? Answer in units of percent.", [("25", "%")]),
        ("Calculate ROA for the last year.", [("20", "%")]),
    ],
)
def test_a_derived_measure_is_calculated_only_for_what_was_asked(corpus, question, expected):
    response = corpus.ask(question, file=["accounts.pdf", "plan.pdf"])
    assert calculated(response) == [(Decimal(v), unit) for v, unit in expected]


@pytest.mark.parametrize(
    ("file", "question", "expected"),
    [
        ("interim.pdf", "What was the gross margin in the first quarter?", ["40", "35"]),
        ("interim.pdf", "What is the inventory turnover?", []),
        ("deficit.pdf", "What is the cash ratio?", ["0.0004"]),
        ("deficit.pdf", "What is the net margin?", ["-20", "-2.5"]),
    ],
)
def test_quarters_losses_and_small_ratios(corpus, file, question, expected):
    values = [value for value, _ in calculated(corpus.ask(question, file=file))]
    assert values == [*map(Decimal, expected)]


def test_a_loss_over_negative_equity_is_no_return(corpus):
    response = corpus.ask("What is the ROE?", file="deficit.pdf")
    assert calculated(response) == []
    assert any("divides by zero or less in 2024" in note for note in response.notes)


def test_each_part_is_printed_in_its_box(corpus, folder):
    response = corpus.ask("What is the current ratio?", file="accounts.pdf")
    printed = response.calculations.query("origin == 'printed'")
    page = pymupdf.open(folder / "pdfs/accounts.pdf")[0]
    texts = [page.get_textbox(pymupdf.Rect(box) + (0, 3, 0, -3)) for box in printed["box"]]  # noqa: RUF005
    assert texts == ["1,200", "800", "900", "750"]
    assert "Calculated as current assets / current liabilities" in repr(response)


def test_a_part_that_is_not_printed_is_named(corpus):
    response = corpus.ask("What is the interest coverage?", file="accounts.pdf")
    assert calculated(response) == []
    assert "Not calculated: accounts.pdf has no verified interest expense." in response.notes


def test_a_corpus_defines_a_measure_of_its_own(corpus, folder, run):
    question = "What is the research share?"
    assert calculated(corpus.ask(question)) == []
    term = "{names: [research share], formula: abs(research_expenses) / revenue, unit: '%'}"
    cover = "{names: [sales to cash], formula: revenue / cash}"
    terms = f"terms:\n  research_share: {term}\n  sales_to_cash: {cover}"
    (folder / "own/glossary.yaml").write_text(terms)
    corpus = run()
    shares = calculated(corpus.ask(question, file="accounts.pdf"))
    assert shares == [(30, "%"), (Decimal("27.5"), "%")]
    # The sales of 2024 do not go with the cash of 2023.
    assert calculated(corpus.ask("sales to cash", file="deficit.pdf")) == [(2000, "")]
