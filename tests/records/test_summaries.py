import sqlite3
from contextlib import closing

import pytest

from gleanery.extract.summaries import write_summary
from gleanery.model.errors import GleaneryError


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
