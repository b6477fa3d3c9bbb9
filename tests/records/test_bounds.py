import pandas as pd
import pymupdf
import pytest

from gleanery.extract.tables import Layout
from gleanery.model.record_tables import Stored
from gleanery.ui.frames import records_frame
from record_pages import harvested, put, spec_of

SPEC = """
records:
  sample:
    read: listing
    fields:
      site: {required: true}
      load: {%s}
      remark: {}
"""


def read(tmp_path, printed, keys):
    page = (pdf := pymupdf.open()).new_page()
    for y, row in [(70, ["Site", "Load", "Remark"]), (90, ["North", printed, "dry"])]:
        for x, text in zip((50, 200, 350), row, strict=True):
            put(page, x, y, text)
    (record,) = harvested(pdf, tmp_path, SPEC % keys)
    return record, Layout(spec_of(SPEC % keys).records["sample"])


@pytest.mark.parametrize(
    ("printed", "keys", "status", "cells"),
    [
        ("7", "type: number", "accepted", [7, "dry", None, None]),
        ("ca. 7", "type: number", "accepted", [7, "dry", "about", None]),
        ("< 5", "type: money, bounds: true", "review", [5, "dry", "below", None]),
        ("10-12 GWh", "type: quantity, unit: MWh", "review", [10000, "dry", "range", 12000]),
        ("7", "type: money", "accepted", [7, "dry"]),
        ("ca. 7", "type: money", "review", [7, "dry"]),
        ("< 5", "type: money", "review", [None, "dry"]),
        ("10-12", "type: number, bounds: false", "review", [None, "dry"]),
    ],
)
def test_no_table_shows_a_bound_as_a_plain_number(tmp_path, printed, keys, status, cells):
    record, layout = read(tmp_path, printed, keys)
    cells = cells + ["text", None] * (len(cells) > 2)
    added = ["load_qualifier", "load_high", "load_origin", "load_tolerance"]
    columns = ["site", "load", "remark", *added][: len(cells) + 1]
    assert (record.status, layout.values(record)) == (status, ["North", *cells])
    assert [*layout.columns] == columns
    row = records_frame(layout.columns, [Stored("a", "a.pdf", record)]).iloc[0]
    assert [None if pd.isna(cell) else cell for cell in row[columns[1:]]] == cells


def test_field_of_the_spec_keeps_a_name_that_an_added_column_would_have():
    spec = spec_of("records: {a: {read: listing, fields: {x: {type: number}, X_high: {}}}}")
    assert [*Layout(spec.records["a"]).columns] == [
        "x",
        "X_high",
        "x_qualifier",
        "x_origin",
        "x_tolerance",
    ]
