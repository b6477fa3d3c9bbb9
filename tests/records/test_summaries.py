import sqlite3
from contextlib import closing
from decimal import Decimal

import pytest

from gleanery.export.summaries import write_summary
from gleanery.extract.spec.load import parse_spec
from gleanery.extract.tables import RecordTables
from gleanery.model.catalog import Entry
from gleanery.model.errors import GleaneryError
from gleanery.model.record import Field, Record


@pytest.fixture
def summary(tmp_path):
    with closing(sqlite3.connect(tmp_path / "a b?.sqlite")) as database:
        database.executescript("CREATE TABLE calls (kinds); INSERT INTO calls VALUES ('[3, 4]')")

    def run(query):
        write_summary(tmp_path / "a b?.sqlite", "kinds", query, tmp_path / "kinds.csv", 0.2)
        return (tmp_path / "kinds.csv").read_text()

    return run


def test_query_may_use_table_functions(summary):
    assert summary("SELECT sum(value) AS total FROM calls, json_each(kinds);") == "total\n7\n"


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("DELETE FROM calls", "only a SELECT"),
        ("ATTACH ':memory:' AS other", "only a SELECT"),
        ("SELECT kind FROM calls", "`kinds` in spec.yaml failed: no such column: kind"),
        (
            "WITH RECURSIVE n(x) AS (SELECT 1 UNION ALL SELECT x FROM n) SELECT max(x) FROM n",
            "ran for",
        ),
    ],
)
def test_bad_query_says_why(summary, query, message):
    with pytest.raises(GleaneryError, match=message):
        summary(query)


@pytest.fixture
def payments(tmp_path):
    def run(query, *amounts):
        spec = parse_spec("records: {payment: {fields: {amount: {type: money}}}}")
        with closing(sqlite3.connect(tmp_path / "records.sqlite")) as database, database:
            tables = RecordTables(database, spec.records)
            rows = [*(("accepted", amount) for amount in amounts), ("review", "1000")]
            for number, (status, amount) in enumerate(rows):
                fields = {"amount": Field("read", Decimal(amount))}
                record = Record(id=str(number), type="payment", status=status, fields=fields)
                tables.add_record(Entry(id="a", file="a.pdf"), record)
        write_summary(tmp_path / "records.sqlite", "sums", query, tmp_path / "sums.csv", 5)
        return (tmp_path / "sums.csv").read_text().splitlines()[1:]

    return run


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("SELECT sum(amount) FROM payment", ["0.3"]),
        ("SELECT count(*) FROM Payment -- of any status", ["2"]),
        ("SELECT sum(amount) FROM (SELECT * FROM payment)", ["0.3"]),
        ("SELECT count(*) FROM records", ["2"]),
        ("SELECT sum(amount) OVER (ORDER BY rowid) FROM payment", ["0.1", "0.3"]),
        ("SELECT status, sum(amount) FROM payment GROUP BY 1", ["accepted,0.3", "review,1000"]),
    ],
)
def test_rows_in_review_count_only_where_the_status_is_asked_for(payments, query, expected):
    assert payments(query, "0.1", "0.2") == expected


LONG = ["12345678901234567.01", "12345678901234567.02", "0.1000000000000000001", "0.1"]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("SELECT amount FROM payment ORDER BY amount DESC", [LONG[1], LONG[0], *LONG[2:]]),
        ("SELECT sum(amount) FROM payment", ["24691357802469134.2300000000000000001"]),
        ("SELECT sum(amount) FROM payment WHERE amount < 1", ["0.2000000000000000001"]),
    ],
)
def test_a_summary_keeps_all_digits(payments, query, expected):
    assert payments(query, *LONG) == expected
