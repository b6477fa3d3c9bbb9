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
        ("What is the current ratio of Birch Labs?", []),
        ("What was the current ratio in 2019?", []),
        ("What is the gross margin of the export segment?", []),
    ],
)
def test_a_derived_measure_is_calculated_only_for_what_was_asked(corpus, question, expected):
    assert calculated(corpus.ask(question)) == [(Decimal(v), unit) for v, unit in expected]


def test_each_part_is_printed_in_its_box(corpus, folder):
    response = corpus.ask("What is the current ratio?")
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
    (folder / "own/glossary.yaml").write_text(f"terms:\n  research_share: {term}")
    assert calculated(run().ask(question)) == [(30, "%"), (Decimal("27.5"), "%")]
