"""Statements side by side, and the conventions of other countries."""

from decimal import Decimal

import pymupdf
import pytest

from record_pages import harvested, put, statement_pdf, values

ASSETS = ["Aktiva|2023", "Anlagen|1.250,00", "Vorräte|410,00", "Kasse|90,25", "Summe|1.750,25"]
LIABILITIES = ["Passiva|2023", "Kapital|500,00", "Darlehen|900,00", "Steuern|150,25",
               "Sonstige|200,00", "Summe|1.750,25"]  # fmt: skip


def side_by_side(tmp_path, left, right, shift=0):
    page = (pdf := pymupdf.open()).new_page()
    put(page, 50, 40, "Bilanz", 12, bold=True)
    put(page, 50, 56, "in TEUR")
    for x, top, rows in ((50, 80, left), (320, 80 + shift, right)):
        for number, row in enumerate(rows):
            label, amount = row.split("|")
            put(page, x, top + 14 * number, label)
            put(page, x + 230, top + 14 * number, amount, align="right")
    return harvested(pdf, tmp_path, "statements")


@pytest.mark.parametrize("shift", [0, 7])
def test_statements_side_by_side_are_read_apart_under_one_scale(tmp_path, shift):
    records = side_by_side(tmp_path, ASSETS, LIABILITIES, shift)
    rows = [row.split("|") for row in ASSETS[1:] + LIABILITIES[1:]]
    assert [values(record, "label", "amount", "adds_up") for record in records] == [
        [label, Decimal(amount.replace(".", "").replace(",", ".")), label == "Summe" or None]
        for label, amount in rows
    ]
    shared = {(*values(r, "title", "column", "scale", "currency"), r.status) for r in records}
    assert shared == {("Bilanz", "2023", 1000, "EUR", "accepted")}


def test_remarks_between_amounts_are_not_taken_for_a_second_statement(tmp_path):
    actual = ["Remark|2024", "bought late|500,00", "as planned|900,00", "unknown|15,25", "new|1,00"]
    records = side_by_side(tmp_path, ASSETS[:-1], actual)
    assert {record.status for record in records} == {"review"}


def read(tmp_path, rows):
    return harvested(statement_pdf(rows), tmp_path, "statements")


ROWS = ["|2024|2023", "Stock|1,204|1,998", "Cash|310|150", "Total|1,514|2,148"]


@pytest.mark.parametrize(
    ("note", "scale", "currency"),
    [
        ("£'000", 1000, "GBP"),
        ("($000s)", 1000, "$"),
        ("(x EUR 1.000)", 1000, "EUR"),
        ("SEK m", 10**6, "SEK"),
        ("MNOK", 10**6, "NOK"),
        ("(US$K)", 1000, "USD"),
        ("(Rs. in lakhs)", 10**5, "Rs."),
        ("(INR in crores)", 10**7, "INR"),
        ("(miles de euros)", 1000, "EUR"),
    ],
)
def test_scale_is_read_as_each_country_writes_it(tmp_path, note, scale, currency):
    records = read(tmp_path, ["*Assets", note, *ROWS])
    found = {(*values(record, "scale", "currency"), record.status) for record in records}
    assert found == {(scale, currency, "accepted")}


def test_note_on_rounding_may_or_may_not_be_a_scale(tmp_path):
    note = "All figures have been rounded to the nearest thousand dollars in this table."
    assert {record.status for record in read(tmp_path, [note, *ROWS])} == {"review"}


@pytest.mark.parametrize(
    "row", ["Earnings per share (pence)|7.47|6.97", "Earnings per share|74.7|69.7"]
)
def test_figure_per_share_is_not_accepted_in_millions_or_pounds(tmp_path, row):
    records = read(tmp_path, ["*Results", "(£ million)", *ROWS, row])
    assert [record.status for record in records] == ["accepted"] * 6 + ["review"] * 2


def test_sum_beside_the_last_item_is_a_total_and_the_next_number_ends_the_heading(tmp_path):
    rows = [
        "|EUR|EUR",
        "1.\tUmsatzerlöse||812.400,10",
        "2.\tPersonalaufwand",
        "\ta) Löhne|300.100,00",
        "\tb) Abgaben|60.020,00|360.120,00",
        "3.\tAbschreibungen||40.000,00",
    ]
    assert [values(record, "heading", "amount", "role") for record in read(tmp_path, rows)[1:]] == [
        ["2. Personalaufwand", 300100, "item"],
        ["2. Personalaufwand", 60020, "item"],
        ["2. Personalaufwand", 360120, "total"],
        [None, 40000, "item"],
    ]


@pytest.mark.parametrize(
    ("row", "status"),
    [
        ("Operating margin (in %)|25.7|15.0", "refused"),
        ("Employees|5,120|4,870", "review"),
        ("Employee benefits|5,120|4,870", "accepted"),
        ("Notes at 4.5 %|5,120|4,870", "accepted"),
    ],
)
def test_row_that_is_no_money_does_not_take_the_tables_scale(tmp_path, row, status):
    records = read(tmp_path, ["*Key figures", "($ million)", *ROWS, row])
    assert [record.status for record in records[-2:]] == [status] * 2


def test_contents_whose_page_numbers_repeat_are_no_statement(tmp_path):
    rows = ["|PAGE", "*Financial information|1", "*_Statements|1", "Notes|7", "Exhibits|45"]
    assert read(tmp_path, rows) == []


def lines_of(records, *names):
    return [values(record, *names) for record in records if record.status == "accepted"]


def test_thousands_with_points_outweigh_the_decimal_points_of_the_prose(tmp_path):
    prose = ["Marge 30.4% (30.2%), groei 7.25% en 6.75%.", "", "", "(x EUR 1.000)"]
    rows = ["|2017|2016", "Omzet|790.532|737.456", "Rente|284|310", "Totaal|790.816|737.766"]
    amounts = lines_of(read(tmp_path, prose + rows), "amount")
    assert amounts == [[790532], [737456], [284], [310], [790816], [737766]]


def test_table_for_another_period_keeps_the_scale_of_the_first(tmp_path):
    first = ["The following tables show our assets (in millions of euros):", "", *ROWS]
    second = ["", "", "", "", "*|Plan|Budget|Floor", "Stock|12|19|3", "Cash|31|15|4"]
    records = harvested(
        statement_pdf(first, second, rights=(330, 430, 520)), tmp_path, "statements"
    )
    assert lines_of(records, "amount", "scale")[-2:] == [[15, 10**6], [4, 10**6]]


def test_note_that_names_only_a_currency_for_all_gives_no_scale(tmp_path):
    note = "All amounts are in euros and rounded to the nearest million unless otherwise stated."
    bare = ["|2022|2021", "Investments|1,062|1,020", "Derivatives|179|184", "Loans|32|9"]
    pdf = statement_pdf(["in EUR million", *ROWS], [note], [], bare)
    records = harvested(pdf, tmp_path, "statements")
    assert {record.status for record in records if record.page == 4} == {"review"}


def test_per_cent_signs_of_the_first_row_hold_under_later_headings(tmp_path):
    rates = ["|2022|2021", "Statutory tax|21.0 %|21.0 %", "Effect on tax of:", "  Credits|0.9|0.1",
             "  State income taxes|3.1|3.0"]  # fmt: skip
    records = harvested(statement_pdf(["in EUR", *ROWS], [], rates), tmp_path, "statements")
    assert {record.status for record in records if record.page == 3} <= {"refused"}


def test_wrapped_head_in_mid_table_says_per_share(tmp_path):
    rows = ["|Pre tax|Per Share", "|Amount|Effect", "Pensions|$ 4,912|$ 1.20", "Sales|3,420|0.08"]
    records = read(tmp_path, ["(in thousands, except per share amounts)", *rows, *rows])
    assert lines_of(records, "scale") == [[1000], [1]] * 4


def test_side_in_brackets_is_read(tmp_path):
    rows = ["|Amount|Balance", "Cash sales|20.00|1,255.42 (Dr)", "Fees|1,300.00|44.58 (Cr)"]
    amounts = lines_of(read(tmp_path, ["in INR", *rows]), "amount")
    assert amounts[1::2] == [[Decimal("1255.42")], [Decimal("-44.58")]]


def test_head_over_columns_holds_for_the_short_heads_too(tmp_path):
    pdf = statement_pdf(["in EUR", "", "", "", "", "|gains|Total", *ROWS[1:]])
    for y, text in ((112, "Foreign"), (121, "currency"), (130, "exchange")):
        put(pdf[0], 430, y, text, 9, align="right")
    put(pdf[0], 460, 98, "Six Months Ended June 30, 2023", 9, align="centre")
    pdf[0].draw_line((385, 102), (522, 102), width=0.5)
    records = harvested(pdf, tmp_path, "statements")
    assert values(records[1], "column") == ["Six Months Ended June 30, 2023 Total"]


def test_year_with_a_footnote_is_still_a_head(tmp_path):
    records = read(tmp_path, ["in EUR", "|2024|2023 (1)", *ROWS[1:]])
    assert lines_of(records, "column", "amount")[:2] == [["2024", 1204], ["2023 (1)", 1998]]


def test_unknown_word_after_the_currency_may_be_a_scale(tmp_path):
    records = read(tmp_path, ["|2024|2023", "|Rs. in arabs|Rs. in arabs", *ROWS[1:]])
    assert len(records) == 6
    assert all("is not understood" in record.reason for record in records)


def test_two_decimals_are_no_cents_where_scaled_tables_have_them(tmp_path):
    scaled = ["(Rs. in lac)", "|2003|2002", "Profit|8,873.49|7,001.10", "Tax|913.01|820.55"]
    bare = [
        "|2003|2002",
        "Interest paid|1,170.99|1,089.94",
        "Cash|757.27|636.89",
        "Loans|9.10|7.86",
    ]
    records = harvested(statement_pdf(scaled, [], bare), tmp_path, "statements")
    assert lines_of(records, "scale") == [[100000]] * 4
    assert {record.status for record in records if record.page == 3} == {"review"}


def test_number_of_the_page_just_under_a_table_is_no_amount(tmp_path):
    records = read(tmp_path, ["in EUR", *ROWS, "", "|41"])
    assert [record.fields["amount"].value for record in records][-1] == 2148


def test_line_of_periods_above_repeated_dates_tells_their_columns_apart(tmp_path):
    rows = ["", "", "", "|May 2022|May 2021|May 2022|May 2021",
            "Sales|$ 1,818|$ 1,756|$ 5,204|$ 5,020",
            "Costs|355|433|1,209|1,597", "Total|2,173|2,189|6,413|6,617"]  # fmt: skip
    pdf = statement_pdf(rows, rights=(290, 370, 450, 530))
    put(pdf[0], 305, 100, "Three months ended", 9, align="centre")
    put(pdf[0], 465, 100, "Nine months ended", 9, align="centre")
    columns = lines_of(harvested(pdf, tmp_path, "statements"), "column")
    assert columns[1:3] == [["Three months ended May 2021"], ["Nine months ended May 2022"]]


def test_sum_of_money_under_a_column_of_shares_leaves_them_counts(tmp_path):
    rows = ["|Number of shares|Price", "Granted|1,221|$ 30.60", "Vested|1,112|55.20", "Value|$ 80"]
    currencies = lines_of(read(tmp_path, rows), "amount", "currency")
    assert currencies[0] == [1221, None]


def test_figures_without_currency_under_a_number_of_options_are_doubted(tmp_path):
    options = ["The number of options held by directors is as follows:", "",
               "|Opening balance|Closing balance",
               "Cash plan|4,750,000|3,750,000", "Equity plan|1,200,000|1,000,000"]  # fmt: skip
    records = harvested(statement_pdf(["in EUR", *ROWS], [], options), tmp_path, "statements")
    assert {record.status for record in records if record.page == 3} == {"review"}


def test_basis_points_are_refused_and_spoil_no_other_row(tmp_path):
    margins = [f"Margin {name}|(390) bp|(0.2%)" for name in ("east", "west", "north")]
    records = read(tmp_path, ["in EUR", *ROWS[:3], *margins, ROWS[3]])
    assert lines_of(records, "column") == [["2024"], ["2023"]] * 3
    assert [record.status for record in records].count("refused") == 6


@pytest.mark.parametrize(
    ("upper", "lower", "role"), [("B. Provisions", "I. Other", "total"), ("Rent", "Sum", "item")]
)
def test_row_is_the_total_of_a_lone_row_below_only_in_an_outline(tmp_path, upper, lower, role):
    rows = ["in EUR", "|2024", "Cash|310.20", f"{upper}|1,127.40", f"    {lower}|1,127.40"]
    assert lines_of(read(tmp_path, rows), "role")[1] == [role]
