import pytest

import gleanery
from gleanery.ui import preview as module
from permit_corpus import FILE, MARKUP, SPEC, write_corpus


@pytest.fixture
def pdf(tmp_path):
    write_corpus(tmp_path)
    return tmp_path / "pdfs" / FILE


def test_records_come_typed_with_their_status(pdf):
    found = gleanery.preview(pdf, SPEC)
    permits = found.records("permit")
    assert [*permits.query("status == 'accepted'").fee] == [120.5, 64.75, 12.4]
    assert found.record(permits.iloc[1]).fields["street"].value == MARKUP
    assert found.show(permits.iloc[0]).caption == f"{FILE}, page 1"
    assert [*found.parts.type] == ["permit_list"]


def test_it_displays_marked_pages_and_text_as_text(pdf):
    html = gleanery.preview(pdf, SPEC)._repr_html_()
    assert "permit: 3 accepted, 2 for review, 0 refused" in html
    assert "&lt;i&gt;x&lt;/i&gt;" in html
    assert html.count("<img") == 1


def test_a_spec_that_finds_nothing_says_so_and_shows_the_page(pdf):
    html = gleanery.preview(pdf.with_name("letter.pdf"), SPEC)._repr_html_()
    assert "finds nothing" in html
    assert "data:image/png" in html


@pytest.mark.parametrize("name", ["", "spec.yaml"])
def test_a_corpus_stands_for_its_spec(pdf, name):
    assert len(gleanery.preview(pdf, pdf.parents[1] / name).records("permit")) == 5


def test_the_parse_is_kept_until_the_file_changes(pdf):
    module._parse.cache_clear()
    gleanery.preview(pdf, SPEC)
    assert "road" in gleanery.preview(pdf, SPEC.replace("street:", "road:")).records("permit")
    assert module._parse.cache_info().misses == 1
    pdf.write_bytes(pdf.with_name("letter.pdf").read_bytes())
    assert gleanery.preview(pdf, SPEC).records("permit").empty


def test_mistakes_are_named(pdf):
    with pytest.raises(gleanery.GleaneryError, match=r"line \d+.*labels"):
        gleanery.preview(pdf, SPEC.replace("labels: Street", "lables: Street"))
    with pytest.raises(gleanery.GleaneryError, match="Did you mean `permit`"):
        gleanery.preview(pdf, SPEC).records("permits")
    with pytest.raises(gleanery.GleaneryError, match="no file"):
        gleanery.preview(pdf.with_name("other.pdf"), SPEC)
