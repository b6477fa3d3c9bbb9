from decimal import Decimal

import pytest

from gleanery.model.errors import GleaneryError
from gleanery.model.formula import calculate, terms_in
from gleanery.model.glossary import SHIPPED, Glossary, read_own_terms


def own(folder, text):
    (path := folder / "glossary.yaml").write_text(text, encoding="utf-8")
    return Glossary(read_own_terms([path]))


def mentioned(glossary, text):
    return [(one.term, text[one.start : one.end]) for one in glossary.mentions(text)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("net PP&E and Capex", [("fixed_assets", "PP&E"), ("capital_expenditure", "Capex")]),
        ("Property, Plant & Equipment", [("fixed_assets", "Property, Plant & Equipment")]),
        ("the working capital ratio", [("current_ratio", "working capital ratio")]),
        ("its balance sheets", [("balance_sheet", "balance sheets")]),
        ("AR", [("receivables", "AR")]),
        ("ar", []),
        ("a basic idea", []),
    ],
)
def test_terms_are_found_as_people_type_them(text, expected):
    assert mentioned(Glossary(), text) == expected


def test_the_shipped_terms_pass_the_checks_of_a_corpus():
    assert read_own_terms(sorted(SHIPPED.glob("*.yaml"))).keys() == Glossary().terms.keys()


def test_a_corpus_adds_spellings_and_replaces_a_formula(tmp_path):
    glossary = own(
        tmp_path,
        """
        terms:
          revenue: {names: [takings]}
          quick_ratio: {formula: (cash + receivables) / current_liabilities}
        """,
    )
    assert mentioned(glossary, "takings or sales") == [("revenue", "takings"), ("revenue", "sales")]
    assert glossary.made_of("quick_ratio") == ["cash", "receivables", "current_liabilities"]


@pytest.mark.parametrize(
    ("terms", "message"),
    [
        ("x: {names: [x y], formula: revenu / 2}", "no term `revenu`. Did you mean `revenue`"),
        ("x: {names: [x y], formula: cash * (1 / 0)}", "divides by zero or less"),
        ("x: {also: [x y]}", "`x` needs `names`"),
        ("x: {names: ['?']}", "`x` needs `names`"),
        ("revenue: {formula: gross_profit * 2}", "made of itself"),
        ("x: {names: [x y], formula: 'open(\"f\")'}", "is none of: a term, a number"),
        ("x: {names: [x y], formula: cash ** 2}", "is none of: a term, a number"),
        ("x: {names: [x y], formula: cash /}", "this is no formula"),
        ("x: {name: [x y]}", "name"),
    ],
)
def test_a_fault_is_named_with_its_line(tmp_path, terms, message):
    with pytest.raises(GleaneryError, match=r"glossary.yaml\D+2") as raised:
        own(tmp_path, f"terms:\n  {terms}\n")
    assert message in str(raised.value)


def test_a_formula_reaches_back_to_earlier_years():
    printed = {"a": [30, 10, 4], "b": [-5, -3]}
    formula = "average(a) / abs(b) + previous(a / previous(a))"
    value = calculate(formula, lambda term, before: Decimal(printed[term][before]))
    assert (value, terms_in(formula)) == (Decimal("6.5"), ["a", "b"])
