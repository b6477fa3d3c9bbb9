import io
import shutil
from decimal import Decimal

import pandas as pd
import pytest
from PIL import Image

import gleanery
from gleanery import GleaneryError
from gleanery.model.paths import WORKFLOW
from gleanery.model.record import Field, Record


@pytest.fixture(scope="module")
def corpus(example_results):
    return gleanery.open(example_results)


@pytest.fixture(scope="module")
def row(corpus):
    return (
        corpus.records("energy_use").query("carrier == 'district_heating' and year == 2040").iloc[0]
    )


def test_documents_are_listed_with_their_pages(corpus):
    assert corpus.documents.set_index("file")["pages"].to_dict() == {
        "annual_accounts.pdf": 1,
        "fault_log.pdf": 2,
        "heat_plan.pdf": 2,
        "invoices.pdf": 2,
    }


def test_columns_are_typed(corpus):
    faults = corpus.records("fault")
    assert faults["reported"].iloc[0] == pd.Timestamp("2025-01-01 11:11")
    assert faults["households"].iloc[:3].sum() == 4 + 9 + 24
    assert corpus.records("invoice")["total"].tolist() == [5846.4, 4815]


def test_a_record_keeps_exact_values_and_their_printed_form(corpus, row):
    value = corpus.record(row).fields["value"]
    assert (value.value, value.unit) == (Decimal(85000), "MWh")
    assert {piece.role: piece.text for piece in value.evidence} == {"value": "85.0", "unit": "GWh"}


def test_refused_records_come_only_on_request(corpus):
    assert set(corpus.records("energy_use")["status"]) == {"accepted"}
    refused = corpus.records("energy_use", status="refused")
    assert set(refused["quantity"]) == {"out:saving", "out:potential", "out:specific"}


def test_a_value_is_marked_on_its_page(corpus, row):
    picture = corpus.show(row, whole_page=True)
    box = corpus.record(row).fields["value"].evidence[0].box
    outline = Image.open(io.BytesIO(picture.png)).crop([edge * 110 / 72 for edge in box.padded(2)])
    assert picture.caption == "heat_plan.pdf, page 2"
    assert (0xD5, 0x5E, 0x00) in {colour for _, colour in outline.getcolors(10_000)}


def test_a_hit_is_shown_on_its_page(corpus):
    hit = corpus.search("Who borrowed to renew the pipes?").iloc[0]
    assert corpus.show(hit).caption == "annual_accounts.pdf, page 1"


def test_a_table_comes_under_its_header_paths(corpus):
    frame = corpus.document("heat_plan.pdf").tables[1].frame()
    assert frame.set_index("Energy carrier").loc["Biomass", "Consumption in GWh / 2035"] == "11.5"


def test_coverage_names_the_state_of_each_gap(corpus):
    coverage = corpus.coverage("fault_log.pdf").set_index(["type", "field", "state"])["records"]
    assert (coverage["fault", "cause", "read"], coverage["fault", "cause", "unstated"]) == (28, 2)
    assert coverage["invoice", "", "no record"] == 0


def test_one_type_is_exported_by_its_name(corpus, tmp_path):
    (path,) = corpus.export(tmp_path, types="invoice")
    assert pd.read_csv(path)["total_printed"].str.endswith(("5,846.40", "4,815.00")).all()


def test_sql_cannot_write(corpus):
    with pytest.raises(GleaneryError, match="readonly"):
        corpus.sql("DELETE FROM fault")


def test_markup_in_a_value_stays_text():
    record = Record(type="note", reason="<i>", fields={"text": Field("read", "<script>")})
    html = gleanery.Record(record)._repr_html_()
    assert "&lt;script&gt;" in html
    assert "<i>" not in html


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda corpus: corpus.records("faults"), "Did you mean `fault`"),
        (lambda corpus: corpus.document("heatplan.pdf"), "Did you mean `heat_plan.pdf`"),
        (lambda corpus: corpus.show(corpus.records("fault")), "takes one row"),
        (lambda corpus: corpus.review.accept(corpus.records("fault")), "takes one row"),
        (lambda corpus: corpus.crop("heat_plan.pdf", 2), "with a `page` and a `box`"),
        (lambda corpus: corpus.evaluate("no.csv"), "There is no file"),
        (lambda corpus: gleanery.run(targets="record"), "Did you mean `records`"),
        (lambda corpus: gleanery.run(vector=False), "Did you mean `vectors`"),
        (lambda corpus: gleanery.parse(__file__), "not a PDF"),
        (lambda corpus: gleanery.parse(__file__, ocr="redo"), "use `gleanery.run`"),
        (lambda corpus: gleanery.open("nowhere"), "nowhere holds no results"),
    ],
)
def test_mistakes_are_explained(corpus, call, message):
    with pytest.raises(GleaneryError, match=message):
        call(corpus)


def test_moved_results_still_open(example_results, tmp_path):
    corpus = gleanery.open(shutil.copytree(example_results, tmp_path / "elsewhere"))
    assert corpus.show(corpus.records("invoice").iloc[1]).caption == "invoices.pdf, page 2"
    assert corpus.search("tannery terraces", top=1)["file"].tolist() == ["heat_plan.pdf"]


def test_a_crop_is_its_box_with_a_margin(corpus, row):
    piece = corpus.record(row).fields["value"].evidence[0]
    assert isinstance(piece, gleanery.Evidence)
    size = Image.open(io.BytesIO(corpus.crop(row.file, piece, dpi=72).png)).size
    assert size == pytest.approx((piece.box.width + 8, piece.box.height + 8), abs=2)
    hit = corpus.search("tannery terraces", mode="words").iloc[0]
    assert corpus.crop(hit.file, hit).caption == f"heat_plan.pdf, page {hit.page}"


def test_a_truth_is_scored_into_frames(corpus, tmp_path):
    invoices = corpus.records("invoice")[["file", "number", "total"]]
    invoices.assign(total=[invoices["total"][0], 1.5]).to_csv(tmp_path / "truth.csv", index=False)
    scored = corpus.evaluate(tmp_path / "truth.csv")
    assert scored.scores.set_index("field")["precision"].to_dict() == {
        "number": 1,
        "total": 0.5,
        "(whole record)": 0.5,
    }
    assert scored.errors[["error", "field", "true"]].to_numpy().tolist() == [
        ["wrong", "total", "1.5"]
    ]


def test_one_file_is_parsed_as_in_a_run(corpus, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    document = gleanery.parse(WORKFLOW / "config/corpora/example/pdfs/heat_plan.pdf")
    assert document.markdown == corpus.document("heat_plan.pdf").markdown
    assert document.blocks == corpus.document("heat_plan.pdf").blocks
    assert document.page(2).png
    assert not [*tmp_path.iterdir()]
