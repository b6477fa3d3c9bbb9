"""`gleanery learn`, and the tables that people give it."""

import csv
import subprocess
import sys
from pathlib import Path

import pytest

from gleanery.model.catalog import Entry
from gleanery.model.errors import GleaneryError
from gleanery.model.settings.load import load_settings
from gleanery.teach.table import read_table

EXAMPLE = Path(__file__).parents[2] / "config/corpora/example"
ENTRIES = [Entry(id=n, file=f"in/{n}.pdf", path="", sha256=n, pages=1) for n in ("a", "b")]


def rows_of(tmp_path, content):
    (path := tmp_path / "examples.csv").write_bytes(content)
    examples = read_table(path, ENTRIES, load_settings({"corpus": "default"}))
    return [(e.file, {name: v.text for name, v in row.items()}) for e in examples for row in e.rows]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("file,payer,fee due\nin/a.pdf,Zoë,5\nin/b.pdf,,7\n", "utf-8"),
        ("File;payer;fee due\r\nA.PDF;Zoë;5\r\n;;\r\nb;;7\r\n", "cp1252"),
        ("Fees\n\npayer\tfile name\t fee due\t\nZoë \tC:\\in\\a.pdf\t5\n\tb.pdf\t7\n", "utf-16"),
    ],
)
def test_a_table_is_read_as_it_was_saved(tmp_path, text, encoding):
    assert rows_of(tmp_path, text.encode(encoding)) == [
        ("in/a.pdf", {"payer": "Zoë", "fee_due": "5"}),
        ("in/b.pdf", {"payer": "", "fee_due": "7"}),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name,fee\na.pdf,5\n", "needs a header with the column `file`"),
        ("file,fee\n", "no rows"),
        ("file,fee\nc.pdf,5\n", "line 2: there is no document `c.pdf`"),
        ("file,fee\na.pdf,1,250.00\n", "line 2 has more cells"),
        ("file,fee,Fee\na.pdf,1,2\n", "two columns"),
    ],
)
def test_a_table_that_is_unclear_is_refused(tmp_path, text, message):
    with pytest.raises(GleaneryError, match=message):
        rows_of(tmp_path, text.encode())


@pytest.mark.system
def test_from_three_rows_to_a_table_whose_examples_guard_it(tmp_path):
    def gleanery(*arguments):
        command = [Path(sys.executable).with_name("gleanery"), *arguments]
        return subprocess.check_output(command, cwd=tmp_path, text=True)

    gleanery("init", "--corpus", "boilers", "--pdfs", EXAMPLE / "certificates")
    said = gleanery("learn", EXAMPLE / "certificates.csv", "--corpus", "boilers")
    assert "In 10 documents: 10 accepted" in said
    assert "This breaks" not in gleanery("run", "--target", "records")
    with (tmp_path / "results/boilers/records/boilers.csv").open() as file:
        row = next(row for row in csv.DictReader(file) if row["file"] == "09.pdf")
    read = [row[name] for name in ("status", "number", "inspected", "premises", "fee", "safe")]
    assert read == ["accepted", "BI-20743", "2025-04-04", "The Three Herons", "88.50", "true"]
    spec = tmp_path / "config/corpora/boilers/spec.yaml"
    spec.write_text(spec.read_text().replace("after: Premises", "after: Boiler"))
    said = gleanery("run", "--target", "records")
    assert "01.pdf: premises should be 'Mill Lane Surgery', and is read as 'Embertherm Duo'" in said
