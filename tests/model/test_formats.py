from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gleanery import GleaneryError
from gleanery.model.box import Box
from gleanery.model.document import Document, read_document, write_document
from gleanery.model.files import replacing
from gleanery.model.record import Field, Record, decode_record, encode_record

edges = st.floats(0, 1000)
boxes = st.builds(lambda x, y, w, h: Box(x, y, x + w, y + h), edges, edges, edges, edges)


@given(st.lists(boxes, min_size=1))
def test_the_box_around_others_covers_each_of_them(parts):
    whole = Box.around(parts)
    assert all(whole.shared_area(part) == part.area for part in parts)


@given(st.decimals(allow_nan=False, allow_infinity=False, min_value=-1e20, max_value=1e20))
def test_a_number_keeps_all_its_digits_in_the_harvest(number):
    record = Record(type="line", fields={"amount": Field("read", number)})
    assert Decimal(decode_record(encode_record(record)).fields["amount"].value) == number


def test_a_newer_format_is_refused(tmp_path):
    write_document(tmp_path / "document.json", Document(sha256="", format_version=99))
    with pytest.raises(GleaneryError, match="format version 99"):
        read_document(tmp_path / "document.json")


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    def write_half(path):
        with replacing(path) as partial:
            partial.write_text("half")
            raise OSError

    (path := tmp_path / "table.csv").write_text("whole")
    with pytest.raises(OSError):  # noqa: PT011
        write_half(path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["whole"]
