from decimal import Decimal

import pytest

from gleanery.extract.geometry.grid import grids_of
from gleanery.extract.geometry.sums import adds_up, mark_totals
from gleanery.model.lexicon import lexicon_of
from record_pages import parsed, statement_pdf

COSTS = [
    "*Costs of the works",
    "In thousands of euros",
    "",
    "*|2024|2023",
    "Staff:",
    "  Wages|1,204|1,130",
    "  Pensions (a)|311|297",
    "  Training|46|-",
    "*_Total|1,562|1,427",
    "",
    "(a) Of the head office alone.",
]


@pytest.fixture
def grid(tmp_path):
    document, _ = parsed(statement_pdf(COSTS), tmp_path)
    (found,) = grids_of(document, document.pages)
    return found


def test_a_value_knows_its_labels_and_headers(grid):
    paths = [
        (value.entry.text, [e.text for e in value.row], [e.text for e in value.column])
        for value in grid.values()
    ]
    assert paths[:2] == [
        ("1,204", ["Wages", "Staff:"], ["2024"]),
        ("1,130", ["Wages", "Staff:"], ["2023"]),
    ]


def test_a_grid_knows_the_lines_above_it_and_its_footnotes(grid):
    assert "In thousands of euros" in grid.around.above[0].text
    pensions = next(row for row in grid.rows if row.text.startswith("Pensions"))
    assert grid.around.footnotes_of(pensions.labels[0])["a"].text.endswith("head office alone.")


@pytest.mark.parametrize(("rounded", "agrees"), [(True, True), (False, False)])
def test_a_total_is_found_and_may_be_off_by_its_rounding(grid, rounded, agrees):
    mark_totals(grid.document, grid.body, lexicon_of("en"), rounded=rounded)
    assert [row.role for row in grid.rows] == ["header", "heading", *["item"] * 3, "total"]
    assert grid.rows[-1].agrees == {1: agrees, 2: True}
    assert grid.rows[2].total is grid.rows[-1]


@pytest.mark.parametrize(
    ("parts", "total", "expected"),
    [
        ("1.4 1.4", "2.9", True),
        ("1.4 1.4", "3.0", False),
        ("10 10 10 10", "42", True),
        ("10 10 10 10", "43", False),
        ("10.00 10.00", "20.02", False),
        ("10 0 0 0", "11", False),
    ],
)
def test_rounded_parts_add_up_within_their_rounding(parts, total, expected):
    assert adds_up([*map(Decimal, parts.split())], Decimal(total)) is expected
