from decimal import Decimal

import pytest

from gleanery.extract.evaluation.scores import WHOLE_RECORD, Evaluation, Expected, Found, align
from gleanery.model.errors import GleaneryError
from gleanery.model.record import Field, Record
from gleanery.ui.truth import read_truth
from record_pages import SETTINGS, spec_of

SPEC = spec_of("records: {bill: {fields: {code: {}, due: {type: date}, total: {type: money}}}}")


def truth_of(folder, text):
    (path := folder / "truth.csv").write_bytes(text.encode())
    return read_truth(path, SPEC, ["in/a.pdf", "in/b.pdf"], SETTINGS)


@pytest.mark.parametrize(
    "text",
    [
        "file,code,due,total\nin/a.pdf,007,2024-03-15,1234.5\n",
        "\ufeffBills\r\n\r\nTotal;File;Code;Due\r\n1.234,50 €;A.PDF;007;15.03.2024\r\n;;;\r\n",
        "file,code,due,total\na,007,45366,1.2345E+03\n",
        'file\tcode\tdue\ttotal\tpage\nin\\a.pdf\t007\t"March 15, 2024"\t$1,234.50\t1\n',
    ],
)
def test_truth_as_people_save_it(tmp_path, text):
    truth = truth_of(tmp_path, text)
    assert [(row.file, row.values) for row in truth.rows] == [
        ("in/a.pdf", {"code": "007", "due": "2024-03-15", "total": Decimal("1234.5")})
    ]
    assert (truth.files, truth.unused) == (["in/a.pdf"], [])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("code,due\n1,01/02/2024", "line 2: `due`: .* nothing shows the order"),
        ("code,total\n1,1.234", "line 2: `total`: .* nothing shows the decimal mark"),
        ("code,total\n1,12,50", "line 2 has more cells"),
        ("file,code\nc.pdf,1", "no document `c.pdf`"),
        ("name,sum\nx,1", "no header that names fields"),
    ],
)
def test_unclear_truth_is_refused(tmp_path, text, message):
    with pytest.raises(GleaneryError, match=message):
        truth_of(tmp_path, text)


def test_wrong_value_counts_against_its_own_field_alone():
    def found(code, total):
        fields = {"code": Field("read", code), "total": Field("read", total)}
        return Found("a", Record(type="bill", fields=fields))

    read = [found("b", 9), found("A", 1), found("A", 1), found("z", 8)]
    rows = [Expected("a", {"code": c, "total": t}, "") for c, t in (("a", 1), ("b", 2), ("c", 3))]
    evaluation = Evaluation()
    for pair in align("bill", ["code", "total"], read, rows):
        evaluation.add(pair)
    counts = {name: (s.right, s.read, s.true) for (_, name), s in evaluation.scores.items()}
    assert counts == {WHOLE_RECORD: (1, 4, 3), "code": (2, 4, 3), "total": (1, 4, 3)}
    assert len(evaluation.errors) == 4
