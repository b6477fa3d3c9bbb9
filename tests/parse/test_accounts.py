"""Tables of amounts that headings, blank lines and long labels break into pieces."""

from record_pages import parsed, statement_pdf

ROWS = ["Stock|4,210|3,998", "Cash|1,310|1,150", "Total|5,520|5,148"]


def tables_of(tmp_path, lines):
    document, _ = parsed(statement_pdf(lines), tmp_path)
    return [
        ["|".join(c.text for c in table.cells if c.row == row) for row in range(table.rows)]
        for table in document.tables
    ]


def test_header_far_above_its_rows_belongs_to_them(tmp_path):
    (table,) = tables_of(tmp_path, ["|2022|2021", "|HK$'000|HK$'000", "", "*Assets", *ROWS])
    assert "2022" in table[0]
    assert table[-4:] == ["Assets||", *ROWS]


def test_blank_lines_and_headings_do_not_part_a_statement(tmp_path):
    rest = ["", "", "*Liabilities", "Loans|2,000|1,900", "Equity|3,520|3,248"]
    assert tables_of(tmp_path, ["|2022|2021", *ROWS, *rest]) == [
        ["|2022|2021", *ROWS, "Liabilities||", *rest[-2:]]
    ]


def test_sign_at_the_far_left_stays_with_its_amount(tmp_path):
    label = "Cash and cash equivalents, including amounts held for our customers"
    (table,) = tables_of(tmp_path, ["|2022|2021", f"{label}|$ 1,000|$ 2,000", *ROWS])
    assert table[1].endswith("|$ 1,000|$ 2,000")


def test_closing_sentence_is_no_row(tmp_path):
    (table,) = tables_of(tmp_path, ["|2022|2021", *ROWS, "", "See the notes."])
    assert table[-1] == ROWS[-1]


def test_sentence_before_a_header_parts_two_tables(tmp_path):
    lead = "Amounts related to the compensation of our employees were as follows:"
    first, second = tables_of(tmp_path, ["|2022|2021", *ROWS, lead, "|2020|2019", *ROWS])
    assert (first, second) == (["|2022|2021", *ROWS], ["|2020|2019", *ROWS])


def test_labels_beside_a_frame_of_amounts_belong_to_it(tmp_path):
    pdf = statement_pdf(["|2022|2021", *ROWS])
    for x in (345, 435, 525):
        pdf[0].draw_line((x, 59), (x, 115))
    for y in range(59, 116, 14):
        pdf[0].draw_line((345, y), (525, y))
    (table,) = parsed(pdf, tmp_path)[0].tables
    assert [cell.text for cell in table.cells if cell.row == 1] == ROWS[0].split("|")


def test_shaded_cells_are_no_bars(tmp_path):
    pdf = statement_pdf(["|2022|2021", *(line for row in ROWS for line in (row, "Other|7|9"))])
    for y, width in ((74, 60), (102, 80), (130, 95)):
        for left, right in ((55, 340), (340, 340 + width), (340 + width, 525)):
            box = (left, y, right, y + 13)
            pdf[0].draw_rect(box, color=None, fill=(0.85, 0.85, 0.85), overlay=False)
    (table,) = parsed(pdf, tmp_path)[0].tables
    assert (table.rows, table.columns, table.figure) == (7, 3, "")
