"""Whatever governs an amount is understood or doubted, and what is no amount stays out."""

from decimal import Decimal

import pytest

from record_pages import harvested, put, statement_pdf, values

ROWS = ["Stock|4,210|3,998", "Cash|310|150", "*_Total assets|4,520|4,148"]
SIGNED = ["|2024|2023", "Stock|$ 4,210|$ 3,998", *ROWS[1:]]


def read(tmp_path, *pages):
    return harvested(statement_pdf(*pages), tmp_path, "statements")


def units(records):
    return {(record.status, *values(record, "scale", "currency")) for record in records}


def test_column_head_gives_scale_and_currency(tmp_path):
    records = read(tmp_path, ["|2024|2023", "|CHF 000|CHF 000", *ROWS])
    assert units(records) == {("accepted", 1000, "CHF")}
    assert [values(record, "amount") for record in records[:2]] == [[4210], [3998]]


def test_note_names_the_dollar_that_a_sign_leaves_open(tmp_path):
    records = read(tmp_path, ["(in thousands of Canadian dollars)", *SIGNED])
    assert units(records) == {("accepted", 1000, "CAD")}


@pytest.mark.parametrize(
    ("line", "currency", "shown_by"),
    [
        ("8 Marina View, Singapore 018960", "SGD", "Singapore 018960"),
        ("1200 rue Peel, Montréal H3B 2T6", "CAD", "H3B 2T6"),
        ("Balance sheet", "$", "$"),
    ],
)
def test_bare_dollar_takes_the_documents_own_evidence_or_stays_a_sign(
    tmp_path, line, currency, shown_by
):
    records = read(tmp_path, [line, "", *SIGNED])
    assert units(records) == {("accepted", 1, currency)}
    assert records[0].fields["currency"].evidence[-1].text == shown_by


def test_spaced_groups_before_a_sign_are_one_amount(tmp_path):
    records = read(tmp_path, ["|2024", "Ventes|14 305,27 $", "Loyer|1 200,00 $", "Frais|95,10 $"])
    assert [values(record, "amount")[0] for record in records] == [
        Decimal("14305.27"),
        1200,
        Decimal("95.10"),
    ]


def test_footer_year_of_a_date_and_postcode_are_nothing(tmp_path):
    top = ["Alder Tools, Lindenhof 12|48143", "Approved on 4 March|2022", "", "", ""]
    pdf = statement_pdf([*top, "*Balance sheet", "in EUR|2021|2020", *ROWS], rights=(430, 520))
    put(pdf[0], 60, 810, "ANNUAL REPORT 2021")
    put(pdf[0], 520, 810, "7", align="right")
    records = harvested(pdf, tmp_path, "statements")
    assert [values(record, "column", "amount") for record in records] == [
        [year, amount]
        for pair in ((4210, 3998), (310, 150), (4520, 4148))
        for year, amount in zip(("2021", "2020"), pair, strict=True)
    ]


def test_scale_in_an_unknown_spelling_is_one_doubt_for_the_table(tmp_path):
    records = read(tmp_path, ["|2024|2023", "|Zorkmid 000|Zorkmid 000", *ROWS])
    assert len({(record.status, record.question) for record in records}) == 1
    assert records[0].reason == "table t1 on page 1 may have a scale: '000' is not understood"


def test_amounts_that_are_printed_again_give_a_table_its_scale(tmp_path):
    note = [
        "*Note 4 Stock",
        "The stock of the company is made up as shown in the table below this line.",
    ]
    note += ["|2024|2023", "Timber|4,000|3,000", "Nails|213|998", "*_Total stock|4,213|3,998"]
    first = ["*Balance sheet", "(in thousands of euros)", "|2024|2023", "Stock|4,213|3,998"]
    *_, last = read(tmp_path, [*first, "Cash|310|150"], note)
    assert units([last]) == {("accepted", 1000, "EUR")}
    (witness,) = last.fields["scale"].witnesses
    assert (witness.kind, witness.evidence[0].page) == ("repeat", 1)


def test_rounded_parts_add_up_and_name_their_total_as_witness(tmp_path):
    records = read(
        tmp_path, ["in TEUR|2024", "Stock|4,210", "Cash|310", "Bank|77", "*_Total|4,598"]
    )
    assert (records[-1].status, *values(records[-1], "adds_up")) == ("accepted", True)
    (witness,) = records[0].fields["amount"].witnesses
    assert (witness.kind, witness.agrees, witness.evidence[0].text) == ("sum", True, "4,598")


def test_footnote_is_kept_with_the_amounts_that_it_restricts(tmp_path):
    rows = ["in EUR|2024|2023", "Stock (a)|4,210|3,998", *ROWS[1:], "", "(a) Of the head office."]
    notes = [values(record, "note")[0] for record in read(tmp_path, rows)]
    assert notes == ["(a) Of the head office."] * 2 + [None] * 4


def test_statement_that_is_set_sideways_keeps_the_note_above_it(tmp_path):
    pdf = statement_pdf(["*Balance sheet", "(in millions of euros)", "|2024|2023", *ROWS])
    pdf[0].set_rotation(270)
    assert units(harvested(pdf, tmp_path, "statements")) == {("accepted", 10**6, "EUR")}


def test_per_cent_sign_on_the_first_figure_holds_under_its_heading(tmp_path):
    growth = ["Growth:", "Stock|6%|7%", "Cash|12|9", "Other|1,936|40"]
    records = read(tmp_path, ["(in millions)", *SIGNED, *growth])
    assert [record.status for record in records[6:]] == [*["refused"] * 4, "review", "refused"]


def test_minus_at_the_far_left_of_its_cell_is_a_sign(tmp_path):
    rows = [
        "in EUR||2024",
        "Sales||4,210",
        "Wages|-|1,310",
        "Rent|-|400",
        "Tax|-|90",
        "Profit||2,410",
    ]
    records = harvested(statement_pdf(rows, rights=(440, 520)), tmp_path, "statements")
    assert [values(record, "amount")[0] for record in records] == [4210, -1310, -400, -90, 2410]
    assert {record.status for record in records} == {"accepted"}


def test_scale_over_one_column_is_not_given_to_the_shares_beside_it(tmp_path):
    rows = ["|Options|Value", "_||(in thousands)", "_Granted|37,758|$ 412", "Lapsed|1,053|38"]
    assert [values(record, "scale")[0] for record in read(tmp_path, rows)] == [1, 1000] * 2
