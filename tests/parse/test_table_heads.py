import pytest

from layout_pages import grid, new_page, parsed, put, put_rows, typeset

LOOKS = {
    "bare": "stroke: none",
    "row rules": "stroke: (_, _) => (bottom: 0.4pt)",
    "shaded": "stroke: none, fill: (_, y) => if y < 2 { silver }",
}


def cell(text):
    """`Gas>2` spans two columns and is centred; `Gas^2` spans two rows."""
    text, _, columns = text.partition(">")
    text, _, rows = text.partition("^")
    centred = ", align: center" if columns else ""
    return f"table.cell(colspan: {columns or 1}, rowspan: {rows or 1}{centred})[#[{text}]]"


def column_paths(folder, head, columns, look="bare", align="right"):
    cells = [cell(text) for line in head for text in line.split("|")]
    for row, name in enumerate(["Homes", "Trade", "Industry", "Transport"], start=1):
        cells += [f"[{name}]", *(f'"{7 * row + n}.{row}0{n}"' for n in range(columns))]
    source = f"""#set text(9pt)
        #table(columns: (3cm,) + (1fr,) * {columns}, {LOOKS[look]},
        align: (x, _) => horizon + if x == 0 {{ left }} else {{ {align} }}, {", ".join(cells)})"""
    (table,) = parsed(typeset(source), folder).tables
    return [" ".join(cell.text for cell in path) for path in table.header_paths()[1][1:]]


@pytest.mark.parametrize("align", ["left", "center", "right"])
@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("under", [["2013", "2014"], ["Low", "Mid", "High"]], ids=" ".join)
def test_each_round_of_repeated_heads_has_its_group(tmp_path, under, look, align):
    groups = ["Power", "Gas", "Heat"]
    head = ["Sector^2|" + "|".join(f"{g}>{len(under)}" for g in groups), "|".join(under * 3)]
    expected = [f"{group} {name}" for group in groups for name in under]
    assert column_paths(tmp_path, head, len(expected), look, align) == expected


@pytest.mark.parametrize("align", ["left", "center", "right"])
@pytest.mark.parametrize("look", LOOKS)
def test_groups_of_unlike_width_are_centred_over_their_cells(tmp_path, look, align):
    head = ["Sector^2|Fossil>3|Green>2|Total^2", "Gas|Oil|Coal|Wood|Sun"]
    expected = ["Fossil Gas", "Fossil Oil", "Fossil Coal", "Green Wood", "Green Sun", "Total"]
    assert column_paths(tmp_path, head, 6, look, align) == expected


def test_heads_that_repeat_by_chance_make_no_group(tmp_path):
    head = ["Sector^2|Trend>2|Aim>3", "MWh|%|MWh|%|t"]
    expected = ["Trend MWh", "Trend %", "Aim MWh", "Aim %", "Aim t"]
    assert column_paths(tmp_path, head, 5) == expected


def test_centred_heads_over_wide_columns_of_flush_figures_stay_apart(tmp_path):
    head = ["Sector^2|Final energy in MWh a year>2|Total emissions>2", "2010>1|2020>1|Gas>1|Oil>1"]
    energy, emissions = "Final energy in MWh a year", "Total emissions"
    expected = [f"{energy} 2010", f"{energy} 2020", f"{emissions} Gas", f"{emissions} Oil"]
    assert column_paths(tmp_path, head, 4) == expected


def test_a_head_over_the_middle_one_of_three_years_is_that_of_all(tmp_path):
    head = ["|Use>3|Share", "|2020|2030|2040|%"]
    expected = ["Use 2020", "Use 2030", "Use 2040", "Share %"]
    assert column_paths(tmp_path, head, 4, align="center") == expected


@pytest.mark.parametrize("align", ["center", "right"])
def test_a_unit_in_a_row_of_its_own_is_that_of_all_its_columns(tmp_path, align):
    head = ["Sector|2010|2012|2014", "|kt>3"]
    expected = ["2010 kt", "2012 kt", "2014 kt"]
    assert column_paths(tmp_path, head, 3, "row rules", align) == expected


def test_heads_of_one_two_and_three_lines_keep_their_columns(tmp_path):
    head = [r"Sector|Liquid \ gas|Wood|Heat \ from \ grids|Coal"]
    assert column_paths(tmp_path, head, 4) == ["Liquid gas", "Wood", "Heat from grids", "Coal"]


def test_a_unit_between_two_columns_does_not_move_their_edges(tmp_path):
    head = ["Sector|1990|1995|2000|2006|Change", "|1000 t>4|%"]
    expected = [f"{year} 1000 t" for year in (1990, 1995, 2000, 2006)] + ["Change %"]
    assert column_paths(tmp_path, head, 5) == expected


def test_a_long_first_line_takes_no_column_from_the_head_beside_it(tmp_path):
    head = [r"Sector|2020|2021|2022|Emission factor 2022 \ g/kWh"]
    expected = ["2020", "2021", "2022", "Emission factor 2022 g/kWh"]
    assert column_paths(tmp_path, head, 4) == expected


def test_the_first_line_of_a_repeated_head_is_no_group(tmp_path):
    head = ["Sector" + r"|Use|Change \ in %" * 2]
    assert column_paths(tmp_path, head, 4) == ["Use", "Change in %"] * 2


def row_paths(folder, groups, align):
    cells = ["[Sector], [Carrier], [2020], [2030], table.hline()"]
    for group, names in groups.items():
        cells.append(f"table.cell(rowspan: {len(names)})[{group}]")
        cells += [f'[{name}], "1.200", "{900 + n}"' for n, name in enumerate(names)]
    source = f"""#set text(9pt)
        #set par(leading: 0.5em)
        #table(columns: 4, stroke: none, column-gutter: 1em, align: {align}, {", ".join(cells)})"""
    (table,) = parsed(typeset(source), folder).tables
    return [" ".join(cell.text for cell in path) for path in table.header_paths()[0][1:]]


def test_a_label_in_the_middle_of_its_rows_is_that_of_them_all(tmp_path):
    groups = {"Homes": ["Gas", "Oil", "Wood"], "Trade": ["Gas", "Oil"], "Works": ["Gas", "Coal"]}
    expected = [f"{group} {name}" for group, names in groups.items() for name in names]
    assert row_paths(tmp_path, groups, "horizon") == expected


def test_a_wrapped_label_at_the_top_of_its_rows_stays_whole_and_claims_none_above(tmp_path):
    groups = {"Homes": ["Gas", "Oil"], r"Public \ Buildings": ["Gas", "Oil", "Wood"]}
    expected = ["Homes Gas", "Oil", "Public Buildings Gas", "Oil", "Wood"]
    assert row_paths(tmp_path, groups, "top") == expected


def test_the_last_label_keeps_its_second_line(tmp_path):
    rows = [["Carrier", "2020", "2030"], *([name, "120", "90"] for name in ("Gas", "Oil", "Other"))]
    page = new_page()
    put_rows(page, rows, step=18)
    put(page, 60, 165, "Renewables")
    assert grid(*parsed(page, tmp_path).tables)[-1] == ["Other Renewables", "120", "90"]


def test_a_column_of_units_stays_apart_from_its_labels_beside_shaded_columns(tmp_path):
    rows = [["", "Unit", "2018", "2019"]]
    rows += [[name, "GJ", "4,988", "5,502"] for name in ("Gas", "Diesel", "Petrol", "Wood")]
    page = new_page()
    for left, grey in (290, 0.9), (390, 0.8):
        page.draw_rect((left, 88, left + 100, 168), fill=(grey,) * 3, color=None)
    for row in range(6):
        page.draw_line((55, 88 + 16 * row), (490, 88 + 16 * row), width=0.5)
    put_rows(page, rows)
    assert grid(*parsed(page, tmp_path).tables) == rows


def test_a_total_after_an_empty_row_belongs_to_its_table(tmp_path):
    rows = [["Source", "Tonnes", "Unit"], ["Steam", "122", "t"], ["Water", "134", "t"]]
    page = new_page()
    put_rows(page, rows)
    for y in range(88, 137, 16):
        page.draw_line((55, y), (390, y), width=0.5)
    for x in (55, 195, 295, 390):
        page.draw_line((x, 88), (x, 136), width=0.5)
    put_rows(page, [["Total", "256", "t"]], top=166)
    assert grid(*parsed(page, tmp_path).tables) == [*rows, ["Total", "256", "t"]]


def test_two_lines_printed_over_each_other_end_no_list_of_terms(tmp_path):
    page = new_page()
    for row in range(3):
        put(page, 60, 100 + 14 * row, "Pumps")
        put(page, 60.5, 100 + 14 * row, "Grids")
    assert len(parsed(page, tmp_path).pages[0].words) == 6
