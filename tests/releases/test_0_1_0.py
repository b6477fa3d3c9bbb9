"""What a user of 0.1.0 has on disk and in programs. The archive is never written again."""

import csv
import pkgutil
import tarfile
from decimal import Decimal
from pathlib import Path

import pytest

import gleanery
from gleanery.extract.spec.load import load_spec
from gleanery.model.settings.load import load_settings
from gleanery.ui.preflight import preflight
from link_server import LinkServer

ROOT = Path(__file__).parents[2]
ACCEPTED = {
    "balance_line": 24,
    "energy_use": 32,
    "fault": 30,
    "invoice": 2,
    "lease": 1,
    "permit": 5,
}
PERMITS = [["P-101", 120.5], ["P-102", 180.25], ["P-104", 12.4]]
# Shown by its manual, or imported by the notebooks that `gleanery init` copied.
NAMES = {
    "extract.harvest": ["harvest_document"],
    "extract.spec.load": ["parse_spec"],
    "extract.statements": ["nested_statements"],
    "extract.review.decide": ["Reviewer"],
    "extract.review.decisions": ["DecisionStore"],
    "extract.proposal": ["Proposal"],
    "extract.evidence": ["evidence_of"],
    "extract.values.numbers": ["parse_number", "find_numbers"],
    "extract.values.dates": ["parse_date", "find_dates", "day_first_of"],
    "extract.values.units": ["parse_unit", "convert"],
    "model.document": ["read_document"],
    "parse.engine": ["Engine"],
    "parse.read": ["parse_file"],
    "pdf.render": ["crop_png"],
    "ui.page_view": ["blocks_of", "choose_page", "readings_of"],
}


@pytest.fixture
def project(tmp_path, monkeypatch):
    with tarfile.open(Path(__file__).with_name("0.1.0.tar.xz")) as archive:
        archive.extractall(tmp_path, filter="data")
    for path in [*tmp_path.rglob("*.json"), *tmp_path.glob("results/town/.cache/users/*")]:
        content = path.read_bytes()
        here = content.replace(b"/PROJECT", bytes(tmp_path)).replace(b"/GLEANERY", bytes(ROOT))
        if here != content:
            path.write_bytes(here)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def assert_whole(corpus):
    documents = corpus.documents
    assert documents["state"].value_counts().to_dict() == {"ok": 8, "rejected": 1}
    # The register has since lost the column `office`, and the link of the earlier edition.
    permits = documents[documents["key"] == "permits"]
    assert permits[["published", "is_current", "office"]].to_numpy().tolist() == [
        ["2023-03-01", False, "Works"],
        ["2024-03-01", True, "Works"],
    ]
    for name, count in ACCEPTED.items():
        assert len(corpus.records(name, status="accepted")) == count, name
    current = corpus.records("permit", editions="current")
    assert current[["number", "fee"]].to_numpy().tolist() == PERMITS
    rent = corpus.record(corpus.records("lease").iloc[0]).fields["rent"]
    assert (rent.value, rent.flags) == (Decimal("710.50"), ["model"])
    with Path("results/town/decisions.csv").open(encoding="utf-8") as file:
        assert [row["outcome"] for row in csv.DictReader(file)] == ["applied"] * 8

    assert corpus.show(current.iloc[1]).png
    assert corpus.document("pdfs/heat_plan.pdf").tables[1].frame().size > 10
    assert corpus.page("pdfs/heat_plan.pdf", 2).png
    assert corpus.statements("pdfs/annual_accounts.pdf")["statements"]
    assert corpus.search("swans", mode="words")["file"].tolist() == ["pdfs/letter.pdf"]
    assert corpus.sql("SELECT count(*) AS faults FROM fault")["faults"][0] == 30
    assert len(corpus.sparql("SELECT ?page WHERE { ?evidence gleanery:page ?page }")) > 100
    assert set(corpus.coverage()["type"]) == set(ACCEPTED)
    assert len(corpus.export("out")) == len(ACCEPTED)
    assert corpus.evaluate().errors["error"].tolist() == ["wrong", "extra"]


def test_its_results_open_without_a_run(project):
    corpus = gleanery.open("results/town")
    assert_whole(corpus)
    corpus.review.reject(corpus.records("lease").iloc[0])
    assert len([*project.glob("store/town/review/*/*.json")]) == 9


def test_a_run_applies_its_decisions_and_reuses_its_downloads_and_replies(project, monkeypatch):
    store = {path: path.read_bytes() for path in project.glob("store/**/[!.]*.*")}
    with LinkServer() as proxy:
        # Any download or request would come here.
        for name in ("HTTP_PROXY", "http_proxy"):
            monkeypatch.setenv(name, proxy.url(""))
        for name in ("NO_PROXY", "no_proxy"):
            monkeypatch.delenv(name, raising=False)
        corpus = gleanery.run(
            targets=["records", "index", "graph"],
            vectors=False,
            llm_url=proxy.url("/v1"),
            llm_model="scripted",
            models={"replay": True},
        )
    assert not proxy.requests
    assert_whole(corpus)
    assert {path: path.read_bytes() for path in store} == store


@pytest.mark.system
def test_its_index_is_searched_by_meaning(project):
    corpus = gleanery.open("results/town")
    hits = corpus.search("Why did the cooperative take out a loan?", mode="vectors")
    assert hits["file"][0] == "pdfs/annual_accounts.pdf"


def test_copies_of_its_corpora_still_load(project):
    corpora = sorted(project.glob("config/corpora/*"))
    assert len(corpora) == 8
    for corpus in corpora:
        settings = load_settings({"corpus": corpus.name})
        assert load_spec(settings).records
        assert [found for found in preflight(settings) if found.level == "error"] == []


@pytest.mark.parametrize("module", NAMES)
def test_a_name_that_it_showed_works_or_has_an_upgrade_step(module):
    steps = (ROOT / "CHANGELOG.md").read_text("utf-8").partition("### Upgrading from 0.1.0")[2]
    for name in NAMES[module]:
        try:
            pkgutil.resolve_name(f"gleanery.{module}:{name}")
        except (ImportError, AttributeError):
            assert f"`gleanery.{module}" in steps.partition("\n#")[0], name
