import csv
import json
import sqlite3
from dataclasses import replace
from datetime import date
from decimal import Decimal

import duckdb
import openpyxl
import pytest

from gleanery import GleaneryError
from gleanery.export.post import post_file
from gleanery.export.writers import export
from gleanery.extract.spec.load import parse_spec
from gleanery.extract.tables import RecordTables
from gleanery.model.box import Box
from gleanery.model.catalog import Catalog, Entry, create_catalog_tables
from gleanery.model.record import Evidence, Field, Record
from gleanery.model.record_tables import Selection
from gleanery.model.settings.export import ExportSettings
from model_server import ModelServer

SPEC = """
records:
  line:
    read: listing
    fields:
      name: {labels: Name}
      post-code: {labels: Code}
      amount: {type: money, labels: Amount}
      day: {type: date, labels: Day}
      load: {type: quantity, unit: [MW, MWh], labels: Load}
"""
FORMULA, LONG = "=HYPERLINK(A1)", Decimal("12345678901234567.89")


@pytest.fixture(scope="module")
def selection():
    database, entry = sqlite3.connect(":memory:"), Entry(id="a", file="=a.pdf")
    create_catalog_tables(database, Catalog(entries=[entry]))
    evidence = [Evidence(2, Box(1, 2, 3, 4), "-(12.50)", "text")]
    tables = RecordTables(database, parse_spec(SPEC).records)
    for number, amount in enumerate([LONG, Decimal("-12.50")]):
        fields = {
            "name": Field("read", FORMULA),
            "post-code": Field("read", "00742"),
            "amount": Field("read", amount, "EUR", evidence),
            "day": Field("read", "2025-02-03"),
            "load": Field("read", Decimal(5), "MW", qualifier="range", high=Decimal("8.5")),
        }
        tables.add_record(
            entry, Record(id=str(number), type="line", status="accepted", fields=fields)
        )
    return Selection(database, "line", ["accepted"])


def test_csv_defuses_formulas_but_not_negative_numbers(selection, tmp_path):
    with export(selection, tmp_path, "csv").open(encoding="utf-8") as file:
        first, second = csv.DictReader(file)
    assert (first["file"], first["name"], first["amount"]) == ("'=a.pdf", f"'{FORMULA}", str(LONG))
    assert (second["amount"], second["amount_box"]) == ("-12.50", "[1.0, 2.0, 3.0, 4.0]")


def test_excel_keeps_text_zeros_and_digits(selection, tmp_path):
    header, *rows = openpyxl.load_workbook(export(selection, tmp_path, "xlsx")).active
    first, second = (
        {name.value: cell for name, cell in zip(header, row, strict=True)} for row in rows
    )
    assert (first["name"].value, first["name"].data_type) == (FORMULA, "s")
    assert (first["post_code"].value, first["amount"].value) == ("00742", str(LONG))
    assert (second["amount"].value, second["day"].value.date()) == (-12.5, date(2025, 2, 3))


def test_duckdb_loads_the_parquet_file_typed(selection, tmp_path):
    table = duckdb.read_parquet(str(export(selection, tmp_path, "parquet")))
    chosen = table.select("post_code, amount, day, amount_page")
    assert chosen.fetchall()[0] == ("00742", LONG, date(2025, 2, 3), 2)
    assert [str(kind) for kind in chosen.types] == ["VARCHAR", "DECIMAL(38,9)", "DATE", "BIGINT"]


def test_json_lines_keep_every_digit(selection, tmp_path):
    line = export(selection, tmp_path, "jsonl").read_text().splitlines()[0]
    assert json.loads(line, parse_float=Decimal)["amount"] == LONG


def test_a_range_does_not_pass_for_its_lower_end(selection, tmp_path):
    row = json.loads(export(selection, tmp_path, "jsonl").read_text().splitlines()[0])
    assert (row["load"], row["load_qualifier"], row["load_high"]) == (5, "range", 8.5)


def test_a_file_with_no_rows_has_the_same_columns(selection, tmp_path):
    full, empty = (
        export(chosen, tmp_path, "csv").read_text().splitlines()
        for chosen in (selection, replace(selection, statuses=["review"]))
    )
    assert empty == full[:1]


def test_a_delivery_is_retried_and_a_refusal_explained(tmp_path, monkeypatch):
    monkeypatch.setenv("TOKEN", "secret")
    (path := tmp_path / "line.jsonl").write_text('{"amount": 1}\n')
    statuses = [403, 200, 503]
    with ModelServer(lambda _: (statuses.pop(), {}, {})) as server:
        settings = ExportSettings(url=server.url, key_variable="TOKEN")
        post_file(path, settings)
        with pytest.raises(GleaneryError, match="HTTP 403"):
            post_file(path, settings)
    assert server.bodies == [{"amount": 1}] * 3
    assert server.headers[0]["Authorization"] == "Bearer secret"


@pytest.mark.system
def test_a_run_posts_its_records_once(tmp_path, snakemake, example_results):
    (corpus := tmp_path / "one").mkdir()
    (corpus / "spec.yaml").write_text(
        "records: {bill: {read: form, fields: {number: {labels: Invoice number, required: true}}}}"
    )
    pdf = json.loads((example_results / ".work/catalog.json").read_bytes())["entries"][-1]["path"]
    with ModelServer(lambda _: {}) as server:
        for _ in range(2):
            snakemake(tmp_path, "deliver", corpus=corpus, pdfs=pdf, export={"url": server.url})
    assert [body["number"] for body in server.bodies] == ["WP-2025-0117"]
