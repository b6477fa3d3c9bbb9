import csv
import shutil

import pymupdf
import pytest
from click.testing import CliRunner

from gleanery.extract.review.decide import Reviewer
from gleanery.extract.review.decisions import DecisionStore
from gleanery.extract.spec.load import parse_spec
from gleanery.model.catalog import read_catalog
from gleanery.model.document import read_document
from gleanery.model.paths import Paths
from gleanery.model.record import read_harvest
from gleanery.ui.cli import main
from record_pages import call, log_pdf, put, spec_of

pytestmark = pytest.mark.system

SECOND_TYPE = """
records:
  {name}:
    read: listing
    fields:
      number: {{labels: Incident Number, required: true, pattern: '[\\d-]+'}}
      nature: {{}}
"""


def rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def gleanery(*arguments):
    result = CliRunner().invoke(main, [*map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return " ".join(result.output.split())


def test_records_follow_spec_and_decisions(tmp_path, snakemake):
    pdfs, corpus, paths = tmp_path / "pdfs", tmp_path / "mine", Paths(tmp_path / "out")
    pdfs.mkdir()
    corpus.mkdir()
    log_pdf([call(1), call(2, nature="Fraud"), call(3, "", ""), call(4)]).save(pdfs / "log.pdf")
    (pdfs / "empty.pdf").touch()
    (corpus / "corpus.yaml").write_text("extends: incidents\nparse: {preset: fast}")

    def run(second_type):
        (corpus / "spec.yaml").write_text(SECOND_TYPE.format(name=second_type))
        return snakemake(tmp_path, "records", corpus=corpus, pdfs=pdfs, results="out", store="kept")

    run("brief")
    assert rows(paths.records_csv("incident"))[2] == {
        "file": "log.pdf",
        "page": "1",
        "status": "accepted",
        "incident_time": "2024-08-01T03:05:00",
        "incident_number": "2024-00000003",
        "incident_location": "",
        "nature": "",
        "incident_ori": "OK0140200",
    }
    assert paths.summary_csv("nature_counts").read_text() == "nature,count\nAlarm,2\nFraud,1\n"
    assert [part["file"] for part in rows(paths.parts_csv)] == ["log.pdf"]
    shutil.copytree(paths.root, tmp_path / "before")

    entry = next(entry for entry in read_catalog(paths.catalog).entries if entry.state == "ok")
    records = read_harvest(paths.harvest(entry.id))
    reviewer = Reviewer(DecisionStore(tmp_path / "kept"), spec_of("incidents"), "first")
    reviewer.correct(entry, records[0], {"nature": "Fraud"})
    reviewer.reject(entry, records[3])
    reviewer.accept(entry, next(record for record in records if record.type == "brief"))

    assert "parse_" not in run("short").stdout
    log = "".join(path.read_text() for path in paths.root.glob("logs/harvest_*"))
    assert ("reading short" in log, "reading incident" in log) == (True, False)
    assert sorted(path.stem for path in paths.root.glob("records/*")) == ["incident", "short"]
    assert paths.summary_csv("nature_counts").read_text() == "nature,count\nFraud,2\n"
    outcomes = [row["outcome"][:9] for row in rows(paths.root / "decisions.csv")]
    assert outcomes == ["applied", "applied", "unmatched"]

    changes = gleanery("diff", tmp_path / "before", paths.root)
    assert "nature Alarm Fraud" in changes
    assert changes.endswith("4 added, 4 removed, 2 changed")
    where = ["--results", paths.root, "--store", tmp_path / "kept"]
    scores = gleanery("evaluate", *where, "--type", "incident", "--no-report")
    assert "incident incident_number 1 2 1 0.500 1.000" in scores

    truth = tmp_path / "log.csv"
    truth.write_text("Incident number;Nature\n2024-00000001;Alarm\n2024-00000002;Theft\n")
    scores = gleanery("evaluate", truth, "--results", paths.root, "--sample")
    assert "incident nature 1 2 2 0.500 0.500" in scores
    # The chart, and the one error on its page.
    assert paths.report("evaluation").read_text().count("<img") == 2


TYPES = "documents: {memo: {examples: memo.pdf}, notice: {}, generic_form: {}}"
MEMO = "Internal memo to all staff about the canteen and its opening hours next week"
NOTICE = "Public notice of road works with a diversion for buses along the river bank"


def pages_pdf(*texts):
    pdf = pymupdf.open()
    for text in texts:
        put(pdf.new_page(), 60, 80, text, 10)
    return pdf


def test_types_are_learnt_from_examples_and_decisions(tmp_path, snakemake):
    pdfs, corpus, paths = tmp_path / "pdfs", tmp_path / "mine", Paths(tmp_path / "out")
    pdfs.mkdir()
    corpus.mkdir()
    pages_pdf(MEMO).save(corpus / "memo.pdf")
    pages_pdf(MEMO, NOTICE).save(pdfs / "a.pdf")
    pages_pdf(NOTICE + " again").save(pdfs / "b.pdf")
    (corpus / "corpus.yaml").write_text("parse: {preset: fast}")
    (corpus / "spec.yaml").write_text(TYPES)

    def parts():
        snakemake(tmp_path, "records", corpus=corpus, pdfs=pdfs, results="out", store="kept")
        return [(part["file"], part["type"], part["first_page"]) for part in rows(paths.parts_csv)]

    before = parts()
    assert (before[0], before[-1]) == (("a.pdf", "memo", "1"), ("b.pdf", "generic_form", "1"))
    entry = read_catalog(paths.catalog).entries[0]
    reviewer = Reviewer(DecisionStore(tmp_path / "kept"), parse_spec(TYPES), "first")
    reviewer.set_part(entry, read_document(paths.document(entry.id)), "notice", 2, 2)
    assert parts() == [("a.pdf", "memo", "1"), ("a.pdf", "notice", "2"), ("b.pdf", "notice", "1")]
    assert [path.name for path in sorted(paths.folder(entry.id).glob("parts/*"))] == [
        "0001-0001-memo.pdf",
        "0002-0002-notice.pdf",
    ]
    assert rows(paths.root / "decisions.csv")[0]["outcome"] == "applied"
