from decimal import Decimal

import pytest

from gleanery.extract.harvest import harvest_document
from gleanery.extract.statements import nested_statements
from record_pages import harvested, parsed, spec_of, statement_pdf, values

LEDGER = [
    "*Jahresrechnung 2023",
    "|EUR",
    "*Einnahmen",
    "  Beiträge",
    "4000\tMitglieder|12.400,00",
    "0410\tFörderer|1.050,50",
    "  Sonstiges",
    "/77\tZinsen|12,30-",
    "*_\t\tErgebnis:|13.438,20",
    "*Ausgaben",
    "6100\tMiete|4.800,00",
    "*_\t\tErgebnis:|4.800,00",
]
INCOME = [
    "*Statements of Operations",
    "(In thousands, except share and per share data)",
    "|2024|2023",
    "Net sales|$ 48,210|$ 41,977",
    "Cost of sales|30,118|27,406",
    "_Gross profit|18,092|14,571",
    "Gross margin|37.5%|34.7%",
    "Operating expenses:",
    "  Research and development, including amounts paid to",
    "    related parties|4,310|3,902",
    "  Restructuring|-|(215)",
    "_  Total operating expenses|4,310|3,687",
    "_Operating income|13,782|10,884",
    "Earnings per share|$ 1.31|$ 1.04",
    "Weighted average shares outstanding|10,520,611|10,465,385",
]


def column(records, header):
    kept = (r for r in records if r.status != "refused" and values(r, "column") == [header])
    return {record.fields["label"].value: record for record in kept}


def test_ledger_keeps_its_hierarchy_and_codes(tmp_path):
    records = harvested(statement_pdf(LEDGER), tmp_path, "statements")
    names = ("heading", "segment", "code", "label", "amount", "adds_up")
    assert [values(record, *names) for record in records] == [
        ["Einnahmen", "Beiträge", "4000", "Mitglieder", 12400, None],
        ["Einnahmen", "Beiträge", "0410", "Förderer", Decimal("1050.5"), None],
        ["Einnahmen", "Sonstiges", "/77", "Zinsen", Decimal("-12.3"), None],
        ["Einnahmen", None, None, "Ergebnis", Decimal("13438.2"), True],
        ["Ausgaben", None, "6100", "Miete", 4800, None],
        ["Ausgaben", None, None, "Ergebnis", 4800, True],
    ]
    assert {(r.status, *values(r, "currency", "scale")) for r in records} == {
        ("accepted", "EUR", 1)
    }


def test_income_statement(tmp_path):
    records = harvested(statement_pdf(INCOME), tmp_path, "statements")
    rows = column(records, "2023").items()
    assert {label: values(r, "amount", "scale", "currency", "adds_up") for label, r in rows} == {
        "Net sales": [41977, 1000, "$", None],
        "Cost of sales": [27406, 1000, "$", None],
        "Gross profit": [14571, 1000, "$", True],
        "Research and development, including amounts paid to related parties": [
            3902,
            1000,
            "$",
            None,
        ],
        "Restructuring": [-215, 1000, "$", None],
        "Total operating expenses": [3687, 1000, "$", True],
        "Operating income": [10884, 1000, "$", True],
        "Earnings per share": [Decimal("1.04"), 1, "$", None],
        "Weighted average shares outstanding": [10465385, 1, None, None],
    }
    assert values(column(records, "2024")["Restructuring"], "amount") == [0]
    assert [r.reason for r in records if r.status != "accepted"] == [
        "a percentage, not an amount"
    ] * 2


@pytest.mark.parametrize(
    ("lines", "right", "wrong", "label", "reason"),
    [
        (LEDGER, "13.438,20", "13.438,21", "Ergebnis", "add up to 13438.20, not 13.438,21"),
        (LEDGER, "12.400,00", "92.400,00", "Ergebnis", "add up to 93438.20, not 13.438,20"),
        (LEDGER, "Miete|4.800", "Miete|4.300", "Ergebnis", "add up to 4300.00, not 4.800,00"),
        (INCOME, "3,902", "3,920", "Total operating expenses", "add up to 3705, not 3,687"),
        (INCOME, "27,406", "27,460", "Gross profit", "add up to 14517, not 14,571"),
    ],
)
def test_sum_that_fails_is_flagged_alone(tmp_path, lines, right, wrong, label, reason):
    pdf = statement_pdf([line.replace(right, wrong) for line in lines])
    (flagged,) = [r for r in harvested(pdf, tmp_path, "statements") if r.status == "review"]
    assert values(flagged, "label", "role", "adds_up") == [label, "total", False]
    assert flagged.reason.endswith(reason)


def test_last_item_of_a_balance_sheet_is_no_total(tmp_path):
    lines = ["|USD", "Cash|812.40", "Stock|1,377.15", "*_Total assets|2,189.55", "Loans|951.02"]
    lines += ["Equity|1,238.53", "*_Total liabilities and equity|2,189.55"]
    records = harvested(statement_pdf(lines), tmp_path, "statements")
    assert [values(r, "adds_up")[0] for r in records] == [None, None, True, None, None, True]


@pytest.mark.parametrize("header", [[], ["|CHF"]])
def test_statement_runs_over_a_page_break(tmp_path, header):
    first = ["|CHF", "*Aufwand", "Löhne|81'250.00", "Miete|14'400.00"]
    second = [*header, "Energie|2'310.45", "*_Total Aufwand|97'960.45"]
    *_, item, total = harvested(statement_pdf(first, second), tmp_path, "statements")
    assert values(item, "heading", "column", "currency") == ["Aufwand", "CHF", "CHF"]
    assert (total.page, *values(total, "adds_up")) == (2, True)


def test_note_column_spaced_groups_and_scale_in_the_header(tmp_path):
    lines = [
        "|Anhang|TEUR",
        "Umsatz|4|1 204",
        "Material|5|-377",
        "davon Energie||-41",
        "*_Rohertrag||827",
    ]
    records = harvested(statement_pdf(lines), tmp_path, "statements")
    assert [values(r, "code", "amount", "scale", "adds_up") for r in records] == [
        ["4", 1204, 1000, None],
        ["5", -377, 1000, None],
        [None, -41, 1000, None],
        [None, 827, 1000, True],
    ]


def test_table_of_contents_is_no_statement(tmp_path):
    lines = ["*Contents", "|Page", "Business|3", "Risk factors|9", "Properties|21"]
    assert harvested(statement_pdf(lines), tmp_path, "statements") == []


def test_nested_dictionary(tmp_path):
    document, path = parsed(statement_pdf(["Gartenverein Nord", *LEDGER]), tmp_path)
    nested = nested_statements(
        document, harvest_document(document, spec_of("statements"), pdf=path)
    )
    assert nested["general"]["title"] == "Jahresrechnung 2023"
    assert nested["general"]["lines"][:2] == ["Gartenverein Nord", "Jahresrechnung 2023"]
    income, spending = nested["statements"][0]["headings"]
    assert [(s["segment"], len(s["items"])) for s in income["segments"]] == [
        ("Beiträge", 2),
        ("Sonstiges", 1),
    ]
    assert spending["segments"][0]["segment"] is None
    assert [(t["amounts"][0]["amount"], t["adds_up"]) for t in spending["totals"]] == [(4800, True)]


def test_whole_numbers_in_a_column_show_that_a_point_groups_thousands(tmp_path):
    lines = ["|TEUR", "Umsatz|12.480", "Erträge|312", "Material|5.120-", "*_Ergebnis|7.672"]
    records = harvested(statement_pdf(lines), tmp_path, "statements")
    assert [values(record, "amount") for record in records] == [[12480], [312], [-5120], [7672]]
    assert {record.status for record in records} == {"accepted"}


def test_bold_row_that_just_misses_the_sum_above_is_flagged(tmp_path):
    lines = ["|EUR", "Strom|811,00", "Wasser|402,25", "*Ergebnis|1.231,25"]
    total = harvested(statement_pdf(lines), tmp_path, "statements")[-1]
    assert (total.status, *values(total, "role", "adds_up")) == ("review", "total", False)


def test_code_of_a_wrapped_label_is_no_part_of_it(tmp_path):
    lines = ["|EUR", "1.\tUmsatz|90,00", "2.\tZinsen|5,50", "3.\tSteuern vom Einkommen und"]
    lines.append(" " * 13 + "vom Ertrag|20,00")
    records = harvested(statement_pdf(lines), tmp_path, "statements")
    assert values(records[-1], "code", "label") == ["3.", "Steuern vom Einkommen und vom Ertrag"]


def test_several_notes_of_a_row_are_its_code(tmp_path):
    lines = ["in CHF|Note|2023", "Cash|4|1'050.4", "Debtors|5, 6|312.3", "Stock|7|88.3"]
    records = harvested(statement_pdf(lines), tmp_path, "statements")
    assert values(records[1], "code", "label", "amount") == ["5, 6", "Debtors", Decimal("312.3")]


@pytest.mark.parametrize("header", ["Position|2023", "in EUR|2023", "in EUR|2023|2022"])
def test_year_over_formatted_amounts_is_their_header(tmp_path, header):
    lines = [header, "Kasse|1.050,40", "Bank|312,30", "*_Summe|1.362,70"]
    lines[1:] = [line + "|0,00" * header.count("2022") for line in lines[1:]]
    records = harvested(statement_pdf(lines), tmp_path, "statements")
    assert list(column(records, "2023")) == ["Kasse", "Bank", "Summe"]
    assert {record.fields["column"].value for record in records} <= {"2023", "2022"}


def test_amount_that_looks_like_a_year_stays_among_others_like_it(tmp_path):
    lines = ["|EUR", "Kasse|2023", "Bank|4100", "*_Summe|6123"]
    records = harvested(statement_pdf(lines), tmp_path, "statements")
    assert [values(record, "amount") for record in records] == [[2023], [4100], [6123]]
